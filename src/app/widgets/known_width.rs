//! A scrolled window measures its child as if no text had to wrap. This child knows its width.

use std::cell::Cell;

use relm4::gtk;
use relm4::gtk::prelude::*;
use relm4::gtk::subclass::prelude::*;

glib::wrapper! {
    pub struct KnownWidth(ObjectSubclass<State>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl KnownWidth {
    pub fn new(child: &impl IsA<gtk::Widget>, width: i32) -> Self {
        let holder: Self = glib::Object::new();
        holder.imp().width.set(width);
        child.set_parent(&holder);
        holder
    }
}

#[derive(Default)]
pub struct State {
    width: Cell<i32>,
}

#[glib::object_subclass]
impl ObjectSubclass for State {
    const NAME: &'static str = "PavilionKnownWidth";
    type Type = KnownWidth;
    type ParentType = gtk::Widget;

    fn class_init(class: &mut Self::Class) {
        class.set_accessible_role(gtk::AccessibleRole::Group);
    }
}

impl ObjectImpl for State {
    fn dispose(&self) {
        if let Some(child) = self.obj().first_child() {
            child.unparent();
        }
    }
}

impl WidgetImpl for State {
    fn request_mode(&self) -> gtk::SizeRequestMode {
        gtk::SizeRequestMode::HeightForWidth
    }

    fn measure(&self, orientation: gtk::Orientation, for_size: i32) -> (i32, i32, i32, i32) {
        let Some(child) = self.obj().first_child() else { return (0, 0, -1, -1) };
        let narrowest = child.measure(gtk::Orientation::Horizontal, -1).0;
        let length = if orientation == gtk::Orientation::Horizontal {
            narrowest
        } else {
            let width = if for_size < 0 { self.width.get() } else { for_size };
            child.measure(orientation, width.max(narrowest)).1
        };
        (length, length, -1, -1)
    }

    fn size_allocate(&self, width: i32, height: i32, baseline: i32) {
        if let Some(child) = self.obj().first_child() {
            child.allocate(width, height, baseline, None);
        }
    }
}
