//! The figures at the top of the side panel.

use relm4::gtk;
use relm4::gtk::prelude::*;

use super::Accessible;

#[derive(Clone, PartialEq, Eq)]
pub struct Count {
    pub name: String,
    pub value: String,
}

impl Count {
    pub fn new(name: String, value: impl ToString) -> Self {
        Self { name, value: value.to_string() }
    }
}

pub struct Counts {
    pub root: gtk::Box,
    tiles: Vec<Tile>,
    shown: Vec<Count>,
}

struct Tile {
    root: gtk::Box,
    name: gtk::Label,
    value: gtk::Label,
}

impl Counts {
    pub fn in_a_row() -> Self {
        Self::new(gtk::Orientation::Horizontal)
    }

    /// For values that are long.
    pub fn in_a_column() -> Self {
        Self::new(gtk::Orientation::Vertical)
    }

    fn new(orientation: gtk::Orientation) -> Self {
        let root = gtk::Box::builder().orientation(orientation).spacing(6).hexpand(false);
        Self { root: root.build(), tiles: Vec::new(), shown: Vec::new() }
    }

    pub fn show(&mut self, counts: Vec<Count>) {
        if counts.len() != self.tiles.len() {
            self.lay_out(counts.len());
        }
        for (index, (tile, count)) in self.tiles.iter().zip(&counts).enumerate() {
            if self.shown.get(index) != Some(count) {
                tile.name.set_label(&count.name);
                tile.value.set_label(&count.value);
                let Count { name, value } = count;
                tile.root.set_accessible_name(&tr::tr!("{name}: {value}", name, value));
            }
        }
        self.shown = counts;
    }

    fn lay_out(&mut self, count: usize) {
        self.tiles.drain(..).for_each(|tile| self.root.remove(&tile.root));
        self.shown.clear();
        for _ in 0..count {
            let tile = Tile::new(self.root.orientation() == gtk::Orientation::Vertical);
            self.root.append(&tile.root);
            self.tiles.push(tile);
        }
    }
}

impl Tile {
    fn new(long: bool) -> Self {
        let label = |classes: &[&str]| {
            let label = gtk::Label::builder().css_classes(classes).hexpand(true);
            label.ellipsize(gtk::pango::EllipsizeMode::End).build()
        };
        let value = label(&[if long { "heading" } else { "title-3" }, "numeric"]);
        let name = label(&["caption", "dim-label"]);
        let root = gtk::Box::builder()
            .orientation(gtk::Orientation::Vertical)
            .css_classes(["count"])
            .accessible_role(gtk::AccessibleRole::Group)
            .build();
        root.append(&name);
        root.append(&value);
        Self { root, name, value }
    }
}
