//! A button that picks the character on one side's pieces, from a palette or the keyboard.

use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use crate::widgets::{Accessible, popover};

const PALETTE: [&str; 12] = ["★", "♥", "♦", "♣", "☀", "☾", "✿", "♪", "龙", "虎", "福", "山"];
const COLUMNS: usize = 6;

pub struct PieceButton {
    pub button: gtk::MenuButton,
    /// Holds the choice, however it was made.
    pub entry: gtk::Entry,
}

impl PieceButton {
    /// `plain` names the piece that has no character.
    pub fn new(plain: String, chosen: &str) -> Self {
        let entry = gtk::Entry::builder().placeholder_text(tr!("Or type a character")).build();
        entry.set_accessible_name(&tr!("Or type a character"));
        let choice = |label: &str, piece: &'static str| {
            let button = gtk::Button::builder().label(label).css_classes(["flat"]).build();
            let entry = entry.downgrade();
            button.connect_clicked(move |button| {
                if let Some(entry) = entry.upgrade() {
                    entry.set_text(piece);
                }
                close_popover(button);
            });
            button
        };
        let palette = gtk::Grid::builder().css_classes(["pieces"]).build();
        for (index, piece) in PALETTE.into_iter().enumerate() {
            let (column, row) = ((index % COLUMNS) as i32, (index / COLUMNS) as i32);
            palette.attach(&choice(piece, piece), column, row, 1, 1);
        }
        let content = gtk::Box::new(gtk::Orientation::Vertical, 6);
        content.append(&choice(&tr!("Plain"), ""));
        content.append(&palette);
        content.append(&entry);
        let label = gtk::Label::builder().width_chars(4).max_width_chars(8);
        let label = label.ellipsize(gtk::pango::EllipsizeMode::End).build();
        let button = gtk::MenuButton::builder().child(&label).always_show_arrow(true);
        let button = button.popover(&popover(&content)).valign(gtk::Align::Center).build();
        let name = tr!("Piece for {side}", side = plain);
        button.set_accessible_name(&name);
        button.set_tooltip_text(Some(&name));
        entry.set_text(chosen);
        let shown = move |_: &glib::Binding, text: String| {
            Some(if text.trim().is_empty() { plain.clone() } else { text })
        };
        entry.bind_property("text", &label, "label").transform_to(shown).sync_create().build();
        entry.connect_activate(close_popover);
        Self { button, entry }
    }

    pub fn piece(&self) -> Option<String> {
        Some(self.entry.text().trim().to_owned()).filter(|piece| !piece.is_empty())
    }
}

fn close_popover(within: &impl IsA<gtk::Widget>) {
    if let Some(popover) =
        within.ancestor(gtk::Popover::static_type()).and_downcast::<gtk::Popover>()
    {
        popover.popdown();
    }
}
