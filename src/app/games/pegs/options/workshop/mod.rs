//! Composing a problem, with the coach's verdict after every change.

mod command;
mod tool;
mod verdict;
mod words;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use command::Command;
use pavilion_core::game::Game;
use pavilion_core::grid::Point;
use pavilion_core::pegs::{Board, Lattice, Options, Pegs, Problem, SHEET};
use relm4::adw::prelude::*;
use relm4::{RelmWidgetExt, adw, gtk};
use tool::WorkshopTool;
use tr::tr;

use super::sheet::{Drawing, Sheet};
use super::shelf::{Shelf, problem_of};
use crate::games::pegs::text;
use crate::page::Services;
use crate::time::Job;
use crate::widgets::{
    Accessible, Announcer, OptionsDialog, add_to_flow, apply_control, bind_keys, button, flow_box,
    linked, paragraph, radio_buttons,
};

const SHEET_HEIGHT: i32 = 330;

pub struct Workshop {
    dialog: OptionsDialog,
    announcer: Rc<Announcer>,
    shelf: Shelf,
    problem: Cell<Problem>,
    earlier: RefCell<Vec<Problem>>,
    selected: Cell<Option<Point>>,
    search: RefCell<Option<Job>>,
    root: gtk::Box,
    tools: Vec<gtk::ToggleButton>,
    advice: gtk::Label,
    sheet: Sheet,
    verdict: gtk::Label,
    buttons: [gtk::Button; Command::ALL.len()],
    board: gtk::DropDown,
    diagonal: gtk::CheckButton,
    saved: adw::Bin,
}

/// Its place in the list of boards: those with names, then a square and a triangular one to draw.
fn board_choice(problem: Problem) -> usize {
    let Problem { lattice, holes, .. } = problem.in_corner();
    let lattice = if lattice == Lattice::Diagonal { Lattice::Square } else { lattice };
    let named = Board::new(lattice, holes).ok().and_then(Board::index);
    named.unwrap_or(Board::ALL.len() + usize::from(lattice == Lattice::Triangular))
}

/// Side by side, or one above the other in a narrow window.
fn abreast(first: &impl IsA<gtk::Widget>, second: &impl IsA<gtk::Widget>) -> gtk::FlowBox {
    let row = flow_box(2);
    for child in [first.as_ref(), second.as_ref()] {
        add_to_flow(&row, child);
    }
    row
}

impl Workshop {
    pub fn new(dialog: &OptionsDialog, services: &Services) -> Rc<Self> {
        let shelf = Shelf::open(services);
        let own = [tr!("Your own, square"), tr!("Your own, triangular")];
        let boards: gtk::StringList = Board::ALL.map(text::board).into_iter().chain(own).collect();
        let workshop = Rc::new_cyclic(|weak: &std::rc::Weak<Self>| {
            let weak = weak.clone();
            let run = move |command| weak.upgrade().iter().for_each(|it| it.run(command));
            let root = gtk::Box::builder().orientation(gtk::Orientation::Vertical).spacing(8);
            let root = root.visible(false).build();
            bind_keys(&root, &Command::ALL, run.clone());
            Self {
                dialog: dialog.clone(),
                announcer: services.announcer.clone(),
                problem: Cell::new(shelf.draft()),
                shelf,
                earlier: RefCell::default(),
                selected: Cell::default(),
                search: RefCell::default(),
                root,
                tools: radio_buttons(&WorkshopTool::ALL.map(WorkshopTool::name), 0),
                advice: paragraph("", &["caption"]),
                sheet: Sheet::new(&tr!("The problem"), SHEET_HEIGHT, &services.announcer),
                verdict: paragraph("", &["heading"]),
                buttons: Command::ALL.map(|command| button(command, run.clone())),
                board: gtk::DropDown::builder().model(&boards).build(),
                diagonal: gtk::CheckButton::with_label(&tr!("Diagonal jumps")),
                saved: adw::Bin::new(),
            }
        });
        workshop.lay_out();
        workshop.connect();
        workshop
    }

    fn lay_out(&self) {
        let (tools, [edits, files]) = (
            linked(self.tools.clone()),
            [0, 3].map(|at| linked(self.buttons[at..at + 3].to_vec())),
        );
        tools.set_homogeneous(true);
        self.buttons.iter().for_each(|button| button.set_hexpand(true));
        self.board.set_accessible_name(&tr!("Board"));
        self.diagonal.set_accessible_name(&tr!("Diagonal jumps"));
        self.root.append(&abreast(&self.board, &self.diagonal));
        self.root.append(&tools);
        self.root.append(&self.advice);
        self.root.append(&self.sheet.canvas.area);
        self.root.append(&self.verdict);
        self.root.append(&abreast(&edits, &files));
        self.root.append(&self.saved);
        self.dialog.add(&self.root);
    }

