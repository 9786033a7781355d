//! Composing a problem, with the coach's verdict after every change.

mod tool;
mod words;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use pavilion_core::game::Game;
use pavilion_core::grid::Point;
use pavilion_core::pegs::{Answer, Board, Holes, Lattice, Options, Pegs, Position, Problem, SHEET};
use relm4::adw::prelude::*;
use relm4::gtk::glib;
use relm4::{RelmWidgetExt, adw, gtk};
use tool::Tool;
use tr::tr;

use super::sheet::{Drawing, Sheet};
use super::shelf::{Shelf, problem_of};
use crate::games::pegs::{coaching, text};
use crate::page::Services;
use crate::time::Job;
use crate::widgets::{
    Accessible, Announcer, Control, OptionsDialog, Spec, apply_control, bind_keys, button, linked,
    paragraph, radio_buttons,
};

const SHEET_HEIGHT: i32 = 330;

#[derive(Clone, Copy)]
enum Command {
    Undo,
    Fill,
    Clear,
    Copy,
    Paste,
    /// Or remove it, if it is saved.
    Save {
        is_saved: bool,
    },
}

impl Command {
    const ALL: [Self; 6] = [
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
    let row = gtk::FlowBox::builder().selection_mode(gtk::SelectionMode::None);
    let row = row.max_children_per_line(2).homogeneous(true).build();
    for child in [first.as_ref(), second.as_ref()] {
        row.insert(&gtk::FlowBoxChild::builder().child(child).focusable(false).build(), -1);
    }
    row
}

impl Workshop {
    pub fn new(dialog: &OptionsDialog, services: &Services) -> Rc<Self> {
        let shelf = Shelf(services.preferences().clone());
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
                tools: radio_buttons(&Tool::ALL.map(Tool::name), 0),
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

    fn tool(&self) -> Tool {
        Tool::ALL[OptionsDialog::chosen(&self.tools)]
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
        self.tools[if named.is_some() { Tool::Pegs } else { Tool::Holes } as usize]
            .set_active(true);
        self.open(named.unwrap_or(Problem { lattice, ..Problem::default() }));
    }

    fn choose_diagonal(self: &Rc<Self>) {
        let lattice = if self.diagonal.is_active() { Lattice::Diagonal } else { Lattice::Square };
        if self.problem().lattice != Lattice::Triangular {
            self.edit(Problem { lattice, ..self.problem() }, None);
        }
    }

    fn run(self: &Rc<Self>, command: Command) {
        let problem = self.problem();
        match command {
            Command::Copy | Command::Save { .. } if problem.holes.is_empty() => {}
            Command::Undo => {
                let earlier = self.earlier.borrow_mut().pop();
                self.selected.take();
                earlier.into_iter().for_each(|problem| self.replace(problem));
            }
            Command::Fill => self.edit(Problem { pegs: problem.holes, ..problem }, None),
            Command::Clear => self.edit(Problem { pegs: Holes::NONE, ..problem }, None),
            Command::Copy => {
                self.root.clipboard().set_text(&problem.to_string());
                self.tell(&tr!("The problem was copied as text."), false);
            }
            Command::Paste => self.paste(),
            Command::Save { .. } => {
                self.shelf.toggle(problem);
                self.show();
                self.show_saved();
                let news = match self.shelf.holds(problem) {
                    true => tr!("Saved. Your problems are listed below."),
                    false => tr!("Removed from your problems. Save puts it back."),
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

    /// Puts another problem on the sheet. The player's own work is saved first.
    fn open(self: &Rc<Self>, problem: Problem) {
        let old = self.problem();
        let is_standard = old.options().is_ok_and(|options| Pegs::table(&options).is_some());
        let is_own =
            !is_standard && !old.holes.is_empty() && old.in_corner() != problem.in_corner();
        self.edit(problem, None);
        if is_own && !self.shelf.holds(old) {
            self.shelf.toggle(old);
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
        [copy, save].iter().for_each(|button| button.set_sensitive(!problem.holes.is_empty()));
        apply_control(save, Command::Save { is_saved: self.shelf.holds(problem) });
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

    fn judge(self: &Rc<Self>) {
        self.search.take();
        match words::playable(self.problem()) {
            Ok(start) => {
                self.give_verdict(words::verdict(&Answer::Unknown, false));
                self.search_from(start, false);
            }
            Err(reason) => self.give_verdict(Err(reason)),
        }
    }

    /// Any solution is found far sooner than the shortest.
    fn search_from(self: &Rc<Self>, start: Position, for_shortest: bool) {
        let task = coaching::ask(move |coach, budget| match for_shortest {
            true => coach.solve(&start, None, budget),
            false => coach.hint(&start, None, budget),
        });
        let weak = Rc::downgrade(self);
        let done = move |answer: Answer| {
            let Some(workshop) = weak.upgrade() else { return };
            let is_final = for_shortest || answer.is_settled() || answer == Answer::Unknown;
            workshop.give_verdict(words::verdict(&answer, is_final));
            match is_final {
                true => workshop.announcer.remark(&workshop.verdict.label()),
                false => workshop.search_from(start, true),
            }
        };
        self.search.replace(Some(Job::start_or(task, Answer::Unknown, done)));
    }

    fn give_verdict(&self, verdict: Result<String, String>) {
        self.dialog.allow_start(verdict.is_ok());
        self.verdict.set_class_active("warning", verdict.is_err());
        self.verdict.set_label(&verdict.unwrap_or_else(|reason| reason));
    }
}
