//! The workshop's buttons, and what they do.

use std::rc::Rc;

use pavilion_core::pegs::{Holes, Problem};
use relm4::gtk::prelude::*;
use tr::tr;

use super::{Workshop, words};
use crate::widgets::{Control, Spec};

#[derive(Clone, Copy)]
pub enum Command {
    Undo,
    Fill,
    Clear,
    Copy,
    Paste,
    /// Or remove it, if it is a saved board that cannot be played.
    Save {
        is_saved: bool,
    },
}

impl Command {
    pub const ALL: [Self; 6] = [
        Self::Undo,
        Self::Fill,
        Self::Clear,
        Self::Copy,
        Self::Paste,
        Self::Save { is_saved: false },
    ];
}

impl Control for Command {
    fn spec(self) -> Spec {
        let (label, keys): (_, &[_]) = match self {
            Self::Undo => (tr!("Undo"), &["<Ctrl>z"]),
            Self::Fill => (tr!("Fill"), &["<Ctrl>f"]),
            Self::Clear => (tr!("Clear"), &["<Ctrl>l"]),
            Self::Copy => (tr!("Copy"), &["<Ctrl>c"]),
            Self::Paste => (tr!("Paste"), &["<Ctrl>v"]),
            Self::Save { is_saved: false } => (tr!("Save"), &["<Ctrl>s"]),
            Self::Save { is_saved: true } => (tr!("Remove"), &["<Ctrl>s"]),
        };
        Spec { label, icon: "", keys }
    }
}

impl Workshop {
    pub(super) fn run(self: &Rc<Self>, command: Command) {
        let problem = self.problem();
        match command {
            Command::Copy | Command::Save { .. } if problem.holes.is_empty() => {}
            Command::Undo => {
                let earlier = self.earlier.borrow_mut().pop();
                self.selected.take();
                if let Some(problem) = earlier {
                    self.replace(problem);
                }
            }
            Command::Fill => self.edit(Problem { pegs: problem.holes, ..problem }, None),
            Command::Clear => self.edit(Problem { pegs: Holes::NONE, ..problem }, None),
            Command::Copy => {
                self.root.clipboard().set_text(&problem.to_string());
                self.tell(&tr!("The problem was copied as text."), false);
            }
            Command::Paste => self.paste(),
            Command::Save { .. } => {
                if self.shelf.holds(problem) {
                    self.shelf.remove(problem);
                } else {
                    self.shelf.save(problem);
                }
                self.show();
                self.show_saved();
                let news = if self.shelf.holds(problem) {
                    tr!("Saved. Your problems are listed below.")
                } else {
                    tr!("Removed from your problems. Save puts it back.")
                };
                self.tell(&news, false);
            }
        }
    }

    fn paste(self: &Rc<Self>) {
        let (clipboard, weak) = (self.root.clipboard(), Rc::downgrade(self));
        glib::spawn_future_local(async move {
            let text = clipboard.read_text_future().await.ok().flatten().unwrap_or_default();
            let Some(workshop) = weak.upgrade() else { return };
            match Problem::decode(text.as_bytes()) {
                Ok(problem) => workshop.open(problem.centred()),
                Err(fault) => workshop.tell(&words::bad_diagram(fault), true),
            }
        });
    }
}
