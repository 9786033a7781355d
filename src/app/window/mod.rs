//! The main window: which game is on show, and what it can be asked to do.

mod appearance;
mod application;
mod cut_text;
mod dialogs;
mod frame;
mod header;
mod home;
mod opening;
mod renderer;
mod sidebar;

use std::collections::HashMap;
use std::rc::Rc;

pub use application::{Launch, run};
use frame::Frame;
use pavilion_core::session::Mode;
use relm4::adw;
use relm4::adw::prelude::*;
use relm4::gtk::gio;
use relm4::{ComponentParts, ComponentSender, SimpleComponent};
use sidebar::Sidebar;
use tr::tr;

use crate::page::{Action, AnyPage, GameInfo, Report, Request, Services, Status, learn};
use crate::storage::{Storage, Trouble, key};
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
    /// The setting that chooses between Play and Watch has changed.
    WatchChanged,
    FullScreenChanged,
    Trouble(Trouble),
}

/// Which of a game's pages is meant.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum PageKind {
    Own,
    Learn,
    Watch,
    Library,
}

pub struct Window {
    services: Rc<Services>,
    frame: Frame,
    sidebar: Sidebar,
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
        let (reports, from_pages) = relm4::channel();
        relm4::spawn_local(from_pages.forward(messages, Message::Report));
        let services = Rc::new(Services::new(games, storage, window, toasts, announcer, reports));
        opening::accept_drops(&services);
        let told = services.clone();
        crate::time::Job::report_failures(move |text| told.toasts.tell(text));
        let flushed = services.clone();
        application.connect_shutdown(move |_| flushed.storage.flush());

        let model = Self {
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
            Message::FullScreenChanged => self.follow_full_screen(),
            Message::Trouble(trouble) => self.tell_trouble(trouble),
        }
    }
}

impl Window {
    fn page(&mut self, game: &'static GameInfo, kind: PageKind) -> Rc<dyn AnyPage> {
        let build = match (kind, &game.watch) {
            (PageKind::Watch, Some(watch)) => watch.build,
            (PageKind::Learn, _) => game.build_learn,
            (PageKind::Library, _) => game.build_library.unwrap_or(game.build),
            _ => game.build,
        };
        self.pages.entry((game.id, kind)).or_insert_with(|| build(&self.services)).clone()
    }

    fn tell_game(&self, request: Request) {
        if let Some(page) = self.current.and_then(|(game, kind)| self.pages.get(&(game.id, kind))) {
            page.request(request);
        }
    }

