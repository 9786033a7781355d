//! The New Game dialog: a board and its empty hole, a figure from the ladder, or a random puzzle.

use std::rc::Rc;

use pavilion_core::game::Game;
use pavilion_core::pegs::{self, Board, Figure, Options, Pegs, Start};
use relm4::adw;
use relm4::adw::prelude::*;
use relm4::gtk;
use tr::tr;

use super::text;
use super::thumbnail::Thumbnail;
use crate::page::{NewGame, Services};
use crate::widgets::{Canvas, Gallery, OptionsDialog, Tile, combo_row};

const FULL_BOARD: usize = 0;
const FIGURE: usize = 1;
const RANDOM: usize = 2;
const USUAL_PEGS: u8 = 12;

struct Form {
    kinds: Vec<gtk::ToggleButton>,
    boards: Gallery,
    figures: Gallery,
    vacancy: adw::ComboRow,
    size_row: adw::ActionRow,
    size: gtk::SpinButton,
    finish_row: adw::ActionRow,
    finish: gtk::Switch,
}

impl NewGame for Pegs {
    fn ask_options(services: &Services, current: &Options, start: impl Fn(Options) + 'static) {
        ask(services, current, start);
    }
}

fn ask(services: &Services, current: &Options, start: impl Fn(Options) + 'static) {
    let dialog = OptionsDialog::new(&services.window, 580);
    let form = Rc::new(Form::new(&dialog, services, current));
    form.list_vacancies(&current.start);
    form.arrange();
    let changed = |change: fn(&Form)| OptionsDialog::callback(&form, change);
    for button in form.kinds.iter().chain(&form.figures.buttons) {
        let arrange = changed(Form::arrange);
        button.connect_toggled(move |_| arrange());
    }
    for button in &form.boards.buttons {
        let relist = changed(|form| form.list_vacancies(&Options::usual(form.board()).start));
        button.connect_toggled(move |_| relist());
    }
    let arrange = changed(Form::arrange);
    form.vacancy.connect_selected_notify(move |_| arrange());
    dialog.present(move || {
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
        let (kind, figure, pegs) = match &current.start {
            Start::Vacancy(_) => (FULL_BOARD, 0, USUAL_PEGS),
            Start::Figure(figure) => (FIGURE, *figure as usize, USUAL_PEGS),
            Start::Pegs(pegs) => (RANDOM, 0, pegs.len() as u8),
        };
        let kinds = dialog.add_tabs(&[tr!("Full Board"), tr!("Figures"), tr!("Random")], kind);
        let board_tile = |board: Board| {
            let holes = tr!("{n} hole" | "{n} holes" % board.holes().count());
            tile(&Options::usual(board), text::board(board), holes, false)
        };
        let figure_tile = |figure: Figure| {
            let solved = services.storage.scores.ticks(Pegs::ID).contains(figure.key());
            tile(
                &Options::figure(figure),
                text::figure(figure),
                text::grade(figure.grade()),
                solved,
            )
        };
        let boards =
            Gallery::new(Board::ALL.into_iter().filter_map(board_tile), current.board as usize);
        let figures = Gallery::new(Figure::ALL.into_iter().filter_map(figure_tile), figure);
        dialog.add(&boards.root);
        dialog.add(&figures.root);
        let vacancy = combo_row(&tr!("Empty hole"), &gtk::StringList::default());
        let (size_row, size) = OptionsDialog::number_row(&tr!("Pegs"), (1, u8::MAX), pegs);
        let (finish_row, finish) = OptionsDialog::switch_row(&tr!("Finish in the centre"));
        finish.set_active(current.finish.is_some());
        let group = dialog.add_untitled_group();
        group.add(&vacancy);
        group.add(&size_row);
        group.add(&finish_row);
        Self { kinds, boards, figures, vacancy, size_row, size, finish_row, finish }
    }

    fn board(&self) -> Board {
        match OptionsDialog::chosen(&self.kinds) {
            FIGURE => Board::English,
            _ => Board::ALL[self.boards.chosen()],
        }
    }

    /// `None` for a random puzzle, which is not dealt until the game starts.
    fn start(&self) -> Option<Start> {
        match OptionsDialog::chosen(&self.kinds) {
            FULL_BOARD => self
                .board()
                .vacancies()
                .get(self.vacancy.selected() as usize)
                .copied()
                .map(Start::Vacancy),
            FIGURE => Some(Start::Figure(Figure::ALL[self.figures.chosen()])),
            _ => None,
        }
    }

    fn list_vacancies(&self, preferred: &Start) {
        let board = Board::ALL[self.boards.chosen()];
        let (holes, sizes) = (board.vacancies(), board.puzzle_sizes());
        let wanted =
            if let Start::Vacancy(hole) = preferred { *hole } else { board.usual_vacancy() };
        self.vacancy
            .set_model(Some(&holes.iter().map(ToString::to_string).collect::<gtk::StringList>()));
        self.vacancy
            .set_selected(holes.iter().position(|&hole| hole == wanted).unwrap_or(0) as u32);
        self.size.set_range(*sizes.start() as f64, *sizes.end() as f64);
        self.arrange();
    }

    fn arrange(&self) {
        let kind = OptionsDialog::chosen(&self.kinds);
        self.boards.root.set_visible(kind != FIGURE);
        self.figures.root.set_visible(kind == FIGURE);
        self.vacancy.set_visible(kind == FULL_BOARD);
        self.size_row.set_visible(kind == RANDOM);
        let possible =
            self.start().is_none_or(|start| pegs::can_finish_in_centre(self.board(), &start));
        self.finish_row.set_sensitive(possible);
        self.finish_row.set_subtitle(&match (possible, kind) {
            (false, _) => tr!("Not possible from this start"),
            (true, RANDOM) => tr!("A random start sets no record"),
            (true, _) => tr!("Has its own par and records"),
        });
    }

    fn options(&self) -> Option<Options> {
        let board = self.board();
        let finish =
            (self.finish.is_active() && self.finish_row.is_sensitive()).then(|| board.centre());
        self.size.update();
        match self.start() {
            Some(start) => Some(Options { board, start, finish }),
            None => Options::random(board, self.size.value() as usize, finish, rand::random()).ok(),
        }
    }
}
