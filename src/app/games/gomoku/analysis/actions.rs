//! The controls of the analysis, and the menu that has most of them.

use pavilion_core::gomoku::Gomoku;
use pavilion_engine::WinKind;
use relm4::gtk;
use tr::tr;

use crate::page::Slots;
use crate::widgets::{Control, Spec, ToolMenu};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnalysisAction {
    Toggle,
    Balance,
    /// Keep to the marked points, or leave them out.
    Marks(Marks),
    Defences(WinKind),
    WriteProofs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    Only,
    Except,
}

impl AnalysisAction {
    pub const SWITCHES: [Self; 3] =
        [Self::Balance, Self::Marks(Marks::Only), Self::Marks(Marks::Except)];
    pub const ALL: [Self; 7] = [
        Self::Toggle,
        Self::Balance,
        Self::Marks(Marks::Only),
        Self::Marks(Marks::Except),
        Self::Defences(WinKind::Fours),
        Self::Defences(WinKind::Threats),
        Self::WriteProofs,
    ];
}

impl Control for AnalysisAction {
    fn spec(self) -> Spec {
        let (label, keys): (_, &[_]) = match self {
            Self::Toggle => (tr!("Best Moves"), &["<Alt>e"]),
            Self::Balance => (tr!("Most Even Moves First"), &["<Shift><Alt>y"]),
            Self::Marks(Marks::Only) => (tr!("Keep to Marked Points"), &["<Alt>q"]),
            Self::Marks(Marks::Except) => (tr!("Leave Out Marked Points"), &["<Shift><Alt>q"]),
            Self::Defences(WinKind::Fours) => (tr!("Show All Defences against Fours"), &["<Alt>j"]),
            Self::Defences(WinKind::Threats) => {
                (tr!("Show All Defences against Threats"), &["<Shift><Alt>j"])
            }
            Self::WriteProofs => (tr!("Write Proofs as Board Text"), &["<Shift><Alt>z"]),
        };
        Spec { label, icon: "", keys }
    }
}

/// With the check boxes of [`AnalysisAction::SWITCHES`], which only show what is chosen.
pub fn menu(slots: &Slots<Gomoku>) -> (gtk::MenuButton, [gtk::CheckButton; 3]) {
    let menu = ToolMenu::with_icon("pan-down", &tr!("Analysis Tools"));
    menu.root.set_has_frame(false);
    slots.bind_keys(&AnalysisAction::ALL);
    let checks =
        AnalysisAction::SWITCHES.map(|action| menu.add_check(action, slots.sender.press()));
    for &action in &AnalysisAction::ALL[4..] {
        menu.add(action, slots.sender.press());
    }
    (menu.root, checks)
}
