//! One top ten, as rows of place, name, score, time and date.

use std::rc::Rc;

use pavilion_core::records::{HighScore, Initials, PLACES, is_run_table};
use relm4::adw::prelude::*;
use relm4::{RelmRemoveAllExt, adw, gtk};
use tr::tr;

use super::signing::ask_for_name;
use crate::page::{GameInfo, Services};
use crate::time::clock_text;
use crate::widgets::{Accessible, Dialog, children};

const NOTHING: &str = "–";
const NAME_COLUMN: i32 = 1;

/// The table `key`, with the record of the game `marked` picked out.
pub fn record_table(
    services: &Rc<Services>,
    game: &'static GameInfo,
    key: &str,
    marked: Option<&str>,
) -> gtk::Box {
    let root = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .css_classes(["card", "records"])
        .build();
    Table { services: services.clone(), game, key: key.to_owned() }.fill(&root, marked);
    root
}

#[derive(Clone)]
struct Table {
    services: Rc<Services>,
    game: &'static GameInfo,
    key: String,
}

impl Table {
    fn fill(&self, root: &gtk::Box, marked: Option<&str>) {
        let columns = [(); 5].map(|()| gtk::SizeGroup::new(gtk::SizeGroupMode::Horizontal));
        let add_row = |cells, class, name| root.append(&row(cells, class, name, &columns));
        let score = if is_run_table(&self.key) { tr!("Solved") } else { tr!("count" => "Moves") };
        add_row([tr!("No."), tr!("Name"), score, tr!("Time"), tr!("Date")], "headings", None);
        let all = self.services.storage.scores.records();
        let records = all.table(&self.key);
        for (place, record) in (1..).zip(records) {
            let sign = record.name.is_none().then(|| self.sign_button(root, place, &record.game));
            if Some(&*record.game) == marked {
                add_row(cells(format!("★ {place}"), record), "new", sign);
            } else {
                add_row(cells(place.to_string(), record), "taken", sign);
            }
        }
        let (name, score) = (self.game.unclaimed_score)(&self.key)
            .map_or((NOTHING, NOTHING.into()), |score| ("aaa", score.to_string()));
        for place in records.len() + 1..=PLACES {
            let cells = [&place.to_string(), name, &score, NOTHING, NOTHING];
            add_row(cells.map(String::from), "dim-label", None);
        }
    }

    fn sign_button(&self, root: &gtk::Box, place: usize, id: &str) -> gtk::Button {
        let button = gtk::Button::with_mnemonic(&tr!("_Sign"));
        button.set_halign(gtk::Align::Start);
        button.set_accessible_name(&tr!("Sign record {place}", place));
        let (table, root, id) = (self.clone(), root.downgrade(), id.to_owned());
        button.connect_clicked(move |_| {
            if let Some(root) = root.upgrade() {
                table.sign(root, id.clone());
            }
        });
        button
    }

    fn sign(&self, root: gtk::Box, id: String) {
        let dialog = Dialog::new(&self.services.window, &tr!("Sign Record"), 360);
        dialog.window.set_transient_for(root.root().and_downcast_ref::<gtk::Window>());
        let (table, record) = (self.clone(), (self.key.clone(), id.clone()));
        ask_for_name(&dialog, &self.services, self.game, record, move || {
            root.remove_all();
            table.fill(&root, Some(&id));
            if let Some(signed) = children(&root).find(|row| row.has_css_class("new")) {
                signed.grab_focus();
            }
        });
    }
}

/// `sign` stands in place of the name.
fn row(
    cells: [String; 5],
    class: &str,
    sign: Option<gtk::Button>,
    columns: &[gtk::SizeGroup; 5],
) -> gtk::Grid {
    // A grid, because a box never takes the keyboard itself.
    let row = gtk::Grid::builder()
        .accessible_role(gtk::AccessibleRole::ListItem)
        .column_spacing(8)
        .build();
    row.add_css_class(class);
    // So that Tab reads the records out to a screen reader. A row's button is read in its place.
    row.set_focusable(matches!(class, "new" | "taken") && sign.is_none());
    row.set_accessible_name(&cells.join(", "));
    for (index, (cell, column)) in (0..).zip(cells.iter().zip(columns)) {
        let widget: gtk::Widget = match &sign {
            Some(button) if index == NAME_COLUMN => {
                button.set_accessible_description(&cells.join("; "));
                adw::Bin::builder().child(button).build().upcast()
            }
            _ => {
                let label = gtk::Label::builder().label(cell).css_classes(["numeric"]);
                label.xalign(if index == NAME_COLUMN { 0.0 } else { 1.0 }).build().upcast()
            }
        };
        widget.set_hexpand(index > 0);
        column.add_widget(&widget);
        row.attach(&widget, index, 0, 1, 1);
    }
    row
}

/// The row of the game `id`, as it is spoken.
pub fn spoken_row(records: &[HighScore], id: &str) -> Option<String> {
    let (place, record) = (1..).zip(records).find(|(_, record)| record.game == id)?;
    Some(cells(format!("{place}"), record).join(", "))
}

fn cells(place: String, record: &HighScore) -> [String; 5] {
    // Tenths, since ties rank by time.
    let time = format!("{}.{}", clock_text(record.time), record.time.subsec_millis() / 100);
    let date = glib::DateTime::from_unix_local(record.date).and_then(|date| date.format("%F"));
    let date = date.map_or_else(|_| NOTHING.into(), String::from);
    let name = record.name.as_ref().map_or_else(|| tr!("Unsigned"), Initials::to_string);
    [place, name, record.score.to_string(), time, date]
}
