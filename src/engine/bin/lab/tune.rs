//! The steps of tuning: openings, self-play games, and weights fitted to them.

use std::io::{self, Write};
use std::path::PathBuf;

use pavilion_core::gomoku::Rule;
use pavilion_engine::tuning::{self, Record};

use crate::{Fallible, parse_rule, read_lines};

#[derive(clap::Args)]
pub struct Openings {
    count: usize,
    /// Seeds count up from this one
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, default_value = "freestyle", value_parser = parse_rule)]
    rule: Rule,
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

    fn seeds(&self) -> impl Iterator<Item = u64> {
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
            writeln!(io::stdout(), "{}", Record::play(self.openings.rule, self.nodes, seed))?;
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
        let fitted = tuning::fit(&read_lines(&self.games, str::parse::<Record>)?)?;
        eprintln!("loss: evaluation {:.4}, order {:.4}", fitted.evaluation_loss, fitted.order_loss);
        Ok(write!(io::stdout(), "{}", fitted.weights)?)
    }
}
