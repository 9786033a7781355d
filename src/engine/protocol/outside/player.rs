//! An outside engine as a player.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use pavilion_core::gomoku::{Action, Position, Rule};
use pavilion_core::grid::Point;
use pavilion_core::stop::Stop;
use pavilion_core::text::excerpt;

use super::conversation::is_refusal;
use super::program::{Program, Run};
use super::{Allowance, Fault, Start, opening};
use crate::protocol::wire::write_point;

/// An engine in another program. Its calls block, and so does dropping it, so they belong on a
/// worker thread, though not always the same one.
///
/// The program starts when it is first asked. It is ended by any fault, by the stop flag, by
/// dropping this value and by the death of this process, and starts afresh if asked again.
pub struct OutsideEngine {
    program: Program,
    game: Option<Game>,
    /// A Swap2 answer is several actions. These are still to be given, each in its position.
    planned: VecDeque<(Position, Action)>,
    time_used: Duration,
}

/// A running engine, and the position after its last move.
struct Game {
    run: Run,
    position: Position,
}

impl OutsideEngine {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        let program = Program::new(path.into());
        Self { program, game: None, planned: VecDeque::new(), time_used: Duration::ZERO }
    }

    /// Asks for this many threads, by an extension of the protocol that an engine may ignore.
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.program.threads = Some(threads);
        self
    }

    /// Tells `watcher` of each start of the program.
    pub fn watched_by(mut self, watcher: impl Fn(Start) + Send + 'static) -> Self {
        self.program.watcher = Box::new(watcher);
        self
    }

    /// Checks that the program speaks the protocol, and gives its name for itself or else its file's.
    pub fn name(&self, stop: &Stop) -> Result<String, Fault> {
        let mut run = self.program.launch("ABOUT", 20)?;
        match self.program.wait_for(&mut run, stop) {
            Ok(()) | Err(Fault::Refused(_)) => Ok(run.name.unwrap_or_else(|| {
                self.program.path.file_name().unwrap_or_default().to_string_lossy().into()
            })),
            Err(fault) => Err(fault),
        }
    }

    /// The engine's action in a game that is not over. The rules accept it, though it may be a
    /// forbidden point.
    pub fn choose(
        &mut self,
        position: &Position,
        time: impl Into<Allowance>,
        stop: &Stop,
    ) -> Result<Action, Fault> {
        if self.planned.front().is_none_or(|(expected, _)| expected != position) {
            self.planned.clear();
            self.ask(position, time.into(), stop)?;
        }
        self.planned.pop_front().map(|(_, action)| action).ok_or(Fault::Crashed)
    }

    /// All the time it has spent on moves, without the time taken to start.
    pub fn time_used(&self) -> Duration {
        self.time_used
    }

    fn ask(&mut self, position: &Position, time: Allowance, stop: &Stop) -> Result<(), Fault> {
        let (called, step) = (Instant::now(), opening::step(position)?);
        // Engines differ on RESTART and TAKEBACK, but every one can be started again. So is one
        // that has given a spare answer, which it may have put on its own board.
        let game = self.game.take().and_then(|game| Some((game.move_to(position)?, game.run)));
        let game = game.filter(|(_, run)| run.is_in_step(stop));
        let is_first_question = game.is_none();
        let (question, mut run) = match game {
            Some((point, run)) => (format!("TURN {}", write_point(point)), run),
            None => {
                let question = match step {
                    Some(_) => opening::question(position),
                    None => self.program.listing(position, stop)?.question(),
                };
                (question, self.program.start(position.size(), position.rule(), stop)?)
            }
        };
        let time = time.after(called.elapsed());
        run.allow(time);
        run.conversation.say(&question);
        let asked = Instant::now();
        // What Rapfi says after its error is a fresh opening, and no answer.
        let overhear = |line: &str| {
            if step.is_some() && is_refusal(line) { Err(Fault::UnsupportedOpening) } else { Ok(()) }
        };
        let answer = run.conversation.read_move(time.turn, stop, overhear);
        self.time_used += asked.elapsed();
        let answer = answer.map_err(|fault| match fault {
            Fault::Refused(_) if position.rule() != Rule::Freestyle && is_first_question => {
                Fault::UnsupportedRule(position.rule())
            }
            fault => fault,
        })?;

        let illegal = || match step {
            Some(_) => Fault::UnsupportedOpening,
            None => Fault::IllegalMove(excerpt(&answer)),
        };
        let (mut after, mut planned) = (position.clone(), VecDeque::new());
        for action in opening::actions(&answer, step).ok_or_else(illegal)? {
            let next = after.play(action).map_err(|_| illegal())?;
            planned.push_back((std::mem::replace(&mut after, next), action));
        }
        self.planned = planned;
        // Within an opening the engine's stones may yet become the opponent's.
        let has_colour = position.colour_of(position.turn()).is_some();
        self.game = has_colour.then_some(Game { run, position: after });
        Ok(())
    }
}

impl Game {
    /// The opponent's one move that leads from the engine's position to `position`.
    fn move_to(&self, position: &Position) -> Option<Point> {
        let last = position.last_move()?;
        (self.position.play(Action::Place(last)).ok()? == *position).then_some(last)
    }
}
