//! Where the game in Study left the player's books.

use std::rc::Rc;

use pavilion_core::game::Game;
use pavilion_core::gomoku::{Action, Gomoku};
use pavilion_core::session::{Command, GameId, Mode, Session};
use pavilion_core::tree::NodeId;
use pavilion_library::books::Departure;
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use super::tools::{BookAction, Message};
use super::{Errand, Source};
use crate::page::text::list;
use crate::page::{Handover, Intent, PageSender, PageState, Slots};
use crate::time::Job;
use crate::widgets::{Accessible, Control, PageLayout, button, wrapping_label};

const MOST_NAMED: usize = 5;

pub struct DepartureRow {
    handover: Rc<Handover<Gomoku>>,
    sender: PageSender<Gomoku>,
    is_for_books: bool,
    /// For the line that ends at this node.
    asked: Option<((GameId, NodeId), Job)>,
    found: Option<Departure>,
    root: gtk::Box,
    way_there: gtk::Button,
    words: gtk::Label,
}

impl DepartureRow {
    pub fn new(slots: &Slots<Gomoku>) -> Self {
        let (root, words) = (PageLayout::row(), wrapping_label(&["caption"]));
        let [way_there, open] =
            [BookAction::GoToDeparture, BookAction::OpenAtDeparture].map(|action| {
                let button = button(action, slots.sender.press());
                button.add_css_class("flat");
                root.append(&button);
                button
            });
        way_there.set_child(Some(&words));
        way_there.set_hexpand(true);
        open.set_hexpand(false);
        root.set_hexpand(false);
        root.add_css_class("departure");
        slots.study.append(&root);
        let (handover, sender) = (slots.handover.clone(), slots.sender.clone());
        Self {
            handover,
            sender,
            is_for_books: slots.is_for_books,
            asked: None,
            found: None,
            root,
            way_there,
            words,
        }
    }

    pub fn take(&mut self, found: Option<Departure>) {
        self.found = found;
    }

    pub fn go_there(&self) -> Option<Intent<Gomoku>> {
        Some(Intent::Command(Command::Browse(self.found.as_ref()?.index)))
    }

    /// At the position on show, or else the last one that the book has.
    pub fn open_book(&self, session: &Session<Gomoku>) {
        if let Some(Departure { label, index, .. }) = &self.found {
            let line = session
                .line()
                .actions(session.viewed().min(*index))
                .filter(|&it| Gomoku::is_move(it));
            let line = Some(line.collect());
            super::open(&self.handover, Errand { line, ..Source::Kept(label.id.clone()).into() });
        }
    }

    pub fn refresh(&mut self, state: &PageState<Gomoku>) {
        let (session, line, store) =
            (state.session, state.session.line(), &self.handover.services.storage.books);
        let is_wanted = state.has_tools
            && session.mode() == Mode::Study
            && session.is_in_sight()
            && !self.is_for_books
            && session.options().set_up.is_none();
        let wanted = is_wanted.then(|| (session.id().clone(), line.node(line.end())));
        if self.asked.as_ref().map(|(asked, _)| asked) != wanted.as_ref() {
            // The row keeps its room while another line of the same game is looked up.
            self.found.take_if(|_| {
                self.asked.as_ref().map(|it| &it.0.0) != wanted.as_ref().map(|it| &it.0)
            });
            let ids = store.own();
            self.asked = wanted.filter(|_| !ids.is_empty()).map(|wanted| {
                let positions =
                    Vec::from_iter((0..=line.end()).map(|it| line.position(it).clone()));
                let (folder, backlog, sender) =
                    (store.folder.clone(), store.backlog(), self.sender.clone());
                let look = Box::new(move |_: &_| {
                    backlog.flush();
                    folder.departure(&ids, &positions)
                });
                (
                    wanted,
                    Job::start(look, move |found| {
                        sender.send(Message::Departed(found.map(Box::new)))
                    }),
                )
            });
        }
        self.root.set_visible(self.found.is_some() && !state.reviewing);
        let words = self.found.as_ref().map(|found| words(found, session)).unwrap_or_default();
        if self.words.label() != words {
            self.words.set_label(&words);
            self.way_there.set_accessible_name(&words);
            self.way_there.set_tooltip_text(Some(&BookAction::GoToDeparture.spec().tooltip()));
        }
    }
}

fn words(Departure { label, index, replies }: &Departure, session: &Session<Gomoku>) -> String {
    let (book, more) = (&label.name, (replies.len() > MOST_NAMED).then(|| "…".to_owned()));
    let moves = list(replies.iter().take(MOST_NAMED).map(Action::to_string).chain(more));
    let next = session.line().plies().get(*index).filter(|ply| Gomoku::is_move(ply.action));
    match (next, replies.is_empty()) {
        (Some(ply), false) => {
            let (number, action) = (ply.number, ply.action);
            tr!(
                "Move {number}, {action}, leaves “{book}”, which has {moves}.",
                number,
                action,
                book,
                moves
            )
        }
        (Some(ply), true) => tr!("“{book}” ends before move {number}.", book, number = ply.number),
        (None, false) => tr!("This line is in “{book}”, which goes on with {moves}.", book, moves),
        (None, true) => tr!("This line is in “{book}”.", book),
    }
}
