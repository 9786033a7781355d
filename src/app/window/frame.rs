//! The window's widgets: a sidebar, a header bar, a stage and a panel.

use relm4::adw::{self, prelude::*};
use relm4::gtk::{self, gio};
use tr::tr;

use super::Message;
use crate::page::AnyPage;
use crate::page::{Action, GameInfo};
use crate::storage::{Preferences, key};
use crate::widgets::{Accessible, Fold, PageStack, Toasts, bind_key, button, toggle};

/// Window widths below which each side folds away, and controls close ranks.
const SIDEBAR_FOLDS: i32 = 1020;
const PANEL_FOLDS: i32 = 760;
const NARROW: i32 = 500;

pub struct Frame {
    pub sidebar: Fold,
    pub panel: Fold,
    window: adw::ApplicationWindow,
    layouts: PageStack,
    panels: PageStack,
    /// The header's buttons that need a game.
    game_buttons: [gtk::Widget; 3],
}

impl Frame {
    pub fn new(
        window: &adw::ApplicationWindow,
        games: &'static [GameInfo],
        game_list: &gtk::Box,
        toasts: &Toasts,
        preferences: &Preferences,
        messages: &relm4::Sender<Message>,
    ) -> Self {
        let sender = messages.clone();
        let handle_action = move |action: Action| sender.emit(Message::Perform(action));
        Action::install(window.upcast_ref(), handle_action.clone());
        for (number, game) in (1..).zip(games) {
            let messages = messages.clone();
            bind_key(window, &format!("<Ctrl>{number}"), move || {
                messages.emit(Message::Choose(game))
            });
        }

        let (layouts, panels) = (PageStack::new(), PageStack::new());
        panels.root.set_width_request(264);
        panels.root.set_hexpand(false);
        panels.root.add_css_class("background");
        let overlay = gtk::Overlay::new();
        overlay.add_overlay(&toasts.root);
        // Controls close ranks only once the window is narrow, so they must not hold it wide.
        let yielding = gtk::ScrolledWindow::builder().vscrollbar_policy(gtk::PolicyType::Never);
        overlay.set_child(Some(&yielding.child(&layouts.root).build()));
        let panel = Fold::new(&overlay, &panels.root, gtk::PackType::End);
        let (header, content) =
            (adw::HeaderBar::new(), gtk::Box::new(gtk::Orientation::Vertical, 0));
        content.append(&header);
        content.append(&panel.widget());
        let sidebar = Fold::new(&content, game_list, gtk::PackType::Start);
        window.set_content(Some(&sidebar.widget()));
        window.add_css_class("stage");

        let (sidebar_toggle, panel_toggle) = (toggle(Action::Sidebar), toggle(Action::Panel));
        sidebar.bind(&sidebar_toggle);
        panel.bind(&panel_toggle);
        let new_game = button(Action::NewGame, handle_action);
        header.pack_start(&sidebar_toggle);
        header.pack_start(&new_game);
        header.pack_end(&menu_button());
        header.pack_end(&panel_toggle);
        let music = toggle(Action::Music);
        preferences.settings.bind(key::MUSIC, &music, "active").build();
        header.pack_end(&music);

        let game_buttons = [sidebar_toggle.upcast(), panel_toggle.upcast(), new_game.upcast()];
        let frame = Self { sidebar, panel, window: window.clone(), layouts, panels, game_buttons };
        frame.follow_width(header);
        frame
    }

    pub fn show_title_page(&self, page: &gtk::Widget) {
        self.window.set_title(Some(&tr!("Pavilion")));
        self.set_playing(false);
        self.layouts.show(page);
    }

    pub fn show_game(&self, title: &str, page: &dyn AnyPage) {
        self.window.set_title(Some(title));
        self.set_playing(true);
        self.layouts.show(&page.layout());
        self.panels.show(&page.panel());
        self.sidebar.close_if_covering();
    }

    fn set_playing(&self, playing: bool) {
        self.game_buttons.iter().for_each(|button| button.set_visible(playing));
        self.sidebar.set_available(playing);
        self.panel.set_available(playing);
    }

    fn follow_width(&self, header: adw::HeaderBar) {
        let (sidebar, panel) = (self.sidebar.clone(), self.panel.clone());
        let arrange = move |window: &adw::ApplicationWindow, width: i32| {
            // In full screen the room goes to the board.
            sidebar.set_folded(width < SIDEBAR_FOLDS || window.is_fullscreen());
            panel.set_folded(width < PANEL_FOLDS);
        };
        let restyle = move |window: &adw::ApplicationWindow, width: i32| {
            relm4::RelmWidgetExt::set_class_active(window, "narrow", width < NARROW);
            let layout = window.settings().gtk_decoration_layout().filter(|_| width < NARROW);
            header.set_decoration_layout(layout.as_deref().map(only_close).as_deref());
        };
        arrange(&self.window, self.window.default_width());
        restyle(&self.window, self.window.default_width());
        self.window.connect_realize(move |window| {
            let Some(surface) = window.surface() else { return };
            let (window, arrange, restyle) = (window.clone(), arrange.clone(), restyle.clone());
            // The surface has its new width before the widgets are laid out, when they may still change.
            surface.connect_width_notify(move |surface| {
                let shadows = 2.0 * window.surface_transform().0;
                let width = surface.width() - shadows as i32;
                arrange(&window, width);
                // A style changed now would meet sizes that newer GTKs have already measured.
                let (window, restyle) = (window.clone(), restyle.clone());
                glib::idle_add_local_once(move || restyle(&window, width));
            });
        });
    }
}

/// The desktop's window buttons, less those that would crowd the title out of a narrow window.
fn only_close(layout: &str) -> String {
    let side = |buttons: &str| if buttons.contains("close") { "close" } else { "" };
    layout.split(':').map(side).collect::<Vec<_>>().join(":")
}

fn menu_button() -> gtk::MenuButton {
    let menu = gio::Menu::new();
    for actions in [
        &[Action::NewGame, Action::Review, Action::History, Action::Records][..],
        &[Action::Open, Action::Export, Action::CopyMoves],
        &[Action::Rules, Action::FullScreen],
        &[Action::Preferences, Action::Shortcuts, Action::About],
    ] {
        let section = gio::Menu::new();
        actions.iter().for_each(|action| section.append_item(&action.menu_item()));
        menu.append_section(None, &section);
    }
    let button = gtk::MenuButton::builder().icon_name("open-menu-symbolic").primary(true).build();
    button.set_menu_model(Some(&menu));
    button.set_focus_on_click(false);
    button.set_tooltip_text(Some(&tr!("Main Menu")));
    button.set_accessible_name(&tr!("Main Menu"));
    button
}