    fn handle_report(&mut self, report: Report) {
        match report {
            Report::Choose(id) => {
                if let Some(game) = self.services.game(id) {
                    self.show(game);
                }
            }
            Report::Progress(id, status) => {
                if let Some(index) = self.services.games.iter().position(|game| game.id == id) {
                    self.sidebar.set_progress(index, &status.text);
                    self.statuses[index] = status;
                }
            }
            Report::Learn(id, tool) => {
                let Some(game) = self.services.game(id) else { return };
                // The gallery leads there only if a puzzle is chosen.
                if tool != learn::Tool::Puzzles {
                    self.choose_page(game, PageKind::Learn);
                }
                self.page(game, PageKind::Learn).request(Request::Learn(tool));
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
                    self.choose_page(game, PageKind::Own);
                } else if !self.pages.contains_key(&(id, PageKind::Own)) {
                    // The sidebar may describe the deleted game, which a new page knows nothing of.
                    self.handle_report(Report::Progress(id, (game.status)(&self.services.storage)));
                }
                self.page(game, PageKind::Own).request(request);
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

    fn show_home(&mut self) {
        self.tell_game(Request::InSight(false));
        if self.current.take().is_some() {
            self.services.toasts.withdraw();
        }
        let is_first = !self.services.window.is_visible();
        self.frame.show_home(&home::build(&self.services, &self.statuses, is_first));
        self.follow_full_screen();
        self.sidebar.select(None);
        self.services.preferences().set(key::LAST_GAME, "");
    }

    fn show(&mut self, game: &'static GameInfo) {
        let settings = &self.services.preferences().settings;
        let is_watched =
            game.watch.as_ref().is_some_and(|it| settings.string(it.setting) == "watch");
        let usual = if is_watched { PageKind::Watch } else { PageKind::Own };
        let kind = self.away.get(game.id).copied().unwrap_or(usual);
        if self.current.is_some_and(|(shown, of_kind)| (shown.id, of_kind) != (game.id, kind)) {
            self.tell_game(Request::InSight(false));
            self.services.toasts.withdraw();
        }
        self.current = Some((game, kind));
        let page = self.page(game, kind);
        self.frame.show_game(&(game.title)(), page.as_ref());
        self.show_mode();
        self.follow_full_screen();
        self.tell_game(Request::FocusBoard);
        self.sidebar.select(Some(game.id));
        self.services.preferences().set(key::LAST_GAME, game.id);
        self.report_sight();
    }

    fn choose_page(&mut self, game: &'static GameInfo, kind: PageKind) {
        if matches!(kind, PageKind::Learn | PageKind::Library) {
            self.away.insert(game.id, kind);
        } else {
            self.away.remove(game.id);
            if let Some(watch) = &game.watch {
                let value = if kind == PageKind::Watch { "watch" } else { "play" };
                self.services.preferences().set(watch.setting, value);
            }
        }
        if self.current.is_none_or(|(shown, of_kind)| (shown.id, of_kind) != (game.id, kind)) {
            self.show(game);
        }
    }

    fn show_mode(&self) {
        let Some((game, kind)) = self.current else { return };
        let shown = match (kind, self.modes.get(game.id)) {
            (PageKind::Watch, _) => Action::Watch,
            (PageKind::Learn, _) => Action::Learn,
            (PageKind::Library, _) => Action::Library,
            (_, Some(Mode::Study | Mode::SetUp)) => Action::Study,
            _ => Action::Play,
        };
        self.frame.header.show_mode(shown, game);
    }

    /// Watch in full screen is a presentation.
    fn follow_full_screen(&self) {
        let is_watched = self.current.is_some_and(|(_, kind)| kind == PageKind::Watch);
        let is_presenting = is_watched && self.services.window.is_fullscreen();
        self.frame.header.root.set_visible(!is_presenting);
        self.frame.panel.set_available(self.current.is_some() && !is_presenting);
        self.tell_game(Request::Present(is_presenting));
    }

    fn report_sight(&self) {
        self.tell_game(Request::InSight(!self.hidden && !self.covered));
    }

    fn handle_action(&mut self, action: Action, sender: ComponentSender<Self>) {
        let (window, game) = (
            self.services.window.clone(),
            self.current.map_or(&self.services.games[0], |(game, _)| game),
        );
        match action {
            Action::Records => self.cover(&dialogs::records(&self.services, game), sender),
            Action::Rules => self.cover(&dialogs::rules(&window, game), sender),
            Action::Shortcuts => self.cover(&dialogs::shortcuts(&self.services, game), sender),
            Action::Preferences => dialogs::preferences(&self.services),
            Action::Open => opening::ask_for_file(&self.services),
            Action::Paste => opening::paste(&self.services),
            Action::Join => crate::page::ask_for_code(&self.services),
            Action::About => dialogs::about(&window),
            Action::FullScreen => window.set_fullscreened(!window.is_fullscreen()),
            Action::Music => {
                let preferences = self.services.preferences();
                preferences.set(key::MUSIC, !preferences.flag(key::MUSIC));
            }
            Action::Quit => self.quit(),
            Action::Home => self.show_home(),
            Action::Sidebar => self.frame.sidebar.toggle(),
            Action::Library => {
                if let Some(game) =
                    self.services.games.iter().find(|game| game.build_library.is_some())
                {
                    self.choose_page(game, PageKind::Library);
                }
            }
            _ if self.current.is_none() => {}
            Action::Worksheet => (game.show_worksheet)(&self.services),
            Action::History => {
                let messages = sender.input_sender().clone();
                let open = move |id, purpose| {
                    messages
                        .emit(Message::Report(Report::Tell(game.id, Request::Open(id, purpose))))
                };
                self.cover(&dialogs::history(&self.services, game, open), sender);
            }
            Action::Watch if game.watch.is_none() => {}
            Action::Watch => self.choose_page(game, PageKind::Watch),
            Action::Learn => self.choose_page(game, PageKind::Learn),
            Action::Play | Action::Study | Action::Review => {
                self.handle_report(Report::Tell(game.id, Request::Perform(action)));
            }
            Action::Panel => self.frame.panel.toggle(),
            _ => self.tell_game(Request::Perform(action)),
        }
        self.tell_game(Request::FocusBoard);
    }

    /// Stops the clock for as long as `dialog` is open.
    fn cover(&mut self, dialog: &adw::Window, sender: ComponentSender<Self>) {
        let messages = sender.input_sender().clone();
        dialog.connect_unmap(move |_| messages.emit(Message::Uncovered));
        self.covered = true;
        self.report_sight();
    }

    fn quit(&mut self) {
        self.hidden = true;
        self.report_sight();
        appearance::remember(&self.services.window, self.services.preferences());
        // Idle work runs after every message, so after the game has saved itself.
        let application = self.services.window.application();
        glib::idle_add_local_once(move || {
            if let Some(application) = application {
                application.quit();
            }
        });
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
        });
        self.troubles.push(trouble);
    }
}
