//! Simulated players, each a fixed level, against the level that adapts.

use std::cmp::Ordering;
use std::io::{self, Write};

use pavilion_core::game::Outcome;
use pavilion_core::gomoku::{Options, Position};
use pavilion_core::players::Seat;
use pavilion_core::stop::Stop;
use pavilion_engine::{Engine, Strength};

use crate::Fallible;

const GAMES: u64 = 25;
/// The games are scored in groups of this many.
const GROUP: u64 = 5;
/// A game that is still open with this many stones is a draw.
const MOST_STONES: usize = 100;

#[derive(clap::Args)]
pub struct Adapt {
    /// How many players of each level
    #[arg(long, default_value_t = 8)]
    players: u64,
}

impl Adapt {
    pub fn run(self) -> Fallible {
        for level in 1..=4 {
            let mut half_points = [0; (GAMES / GROUP) as usize];
            for player in 0..self.players {
                let mut results = Vec::new();
                for game in 0..GAMES {
                    let strength = Strength::after(results.iter().copied());
                    let result = play(level, strength, player * GAMES + game)?;
                    half_points[(game / GROUP) as usize] += (result as i64 + 1) as u64;
                    results.push(result);
                }
            }
            let scores = half_points.map(|it| 50 * it / (GROUP * self.players));
            writeln!(io::stdout(), "level {level}, per cent in each {GROUP} games: {scores:?}")?;
        }
        Ok(())
    }
}

/// The result for `level`, which starts, as a person does by default.
fn play(level: u8, strength: Strength, seed: u64) -> Fallible<Ordering> {
    let (mut position, stop) = (Position::start(&Options::default())?, Stop::default());
    while position.stones().len() < MOST_STONES {
        let action = match position.turn() {
            Seat::First => Engine::new().choose(&position, level, 2 * seed, &stop),
            Seat::Second => Engine::new().choose_at(&position, strength, 2 * seed + 1, &stop),
        };
        let Some(action) = action else { break };
        position = position.play(action)?;
    }
    Ok(match position.outcome() {
        Some(Outcome::Won(Seat::First)) => Ordering::Greater,
        Some(Outcome::Won(Seat::Second)) => Ordering::Less,
        _ => Ordering::Equal,
    })
}
