//! The Players dialog: everyone at this computer, and those who can still be brought back.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use pavilion_players::{Departure, Key, Player};
use relm4::adw::prelude::*;
use relm4::{RelmRemoveAllExt, adw, gtk};
use tr::tr;

use super::{Act, PlayerAction, name_of};
use crate::page::{Services, setting_row};
use crate::storage::{key, unix_milliseconds};
use crate::widgets::{
    Accessible, Dialog, add_to_flow, allow_short_text, flow_box, portrait, titled_group,
    untitled_group, wrapping_label,
};

pub struct PlayerList {
    pub window: adw::Window,
    services: Rc<Services>,
    act: Act,
    body: gtk::Box,
    /// What has just happened.
    news: gtk::Box,
    text: gtk::Label,
    undo: gtk::Button,
    restorable: Rc<Cell<Option<Key>>>,
}

impl PlayerList {
    /// It lives for as long as its window is on show.
    pub fn open(services: &Rc<Services>, act: Act) -> Rc<Self> {
        let dialog = Dialog::new(&services.window, &tr!("Players"), 470);
        dialog.hold_height(540);
        let (text, undo) = (wrapping_label(&[]), gtk::Button::with_mnemonic(&tr!("_Undo")));
        let news = gtk::Box::builder().css_classes(["osd", "notice"]).visible(false).build();
        text.set_hexpand(true);
        undo.set_valign(gtk::Align::Center);
        news.append(&text);
        news.append(&undo);
        dialog.add_top_bar(&news);
        let restorable = Rc::<Cell<Option<Key>>>::default();
        let (offered, restore) = (restorable.clone(), act.clone());
        undo.connect_clicked(move |_| {
            if let Some(key) = offered.take() {
                restore(PlayerAction::Restore(key));
            }
        });
        let (add, open) = (
            button(&tr!("_Add a Player…"), &act, || PlayerAction::AskToAdd(None)),
            button(&tr!("_Open a Player’s File…"), &act, || PlayerAction::AskForFile),
        );
        let bar = flow_box(2);
        add_to_flow(&bar, &add);
        add_to_flow(&bar, &open);
        dialog.add_bottom_bar(&bar);
        let (window, body, services) =
            (dialog.window.clone(), dialog.body.clone(), services.clone());
        let list = Rc::new(Self { window, services, act, body, news, text, undo, restorable });
        list.fill();
        let alive = RefCell::new(Some(list.clone()));
        dialog.window.connect_unmap(move |_| drop(alive.take()));
        GtkWindowExt::set_focus(&dialog.window, Some(&add));
        dialog.present();
        list
    }

    /// With an Undo that restores the player `restorable`, if one is given.
    pub fn tell(&self, text: &str, restorable: Option<Key>) {
        self.text.set_label(text);
        self.undo.set_visible(restorable.is_some());
        self.restorable.set(restorable);
        self.news.set_visible(true);
        self.services.announcer.say(text);
    }

    pub fn fill(&self) {
        let (roster, own) =
            (self.services.storage.profile.read_roster(), self.services.storage.profile.key());
        self.body.remove_all();
        let present = untitled_group(&tr!("Players"));
        for player in roster.present() {
            let row =
                row(player, if player.key == own { tr!("Playing now") } else { String::new() });
            let (act, key) = (self.act.clone(), player.key);
            row.add_suffix(&gtk::Image::from_icon_name("document-edit-symbolic"));
            row.set_activatable(true);
            row.connect_activated(move |_| act(PlayerAction::AskToEdit(key)));
            present.add(&row);
        }
        self.body.append(&present);
        if roster.has_several() {
            let group = untitled_group(&tr!("Preferences"));
            group.add(&setting_row(
                self.services.preferences(),
                key::ASK_WHO,
                &tr!("Ask who is playing when Pavilion opens"),
            ));
            self.body.append(&group);
        }
        let departed = titled_group(&tr!("Removed or Reset"));
        for (player, departure) in roster.departed() {
            let (row, key) = (row(player, time_left(departure)), player.key);
            let restore = button(&tr!("Restore"), &self.act, move || PlayerAction::Restore(key));
            restore.set_accessible_name(&tr!("Restore {name}", name = name_of(player)));
            restore.set_accessible_description(&time_left(departure));
            row.add_suffix(&restore);
            row.set_focusable(false);
            departed.add(&row);
        }
        departed.set_visible(roster.departed().next().is_some());
        self.body.append(&departed);
    }
}

fn button(label: &str, act: &Act, action: impl Fn() -> PlayerAction + 'static) -> gtk::Button {
    let (button, act) = (gtk::Button::with_mnemonic(label), act.clone());
    button.set_valign(gtk::Align::Center);
    button.connect_clicked(move |_| act(action()));
    button
}

fn row(player: &Player, subtitle: String) -> adw::ActionRow {
    let title = glib::markup_escape_text(&name_of(player));
    let row = adw::ActionRow::builder().title(title).title_lines(2).subtitle(subtitle).build();
    allow_short_text(&row);
    row.add_prefix(&portrait(&player.picture, 40));
    row.set_accessible_name(&name_of(player));
    row
}

fn time_left(departure: Departure) -> String {
    let days = departure.days_left(unix_milliseconds());
    if departure.was_reset {
        tr!("As before the reset, for {n} more day"
            | "As before the reset, for {n} more days" % days)
    } else {
        tr!("Removed. Kept for {n} more day" | "Removed. Kept for {n} more days" % days)
    }
}
