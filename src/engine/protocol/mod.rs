//! The Gomocup protocol: Pavilion as an engine for other programs, and other engines as players
//! and analysts.

mod brain;
mod outside;
mod wire;

pub use brain::{serve, serve_standard_streams};
pub use outside::{
    Allowance, Analyst, Fault, GameClock, OutsideEngine, OutsideLine, Start, end_all_engines,
};
