//! Tunes the search's margins, and tries out the result.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use pavilion_core::gomoku::Rule;
use pavilion_engine::tuning::{self, Margins};

use crate::Fallible;
use crate::results::Results;
use crate::tune::Openings;

/// Each opening is played with both colours.
#[derive(clap::Args)]
struct Games {
    #[command(flatten)]
    openings: Openings,
    /// Milliseconds for each move
    #[arg(long, default_value_t = 10)]
    time: u64,
}

#[derive(clap::Args)]
pub struct Tune {
    #[command(flatten)]
    games: Games,
    /// Start from these margins, not the built-in ones
    #[arg(long)]
    from: Option<PathBuf>,
}

impl Tune {
    pub fn run(self) -> Fallible {
        let Games { openings, time } = self.games;
        let mut margins = match &self.from {
            Some(path) => read(path, openings.rule)?,
            None => Margins::built_in(openings.rule),
        };
        for (played, seed) in openings.seeds().enumerate() {
            let progress = played as f32 / openings.count as f32;
            tuning::improve(
                &mut margins,
                openings.rule,
                Duration::from_millis(time),
                seed,
                progress,
            );
        }
        Ok(write!(io::stdout(), "{margins}")?)
    }
}

#[derive(clap::Args)]
pub struct Try {
    /// Lines of a name and a value
    margins: PathBuf,
    #[command(flatten)]
    games: Games,
}

impl Try {
    pub fn run(self) -> Fallible {
        let Games { openings, time } = self.games;
        let (sides, mut results) = (
            [read(&self.margins, openings.rule)?, Margins::built_in(openings.rule)],
            Results::default(),
        );
        for seed in openings.seeds() {
            results.add_pair(tuning::duel(sides, openings.rule, Duration::from_millis(time), seed));
        }
        Ok(writeln!(io::stdout(), "{results}")?)
    }
}

fn read(path: &Path, rule: Rule) -> Fallible<Margins> {
    let margins: Fallible<Margins> =
        (|| Ok(Margins::built_in(rule).with(&fs::read_to_string(path)?)?))();
    margins.map_err(|cause| format!("{}: {cause}", path.display()).into())
}
