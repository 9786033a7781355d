//! Passing a game or a position between the pages of one game, which may not have been built yet.

use std::cell::Cell;
use std::rc::Rc;

use pavilion_controller::QuizPlan;
use pavilion_core::game::Game;
use pavilion_core::session::Session;

use super::{PageKind, Report, Request, Services};

/// `None` while one is being opened.
type NextBook<G> = Option<Box<Session<G>>>;

/// It holds each thing until the window has shown the page for it, and sent [`Request::Receive`].
pub struct Handover<G: Game> {
    pub services: Rc<Services>,
    game: Cell<Option<(Box<Session<G>>, String)>>,
    position: Cell<Option<G::Position>>,
    book: Cell<Option<NextBook<G>>>,
    quiz: Cell<Option<QuizPlan<G>>>,
}

impl<G: Game> Handover<G> {
    pub fn new(services: &Rc<Services>) -> Rc<Self> {
        Rc::new(Self {
            services: services.clone(),
            game: Cell::default(),
            position: Cell::default(),
            book: Cell::default(),
            quiz: Cell::default(),
        })
    }

    /// Puts a game on its board, keeping the one that was there, and tells the player `news`.
    pub fn open_game(&self, session: Session<G>, news: String) {
        self.game.set(Some((session.into(), news)));
        self.services.report(Report::Tell(G::ID, Request::Receive));
    }

    pub(super) fn take_game(&self) -> Option<(Box<Session<G>>, String)> {
        self.game.take()
    }

    /// Shows a book in place of the last one. With none, the page waits for the next.
    pub fn show_book(&self, session: Option<Session<G>>) {
        self.book.set(Some(session.map(Box::new)));
        self.services.report(Report::Receive(G::ID, PageKind::Book));
    }

    pub(super) fn take_book(&self) -> Option<NextBook<G>> {
        self.book.take()
    }

    pub fn start_quiz(&self, plan: QuizPlan<G>) {
        self.quiz.set(Some(plan));
        self.services.report(Report::Receive(G::ID, PageKind::Quiz));
    }

    pub(super) fn take_quiz(&self) -> Option<QuizPlan<G>> {
        self.quiz.take()
    }

    /// Lists the games that reached `position`.
    pub fn find_in_library(&self, position: G::Position) {
        self.position.set(Some(position));
        self.services.report(Report::Library(G::ID, Request::Receive));
    }

    pub fn take_position(&self) -> Option<G::Position> {
        self.position.take()
    }
}
