//! A game between two computers on one network. `docs/internals/network-protocol.md` describes the protocol.
//!
//! [`net`] carries messages and knows no rules. [`game`] makes and checks them, and has no socket.

mod address;
mod code;
pub mod game;
pub mod message;
pub mod net;

pub use address::Scope;
pub use code::{BadCode, Code};
