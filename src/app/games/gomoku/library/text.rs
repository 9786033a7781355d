//! The library in words.

use std::path::Path;

use pavilion_core::formats::GameResult;
use pavilion_core::gomoku::Colour;
use pavilion_library::{Error, Listed, News, Results, Totals};
use tr::tr;

use crate::games::gomoku::import::text::{illegal_end, problem, shown_names};
use crate::games::gomoku::{patterns, text};
use crate::page::text::sentences;

pub fn collection(name: &str) -> String {
    if name.is_empty() { tr!("My games") } else { name.into() }
}

pub fn games(count: u32) -> String {
    tr!("{n} game" | "{n} games" % count)
}

pub fn result(result: GameResult) -> String {
    match result {
        GameResult::Won(Colour::Black, _) => tr!("Black won"),
        GameResult::Won(Colour::White, _) => tr!("White won"),
        GameResult::Draw => tr!("Drawn"),
    }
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
    let (title, event) = match game.names.iter().all(String::is_empty) && !game.event.is_empty() {
        true => (game.event.clone(), None),
        false => (format!("{black} – {white}"), Some(game.event.clone())),
    };
    let details = [Some(game.date.clone()), event, game.rule.map(text::rule)];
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

pub fn totals(Totals { added, known, skipped }: Totals) -> String {
    let parts = [
        (known > 0).then(|| tr!("{n} was there already." | "{n} were there already." % known)),
        (skipped > 0).then(|| tr!("{n} could not be read." | "{n} could not be read." % skipped)),
    ];
    let added = tr!("{n} game added." | "{n} games added." % added);
    parts.into_iter().flatten().fold(added, |all, part| sentences(&all, &part))
}

pub fn file_name(file: &Path) -> String {
    file.file_name().unwrap_or_default().display().to_string()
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
        News::Shortened(file, number, bad) => of_game(file, *number, illegal_end(bad)),
        News::Guessed(file, encoding) => {
            tr!(
                "{file} was read as {encoding}.",
                file = file_name(file),
                encoding = encoding.name()
            )
        }
    })
}
