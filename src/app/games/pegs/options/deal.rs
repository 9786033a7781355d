//! The rows that describe a random puzzle.

use pavilion_core::pegs::{Board, Options, Start};
use relm4::adw::prelude::*;
use relm4::{adw, gtk};
use tr::tr;

use crate::widgets::OptionsDialog;

const USUAL_PEGS: u8 = 12;
const LAST_SEED: u32 = 999_999;

pub struct Deal {
    pub root: adw::PreferencesGroup,
    pegs: gtk::SpinButton,
    shape: gtk::Switch,
    centre: gtk::Switch,
    seed: gtk::SpinButton,
}

fn new_seed() -> u32 {
    rand::random_range(1..=LAST_SEED)
}

/// With no board, the seed gives the shape too.
fn deal(board: Option<Board>, pegs: usize, in_centre: bool, seed: u32) -> Option<Options> {
    let board = board.unwrap_or_else(|| Board::random(seed.into()));
    Options::random(board, pegs, in_centre.then(|| board.centre()), seed.into()).ok()
}

/// Another puzzle of the same kind.
pub fn deal_again(options: &Options, pegs: usize) -> Option<Options> {
    let board = Some(options.board).filter(|board| board.key().is_some());
    deal(board, pegs, !options.finish.is_empty(), new_seed())
}

impl Deal {
    pub fn new(dialog: &OptionsDialog, current: &Options) -> Self {
        let count = match &current.start {
            Start::Pegs(pegs) | Start::Dealt { pegs, .. } => Some(pegs.len() as u8),
            _ => None,
        };
        let (shape_row, shape) = OptionsDialog::switch_row(&tr!("Random shape"));
        let (pegs_row, pegs) =
            OptionsDialog::number_row(&tr!("Pegs"), (1, u8::MAX), count.unwrap_or(USUAL_PEGS));
        let (centre_row, centre) = OptionsDialog::switch_row(&tr!("Finish in the centre"));
        let (seed_row, seed) = OptionsDialog::number_row(&tr!("Seed"), (1, LAST_SEED), new_seed());
        seed_row.set_subtitle(&tr!("The same seed and choices deal the same puzzle"));
        shape.set_active(count.is_some() && current.board.key().is_none());
        centre.set_active(count.is_some() && !current.finish.is_empty());
        let root = dialog.add_untitled_group();
        for row in [shape_row, pegs_row, centre_row, seed_row].iter() {
            root.add(row);
        }
        Self { root, pegs, shape, centre, seed }
    }

    pub fn connect_changed(&self, changed: impl Fn() + Clone + 'static) {
        for switch in [&self.shape, &self.centre] {
            let changed = changed.clone();
            switch.connect_active_notify(move |_| changed());
        }
        for number in [&self.pegs, &self.seed] {
            let changed = changed.clone();
            number.connect_value_changed(move |_| changed());
        }
    }

    pub fn has_random_shape(&self) -> bool {
        self.shape.is_active()
    }

    /// Takes in numbers that are still being typed.
    pub fn commit(&self) {
        for number in [&self.pegs, &self.seed].iter() {
            number.update();
        }
    }

    pub fn options(&self, board: Board) -> Option<Options> {
        let board = Some(board).filter(|_| !self.has_random_shape());
        let sizes = board.map_or(Board::RANDOM_SHAPE_SIZES, Board::puzzle_sizes);
        self.pegs.set_range(*sizes.start() as f64, *sizes.end() as f64);
        deal(board, self.pegs.value() as usize, self.centre.is_active(), self.seed.value() as u32)
    }
}
