//! The main window: which game is on show, and what it can be asked to do.

mod appearance;
mod application;
mod dialogs;
mod frame;
mod opening;
mod renderer;
mod sidebar;
mod title_page;
mod title_picture;

use std::collections::HashMap;
use std::rc::Rc;

use frame::Frame;
use relm4::adw::{self, prelude::*};
use relm4::gtk::{self, gio};
use relm4::{ComponentParts, ComponentSender, SimpleComponent};
use tr::tr;

use crate::page::{Action, AnyPage, GameInfo, Report, Request, Services};
use crate::storage::{Storage, Trouble, key};
use crate::widgets::{Announcer, Toasts};
pub use application::{Launch, run};
use sidebar::Sidebar;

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
    Trouble(Trouble),
}

pub struct Window {
    services: Rc<Services>,
    frame: Frame,
    sidebar: Sidebar,
    pages: HashMap<&'static str, Rc<dyn AnyPage>>,
    /// `None` on the title page.
    current: Option<&'static GameInfo>,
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
        let sidebar =
            Sidebar::new(games, &storage, move |game| sender.input(Message::Choose(game)));
        let announcer = Announcer::new(&window);
        let toasts = Toasts::new(announcer.clone());
        let frame =
            Frame::new(&window, games, &sidebar.root, &toasts, &storage.preferences, &messages);
        let (reports, from_pages) = relm4::channel();
        relm4::spawn_local(from_pages.forward(messages, Message::Report));
        let services = Rc::new(Services::new(games, storage, window, toasts, announcer, reports));
        opening::accept_drops(&services);
        let flushed = services.clone();
        application.connect_shutdown(move |_| flushed.storage.flush());

        let model = Self {
            services,
            frame,
            sidebar,
            pages: HashMap::new(),
            current: None,
            hidden: false,
            covered: false,
            troubles: Vec::new(),
        };
        ComponentParts { model, widgets: () }
    }

    fn update(&mut self, message: Message, sender: ComponentSender<Self>) {
        match message {
            Message::Launch(launch) => self.launch(&launch, sender),
            Message::Choose(game) => self.show(game),
            Message::Perform(action) => self.handle_action(action, sender),
            Message::Report(Report::Choose(id)) => {
                if let Some(game) = self.services.game(id) {
                    self.show(game)
                }
            }
            Message::Report(Report::Progress(id, progress)) => {
                self.sidebar.set_progress(id, &progress)
            }
            Message::Report(Report::Tell(id, request)) => {
                _ = self.pages.get(id).inspect(|page| page.request(request))
            }
            Message::Report(Report::FocusSidebar) => {
                self.frame.sidebar.reveal(true);
                self.sidebar.focus();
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
            Message::Trouble(trouble) => self.report(trouble),
        }
    }
}

impl Window {
    fn tell_game(&self, request: Request) {
        self.current.and_then(|game| self.pages.get(game.id)).inspect(|page| page.request(request));
    }

    fn launch(&mut self, launch: &Launch, sender: ComponentSender<Self>) {
        let last = self.services.preferences().settings.string(key::LAST_GAME);
        let asked = launch.game.as_deref().and_then(|id| self.services.game(id));
        match asked.or(self.current).or_else(|| self.services.game(&last)) {
            Some(game) => self.show(game),
            None if self.services.window.is_visible() => {}
            None => {
                let page = title_page::build(self.services.games, move |game| {
                    sender.input(Message::Choose(game))
                });
                self.frame.show_title_page(&page);
            }
        }
        self.services.window.present();
        launch.file.iter().for_each(|file| opening::open_file(&self.services, file.clone()));
    }

    fn show(&mut self, game: &'static GameInfo) {
        if self.current.is_some_and(|current| current.id != game.id) {
            self.tell_game(Request::InSight(false));
            self.services.toasts.withdraw();
        }
        self.current = Some(game);
        let page = self.pages.entry(game.id).or_insert_with(|| (game.build)(&self.services));
        self.frame.show_game(&(game.title)(), page.as_ref());
        self.tell_game(Request::FocusBoard);
        self.sidebar.select(game.id);
        self.services.preferences().set(key::LAST_GAME, game.id);
        self.report_sight();
    }

    fn report_sight(&self) {
        self.tell_game(Request::InSight(!self.hidden && !self.covered));
    }

    fn handle_action(&mut self, action: Action, sender: ComponentSender<Self>) {
        let (window, game) =
            (self.services.window.clone(), self.current.unwrap_or(&self.services.games[0]));
        match action {
            Action::Records => self.cover(&dialogs::records(&self.services, game), sender),
            Action::Rules => self.cover(&dialogs::rules(&window, game), sender),
            Action::Shortcuts => self.cover(&dialogs::shortcuts(&self.services, game), sender),
            Action::Preferences => dialogs::preferences(&self.services),
            Action::Open => opening::ask_for_file(&self.services),
            Action::Paste => opening::paste(&self.services),
            Action::About => dialogs::about(&window),
            Action::FullScreen => window.set_fullscreened(!window.is_fullscreen()),
            Action::Music => {
                let preferences = self.services.preferences();
                preferences.set(key::MUSIC, !preferences.flag(key::MUSIC));
            }
            Action::Quit => self.quit(),
            _ if self.current.is_none() => {}
            Action::History => {
                let messages = sender.input_sender().clone();
                let open = move |id, purpose| {
                    messages
                        .emit(Message::Report(Report::Tell(game.id, Request::Open(id, purpose))))
                };
                self.cover(&dialogs::history(&self.services, game, open), sender);
            }
            Action::Sidebar => self.frame.sidebar.toggle(),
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
        glib::idle_add_local_once(move || _ = application.inspect(gtk::Application::quit));
    }

    fn report(&mut self, trouble: Trouble) {
        if self.troubles.contains(&trouble) {
            return;
        }
        self.services.toasts.notify(&match trouble {
            Trouble::CannotWrite => {
                tr!("Cannot save: the disk is full or read-only. You can play on.")
            }
            Trouble::DamagedSave => tr!("A saved game was damaged, and has been set aside."),
            Trouble::NewerSave => tr!("A game saved by a newer Pavilion was left untouched."),
            Trouble::DamagedSettings => tr!("Damaged settings or records have been set aside."),
        });
        self.troubles.push(trouble);
    }
}
