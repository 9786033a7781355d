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
            writeln!(io::stdout(), "{}", TrainingGame::play(self.openings.rule, self.nodes, seed))?;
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
    /// The file to write, a new `network.bin` or `renju.bin`
    output: PathBuf,
    /// The rule whose network is trained. Freestyle and Standard share one
    #[arg(long, default_value = "freestyle", value_parser = parse_rule)]
    rule: Rule,
    #[arg(long, default_value_t = 10)]
    passes: usize,
    /// Start from nothing, not from the built-in network
    #[arg(long)]
    afresh: bool,
}

impl Train {
    pub fn run(self) -> Fallible {
        let records = read_lines(&self.games, str::parse::<TrainingGame>)?;
        let network = tuning::train(&records, self.rule, self.passes, self.afresh, |progress| {
            let ([worth, held_worth], [order, held_order]) =
                (progress.worth_loss, progress.order_loss);
            eprintln!(
                "loss: worth {worth:.4} ({held_worth:.4} held out), order {order:.4} ({held_order:.4})"
            );
        })?;
        let name = self.output.display();
        Ok(fs::write(&self.output, network).map_err(|cause| format!("{name}: {cause}"))?)
    }
}
