//! Diagrams of any game, and worksheets of them.

mod dialog;
mod figure;
mod pages;
mod salvage;
mod worksheet;
mod worksheet_dialog;

pub use dialog::ask;
pub use figure::{Figure, Style};
#[cfg(test)]
pub use worksheet::{Paper, Problem, Worksheet};
pub use worksheet_dialog::show_worksheet;

pub use crate::paint::export::Format as PictureFormat;
