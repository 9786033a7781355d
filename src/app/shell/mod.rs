//! The window and all that the games share. It knows no game's rules.

mod action;
mod application;
mod audio;
mod dialogs;
mod listing;
pub mod page;
mod renderer;
mod screen;
mod services;
mod sidebar;
pub mod time;
mod title_page;
mod title_picture;
pub mod widgets;
mod window;

pub use action::Action;
pub use application::run;
pub use dialogs::{Document, OptionsDialog, choose_file, export, setting_row, speed_chooser};
pub use listing::Listing;
pub use screen::{Purpose, Request, Screen, Staged};
pub use services::Services;
