//! The Library page: collections of games, to import, search and open.

mod collections;
pub mod explorer;
mod filters;
mod importing;
pub mod store;
mod text;
mod view;

use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use importing::Importing;
use pavilion_core::game::Game;
use pavilion_core::gomoku::{Gomoku, Position};
use pavilion_core::session::{Command, GameId, Session};
use pavilion_library::{Collection, Found, Plan, Source, find_position};
use relm4::adw::prelude::*;
use relm4::{
    Component, ComponentController, ComponentParts, ComponentSender, Controller, SimpleComponent,
    adw, gtk,
};
use store::Fetched;
use tr::tr;
use view::{LibraryAction, View};

use super::{import, patterns};
use crate::page::{Action, AnyPage, Handover, Purpose, Report, Request, Services};
use crate::time::{BEFORE_INPUT, Job};
use crate::widgets::choose_files;

const MOST_LISTED: u32 = 1000;

pub fn build(handover: &Rc<Handover<Gomoku>>) -> Rc<dyn AnyPage> {
    Rc::new(Page(LibraryPage::builder().priority(BEFORE_INPUT).launch(handover.clone()).detach()))
}

struct Page(Controller<LibraryPage>);

impl AnyPage for Page {
    fn content(&self) -> gtk::Widget {
        self.0.widget().clone().upcast()
    }

    fn panel(&self) -> gtk::Widget {
        self.0.model().view.panel.clone().upcast()
    }

    fn toast_place(&self) -> gtk::Box {
        self.0.model().view.toast_place.clone()
    }

    fn request(&self, request: Request) {
        self.0.emit(Message::Request(request));
    }
}

#[derive(Debug)]
enum Message {
    Request(Request),
    Pressed(LibraryAction),
    FiltersChanged,
    Listed(Result<(Vec<Collection>, Found), String>),
    Selected,
    Previewed(Option<Position>),
    Import(Plan),
    /// The rest of an import, now that the player has been asked.
    Answered(Plan),
    Imported(importing::Step),
    Remove(Collection),
    /// The library has changed.
    Reload,
}

struct LibraryPage {
    handover: Rc<Handover<Gomoku>>,
    services: Rc<Services>,
    sender: relm4::Sender<Message>,
    view: View,
    /// Only games that reached it are listed.
    position: Option<Position>,
    importing: Importing,
    searching: Option<Job>,
    previewing: Option<Job>,
    opening: Option<Job>,
    is_in_sight: bool,
    /// The player's own games are up to date.
    has_followed: bool,
}

impl SimpleComponent for LibraryPage {
    type Init = Rc<Handover<Gomoku>>;
    type Input = Message;
    type Output = ();
    type Root = adw::Bin;
    type Widgets = ();

    fn init_root() -> adw::Bin {
        adw::Bin::new()
    }

    fn init(
        handover: Self::Init,
        root: adw::Bin,
        sender: ComponentSender<Self>,
    ) -> ComponentParts<Self> {
        let (services, sender) = (handover.services.clone(), sender.input_sender().clone());
        let importing = Importing::new(&services, &sender);
        let view = View::new(&sender, &importing.root);
        root.set_child(Some(&view.root));
        let (position, searching, previewing, opening) = Default::default();
        let model = Self {
            handover,
            services,
            sender,
            view,
            position,
            importing,
            searching,
            previewing,
            opening,
            is_in_sight: false,
            has_followed: false,
        };
        ComponentParts { model, widgets: () }
    }

    fn update(&mut self, message: Message, _: ComponentSender<Self>) {
        match message {
            Message::Request(request) => self.handle_request(request),
            Message::Pressed(tool) => self.use_tool(tool),
            Message::FiltersChanged | Message::Reload => self.search(),
            Message::Listed(listed) => {
                self.has_followed |= listed.is_ok();
                self.view.show(listed, self.position.is_some());
                self.preview();
            }
            Message::Selected => self.preview(),
            Message::Previewed(position) => self.view.show_preview(position),
            Message::Import(plan) => self.importing.start(plan),
            Message::Answered(plan) => self.importing.go_on(plan),
            Message::Imported(step) => self.importing.take(step),
            Message::Remove(collection) => {
                collections::confirm_removal(&self.services, collection, &self.sender)
            }
        }
    }
}

