//! The steps of tuning: openings, self-play games, and weights fitted to them.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use pavilion_core::gomoku::Rule;
use pavilion_engine::tuning::{self, TrainingGame};

use crate::{Fallible, parse_rule, read_lines};

#[derive(clap::Args)]
pub struct Openings {
    pub count: usize,
    /// Seeds count up from this one
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, default_value = "freestyle", value_parser = parse_rule)]
    pub rule: Rule,
}

impl Openings {
    pub fn run(self) -> Fallible {
        for seed in self.seeds() {
            let opening = tuning::random_opening(self.rule, seed);
            let moves: Vec<_> =
                opening.stones().iter().map(|stone| stone.point.to_string()).collect();
            writeln!(io::stdout(), "{}", moves.join(" "))?;
        }
        Ok(())
    }

    pub fn seeds(&self) -> impl Iterator<Item = u64> {
        (self.seed..=u64::MAX).take(self.count)
    }
}

#[derive(clap::Args)]
pub struct SelfPlay {
    #[command(flatten)]
    openings: Openings,
    /// Nodes for each move
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
}

impl SelfPlay {
    pub fn run(self) -> Fallible {
        for seed in self.openings.seeds() {
            for line in TrainingGame::play(self.openings.rule, self.nodes, seed) {
                writeln!(io::stdout(), "{line}")?;
            }
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Fit {
    /// What `self-play` printed
    games: PathBuf,
}

impl Fit {
    pub fn run(self) -> Fallible {
        let fitted = tuning::fit(&read_lines(&self.games, str::parse::<TrainingGame>)?)?;
        eprintln!("loss: evaluation {:.4}, order {:.4}", fitted.evaluation_loss, fitted.order_loss);
        Ok(write!(io::stdout(), "{}", fitted.weights)?)
    }
}

#[derive(clap::Args)]
pub struct Train {
    /// What `self-play` printed
    games: PathBuf,
    /// Other such games, to measure the training by
    held_out: PathBuf,
    /// The file to write, a new `network.bin`
    output: PathBuf,
    #[arg(long, default_value_t = 10)]
    passes: usize,
    /// Start from nothing, not from the built-in network
    #[arg(long)]
    afresh: bool,
}

impl Train {
    pub fn run(self) -> Fallible {
        let read = |path| read_lines(path, str::parse::<TrainingGame>);
        let (games, held_out) = (read(&self.games)?, read(&self.held_out)?);
        let network =
            tuning::train(&games, &held_out, self.passes, self.afresh, |[seen, unseen]| {
                eprintln!(
                    "loss: worth {:.4} ({:.4} held out), order {:.4} ({:.4})",
                    seen.worth, unseen.worth, seen.order, unseen.order
                );
            })?;
        let name = self.output.display();
        Ok(fs::write(&self.output, network).map_err(|cause| format!("{name}: {cause}"))?)
    }
}
