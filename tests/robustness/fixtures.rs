//! The saves and settings of each release, which every later one must open whole.

use std::fs;
use std::path::{Path, PathBuf};

use pavilion_harness::output_of;

use crate::*;

pub const RELEASES: [&str; 2] = ["0.1", "0.2"];

pub fn folder(release: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(release)
}

/// The files of a game's folder, oldest first.
pub fn files(release: &str, game: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder(release).join("games").join(game)).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

pub fn is_save(path: &Path) -> bool {
    path.file_name().unwrap().as_encoded_bytes()[0].is_ascii_digit()
}

pub fn saves(game: &str) -> Vec<Vec<u8>> {
    let files = RELEASES.iter().flat_map(|release| files(release, game));
    files.filter(|path| is_save(path)).map(|path| fs::read(path).unwrap()).collect()
}

pub fn install_games(desktop: &Desktop, release: &str) {
    fs::create_dir_all(desktop.path(SAVES)).unwrap();
    let games = folder(release).join("games/.");
    output_of(desktop.command("cp").arg("-r").arg(games).arg(desktop.path(SAVES)));
}

/// Copies a release's files into a home, each as `change` makes it.
pub fn install(desktop: &Desktop, release: &str, mut change: impl FnMut(&Path, String) -> Vec<u8>) {
    let mut copy =
        |from: &Path, to: &str| desktop.write(to, change(from, fs::read_to_string(from).unwrap()));
    copy(&folder(release).join("settings.ini"), SETTINGS);
    copy(&folder(release).join("games/hanoi-watch.json"), &format!("{SAVES}/hanoi-watch.json"));
    for game in GAMES {
        for path in files(release, game) {
            copy(&path, &format!("{SAVES}/{game}/{}", path.file_name().unwrap().display()));
        }
    }
}

#[test]
fn opening_a_save_does_not_rewrite_it() {
    for release in RELEASES {
        let desktop = desktop();
        install(&desktop, release, |_, text| text.into());
        let app = desktop.play("hanoi");
        for game in GAMES {
            switch_to(&app, game);
            app.keys("Page_Up Page_Down");
        }
        app.quit();
        for game in GAMES {
            for path in files(release, game) {
                let kept = desktop.path(&format!("{SAVES}/{game}")).join(path.file_name().unwrap());
                assert_eq!(fs::read_to_string(kept).unwrap(), fs::read_to_string(path).unwrap());
            }
        }
    }
}

#[test]
fn the_window_opens_the_files_of_release_0_2_whole() {
    let desktop = desktop();
    install(&desktop, "0.2", |_, text| text.into());
    let app = desktop.play("gomoku");
    app.sees("3. Black g7 !?");
    assert_eq!(app.find("Comment").content(), "试一试 <this>");
    for (game, lines) in [
        ("gomoku", ["3. Black i8", "9. Black l8"]),
        ("hanoi", ["2. Disk 2, A → B", "2. Disk 1, C → B"]),
        ("pegs", ["1. d2 → d4", "1. d6 → d4"]),
        ("tictactoe", ["2. O b1", "2. O a1"]),
    ] {
        switch_to(&app, game);
        for line in lines.iter() {
            app.sees(line);
        }
    }
    switch_to(&app, "gomoku");
    app.keys("F2");
    app.sees("Mei: 1 won, 0 lost, 0 drawn");
}

#[test]
fn the_window_opens_the_files_of_release_0_1_whole() {
    let desktop = desktop();
    install(&desktop, "0.1", |_, text| text.into());
    let app = desktop.launch(&mut desktop.pavilion(&[]));
    app.sees("Standard, Swap2: 15×15");
    for (game, shown, after_redo) in [
        ("gomoku", "Bo’s turn, as Black.\ng7: empty.\n6. White i9", "Mei’s turn, as White."),
        ("hanoi", "A: 3\nB: 2\nC: 1", "A: 3\nB: 2 1\nC:"),
        ("pegs", "Pegs left: 27. Moves: 6.", "Pegs left: 26. Moves: 6."),
        ("tictactoe", "1 won, 0 lost, 0 drawn", "Bo’s turn, as O."),
    ] {
        switch_to(&app, game);
        app.sees(shown);
        app.keys("ctrl+shift+z");
        app.sees(after_redo);
    }
    app.keys("ctrl+1 F3");
    app.sees("Move 3 of 242.");
    app.keys("F2");
    assert!(!app.text().contains("amaged"));
    app.quit();

    for game in GAMES {
        let oldest = &files("0.1", game)[0];
        let id = oldest.file_stem().unwrap().as_encoded_bytes();
        desktop.write(&format!("{SAVES}/{game}/current"), id);
    }
    // Records opens on the table of the last options.
    set_up_short_games(&desktop);
    let app = desktop.play("tictactoe");
    app.sees("Mei wins!");
    for (game, steps, name) in [("hanoi", 7, "MEI"), ("pegs", 5, "PEG")] {
        switch_to(&app, game);
        app.sees(&format!("Solved in {steps} moves"));
        assert!(app.records()[0].starts_with(&format!("1, {name}, {steps}, ")));
    }
    app.open("ctrl+n", "New Game");
    app.sees("Cross, solved");
}
