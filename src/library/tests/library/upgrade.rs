//! The library that release 0.2 wrote.

use crate::*;

fn upgraded() -> (tempfile::TempDir, Library) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("library.sqlite");
    std::fs::write(&file, include_bytes!("../../../../tests/fixtures/0.2-home/library.sqlite"))
        .unwrap();
    (folder, Library::open(&file).unwrap())
}

#[test]
fn it_opens_whole_and_is_read_by_todays_rules() {
    let (_folder, library) = upgraded();
    let before =
        include_str!("../../../../tests/fixtures/0.2-home/library-list.txt").replace('\t', " ");
    // Own games come back from their saves.
    assert_eq!(listed(&library), before.lines().skip(1).collect::<Vec<_>>());
    assert_eq!(games_with(&library, "").len(), 14);
    let (_, annotated) = &games_with(&library, "maple club")[0];
    assert!(annotated.sgf(&annotated.tree()).contains("Coach: loses"));
    assert_eq!(games_with(&library, "willow").len(), 1);
    assert_eq!(games_with(&library, "other.lib")[0].1.options.rule, Rule::Renju);
    assert!(next_moves(&library, "h8 i9").contains(&"j10 0*".into()));
    assert_eq!(
        library.explore(&position("h8 i9 a15 o14"), &Scope::default()).unwrap().all.games(),
        1
    );
}

#[test]
fn its_files_are_known_again_and_gain_what_it_left_out() {
    let (_folder, mut library) = upgraded();
    for (name, games) in
        [("dump-new.rif", 7), ("library/book.sgf", 1), ("library/same/2025/games.sgf", 1)]
    {
        assert_eq!(add(&mut library, &field(name)).0, [0, 0, games], "{name}");
    }
    let names = listed(&library);
    assert_eq!(names[..4], ["2025/games.sgf 1", "annotated.sgf 1", "book.sgf 1", "dump-new.rif 7"]);
    assert!(names.contains(&"games.sgf 2".into()) && names.len() == 9);
    let has_id = |(_, game): &&(Listed, pavilion_core::formats::CheckedGame)| {
        game.sgf(&game.tree()).contains("RIFID")
    };
    assert_eq!(games_with(&library, "").iter().filter(has_id).count(), 7);
}
