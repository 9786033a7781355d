//! One top ten, as rows of place, name, score, time and date.

use pavilion_core::records::{HighScore, PLACES};
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use crate::page::GameInfo;
use crate::time::clock_text;
use crate::widgets::Accessible;

const NOTHING: &str = "–";

/// The table `key`, with the record of the game `marked` picked out.
pub fn record_table(
    game: &GameInfo,
    key: &str,
    records: &[HighScore],
    marked: Option<&str>,
) -> gtk::Box {
    let table = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .css_classes(["card", "records"])
        .build();
    let columns = [(); 5].map(|()| gtk::SizeGroup::new(gtk::SizeGroupMode::Horizontal));
    let add_row = |cells: [String; 5], class: &str| {
        // A grid, because a box never takes the keyboard itself.
        let row = gtk::Grid::builder()
            .accessible_role(gtk::AccessibleRole::ListItem)
            .column_spacing(8)
            .build();
        row.add_css_class(class);
        // So that Tab reads the records out to a screen reader.
        row.set_focusable(matches!(class, "new" | "taken"));
        row.set_accessible_name(&cells.join(", "));
        for (index, (cell, column)) in cells.iter().zip(&columns).enumerate() {
            let label = gtk::Label::builder()
                .label(cell)
                .css_classes(["numeric"])
                .hexpand(index > 0)
                .build();
            label.set_xalign(if index == 1 { 0.0 } else { 1.0 });
            column.add_widget(&label);
            row.attach(&label, index as i32, 0, 1, 1);
        }
        table.append(&row);
    };
    add_row(
        [tr!("No."), tr!("Name"), tr!("count" => "Moves"), tr!("Time"), tr!("Date")],
        "headings",
    );
    for place in 1..=PLACES {
        match (records.get(place - 1), (game.unclaimed_score)(key)) {
            (Some(record), _) if Some(&*record.game) == marked => {
                add_row(cells(format!("★ {place}"), record), "new");
            }
            (Some(record), _) => add_row(cells(place.to_string(), record), "taken"),
            (None, unclaimed) => {
                let (name, score) =
                    unclaimed.map_or((NOTHING, NOTHING.into()), |score| ("aaa", score.to_string()));
                add_row(
                    [place.to_string(), name.into(), score, NOTHING.into(), NOTHING.into()],
                    "dim-label",
                );
            }
        }
    }
    table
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
    [place, record.name.to_string(), record.score.to_string(), time, date]
}
