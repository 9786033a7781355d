//! Makes the engine's tables, network and margins from its own games.

mod duel;
mod example;
mod fit;
mod sample;
mod self_play;
mod train;

pub use duel::{duel, improve, play_out};
pub use fit::{Fitted, fit};
pub use self_play::{BadTrainingGame, TrainingGame, random_opening};
pub use train::{Progress, train};

pub use crate::search::{BadMargin, Margins};
