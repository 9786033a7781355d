//! The figures at the top of the side panel.

use relm4::gtk::{self, prelude::*};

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

/// Two to a row, or one where a value is long.
pub struct Counts {
    pub root: gtk::Grid,
    tiles: Vec<Tile>,
    shown: Vec<Count>,
    columns: usize,
}

struct Tile {
    root: gtk::Box,
    name: gtk::Label,
    value: gtk::Label,
}

impl Counts {
    pub fn new(columns: usize) -> Self {
        let root = gtk::Grid::builder().column_homogeneous(true).row_spacing(6).column_spacing(6);
        Self { root: root.build(), tiles: Vec::new(), shown: Vec::new(), columns }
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
        for index in 0..count {
            let (tile, column) = (Tile::new(self.columns == 1), index % self.columns);
            let span = if index + 1 == count { self.columns - column } else { 1 };
            self.root.attach(
                &tile.root,
                column as i32,
                (index / self.columns) as i32,
                span as i32,
                1,
            );
            self.tiles.push(tile);
        }
    }
}

impl Tile {
    fn new(long: bool) -> Self {
        let label = |classes: &[&str]| {
            let label = gtk::Label::builder().css_classes(classes).max_width_chars(1);
            label.ellipsize(gtk::pango::EllipsizeMode::End).build()
        };
        let value = label(&[if long { "heading" } else { "title-2" }, "numeric"]);
        let name = label(&["caption", "dim-label"]);
        let root = gtk::Box::builder()
            .orientation(gtk::Orientation::Vertical)
            .css_classes(["count"])
            .accessible_role(gtk::AccessibleRole::Group)
            .build();
        root.append(&value);
        root.append(&name);
        Self { root, name, value }
    }
}
