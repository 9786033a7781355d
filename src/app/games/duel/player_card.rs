//! One player in the panel: piece, name, and whether it is their turn.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use relm4::RelmWidgetExt;
use relm4::gtk;
use relm4::gtk::prelude::*;

use super::clock_face::ClockFace;
use super::{Duel, Piece};
use crate::paint::{Drawn, PaintContext, Picture};
use crate::widgets::{Canvas, short_label};

type Shown = Rc<RefCell<(Option<Piece>, Option<String>)>>;
type Painter = fn(&cairo::Context, &PaintContext, Piece, Option<&str>) -> Drawn;

struct PiecePicture(Shown, Painter);

impl Picture for PiecePicture {
    fn paint(&mut self, cr: &cairo::Context, context: &PaintContext, _: Duration) -> Drawn {
        let (piece, character) = &*self.0.borrow();
        piece.map_or(Ok(()), |piece| self.1(cr, context, piece, character.as_deref()))
    }
}

pub struct PlayerCard {
    pub root: gtk::Box,
    pub clock: Rc<ClockFace>,
    shown: Shown,
    piece: gtk::Widget,
    name: gtk::Label,
    detail: gtk::Label,
    spinner: gtk::Spinner,
}

impl PlayerCard {
    pub fn new<G: Duel>() -> Self {
        let shown = Shown::default();
        let piece = Canvas::of_picture(
            &tr::tr!("Piece"),
            Box::new(PiecePicture(shown.clone(), G::paint_piece)),
        )
        .area
        .upcast::<gtk::Widget>();
        piece.set_size_request(32, 32);
        piece.set_expand(false);
        piece.set_valign(gtk::Align::Center);
        let (name, detail, spinner) = (
            short_label(&["player-name"]),
            short_label(&["caption", "dim-label"]),
            gtk::Spinner::new(),
        );
        for label in &[&name, &detail] {
            label.set_max_width_chars(1);
        }
        let clock = ClockFace::new();
        relm4::view! {
            root = gtk::Box {
                add_css_class: "player",
                append: &piece,
                gtk::Box {
                    set_orientation: gtk::Orientation::Vertical,
                    set_valign: gtk::Align::Center,
                    set_hexpand: true,
                    append: &name,
                    append: &detail,
                },
                append: &spinner,
                append: &clock.root,
            }
        }
        Self { root, clock, shown, piece, name, detail, spinner }
    }

    pub fn show(&self, name: &str, detail: &str, piece: (Option<Piece>, Option<String>)) {
        self.name.set_label(name);
        self.detail.set_label(detail);
        self.piece.set_visible(piece.0.is_some());
        if *self.shown.borrow() != piece {
            self.shown.replace(piece);
            self.piece.queue_draw();
        }
    }

    /// `to_move` is `None` once the game has ended.
    pub fn show_turn(&self, to_move: Option<bool>, thinking: bool) {
        // A clock that runs says as much, and needs the room.
        self.spinner.set_visible(to_move.is_some() && !self.clock.root.get_visible());
        let to_move = to_move == Some(true);
        self.root.set_class_active("to-move", to_move);
        self.spinner.set_spinning(to_move && thinking);
    }
}
