//! Choosing the empty hole and the last peg's hole, each on a board of its own.

use std::cell::RefCell;
use std::rc::Rc;

use pavilion_core::game::Game;
use pavilion_core::grid::Point;
use pavilion_core::pegs::{self, Holes, Moves, Options, Pegs, Problem, Start};
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use super::sheet::{Drawing, Sheet};
use crate::page::text::sentences;
use crate::widgets::{Announcer, paragraph};

const HEIGHT: i32 = 200;

pub struct Ends {
    pub root: gtk::Box,
    options: RefCell<Options>,
    /// The empty hole's, and the last peg's.
    sides: [(gtk::Box, gtk::Label, Sheet); 2],
    note: gtk::Label,
}

impl Ends {
    pub fn new(options: Options, announcer: &Rc<Announcer>) -> Rc<Self> {
        let row = gtk::Box::builder().spacing(12).homogeneous(true).vexpand(false).build();
        let sides = [tr!("Empty hole"), tr!("Last peg")].map(|name| {
            let (side, sheet) = (
                gtk::Box::new(gtk::Orientation::Vertical, 4),
                Sheet::new(&name, HEIGHT, announcer),
            );
            let title = paragraph("", &["heading"]);
            // If one title wraps, the boards stay level.
            title.set_vexpand(true);
            side.append(&title);
            side.append(&sheet.canvas.area);
            row.append(&side);
            (side, title, sheet)
        });
        let (root, note) = (gtk::Box::new(gtk::Orientation::Vertical, 6), paragraph("", &[]));
        root.append(&row);
        root.append(&note);
        let ends = Rc::new(Self { root, options: RefCell::new(options), sides, note });
        Sheet::connect(&ends, |ends| &ends.sides[0].2, |ends, hole| ends.pick_vacancy(hole));
        Sheet::connect(&ends, |ends| &ends.sides[1].2, |ends, hole| ends.pick_finish(hole));
        ends.show(ends.options());
        ends
    }

    pub fn options(&self) -> Options {
        self.options.borrow().clone()
    }

    /// Keeps the holes chosen so far if they are for the same board or figure.
    pub fn offer(&self, usual: Options) {
        let now = self.options();
        let are_full = matches!([&now.start, &usual.start], [Start::Vacancy(_), Start::Vacancy(_)]);
        if now.board != usual.board || !are_full && now.start != usual.start {
            self.show(usual);
        }
    }

    fn pick_vacancy(&self, hole: Point) {
        let options = Options { start: Start::Vacancy(hole), ..self.options() };
        if options.board.vacancies().contains(&hole) {
            self.show(options)
        } else {
            self.note.set_label(&tr!("With {hole} empty, one peg cannot be left.", hole))
        }
    }

    fn pick_finish(&self, hole: Point) {
        let options = self.options();
        let finish = if options.finish.contains(hole) { Holes::NONE } else { Holes::one(hole) };
        if pegs::finishes(options.board, &options.start).contains(hole) {
            self.show(Options { finish, ..options })
        } else {
            self.note.set_label(&tr!(
                "Choose a hole with a ring. Those are the ones that the last peg is known to reach."
            ))
        }
    }

    fn show(&self, mut options: Options) {
        options.finish = pegs::par(&options).map_or(Holes::NONE, |_| options.finish);
        let Ok(start) = Pegs::start(&options) else { return };
        let (problem, [(side, title, sheet), (_, end_title, end)]) =
            (Problem::of(&start), &self.sides);
        let blank = Drawing { places: problem.holes, ..Drawing::default() };
        side.set_visible(matches!(options.start, Start::Vacancy(_)));
        if let Start::Vacancy(hole) = options.start {
            title.set_label(&tr!("Empty hole: {hole}", hole));
            let vacancies = Holes::from_iter(options.board.vacancies());
            let offered = if vacancies == problem.holes { Holes::NONE } else { vacancies };
            sheet.show(Drawing {
                problem: Problem { goal: Holes::NONE, ..problem },
                offered,
                ..blank
            });
        }
        let offered = pegs::finishes(options.board, &options.start);
        end.show(Drawing { problem: Problem { pegs: Holes::NONE, ..problem }, offered, ..blank });
        let (heading, advice) = match options.finish.only() {
            Some(hole) => (tr!("Last peg: {hole}", hole), tr!("Click the star to end anywhere.")),
            None => {
                (tr!("Last peg: anywhere"), tr!("Click a ring to make the last peg end there."))
            }
        };
        end_title.set_label(&heading);
        let par = pegs::par(&options).map_or_else(String::new, |par| {
            let (Moves::Exact(par) | Moves::BestKnown(par)) = par;
            tr!("It can be done in {n} move." | "It can be done in {n} moves." % par)
        });
        self.note.set_label(&sentences(&par, &advice));
        self.options.replace(options);
    }
}
