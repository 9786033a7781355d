//! Any program that speaks the protocol, as a player or an analyst of Pavilion's positions.

mod allowance;
mod analyst;
mod conversation;
mod fault;
mod lines;
mod listing;
mod opening;
mod player;
mod process;
mod program;
mod trial;

pub use allowance::{Allowance, GameClock};
pub use analyst::Analyst;
pub use fault::Fault;
pub use lines::OutsideLine;
pub use player::OutsideEngine;
pub use process::end_all_engines;
pub use program::Start;
