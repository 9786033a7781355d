//! The games, each with the same file names for the same jobs.

mod duel;
mod gomoku;
mod hanoi;
mod pegs;
#[cfg(test)]
mod set_tests;
mod tictactoe;

pub use gomoku::library::store as library;

use crate::page::GameInfo;

/// In the order of the sidebar.
pub const GAMES: &[GameInfo] = &[hanoi::INFO, pegs::INFO, gomoku::INFO, tictactoe::INFO];
