//! A home that release 0.3 wrote in play, and the files that left it.

use std::fs;

use pavilion_harness::output_of;

use crate::fixtures::folder;
use crate::*;

const HOME: &str = "0.3-home";

fn open_as<'a>(desktop: &'a Desktop, name: &str, game: &str) -> App<'a> {
    let app = desktop.launch(&mut desktop.pavilion(&["--player", name, "--game", game]));
    app.wait_for_board();
    app
}

#[test]
fn its_players_homework_book_and_analysis_are_all_there() {
    let (desktop, data) = (Desktop::new(env!("CARGO_BIN_EXE_pavilion")), ".local/share/pavilion");
    desktop.write(".config/dconf/user", fs::read(folder(HOME).join("dconf-user")).unwrap());
    fs::create_dir_all(desktop.path(data)).unwrap();
    output_of(
        desktop.command("cp").arg("-r").arg(folder(HOME).join("data/.")).arg(desktop.path(data)),
    );

    let app = open_as(&desktop, "Bo", "hanoi");
    app.keys("alt+h");
    app.sees("1 of 2 done");
    switch_to(&app, "pegs");
    app.sees("1. d2 → d4");
    app.quit();

    let app = open_as(&desktop, "Teacher", "hanoi");
    app.keys("alt+h");
    app.sees("2 problems");
    app.open("alt+c", "Results: Set 1");
    app.sees("Bo, Problem 1: Wrong");
    app.keys("Escape");
    app.wait_for_board();
    app.keys("ctrl+shift+l alt+2");
    app.click("Book 1");
    app.sees("白棋输了 <here>");
    app.sees("Label W3 at h8");
    app.wait_for_board();
    app.keys("Left shift+alt+z");
    app.sees("Label L4 at o1");
}

#[test]
fn its_set_answers_and_player_open_on_another_computer() {
    let desktop = desktop();
    let app = open_as(&desktop, "Mei", "hanoi");
    for (file, news) in [
        ("week.pavilion-set", "“Set 1” is now among your sets: 2 problems."),
        ("Bo.pavilion-answers", "Bo, Problem 1: Wrong"),
    ] {
        output_of(desktop.pavilion(&[]).arg(folder(HOME).join(file)));
        app.sees(news);
    }
    app.keys("Escape");
    app.wait_for_board();
    output_of(desktop.pavilion(&[]).arg(folder(HOME).join("Bo.pavilion-player")));
    app.sees("Bo has been added");
    app.wait_for_dialog(Some("Players"));
    app.keys("Escape");
    app.wait_for_board();
    app.quit();
    open_as(&desktop, "Bo", "pegs").sees("Pegs left: 31.");
}
