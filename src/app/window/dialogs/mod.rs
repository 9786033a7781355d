//! The dialogs that belong to no game.

mod about;
mod help;
mod history;
mod preferences;
mod records;
mod rules;
mod shortcuts;

pub use about::about;
pub use help::help;
pub use history::history;
pub use preferences::preferences;
pub use records::records;
pub use rules::rules;
pub use shortcuts::shortcuts;
