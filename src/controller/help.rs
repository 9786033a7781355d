//! Hints and the coach. All but the first step of a hint marks a game as assisted.

use pavilion_core::game::Game;
use pavilion_core::session::{Command, Denied, Mode, Session};

use crate::open_game::{OpenGame, Pinned};
use crate::{Explanation, Job, Notice};

/// The best way on from a position.
#[derive(Debug)]
pub struct Advice<G: Game> {
    /// Its first action is the one to play. It is empty if no move is of any use.
    pub line: Vec<G::Action>,
    /// The idea, then where to look, and last the move if there is one.
    pub steps: Vec<Explanation>,
}

/// A hint that is told a step at a time.
pub struct SteppedHint<G: Game> {
    /// Never empty.
    steps: Vec<Explanation>,
    told: usize,
    action: Option<G::Action>,
}

impl<G: Game> SteppedHint<G> {
    pub(crate) fn new(Advice { line, steps }: Advice<G>, told: usize) -> Option<Self> {
        let told = told.min(steps.len().checked_sub(1)?);
        Some(Self { steps, told, action: line.first().copied() })
    }

    pub(crate) fn advance(&mut self) {
        self.told += usize::from(!self.is_all_told());
    }

    pub fn step(&self) -> &Explanation {
        &self.steps[self.told]
    }

    /// The move, once the last step has been reached.
    pub fn action(&self) -> Option<G::Action> {
        self.action.filter(|_| self.is_all_told())
    }

    pub fn is_all_told(&self) -> bool {
        self.told + 1 == self.steps.len()
    }

    /// The idea is free. Each step after it leads to the move, and counts as help.
    pub fn is_help(&self) -> bool {
        self.action.is_some() && (self.told > 0 || self.is_all_told())
    }

    pub(crate) fn is_next_step_help(&self) -> bool {
        self.action.is_some() && !self.is_all_told()
    }
}

/// What is lost by taking help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    Record,
    Tick,
}

impl Cost {
    pub(crate) fn in_game<G: Game>(session: &Session<G>) -> Option<Self> {
        let has_table = G::table(session.contest_options()).is_some();
        (has_reward(session) && session.contest().may_score()).then_some(if has_table {
            Self::Record
        } else {
            Self::Tick
        })
    }
}

/// Why the solver was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// A hint, up to the step with this index.
    Hint(usize),
    Solution,
}

/// The help that one game has. Each new game begins without it.
pub struct Help<G: Game> {
    pub hint: Pinned<SteppedHint<G>>,
    pub is_coached: bool,
    asked: Pinned<(Job, Need)>,
    /// The player has been told what help costs.
    is_warned: bool,
}

impl<G: Game> Default for Help<G> {
    fn default() -> Self {
        Self {
            hint: Pinned::default(),
            is_coached: false,
            asked: Pinned::default(),
            is_warned: false,
        }
    }
}

/// Whether this game earns a record or a tick, if it is played without help.
pub fn has_reward<G: Game>(session: &Session<G>) -> bool {
    let options = session.contest_options();
    G::table(options).is_some() || G::is_puzzle(options)
}

impl<G: Game> Help<G> {
    pub fn asked(&self, game: &OpenGame<G>) -> Option<(Job, Need)> {
        self.asked.get(game).copied()
    }

    pub fn stop_asking(&mut self) {
        self.asked.clear();
    }

    /// Whether help can be given now. The first time that it would cost something, it says so instead.
    pub fn may_help(&mut self, game: &mut OpenGame<G>) -> bool {
        if game.refuses_help() {
            return false;
        }
        let Some(cost) = Cost::in_game(game.session()).filter(|_| !self.is_warned) else {
            return true;
        };
        self.is_warned = true;
        game.warn(Notice::HelpCosts(cost));
        false
    }

    pub fn toggle_coach(&mut self, game: &mut OpenGame<G>) {
        if game.session().mode() == Mode::SetUp {
            return;
        }
        game.remark = None;
        self.is_coached = !self.is_coached && self.may_help(game);
        if self.is_coached {
            game.apply(Command::MarkAssisted);
        }
    }

    /// Tells the next step of the hint, and asks for one if there is none yet.
    pub fn hint_further(&mut self, game: &mut OpenGame<G>) {
        if game.refuses_help() {
            return;
        }
        match (self.asked.get_mut(game), self.hint.get_mut(game)) {
            // The player has yet to see what the next step costs.
            (Some((_, Need::Hint(_))), _) if Cost::in_game(game.session()).is_some() => {}
            (Some((_, Need::Hint(step))), _) => *step = step.saturating_add(1),
            (_, Some(hint)) if !game.session().is_paused() => {
                hint.advance();
                if hint.is_help() {
                    game.apply(Command::MarkAssisted);
                }
                game.tell(Notice::Hint);
            }
            _ => self.ask(game, Need::Hint(0)),
        }
    }

    pub fn ask(&mut self, game: &mut OpenGame<G>, need: Need) {
        let session = game.session();
        let denied = match session.outcome() {
            _ if !session.allows_help() => Some(Denied::NoHelp),
            _ if session.is_paused() => Some(Denied::Paused),
            _ if session.mode() == Mode::SetUp => Some(Denied::WrongMode),
            Some(_) => Some(Denied::GameOver),
            None => (!session.awaits_person()).then_some(Denied::NotYourTurn),
        };
        if let Some(denied) = denied {
            return game.deny(denied);
        }
        game.remark = None;
        if need != Need::Hint(0) {
            game.apply(Command::MarkAssisted);
        }
        let job = Job::Advice(game.new_number());
        self.asked = game.pin((job, need));
    }

    /// Gives the solution, if that is what was asked for and there is one.
    pub fn take_advice(
        &mut self,
        game: &mut OpenGame<G>,
        advice: Result<Advice<G>, Notice<G>>,
    ) -> Option<Vec<G::Action>> {
        let hint = match (self.asked.take(game)?.1, advice) {
            (Need::Solution, Ok(advice)) if !advice.line.is_empty() => return Some(advice.line),
            (Need::Solution, Ok(advice)) => SteppedHint::new(advice, 0).ok_or(Notice::NoHint),
            (Need::Hint(step), Ok(advice)) => SteppedHint::new(advice, step).ok_or(Notice::NoHint),
            (_, Err(reason)) => Err(reason),
        };
        match hint {
            Ok(hint) => {
                if hint.is_help() {
                    game.apply(Command::MarkAssisted);
                }
                self.hint = game.pin(hint);
                game.tell(Notice::Hint);
            }
            Err(reason) => game.tell(reason),
        }
        None
    }
}
