//! Gomoku's game records and engines.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use pavilion_harness::{Desktop, output_of};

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
    app.choose_file("Open", &desktop.path("out.sgf"));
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
    app.pick("Computer that starts", "End Up", "Computer that starts: Pavilion");
    app.keys("alt+s");
    app.sees("pbrain-pavilion\nBlack");
    app.sees("3. Black ");
}

#[test]
fn an_engine_is_added_from_new_game_and_a_cancelled_choice_changes_nothing() {
    let desktop = desktop();
    let app = desktop.play("gomoku");
    app.open("ctrl+n", "New Game");
    let add = || {
        app.wait_for_dialog(Some("New Game"));
        app.pick("Level", "End", "Choose an Engine");
    };
    add();
    app.wait_for_dialog(Some("Choose an Engine"));
    app.keys("Escape");
    app.sees("Level: Easy");
    add();
    app.choose_file("Choose an Engine", "/bin/true".as_ref());
    app.sees("true quit unexpectedly.");
    add();
    app.choose_file("Choose an Engine", env!("CARGO_BIN_EXE_pbrain-pavilion").as_ref());
    app.sees("Level: Pavilion");
    app.wait_for_dialog(Some("New Game"));
    app.keys("alt+s");
    app.sees("pbrain-pavilion\nWhite");
}

/// An engine that does not start until there is a file `go`, and notes all that it hears.
fn slow_engine(desktop: &Desktop) -> PathBuf {
    let script = "#!/bin/sh\nwhile read -r line; do echo \"$line\" >> heard; case $line in\n\
        START*) until [ -e go ]; do sleep 0.05; done; echo OK;;\n\
        BEGIN*|DONE*) echo 0,0;; END*) exit;; esac; done\n";
    desktop.write("slow", script);
    fs::set_permissions(desktop.path("slow"), PermissionsExt::from_mode(0o755)).unwrap();
    desktop.path("slow")
}

#[test]
fn an_outside_engine_analyses_in_study_once_one_is_added() {
    let desktop = desktop();
    let app = desktop.play("gomoku");
    app.keys("F4");
    app.sees("Best for Black");
    app.sees_no("Analysis Engine");
    app.quit();

    let engines = format!(
        "[('{}', 'A <b>'), ('/bin/true', 'Broken')]",
        env!("CARGO_BIN_EXE_pbrain-pavilion")
    );
    desktop.prefer("engines", &engines);
    desktop.prefer("analysis-engine", "'/bin/true'");
    let app = desktop.play("gomoku");
    app.keys("F4");
    app.sees("Broken quit unexpectedly.");
    app.pick_after(|| app.keys("ctrl+shift+e"), "Home Down", "Analysis Engine: A <b>");
    app.sees("%, depth ");
}

#[test]
fn adding_a_slow_engine_is_shown_and_can_be_cancelled() {
    let desktop = desktop();
    let slow = slow_engine(&desktop);
    let mut app = desktop.play("gomoku");
    app.may_warn = true;
    app.open("ctrl+comma", "Preferences");
    app.click("Gomoku");
    let add = || {
        app.keys("alt+a");
        app.choose_file("Choose an Engine", &slow);
        app.wait_for_dialog(Some("Add an Engine"));
        app.sees("Waiting for slow to start…");
    };
    add();
    app.keys("Escape");
    app.wait_for_dialog(Some("Preferences"));
    app.sees_no("Remove slow");
    add();
    desktop.write("go", "");
    app.sees("Remove slow");
    app.sees("Seconds to think");
}

#[test]
fn a_slow_start_in_a_game_can_be_cancelled_and_the_engine_is_told_of_the_quit() {
    let desktop = desktop();
    desktop.prefer("engines", &format!("[('{}', 'Slow')]", slow_engine(&desktop).display()));
    desktop.prefer("engine-time", "0.3");
    let app = desktop.play("gomoku");
    app.open("ctrl+n", "New Game");
    app.click("Watch");
    app.pick("Computer that starts", "End Up", "Computer that starts: Slow");
    app.keys("alt+s");
    app.sees("Waiting for Slow to start…");
    app.wait_for_board();
    app.keys("Escape");
    app.sees("Starting Slow was cancelled.");
    app.sees_no("Waiting for Slow");
    desktop.write("go", "");
    app.keys("Return");
    app.sees("1. Black a1");
    app.quit();
    let heard = fs::read_to_string(desktop.path("heard")).unwrap();
    assert!(heard.contains("INFO timeout_turn 300") && heard.ends_with("END\r\n"), "{heard}");
}
