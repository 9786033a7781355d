//! Wins, losses and draws: counting them, and showing the two sides'.

use pavilion_core::game::Outcome;
use pavilion_core::players::{Controller, Seat};
use pavilion_core::tallies::Tally;
use relm4::gtk::{self, prelude::*};
use tr::tr;

use super::{Duel, text};
use crate::storage::Scores;
use crate::widgets::Accessible;

/// The name under which a player's tally is stored.
fn key<G: Duel>(options: &G::Options, seat: Seat) -> String {
    match &G::seated(options)[seat].controller {
        Controller::Person { name } => format!("person:{name}"),
        Controller::Computer { level } => format!("computer:{level}"),
        Controller::Engine { path } => format!("engine:{}", path.display()),
    }
}

pub fn of<G: Duel>(scores: &Scores, options: &G::Options) -> [Tally; 2] {
    let tallies = scores.tallies(G::ID);
    Seat::BOTH.map(|seat| tallies.of(&key::<G>(options, seat)))
}

pub fn count<G: Duel>(scores: &Scores, options: &G::Options, outcome: Outcome) {
    let result = |seat: Seat| {
        let is = |wanted: Outcome| u32::from(outcome == wanted);
        let tally = Tally {
            wins: is(Outcome::Won(seat)),
            losses: is(Outcome::Won(seat.other())),
            draws: is(Outcome::Draw),
        };
        (key::<G>(options, seat), tally)
    };
    scores.add_to_tallies(G::ID, Seat::BOTH.map(result));
}

pub struct TallyTable {
    pub root: gtk::Grid,
    rows: [[gtk::Label; 4]; 2],
}

impl TallyTable {
    /// `reset` goes in the corner.
    pub fn new(reset: &gtk::Button) -> Self {
        let root = gtk::Grid::builder().column_spacing(10).row_spacing(2).build();
        let corner = gtk::Box::new(gtk::Orientation::Horizontal, 4);
        corner
            .append(&gtk::Label::builder().label(tr!("Tallies")).css_classes(["heading"]).build());
        corner.append(reset);
        reset.set_css_classes(&["flat", "small", "dim-label"]);
        root.attach(&corner, 0, 0, 1, 1);
        let cell = |text: &str, column: usize, row: i32, classes: &[&str]| {
            let label = gtk::Label::builder().label(text).css_classes(classes).build();
            root.attach(&label, column as i32, row, 1, 1);
            label
        };
        for (column, heading) in (1..).zip([tr!("Won"), tr!("Lost"), tr!("Drawn")]) {
            cell(&heading, column, 0, &["caption", "dim-label"]);
        }
        let rows = [1, 2].map(|row| [0, 1, 2, 3].map(|column| cell("", column, row, &["numeric"])));
        for [name, ..] in &rows {
            name.set_xalign(0.0);
            name.set_hexpand(true);
            name.set_max_width_chars(1);
            name.set_ellipsize(gtk::pango::EllipsizeMode::End);
        }
        Self { root, rows }
    }

    pub fn show(&self, seat: Seat, name: String, tally: Tally) {
        let row = &self.rows[seat as usize];
        // A screen reader does not connect the numbers with their headings.
        row[0].set_accessible_description(&text::tally(tally));
        let texts =
            [name, tally.wins.to_string(), tally.losses.to_string(), tally.draws.to_string()];
        row.iter().zip(texts).for_each(|(label, text)| label.set_label(&text));
    }
}
