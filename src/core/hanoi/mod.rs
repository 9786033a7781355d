//! The Tower of Hanoi.

mod recursion;
mod solution;
mod tower;

use serde::{Deserialize, Serialize};

pub use recursion::{Call, Line, Recursion};
pub use solution::{Solution, Transfer};
pub use tower::{BadNotation, Disk, Move, Peg, Refusal, Tower};

use crate::game::{BadSetup, Game, Outcome};

/// The tallest tower that can be played by hand.
pub const MOST_DISKS_IN_PLAY: u8 = 12;
/// The tallest tower that can be watched or solved.
pub const MOST_DISKS: u8 = 64;

const TABLE_PREFIX: &str = "hanoi/3-pegs/classic/";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hanoi;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub disks: u8,
    pub from: Peg,
    pub to: Peg,
}

impl Default for Options {
    fn default() -> Self {
        Self { disks: 3, from: Peg::A, to: Peg::C }
    }
}

impl Options {
    /// The whole job, if it has from one to `most_disks` disks and somewhere to go.
    pub fn transfer(self, most_disks: u8) -> Result<Transfer, BadSetup> {
        if !(1..=most_disks).contains(&self.disks) {
            return Err(BadSetup(format!("the number of disks must be from 1 to {most_disks}")));
        }
        if self.from == self.to {
            return Err(BadSetup("the start and goal pegs must differ".into()));
        }
        Ok(Transfer { disks: self.disks, from: self.from, to: self.to })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub tower: Tower,
    pub goal: Peg,
}

impl Position {
    /// The one shortest way to the goal.
    pub fn solution(&self) -> Solution {
        Solution::new(&self.tower, self.goal)
    }
}

impl Game for Hanoi {
    const ID: &'static str = "hanoi";

    type Options = Options;
    type Position = Position;
    type Action = Move;
    type Refusal = Refusal;

    fn start(options: &Options) -> Result<Position, BadSetup> {
        let Transfer { disks, from, to } = options.transfer(MOST_DISKS_IN_PLAY)?;
        Ok(Position { tower: Tower::full(disks, from), goal: to })
    }

    fn play(position: &Position, action: Move) -> Result<Position, Refusal> {
        Ok(Position { tower: position.tower.play(action)?, ..*position })
    }

    fn outcome(position: &Position) -> Option<Outcome> {
        let Position { tower, goal } = position;
        (tower.height(*goal) == tower.disks()).then_some(Outcome::Solved)
    }

    fn write_action(_: &Position, action: Move) -> String {
        action.to_string()
    }

    fn read_action(_: &Position, text: &str) -> Option<Move> {
        text.parse().ok()
    }

    fn table(Options { disks, from, to }: &Options) -> Option<String> {
        Some(format!("{TABLE_PREFIX}{disks:02}/{from}{to}"))
    }

    fn table_options(key: &str) -> Option<Options> {
        let (disks, route) = key.strip_prefix(TABLE_PREFIX)?.split_once('/')?;
        let Move { from, to } = route.parse().ok()?;
        Some(Options { disks: disks.parse().ok()?, from, to })
    }
}
