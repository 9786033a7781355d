//! The problems that the player has saved, and the one in the making. Each is kept as a diagram.

use std::rc::Rc;

use pavilion_core::game::Game;
use pavilion_core::pegs::{BadDiagram, Options, Pegs, Problem};
use pavilion_players::shelf;
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use crate::games::pegs::thumbnail::Thumbnail;
use crate::storage::{Preferences, Profile, Trouble};
use crate::widgets::{Canvas, Gallery, Tile, paragraph};

pub struct Shelf {
    pub profile: Rc<Profile>,
    pub preferences: Preferences,
}

pub fn problem_of(options: &Options) -> Problem {
    Pegs::start(options).map(|start| Problem::of(&start).centred()).unwrap_or_default()
}

impl Shelf {
    /// `diagram` is from the shelf or item `key`.
    fn read(&self, key: &str, diagram: &str) -> Option<Problem> {
        let problem = Problem::decode(diagram.as_bytes());
        // A sheet with no holes yet is no fault.
        if problem.as_ref().is_err_and(|fault| *fault != BadDiagram::Empty) {
            self.preferences.set_aside(key, diagram, Trouble::UnreadableProblem);
        }
        problem.ok().map(Problem::centred)
    }

    pub fn draft(&self) -> Problem {
        let kept = self.profile.text(shelf::SINGLES, shelf::PEGS_DRAFT);
        let kept = kept.and_then(|diagram| self.read(shelf::PEGS_DRAFT, &diagram));
        kept.unwrap_or_else(|| problem_of(&Options::default()))
    }

    pub fn keep_draft(&self, problem: Problem) {
        self.profile.put(shelf::SINGLES, shelf::PEGS_DRAFT, &problem.to_string());
    }

    fn diagrams(&self) -> Vec<String> {
        self.profile.names(shelf::PEGS_PROBLEMS)
    }

    pub fn holds(&self, problem: Problem) -> bool {
        self.diagrams().contains(&problem.to_string())
    }

    /// Saves the problem, or removes it if it is saved.
    pub fn toggle(&self, problem: Problem) {
        if self.holds(problem) {
            self.profile.remove(shelf::PEGS_PROBLEMS, &problem.to_string());
        } else {
            self.profile.put(shelf::PEGS_PROBLEMS, &problem.to_string(), "");
        }
    }

    /// A tile for each saved problem, with `current` pressed in. `None` if there are none.
    pub fn list(
        &self,
        current: Problem,
        open: impl Fn(Problem) + Clone + 'static,
    ) -> Option<gtk::Box> {
        let read = |diagram: &String| self.read(shelf::PEGS_PROBLEMS, diagram);
        let problems = Vec::from_iter(self.diagrams().iter().filter_map(read));
        let tiles = (1..).zip(&problems).map(|(number, problem): (u32, _)| {
            let (title, count) = (tr!("Problem {number}", number), problem.pegs.len());
            let start = problem.options().ok().and_then(|options| Pegs::start(&options).ok());
            let picture = start.map(|start| Canvas::of_picture(&title, Box::new(Thumbnail(start))));
            Tile { picture, title, subtitle: tr!("{n} peg" | "{n} pegs" % count), ticked: false }
        });
        let chosen = problems.iter().position(|it| it.in_corner() == current.in_corner());
        let gallery = Gallery::new(tiles, chosen.unwrap_or(usize::MAX), super::PICTURE_SIZE);
        for (button, &problem) in gallery.buttons.iter().zip(&problems) {
            let open = open.clone();
            button.connect_clicked(move |_| open(problem));
        }
        let list = gtk::Box::new(gtk::Orientation::Vertical, 4);
        list.append(&paragraph(&tr!("Your problems"), &["heading"]));
        list.append(&gallery.root);
        (!problems.is_empty()).then_some(list)
    }
}
