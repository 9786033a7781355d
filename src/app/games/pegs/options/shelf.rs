//! The workshop's problems, which are a set, and the one in the making.
//!
//! A board that cannot be played yet is no problem, and is kept as a diagram.

use std::rc::Rc;

use pavilion_core::game::Game;
use pavilion_core::pegs::{BadDiagram, Options, Pegs, Problem};
use pavilion_players::shelf;
use pavilion_sets::{Set, Task};
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use crate::games::pegs::thumbnail::Thumbnail;
use crate::page::Services;
use crate::storage::{Preferences, Profile, Trouble};
use crate::widgets::{Canvas, Gallery, Tile, paragraph};

/// What the set is stored under.
const SET: &str = "workshop";

pub struct Shelf {
    profile: Rc<Profile>,
    preferences: Preferences,
}

pub fn problem_of(options: &Options) -> Problem {
    Pegs::start(options).map(|start| Problem::of(&start).centred()).unwrap_or_default()
}

fn as_drawn(problem: &pavilion_sets::Problem) -> Option<Problem> {
    Some(Problem::of(&problem.start.position::<Pegs>()?).centred())
}

impl Shelf {
    /// Release 0.2 kept every problem as a diagram. Those that can be played move to the set.
    pub fn open(services: &Services) -> Self {
        let shelf = Self {
            profile: services.storage.profile.clone(),
            preferences: services.preferences().clone(),
        };
        for (diagram, problem) in shelf.diagrams() {
            if shelf.add_to_set(problem) {
                shelf.profile.remove(shelf::PEGS_PROBLEMS, &diagram);
            }
        }
        shelf
    }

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

    fn diagrams(&self) -> Vec<(String, Problem)> {
        let read =
            |diagram: String| Some((diagram.clone(), self.read(shelf::PEGS_PROBLEMS, &diagram)?));
        self.profile.names(shelf::PEGS_PROBLEMS).into_iter().filter_map(read).collect()
    }

    /// Each with its title, if it has one.
    fn saved(&self) -> Vec<(Problem, Option<String>)> {
        let set = self.profile.set(SET).unwrap_or_default();
        let titled = |(index, problem): (usize, &_)| {
            Some((as_drawn(problem)?, set.title_of(index).map(String::from)))
        };
        let diagrams = self.diagrams().into_iter().map(|(_, problem)| (problem, None));
        set.problems
            .iter()
            .map(AsRef::as_ref)
            .enumerate()
            .filter_map(titled)
            .chain(diagrams)
            .collect()
    }

    pub fn holds(&self, problem: Problem) -> bool {
        self.saved().iter().any(|(saved, _)| *saved == problem.centred())
    }

    /// Tells whether the set now has it. One that cannot be read is not written over.
    fn add_to_set(&self, problem: Problem) -> bool {
        let fresh = || Set::new(rand::random(), Pegs::ID, tr!("From the workshop")).into();
        let set = self.profile.set(SET).or_else(|| self.profile.label(SET).is_none().then(fresh));
        let Some((set, options)) = set.zip(problem.options().ok()) else { return false };
        if set.problems.iter().any(|it| as_drawn(it) == Some(problem.centred())) {
            return true;
        }
        let mut set = Set::clone(&set);
        let has_room =
            set.append([pavilion_sets::Problem::new::<Pegs>(&options, &[], Task::Win)]) == 0;
        self.profile.keep_set(SET, set);
        has_room
    }

    pub fn save(&self, problem: Problem) {
        if !self.add_to_set(problem) {
            self.profile.put(shelf::PEGS_PROBLEMS, &problem.to_string(), "");
        }
    }

    /// Whether it is in the set, where it can be named and removed, with Undo.
    pub fn is_in_set(&self, problem: Problem) -> bool {
        self.holds(problem) && !self.diagrams().iter().any(|(_, saved)| *saved == problem.centred())
    }

    /// For a board that is kept as a diagram.
    pub fn remove(&self, problem: Problem) {
        for (diagram, _) in self.diagrams().into_iter().filter(|(_, it)| *it == problem.centred()) {
            self.profile.remove(shelf::PEGS_PROBLEMS, &diagram);
        }
    }

    /// A tile for each saved problem, with `current` pressed in. `None` if there are none.
    pub fn list(
        &self,
        current: Problem,
        open: impl Fn(Problem) + Clone + 'static,
    ) -> Option<gtk::Box> {
        let saved = self.saved();
        let tiles = (1..).zip(&saved).map(|(number, (problem, title)): (u32, _)| {
            let title = title.as_deref().map(|title| pavilion_core::text::shortened(title, 24));
            let (title, count) =
                (title.unwrap_or_else(|| tr!("Problem {number}", number)), problem.pegs.len());
            let start = problem.options().ok().and_then(|options| Pegs::start(&options).ok());
            let picture = start.map(|start| Canvas::of_picture(&title, Box::new(Thumbnail(start))));
            Tile { picture, title, subtitle: tr!("{n} peg" | "{n} pegs" % count), ticked: false }
        });
        let chosen = saved.iter().position(|(it, _)| it.in_corner() == current.in_corner());
        let gallery = Gallery::new(tiles, chosen.unwrap_or(usize::MAX), super::PICTURE_SIZE);
        for (button, &(problem, _)) in gallery.buttons.iter().zip(&saved) {
            let open = open.clone();
            button.connect_clicked(move |_| open(problem));
        }
        let list = gtk::Box::new(gtk::Orientation::Vertical, 4);
        list.append(&paragraph(&tr!("Your problems"), &["heading"]));
        list.append(&paragraph(
            &tr!("Name, print or give them in Sets, in the main menu."),
            &["caption", "dim-label"],
        ));
        list.append(&gallery.root);
        (!saved.is_empty()).then_some(list)
    }
}