    fn connect(self: &Rc<Self>) {
        let calling = |change: fn(&Rc<Self>)| {
            let weak = Rc::downgrade(self);
            move || weak.upgrade().iter().for_each(change)
        };
        Sheet::connect(self, |it| &it.sheet, Self::pick);
        for tool in &self.tools {
            let changed = calling(|it| it.edit(it.problem(), None));
            tool.connect_toggled(move |_| changed());
        }
        let (board, diagonal) = (calling(Self::choose_board), calling(Self::choose_diagonal));
        self.board.connect_selected_notify(move |_| board());
        self.diagonal.connect_active_notify(move |_| diagonal());
    }

    pub fn problem(&self) -> Problem {
        self.problem.get()
    }

    pub fn set_open(self: &Rc<Self>, is_open: bool) {
        self.root.set_visible(is_open);
        self.search.take();
        if is_open {
            self.show();
            self.show_saved();
            self.judge();
        }
    }

    fn tool(&self) -> WorkshopTool {
        WorkshopTool::ALL[OptionsDialog::chosen(&self.tools)]
    }

    fn pick(self: &Rc<Self>, point: Point) {
        match self.tool().apply(self.problem(), self.selected.get(), point) {
            Ok((problem, selected)) => self.edit(problem, selected),
            Err(reason) => self.tell(&reason, true),
        }
    }

    fn choose_board(self: &Rc<Self>) {
        let chosen = self.board.selected() as usize;
        if chosen == board_choice(self.problem()) {
            return;
        }
        let lattice = if chosen > Board::ALL.len() { Lattice::Triangular } else { Lattice::Square };
        let named = Board::ALL.get(chosen).map(|&board| problem_of(&Options::usual(board)));
        self.tools[if named.is_some() { WorkshopTool::Pegs } else { WorkshopTool::Holes } as usize]
            .set_active(true);
        self.open(named.unwrap_or(Problem { lattice, ..Problem::default() }));
    }

    fn choose_diagonal(self: &Rc<Self>) {
        let lattice = if self.diagonal.is_active() { Lattice::Diagonal } else { Lattice::Square };
        if self.problem().lattice != Lattice::Triangular {
            self.edit(Problem { lattice, ..self.problem() }, None);
        }
    }

    /// Puts another problem on the sheet. The player's own work is saved first.
    fn open(self: &Rc<Self>, problem: Problem) {
        let old = self.problem();
        let is_standard = old.options().is_ok_and(|options| Pegs::table(&options).is_some());
        let is_own =
            !is_standard && !old.holes.is_empty() && old.in_corner() != problem.in_corner();
        self.edit(problem, None);
        if is_own && !self.shelf.holds(old) {
            self.shelf.save(old);
            self.show_saved();
            self.tell(
                &tr!("What you were making has been saved with your problems, below."),
                false,
            );
        }
    }

    fn edit(self: &Rc<Self>, problem: Problem, selected: Option<Point>) {
        self.selected.set(selected);
        if problem == self.problem() {
            return self.show();
        }
        self.earlier.borrow_mut().push(self.problem());
        self.replace(problem);
    }

    fn replace(self: &Rc<Self>, problem: Problem) {
        let was_saved = self.shelf.holds(self.problem.replace(problem));
        self.shelf.keep_draft(problem);
        self.show();
        if was_saved != self.shelf.holds(problem) {
            self.show_saved();
        }
        self.judge();
    }

    fn show(&self) {
        let (problem, selected) = (self.problem(), self.selected.get());
        let places = Point::all(SHEET).filter(|&it| problem.lattice.has_room_for(it)).collect();
        let landings = selected.into_iter().flat_map(|peg| problem.jumps_to(peg));
        let offered = landings.map(|jump| jump.from).collect();
        self.sheet.show(Drawing { problem, places, offered, selected });
        self.advice.set_label(&self.tool().advice(problem));
        self.advice.remove_css_class("error");
        self.board.set_selected(board_choice(problem) as u32);
        self.diagonal.set_sensitive(problem.lattice != Lattice::Triangular);
        self.diagonal.set_active(problem.lattice == Lattice::Diagonal);
        let [undo, _, _, copy, _, save] = &self.buttons;
        undo.set_sensitive(!self.earlier.borrow().is_empty());
        copy.set_sensitive(!problem.holes.is_empty());
        let is_in_set = self.shelf.is_in_set(problem);
        apply_control(save, Command::Save { is_saved: self.shelf.holds(problem) && !is_in_set });
        save.set_sensitive(!problem.holes.is_empty() && !is_in_set);
    }

    fn show_saved(self: &Rc<Self>) {
        let weak = Rc::downgrade(self);
        let open = move |problem| {
            if let Some(workshop) = weak.upgrade() {
                // This also scrolls back to the sheet.
                workshop.sheet.canvas.area.grab_focus();
                workshop.open(problem);
            }
        };
        self.saved.set_child(self.shelf.list(self.problem(), open).as_ref());
    }

    fn tell(&self, news: &str, is_refusal: bool) {
        self.advice.set_label(news);
        self.advice.set_class_active("error", is_refusal);
        self.announcer.say(news);
    }
}
