//! Opening a game record. It is read on a worker thread, and the player is asked about whatever
//! it leaves open.

mod book;
pub mod doubts;
mod form;

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use pavilion_core::formats::{
    self, BadRecord, Cause, CheckedGame, Doubt, Encoding, GameRecord, Reading,
};
use pavilion_core::gomoku::{Gomoku, Rule};
use pavilion_core::hash::hash_bytes;
use pavilion_core::session::{Command, Session};
use pavilion_library::books::{Books, Incoming};
use pavilion_sets::book as books;
use relm4::gtk::gio;
use tr::tr;

use super::books::{Errand, Source};
use super::record_text as text;
use crate::page::learn::from_set::joined;
use crate::page::text::sentences;
use crate::page::{Arrived, Handover, Services};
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

/// What a file turns out to be.
enum Kind {
    /// One of the player's books, about which nothing need be asked again.
    Known(Source),
    Problems(Result<books::Book, books::BadBook>),
    Record(Contents),
}

fn examine(arrived: &Arrived, folder: &Books) -> Kind {
    let (contents, hash) =
        (Contents::read(&arrived.bytes, Reading::default()), hash_bytes(0, &arrived.bytes));
    let known = folder.of_file(own_file(arrived).as_deref(), hash);
    if let (Some(label), [Ok(record)]) = (known, &contents.games[..])
        && let Ok(game) = record.clone().check(Some(label.rule))
        && (label.tie.as_ref().is_some_and(|tie| tie.hash == hash) || is_book(&game))
        && game.options.size == label.size
    {
        return Kind::Known(Source::File(incoming(arrived, game)));
    }
    let read_book = || books::read(&arrived.bytes, Reading::default(), books::USUAL_RULE, false);
    match contents.may_be_problems().then(read_book) {
        None | Some(Err(books::BadBook::NotABook)) => Kind::Record(contents),
        Some(problems) => Kind::Problems(problems),
    }
}

/// The file that a book can be written back to.
fn own_file(arrived: &Arrived) -> Option<PathBuf> {
    arrived.path.clone().filter(|_| !formats::is_archive(&arrived.bytes))
}

pub fn is_book(game: &CheckedGame) -> bool {
    game.record.is_library() || game.is_document(&game.tree())
}

pub fn incoming(arrived: &Arrived, game: CheckedGame) -> Box<Incoming> {
    let stem = Path::new(&arrived.source).file_stem().map(|stem| stem.display().to_string());
    let name = game.record.title().map(String::from).or(stem).unwrap_or_default();
    Incoming {
        name,
        path: own_file(arrived),
        hash: hash_bytes(0, &arrived.bytes),
        game,
        bytes: arrived.bytes.clone(),
    }
    .into()
}

pub fn open(handover: &Rc<Handover<Gomoku>>, arrived: Arrived) {
    let handover = handover.clone();
    glib::spawn_future_local(async move {
        let (services, file) = (&handover.services, arrived.clone());
        let folder = services.storage.books.folder.clone();
        match gio::spawn_blocking(move || examine(&file, &folder)).await {
            Ok(Kind::Known(source)) => super::books::open(&handover, source.into()),
            Ok(Kind::Problems(Ok(problems))) => {
                book::open(services, arrived.source, arrived.bytes, problems)
            }
            Ok(Kind::Problems(Err(bad))) => refuse(services, &arrived.source, &book::cause(&bad)),
            Ok(Kind::Record(contents)) if contents.has_question() => {
                form::ask(&handover, arrived, contents)
            }
            Ok(Kind::Record(mut contents)) => {
                load(&handover, arrived, contents.games.swap_remove(0), None, true)
            }
            Err(_) => refuse(services, &arrived.source, &tr!("The game could not be opened.")),
        }
    });
}

fn refuse(services: &Services, source: &str, reason: &str) {
    services.toasts.tell(&tr!("Cannot open {source}. {reason}", source, reason));
}

enum Built {
    Book(Errand),
    Game(Box<Session<Gomoku>>, String),
}

fn load(
    handover: &Rc<Handover<Gomoku>>,
    arrived: Arrived,
    game: Result<GameRecord, BadRecord>,
    rule: Option<Rule>,
    is_alone: bool,
) {
    let (handover, source) = (handover.clone(), arrived.source.clone());
    let work = move || {
        let game = game.and_then(|it| it.check(rule)).map_err(|bad| text::problem(&bad))?;
        if game.record.is_library() && !is_alone {
            let hash = hash_bytes(0, game.record.library_file().unwrap_or((&[], formats::UTF_8)).0);
            let file = Incoming { hash, ..*incoming(&arrived, game) };
            return Ok(Built::Book(Source::File(file.into()).into()));
        } else if is_alone && arrived.path.is_some() && is_book(&game) {
            let remark = joined(game.remarks.iter().map(text::remark));
            return Ok(Built::Book(Errand {
                remark,
                ..Source::File(incoming(&arrived, game)).into()
            }));
        }
        let (session, news) = build(game, None, is_alone)?;
        Ok(Built::Game(session.with_source(arrived.source).into(), news))
    };
    glib::spawn_future_local(async move {
        match gio::spawn_blocking(work)
            .await
            .unwrap_or_else(|_| Err(tr!("The game could not be opened.")))
        {
            Ok(Built::Book(errand)) => super::books::open(&handover, errand),
            Ok(Built::Game(session, news)) => handover.open_game(*session, news),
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
    let (copy, CheckedGame { options, actions, remarks, .. }) =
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
    let mut session =
        Session::opened(new_id(), options, tree, &actions).map_err(|it| it.to_string())?;
    if let Some(copy) = copy {
        session.apply(Command::NoteCopy(copy), Duration::ZERO).ok();
    }
    Ok((session, news))
}
