//! `pavilion library`.

use std::path::Path;

use crate::*;

/// Standard output, and then standard error.
fn library(home: &Path, arguments: &str) -> [String; 2] {
    let mut command = pavilion(&format!("library {arguments}"));
    let output = command.env("HOME", home).current_dir(home).output().unwrap();
    [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap())
}

/// The same after a shell command, in a mount namespace of its own.
fn library_after(preparation: &str, home: &Path, arguments: &str) -> [String; 2] {
    let mut command = Command::new("unshare");
    command.args([
        "--map-root-user",
        "--mount",
        "sh",
        "-ec",
        &format!("{preparation}; \"$0\" library {arguments}"),
    ]);
    let command =
        command.arg(env!("CARGO_BIN_EXE_pavilion")).env("HOME", home).env_remove("XDG_DATA_HOME");
    let output = command.current_dir(home).output().unwrap();
    [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap())
}

fn home_of_last_release() -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(home.path().join(".local/share")).unwrap();
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/0.2-home");
    pavilion_harness::output_of(
        Command::new("cp").args(["-r", fixture, ".local/share/pavilion"]).current_dir(&home),
    );
    home
}

/// Games that differ by their events.
fn many(count: usize) -> String {
    (0..count).map(|it| format!("(;GM[4]SZ[15]RU[Renju]EV[{it}];B[hh];W[hg];B[ig])\n")).collect()
}

#[test]
fn games_are_added_found_and_removed() {
    let home = tempfile::tempdir().unwrap();
    let (home, sgf) = (home.path(), "(;GM[4]RE[B+];B[hh];W[gg])(;GM[3])(;GM[4]RE[0];B[hh];W[ii])");
    std::fs::write(home.join("club.sgf"), sgf).unwrap();
    let [added, told] = library(home, "add club.sgf");
    assert_eq!(added, "2 added, 0 already there, 1 skipped\n");
    assert!(told.starts_with("pavilion: club.sgf: game 2 is skipped: "), "{told}");
    assert_eq!(library(home, "add club.sgf")[0], "0 added, 2 already there, 1 skipped\n");
    assert_eq!(library(home, "list")[0], "club.sgf\t2\n");
    assert_eq!(library(home, "find h8")[0], "total\t2\t1\t1\t0\ni9\t2\t1\t1\t0\n");
    assert!(library(home, "remove other")[1].contains("no collection 'other'"));
    assert_eq!(library(home, "remove club.sgf"), ["", ""]);
    assert_eq!(library(home, "find")[0], "total\t0\t0\t0\t0\n");
}

#[test]
fn the_players_own_games_follow_their_saves() {
    let home = tempfile::tempdir().unwrap();
    let saves = home.path().join(".local/share/pavilion/games/gomoku");
    std::fs::create_dir_all(&saves).unwrap();
    let save = r#"{"version":1,"game":"gomoku","id":"01798185600000-5f3a9c01","options":{"size":15,
        "rule":"renju","opening":"free","players":[{"kind":"person","name":""},{"kind":"computer","level":1}]},
        "actions":["h8","h9"],"chained":[],"chain_ended":false,"cursor":2,"steps":2,"clock_ms":9,
        "assisted":false,"counted":false}"#;
    let file = saves.join("01798185600000-5f3a9c01.json");
    std::fs::write(&file, save).unwrap();
    assert_eq!(library(home.path(), "list")[0], "My games\t1\n");
    std::fs::write(&file, save.replace("h9", "h10")).unwrap();
    assert!(library(home.path(), "find h8")[0].ends_with("\t0\nh10\t1\t0\t0\t0\n"));
    std::fs::remove_file(file).unwrap();
    assert_eq!(library(home.path(), "list"), ["", ""]);
}

