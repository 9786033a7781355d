//! How many forced wins the engine finds, and whether they hold against another engine's defence.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use pavilion_core::game::Outcome;
use pavilion_core::gomoku::{Options, Position, Rule, read_position};
use pavilion_core::stop::Stop;
use pavilion_engine::protocol::OutsideEngine;
use pavilion_engine::tuning::play_out;
use pavilion_engine::{Engine, Limit, Verdict};

use crate::{Fallible, parse_rule, read_lines, read_positions};

#[derive(clap::Args)]
pub struct Wins {
    /// A file whose lines start with the moves to a position that the side to move can win
    positions: PathBuf,
    /// Each line is a set-up in place of moves: Black's stones, `;` and White's
    #[arg(long)]
    set_ups: bool,
    /// Milliseconds for each position
    #[arg(long, default_value_t = 1000)]
    time: u64,
    /// An engine to defend against each win that is claimed
    #[arg(long)]
    defender: Option<PathBuf>,
    /// The milliseconds a move that the defender is told
    #[arg(long, default_value_t = 130)]
    defender_time: u64,
    #[arg(long, default_value = "freestyle", value_parser = parse_rule)]
    rule: Rule,
}

impl Wins {
    pub fn run(self) -> Fallible {
        let mut out = io::stdout();
        let size = Options::default().size;
        let positions = if self.set_ups {
            read_lines(&self.positions, |line| read_position(line, size, self.rule))?
        } else {
            read_positions(&self.positions, size, self.rule)?
        };
        let (mut found, mut held) = (0, 0);
        for (position, number) in positions.iter().zip(1..) {
            let mut engine = Engine::new();
            let analysis = engine.analyse(position, self.limit(), &Stop::default());
            if !matches!(analysis.verdict, Verdict::Win { .. }) {
                writeln!(
                    out,
                    "{number}: not found, {:?} at depth {}",
                    analysis.verdict, analysis.depth
                )?;
                continue;
            }
            found += 1;
            match self.defender.as_deref().map(|path| self.holds(position, engine, path)) {
                Some(Ok(true)) => held += 1,
                Some(Ok(false)) => writeln!(out, "{number}: claimed but not won")?,
                Some(Err(fault)) => writeln!(out, "{number}: not played out, {fault}")?,
                None => {}
            }
        }
        writeln!(out, "found {found} of {}", positions.len())?;
        if self.defender.is_some() {
            writeln!(out, "won {held} of {found} against the defender")?;
        }
        Ok(())
    }

    fn limit(&self) -> Limit {
        Limit::Time(Duration::from_millis(self.time))
    }

    fn holds(&self, start: &Position, mut engine: Engine, defender: &Path) -> Fallible<bool> {
        let (mut defender, mut fault) = (OutsideEngine::new(defender), None);
        let (time, stop) = (Duration::from_millis(self.defender_time), Stop::default());
        let outcome = play_out(start.clone(), None, |position| {
            if position.turn() == start.turn() {
                engine.best(position, self.limit(), 0, &stop)
            } else {
                defender.choose(position, time, &stop).map_err(|cause| fault = Some(cause)).ok()
            }
        });
        fault.map_or(Ok(outcome == Outcome::Won(start.turn())), |fault| Err(fault.into()))
    }
}
