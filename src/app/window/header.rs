//! The header bar: New Game, the switch between modes, and the main menu.

use std::cell::Cell;
use std::rc::Rc;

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
    new_game: gtk::Box,
    panel_toggle: gtk::Box,
    /// Shown with the tools. Without them, the first two are shown only while their pane is away.
    extras: Rc<Extras>,
}

struct Extras {
    toggles: [gtk::Widget; 3],
    has_tools: Cell<bool>,
    are_beside: [Cell<bool>; 2],
}

impl Extras {
    fn show(&self) {
        let is_needed = self.are_beside.iter().map(|it| !it.get()).chain([false]);
        for (toggle, is_needed) in self.toggles.iter().zip(is_needed) {
            toggle.set_visible(is_needed || self.has_tools.get());
        }
    }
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
        let [panel_place, music_place] = [&panel_toggle, &music].map(|toggle| {
            let place = gtk::Box::default();
            place.append(toggle);
            root.pack_end(&place);
            place
        });
        let toggles = [sidebar_toggle.upcast(), panel_toggle.upcast(), music_place.upcast()];
        let extras =
            Rc::new(Extras { toggles, has_tools: false.into(), are_beside: Default::default() });
        for (index, fold) in [sidebar, panel].into_iter().enumerate() {
            let extras = extras.clone();
            fold.follow(move |is_beside| {
                extras.are_beside[index].set(is_beside);
                extras.show();
            });
        }
        let modes = MODES.map(|mode| pressed_toggle(mode, act.clone()));
        for toggle in &modes[1..] {
            toggle.set_group(Some(&modes[0]));
        }
        let switcher = linked(modes.clone());
        switcher.add_css_class("switcher");
        root.set_title_widget(Some(&switcher));
        Self { root, switcher, modes, new_game: start, panel_toggle: panel_place, extras }
    }

    pub fn set_playing(&self, playing: bool) {
        for part in [&self.new_game, &self.panel_toggle, &self.switcher] {
            part.set_visible(playing);
        }
    }

    pub fn show_tools(&self, has_tools: bool) {
        self.extras.has_tools.set(has_tools);
        self.extras.show();
    }

    pub fn show_mode(&self, shown: Action, game: &GameInfo) {
        let has_tools = self.extras.has_tools.get();
        self.new_game.set_visible(has_tools || matches!(shown, Action::Play | Action::Watch));
        for (mode, toggle) in MODES.into_iter().zip(&self.modes) {
            toggle.set_active(mode == shown);
            toggle.set_visible(match mode {
                Action::Watch => game.watch.is_some(),
                Action::Library => game.has_library && (has_tools || shown == mode),
                _ => true,
            });
        }
    }
}

fn menu_button() -> gtk::MenuButton {
    let menu = gio::Menu::new();
    for actions in [
        &[Action::NewGame, Action::Join, Action::Review, Action::History, Action::Records][..],
        &[Action::Open, Action::Export, Action::Diagram, Action::CopyMoves],
        &[Action::Sets, Action::AddToSet, Action::Present],
        &[Action::Rules, Action::Music, Action::FullScreen],
        &[Action::Players, Action::Preferences, Action::Shortcuts, Action::Help, Action::About],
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
