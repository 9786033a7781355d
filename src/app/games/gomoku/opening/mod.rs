//! The opening rules in the window.

mod card;
pub mod marks;
pub mod review;
mod row;
pub mod text;

pub use card::{ChoiceAction, ChoiceCard};
pub use row::OpeningRow;
