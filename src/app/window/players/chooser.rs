//! Choosing a player by their picture.

use std::cell::Cell;
use std::rc::Rc;

use pavilion_players::{Key, Player};
use relm4::adw::prelude::*;
use relm4::{adw, gtk};
use tr::tr;

use super::{Act, Launch, PlayerAction, name_of};
use crate::page::Services;
use crate::widgets::{Accessible, Dialog, add_to_flow, flow_box, portrait};

/// Up to so many have large pictures.
const FAMILY: usize = 7;

pub fn ask(services: &Services, launch: Option<Launch>, act: Act) -> adw::Window {
    let (roster, own) = (services.storage.profile.read_roster(), services.storage.profile.key());
    let players = Vec::from_iter(roster.present());
    let (columns, size) = if players.len() <= FAMILY { (4, 96) } else { (9, 60) };
    let width = (players.len() as i32 + 1).min(columns) * (size + 36) + 46;
    let dialog = Dialog::new(&services.window, &tr!("Who Is Playing?"), width.max(360));
    // `None` stands for Add a Player.
    let chosen = Rc::new(Cell::new(Some(own)));
    let (choice, window) = (chosen.clone(), dialog.window.downgrade());
    let tiles = tiles(&players, (columns as u32, size), move |key| {
        choice.set(key);
        if let Some(window) = window.upgrade() {
            window.close();
        }
    });
    tiles.set_min_children_per_line(1);
    dialog.body.append(&tiles);
    let own_tile =
        players.iter().position(|it| it.key == own).and_then(|at| tiles.child_at_index(at as i32));
    GtkWindowExt::set_focus(&dialog.window, own_tile.and_then(|it| it.child()).as_ref());
    let launch = Cell::new(launch);
    dialog.window.connect_close_request(move |_| {
        act(match chosen.get() {
            Some(key) => PlayerAction::Switch(key, launch.take()),
            None => PlayerAction::AskToAdd(launch.take()),
        });
        glib::Propagation::Proceed
    });
    dialog.present()
}

/// A tile for each player, and one to add another, for which `chosen` is given `None`.
pub fn tiles(
    players: &[&Player],
    (columns, size): (u32, i32),
    chosen: impl Fn(Option<Key>) + Clone + 'static,
) -> gtk::FlowBox {
    let columns = columns.min(players.len() as u32 + 1);
    let flow = flow_box(columns);
    flow.set_min_children_per_line(columns);
    flow.add_css_class("players");
    flow.set_accessible_name(&tr!("Players"));
    let add = |picture: gtk::Widget, name: String, key: Option<Key>| {
        let (tile, chosen) = (tile(&picture, &name), chosen.clone());
        tile.connect_clicked(move |_| chosen(key));
        add_to_flow(&flow, &tile);
    };
    for player in players {
        add(portrait(&player.picture, size), name_of(player), Some(player.key));
    }
    let plus = gtk::Image::builder().icon_name("list-add-symbolic").pixel_size(size / 3);
    let plus = plus.width_request(size).height_request(size).halign(gtk::Align::Center);
    add(plus.css_classes(["add-player"]).build().upcast(), tr!("Add a Player"), None);
    flow
}

fn tile(picture: &gtk::Widget, name: &str) -> gtk::Button {
    let label = gtk::Label::builder().label(name).justify(gtk::Justification::Center);
    let label = label.wrap(true).wrap_mode(gtk::pango::WrapMode::WordChar);
    let label =
        label.ellipsize(gtk::pango::EllipsizeMode::End).lines(2).width_chars(8).max_width_chars(8);
    let content = gtk::Box::new(gtk::Orientation::Vertical, 4);
    content.append(picture);
    content.append(&label.build());
    let tile =
        gtk::Button::builder().child(&content).css_classes(["flat"]).tooltip_text(name).build();
    tile.set_accessible_name(name);
    tile
}
