//! A home that release 0.1 wrote in play, with its settings in dconf.

use std::fs;

use crate::fixtures::{files, folder, install_games};
use crate::*;

const HOME: &str = "0.1-home";

fn played_in_desktop() -> Desktop {
    let desktop = desktop();
    desktop.write(".config/dconf/user", fs::read(folder(HOME).join("dconf-user")).unwrap());
    install_games(&desktop, HOME);
    desktop
}

#[test]
fn its_games_in_progress_scores_and_preferences_are_all_there() {
    let desktop = played_in_desktop();
    let app = desktop.launch(&mut desktop.pavilion(&[]));
    app.sees("Mei’s turn, as Black.");
    app.sees("4. White g9");
    app.open("ctrl+u", "Puzzles");
    app.pick("Theme: Five in a row", "Down Down Down Down Down", "Theme: Chains of fours");
    app.sees("Puzzle 1, solved");
    app.keys("Escape");
    app.wait_for_board();
    switch_to(&app, "tictactoe");
    app.sees("2. O a1");
    app.sees("You\nX · 0 won, 1 lost, 0 drawn");
    switch_to(&app, "pegs");
    app.sees("1. a1 → a3");
    app.sees("Assisted");
    switch_to(&app, "hanoi");
    app.sees("A: 4\nB: 3 1\nC:\nD: 2");
    app.keys("ctrl+shift+z");
    app.sees("A:\nB: 3 1\nC: 4\nD: 2");
    app.keys("F3");
    app.sees("Move 3 of 15.");
    app.open("ctrl+comma", "Preferences");
    assert!(app.nodes().iter().any(|node| node.name == "Speed" && node.value() == Some(5.0)));
}

#[test]
fn a_new_record_joins_its_records() {
    let desktop = played_in_desktop();
    fs::write(desktop.path(&format!("{SAVES}/hanoi/current")), "01798282192079-b4e4aff1").unwrap();
    let app = desktop.play("hanoi");
    app.sees("Solved in 7 moves");
    app.keys("ctrl+r");
    app.type_text("abbccaacabcbacbabcac");
    app.wait_for_dialog(Some("New Record"));
    app.keys("Escape");
    app.quit();
    let rows = desktop.play("hanoi").records();
    let starts: Vec<_> = rows.iter().map(|row| row.rsplitn(3, ", ").last().unwrap()).collect();
    assert_eq!(starts, ["1, MEI, 7", "2, BOB, 8", "3, Unsigned, 10"]);
}

#[test]
fn every_game_of_its_history_resumes_with_its_moves() {
    let desktop = played_in_desktop();
    let expected = [
        ("hanoi", "Solved in 7 moves"),
        ("hanoi", "Solved in 8 moves"),
        ("hanoi", "A: 4 3\nB: 1\nC: 2"),
        ("hanoi", "A: 4\nB: 3 1\nC:\nD: 2"),
        ("pegs", "2. f3 → d3"),
        ("pegs", "1. d2 → d4"),
        ("pegs", "2. c5 → a3"),
        ("pegs", "1. a1 → a3"),
        ("gomoku", "You resigned."),
        ("gomoku", "3. Black l5"),
        ("gomoku", "4. White g9"),
        ("tictactoe", "You resigned."),
        ("tictactoe", "Your turn, as X."),
    ];
    let saves = GAMES.iter().flat_map(|game| files(HOME, game));
    let saves: Vec<_> = saves.filter(|path| fixtures::is_save(path)).collect();
    assert_eq!(saves.len(), expected.len());
    for (save, (game, shown)) in saves.iter().zip(expected) {
        let id = save.file_stem().unwrap().as_encoded_bytes();
        desktop.write(&format!("{SAVES}/{game}/current"), id);
        let app = desktop.play(game);
        app.sees(shown);
        app.quit();
    }
}
