//! The Tower of Hanoi.

mod distances;
mod options;
mod reason;
mod recursion;
mod review;
mod solution;
mod tower;
mod transfer;
mod variant;

pub use options::Options;
pub use reason::{Reason, Subgoal, WrongPeg};
pub use recursion::{Call, Line, Recursion};
pub use review::review;
pub use solution::{Solution, Unsolved};
pub use tower::{BadNotation, Disk, Move, Peg, Refusal, Tower};
pub use transfer::{Method, Part, Transfer};
pub use variant::Variant;

use crate::game::{BadSetup, Game, Outcome};

/// The tallest tower that can be watched or solved.
pub const MOST_DISKS: u8 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hanoi;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub variant: Variant,
    pub tower: Tower,
    pub goal: Peg,
}

impl Game for Hanoi {
    const ID: &'static str = "hanoi";

    type Options = Options;
    type Position = Position;
    type Action = Move;
    type Refusal = Refusal;
    type Reason = Reason;

    fn start(options: &Options) -> Result<Position, BadSetup> {
        options.start()
    }

    fn play(position: &Position, action: Move) -> Result<Position, Refusal> {
        Ok(Position { tower: position.variant.play(&position.tower, action)?, ..*position })
    }

    fn outcome(Position { tower, goal, .. }: &Position) -> Option<Outcome> {
        (tower.height(*goal) == tower.disks()).then_some(Outcome::Solved)
    }

    fn table(options: &Options) -> Option<String> {
        options.table()
    }

    fn table_options(key: &str) -> Option<Options> {
        Options::of_table(key)
    }
}
