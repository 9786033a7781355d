//! New Game's row for the opening, whose choices follow the rule.

use std::cell::Cell;

use pavilion_core::gomoku::{Opening, Rule};
use relm4::adw::prelude::*;
use relm4::{adw, gtk};
use tr::tr;

use super::text;
use crate::widgets::combo_row;

pub struct OpeningRow {
    pub row: adw::ComboRow,
    listed: Cell<[Opening; 6]>,
}

impl OpeningRow {
    pub fn new(rule: Rule, chosen: Opening) -> Self {
        let listed = Opening::usual_for(rule);
        let own = Self {
            row: combo_row(&tr!("opening rule" => "Opening"), &names(listed)),
            listed: listed.into(),
        };
        own.choose(chosen);
        own
    }

    pub fn chosen(&self) -> Opening {
        self.listed.get().get(self.row.selected() as usize).copied().unwrap_or_default()
    }

    /// Lists the openings of `rule`.
    pub fn follow(&self, rule: Rule) {
        let (chosen, listed) = (self.chosen(), Opening::usual_for(rule));
        if self.listed.replace(listed) != listed {
            self.row.set_model(Some(&names(listed)));
            self.choose(chosen);
        }
    }

    /// One that is not listed gives way to the free opening.
    fn choose(&self, opening: Opening) {
        let place = self.listed.get().iter().position(|&it| it == opening);
        self.row.set_selected(place.unwrap_or(0) as u32);
    }
}

fn names(openings: [Opening; 6]) -> gtk::StringList {
    openings.map(text::name).into_iter().collect()
}
