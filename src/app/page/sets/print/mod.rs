//! A set on paper.

mod answers;
mod dialog;
mod pages;

pub use dialog::ask;
#[cfg(test)]
pub use pages::Worksheet;
