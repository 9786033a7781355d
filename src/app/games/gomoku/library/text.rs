//! The library in words.

use std::path::Path;

use pavilion_core::gomoku::Rule;
use pavilion_library::{Change, Collection, Error, Found, Listed, News, Results, Totals};
use tr::tr;

use crate::games::gomoku::record_text::{self as record, problem, shown_names};
use crate::games::gomoku::{patterns, text};
use crate::page::text::{file_name, list, sentences};

pub fn collection(name: &str) -> String {
    if name.is_empty() { tr!("My games") } else { name.into() }
}

pub fn games(count: u32) -> String {
    tr!("{n} game" | "{n} games" % count)
}

fn books(count: u32) -> String {
    tr!("{n} book" | "{n} books" % count)
}

/// Such as "12 games, 1 book".
pub fn games_and_books(game_count: u32, book_count: u32) -> String {
    match (game_count, book_count) {
        (_, 0) => games(game_count),
        (0, _) => books(book_count),
        _ => list([games(game_count), books(book_count)]),
    }
}

pub fn holdings(collection: &Collection) -> String {
    games_and_books(collection.games - collection.books, collection.books)
}

/// What a search has found.
pub fn found(Found { all, books, earlier_versions, games }: &Found, by_position: bool) -> String {
    let parts = [
        (all.games() > 0 || games.is_empty()).then(|| {
            if by_position {
                tr!("{n} game has the position from Study."
                    | "{n} games have the position from Study." % all.games())
            } else {
                tr!("{n} game." | "{n} games." % all.games())
            }
        }),
        (all.games() > 0).then(|| results(*all)),
        (*books > 0).then(|| {
            if by_position {
                tr!("{n} book or variation has the position from Study."
                    | "{n} books or variations have the position from Study." % *books)
            } else {
                tr!("{n} book." | "{n} books." % *books)
            }
        }),
        (*earlier_versions > 0).then(|| {
            tr!("{n} earlier version is not counted."
                | "{n} earlier versions are not counted." % *earlier_versions)
        }),
        (games.len() < (all.games() + books + earlier_versions) as usize)
            .then(|| tr!("The newest {count} are listed.", count = games.len())),
    ];
    parts.into_iter().flatten().reduce(|all, part| sentences(&all, &part)).unwrap_or_default()
}

/// What stands at the end of a game's row.
pub fn badge(game: &Listed) -> Option<String> {
    if game.is_book { Some(tr!("Book")) } else { game.result.map(text::result) }
}

pub fn guessed_rule(rule: Rule) -> String {
    tr!("The record names no rule, so it is read as {rule}.", rule = text::rule(rule))
}

pub fn results(Results { black_wins, draws, white_wins, others }: Results) -> String {
    let known = tr!(
        "Black won {black_wins}, White won {white_wins}, {draws} drawn.",
        black_wins,
        white_wins,
        draws
    );
    match others {
        0 => known,
        _ => sentences(&known, &tr!("{n} has no result." | "{n} have no result." % others)),
    }
}

/// The players or, without their names, the event; and then the rest.
pub fn lines(game: &Listed) -> [String; 2] {
    let [black, white] = shown_names(&game.names);
    let moves = tr!("{n} move" | "{n} moves" % game.moves);
    let (title, event) = if game.names.iter().all(String::is_empty) && !game.event.is_empty() {
        (game.event.clone(), None)
    } else {
        (format!("{black} – {white}"), Some(game.event.clone()))
    };
    let version = game.is_earlier.then(|| tr!("Earlier version"));
    let details = [version, Some(game.date.clone()), event, game.rule.map(text::rule)];
    let details = details.into_iter().chain([game.opening.map(patterns::full_name), Some(moves)]);
    let details: Vec<String> = details.flatten().filter(|detail| !detail.is_empty()).collect();
    [title, details.join(" · ")]
}

pub fn what_can_be_imported() -> String {
    tr!(
        "Import files or folders of games: the RenjuNet database, PlayOK text, SGF, PSQ, RenLib, Yixin, Chinese contest records, or plain moves. The games that you play appear here too."
    )
}

pub fn error(error: &Error) -> String {
    let file = crate::storage::library::file().display().to_string();
    match error {
        Error::Newer => tr!("The library was made by a newer Pavilion, and is left untouched."),
        Error::Damaged => {
            tr!("The library is damaged. Delete {file}, and import your files again.", file)
        }
        Error::CannotWrite => tr!("The library cannot be written: the disk is full or read-only."),
        Error::Other(reason) => tr!("The library cannot be used: {reason}", reason),
    }
}

pub fn totals(Totals { added, changed, known, skipped }: Totals) -> String {
    let parts = [
        (changed > 0).then(|| {
            tr!("{n} of them is a new version." | "{n} of them are new versions." % changed)
        }),
        (known > 0).then(|| tr!("{n} was there already." | "{n} were there already." % known)),
        (skipped > 0).then(|| tr!("{n} could not be read." | "{n} could not be read." % skipped)),
    ];
    let added = tr!("{n} game added." | "{n} games added." % added);
    parts.into_iter().flatten().fold(added, |all, part| sentences(&all, &part))
}

fn changed(changes: &[Change]) -> String {
    let words = changes.iter().map(|change| match change {
        Change::Result => tr!("the result"),
        Change::Rule => tr!("the rule"),
        Change::Variations => tr!("branches"),
        Change::Notes => tr!("comments and marks"),
        Change::Information => tr!("other game information"),
    });
    tr!(
        "Changed: {details}. Both versions are kept, and the new one counts.",
        details = list(words)
    )
}

/// A line for the report of an import.
pub fn remark(news: &News) -> Option<String> {
    let of_game = |file: &Path, number: usize, remark: String| {
        tr!("{file}, game {number}: {remark}", file = file_name(file), number, remark)
    };
    Some(match news {
        News::Progress(..) | News::Doubt(..) => return None,
        News::Unreadable(file, reason) => {
            tr!("Cannot open {source}. {reason}", source = file_name(file), reason)
        }
        News::Skipped(file, number, bad) => of_game(file, *number, problem(bad)),
        News::Remark(file, number, remark) => of_game(file, *number, record::remark(remark)),
        News::Changed(file, number, changes) => of_game(file, *number, changed(changes)),
        News::Guessed(file, encoding) => {
            tr!(
                "{file} was read as {encoding}.",
                file = file_name(file),
                encoding = encoding.name()
            )
        }
    })
}