impl LibraryPage {
    fn handle_request(&mut self, request: Request) {
        match request {
            Request::OnShow(in_sight) => {
                let has_come = in_sight && !self.is_in_sight;
                self.is_in_sight = in_sight;
                if has_come {
                    self.has_followed = false;
                    self.search();
                }
            }
            Request::Receive => {
                self.position = self.handover.take_position();
                self.search();
            }
            Request::FocusBoard => self.view.focus(),
            Request::Perform(Action::NewGame) => {
                self.services.report(Report::Tell(Gomoku::ID, request))
            }
            Request::Perform(Action::Export | Action::Diagram | Action::CopyMoves) => {
                self.services.toasts.tell(&tr!("Open a game first."));
            }
            _ => {}
        }
    }

    fn use_tool(&mut self, tool: LibraryAction) {
        let sender = self.sender.clone();
        let import = move |paths: Vec<PathBuf>| {
            let sources = paths.into_iter().map(Source::from).collect();
            sender.emit(Message::Import(Plan {
                sources,
                leaves_doubtful: true,
                ..Plan::default()
            }));
        };
        match tool {
            LibraryAction::ImportFiles => {
                choose_files(&self.services.window, &tr!("Import Files"), false, import)
            }
            LibraryAction::ImportFolder => {
                choose_files(&self.services.window, &tr!("Import a Folder"), true, import)
            }
            LibraryAction::Openings => patterns::show_gallery(&self.handover),
            LibraryAction::Open => self.open(),
            LibraryAction::Search => self.view.filters.focus(),
            LibraryAction::AnyPosition => {
                self.position = None;
                self.search();
            }
            LibraryAction::CancelImport => self.importing.cancel(),
            LibraryAction::ShowReport => self.importing.show_report(),
        }
    }

    fn search(&mut self) {
        let (query, has_followed) =
            (self.view.filters.query(self.position.clone()), self.has_followed);
        let owner = self.handover.services.storage.saves.own();
        let search = Box::new(move |stop: &_| {
            let library =
                if has_followed { store::open() } else { store::open_with_own_games(&owner, stop) };
            let listed =
                library.and_then(|it| Ok((it.collections()?, it.search(&query, MOST_LISTED)?)));
            listed.map_err(|error| text::error(&error))
        });
        let sender = self.sender.clone();
        self.searching = Some(Job::start_or(search, Err(Job::failure()), move |listed| {
            sender.emit(Message::Listed(listed))
        }));
    }

    fn preview(&mut self) {
        let (key, sender) = (self.view.selected(), self.sender.clone());
        let fetch = Box::new(move |_: &_| Some(Fetched::new(key?).ok()??.game().end.clone()));
        self.previewing = Some(Job::start(fetch, move |end| sender.emit(Message::Previewed(end))));
    }

    /// A game that was found by a position opens there.
    fn open(&mut self) {
        let (Some(key), wanted) = (self.view.selected(), self.position.clone()) else { return };
        let fetch = Box::new(move |_: &_| {
            let game = match Fetched::new(key).map_err(|error| text::error(&error))? {
                Some(Fetched::Imported(game)) => game,
                Some(Fetched::Own(id, _)) => return Ok(Opened::Save(id)),
                None => return Err(tr!("That game is no longer in the Library.")),
            };
            let guess = game.record.rule.is_none().then(|| text::guessed_rule(game.options.rule));
            let (mut session, news) = import::build(game, guess, false)?;
            let start = session.line().position(0);
            if let Some(node) = wanted.and_then(|it| find_position(start, session.tree(), &it)) {
                session.apply(Command::Visit(node), Duration::ZERO).ok();
            }
            Ok(Opened::Session(session.into(), news))
        });
        let (services, handover) = (self.services.clone(), self.handover.clone());
        self.opening = Some(Job::start(fetch, move |opened| match opened {
            Ok(Opened::Session(session, news)) => handover.open_game(*session, news),
            Ok(Opened::Save(id)) => {
                services.report(Report::Tell(Gomoku::ID, Request::Open(id, Purpose::Resume)))
            }
            Err(reason) => services.toasts.tell(&reason),
        }));
    }
}

enum Opened {
    Session(Box<Session<Gomoku>>, String),
    Save(GameId),
}
