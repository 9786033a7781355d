//! Plain minimax over the rules, sharing nothing with the solver, and positions to try it on.

use std::collections::HashMap;

use pavilion_core::grid::Point;
use pavilion_core::tictactoe::{Ending, Position, Setup, Value};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

/// The score of a win on the board. Each move before it takes one off.
pub const WON: i32 = 100;

pub fn value(score: i32) -> Value {
    [Value::Loss, Value::Draw, Value::Win][(score.signum() + 1) as usize]
}

/// Serves one set-up.
#[derive(Default)]
pub struct BruteForce(HashMap<String, i32>);

impl BruteForce {
    /// The score for the side to move.
    pub fn score(&mut self, position: &Position) -> i32 {
        match position.ending() {
            Some(Ending::Draw) => return 0,
            Some(_) => return -WON,
            None => {}
        }
        let key = position.to_string();
        if let Some(&score) = self.0.get(&key) {
            return score;
        }
        let score = position.moves().map(|point| self.score_of(position, point)).max().unwrap();
        self.0.insert(key, score);
        score
    }

    pub fn score_of(&mut self, position: &Position, point: Point) -> i32 {
        let score = -self.score(&position.place(point).unwrap());
        score - score.signum()
    }
}

/// Every position of 3x3.
pub fn all_positions() -> Vec<Position> {
    let board = |number: u32| -> String {
        (0..9).map(|cell| ['.', 'x', 'o'][(number / 3_u32.pow(cell) % 3) as usize]).collect()
    };
    let parse = |number| Position::parse(crate::setup(3, 3), &board(number)).ok();
    (0..3_u32.pow(9)).filter_map(parse).collect()
}

/// Unfinished positions with `empty` cells left, in which nobody can win at once.
pub fn random_positions(setup: Setup, empty: u8) -> impl Iterator<Item = Position> {
    let mut chance = ChaCha8Rng::seed_from_u64(0);
    let quiet_moves = |position: &Position| -> Vec<Position> {
        let all = position.moves().map(|point| position.place(point).unwrap());
        all.filter(|next| next.ending().is_none()).collect()
    };
    let attempt = move || {
        (empty..setup.size().pow(2)).try_fold(Position::new(setup), |position, _| {
            quiet_moves(&position).into_iter().choose(&mut chance)
        })
    };
    std::iter::repeat_with(attempt)
        .flatten()
        .filter(move |position| quiet_moves(position).len() == usize::from(empty))
}
