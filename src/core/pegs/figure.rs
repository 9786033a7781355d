//! The ladder of named figures on the English board.

use serde::{Deserialize, Serialize};

use super::Board;
use crate::grid::Point;

/// Declared from the easiest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Figure {
    Cross,
    Plus,
    Tent,
    Crown,
    Fireplace,
    Pyramid,
    Tree,
    Sailboat,
    Fish,
    Heart,
    Umbrella,
    Arrow,
    Butterfly,
    Hourglass,
    Diamond,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Figure {
    /// The ladder, from the bottom.
    pub const ALL: [Self; 15] = [
        Self::Cross,
        Self::Plus,
        Self::Tent,
        Self::Crown,
        Self::Fireplace,
        Self::Pyramid,
        Self::Tree,
        Self::Sailboat,
        Self::Fish,
        Self::Heart,
        Self::Umbrella,
        Self::Arrow,
        Self::Butterfly,
        Self::Hourglass,
        Self::Diamond,
    ];

    /// The figure's name in saves and table keys.
    pub fn key(self) -> &'static str {
        match self {
            Self::Cross => "cross",
            Self::Plus => "plus",
            Self::Tent => "tent",
            Self::Crown => "crown",
            Self::Fireplace => "fireplace",
            Self::Pyramid => "pyramid",
            Self::Tree => "tree",
            Self::Sailboat => "sailboat",
            Self::Fish => "fish",
            Self::Heart => "heart",
            Self::Umbrella => "umbrella",
            Self::Arrow => "arrow",
            Self::Butterfly => "butterfly",
            Self::Hourglass => "hourglass",
            Self::Diamond => "diamond",
        }
    }

    pub fn grade(self) -> Grade {
        match self {
            Self::Cross | Self::Plus | Self::Tent | Self::Crown | Self::Fireplace => Grade::Easy,
            Self::Pyramid | Self::Tree | Self::Sailboat | Self::Fish | Self::Heart => Grade::Medium,
            Self::Umbrella | Self::Arrow | Self::Butterfly | Self::Hourglass | Self::Diamond => {
                Grade::Hard
            }
        }
    }

    /// The filled holes of the English board, row by row.
    pub fn pegs(self) -> impl Iterator<Item = Point> {
        let marks = self.picture().split_whitespace();
        Board::ENGLISH.holes().zip(marks).filter_map(|(hole, mark)| (mark == "o").then_some(hole))
    }

    #[rustfmt::skip]
    fn picture(self) -> &'static str {
        match self {
            Self::Cross => "
                    . . .
                    . o .
                . . o o o . .
                . . . o . . .
                . . . o . . .
                    . . .
                    . . .",
            Self::Plus => "
                    . . .
                    . o .
                . . . o . . .
                . o o o o o .
                . . . o . . .
                    . o .
                    . . .",
            Self::Tent => "
                    . . .
                    . o .
                . . o o o . .
                . o o o o o .
                . . . . . . .
                    . . .
                    . . .",
            Self::Crown => "
                    . . .
                    . . .
                . o . o . o .
                . o o o o o .
                . o o o o o .
                    . . .
                    . . .",
            Self::Fireplace => "
                    o o o
                    o o o
                . . o o o . .
                . . o . o . .
                . . . . . . .
                    . . .
                    . . .",
            Self::Pyramid => "
                    . . .
                    . o .
                . . o o o . .
                . o o o o o .
                o o o o o o o
                    . . .
                    . . .",
            Self::Tree => "
                    . o .
                    o o o
                . o o o o o .
                o o o o o o o
                . . . o . . .
                    . o .
                    . o .",
            Self::Sailboat => "
                    . o .
                    . o o
                . . . o o o .
                . . . o . . .
                o o o o o o o
                    o o o
                    . . .",
            Self::Fish => "
                    . . .
                    . o .
                o . o o o o .
                o o o o o o o
                o . o o o o .
                    . o .
                    . . .",
            Self::Heart => "
                    . . .
                    o . o
                . o o o o o .
                . o o o o o .
                . . o o o . .
                    . o .
                    . . .",
            Self::Umbrella => "
                    . . .
                    o o o
                . o o o o o .
                . . . o . . .
                . . . o . . .
                    o o .
                    . . .",
            Self::Arrow => "
                    . o .
                    o o o
                . o o o o o .
                . . . o . . .
                . . . o . . .
                    o o o
                    o o o",
            Self::Butterfly => "
                    . . .
                    o . o
                o o o . o o o
                . o o o o o .
                o o o . o o o
                    . . .
                    . . .",
            Self::Hourglass => "
                    o o o
                    o o o
                . . o o o . .
                . . . o . . .
                . . o o o . .
                    o o o
                    o o o",
            Self::Diamond => "
                    . o .
                    o o o
                . o o o o o .
                o o o . o o o
                . o o o o o .
                    o o o
                    . o .",
        }
    }
}
