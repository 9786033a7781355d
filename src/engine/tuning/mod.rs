//! Makes the engine's weights from its own games: play, fit, rebuild, and go round again.

mod fit;
mod self_play;

pub use fit::{Fitted, fit};
pub use self_play::{BadRecord, Record, random_opening};
