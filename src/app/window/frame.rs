//! The window's widgets: a sidebar, a header bar, a page and its panel.

use relm4::adw;
use relm4::adw::prelude::*;
use relm4::gtk;
use tr::tr;

use super::Message;
use super::header::Header;
use crate::page::{Action, AnyPage, GameInfo, Report};
use crate::storage::Preferences;
use crate::widgets::{
    Fold, NARROW, PageStack, Toasts, WITH_PANEL, bind_key, dock, move_to, set_shape,
};

const PANEL_WIDTH: i32 = 320;

/// Window widths below which each side folds away, and controls take less room.
const SIDEBAR_FOLDS: i32 = 1080;
const PANEL_FOLDS: i32 = 820;
const ONLY_CLOSE_BELOW: i32 = 680;
const NARROW_BELOW: i32 = 580;

pub struct Frame {
    pub sidebar: Fold,
    pub panel: Fold,
    window: adw::ApplicationWindow,
    home: adw::Bin,
    pages: PageStack,
    panels: PageStack,
    /// It moves to the panel that is on show.
    toasts_beside: gtk::Box,
    pub header: Header,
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

        let escaping = messages.clone();
        bind_key(window, "Escape", move || escaping.emit(Message::Report(Report::Escape)));

        let (pages, panels) = (PageStack::new(), PageStack::new());
        let [page, toasts_below, toasts_beside, content] =
            [(); 4].map(|()| gtk::Box::new(gtk::Orientation::Vertical, 0));
        dock(&toasts.root, &toasts_below, &toasts_beside);
        let side = adw::Bin::builder().child(&panels.root).width_request(PANEL_WIDTH);
        let side = side.hexpand(false).css_classes(["background"]).build();
        pages.root.set_vexpand(true);
        page.append(&pages.root);
        page.append(&toasts_below);
        let panel = Fold::new(&yielding(&page), &side, gtk::PackType::End);
        let sidebar = Fold::new(&content, game_list, gtk::PackType::Start);
        let header = Header::new([&sidebar, &panel], preferences, handle_action);
        content.append(&yielding(&header.root));
        content.append(&panel.widget());
        window.set_content(Some(&sidebar.widget()));
        window.add_css_class("table");

        let frame = Self {
            sidebar,
            panel,
            window: window.clone(),
            home: adw::Bin::new(),
            pages,
            panels,
            toasts_beside,
            header,
        };
        frame.follow_width(frame.header.root.clone());
        let window = window.clone();
        frame.panel.follow(move |is_beside| set_shape(window.upcast_ref(), WITH_PANEL, is_beside));
        frame
    }

    pub fn show_home(&self, page: &gtk::Widget) {
        self.window.set_title(Some(&tr!("Pavilion")));
        self.header.set_playing(false);
        self.home.set_child(Some(page));
        self.pages.show(self.home.upcast_ref());
        self.sidebar.close_if_covering();
    }

    pub fn show_game(&self, title: &str, page: &dyn AnyPage) {
        self.window.set_title(Some(title));
        self.header.set_playing(true);
        self.pages.show(&page.content());
        self.panels.show(&page.panel());
        move_to(self.toasts_beside.upcast_ref(), &page.toast_place());
        self.sidebar.close_if_covering();
    }

    fn follow_width(&self, header: adw::HeaderBar) {
        let (sidebar, panel) = (self.sidebar.clone(), self.panel.clone());
        let arrange = move |window: &adw::ApplicationWindow, width: i32| {
            // In full screen the room goes to the board.
            sidebar.set_folded(width < SIDEBAR_FOLDS || window.is_fullscreen());
            panel.set_folded(width < PANEL_FOLDS);
        };
        let restyle = move |window: &adw::ApplicationWindow, width: i32| {
            set_shape(window.upcast_ref(), NARROW, width < NARROW_BELOW);
            let layout =
                window.settings().gtk_decoration_layout().filter(|_| width < ONLY_CLOSE_BELOW);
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

/// Controls take less room only once the window is narrow, so they must not hold it wide.
fn yielding(child: &impl IsA<gtk::Widget>) -> gtk::ScrolledWindow {
    let scroller = gtk::ScrolledWindow::builder().hscrollbar_policy(gtk::PolicyType::External);
    // Kinetic scrolling would take a finger's drag from the board.
    scroller
        .vscrollbar_policy(gtk::PolicyType::Never)
        .kinetic_scrolling(false)
        .focusable(false)
        .child(child)
        .build()
}

/// The desktop's window buttons, less those that would crowd the title out of a narrow window.
fn only_close(layout: &str) -> String {
    let side = |buttons: &str| if buttons.contains("close") { "close" } else { "" };
    layout.split(':').map(side).collect::<Vec<_>>().join(":")
}
