//! An outside engine as an analyst.

use std::path::PathBuf;
use std::time::Duration;

use pavilion_core::gomoku::{Position, Rule};
use pavilion_core::stop::Stop;
use pavilion_core::text::excerpt;

use super::lines::{Lines, OutsideLine};
use super::program::{Program, Run};
use super::{Fault, Start, opening};

/// Its calls block, and so does dropping it, so they belong on a worker thread.
///
/// The program is kept from one position to the next where it allows that. It is ended by any
/// fault, by dropping this value and by the death of this process.
pub struct Analyst {
    program: Program,
    /// With the size and the rule that it was started for.
    run: Option<((u8, Rule), Run)>,
}

impl Analyst {
    /// `watcher` is told of each start of the program.
    pub fn new(path: impl Into<PathBuf>, watcher: impl Fn(Start) + Send + 'static) -> Self {
        let mut program = Program::new(path.into());
        program.watcher = Box::new(watcher);
        Self { program, run: None }
    }

    /// Whether it has shown that it tells its lines as it goes, and can be stopped.
    pub fn reports_lines(&mut self, position: &Position, stop: &Stop) -> Result<bool, Fault> {
        let game = (position.size(), position.rule());
        if self.run.as_ref().is_none_or(|(known, run)| *known != game || !run.is_started()) {
            self.run = Some((game, self.ready_run(game, stop)?));
        }
        Ok(self.run.as_ref().is_some_and(|(_, run)| run.speaks_yixin))
    }

    /// Up to `wanted` lines, best first, in a game that is not over. `show` gets them as they
    /// improve. An engine without the Yixin extension gives only its move.
    pub fn analyse(
        &mut self,
        position: &Position,
        wanted: usize,
        time: Duration,
        stop: &Stop,
        mut show: impl FnMut(Vec<OutsideLine>),
    ) -> Result<Vec<OutsideLine>, Fault> {
        if stop.is_raised() {
            return Err(Fault::Stopped);
        }
        if opening::step(position)?.is_some() {
            return Err(Fault::UnsupportedOpening);
        }
        let (listing, game) =
            (self.program.listing(position, stop)?, (position.size(), position.rule()));
        let mut run = self.ready_run(game, stop)?;
        run.allow(time.into());
        if run.speaks_yixin {
            run.conversation.say("INFO show_detail 2");
            run.conversation.say(&listing.block("YXBOARD"));
            run.conversation.say(&format!("YXNBEST {}", wanted.max(1)));
        } else {
            run.conversation.say(&listing.question());
        }
        let mut lines = Lines::new(position, wanted);
        let answer = run.conversation.read_move(time, stop, |text| {
            if lines.read(text) {
                show(lines.best());
            }
            Ok(())
        });
        if answer == Err(Fault::Stopped) && run.speaks_yixin && interrupt(&mut run) {
            self.run = Some((game, run));
            return Err(Fault::Stopped);
        }
        let answer = answer?;
        let chosen = opening::actions(&answer, None).and_then(|actions| actions.first().copied());
        let chosen = chosen.filter(|&action| position.play(action).is_ok());
        let best = lines.ending_with(chosen.ok_or_else(|| Fault::IllegalMove(excerpt(&answer)))?);
        self.run = Some((game, run));
        Ok(best)
    }

    /// The program, started and with an empty board.
    fn ready_run(&mut self, game @ (size, rule): (u8, Rule), stop: &Stop) -> Result<Run, Fault> {
        // The restart is seen through, or going quickly from move to move would end the program.
        let is_fit = |run: &Run| !run.is_started() || run.restart();
        let mut run = match self.run.take().filter(|(known, run)| *known == game && is_fit(run)) {
            Some((_, run)) => run,
            None => self.program.launch("YXSHOWINFO", size)?,
        };
        match self.program.prepare(&mut run, size, rule, stop) {
            Ok(()) => Ok(run),
            Err(Fault::Stopped) => {
                // A slow start goes on, for the next position.
                self.run = Some((game, run));
                Err(Fault::Stopped)
            }
            Err(fault) => Err(fault),
        }
    }
}

/// Whether it has stopped thinking when asked to.
fn interrupt(run: &mut Run) -> bool {
    run.conversation.say("YXSTOP");
    run.conversation.read_move(Duration::ZERO, &Stop::default(), |_| Ok(())).is_ok()
}
