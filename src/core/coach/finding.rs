//! What is said about one move.

use serde::{Deserialize, Serialize};

use crate::game::Game;

/// The gravest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// The game was not known to be lost before it, and is lost after it.
    Loses,
    MissesWin,
    /// It still wins.
    Slower,
    /// It lowers the estimated chances.
    Doubtful,
}

/// A fault in a move that was played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Finding<G: Game> {
    pub kind: Kind,
    /// Both the position before the move and the one after it are proved to be as `kind` says.
    pub proved: bool,
    /// A better move and, if it wins, the rest of the win. Empty if none is known.
    pub better: Vec<G::Action>,
    /// What follows the move that was played: the opponent's win, or else the play expected.
    pub refutation: Vec<G::Action>,
    pub reason: G::Reason,
}

/// The best way on from a position, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint<G: Game> {
    /// Its first action is the one to play. It is empty if no move is of any use.
    pub line: Vec<G::Action>,
    pub reason: G::Reason,
}
