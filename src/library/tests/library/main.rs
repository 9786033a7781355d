//! The library, through its public interface.

mod analysis;
mod books;
mod collections;
mod scouting;
mod searching;
mod upgrade;

use std::path::{Path, PathBuf};

use pavilion_core::gomoku::{Position, Rule, read_position};
use pavilion_core::stop::Stop;
use pavilion_library::*;

fn import(library: &mut Library, path: &Path, stop: &Stop, mut tell: impl FnMut(News)) -> Totals {
    let plan = Plan { sources: vec![path.to_owned().into()], ..Plan::default() };
    library.import(&plan, stop, &mut tell).unwrap()
}

/// The added, changed and known games, and what had changed.
fn add(library: &mut Library, path: &Path) -> ([usize; 3], Vec<Change>) {
    let mut all = Vec::new();
    let totals = import(library, path, &Stop::default(), |news| {
        if let News::Changed(_, _, changes) = news {
            all.extend(changes);
        }
    });
    ([totals.added, totals.changed, totals.known], all)
}

fn library_of(text: &str) -> (tempfile::TempDir, Library) {
    let folder = tempfile::tempdir().unwrap();
    let (file, mut library) =
        (folder.path().join("games"), Library::open(&folder.path().join("library")).unwrap());
    std::fs::write(&file, text).unwrap();
    add(&mut library, &file);
    (folder, library)
}

fn field(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/field").join(name)
}

fn position(moves: &str) -> Position {
    read_position(moves, 15, Rule::Standard).unwrap()
}

fn listed(library: &Library) -> Vec<String> {
    library
        .collections()
        .unwrap()
        .into_iter()
        .map(|it| format!("{} {}", it.name, it.games))
        .collect()
}

/// Each move with its games, and a star if a book has it.
fn next_moves(library: &Library, moves: &str) -> Vec<String> {
    let row = |it: NextMove| {
        format!("{} {}{}", it.action, it.results.games(), if it.is_in_book { "*" } else { "" })
    };
    library
        .explore(&position(moves), &Scope::default())
        .unwrap()
        .moves
        .into_iter()
        .map(row)
        .collect()
}

fn games_with(
    library: &Library,
    words: &str,
) -> Vec<(Listed, pavilion_core::formats::CheckedGame)> {
    let found = library.search(&Query { words: words.into(), ..Query::default() }, 99).unwrap();
    let game = |listed: Listed| match library.record(listed.key).unwrap() {
        Some(Stored::Imported(record)) => (listed, record.game().unwrap()),
        other => panic!("{other:?}"),
    };
    found.games.into_iter().map(game).collect()
}
