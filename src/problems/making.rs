//! Making problems: propose at random, keep what is proved, and grade it.

use std::collections::HashSet;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::{Problem, Problems, Theme, posed};

pub type Random = ChaCha8Rng;

pub trait Maker: Problems {
    /// How many of each theme are made.
    const WANTED: &[(Theme, usize)];

    /// Reads a position as the game's file has it.
    fn read(position: &str) -> Option<(Self::Options, Vec<Self::Action>)>;
    /// A position that may suit, and its moves. `progress` runs from 0 to 1 over a theme's problems.
    fn propose(theme: Theme, progress: f64, random: &mut Random) -> Option<(String, u8)>;
    /// Whether it is solved, for each try by each limited solver.
    fn tries(problem: &Problem<Self>, random: &mut Random) -> Vec<bool>;

    /// What it is given, however few solvers fail it.
    fn least_failures(_problem: &Problem<Self>) -> u8 {
        0
    }

    fn failures(problem: &Problem<Self>) -> u8 {
        let tries = Self::tries(problem, &mut Random::seed_from_u64(0));
        let failed = 100 * tries.iter().filter(|solved| !**solved).count() / tries.len();
        Self::least_failures(problem).max(failed as u8)
    }
}

/// The lines of a game's file, which are the same each time.
pub fn make<G: Maker>() -> impl Iterator<Item = String> {
    G::WANTED.iter().flat_map(|&(theme, wanted)| {
        let (mut random, mut seen) = (Random::seed_from_u64(theme as u64), HashSet::new());
        (0..wanted).map(move |made| {
            loop {
                if let Some((position, moves)) =
                    G::propose(theme, made as f64 / wanted as f64, &mut random)
                    && seen.insert(position.clone())
                    && let Some(problem) = posed::<G>(theme, moves, &position).filter(G::is_sound)
                {
                    break format!("{} {moves} {} {position}", theme.key(), G::failures(&problem));
                }
            }
        })
    })
}

/// The number that is `progress` of the way through a range.
pub fn along(range: std::ops::RangeInclusive<u8>, progress: f64) -> u8 {
    range.start() + (progress * range.len() as f64) as u8
}
