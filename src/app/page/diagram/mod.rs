//! Diagrams of any game.

mod dialog;
mod figure;

pub use dialog::ask;
pub use figure::{Figure, fit_page};
pub use pavilion_sets::Style;

pub use crate::paint::export::Format as PictureFormat;
