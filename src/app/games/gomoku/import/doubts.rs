//! The questions that text may leave open.

use pavilion_core::formats::{Doubt, Reading};
use relm4::adw;
use relm4::adw::prelude::*;
use relm4::gtk;
use tr::tr;

use crate::widgets::OptionsDialog;

/// Each is there only if it is in doubt.
pub struct DoubtRows {
    game_per_line: Option<gtk::Switch>,
    skips_i: Option<gtk::Switch>,
    x_is_black: Option<gtk::Switch>,
}

impl DoubtRows {
    pub fn new(group: &adw::PreferencesGroup, doubts: &[Doubt]) -> Self {
        let mut rows = Self { game_per_line: None, skips_i: None, x_is_black: None };
        for &doubt in doubts {
            let (place, is_on, title, subtitle) = match doubt {
                Doubt::GamePerLine(is_on) => (
                    &mut rows.game_per_line,
                    is_on,
                    tr!("Is each line a game?"),
                    tr!("If not, the lines are read as one game"),
                ),
                Doubt::SkipsI(is_on) => (
                    &mut rows.skips_i,
                    is_on,
                    tr!("Do the columns skip I?"),
                    tr!("No move is in column I, and some programs go from H to J"),
                ),
                Doubt::XIsBlack(is_on) => (
                    &mut rows.x_is_black,
                    is_on,
                    tr!("Is x Black?"),
                    tr!("If not, o is Black and x is White"),
                ),
            };
            place.get_or_insert_with(|| {
                let (row, switch) = OptionsDialog::switch_row(&title);
                row.set_subtitle(&subtitle);
                switch.set_active(is_on);
                group.add(&row);
                switch
            });
        }
        rows
    }

    pub fn connect_changed(&self, changed: impl Fn() + Clone + 'static) {
        for switch in self.game_per_line.iter().chain(&self.skips_i).chain(&self.x_is_black) {
            let changed = changed.clone();
            switch.connect_active_notify(move |_| changed());
        }
    }

    pub fn reading(&self) -> Reading {
        let [game_per_line, skips_i, x_is_black] =
            [&self.game_per_line, &self.skips_i, &self.x_is_black]
                .map(|it| it.as_ref().map(gtk::Switch::is_active));
        Reading { encoding: None, game_per_line, skips_i, x_is_black }
    }
}
