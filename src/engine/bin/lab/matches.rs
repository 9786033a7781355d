//! Matches between two protocol engines, and between Pavilion's own levels.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use pavilion_core::game::Outcome;
use pavilion_core::gomoku::{LEVELS, Options, Rule};
use pavilion_core::players::Seat;
use pavilion_core::stop::Stop;
use pavilion_engine::protocol::OutsideEngine;
use pavilion_engine::tuning::{play_out, random_opening};
use pavilion_engine::{Engine, Limit};

use crate::results::{Results, points};
use crate::{Fallible, parse_rule, read_positions};

#[derive(clap::Args)]
pub struct Match {
    /// The engine whose score is reported
    first: PathBuf,
    second: PathBuf,
    /// A file with the moves of one opening on each line
    #[arg(long)]
    openings: PathBuf,
    /// The milliseconds a move that each engine is told. Engines keep back different amounts
    #[arg(long, num_args = 2, value_names = ["FIRST", "SECOND"], default_values_t = [130, 130])]
    time: Vec<u64>,
    /// The threads that each engine is told to use, in place of its default
    #[arg(long, num_args = 2, value_names = ["FIRST", "SECOND"])]
    threads: Vec<usize>,
    #[arg(long, default_value_t = Options::default().size)]
    size: u8,
    #[arg(long, default_value = "freestyle", value_parser = parse_rule)]
    rule: Rule,
    /// Call a game drawn once it has this many stones
    #[arg(long)]
    draw_after: Option<usize>,
    /// Stop once the first engine is shown to be stronger by this much, or not at all
    #[arg(long, value_name = "ELO")]
    sequential: Option<f64>,
}

/// What one engine did over the match.
#[derive(Default)]
struct Usage {
    time: Duration,
    moves: u32,
    faults: u32,
}

impl Match {
    pub fn run(self) -> Fallible {
        let (mut out, stop) = (io::stdout(), Stop::default());
        let paths = [&self.first, &self.second];
        let mut names = Vec::new();
        for path in paths {
            let name = OutsideEngine::new(path).name(&stop);
            names.push(name.map_err(|fault| format!("{}: {fault}", path.display()))?);
        }
        let (mut results, mut usage) = (Results::default(), <[Usage; 2]>::default());
        for opening in read_positions(&self.openings, self.size, self.rule)? {
            play_pair(&mut results, |seat| {
                let mut engines = [0, 1].map(|side| {
                    let engine = OutsideEngine::new(paths[side]);
                    self.threads
                        .get(side)
                        .copied()
                        .into_iter()
                        .fold(engine, OutsideEngine::with_threads)
                });
                let outcome = play_out(opening.clone(), self.draw_after, |position| {
                    let side = usize::from(position.turn() != seat);
                    usage[side].moves += 1;
                    let action = engines[side].choose(
                        position,
                        Duration::from_millis(self.time[side]),
                        &stop,
                    );
                    action
                        .inspect_err(|fault| {
                            eprintln!("{} forfeits: {fault}", names[side]);
                            usage[side].faults += 1;
                        })
                        .ok()
                });
                usage.iter_mut().zip(engines).for_each(|(usage, it)| usage.time += it.time_used());
                outcome
            });
            eprintln!("{results}");
            if let Some(has_gained) = self.sequential.and_then(|gain| results.has_gained(gain)) {
                writeln!(out, "The test ends with {} gain.", if has_gained { "a" } else { "no" })?;
                break;
            }
        }
        writeln!(out, "{} against {}: {results}", names[0], names[1])?;
        for (name, Usage { time, moves, faults }) in names.iter().zip(usage) {
            let mean = 1000.0 * time.as_secs_f64() / f64::from(moves);
            writeln!(out, "{name}: {mean:.1} ms a move over {moves} moves, {faults} forfeits")?;
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Ladder {
    /// Openings for each step, each played with both colours
    #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u64).range(1..))]
    openings: u64,
    /// Cut the top level's time to this many milliseconds, for a quicker lower bound
    #[arg(long)]
    top_time: Option<u64>,
    /// The highest level to play
    #[arg(long, default_value_t = LEVELS)]
    up_to: u8,
    #[arg(long, default_value = "freestyle", value_parser = parse_rule)]
    rule: Rule,
}

impl Ladder {
    pub fn run(self) -> Fallible {
        let (mut engine, stop) = (Engine::new(), Stop::default());
        let top_limit = self.top_time.map(|time| Limit::Time(Duration::from_millis(time)));
        for upper in 2..=self.up_to.min(LEVELS) {
            let mut results = Results::default();
            for seed in 0..self.openings {
                let opening = random_opening(self.rule, seed);
                play_pair(&mut results, |seat| {
                    play_out(opening.clone(), None, |position| {
                        match (upper - u8::from(position.turn() != seat), top_limit) {
                            (LEVELS, Some(limit)) => engine.best(position, limit, seed, &stop),
                            (level, _) => engine.choose(position, level, seed, &stop),
                        }
                    })
                });
            }
            writeln!(io::stdout(), "level {upper} against {}: {results}", upper - 1)?;
        }
        Ok(())
    }
}

/// Plays one game with the reported side in each seat.
fn play_pair(results: &mut Results, mut play: impl FnMut(Seat) -> Outcome) {
    results.add_pair(Seat::BOTH.map(|seat| points(play(seat), seat)));
}
