//! Learn: what a game supplies for it, and the panel that shows an exercise.

mod actions;
mod card;
pub mod catalogue;
mod course;
pub mod from_set;
mod gallery;
pub mod judging;
pub mod marking;
mod panel;
pub mod path;
pub mod places;
pub mod problems;
#[cfg(test)]
pub mod proof;
pub mod themes;
mod widgets;

pub use actions::LearnButton;
pub use course::{
    Accepted, Challenge, Collection, Course, Demand, Exercise, Queue, Run, Station, Step,
};
pub use gallery::choose_puzzles;
pub use panel::LearnPanel;
pub use pavilion_controller::Refuted;
