//! Win-by-force puzzles: the collection, and the referee that plays the defence.

mod exhaustive;
mod referee;
mod windows;

use std::sync::LazyLock;

pub use exhaustive::{Breadth, shortest_win};
use pavilion_core::gomoku::{Colour, LEVELS, Options, Rule, SetUp, read_position};
use pavilion_core::players::{Player, Players};
pub use referee::{Hint, Judgement, THINKING, hint, judge};

const SIZE: u8 = 15;

/// Up to this length, an exhaustive search has shown that a puzzle has no quicker win.
pub const LONGEST_EXACT: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Comes from the stones alone, so progress can be stored under it.
    pub id: &'static str,
    /// The solver's moves against the best defence, the five included. Beyond [`LONGEST_EXACT`]
    /// a quicker win may exist.
    pub moves: u8,
    /// The solver is a person in the first seat, and the defender the top level.
    pub options: Options,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    Beginner,
    Easy,
    Medium,
    Hard,
    Expert,
}

/// Every puzzle, easiest first.
pub fn all() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let lines = include_str!("puzzles.txt").lines().filter(|line| !line.starts_with('#'));
        lines.map(|line| Puzzle::read(line).expect("the tests read every puzzle")).collect()
    });
    &ALL
}

impl Puzzle {
    pub fn grade(&self) -> Grade {
        match self.moves {
            ..=3 => Grade::Beginner,
            4 => Grade::Easy,
            5..=6 => Grade::Medium,
            7..=9 => Grade::Hard,
            10.. => Grade::Expert,
        }
    }

    /// Reads `id moves game`, where the game is the moves that led to the position.
    fn read(line: &'static str) -> Option<Self> {
        let mut fields = line.split(' ');
        let (id, moves) = (fields.next()?, fields.next()?.parse().ok()?);
        let position = read_position(fields.next()?, SIZE, Rule::Freestyle).ok()?;
        let [black, white] = Colour::BOTH.map(|it| position.board().points_of(it).collect());
        let options = Options {
            players: Players([Player::person(""), Player::computer(LEVELS)]),
            set_up: Some(SetUp { black, white, to_move: position.to_move() }),
            ..Options::new(SIZE, Rule::Freestyle)
        };
        Some(Self { id, moves, options })
    }
}
