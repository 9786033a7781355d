//! The foot of the sidebar, which shows who is playing and lists the others.

use std::rc::Rc;

use pavilion_players::Player;
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use super::{Message, PlayerAction, act, chooser, name_of};
use crate::page::Action;
use crate::storage::Profile;
use crate::widgets::{Accessible, Control, children, popover, portrait, short_label, text_button};

pub struct PlayerButton {
    pub root: gtk::MenuButton,
}

impl PlayerButton {
    pub fn new(profile: &Rc<Profile>, messages: &relm4::Sender<Message>) -> Self {
        let root = gtk::MenuButton::builder().css_classes(["flat", "who"]).focus_on_click(false);
        let root =
            root.direction(gtk::ArrowType::Up).tooltip_text(Action::SwitchPlayer.spec().tooltip());
        let button = Self { root: root.build() };
        button.show(&profile.player());
        let (profile, messages) = (profile.clone(), messages.clone());
        button.root.set_create_popup_func(move |root| {
            root.set_popover(Some(&popover(&others(&profile, root, &messages))));
        });
        button
    }

    pub fn show(&self, player: &Player) {
        let (row, name) = (gtk::Box::new(gtk::Orientation::Horizontal, 10), short_label(&[]));
        name.set_label(&name_of(player));
        name.set_max_width_chars(1);
        name.set_hexpand(true);
        row.append(&portrait(&player.picture, 40));
        row.append(&name);
        row.append(&gtk::Image::from_icon_name("pan-up-symbolic"));
        self.root.set_child(Some(&row));
        // A menu button centres its child.
        if let Some(holder) = row.parent() {
            holder.set_halign(gtk::Align::Fill);
        }
        let spoken = tr!("Playing: {name}", name = name_of(player));
        self.root.set_accessible_name(&spoken);
        if let Some(toggle) = children(&self.root).next() {
            toggle.set_accessible_name(&spoken);
        }
    }
}

fn others(
    profile: &Profile,
    button: &gtk::MenuButton,
    messages: &relm4::Sender<Message>,
) -> gtk::Box {
    let (button, act, messages) = (button.downgrade(), act(messages), messages.clone());
    let close = move || {
        if let Some(button) = button.upgrade() {
            button.popdown();
        }
    };
    let (roster, closing) = (profile.read_roster(), close.clone());
    let others = Vec::from_iter(roster.present().filter(|it| it.key != profile.key()));
    let tiles = chooser::tiles(&others, (3, 56), move |key| {
        closing();
        act(key.map_or(PlayerAction::AskToAdd(None), |key| PlayerAction::Switch(key, None)));
    });
    let scroller = gtk::ScrolledWindow::builder().hscrollbar_policy(gtk::PolicyType::Never);
    let scroller = scroller.propagate_natural_height(true).propagate_natural_width(true);
    let scroller = scroller.max_content_height(340).overlay_scrolling(false).child(&tiles);
    let manage = text_button(Action::Players, move |action| {
        close();
        messages.emit(Message::Perform(action));
    });
    manage.add_css_class("flat");
    let content = gtk::Box::new(gtk::Orientation::Vertical, 4);
    content.append(&scroller.focusable(false).build());
    content.append(&gtk::Separator::new(gtk::Orientation::Horizontal));
    content.append(&manage);
    content
}
