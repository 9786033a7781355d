//! The Gomocup protocol: Pavilion as an engine for other programs, and other engines as players.

mod brain;
mod command;
mod conversation;
mod outside;
mod process;
mod settings;
mod wire;

pub use brain::{serve, serve_standard_streams};
pub use conversation::Fault;
pub use outside::OutsideEngine;
