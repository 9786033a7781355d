//! A drawing area that can renew just the upright strips in which something moves.
//!
//! GTK repaints all that a changed widget covers, and a frame costs in proportion to that. A strip
//! that keeps its old render node counts as unchanged.

use std::cell::RefCell;
use std::ops::Range;

use relm4::gtk::prelude::*;
use relm4::gtk::subclass::prelude::*;
use relm4::gtk::{self, graphene, gsk};

const STRIP_WIDTH: f64 = 128.0;

glib::wrapper! {
    pub struct StripArea(ObjectSubclass<State>)
        @extends gtk::DrawingArea, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl StripArea {
    pub fn new(role: gtk::AccessibleRole) -> Self {
        glib::Object::builder().property("accessible-role", role).build()
    }

    /// Says, while a frame is drawn, that only these columns will change for now.
    pub fn set_moving(&self, columns: Option<Range<f64>>) {
        self.imp().moving.replace(columns);
    }

    /// Makes the next frame a whole one.
    pub fn forget_strips(&self) {
        self.imp().strips.take();
    }
}

#[derive(Default)]
pub struct State {
    moving: RefCell<Option<Range<f64>>>,
    strips: RefCell<Vec<gsk::ClipNode>>,
}

#[glib::object_subclass]
impl ObjectSubclass for State {
    const NAME: &'static str = "PavilionStripArea";
    type Type = StripArea;
    type ParentType = gtk::DrawingArea;
}

impl ObjectImpl for State {}

impl DrawingAreaImpl for State {}

impl WidgetImpl for State {
    fn snapshot(&self, snapshot: &gtk::Snapshot) {
        let (before, old, drawn) = (self.moving.take(), self.strips.take(), gtk::Snapshot::new());
        self.parent_snapshot(&drawn);
        let Some(whole) = drawn.to_node() else { return };
        let Some(moving) = self.moving.borrow().clone() else { return snapshot.append_node(whole) };
        let (width, height) = (f64::from(self.obj().width()), self.obj().height() as f32);
        for index in 0..(width / STRIP_WIDTH).ceil() as usize {
            let left = index as f64 * STRIP_WIDTH;
            let is_clear = |of: &Range<f64>| of.end <= left || left + STRIP_WIDTH <= of.start;
            let is_still = is_clear(&moving) && before.as_ref().is_some_and(is_clear);
            let strip = old.get(index).filter(|_| is_still).cloned().unwrap_or_else(|| {
                let clip = graphene::Rect::new(left as f32, 0.0, STRIP_WIDTH as f32, height);
                gsk::ClipNode::new(&whole, &clip)
            });
            snapshot.append_node(&strip);
            self.strips.borrow_mut().push(strip);
        }
    }
}
