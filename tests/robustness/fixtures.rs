//! The saves and settings of each release, which every later one must open whole.

use std::fs;
use std::path::{Path, PathBuf};

use crate::*;

fn release() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/0.1")
}

fn files(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(release().join(folder)).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

pub fn saves(game: &str) -> Vec<Vec<u8>> {
    let files = files(&format!("games/{game}")).into_iter();
    files.filter(|path| !path.ends_with("current")).map(|path| fs::read(path).unwrap()).collect()
}

/// Copies the release's files into a home, each as `change` makes it.
pub fn install(desktop: &Desktop, mut change: impl FnMut(String) -> Vec<u8>) {
    let mut copy =
        |from: &Path, to: &str| desktop.write(to, change(fs::read_to_string(from).unwrap()));
    copy(&release().join("settings.ini"), SETTINGS);
    copy(&release().join("games/hanoi-watch.json"), &format!("{SAVES}/hanoi-watch.json"));
    for game in GAMES {
        for path in files(&format!("games/{game}")) {
            copy(&path, &format!("{SAVES}/{game}/{}", path.file_name().unwrap().display()));
        }
    }
}

#[test]
fn the_window_opens_the_files_of_release_0_1_whole() {
    let desktop = desktop();
    install(&desktop, String::into_bytes);
    let app = desktop.launch(&mut desktop.pavilion(&[]));
    app.sees("Standard: 15×15");
    for (game, shown, after_redo) in [
        ("gomoku", "Bo’s turn, as Black.\ng7: empty.\n6. White i9", "Mei’s turn, as White."),
        ("hanoi", "A: 3\nB: 2\nC: 1", "A: 3\nB: 2 1\nC:"),
        ("pegs", "Pegs left: 27. Steps: 6.", "Pegs left: 26. Steps: 6."),
        (
            "tictactoe",
            "Mei\n1 won, 0 lost, 0 drawn\n1\n0\n0\nBo\n0 won, 1 lost",
            "Bo’s turn, as O.",
        ),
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
        let oldest = &files(&format!("games/{game}"))[0];
        let id = oldest.file_stem().unwrap().as_encoded_bytes();
        desktop.write(&format!("{SAVES}/{game}/current"), id);
    }
    // Records opens on the table of the last options.
    set_up_short_games(&desktop);
    let app = desktop.play("tictactoe");
    app.sees("Mei wins!");
    for (game, steps, name) in [("hanoi", 7, "MEI"), ("pegs", 5, "PEG")] {
        switch_to(&app, game);
        app.sees(&format!("Solved in {steps} steps"));
        assert!(app.records()[0].starts_with(&format!("1, {name}, {steps}, ")));
    }
    app.open("ctrl+n", "New Game");
    app.sees("Cross, solved");
}
