//! A drawing area that can renew just the tiles in which something moves.
//!
//! GTK repaints all that a changed widget covers, and a frame costs in proportion to that. A tile
//! that keeps its old render node counts as unchanged.

use std::cell::{Cell, RefCell};

use relm4::gtk::prelude::*;
use relm4::gtk::subclass::prelude::*;
use relm4::gtk::{self, graphene, gsk};

use crate::paint::Rect;

/// Each tile that is renewed replays the whole drawing, so smaller ones would cost more.
const TILE: (f64, f64) = (128.0, 256.0);

glib::wrapper! {
    pub struct TiledArea(ObjectSubclass<State>)
        @extends gtk::DrawingArea, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl TiledArea {
    pub fn new(role: gtk::AccessibleRole) -> Self {
        glib::Object::builder().property("accessible-role", role).build()
    }

    /// Says, while a frame is drawn, that only this part will change for now.
    pub fn set_moving(&self, part: Option<Rect>) {
        self.imp().moving.set(part);
    }

    /// Makes the next frame a whole one.
    pub fn forget_tiles(&self) {
        self.imp().tiles.take();
    }
}

#[derive(Default)]
pub struct State {
    moving: Cell<Option<Rect>>,
    tiles: RefCell<Vec<gsk::ClipNode>>,
}

#[glib::object_subclass]
impl ObjectSubclass for State {
    const NAME: &'static str = "PavilionTiledArea";
    type Type = TiledArea;
    type ParentType = gtk::DrawingArea;
}

impl ObjectImpl for State {}

impl DrawingAreaImpl for State {}

impl WidgetImpl for State {
    fn snapshot(&self, snapshot: &gtk::Snapshot) {
        let (before, old, drawn) = (self.moving.take(), self.tiles.take(), gtk::Snapshot::new());
        self.parent_snapshot(&drawn);
        let Some(whole) = drawn.to_node() else { return };
        let Some(moving) = self.moving.get() else { return snapshot.append_node(whole) };
        let count = |length: i32, side: f64| (f64::from(length) / side).ceil() as usize;
        let (across, down) =
            (count(self.obj().width(), TILE.0), count(self.obj().height(), TILE.1));
        for index in 0..across * down {
            let (left, top) = ((index % across) as f64 * TILE.0, (index / across) as f64 * TILE.1);
            let is_clear = |of: Rect| {
                of.right() <= left
                    || left + TILE.0 <= of.x
                    || of.bottom() <= top
                    || top + TILE.1 <= of.y
            };
            let is_still = is_clear(moving) && before.is_some_and(is_clear);
            let tile = old.get(index).filter(|_| is_still).cloned().unwrap_or_else(|| {
                let clip =
                    graphene::Rect::new(left as f32, top as f32, TILE.0 as f32, TILE.1 as f32);
                gsk::ClipNode::new(&whole, &clip)
            });
            snapshot.append_node(&tile);
            self.tiles.borrow_mut().push(tile);
        }
    }
}
