//! The opening rules in the window.

mod board;
mod card;
pub mod marks;
pub mod review;
mod row;
pub mod text;

pub use board::GomokuBoard;
pub use card::{ChoiceCard, Tool};
pub use row::OpeningRow;
