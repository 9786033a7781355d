//! Carries out one command at a time.

use std::sync::Once;

use pavilion_core::gomoku::{
    Action, Colour, Opening, Options, Position, Refusal, Rule, read_position,
};
use pavilion_core::grid::Point;
use pavilion_core::stop::Stop;

use super::command::{Command, Complaint, Yixin};
use super::report;
use super::rounds::Rounds;
use super::settings::Settings;
use super::stones::Stones;
use crate::protocol::wire::{Owner, write_point};
use crate::{Engine, Limit};

/// What a command that thinks needs beside its arguments.
pub struct Turn<'a> {
    pub stop: &'a Stop,
    /// Sends lines ahead of the reply.
    pub tell: &'a mut dyn FnMut(&str),
}

#[derive(Default)]
pub struct Player {
    pub settings: Settings,
    size: Option<u8>,
    stones: Stones,
    engine: Engine,
    table_bytes: usize,
    has_told_of_no_database: bool,
}

impl Player {
    /// The reply, if the command has one. A command that fails changes nothing.
    pub fn handle(
        &mut self,
        command: Command,
        turn: &mut Turn,
    ) -> Result<Option<String>, Complaint> {
        Ok(Some(match command {
            Command::Info { key, value } => {
                self.settings.set(&key, &value);
                return Ok(None);
            }
            Command::End => return Ok(None),
            Command::Yixin(command) => return self.handle_yixin(command, turn),
            Command::About => {
                format!(r#"name="Pavilion", version="{}""#, env!("CARGO_PKG_VERSION"))
            }
            Command::Start { size } => self.start(size),
            Command::Restart => self.start(self.size()?),
            Command::Begin if !self.stones.0.is_empty() => return Err(Complaint::AlreadyBegun),
            Command::Begin => self.reply_to(Stones::default(), 1, turn)?,
            Command::Turn(point) => {
                let stones = if self.settings.is_yixin {
                    // YXBOARD calls the side to move the engine's, even if a person plays it.
                    self.stones.with_turn_of(Owner::Opponent)
                } else {
                    self.stones.clone()
                };
                self.reply_to(stones.with(point, Owner::Opponent, self.size()?)?, 1, turn)?
            }
            Command::Board(entries) => self.reply_to(Stones(entries), 1, turn)?,
            Command::Swap2Board(points) => self.reply_to_swap2(&points, turn.stop)?,
            Command::Play(point) => {
                self.stones = self.stones.clone().with(point, Owner::Own, self.size()?)?;
                write_point(point)
            }
            Command::Takeback(point) => {
                self.stones.remove(point)?;
                "OK".into()
            }
        }))
    }

    fn handle_yixin(
        &mut self,
        command: Yixin,
        turn: &mut Turn,
    ) -> Result<Option<String>, Complaint> {
        let was_yixin = std::mem::replace(&mut self.settings.is_yixin, true);
        if !was_yixin || matches!(command, Yixin::ClearTable) {
            // Each round of a search builds on the last.
            (self.engine, self.table_bytes) = (Engine::remembering(), 0);
        }
        Ok(Some(match command {
            Yixin::Stop | Yixin::ClearTable | Yixin::Nothing => return Ok(None),
            // The board sends a comment again at each key that is typed.
            Yixin::UseDatabase if self.has_told_of_no_database => return Ok(None),
            Yixin::UseDatabase => {
                self.has_told_of_no_database = true;
                "MESSAGE Pavilion has no database, so nothing is loaded or stored.".into()
            }
            Yixin::Start { size } => self.start(size),
            Yixin::ShowInfo => report::capacity(),
            Yixin::Board(entries) => {
                let stones = Stones(entries);
                stones.position(self.options()?)?;
                self.stones = stones;
                return Ok(None);
            }
            Yixin::Best { lines } => {
                self.reply_to(self.stones.with_turn_of(Owner::Own), lines, turn)?
            }
            Yixin::ShowForbidden => {
                report::forbidden(&self.stones.with_turn_of(Owner::Own).position(self.options()?)?)
            }
            Yixin::Swap2 { stones } => {
                // The first step begins a game, whatever was on the board.
                let points: Vec<Point> = self.stones.points().filter(|_| stones > 0).collect();
                if points.len() != stones {
                    return Err(Complaint::Swap2Step(stones));
                }
                let before = self.swap2_position(&points)?;
                let is_done = |at: &Position| at.turn() != before.turn() || at.swap2().is_none();
                report::swap2(&before, &self.play_until(&before, is_done, turn.stop)?)
            }
        }))
    }

    fn start(&mut self, size: u8) -> String {
        self.size = Some(size);
        self.stones = Stones::default();
        self.settings.begin_match();
        // Better now than out of the first move's time.
        self.settings.likely_rules().into_iter().for_each(warm_up);
        "OK".into()
    }

    fn reply_to(
        &mut self,
        mut stones: Stones,
        lines: usize,
        turn: &mut Turn,
    ) -> Result<String, Complaint> {
        let position = stones.position(self.options()?)?;
        let limit = self.settings.limit();
        self.configure()?;
        let action = if self.settings.is_yixin {
            let Settings { depth, detail, .. } = self.settings;
            let rounds = Rounds { position: &position, limit, depth, stop: turn.stop };
            rounds.search(&mut self.engine, lines, |found| {
                (turn.tell)(&report::progress(found, position.size(), detail))
            })
        } else {
            self.engine.best(&position, limit, rand::random(), turn.stop)
        };
        let point = action.and_then(|it| point_for(it, &position)).ok_or(Refusal::GameOver)?;
        stones.0.push((Some(point), Owner::Own));
        self.stones = stones;
        Ok(write_point(point))
    }

    fn reply_to_swap2(&mut self, points: &[Point], stop: &Stop) -> Result<String, Complaint> {
        let before = self.swap2_position(points)?;
        let after = self.play_until(&before, |at| at.turn() != before.turn(), stop)?;
        // While the colours are open, a TURN could only come from an opponent who took White.
        let own = after.colour_of(before.turn()).unwrap_or(Colour::Black);
        let owner = |colour| if colour == own { Owner::Own } else { Owner::Opponent };
        self.stones =
            Stones(after.stones().iter().map(|it| (Some(it.point), owner(it.colour))).collect());
        let added: Vec<_> = self.stones.points().skip(points.len()).map(write_point).collect();
        Ok(if added.is_empty() { "SWAP".into() } else { added.join(" ") })
    }

    fn swap2_position(&self, points: &[Point]) -> Result<Position, Complaint> {
        let mut actions: Vec<Action> = points.iter().copied().map(Action::Place).collect();
        match points.len() {
            0 | 3 => {}
            5 => actions.insert(3, Action::AddTwo),
            _ => return Err(Complaint::Swap2Count),
        }
        let start = Position::start(&Options { opening: Opening::Swap2, ..self.options()? })?;
        Ok(actions.into_iter().try_fold(start, |at, action| at.play(action))?)
    }

    /// Plays a turn of Swap2.
    fn play_until(
        &mut self,
        start: &Position,
        is_done: impl Fn(&Position) -> bool,
        stop: &Stop,
    ) -> Result<Position, Complaint> {
        self.configure()?;
        // It takes two searches at most: one for the choice, and one for the stones.
        let (mut position, limit) = (start.clone(), self.settings.limit().share(2));
        while !is_done(&position) {
            let action = self.engine.best(&position, limit, rand::random(), stop);
            position = position.play(action.ok_or(Refusal::GameOver)?)?;
        }
        Ok(position)
    }

    fn size(&self) -> Result<u8, Complaint> {
        self.size.ok_or(Complaint::NotStarted)
    }

    fn options(&self) -> Result<Options, Complaint> {
        Ok(Options::new(self.size()?, self.settings.rule()?))
    }

    fn configure(&mut self) -> Result<(), Complaint> {
        // A short turn is no reason to give up a table that is already there.
        let affordable = self.settings.table_bytes_in_a_turn().max(self.table_bytes);
        self.table_bytes = self.settings.table_bytes()?.min(affordable);
        self.engine.set_memory(self.table_bytes);
        self.engine.set_threads(self.settings.threads);
        Ok(())
    }
}

/// Builds the rule's tables, and has the system load the code of the search.
fn warm_up(rule: Rule) {
    static WARMED: [Once; Rule::ALL.len()] = [const { Once::new() }; _];
    WARMED[rule as usize].call_once(|| {
        crate::engine::prepare(rule);
        if let Ok(position) = read_position("h8 i9 i8", 15, rule) {
            Engine::new().best(&position, Limit::Nodes(500), 0, &Stop::default());
        }
    });
}

/// A reply cannot be a pass, so some point must do, if need be a forbidden one.
fn point_for(action: Action, position: &Position) -> Option<Point> {
    match action {
        Action::Place(point) => Some(point),
        _ => position.board().vacancies().min_by_key(|&at| position.forbidden(at).is_some()),
    }
}
