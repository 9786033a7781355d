//! Gomoku's game records and engines.

use pavilion_harness::output_of;

use crate::*;

const RECORD: &str = r"(;GM[4]SZ[13]RU[Renju]PB[a\]<b>]PW[A&B\\];B[gg](;W[hh];B[ff])(;W[aa]))";

#[test]
fn a_file_opens_in_the_running_window_and_its_names_survive_export() {
    let desktop = desktop();
    desktop.write("game.txt", RECORD);
    desktop.prefer("analysis", "false");
    let mut app = desktop.play("gomoku");
    // GTK's file chooser complains of the lack of volumes and recent files.
    app.may_warn = true;
    app.keys("space");
    app.sees("2. White ");
    output_of(desktop.pavilion(&["game.txt"]).current_dir(desktop.path("")));
    app.sees("White to move.");
    app.sees("2. White a13");
    app.open("ctrl+s", "Export");
    app.click("SGF Game Record");
    app.choose_file("Save As", &desktop.path("out.sgf"));
    app.sees("Saved out.sgf");
    app.wait_for_board();
    app.keys("ctrl+r ctrl+o");
    app.choose_file("Open Game Record", &desktop.path("out.sgf"));
    app.sees("3. Black f8");
    app.sees("2. White a13");
    app.keys("Home");
    app.sees("Black: a]<b>\n");
    app.wait_for_board();
    app.open("ctrl+shift+h", "Gomoku: History");
    app.sees("You against Computer (Easy)");
}

#[test]
fn pasted_text_asks_for_its_rule_or_is_refused_with_the_place() {
    let desktop = desktop();
    let app = desktop.play("hanoi");
    app.copy("h8 i9\nh8 a1");
    app.keys("ctrl+v");
    app.sees("Line 2, move 3: h8 is already taken.");
    app.copy("1. H8 I9 2. j10");
    app.wait_until_idle();
    app.open("ctrl+v", "Open Game Record");
    app.sees("names no rule");
    app.keys("Return");
    app.sees("3. Black j10");
}

#[test]
fn a_file_of_several_games_offers_a_choice() {
    let desktop = desktop();
    desktop.write("two.sgf", format!("{RECORD}(;GM[4]SZ[15]RU[Standard];B[aa])"));
    let app = desktop.launch(desktop.pavilion(&[]).arg(desktop.path("two.sgf")));
    app.wait_for_dialog(Some("Open Game Record"));
    app.pick("2 games", "Down", "Game: 2. ");
    app.keys("alt+o");
    app.sees("1. Black a15");
}

#[test]
fn an_engine_is_added_in_preferences_and_picked_as_a_player() {
    let desktop = desktop();
    let mut app = desktop.play("gomoku");
    app.may_warn = true;
    app.open("ctrl+comma", "Preferences");
    app.click("Gomoku");
    for (file, told) in [
        ("/bin/true", "true quit unexpectedly."),
        (env!("CARGO_BIN_EXE_pbrain-pavilion"), "Remove Pavilion"),
    ] {
        app.keys("alt+a");
        app.choose_file("Choose an Engine", file.as_ref());
        app.sees(told);
        app.wait_for_dialog(Some("Preferences"));
    }
    app.keys("Escape");
    app.wait_for_board();
    app.open("ctrl+n", "New Game");
    app.click("Watch");
    app.pick("Computer that starts", "End", "Computer that starts: Pavilion");
    app.keys("alt+s");
    app.sees("pbrain-pavilion\nBlack");
    app.sees("3. Black ");
}
