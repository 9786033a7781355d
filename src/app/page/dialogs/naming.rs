//! Asking for one name.

use relm4::gtk;
use relm4::gtk::prelude::*;

use crate::page::Services;
use crate::widgets::{Accessible, OptionsDialog, PageLayout};

pub const LONGEST_NAME: i32 = 100;

/// `check` gives the name as it is to be kept, or what is wrong with it.
pub fn ask_name(
    services: &Services,
    [title, action, field]: [String; 3],
    name: &str,
    check: impl Fn(&str) -> Result<String, String> + Clone + 'static,
    named: impl Fn(String) + 'static,
) {
    let dialog = OptionsDialog::new(&services.window, 400);
    dialog.set_title(&title);
    dialog.set_action(&action);
    let row = gtk::Entry::builder().text(name).activates_default(true);
    let row = row.max_length(LONGEST_NAME.max(name.chars().count() as i32)).build();
    row.set_accessible_name(&field);
    dialog.add(&PageLayout::section(&field, &row));
    dialog.add_note();
    let (told, checked, typed) = (dialog.clone(), check.clone(), row.clone());
    let follow = move |row: &gtk::Entry| told.remark(checked(&row.text()).map(|_| String::new()));
    follow(&row);
    let following = row.connect_changed(follow);
    let following = std::cell::Cell::new(Some(following));
    row.connect_unmap(move |row| _ = following.take().map(|it| row.disconnect(it)));
    dialog.present(move || _ = check(&typed.text()).map(&named));
    row.grab_focus();
}

/// Anything but nothing.
pub fn any_title(typed: &str) -> Result<String, String> {
    Some(typed.trim().to_owned()).filter(|it| !it.is_empty()).ok_or_else(String::new)
}
