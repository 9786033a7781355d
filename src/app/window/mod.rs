//! The main window, and the messages that reach it from its pages, the desktop and storage.

mod actions;
mod allocator;
mod appearance;
mod application;
mod cut_text;
mod dialogs;
mod frame;
mod header;
mod home;
mod opening;
mod pages;
mod renderer;
mod sidebar;

use std::collections::HashMap;
use std::rc::Rc;

pub use application::{Launch, run};
use frame::Frame;
use pavilion_core::session::Mode;
use relm4::adw::prelude::*;
use relm4::gtk::gio;
use relm4::{ComponentParts, ComponentSender, SimpleComponent, adw};
use sidebar::Sidebar;
use tr::tr;

use crate::page::{
    Action, AnyPage, GameInfo, GamePages, PageKind, Report, Request, Services, Status, learn,
};
use crate::storage::{Storage, Trouble, key};
use crate::time::Job;
use crate::widgets::{Announcer, Toasts};

#[derive(Debug)]
pub enum Message {
    Launch(Launch),
    Choose(&'static GameInfo),
    Perform(Action),
    Report(Report),
    /// The window was minimised, or came back.
    Hidden(bool),
    /// A dialog that hides the board was closed.
    Uncovered,
    /// Any dialog was opened or closed.
    DialogsChanged,
    /// The setting that chooses between Play and Watch has changed.
    WatchChanged,
    FullScreenChanged,
    Trouble(Trouble),
}

pub struct Window {
    services: Rc<Services>,
    frame: Frame,
    sidebar: Sidebar,
    games: HashMap<&'static str, Box<dyn GamePages>>,
    /// Those that have been built.
    pages: HashMap<(&'static str, PageKind), Rc<dyn AnyPage>>,
    /// The mode that each game's own page is in.
    modes: HashMap<&'static str, Mode>,
    /// The games that show Learn or Library when they are chosen.
    away: HashMap<&'static str, PageKind>,
    /// In the order of the games.
    statuses: Vec<Status>,
    /// `None` on Home.
    current: Option<(&'static GameInfo, PageKind)>,
    hidden: bool,
    covered: bool,
    /// Each kind is reported once.
    troubles: Vec<Trouble>,
}

impl SimpleComponent for Window {
    type Init = (&'static [GameInfo], adw::Application, gio::SettingsSchema);
    type Input = Message;
    type Output = ();
    type Root = adw::ApplicationWindow;
    type Widgets = ();

    fn init_root() -> Self::Root {
        adw::ApplicationWindow::builder().width_request(360).height_request(480).build()
    }

    fn init(
        (games, application, schema): Self::Init,
        window: Self::Root,
        sender: ComponentSender<Self>,
    ) -> ComponentParts<Self> {
        let messages = sender.input_sender().clone();
        let (troubles, reports) = relm4::channel();
        relm4::spawn_local(reports.forward(messages.clone(), Message::Trouble));
        let storage = Storage::open(&schema, application.dbus_connection().is_some(), &troubles);

        window.set_application(Some(&application));
        appearance::restore(&window, &storage.preferences, messages.clone());
        let statuses: Vec<Status> = games.iter().map(|game| (game.status)(&storage)).collect();
        let sidebar = Sidebar::new(games, &statuses, move |game| {
            sender.input(game.map_or(Message::Perform(Action::Home), Message::Choose));
        });
        let announcer = Announcer::new(&window);
        let toasts = Toasts::new(announcer.clone());
        let frame =
            Frame::new(&window, games, &sidebar.root, &toasts, &storage.preferences, &messages);
        for watch in games.iter().filter_map(|game| game.watch.as_ref()) {
            let messages = messages.clone();
            let changed = move || messages.emit(Message::WatchChanged);
            storage.preferences.watch(std::slice::from_ref(&watch.setting), changed);
        }
        let told = messages.clone();
        window.connect_fullscreened_notify(move |_| told.emit(Message::FullScreenChanged));
        pages::watch_dialogs(messages.clone());
        let (reports, from_pages) = relm4::channel();
        relm4::spawn_local(from_pages.forward(messages, Message::Report));
        let services = Rc::new(Services::new(games, storage, window, toasts, announcer, reports));
        opening::accept_drops(&services);
        let told = services.clone();
        Job::report_failures(move |text| told.toasts.tell(text));
        let flushed = services.clone();
        application.connect_shutdown(move |_| flushed.storage.flush());

        let model = Self {
            games: games.iter().map(|game| (game.id, (game.pages)(&services))).collect(),
            services,
            frame,
            sidebar,
            pages: HashMap::new(),
            modes: HashMap::new(),
            away: HashMap::new(),
            statuses,
            current: None,
            hidden: false,
            covered: false,
            troubles: Vec::new(),
        };
        ComponentParts { model, widgets: () }
    }

    fn update(&mut self, message: Message, sender: ComponentSender<Self>) {
        match message {
            Message::Launch(launch) => self.launch(&launch),
            Message::Choose(game) => self.show(game),
            Message::Perform(action) => self.handle_action(action, sender),
            Message::Report(report) => self.handle_report(report),
            Message::WatchChanged => {
                if let Some((game, _)) = self.current {
                    self.show(game);
                }
            }
            Message::Hidden(hidden) if hidden == self.hidden => {}
            Message::Hidden(hidden) => {
                self.hidden = hidden;
                self.services.audio.set_hidden(hidden);
                self.report_sight();
            }
            Message::Uncovered => {
                self.covered = false;
                self.report_sight();
            }
            Message::DialogsChanged => self.report_dialogs(),
            Message::FullScreenChanged => self.follow_full_screen(),
            Message::Trouble(trouble) => self.tell_trouble(trouble),
        }
    }
}

impl Window {
    fn handle_report(&mut self, report: Report) {
        match report {
            Report::Progress(id, status) => {
                if let Some(index) = self.services.games.iter().position(|game| game.id == id) {
                    self.sidebar.set_progress(index, &status.text);
                    self.statuses[index] = status;
                }
            }
            Report::Learn(id, tool) => {
                let Some(game) = self.services.game(id) else { return };
                // The gallery leads there only if a puzzle is chosen.
                if tool != learn::LearnButton::Puzzles {
                    self.choose_page(game, PageKind::Learn);
                }
                self.page(game, PageKind::Learn).request(Request::Learn(tool));
            }
            Report::Import(source, bytes) => {
                if let Some(game) = self.services.games.iter().find(|game| game.opens_records) {
                    self.games[game.id].import(source, bytes);
                }
            }
            Report::Library(id, request) => {
                let Some(game) = self.services.game(id) else { return };
                self.choose_page(game, PageKind::Library);
                self.tell_game(request);
            }
            Report::ShowLearn(id) => {
                if let Some(game) = self.services.game(id) {
                    self.choose_page(game, PageKind::Learn);
                }
            }
            Report::Tell(id, request) => {
                let Some(game) = self.services.game(id) else { return };
                if !matches!(request, Request::Deleted(_)) {
                    self.choose_page(game, PageKind::Game);
                } else if !self.pages.contains_key(&(id, PageKind::Game)) {
                    // The sidebar may describe the deleted game, which a new page knows nothing of.
                    self.handle_report(Report::Progress(id, (game.status)(&self.services.storage)));
                }
                self.page(game, PageKind::Game).request(request);
            }
            Report::Mode(id, mode) => {
                self.modes.insert(id, mode);
                self.show_mode();
            }
            Report::Home => self.show_home(),
            Report::ShowBoard => _ = self.frame.panel.close_if_covering(),
            Report::ShowPanel => self.frame.panel.reveal(true),
            Report::Escape => {
                if !self.frame.sidebar.close_if_covering() && !self.frame.panel.close_if_covering()
                {
                    self.services.window.unfullscreen();
                }
                self.tell_game(Request::FocusBoard);
            }
        }
    }

    fn launch(&mut self, launch: &Launch) {
        let last = self.services.preferences().settings.string(key::LAST_GAME);
        let asked = launch.game.as_deref().and_then(|id| self.services.game(id));
        match asked.or(self.current.map(|(game, _)| game)).or_else(|| self.services.game(&last)) {
            Some(game) => self.show(game),
            None if self.services.window.is_visible() => {}
            None => self.show_home(),
        }
        self.services.window.present();
        if let Some(file) = &launch.file {
            opening::open_file(&self.services, file.clone());
        }
    }

    fn tell_trouble(&mut self, trouble: Trouble) {
        if self.troubles.contains(&trouble) {
            return;
        }
        self.services.toasts.notify(&match trouble {
            Trouble::CannotWrite => {
                tr!("Cannot save: the disk is full or read-only. You can play on.")
            }
            Trouble::CannotRead => {
                tr!("Some saved games or records cannot be read. They were left untouched.")
            }
            // It answers what the player just did, so it is said every time.
            Trouble::CannotOpen => {
                return self.services.toasts.tell(&tr!("The game could not be opened."));
            }
            Trouble::DamagedSave => tr!("A saved game was damaged, and has been set aside."),
            Trouble::NewerSave => tr!("A game saved by a newer Pavilion was left untouched."),
            Trouble::DamagedSettings => tr!("Damaged settings or records have been set aside."),
            Trouble::UnreadableWorksheet => {
                tr!("Some of a worksheet could not be read, and has been set aside.")
            }
            Trouble::UnreadableProblem => {
                tr!("A problem of yours could not be read, and has been set aside.")
            }
            Trouble::UnreadableOptions => {
                tr!("Your last choices for New Game could not be read, and have been set aside.")
            }
        });
        self.troubles.push(trouble);
    }
}
