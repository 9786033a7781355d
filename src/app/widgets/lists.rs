//! What keeps GTK from scrolling a list to rows that it does not have.

use std::cell::Cell;
use std::rc::Rc;

use relm4::gtk::prelude::*;
use relm4::{adw, gtk};

/// Hides a list's scroller while `empty` shows.
pub fn hide_while(scroller: &gtk::ScrolledWindow, empty: &adw::StatusPage) {
    empty.bind_property("visible", scroller, "visible").invert_boolean().sync_create().build();
}

/// Calls `then` after the next frame, when the new rows have their places.
pub fn after_layout(list: &gtk::ListView, then: impl Fn(&gtk::ListView) + Clone + 'static) {
    list.add_tick_callback(move |list, _| {
        let (list, then) = (list.clone(), then.clone());
        glib::idle_add_local_once(move || then(&list));
        glib::ControlFlow::Break
    });
}

/// A list that ignores the wheel from the removal of rows until its next layout.
pub fn list_view(
    rows: &gtk::SingleSelection,
    factory: gtk::SignalListItemFactory,
) -> gtk::ListView {
    let list = gtk::ListView::new(Some(rows.clone()), Some(factory));
    let (removals, changed) = (Rc::new(Cell::new(0_u32)), list.downgrade());
    let (wheel, unsettled) = (gtk::EventControllerLegacy::new(), removals.clone());
    wheel.connect_event(move |_, event| {
        (event.event_type() == gtk::gdk::EventType::Scroll && unsettled.get() > 0).into()
    });
    list.add_controller(wheel);
    rows.connect_items_changed(move |_, _, removed, _| {
        let Some(list) = changed.upgrade().filter(|_| removed > 0) else { return };
        removals.set(removals.get() + 1);
        let removals = removals.clone();
        after_layout(&list, move |_| removals.set(removals.get() - 1));
    });
    list
}
