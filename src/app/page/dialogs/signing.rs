//! Asking for three letters to put beside a record.

use std::rc::Rc;

use pavilion_core::records::Initials;
use relm4::adw::prelude::*;
use relm4::{RelmWidgetExt, gtk};
use tr::tr;

use crate::page::{GameInfo, Services};
use crate::widgets::{Accessible, Dialog};

/// Fills `dialog` and shows it, for the record that the game `id` has in `table`. The record is
/// already stored, so closing the dialog only leaves it unsigned.
pub fn ask_for_name(
    dialog: &Dialog,
    services: &Rc<Services>,
    game: &GameInfo,
    (table, id): (String, String),
    signed: impl Fn() + 'static,
) {
    let place = services.storage.scores.records().table(&table).iter().position(|it| it.game == id);
    let headline = match place {
        Some(0) | None => tr!("The best yet!"),
        Some(place) => tr!("Number {place} in the top ten", place = place + 1),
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
                set_text: &services.storage.profile.initials().to_string(),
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
            services.storage.scores.sign(&table, &id, name);
            entry.activate_action("window.close", None).ok();
            signed();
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
