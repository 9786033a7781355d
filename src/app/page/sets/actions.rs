//! The controls of the page of sets.

use tr::tr;

use crate::page::Action;
use crate::widgets::{Control, Spec};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetAction {
    Solve,
    Edit,
    AddPuzzles,
    MoveUp,
    MoveDown,
    Remove,
    Give,
    Class,
    Check,
    NextFlaw,
    New,
    Rename,
    Duplicate,
    Open,
    Delete,
    // These have their keys through the window's actions.
    CopyProblem,
    Present,
    Print,
    SaveSet,
    SaveAnswers,
}

impl SetAction {
    pub const BOUND: [Self; 15] = [
        Self::Solve,
        Self::Edit,
        Self::AddPuzzles,
        Self::MoveUp,
        Self::MoveDown,
        Self::Remove,
        Self::Give,
        Self::Class,
        Self::Check,
        Self::NextFlaw,
        Self::New,
        Self::Rename,
        Self::Duplicate,
        Self::Open,
        Self::Delete,
    ];

    /// Homework cannot be changed, and keeps its answers to itself.
    pub fn is_for_pupils(self) -> bool {
        use SetAction::*;
        matches!(self, Solve | New | Duplicate | Open | Delete | Print | SaveAnswers | Class)
    }

    pub fn needs_problem(self) -> bool {
        !matches!(self, Self::AddPuzzles | Self::New | Self::Rename | Self::Open | Self::Delete)
    }
}

impl Control for SetAction {
    fn spec(self) -> Spec {
        let (label, icon, keys): (_, _, &[_]) = match self {
            Self::Solve => (tr!("Solve"), "", &["<Alt>n"]),
            Self::Edit => (tr!("Edit Problem…"), "document-edit", &["<Alt>e"]),
            Self::AddPuzzles => (tr!("Add Puzzles…"), "", &["<Alt>a"]),
            Self::MoveUp => (tr!("Move Up"), "go-up", &["<Alt>Up"]),
            Self::MoveDown => (tr!("Move Down"), "go-down", &["<Alt>Down"]),
            Self::Remove => (tr!("Remove Problem"), "user-trash", &["Delete"]),
            Self::Give => (tr!("Give…"), "", &["<Alt>g"]),
            Self::Class => (tr!("Results"), "", &["<Alt>c"]),
            Self::Check => (tr!("Check Set"), "", &["<Alt>k"]),
            Self::NextFlaw => (tr!("Next Flaw"), "go-next", &["<Alt>f"]),
            Self::New => (tr!("New Set…"), "list-add", &["<Alt>w"]),
            Self::Rename => (tr!("Rename…"), "", &["<Alt>r"]),
            Self::Duplicate => (tr!("Make Your Own Copy"), "", &["<Alt>m"]),
            Self::Open => (tr!("Open Files…"), "", &["<Alt>o"]),
            Self::Delete => (tr!("Delete Set"), "", &["<Shift>Delete"]),
            Self::CopyProblem => (tr!("Copy Problem to Set…"), "", Action::AddToSet.spec().keys),
            Self::Present => return Action::Present.spec(),
            Self::Print => return Action::Worksheet.spec(),
            Self::SaveSet => (tr!("Save as a File…"), "", Action::Save.spec().keys),
            Self::SaveAnswers => (tr!("Save My Answers…"), "", Action::Save.spec().keys),
        };
        Spec { label, icon, keys }
    }
}
