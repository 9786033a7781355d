//! Hints, the coach and automatic solving, all of which mark the game as assisted.

use pavilion_core::coach::Hint;
use pavilion_core::game::Game;
use pavilion_core::session::{Command, Denied, Mode};
use tr::tr;

use super::autoplay::Activity;
use super::status::Remark;
use super::text::{denial, sentences};
use super::{Explanation, Message, Page, Playable, Solver};
use crate::time::Job;

/// Why the solver was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// A hint, up to the step with this index.
    Hint(usize),
    Solve,
}

/// The help that one game has. Each new game begins without it.
pub struct Help<G: Game> {
    pub hint: Option<SteppedHint<G>>,
    pub coached: bool,
    /// The player has been told what help costs.
    warned: bool,
}

/// A hint that is told a step at a time.
pub struct SteppedHint<G: Game> {
    /// Never empty.
    steps: Vec<Explanation>,
    told: usize,
    action: Option<G::Action>,
}

impl<G: Game> SteppedHint<G> {
    pub fn new(steps: Vec<Explanation>, action: Option<G::Action>) -> Option<Self> {
        (!steps.is_empty()).then_some(Self { steps, told: 0, action })
    }

    pub fn advance(&mut self) {
        self.told += usize::from(!self.is_all_told());
    }

    pub fn words(&self) -> String {
        match self.is_all_told() {
            true => self.step().text.clone(),
            false => sentences(&self.step().text, &tr!("Press Hint again for more.")),
        }
    }

    pub fn step(&self) -> &Explanation {
        &self.steps[self.told]
    }

    /// The move, once the last step has been reached.
    pub fn action(&self) -> Option<G::Action> {
        self.action.filter(|_| self.is_all_told())
    }

    fn is_all_told(&self) -> bool {
        self.told + 1 == self.steps.len()
    }
}

pub fn no_hint() -> String {
    tr!("No hint was found.")
}

impl<G: Game> Default for Help<G> {
    fn default() -> Self {
        Self { hint: None, coached: false, warned: false }
    }
}

impl<G: Playable> Page<G> {
    /// Whether this set-up earns a record or a tick, if it is played without help.
    pub(super) fn has_reward(&self) -> bool {
        let options = self.session.contest_options();
        G::table(options).is_some() || G::is_puzzle(options)
    }

    /// Whether help can be given now. The first time that it would cost something, it says so instead.
    pub(super) fn may_help(&mut self) -> bool {
        if self.refuses_help() {
            return false;
        }
        let costs = self.has_reward() && self.session.contest().may_score();
        if !costs || std::mem::replace(&mut self.help.warned, true) {
            return true;
        }
        self.remark = Some(Remark::Warning(match G::table(self.session.contest_options()) {
            Some(_) => tr!("With help, this game sets no record. Press again to go ahead."),
            None => tr!("With help, this puzzle earns no tick. Press again to go ahead."),
        }));
        false
    }

    pub(super) fn toggle_coach(&mut self) {
        if self.session.mode() == Mode::SetUp {
            return;
        }
        self.remark = None;
        self.help.coached = !self.help.coached && self.may_help();
        if self.help.coached {
            self.apply(Command::MarkAssisted);
        }
    }

    /// Tells the next step of the hint, and asks for one if there is none yet.
    pub(super) fn hint_further(&mut self) {
        match (&self.help.hint, &mut self.activity) {
            (_, Activity::Advising { need: Need::Hint(step), .. }) => {
                *step = step.saturating_add(1)
            }
            (Some(hint), _) if !self.session.is_paused() => self.tell_hint(hint.told + 1),
            _ => self.ask_advice(Need::Hint(0)),
        }
    }

    fn tell_hint(&mut self, step: usize) {
        let Some(hint) = &mut self.help.hint else { return };
        hint.told = step.min(hint.steps.len() - 1);
        self.remark = Some(Remark::Plain(hint.words()));
    }

    pub(super) fn ask_advice(&mut self, need: Need) {
        let denied = match self.session.outcome() {
            _ if !self.session.allows_help() => Some(Denied::NoHelp),
            _ if self.session.is_paused() => Some(Denied::Paused),
            _ if self.session.mode() == Mode::SetUp => Some(Denied::WrongMode),
            Some(_) => Some(Denied::GameOver),
            None => (!self.session.awaits_person()).then_some(Denied::NotYourTurn),
        };
        if let Some(denied) = denied {
            return self.refuse(denial::<G>(&denied));
        }
        self.remark = None;
        self.apply(Command::MarkAssisted);
        let (sender, position) = (self.sender.clone(), self.session.position().clone());
        let advised = move |advice| sender.emit(Message::Advised(position, advice));
        let _search = Job::start_or(self.solver.advise(&self.session), Err(no_hint()), advised);
        self.activity = Activity::Advising { need, _search };
    }

    pub(super) fn take_advice(&mut self, position: &G::Position, advice: Result<Hint<G>, String>) {
        let Activity::Advising { need, .. } = self.activity else { return };
        if position != self.session.position() {
            return;
        }
        self.activity = Activity::Idle;
        match (need, advice) {
            (_, Err(reason)) => self.remark = Some(Remark::Plain(reason)),
            (Need::Solve, Ok(hint)) if !hint.line.is_empty() => self.play_solution(hint.line),
            (_, Ok(hint)) => {
                let (steps, action) = (G::hint_steps(position, &hint), hint.line.first().copied());
                self.help.hint = SteppedHint::new(steps, action);
                match self.help.hint {
                    Some(_) => self.tell_hint(if let Need::Hint(step) = need { step } else { 0 }),
                    None => self.remark = Some(Remark::Plain(no_hint())),
                }
            }
        }
    }

    pub(super) fn stop_advising(&mut self) {
        if matches!(self.activity, Activity::Advising { .. }) {
            self.activity = Activity::Idle;
        }
    }

    pub(super) fn stop_solving(&mut self) {
        if self.activity.is_playing() {
            self.activity = Activity::Idle;
        }
    }
}
