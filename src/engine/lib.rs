//! Pavilion's Gomoku engine, and the Gomocup protocol in both directions. Nothing here needs a display.

mod adaptive;
mod board;
mod candidates;
pub mod coach;
mod covering;
mod engine;
pub mod gentle;
mod level;
mod network;
mod novice;
mod opening;
pub mod protocol;
pub mod puzzles;
mod search;
mod timed;
pub mod tuning;
mod weights;

pub use adaptive::Strength;
pub use candidates::{Candidate, Candidates, Points, Wish};
pub use covering::conclude;
pub use engine::Engine;
pub use level::TOP_LEVEL_TIME;
pub use pavilion_core::gomoku::{Analysis, Verdict};
pub use search::{Defences, Forced, Limit, WinKind};
