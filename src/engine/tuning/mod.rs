//! Makes the engine's tables, network and margins from its own games.

mod duel;
mod example;
mod fit;
mod openings;
mod sample;
mod self_play;
mod slopes;
mod train;

pub use duel::{duel, improve, play_out};
pub use fit::{Fitted, fit};
pub use openings::random_opening;
pub use self_play::{BadTrainingGame, TrainingGame};
pub use train::{Loss, train};

pub use crate::search::{BadMargin, Margins};
