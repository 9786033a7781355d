//! The New Game dialog's rows that choose a computer: the opponent, and the two that are watched.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use pavilion_core::players::{Controller, Players, Seat};
use relm4::adw::prelude::*;
use relm4::{adw, gtk};
use tr::tr;

use crate::widgets::combo_row;

/// A computer, with the name that the rows show.
pub type Computer = (Controller, String);

pub struct ComputerRows {
    pub opponent: adw::ComboRow,
    pub watched: [adw::ComboRow; 2],
    pub top_level: u8,
    /// The gentle one, the levels, and then the others.
    offered: RefCell<Vec<Controller>>,
}

impl ComputerRows {
    pub fn new(players: &Players, levels: &[String], others: Vec<Computer>) -> Rc<Self> {
        let top_level = levels.len() as u8;
        let levels =
            (1..).zip(levels).map(|(level, name)| (Controller::Computer { level }, name.clone()));
        let mut all = Vec::from_iter(levels.chain(others));
        all.sort_by_key(|(controller, _)| *controller != Controller::Gentle);
        let (offered, names): (Vec<Controller>, Vec<String>) = all.into_iter().unzip();
        let place = |wanted: &Controller| offered.iter().position(|known| known == wanted);
        let row = |title: String, seat: Seat| {
            let row = combo_row(&title, &names.iter().cloned().collect());
            let chosen =
                place(&players[seat].controller).or(place(&Controller::Computer { level: 1 }));
            row.set_selected(chosen.unwrap_or(0) as u32);
            row
        };
        Rc::new(Self {
            opponent: row(tr!("Level"), players.lone_person().unwrap_or(Seat::First).other()),
            watched: [
                row(tr!("Computer that starts"), Seat::First),
                row(tr!("Other computer"), Seat::Second),
            ],
            top_level,
            offered: offered.into(),
        })
    }

    pub fn rows(&self) -> impl Iterator<Item = &adw::ComboRow> {
        self.watched.iter().chain([&self.opponent])
    }

    pub fn chosen(&self, row: &adw::ComboRow) -> Controller {
        let offered = self.offered.borrow();
        offered.get(row.selected() as usize).unwrap_or(&offered[0]).clone()
    }

    /// Renames the hardest level, which depends on the set-up.
    pub fn name_top_level(&self, name: &str) {
        let top = Controller::Computer { level: self.top_level };
        let place = self.offered.borrow().iter().take_while(|it| **it != top).count() as u32;
        for row in self.rows() {
            if names(row).string(place).is_some_and(|old| old != name) {
                splice(row, place, 1, name);
            }
        }
    }

    /// Ends each list with `label`. Choosing it calls `ask`, and leaves the row as it was.
    pub fn offer_another(&self, label: &str, ask: impl Fn(&adw::ComboRow) + Clone + 'static) {
        for row in self.rows() {
            names(row).append(label);
            let (before, ask) = (Cell::new(row.selected()), ask.clone());
            row.connect_selected_notify(move |row| {
                if row.selected() != names(row).n_items() - 1 {
                    return before.set(row.selected());
                }
                let (row, before, ask) = (row.clone(), before.get(), ask.clone());
                // Later, since the list has yet to close.
                glib::idle_add_local_once(move || {
                    row.set_selected(before);
                    ask(&row);
                });
            });
        }
    }

    /// Offers one more computer, and chooses it in `row`.
    pub fn add(&self, row: &adw::ComboRow, (controller, name): Computer) {
        let known = self.offered.borrow().iter().position(|known| *known == controller);
        let place = known.unwrap_or_else(|| self.offered.borrow().len()) as u32;
        if known.is_none() {
            self.offered.borrow_mut().push(controller);
            self.rows().for_each(|row| splice(row, place, 0, &name));
        }
        row.set_selected(place);
    }
}

fn names(row: &adw::ComboRow) -> gtk::StringList {
    row.model().and_downcast().unwrap_or_default()
}

/// Changes a row's list, and keeps its choice.
fn splice(row: &adw::ComboRow, place: u32, removed: u32, name: &str) {
    let selected = row.selected();
    names(row).splice(place, removed, &[name]);
    row.set_selected(selected);
}
