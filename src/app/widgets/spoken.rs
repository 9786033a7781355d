//! What GTK 4.8 and libadwaita 1.2 leave a screen reader without.

use relm4::adw;
use relm4::adw::prelude::*;
use relm4::gtk;
use tr::tr;

use super::{Accessible, children};

/// A modal window that is announced as a dialog. Show it with [`present_dialog`].
pub fn dialog_window(title: &str) -> adw::Window {
    let window = adw::Window::builder().accessible_role(gtk::AccessibleRole::Dialog);
    window.title(title).modal(true).build()
}

pub fn present_dialog(window: &adw::Window) {
    window.present();
    announce_focus(window.upcast_ref());
}

/// Reports the focus again. If a screen reader missed it, as it does one that was given before the
/// window was on screen, it stays silent until the keyboard moves.
pub(super) fn announce_focus(window: &gtk::Window) {
    // A menu would close.
    let bears_it = |focus: &gtk::Widget| focus.ancestor(gtk::Popover::static_type()).is_none();
    if let Some(focus) = GtkWindowExt::focus(window).filter(bears_it) {
        // The widget itself must not notice, or a board would forget a key that is held down.
        let _unnoticed = focus.freeze_notify();
        let text = focus.downcast_ref::<gtk::Text>();
        let selection =
            text.map(|it| it.selection_bounds().unwrap_or((it.position(), it.position())));
        GtkWindowExt::set_focus(window, gtk::Widget::NONE);
        GtkWindowExt::set_focus(window, Some(&focus));
        if let Some((text, (start, end))) = text.zip(selection) {
            text.select_region(start, end);
        }
    }
}

/// A group of rows with no heading, whose list is spoken as `name`.
pub fn untitled_group(name: &str) -> adw::PreferencesGroup {
    let group = adw::PreferencesGroup::new();
    name_part::<gtk::ListBox>(&group, name);
    group
}

pub fn titled_group(title: &str) -> adw::PreferencesGroup {
    let group = untitled_group(title);
    group.set_title(title);
    group
}

/// A row that picks one of `choices`, and is spoken with the one picked.
pub fn combo_row(title: &str, choices: &gtk::StringList) -> adw::ComboRow {
    let row = adw::ComboRow::builder().title(title).build();
    name_part::<gtk::ListView>(&row, title);
    row.connect_selected_item_notify(|row| {
        row.set_accessible_name(&with_choice(&row.title(), row.selected_item()));
    });
    row.set_model(Some(choices));
    row
}

/// A drop-down of `choices` that is spoken with the one picked.
pub fn drop_down(name: &str, choices: &gtk::StringList) -> gtk::DropDown {
    let (chooser, name) = (gtk::DropDown::default(), name.to_owned());
    chooser.set_accessible_name(&name);
    name_part::<gtk::ListView>(&chooser, &name);
    chooser.connect_selected_item_notify(move |chooser| {
        let name = with_choice(&name, chooser.selected_item());
        name_part::<gtk::ToggleButton>(chooser, &name);
        // Later versions give the button the name of the whole.
        if gtk::minor_version() >= 12 {
            chooser.set_accessible_name(&name);
        }
    });
    chooser.set_model(Some(choices));
    chooser
}

fn with_choice(name: &str, choice: Option<glib::Object>) -> String {
    let value = choice.and_downcast::<gtk::StringObject>().map(|choice| choice.string());
    value.map_or_else(|| name.into(), |value| tr!("{name}: {value}", name, value))
}

/// Names an inner widget of the toolkit's own, which would be spoken as its class.
fn name_part<Part: IsA<gtk::Widget> + IsA<gtk::Accessible>>(
    whole: &impl IsA<gtk::Widget>,
    name: &str,
) {
    if let Some(part) = first_within::<Part>(whole.as_ref()) {
        part.set_accessible_name(name);
    }
}

fn first_within<Kind: IsA<gtk::Widget>>(widget: &gtk::Widget) -> Option<Kind> {
    children(widget)
        .find_map(|child| child.clone().downcast().ok().or_else(|| first_within(&child)))
}
