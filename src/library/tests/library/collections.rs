//! Which games a collection holds, and which version of a game counts.

use std::fs;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use crate::*;

fn remove(library: &mut Library, name: impl AsRef<Path>) {
    let [collection] = &library.collections_called(name.as_ref()).unwrap()[..] else { panic!() };
    library.remove(collection.key).unwrap();
}

fn results(library: &Library) -> Results {
    let (explored, found) =
        (library.explore(&position(""), &Scope::default()), library.search(&Query::default(), 1));
    assert_eq!(explored.unwrap().all, found.as_ref().unwrap().all);
    found.unwrap().all
}

#[test]
fn a_game_stays_while_any_collection_holds_it_and_is_counted_once() {
    let (_folder, mut library) = library_of("");
    assert_eq!(add(&mut library, &field("dump-old.rif")).0, [5, 0, 0]);
    assert_eq!(add(&mut library, &field("dump-new.rif")).0, [2, 0, 5]);
    assert_eq!(
        (listed(&library), results(&library).games()),
        (vec!["dump-new.rif 7".into(), "dump-old.rif 5".into()], 7)
    );
    remove(&mut library, "dump-old.rif");
    assert_eq!(results(&library).games(), 7);
}

#[test]
fn every_version_opens_and_the_latest_that_is_left_counts() {
    let (_folder, mut library) = library_of("");
    let mut add = |name: &str| add(&mut library, &field(&format!("library/dup/{name}.sgf")));
    assert_eq!(add("plain"), ([1, 0, 0], vec![]));
    assert_eq!(add("annotated"), ([1, 1, 0], vec![Change::Notes]));
    assert_eq!(add("corrected"), ([1, 1, 0], vec![Change::Result, Change::Notes]));
    assert_eq!(add("plain"), ([0, 0, 1], vec![]));
    let versions = games_with(&library, "maple");
    let version = |(listed, game): &(Listed, pavilion_core::formats::CheckedGame)| {
        (listed.is_earlier, game.sgf(&game.tree()).contains("Coach"))
    };
    assert_eq!(
        versions.iter().map(version).collect::<Vec<_>>(),
        [(false, false), (true, false), (true, true)]
    );
    assert_eq!(results(&library), Results { white_wins: 1, ..Results::default() });
    remove(&mut library, "corrected.sgf");
    assert_eq!(results(&library), Results { black_wins: 1, ..Results::default() });
}

#[test]
fn books_of_one_size_are_both_kept_and_an_edited_one_is_a_new_version() {
    let (folder, mut library) = library_of("(;GM[4];B[hh](;W[hg])(;W[hf]))");
    for name in ["studyA", "studyB"] {
        assert_eq!(add(&mut library, &field(&format!("library/dup/{name}.sgf"))).0, [1, 0, 0]);
    }
    fs::write(folder.path().join("games"), "(;GM[4];B[hh](;W[he])(;W[hg]))").unwrap();
    assert_eq!(
        add(&mut library, &folder.path().join("games")),
        ([1, 1, 0], vec![Change::Variations])
    );
    assert_eq!(next_moves(&library, "h8"), ["h9 0*", "h11 0*", "i9 0*"]);
    assert_eq!((games_with(&library, "").len(), listed(&library)[0].as_str()), (4, "games 1"));
}

#[test]
fn files_of_one_name_are_two_collections_and_each_is_removed_alone() {
    let (_folder, mut library) = library_of("");
    for year in ["2025", "2026"] {
        add(&mut library, &field(&format!("library/same/{year}/games.sgf")));
    }
    assert_eq!(listed(&library), ["2025/games.sgf 1", "2026/games.sgf 1"]);
    let meanings = |name: &str| library.collections_called(name.as_ref()).unwrap().len();
    assert_eq!(
        ["games.sgf", "2027/games.sgf", "/nowhere/games.sgf", "", "."].map(meanings),
        [2, 0, 0, 0, 0]
    );
    remove(&mut library, field("library/same/2025/games.sgf"));
    assert_eq!(listed(&library), ["games.sgf 1"]);
    remove(&mut library, "2026/games.sgf");
    assert_eq!(results(&library).games(), 0);
}

#[test]
fn a_cut_off_game_is_reported_and_takes_no_other_with_it() {
    let (_folder, mut library) = library_of("");
    let totals =
        import(&mut library, &field("library/cut-in-middle.sgf"), &Stop::default(), |_| {});
    assert_eq!(totals, Totals { added: 9, skipped: 1, ..Totals::default() });
}

#[test]
fn after_any_imports_and_removals_each_record_that_a_collection_was_given_is_there() {
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let (folder, first) = library_of("");
    // Two connections, as two processes have.
    let mut libraries = [first, Library::open(&folder.path().join("library")).unwrap()];
    let mut held: [Vec<(u8, &str)>; 3] = Default::default();
    for _ in 0..150 {
        let (index, library) =
            (random.random_range(0..3), &mut libraries[random.random_range(0..2)]);
        let file = folder.path().join(index.to_string());
        if random.random_bool(0.3) && !held[index].is_empty() {
            remove(library, file);
            held[index].clear();
        } else {
            let games = [(); 3].map(|()| {
                (random.random_range(0..6), *["B+", "W+", "0"].choose(&mut random).unwrap())
            });
            fs::write(
                &file,
                games
                    .map(|(round, result)| format!("(;GM[4]RO[{round}]RE[{result}];B[hh])"))
                    .concat(),
            )
            .unwrap();
            add(library, &file);
            held[index].extend(games);
        }
        let mut all = held.concat();
        all.sort();
        all.dedup();
        assert_eq!(games_with(library, "").len(), all.len());
        all.dedup_by_key(|game| game.0);
        assert_eq!(results(library).games() as usize, all.len());
    }
}
