//! The Library page: collections of games to import, search and open, and the list of books.

mod books;
mod collections;
pub mod explorer;
mod filters;
mod importing;
mod scouting;
pub mod store;
pub mod text;
mod view;

use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use importing::Importing;
use pavilion_core::game::Game;
use pavilion_core::gomoku::{Action as Move, Gomoku, Position};
use pavilion_core::session::{Command, GameId, Session};
use pavilion_library::books::Label;
use pavilion_library::{Collection, Found, Listed, Plan, Scope, Scouting, Source, find_position};
use relm4::adw::prelude::*;
use relm4::{
    Component, ComponentController, ComponentParts, ComponentSender, Controller, SimpleComponent,
    adw, gtk,
};
use store::Fetched;
use tr::tr;
use view::{LibraryAction, View};

use super::books::Errand;
use super::{import, patterns};
use crate::page::{Action, AnyPage, Arrived, Handover, Purpose, Report, Request, Services};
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
    /// The colour or the years of the chosen player.
    ScopeChanged,
    /// Choose this player, or nobody.
    Scout(Option<String>),
    Listed(Box<Listing>),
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

#[derive(Debug)]
struct Listing {
    games: Result<(Vec<Collection>, Found), String>,
    /// Those whose names have the words of the search.
    players: Vec<(String, u32)>,
    scouting: Scouting,
    books: Vec<Label>,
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
    has_listed: bool,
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
            has_listed: false,
        };
        ComponentParts { model, widgets: () }
    }

    fn update(&mut self, message: Message, _: ComponentSender<Self>) {
        match message {
            Message::Request(request) => self.handle_request(request),
            Message::Pressed(tool) => self.use_tool(tool),
            Message::Reload => self.search(),
            Message::FiltersChanged => {
                self.change_scope(|view, scope| Scope { rule: view.filters.rule(), ..scope })
            }
            Message::ScopeChanged => self.change_scope(|view, scope| view.scouting.narrowed(scope)),
            Message::Scout(player) => {
                self.view.filters.search.set_text("");
                self.change_scope(|_, scope| Scope {
                    player,
                    rule: scope.rule,
                    ..Scope::default()
                });
            }
            Message::Listed(listing) => {
                let Listing { games, players, scouting, books } = *listing;
                let has_no_games =
                    games.as_ref().is_ok_and(|(collections, _)| collections.is_empty());
                if !std::mem::replace(&mut self.has_listed, true)
                    && has_no_games
                    && !books.is_empty()
                {
                    self.view.show_books(true);
                }
                self.has_followed |= games.is_ok();
                self.view.books.show(books, &self.handover, &self.sender);
                self.view.scouting.show(&self.scope(), players, &scouting);
                self.view.show(games, self.position.is_some());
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
                    self.view.filters.set_rule(self.scope().rule);
                    self.search();
                }
            }
            Request::Receive => {
                self.position = self.handover.take_position();
                self.view.show_books(false);
                self.search();
            }
            Request::FocusBoard => self.view.focus(),
            Request::Perform(Action::NewGame) => {
                self.services.report(Report::Tell(Gomoku::ID, request))
            }
            Request::Perform(
                Action::Save | Action::Export | Action::Diagram | Action::CopyMoves,
            ) => {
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
            LibraryAction::Games | LibraryAction::Books => {
                self.view.show_books(matches!(tool, LibraryAction::Books));
                self.view.focus();
            }
            LibraryAction::NewBook => super::books::ask_for_new(&self.handover),
            LibraryAction::ChoosePlayer => {
                self.sender.emit(Message::Scout(self.view.scouting.first_offer()))
            }
            LibraryAction::Everyone => self.sender.emit(Message::Scout(None)),
        }
    }

    fn scope(&self) -> Scope {
        scouting::scope(&self.services.storage.profile)
    }

    fn change_scope(&mut self, change: impl FnOnce(&View, Scope) -> Scope) {
        scouting::keep_scope(&self.services.storage.profile, &change(&self.view, self.scope()));
        self.search();
    }

    fn search(&mut self) {
        let (query, has_followed) =
            (self.view.filters.query(self.position.clone(), self.scope()), self.has_followed);
        let (owner, books) =
            (self.services.storage.saves.own(), self.services.storage.books.folder.clone());
        let search = Box::new(move |stop: &_| {
            let (mut players, mut scouting) = Default::default();
            let library =
                if has_followed { store::open() } else { store::open_with_own_games(&owner, stop) };
            let games = library.and_then(|it| {
                (players, scouting) = (it.players(&query.words)?, it.scout(&query.scope)?);
                Ok((it.collections()?, it.search(&query, MOST_LISTED)?))
            });
            Listing {
                games: games.map_err(|error| text::error(&error)),
                players,
                scouting,
                books: books.labels(),
            }
        });
        let (sender, (players, scouting, books)) = (self.sender.clone(), Default::default());
        let failed = Listing { games: Err(Job::failure()), players, scouting, books };
        self.searching =
            Some(Job::start_or(search, failed, move |it| sender.emit(Message::Listed(it.into()))));
    }

    fn preview(&mut self) {
        let (key, sender) = (self.view.selected().map(|it| it.key), self.sender.clone());
        let fetch = Box::new(move |_: &_| Some(Fetched::new(key?).ok()??.game().end.clone()));
        self.previewing = Some(Job::start(fetch, move |end| sender.emit(Message::Previewed(end))));
    }

    /// A game that was found by a position opens there.
    fn open(&mut self) {
        let Some(Listed { key, event: name, .. }) = self.view.selected() else { return };
        let wanted = self.position.clone();
        let fetch = Box::new(move |_: &_| {
            let game = match Fetched::new(key).map_err(|error| text::error(&error))? {
                Some(Fetched::Imported(game)) => game,
                Some(Fetched::Own(id, _)) => return Ok(Opened::Save(id)),
                None => return Err(tr!("That game is no longer in the Library.")),
            };
            let guess = game.record.rule.is_none().then(|| text::guessed_rule(game.options.rule));
            if let Some((bytes, _)) = game.record.library_file() {
                let (line, bytes) = (
                    wanted.map(|it| it.stones().iter().map(|it| Move::Place(it.point)).collect()),
                    bytes.to_vec().into(),
                );
                let file = import::incoming(&Arrived { source: name, path: None, bytes }, game);
                return Ok(Opened::Book(Errand {
                    remark: guess.unwrap_or_default(),
                    line,
                    ..super::books::Source::File(file).into()
                }));
            }
            let (mut session, news) = import::build(game, guess, false)?;
            let start = session.line().position(0);
            if let Some(node) = wanted.and_then(|it| find_position(start, session.tree(), &it)) {
                session.apply(Command::Visit(node), Duration::ZERO).ok();
            }
            Ok(Opened::Session(session.with_source(tr!("the Library")).into(), news))
        });
        let (services, handover) = (self.services.clone(), self.handover.clone());
        self.opening = Some(Job::start(fetch, move |opened| match opened {
            Ok(Opened::Session(session, news)) => handover.open_game(*session, news),
            Ok(Opened::Book(errand)) => super::books::open(&handover, errand),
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
    Book(Errand),
}
