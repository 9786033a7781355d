//! The controls of Learn.

use tr::tr;

use super::path::Part;
use crate::page::Action;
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
    Lessons,
    Race,
    Placement,
    Path,
    Sets,
    /// On to a set's next problem, whether or not this one is solved.
    Skip,
    /// The lessons or problems of the stop with this index.
    Part(usize, Part),
}

impl LearnButton {
    pub const OF_EXERCISE: [Self; 5] =
        [Self::Proceed, Self::Hint, Self::StudyPosition, Self::NextLesson, Self::Skip];
    /// In the path's menu. Their keys work in an exercise too.
    pub const OF_PATH: [Self; 6] =
        [Self::Daily, Self::Practice, Self::Race, Self::Puzzles, Self::Lessons, Self::Placement];
}

impl Control for LearnButton {
    fn spec(self) -> Spec {
        let (label, keys): (_, &[_]) = match self {
            Self::Proceed => (tr!("Continue"), &["<Alt>n"]),
            // These four have their keys through the window's actions.
            Self::Back => (tr!("lesson" => "Back"), &["Page_Up"]),
            Self::StartAgain => (tr!("Start Again"), &["<Ctrl>r"]),
            Self::Path => (tr!("The Path"), &["F12"]),
            Self::Sets => return Action::Sets.spec(),
            Self::Skip => (tr!("Skip"), &["<Alt>k"]),
            Self::Hint => (tr!("Hint"), &["<Ctrl>h"]),
            Self::StudyPosition => (tr!("Study It"), &["<Alt>s"]),
            Self::NextLesson => (tr!("Next Lesson"), &["<Alt>l"]),
            Self::Daily => (tr!("Today’s Puzzle"), &["<Ctrl>d"]),
            Self::Practice => (tr!("Practice at Your Level"), &["<Ctrl>j"]),
            Self::Puzzles => (tr!("Puzzles…"), &["<Ctrl>u"]),
            Self::Lessons => (tr!("Lessons…"), &["<Shift><Alt>l"]),
            Self::Race => (tr!("Puzzle Run"), &["<Alt>r"]),
            Self::Placement => (tr!("Find My Place on the Path"), &["<Alt>f"]),
            Self::Part(_, part) => return part.spec(),
        };
        Spec { label, icon: "", keys }
    }
}