#[test]
fn a_changed_file_a_book_and_files_of_one_name_are_told_apart() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    std::os::unix::fs::symlink(
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/field/library"),
        home.join("f"),
    )
    .unwrap();
    let [added, told] = library(home, "add f/dup/plain.sgf f/dup/corrected.sgf f/book.sgf");
    assert_eq!(added, "3 added, 0 already there, 0 skipped\n");
    assert!(told.contains("corrected.sgf: game 1 has changed (the result)"), "{told}");
    let found = "total\t1\t0\t0\t1\ng7\t1\t0\t0\t1\ng9\t0\t0\t0\t0\tbook\nj10\t0\t0\t0\t0\tbook\n";
    assert_eq!(library(home, "find h8 i9")[0], found);
    library(home, "add f/same/2025/games.sgf f/same/2026/games.sgf");
    assert!(library(home, "remove games.sgf")[1].contains("2025/games.sgf or 2026/games.sgf"));
    assert!(library(home, "remove f/same/2027/games.sgf")[1].contains("no collection"));
    assert_eq!(library(home, "remove f/same/2025/games.sgf"), ["", ""]);
    assert!(library(home, "list")[0].contains("\ngames.sgf\t1\n"));
}

#[test]
fn a_loss_on_time_and_an_agreed_draw_are_results_and_a_continued_game_is_none() {
    let home = home_of_last_release();
    assert!(library(home.path(), "list")[0].starts_with("My games\t3\n"));
    std::fs::remove_file(home.path().join(".local/share/pavilion/library.sqlite")).unwrap();
    assert!(library(home.path(), "find")[0].starts_with("total\t3\t1\t1\t0\n"));
}

#[test]
fn on_a_full_or_read_only_disk_the_library_is_read_before_and_after_its_upgrade() {
    let read_only = "mount --bind .local .local; mount -o remount,bind,ro .local";
    let full =
        "cp -r .local copy; mount -t tmpfs -o size=1m none .local; cp -r copy/. .local; rm -r copy
        cat /dev/zero >.local/filler 2>/dev/null || true";
    let home = home_of_last_release();
    let read =
        |preparation| ["list", "find h8"].map(|task| library_after(preparation, home.path(), task));
    let before = [read_only, full].map(read);
    let upgraded = read("true");
    assert!(upgraded[0][0].contains("dump-old.rif\t5") && upgraded[1][1].is_empty());
    for found in before.into_iter().chain([read_only, full].map(read)) {
        assert_eq!(found, upgraded);
    }
    for home in [&home, &home_of_last_release()] {
        let [_, told] = library_after(read_only, home.path(), "remove book.sgf");
        assert!(told.contains("full or read-only"), "{told}");
    }
}

#[test]
fn a_kill_or_a_full_disk_leaves_the_library_sound() {
    const GAMES: usize = 40_000;
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    std::fs::write(home.join("many.sgf"), many(GAMES)).unwrap();
    let stored = || {
        let ([listed, _], [found, told]) = (library(home, "list"), library(home, "find h8 h9"));
        let count: usize = listed.trim().rsplit('\t').next().unwrap().parse().unwrap_or(0);
        assert!(
            found.starts_with(&format!("total\t{count}\t")) && told.is_empty(),
            "{found}{told}"
        );
        count
    };
    let [_, told] = library_after("trap '' XFSZ; ulimit -f 2000", home, "add many.sgf");
    assert!(told.contains("the disk is full"), "{told}");
    assert_eq!(stored(), 0);
    let mut adding =
        pavilion("library add many.sgf").env("HOME", home).current_dir(home).spawn().unwrap();
    let log = home.join(".local/share/pavilion/library.sqlite-journal");
    while !log.exists() && adding.try_wait().unwrap().is_none() {
        pavilion_harness::pause(1);
    }
    adding.kill().unwrap();
    adding.wait().unwrap();
    let kept = stored();
    assert_eq!(
        library(home, "add many.sgf")[0],
        format!("{} added, {kept} already there, 0 skipped\n", GAMES - kept)
    );
    assert_eq!(stored(), GAMES);
}
