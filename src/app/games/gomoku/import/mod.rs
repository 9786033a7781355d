//! Opening a game record. It is read on a worker thread, and the player is asked about whatever
//! it leaves open.

mod book;
pub mod doubts;
mod form;
pub mod text;

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use pavilion_core::formats::{
    self, BadRecord, Cause, CheckedGame, Doubt, Encoding, GameRecord, Reading,
};
use pavilion_core::gomoku::{Gomoku, Rule};
use pavilion_core::session::{Command, Session};
use pavilion_core::tree::Visit;
use pavilion_sets::book as books;
use relm4::gtk::gio;
use tr::tr;

use crate::page::text::sentences;
use crate::page::{Handover, Services};
use crate::storage::new_id;

/// A file can hold millions of games, and a list cannot.
const MOST_GAMES: usize = 2000;

/// What a file holds when it is read in one encoding.
struct Contents {
    /// Never empty.
    games: Vec<Result<GameRecord, BadRecord>>,
    legacy_encoding: Option<&'static Encoding>,
    doubts: Vec<Doubt>,
}

impl Contents {
    fn read(bytes: &[u8], reading: Reading) -> Self {
        match formats::read(bytes, reading) {
            Ok(file) => Self {
                games: file.games().take(MOST_GAMES + 1).collect(),
                legacy_encoding: file.legacy_encoding(),
                doubts: file.doubts().into(),
            },
            Err(bad) => Self { games: vec![Err(bad)], legacy_encoding: None, doubts: Vec::new() },
        }
    }

    fn may_be_problems(&self) -> bool {
        self.games.iter().any(|game| match game {
            Ok(record) => record.set_up.is_some(),
            Err(bad) => bad.cause == Cause::ProblemBook,
        })
    }

    fn doubts_encoding(&self) -> bool {
        self.legacy_encoding.is_some()
            || matches!(self.games[..], [Err(BadRecord { cause: Cause::NotText, .. })])
    }

    fn has_question(&self) -> bool {
        let lacks_rule =
            |record: &GameRecord| record.rule.is_none() && record.clone().check(None).is_ok();
        self.doubts_encoding()
            || !self.doubts.is_empty()
            || self.games.len() > 1
            || self.games.iter().flatten().any(lacks_rule)
    }
}

/// `source` names where the bytes came from.
pub fn open(handover: &Rc<Handover<Gomoku>>, source: String, bytes: Vec<u8>) {
    let (handover, bytes) = (handover.clone(), Arc::new(bytes));
    glib::spawn_future_local(async move {
        let file = bytes.clone();
        let read = move || {
            let contents = Contents::read(&file, Reading::default());
            let read_book = || books::read(&file, Reading::default(), books::USUAL_RULE, false);
            let book = contents.may_be_problems().then(read_book);
            (book.filter(|it| !matches!(it, Err(books::BadBook::NotABook))), contents)
        };
        match gio::spawn_blocking(read).await {
            Ok((Some(Ok(problems)), _)) => book::open(&handover.services, source, bytes, problems),
            Ok((Some(Err(bad)), _)) => refuse(&handover.services, &source, &book::cause(&bad)),
            Ok((None, contents)) if contents.has_question() => {
                form::ask(&handover, source, bytes, contents)
            }
            Ok((None, mut contents)) => {
                load(&handover, source, contents.games.swap_remove(0), None, true)
            }
            Err(_) => refuse(&handover.services, &source, &tr!("The game could not be opened.")),
        }
    });
}

fn refuse(services: &Services, source: &str, reason: &str) {
    services.toasts.tell(&tr!("Cannot open {source}. {reason}", source, reason));
}

fn load(
    handover: &Rc<Handover<Gomoku>>,
    source: String,
    game: Result<GameRecord, BadRecord>,
    rule: Option<Rule>,
    is_alone: bool,
) {
    let handover = handover.clone();
    glib::spawn_future_local(async move {
        let built = gio::spawn_blocking(move || {
            build(
                game.and_then(|it| it.check(rule)).map_err(|bad| text::problem(&bad))?,
                None,
                is_alone,
            )
        });
        match built.await.unwrap_or_else(|_| Err(tr!("The game could not be opened."))) {
            Ok((session, news)) => handover.open_game(session, news),
            Err(reason) => refuse(&handover.services, &source, &reason),
        }
    });
}

/// The record as a session, with what to tell the player about it, after `remark`. Unless it
/// `is_alone` in its file, it gets the fingerprint by which its place there is found.
pub fn build(
    game: CheckedGame,
    remark: Option<String>,
    is_alone: bool,
) -> Result<(Session<Gomoku>, String), String> {
    let tree = game.tree();
    let (copy, CheckedGame { record, options, actions, remarks, .. }) =
        ((!is_alone).then(|| game.fingerprint(&tree)), game);
    let news = match tree.nodes().map(|node| tree.notes(node).unread.len()).sum::<usize>() {
        0 => None,
        unread => Some(tr!(
            "Game opened. {n} variation cannot be shown, as it moves out of turn or sets stones up. It is kept for export."
                | "Game opened. {n} variations cannot be shown, as they move out of turn or set stones up. They are kept for export."
                    % unread
        )),
    };
    let news = remark.into_iter().chain(news).chain(remarks.iter().map(text::remark));
    let news = news.reduce(|all, it| sentences(&all, &it)).unwrap_or_else(|| tr!("Game opened"));
    let trunk = tree.walk().take_while(|visit| matches!(visit, Visit::Node(_))).count() - 1;
    let mut session =
        Session::opened(new_id(), options, tree, &actions).map_err(|it| it.to_string())?;
    if let Some(copy) = copy {
        session.apply(Command::NoteCopy(copy), Duration::ZERO).ok();
    }
    if record.is_library() {
        session.apply(Command::Browse(trunk), Duration::ZERO).ok();
    }
    Ok((session, news))
}
