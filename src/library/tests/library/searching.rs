//! The library, against a plain count of seeded random games.

use pavilion_core::symmetry::Symmetry;
use std::collections::BTreeMap;

use pavilion_core::formats::GameResult;
use pavilion_core::gomoku::{Action, Colour, Pattern};
use pavilion_core::grid::Point;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};

use crate::*;

fn text(points: &[Point]) -> String {
    points.iter().map(|point| format!("{point} ")).collect()
}

/// The same for every rotation, reflection and order.
fn shape(points: &[Point]) -> Vec<(Point, usize)> {
    let turned = Symmetry::ALL.map(|turn| {
        let mut stones: Vec<_> =
            points.iter().zip(0..).map(|(&it, number)| (turn.apply(it, 15), number % 2)).collect();
        stones.sort();
        stones
    });
    turned.into_iter().min().unwrap()
}

#[test]
fn a_position_is_found_in_any_rotation_reflection_or_order() {
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let mut middle: Vec<Point> = (0..9).map(|it| Point::new(6 + it % 3, 6 + it / 3)).collect();
    let games: Vec<(Vec<Point>, usize)> = (0..600)
        .map(|_| {
            middle.shuffle(&mut random);
            (middle[..random.random_range(1..7)].to_vec(), random.random_range(0..3))
        })
        .collect();
    let written = games.iter().zip(1..).map(|((points, result), round)| {
        format!("[Round \"{round}\"]\n{} {}\n", text(points), ["1-0", "1/2-1/2", "0-1"][*result])
    });
    let (_folder, library) = library_of(&written.collect::<String>());
    for (points, _) in &games[..150] {
        let turn = Symmetry::ALL.choose(&mut random).unwrap();
        let asked: Vec<Point> = points[..random.random_range(0..=points.len())]
            .iter()
            .map(|&it| turn.apply(it, 15))
            .collect();
        let reached =
            games.iter().filter(|(it, _)| it.get(..asked.len()).map(shape) == Some(shape(&asked)));
        let mut expected = BTreeMap::<_, [u32; 3]>::new();
        for (points, result) in reached.clone().filter(|(it, _)| it.len() > asked.len()) {
            expected.entry(shape(&points[..=asked.len()])).or_default()[*result] += 1;
        }
        let (asked_position, mut found) = (position(&text(&asked)), BTreeMap::<_, [u32; 3]>::new());
        let explored = library.explore(&asked_position, &Scope::default()).unwrap();
        for NextMove { action, results: it, .. } in explored.moves {
            let counts =
                found.entry(shape(&[&asked[..], &[action.point().unwrap()]].concat())).or_default();
            *counts = [counts[0] + it.black_wins, counts[1] + it.draws, counts[2] + it.white_wins];
        }
        assert_eq!(found, expected, "{}", text(&asked));
        let listed = library
            .search(&Query { position: Some(asked_position), ..Query::default() }, 5)
            .unwrap();
        assert_eq!([explored.all.games(), listed.all.games()], [reached.count() as u32; 2]);
    }
}

#[test]
fn moves_that_are_alike_are_one_row_and_the_side_to_move_counts() {
    let (_folder, library) = library_of("h8 g7 a1\nh8 i7 a1\nh8 h7 a1\nh8 pass a1");
    let moves = library.explore(&position("h8"), &Scope::default()).unwrap().moves;
    let counts: Vec<(Action, u32)> =
        moves.iter().map(|it| (it.action, it.results.games())).collect();
    assert_eq!(
        counts,
        [("i9", 2), ("pass", 1), ("h9", 1)].map(|(it, games)| (it.parse().unwrap(), games))
    );
}

