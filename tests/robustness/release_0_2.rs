//! A home that release 0.2 wrote in play.

use std::fs;

use crate::fixtures::{files, folder, install_games, is_save};
use crate::*;

const HOME: &str = "0.2-home";

fn played_in_desktop() -> Desktop {
    let desktop = desktop();
    desktop.write(SETTINGS, fs::read(folder(HOME).join("settings.ini")).unwrap());
    install_games(&desktop, HOME);
    desktop
}

#[test]
fn its_record_ticks_progress_worksheet_and_peg_problem_are_all_there() {
    let desktop = played_in_desktop();
    let app = desktop.play("hanoi");
    app.sees("Solved in 7 moves");
    assert!(app.records()[0].starts_with("1, MEI, 7, "));
    app.keys("F12");
    app.sees("Finish 2 lessons (1/2)");

    switch_to(&app, "pegs");
    app.sees("1. d1 → d3");
    app.open("ctrl+n", "New Game");
    app.click("Workshop");
    app.sees("Problem 1");
    app.sees("It can be solved in 2 moves");
    app.keys("Escape");
    app.wait_for_board();

    switch_to(&app, "gomoku");
    app.open("ctrl+shift+k", "Print");
    app.sees("Preview of 2 pages");
    app.keys("Escape");
    app.sees("1. Why does White lose? 白棋为什么输？");
    app.wait_for_board();
    app.keys("F12");
    app.open("ctrl+u", "Puzzles");
    app.pick("Theme: Five in a row", "Down Down Down Down Down", "Theme: Chains of fours");
    app.sees("Puzzle 1, solved");
    app.keys("Escape");
    app.wait_for_board();
    app.keys("ctrl+0");
    app.click("Progress");
    app.sees("Puzzle rating: 8");
    assert!(!app.text().contains("set aside"));
}

#[test]
fn every_gomoku_game_resumes_with_its_clocks_opening_and_comments() {
    let desktop = played_in_desktop();
    let expected = [
        ["Bo ran out of time. Mei wins!", "Time left for Mei: 5:04", "Mei: 1 won, 0 lost, 1 drawn"],
        ["It is a draw, by agreement.", "Time left for Mei: 5:03", "Bo took White."],
        ["Mei: Keep one lettered stone", "Mei declared 2.", "Offer B: g8"],
        ["cedar resigned.", "Coach: centre", "Mei: why?"],
        ["Player 2’s turn, as White.", "5. Black j8", "Coach: loses"],
    ];
    let saves = Vec::from_iter(files(HOME, "gomoku").into_iter().filter(|path| is_save(path)));
    assert_eq!(saves.len(), expected.len());
    for (save, lines) in saves.iter().zip(expected) {
        let id = save.file_stem().unwrap().as_encoded_bytes();
        desktop.write(&format!("{SAVES}/gomoku/current"), id);
        let app = desktop.play("gomoku");
        for line in lines {
            app.sees(line);
        }
        app.quit();
    }
}
