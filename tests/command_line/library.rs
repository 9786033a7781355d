//! `pavilion library`.

use std::path::Path;

use crate::*;

/// Standard output, and then standard error.
fn library(home: &Path, arguments: &str) -> [String; 2] {
    let mut command = pavilion(&format!("library {arguments}"));
    let output = command.env("HOME", home).current_dir(home).output().unwrap();
    [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap())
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
    // Writes past a megabyte fail, as on a full disk.
    let full = format!(
        "trap '' XFSZ; ulimit -f 2000; '{}' library add many.sgf",
        env!("CARGO_BIN_EXE_pavilion")
    );
    let output = Command::new("sh")
        .args(["-c", &full])
        .env_clear()
        .env("HOME", home)
        .current_dir(home)
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("the disk is full"), "{output:?}");
    assert_eq!(stored(), 0);
    let mut adding =
        pavilion("library add many.sgf").env("HOME", home).current_dir(home).spawn().unwrap();
    let log = home.join(".local/share/pavilion/library.sqlite-wal");
    while log.metadata().map_or(0, |it| it.len()) < 100_000 && adding.try_wait().unwrap().is_none()
    {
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
