//! The controls of Learn.

use tr::tr;

use crate::widgets::{Control, Spec};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnButton {
    /// Continue, Try Again, or on to the next exercise, as the card says.
    Proceed,
    Back,
    Hint,
    StartAgain,
    StudyPosition,
    NextLesson,
    Daily,
    Practice,
    Puzzles,
}

impl LearnButton {
    pub const BOUND: [Self; 7] = [
        Self::Proceed,
        Self::Hint,
        Self::StudyPosition,
        Self::NextLesson,
        Self::Daily,
        Self::Practice,
        Self::Puzzles,
    ];
}

impl Control for LearnButton {
    fn spec(self) -> Spec {
        let (label, keys): (_, &[_]) = match self {
            Self::Proceed => (tr!("Continue"), &["<Alt>n"]),
            // These two have their keys through the window's actions.
            Self::Back => (tr!("lesson" => "Back"), &["Page_Up"]),
            Self::StartAgain => (tr!("Start Again"), &["<Ctrl>r"]),
            Self::Hint => (tr!("Hint"), &["<Ctrl>h"]),
            Self::StudyPosition => (tr!("Study It"), &["<Alt>s"]),
            Self::NextLesson => (tr!("Next Lesson"), &["<Alt>l"]),
            Self::Daily => (tr!("Today’s Puzzle"), &["<Ctrl>d"]),
            Self::Practice => (tr!("Practice at Your Level"), &["<Ctrl>j"]),
            Self::Puzzles => (tr!("Puzzles…"), &["<Ctrl>u"]),
        };
        Spec { label, icon: "", keys }
    }
}
