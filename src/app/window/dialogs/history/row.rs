//! One saved game in the history.

use pavilion_core::save;
use pavilion_core::session::GameId;
use pavilion_core::text::normalise;
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use crate::page::{GameInfo, Summary};
use crate::storage::Archive;
use crate::widgets::{Canvas, wrapping_label};

const THUMBNAIL_SIZE: i32 = 56;

pub struct Entry {
    pub id: GameId,
    /// `None` if the save cannot be read.
    pub summary: Option<Summary>,
    /// The row's two lines.
    lines: [String; 2],
    /// The same with its comments, as a search compares them.
    pub searchable: String,
}

impl Entry {
    pub fn read(game: &GameInfo, archive: &Archive, id: GameId) -> Self {
        let json = archive.read(&id).unwrap_or_default();
        let summary = (game.summarise)(&json);
        let date = id.unix_time().and_then(|time| glib::DateTime::from_unix_local(time).ok());
        let date =
            String::from(date.and_then(|date| date.format("%F %R").ok()).unwrap_or_default());
        let lines = match &summary {
            Some(Summary { setup, progress, source: Some(source), .. }) => {
                [setup.clone(), format!("{date} · {progress} · {}", tr!("from {source}", source))]
            }
            Some(summary) => [summary.setup.clone(), format!("{date} · {}", summary.progress)],
            None => [tr!("A game that cannot be read"), date],
        };
        let searchable = searchable(&format!("{} {}", lines.join(" "), save::comments(&json)));
        Self { id, summary, searchable, lines }
    }

    fn widget(&self) -> gtk::Box {
        let row = gtk::Box::builder().spacing(12).css_classes(["game-row"]).build();
        let text = gtk::Box::builder().orientation(gtk::Orientation::Vertical);
        let text = text.valign(gtk::Align::Center).hexpand(true).build();
        for (line, classes) in self.lines.iter().zip([&[][..], &["caption", "dim-label"]]) {
            let label = wrapping_label(classes);
            label.set_label(line);
            text.append(&label);
        }
        row.append(&text);
        let Some(summary) = &self.summary else { return row };
        let Canvas { area, .. } = Canvas::of_picture(&tr!("Last position"), (summary.thumbnail)());
        area.set_size_request(THUMBNAIL_SIZE, THUMBNAIL_SIZE);
        area.set_hexpand(false);
        area.set_valign(gtk::Align::Center);
        row.prepend(&area);
        if summary.assisted {
            let mark = gtk::Label::builder().label(tr!("With help")).css_classes(["cap"]);
            row.append(&mark.valign(gtk::Align::Center).build());
        }
        row
    }
}

pub fn searchable(text: &str) -> String {
    normalise(text).to_lowercase()
}

pub fn factory() -> gtk::SignalListItemFactory {
    let factory = gtk::SignalListItemFactory::new();
    factory.connect_bind(|_, item| {
        if let Some(item) = item.downcast_ref::<gtk::ListItem>()
            && let Some(entry) = item.item().and_downcast::<glib::BoxedAnyObject>()
        {
            item.set_child(Some(&entry.borrow::<Entry>().widget()));
        }
    });
    factory
}
