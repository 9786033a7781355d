//! The New Game dialog: a full board, a figure from the ladder, a random puzzle, or the workshop.

mod deal;
mod ends;
mod sheet;
mod shelf;
mod workshop;

use std::rc::Rc;

use deal::Deal;
pub use deal::deal_again;
use ends::Ends;
use pavilion_core::game::Game;
use pavilion_core::pegs::{Board, Figure, Options, Pegs, Start};
use relm4::gtk;
use relm4::gtk::prelude::*;
pub use shelf::Shelf;
use tr::tr;
use workshop::Workshop;

use super::text;
use super::thumbnail::Thumbnail;
use crate::page::Services;
use crate::widgets::{Canvas, Gallery, OptionsDialog, Tile};

const FULL_BOARD: usize = 0;
const FIGURE: usize = 1;
const RANDOM: usize = 2;
const WORKSHOP: usize = 3;
const PICTURE_SIZE: i32 = 56;

struct Form {
    dialog: OptionsDialog,
    kinds: Vec<gtk::ToggleButton>,
    boards: Gallery,
    figures: Gallery,
    ends: Rc<Ends>,
    deal: Deal,
    workshop: Rc<Workshop>,
}

pub fn ask(services: &Services, current: &Options, start: impl Fn(Options) + 'static) {
    let dialog = OptionsDialog::new(&services.window, 580);
    dialog.hold_height(720);
    let form = Rc::new(Form::new(&dialog, services, current));
    form.arrange();
    let arrange = OptionsDialog::callback(&form, Form::arrange);
    for button in form.kinds.iter().chain(&form.figures.buttons).chain(&form.boards.buttons) {
        let arrange = arrange.clone();
        button.connect_toggled(move |button| {
            if button.is_active() {
                arrange();
            }
        });
    }
    form.deal.connect_changed(arrange);
    dialog.present(move || {
        form.deal.commit();
        if let Some(options) = form.options() {
            start(options);
        }
    });
}

fn tile(options: &Options, title: String, subtitle: String, ticked: bool) -> Option<Tile> {
    let picture = Canvas::of_picture(&title, Box::new(Thumbnail(Pegs::start(options).ok()?)));
    Some(Tile { picture: Some(picture), title, subtitle, ticked })
}

impl Form {
    fn new(dialog: &OptionsDialog, services: &Services, current: &Options) -> Self {
        let (kind, figure) = match &current.start {
            Start::Vacancy(_) if Pegs::table(current).is_some() => (FULL_BOARD, 0),
            Start::Figure(figure) => (FIGURE, *figure as usize),
            Start::Pegs(_) | Start::Dealt { .. } => (RANDOM, 0),
            Start::Vacancy(_) | Start::Composed(_) => (WORKSHOP, 0),
        };
        let names = [tr!("Boards"), tr!("Figures"), tr!("Random"), tr!("Workshop")];
        let kinds = dialog.add_tabs(&names, kind);
        let board_tile = |board: Board| {
            let holes = tr!("{n} hole" | "{n} holes" % board.holes().count());
            tile(&Options::usual(board), text::board(board), holes, false)
        };
        let figure_tile = |figure: Figure| {
            let solved = services.storage.profile.ticks(Pegs::ID).contains(figure.key());
            let grade = text::grade(figure.grade());
            tile(&Options::figure(figure), text::figure(figure), grade, solved)
        };
        let (boards, board) =
            (Board::ALL.into_iter().filter_map(board_tile), current.board.index().unwrap_or(0));
        let boards = Gallery::new(boards, board, PICTURE_SIZE);
        let figures = Figure::ALL.into_iter().filter_map(figure_tile);
        let figures = Gallery::new(figures, figure, PICTURE_SIZE);
        let chosen = if kind <= FIGURE { current.clone() } else { Options::default() };
        let ends = Ends::new(chosen, &services.announcer);
        dialog.add(&boards.root);
        dialog.add(&figures.root);
        dialog.add(&ends.root);
        let (deal, workshop) = (Deal::new(dialog, current), Workshop::new(dialog, services));
        Self { dialog: dialog.clone(), kinds, boards, figures, ends, deal, workshop }
    }

    fn arrange(&self) {
        let kind = OptionsDialog::chosen(&self.kinds);
        self.boards.root.set_visible(kind == FULL_BOARD || kind == RANDOM);
        self.boards.root.set_sensitive(kind != RANDOM || !self.deal.has_random_shape());
        self.figures.root.set_visible(kind == FIGURE);
        self.ends.root.set_visible(kind <= FIGURE);
        self.deal.root.set_visible(kind == RANDOM);
        match kind {
            FULL_BOARD => self.ends.offer(Options::usual(Board::ALL[self.boards.chosen()])),
            FIGURE => self.ends.offer(Options::figure(Figure::ALL[self.figures.chosen()])),
            _ => {}
        }
        self.dialog.allow_start(self.options().is_some());
        self.workshop.set_open(kind == WORKSHOP);
    }

    fn options(&self) -> Option<Options> {
        match OptionsDialog::chosen(&self.kinds) {
            RANDOM => self.deal.options(Board::ALL[self.boards.chosen()]),
            WORKSHOP => self.workshop.problem().options().ok(),
            _ => Some(self.ends.options()),
        }
    }
}
