//! The rules, solvers, game trees and file formats of Pavilion's games. Nothing here needs a display.

pub mod book;
pub mod coach;
pub mod formats;
pub mod game;
pub mod gomoku;
pub mod grid;
pub mod hanoi;
pub mod hash;
pub mod pegs;
pub mod players;
pub mod progress;
pub mod quiz;
pub mod records;
pub mod save;
pub mod session;
pub mod stop;
pub mod symmetry;
pub mod tallies;
pub mod text;
pub mod tictactoe;
pub mod tree;
