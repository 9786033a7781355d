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

/// Puts `list` in `scroller`. The list hears of no scrolling, by the wheel or an animation, while it
/// is hidden or rows that it has lost still count toward its height.
pub fn scroll_list(scroller: &gtk::ScrolledWindow, list: &gtk::ListView) {
    let awaited_layouts = Rc::new(Cell::new(0_u32));
    let (awaited, shown) = (awaited_layouts.clone(), list.downgrade());
    // The list's own handler is connected later, when it becomes the child.
    scroller.vadjustment().connect_value_changed(move |adjustment| {
        if awaited.get() > 0 || shown.upgrade().is_some_and(|list| !list.is_mapped()) {
            adjustment.stop_signal_emission_by_name("value-changed");
        }
    });
    scroller.set_child(Some(list));

    let await_layout = move |list: &gtk::ListView| {
        let awaited = awaited_layouts.clone();
        awaited.set(awaited.get() + 1);
        list.queue_allocate();
        after_layout(list, move |_| awaited.set(awaited.get() - 1));
    };
    list.connect_map(await_layout.clone());
    let (Some(rows), changed) = (list.model(), list.downgrade()) else { return };
    rows.connect_items_changed(move |_, _, removed, _| {
        if let Some(list) = changed.upgrade().filter(|list| removed > 0 && list.is_mapped()) {
            await_layout(&list);
        }
    });
}
