//! The controls that every game has in Play.

use tr::tr;

use crate::widgets::{Control, Spec};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayAction {
    Hint,
    Coach,
    /// At speed 0, plays the next automatic move.
    Next,
    /// What the card at the end of a game suggests.
    NextStep,
    Keys,
    FirstLesson,
    /// After a game that is a challenge on the path.
    Path,
    FewerTools,
}

impl PlayAction {
    pub const LISTED: [Self; 4] = [Self::Hint, Self::Coach, Self::NextStep, Self::Keys];
}

impl Control for PlayAction {
    fn spec(self) -> Spec {
        let (label, keys): (_, &[_]) = match self {
            Self::Hint => (tr!("Hint"), &["<Ctrl>h"]),
            Self::Coach => (tr!("Coach"), &["<Ctrl>k"]),
            Self::Next => (tr!("move" => "Next"), &["Return"]),
            Self::NextStep => (tr!("Suggested Next Game"), &["<Alt>n"]),
            Self::FirstLesson => (tr!("First Lesson"), &["F12"]),
            Self::Path => (tr!("The Path"), &["F12"]),
            Self::FewerTools => (tr!("Fewer Tools"), &["<Shift><Ctrl>t"]),
            Self::Keys => (tr!("Show or Hide the Keys"), &["<Alt>k"]),
        };
        Spec { label, icon: "", keys }
    }
}

/// Plays the rest of a puzzle automatically.
#[derive(Clone, Copy, Debug)]
pub struct ShowMe;

impl Control for ShowMe {
    fn spec(self) -> Spec {
        Spec { label: tr!("Show Me"), icon: "", keys: &["<Ctrl>f"] }
    }
}
