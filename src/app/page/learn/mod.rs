//! Learn: what a game supplies for it, and the panel that shows an exercise.

mod actions;
mod card;
pub mod catalogue;
mod course;
mod gallery;
pub mod judging;
mod panel;
mod places;
#[cfg(test)]
pub mod proof;
mod widgets;

pub use actions::LearnButton;
pub use catalogue::Overview;
pub use course::{Accepted, Collection, Course, Exercise, Run, Step};
pub use gallery::choose_puzzles;
pub use panel::LearnPanel;
pub use pavilion_controller::Refuted;
pub use places::first_queue;