#[test]
fn each_filter_narrows_the_search_and_words_are_only_words() {
    let (_folder, library) = library_of(
        "(;GM[4]RU[Renju]PB[Ants Soosõrv]PW[曹冬]EV[World Cup]DT[2019-08-01]RE[W+];B[hh];W[hg];B[ig]C[kept])
         (;GM[4]RU[Standard]PB[O'Neil 100%]EV[Club]DT[2021]RE[0];B[aa])",
    );
    let events = |query: Query| -> Vec<String> {
        library.search(&query, 9).unwrap().games.into_iter().map(|it| it.event).collect()
    };
    let words = |words: &str| Query { words: words.into(), ..Query::default() };
    assert_eq!(events(words("")), ["Club", "World Cup"]);
    for query in [
        words("SOOSORV cup"),
        words("曹"),
        words("２０１９-08"),
        Query { scope: Scope { rule: Some(Rule::Renju), ..Scope::default() }, ..words("") },
        Query { opening: Pattern::all().nth(3), ..words("") },
        Query {
            result: Some(GameResult::won_by(Colour::White)),
            collection: Some(library.collections().unwrap()[0].key),
            ..words("")
        },
    ] {
        assert_eq!(events(query), ["World Cup"]);
    }
    assert_eq!([events(words("'")), events(words("%"))], [["Club"], ["Club"]]);
    assert!(events(Query { collection: Some(CollectionKey::OWN_GAMES), ..words("") }).is_empty());
    let (_, game) = &games_with(&library, "cup")[0];
    assert!(game.sgf(&game.tree()).contains("C[kept]"));
}

#[test]
fn letters_with_a_stroke_are_found_without_it() {
    let (_folder, mut library) = library_of("");
    add(&mut library, &field("stroked-letters.rif"));
    assert_eq!(
        ["willow", "BROOK", "cedar", "brøøk"].map(|word| games_with(&library, word).len()),
        [1; 4]
    );
}

#[test]
fn every_variation_is_found_as_a_books_and_counts_as_no_game() {
    let (_folder, mut library) =
        library_of("(;GM[4]PB[Mei];B[hh](;W[hg];B[aa])(;W[hf];B[aa])(;W[hh];B[aa]))");
    add(&mut library, &field("library/book.sgf"));
    assert_eq!(next_moves(&library, "h8"), ["h9 1*", "h10 0*", "i9 0*"]);
    assert_eq!(next_moves(&library, "h8 i9"), ["g9 0*", "j10 0*"]);
    assert_eq!(next_moves(&library, "h8 g7 f6"), ["g8 0*"]);
    let query = Query { position: Some(position("h8 g7 f6 g8")), ..Query::default() };
    let found = library.search(&query, 9).unwrap();
    assert_eq!((found.all.games(), found.books, found.games[0].is_book), (0, 1, true));
    let (_, book) = &games_with(&library, "book")[0];
    let (tree, start) = (book.tree(), position(""));
    let node = find_position(&start, &tree, query.position.as_ref().unwrap()).unwrap();
    assert_eq!(tree.actions_until(node), ["h8", "i9", "j10", "i8"].map(|it| it.parse().unwrap()));
}

#[test]
fn a_renlib_file_comes_out_as_it_went_in() {
    let (_folder, mut library) = library_of("");
    add(&mut library, &field("open-fork.lib"));
    let (listed, game) = &games_with(&library, "open-fork")[0];
    assert!(listed.is_book && game.record.is_library() && game.options.rule == Rule::Renju);
}

#[test]
fn a_game_that_ends_in_two_passes_counts_once_in_every_position() {
    let (_folder, mut library) = library_of("");
    add(&mut library, &field("library/passes.sgf"));
    for moves in ["h8", "h8 i9 a15 o14", "h8 i9 a15 o14 pass"] {
        assert_eq!(
            library.explore(&position(moves), &Scope::default()).unwrap().all.games(),
            1,
            "{moves}"
        );
    }
}

#[test]
fn a_folder_is_one_collection_and_a_cancelled_import_can_be_finished() {
    let (folder, mut library) = library_of("");
    let club = folder.path().join("club");
    std::fs::create_dir_all(club.join("2020")).unwrap();
    let games: String = (0..2000).map(|it| format!("(;GM[4]EV[{it}];B[hh])")).collect();
    for (file, text) in
        [("2020/a.sgf", &*games), ("b.txt", "h8 i9"), ("notes.txt", "Hello"), (".hidden", "a1")]
    {
        std::fs::write(club.join(file), text).unwrap();
    }
    let stop = Stop::default();
    let first = import(&mut library, &club, &stop, |_| stop.raise());
    assert_eq!(first, Totals { added: 1, ..Totals::default() });
    assert_eq!(
        import(&mut library, &club, &Stop::default(), |_| {}),
        Totals { added: 2000, changed: 0, known: 1, skipped: 1 }
    );
    let collections = library.collections().unwrap();
    assert_eq!((collections.len(), &*collections[0].name, collections[0].games), (1, "club", 2001));
}

#[test]
fn a_newer_or_damaged_library_is_left_alone() {
    let (folder, library) = library_of("h8");
    drop(library);
    let file = folder.path().join("library");
    rusqlite::Connection::open(&file).unwrap().pragma_update(None, "user_version", 3).unwrap();
    let before = std::fs::read(&file).unwrap();
    assert!(matches!(Library::open(&file), Err(Error::Newer)));
    assert_eq!(std::fs::read(&file).unwrap(), before);
    std::fs::write(&file, [b'x'; 5000]).unwrap();
    assert!(matches!(Library::open(&file), Err(Error::Damaged)));
}
