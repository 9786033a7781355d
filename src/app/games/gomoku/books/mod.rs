//! Books in the window: opening and saving them, and the tools of Study that go with them.

mod adding;
mod comments;
mod departure;
mod old_copies;
mod opening;
mod quizzes;
pub mod saving;
pub mod tools;

pub use adding::ask_for_new;
pub use opening::{Errand, Source, open};
use pavilion_library::books::{Error, Label};
use tr::tr;

use super::text;
use crate::page::text::file_name;

pub fn error(error: &Error) -> String {
    match error {
        Error::Newer => tr!("This book was kept by a newer Pavilion, and is left untouched."),
        Error::Damaged => tr!("Pavilion’s copy of this book is damaged. Open its file to go on."),
        Error::InUse => tr!("This book is open in another window."),
        Error::OtherSize => tr!("The boards have different sizes."),
        Error::Disk(reason) => tr!("The book cannot be kept: {reason}", reason),
    }
}

/// Its rule and its file.
pub fn details(label: &Label) -> String {
    let file = label.path().map_or_else(|| tr!("No file yet"), |path| file_name(&path));
    format!("{} · {file}", text::rule(label.rule))
}
