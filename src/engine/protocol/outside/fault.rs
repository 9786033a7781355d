//! All that can go wrong with an outside engine.

use pavilion_core::gomoku::Rule;

/// Why an outside engine gave no move. Quoted text is an excerpt, safe for one line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the engine cannot be started: {0}")]
    CannotStart(String),
    #[error("the engine quit unexpectedly")]
    Crashed,
    #[error("the engine did not answer in time")]
    Hung,
    #[error("the engine sent too much output")]
    Flooded,
    #[error("the engine played an illegal move, {0}")]
    IllegalMove(String),
    #[error("the engine does not play on a board of {0} lines")]
    UnsupportedSize(u8),
    #[error("the engine does not play by the {} rule", .0.key())]
    UnsupportedRule(Rule),
    #[error("the engine does not play this opening rule")]
    UnsupportedOpening,
    /// Its stones do not alternate, as after a pass, and the engine would take the wrong side.
    #[error("the engine does not understand a position in which the colours have not taken turns")]
    UnsupportedPosition,
    #[error("the start of the engine was cancelled")]
    Cancelled,
    #[error("the engine refused: {0}")]
    Refused(String),
    /// The stop flag was raised, so there is nothing to tell the player.
    #[error("the engine was stopped")]
    Stopped,
}
