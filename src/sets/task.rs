//! What a problem asks.

use pavilion_core::gomoku::Foul;
use pavilion_problems::Theme;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    /// Win by force, or finish a puzzle. A tower must be finished in the fewest moves.
    Win,
    /// Within so many of the solver's moves, the last included.
    WinIn(u8),
    WinByFours,
    WinByThreats,
    /// By at most three threats, of which the last may be a chain of fours.
    WinInThree,
    /// Make so many moves of the shortest way.
    BestMoves(u8),
    /// Make a move that does not lose.
    Defend,
    /// Only those of one kind, if it is named.
    MarkForbidden(Option<Foul>),
    /// The points that stop the opponent's win by fours.
    MarkDefences,
    /// Play the author's answer.
    Answer,
    /// Nothing is checked.
    #[default]
    Discuss,
}

impl Task {
    /// Of one of Pavilion's own problems.
    pub fn of_theme(theme: Theme, moves: u8) -> Self {
        match theme.task() {
            "defend" | "keep-win" => Self::Defend,
            "free-disk" | "next-move" => Self::BestMoves(moves),
            "win-in-one" => Self::WinIn(1),
            "win-by-fours" => Self::WinByFours,
            "win-by-threats" => Self::WinByThreats,
            _ => Self::Win,
        }
    }

    /// As `pavilion problems` prints it.
    pub fn key(self) -> &'static str {
        match self {
            Self::WinIn(1) => "win-in-one",
            Self::Win | Self::WinIn(_) => "win",
            Self::WinByFours => "win-by-fours",
            Self::WinByThreats => "win-by-threats",
            Self::WinInThree => "win-in-three",
            Self::BestMoves(_) => "best-moves",
            Self::Defend => "defend",
            Self::MarkForbidden(None) => "mark-forbidden",
            Self::MarkForbidden(Some(Foul::DoubleThree)) => "mark-double-threes",
            Self::MarkForbidden(Some(Foul::DoubleFour)) => "mark-double-fours",
            Self::MarkForbidden(Some(Foul::Overline)) => "mark-overlines",
            Self::MarkDefences => "mark-defences",
            Self::Answer => "answer",
            Self::Discuss => "discuss",
        }
    }

    pub fn moves(self) -> Option<u8> {
        if let Self::WinIn(moves) | Self::BestMoves(moves) = self { Some(moves) } else { None }
    }

    /// The same task with another number of moves, if it has one.
    pub fn with_moves(self, moves: u8) -> Self {
        match self {
            Self::WinIn(_) => Self::WinIn(moves),
            Self::BestMoves(_) => Self::BestMoves(moves),
            _ => self,
        }
    }

    /// Its answer is points, and not moves.
    pub fn is_marking(self) -> bool {
        matches!(self, Self::MarkForbidden(_) | Self::MarkDefences)
    }
}
