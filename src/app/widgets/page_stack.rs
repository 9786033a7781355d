//! Pages of which one is on show.

use relm4::RelmIterChildrenExt;
use relm4::gtk;
use relm4::gtk::prelude::*;

/// Not a `GtkStack`, whose pages GTK 4.8 announces by their class name and keeps in a screen
/// reader's reach while they are hidden.
pub struct PageStack {
    pub root: gtk::Box,
}

impl PageStack {
    pub fn new() -> Self {
        Self { root: gtk::Box::builder().homogeneous(true).build() }
    }

    /// Shows `page` in place of the others, and adds it if it is new.
    pub fn show(&self, page: &gtk::Widget) {
        if page.parent().is_none() {
            self.root.append(page);
        }
        self.root.iter_children().for_each(|child| child.set_visible(child == *page));
    }
}
