//! Both clocks above the board, for a window that has no room for the panel.

use std::rc::Rc;

use pavilion_core::players::Seat;
use pavilion_core::session::{Mode, Session};
use relm4::gtk;
use relm4::gtk::prelude::*;

use super::clock_face::ClockFace;
use super::{Duel, text};
use crate::widgets::{PageLayout, dock, short_label};

pub struct ClockBar {
    root: gtk::Box,
    names: [gtk::Label; 2],
    faces: [Rc<ClockFace>; 2],
}

impl ClockBar {
    pub fn new(layout: &PageLayout) -> Self {
        let root = gtk::Box::builder().css_classes(["clock-bar"]).visible(false).build();
        let (names, faces) =
            ([(); 2].map(|()| short_label(&[])), [(); 2].map(|()| ClockFace::new()));
        for name in &names {
            name.set_hexpand(true);
            name.set_max_width_chars(1);
        }
        names[0].set_xalign(1.0);
        root.append(&names[0]);
        root.append(&faces[0].root);
        root.append(&faces[1].root);
        root.append(&names[1]);
        let place = gtk::Box::new(gtk::Orientation::Vertical, 0);
        layout.root.prepend(&place);
        // The panel's cards have clocks of their own, so with the panel it is put away.
        dock(&root, &place, &gtk::Box::default());
        Self { root, names, faces }
    }

    pub fn show<G: Duel>(&self, session: &Session<G>) {
        let clocks = *session.contest().clocks();
        self.root.set_visible(clocks.is_timed() && session.mode() == Mode::Play);
        for seat in Seat::BOTH {
            let name = text::name::<G>(session.contest_options(), seat);
            self.names[seat as usize].set_label(&name);
            self.faces[seat as usize].show(clocks, seat, name, session.is_in_sight());
        }
    }
}
