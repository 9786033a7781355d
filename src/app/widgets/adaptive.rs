//! Widgets that follow the shape of their window, which it tells by style classes.

use relm4::gtk::prelude::*;
use relm4::{RelmWidgetExt, gtk};

use super::children;

/// The window is too narrow for all its controls.
pub const NARROW: &str = "narrow";
/// The side panel stands beside the board.
pub const WITH_PANEL: &str = "with-panel";

/// Gives the window one of these classes, or takes it away.
pub fn set_shape(window: &gtk::Widget, class: &str, active: bool) {
    if window.has_css_class(class) != active {
        window.set_class_active(class, active);
        forget_sizes(window);
    }
}

/// GTK takes up a new padding at once, but keeps the sizes from the old one until it next checks
/// the styles, which it never does in a hidden widget. A box that meets both logs a critical.
fn forget_sizes(widget: &gtk::Widget) {
    widget.queue_resize();
    children(widget).for_each(|child| forget_sizes(&child));
}

/// Calls `follow` with whether the widget's window has `class`, at first and after each change.
fn follow_class(
    widget: &impl IsA<gtk::Widget>,
    class: &'static str,
    follow: impl Fn(bool) + Clone + 'static,
) {
    let is_following = std::cell::Cell::new(false);
    widget.connect_root_notify(move |widget| {
        if let Some(window) = widget.root().filter(|_| !is_following.get()) {
            is_following.set(true);
            follow(window.has_css_class(class));
            let follow = follow.clone();
            window.connect_css_classes_notify(move |window| follow(window.has_css_class(class)));
        }
    });
}

fn show_with_class(widget: &impl IsA<gtk::Widget>, class: &'static str, wanted: bool) {
    let shown = widget.as_ref().downgrade();
    follow_class(widget, class, move |has_class| {
        if let Some(widget) = shown.upgrade() {
            widget.set_visible(has_class == wanted);
        }
    });
}

/// Calls `follow` with whether the window is narrow, at first and after each change.
pub fn follow_narrow(widget: &impl IsA<gtk::Widget>, follow: impl Fn(bool) + Clone + 'static) {
    follow_class(widget, NARROW, follow);
}

/// Shows a widget only while its window is narrow, or only while it is not.
pub fn show_when_narrow(widget: &impl IsA<gtk::Widget>, narrow: bool) {
    show_with_class(widget, NARROW, narrow);
}

pub fn show_with_panel(widget: &impl IsA<gtk::Widget>) {
    show_with_class(widget, WITH_PANEL, true);
}

/// Keeps `widget` in `beside` while the panel stands beside the board, and otherwise in `below`.
pub fn dock(widget: &impl IsA<gtk::Widget>, below: &gtk::Box, beside: &gtk::Box) {
    let (widget, places) = (widget.as_ref().clone(), [below.clone(), beside.clone()]);
    follow_class(below, WITH_PANEL, move |with_panel| {
        move_to(&widget, &places[usize::from(with_panel)]);
    });
}

/// Takes `widget` out of the box that it is in, if any, and puts it in `place`.
pub fn move_to(widget: &gtk::Widget, place: &gtk::Box) {
    let old = widget.parent().and_downcast::<gtk::Box>();
    if old.as_ref() != Some(place) {
        if let Some(old) = old {
            old.remove(widget);
        }
        place.append(widget);
    }
}
