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
mod launch;
mod opening;
mod pages;
mod players;
mod renderer;
mod sidebar;

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::{Rc, Weak};

pub use application::{Launch, run};
use frame::Frame;
use pavilion_core::session::Mode;
use players::{PlayerAction, PlayerButton, PlayerList};
use relm4::adw::prelude::*;
use relm4::gtk::gio;
use relm4::{ComponentParts, ComponentSender, SimpleComponent, adw};
use sidebar::Sidebar;
use tr::tr;

use crate::page::{
    Action, AnyPage, GameInfo, GamePages, PageKind, Report, Request, Services, Status, learn,
};
use crate::paint::garden::Garden;
use crate::storage::{Storage, Trouble, key};
use crate::time::Job;
use crate::widgets::{Announcer, Toasts};

#[derive(Debug)]
pub enum Message {
    Launch(Launch),
    Choose(&'static GameInfo),
    Perform(Action),
    Report(Report),
    Player(PlayerAction),
    /// The window was minimised, or came back.
    Hidden(bool),
    /// A dialog that hides the board was closed.
    Uncovered,
    /// Any dialog was opened or closed.
    DialogsChanged,
    /// The setting that chooses between Play and Watch has changed.
    WatchChanged,
    ToolsChanged,
    FullScreenChanged,
    PreferencesClosed,
    Trouble(Trouble),
}

pub struct Window {
    services: Rc<Services>,
    frame: Frame,
    sidebar: Sidebar,
    player_button: PlayerButton,
    /// The Players dialog, while it is open.
    player_list: Weak<PlayerList>,
    messages: relm4::Sender<Message>,
    games: HashMap<&'static str, Box<dyn GamePages>>,
    /// Those that have been built.
    pages: HashMap<(&'static str, PageKind), Rc<dyn AnyPage>>,
    /// The mode that each game's own page is in.
    modes: HashMap<&'static str, Mode>,
    /// The games that show another page than their own when they are chosen.
    away: HashMap<&'static str, PageKind>,
    /// In the order of the games.
    statuses: Vec<Status>,
    garden: Rc<RefCell<Garden>>,
    /// `None` on Home.
    current: Option<(&'static GameInfo, PageKind)>,
    hidden: bool,
    /// How many dialogs that hide the board are open.
    covers: usize,
    /// Each kind is reported once.
    troubles: Vec<Trouble>,
    is_closing: bool,
    /// It is closing so as to open in another language.
    next_launch: Option<Launch>,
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

        storage.erase_expired(&Vec::from_iter(games.iter().map(|game| game.id)));

        window.set_application(Some(&application));
        appearance::restore(&window, &storage.preferences, messages.clone());
        let statuses: Vec<Status> = games.iter().map(|game| (game.status)(&storage)).collect();
        let player_button = PlayerButton::new(&storage.profile, &messages);
        let sidebar = Sidebar::new(games, &statuses, &player_button.root, move |game| {
            sender.input(game.map_or(Message::Perform(Action::Home), Message::Choose));
        });
        let announcer = Announcer::new(&window);
        let toasts = Rc::new(Toasts::new(announcer.clone()));
        let frame =
            Frame::new(&window, games, &sidebar.root, &toasts, &storage.preferences, &messages);
        for watch in games.iter().filter_map(|game| game.watch.as_ref()) {
            let messages = messages.clone();
            let changed = move || messages.emit(Message::WatchChanged);
            storage.preferences.watch(std::slice::from_ref(&watch.setting), changed);
        }
        let told = messages.clone();
        storage.preferences.watch(&[key::TOOLS], move || told.emit(Message::ToolsChanged));
        let told = messages.clone();
        window.connect_fullscreened_notify(move |_| told.emit(Message::FullScreenChanged));
        pages::watch_dialogs(messages.clone());
        let (reports, from_pages) = relm4::channel();
        relm4::spawn_local(from_pages.forward(messages.clone(), Message::Report));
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
            player_button,
            player_list: Weak::new(),
            messages,
            pages: HashMap::new(),
            modes: HashMap::new(),
            away: HashMap::new(),
            statuses,
            garden: Rc::default(),
            current: None,
            hidden: false,
            covers: 0,
            troubles: Vec::new(),
            is_closing: false,
            next_launch: None,
        };
        ComponentParts { model, widgets: () }
    }

    fn update(&mut self, message: Message, _: ComponentSender<Self>) {
        match message {
            Message::Launch(launch) => self.launch(launch),
            Message::Choose(game) => self.show(game),
            Message::Perform(action) => self.handle_action(action),
            Message::Player(action) => self.handle_player_action(action),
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
                self.covers = self.covers.saturating_sub(1);
                self.report_sight();
            }
            Message::DialogsChanged => self.report_dialogs(),
            Message::ToolsChanged => self.show_mode(),
            Message::FullScreenChanged => self.follow_full_screen(),
            Message::PreferencesClosed => self.follow_language(),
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
                if !matches!(tool, learn::LearnButton::Puzzles | learn::LearnButton::Lessons) {
                    self.choose_page(game, PageKind::Learn);
                }
                self.page(game, PageKind::Learn).request(Request::Learn(tool));
            }
            Report::Import(arrived) => {
                if let Some(game) = self.services.games.iter().find(|game| game.opens_records) {
                    self.games[game.id].import(arrived);
                }
            }
            Report::Library(id, request) => {
                let Some(game) = self.services.game(id) else { return };
                self.choose_page(game, PageKind::Library);
                self.tell_game(request);
            }
            Report::Receive(id, kind) => {
                let Some(game) = self.services.game(id) else { return };
                self.choose_page(game, kind);
                self.tell_game(Request::Receive);
            }
            Report::ShowBook(id) => {
                if let Some(game) = self.services.game(id) {
                    self.choose_page(game, PageKind::Book);
                }
            }
            Report::ShowLearn(id) => {
                if let Some(game) = self.services.game(id) {
                    self.choose_page(game, PageKind::Learn);
                }
            }
            Report::ShowPath(id) => _ = self.services.game(id).map(|game| self.show_path(game)),
            Report::GoOnLearning(id) => {
                _ = self.services.game(id).map(|it| self.go_on_learning(it))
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
            Report::OpenPlayer(path) => self.open_player(path),
            Report::OpenFiles(paths) => opening::open_files(&self.services, paths),
            Report::Sets(id, request) => {
                let Some(game) = self.services.game(id) else { return };
                self.choose_page(game, PageKind::Sets);
                self.tell_game(Request::Sets(request));
            }
            Report::SolveSet(id, name, index) => {
                let Some(game) = self.services.game(id) else { return };
                self.choose_page(game, PageKind::Learn);
                self.tell_game(Request::SolveSet(name, index));
            }
            Report::Say(news) => self.services.toasts.tell(&news),
            Report::PlayerRenamed => {
                self.player_button.show(&self.services.storage.profile.player())
            }
            Report::Home => self.go_home(),
            Report::ShowBoard => _ = self.frame.panel.close_if_covering(),
            Report::ShowPanel => self.frame.panel.reveal(true),
            Report::Escape => {
                self.services.reader.hush();
                if !self.frame.sidebar.close_if_covering() && !self.frame.panel.close_if_covering()
                {
                    self.services.window.unfullscreen();
                }
                self.tell_game(Request::FocusBoard);
            }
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
            Trouble::DamagedPlayers => tr!(
                "The file of players and progress was damaged, and has been set aside. All that could be read of it is kept."
            ),
            Trouble::NewerPlayers => tr!(
                "Players and progress saved by a newer Pavilion were left untouched. New progress cannot be saved."
            ),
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
