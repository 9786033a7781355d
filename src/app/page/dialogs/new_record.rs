//! Asking for the name of a record that has just been set, and then showing its table.

use std::rc::Rc;

use pavilion_core::session::GameId;
use relm4::adw::prelude::*;
use relm4::gtk;
use tr::tr;

use super::record_table::{record_table, spoken_row};
use super::signing::ask_for_name;
use crate::page::{GameInfo, Services};
use crate::widgets::{Accessible, Dialog};

pub fn new_record(services: &Rc<Services>, game: &'static GameInfo, table: String, id: &GameId) {
    let dialog = Dialog::new(&services.window, &tr!("New Record"), 360);
    let (own, id) = (services.clone(), id.to_string());
    let record = (table.clone(), id.clone());
    ask_for_name(&dialog, services, game, record, move || show_table(&own, game, &table, &id));
}

fn show_table(services: &Rc<Services>, game: &'static GameInfo, key: &str, id: &str) {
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
    let row = spoken_row(records.table(key), id).unwrap_or_default();
    done.set_accessible_description(&row);
    dialog.body.append(&title);
    dialog.body.append(&record_table(services, game, key, Some(id)));
    dialog.body.append(&done);
    dialog.present();
    done.grab_focus();
}
