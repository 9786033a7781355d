//! Asking for three letters to put beside a record, and then showing the table.

use std::rc::Rc;

use pavilion_core::records::Initials;
use pavilion_core::session::GameId;
use relm4::adw::prelude::*;
use relm4::{RelmWidgetExt, gtk};
use tr::tr;

use super::record_table::{record_table, spoken_row};
use crate::page::{GameInfo, Services};
use crate::widgets::{Accessible, Dialog};

/// The record is already stored, under the last name, so closing this loses nothing.
pub fn new_record(
    services: &Rc<Services>,
    game: &'static GameInfo,
    table: String,
    id: GameId,
    place: usize,
) {
    let dialog = Dialog::new(&services.window, &tr!("New Record"), 360);
    let headline = if place == 0 {
        tr!("The best yet!")
    } else {
        tr!("Number {place} in the top ten", place = place + 1)
    };
    relm4::view! {
        content = gtk::Box {
            set_orientation: gtk::Orientation::Vertical,
            set_spacing: 10,
            gtk::Label { set_label: &headline, add_css_class: "title-2" },
            gtk::Label {
                set_label: &(game.table_title)(&table).unwrap_or_default(),
                set_wrap: true,
                add_css_class: "dim-label",
            },
            #[name = "entry"]
            gtk::Entry {
                set_text: &services.storage.scores.last_name().to_string(),
                set_accessible_name: &tr!("Three letters"),
                set_halign: gtk::Align::Center,
                set_max_width_chars: 6,
                add_css_class: "initials",
            },
            #[name = "rule"]
            gtk::Label { set_label: &tr!("Sign it with three letters, or two Chinese characters."), set_wrap: true, set_justify: gtk::Justification::Center },
            #[name = "confirm"]
            gtk::Button {
                set_label: &tr!("_Save"),
                set_use_underline: true,
                set_halign: gtk::Align::Center,
                set_css_classes: &["pill", "suggested-action"],
            },
        }
    }
    EntryExt::set_alignment(&entry, 0.5);
    entry.set_accessible_description(&format!("{headline} {}", rule.label()));
    dialog.body.append(&content);
    entry.connect_changed(glib::clone!(
        #[weak]
        confirm,
        #[weak]
        rule,
        move |entry| {
            confirm.set_sensitive(Initials::new(&entry.text()).is_some());
            rule.remove_css_class("error");
            // Not at once: the entry is still in the middle of its own change.
            glib::idle_add_local_once(glib::clone!(
                #[weak]
                entry,
                move || capitalise(&entry)
            ));
        }
    ));
    confirm.connect_clicked(glib::clone!(
        #[weak]
        entry,
        move |_| entry.emit_activate()
    ));
    let services = services.clone();
    // An input method keeps Enter to itself during a composition, so this waits for it.
    entry.connect_activate(move |entry| {
        let name = Initials::new(&entry.text());
        rule.set_class_active("error", name.is_none());
        if let Some(name) = name {
            services.storage.scores.rename(&table, &id, name);
            entry.activate_action("window.close", None).ok();
            show_table(&services, game, &table, &id);
        }
    });
    dialog.present();
    entry.grab_focus();
}

fn capitalise(entry: &gtk::Entry) {
    let upper = Initials::upper_case(&entry.text());
    if entry.text() != upper {
        let cursor = entry.position();
        entry.set_text(&upper);
        entry.set_position(cursor);
    }
}

fn show_table(services: &Services, game: &GameInfo, key: &str, id: &GameId) {
    let dialog = Dialog::new(&services.window, &tr!("Records"), 440);
    let records = services.storage.scores.records();
    relm4::view! {
        title = gtk::Label {
            set_label: &(game.table_title)(key).unwrap_or_default(),
            set_wrap: true,
            add_css_class: "heading",
        },
        done = gtk::Button {
            set_label: &tr!("_Done"),
            set_use_underline: true,
            set_halign: gtk::Align::Center,
            set_action_name: Some("window.close"),
            add_css_class: "pill",
        }
    }
    let row = spoken_row(records.table(key), &id.to_string()).unwrap_or_default();
    done.set_accessible_description(&row);
    dialog.body.append(&title);
    dialog.body.append(&record_table(game, key, records.table(key), Some(&id.to_string())));
    dialog.body.append(&done);
    dialog.present();
    done.grab_focus();
}
