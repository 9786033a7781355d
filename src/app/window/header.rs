//! The header bar: New Game, the switch between modes, and the main menu.

use relm4::adw;
use relm4::adw::prelude::*;
use relm4::gtk::{self, gio};
use tr::tr;

use crate::page::{Action, GameInfo};
use crate::storage::{Preferences, key};
use crate::widgets::{
    Accessible, Control, Fold, Spec, button, linked, pressed_toggle, relabel, show_when_narrow,
    toggle,
};

const MODES: [Action; 5] =
    [Action::Play, Action::Learn, Action::Study, Action::Watch, Action::Library];

pub struct Header {
    pub root: adw::HeaderBar,
    switcher: gtk::Box,
    modes: [gtk::ToggleButton; 5],
    /// The parts that need a game.
    game_parts: [gtk::Widget; 2],
}

impl Header {
    pub fn new(
        [sidebar, panel]: [&Fold; 2],
        preferences: &Preferences,
        act: impl Fn(Action) + Clone + 'static,
    ) -> Self {
        let (root, start) = (adw::HeaderBar::new(), gtk::Box::new(gtk::Orientation::Horizontal, 6));
        let [sidebar_toggle, panel_toggle, music] =
            [Action::Sidebar, Action::Panel, Action::Music].map(toggle);
        sidebar.bind(&sidebar_toggle);
        panel.bind(&panel_toggle);
        preferences.settings.bind(key::MUSIC, &music, "active").build();
        let new_game = button(Action::NewGame, act.clone());
        relabel(&new_game, &Spec { label: tr!("New Game"), ..Action::NewGame.spec() });
        // A narrow window has them in its menus and in Preferences.
        show_when_narrow(&new_game, false);
        show_when_narrow(&music, false);
        start.append(&new_game);
        root.pack_start(&sidebar_toggle);
        root.pack_start(&start);
        root.pack_end(&menu_button());
        root.pack_end(&panel_toggle);
        root.pack_end(&music);
        let modes = MODES.map(|mode| pressed_toggle(mode, act.clone()));
        for toggle in &modes[1..] {
            toggle.set_group(Some(&modes[0]));
        }
        let switcher = linked(modes.clone());
        switcher.add_css_class("switcher");
        root.set_title_widget(Some(&switcher));
        Self { root, switcher, modes, game_parts: [start.upcast(), panel_toggle.upcast()] }
    }

    pub fn set_playing(&self, playing: bool) {
        for part in &self.game_parts {
            part.set_visible(playing);
        }
        self.switcher.set_visible(playing);
    }

    pub fn show_mode(&self, shown: Action, game: &GameInfo) {
        for (mode, toggle) in MODES.into_iter().zip(&self.modes) {
            toggle.set_active(mode == shown);
            toggle.set_visible(match mode {
                Action::Watch => game.watch.is_some(),
                Action::Library => game.has_library,
                _ => true,
            });
        }
    }
}

fn menu_button() -> gtk::MenuButton {
    let menu = gio::Menu::new();
    for actions in [
        &[Action::NewGame, Action::Join, Action::Review, Action::History, Action::Records][..],
        &[Action::Open, Action::Export, Action::Diagram, Action::Worksheet, Action::CopyMoves],
        &[Action::Rules, Action::FullScreen],
        &[Action::Players, Action::Preferences, Action::Shortcuts, Action::About],
    ] {
        let section = gio::Menu::new();
        for action in actions {
            section.append_item(&action.menu_item());
        }
        menu.append_section(None, &section);
    }
    let button = gtk::MenuButton::builder().icon_name("open-menu-symbolic").primary(true).build();
    button.set_menu_model(Some(&menu));
    button.set_focus_on_click(false);
    button.set_tooltip_text(Some(&tr!("Main Menu")));
    button.set_accessible_name(&tr!("Main Menu"));
    button
}
