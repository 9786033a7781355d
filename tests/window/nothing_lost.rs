//! Saving over a file, a book from the Library, and playing on from a record.

use std::fs;

use pavilion_harness::output_of;

use crate::*;

fn comment(app: &App, text: &str) {
    app.keys("alt+c");
    app.wait_for_field();
    app.type_text(text);
    app.keys("Escape");
    app.wait_for_board();
}

/// Exports the game as SGF over a file that is there.
fn save_over(app: &App, name: &str) {
    app.open("ctrl+s", "Export");
    app.click("SGF Game Record");
    app.replace_file("Save As", &app.desktop.path(name));
}

#[test]
fn a_game_from_the_library_is_saved_back_among_the_others_after_a_restart_too() {
    let (desktop, five) = (desktop(), include_str!("../field/library/five-games.sgf"));
    desktop.write("five.sgf", five);
    desktop.prefer("analysis", "false");
    output_of(desktop.pavilion(&["library", "add"]).arg(desktop.path("five.sgf")));
    for text in ["first", "second"] {
        let mut app = desktop.play("gomoku");
        // GTK's file chooser complains of the lack of volumes and recent files.
        app.may_warn = true;
        if text == "first" {
            app.click("Library");
            app.sees("b1000004");
            app.click("Open Game");
        }
        app.sees("Event: e5");
        app.wait_for_board();
        comment(&app, text);
        save_over(&app, "five.sgf");
        app.sees("Saved five.sgf. This is game 5 of 5.");
        app.quit();
    }
    let saved = fs::read_to_string(desktop.path("five.sgf")).unwrap();
    assert!(saved.starts_with(&five[..five.rfind("(;").unwrap()]), "{saved}");
    assert!(
        saved.matches("(;GM").count() == 5 && saved.contains("first") && saved.contains("second")
    );
}

#[test]
fn a_book_from_the_library_is_renju_until_its_rule_is_changed() {
    let desktop = desktop();
    desktop.write("book.lib", include_bytes!("../field/open-fork.lib"));
    desktop.prefer("analysis", "false");
    output_of(desktop.pavilion(&["library", "add"]).arg(desktop.path("book.lib")));
    let app = desktop.play("gomoku");
    app.click("Library");
    app.sees("1 book.");
    app.click("Open Game");
    app.sees("The record names no rule, so it is read as Renju.");
    app.wait_for_board();
    app.keys("alt+r");
    app.sees("Rule: Freestyle");
    app.keys("alt+m Home");
    app.sees("h8: only in a book or a variation.");
}

#[test]
fn a_move_in_play_leaves_an_opened_record_as_it_was() {
    let desktop = desktop();
    desktop.write("game.sgf", "(;GM[4]RU[Renju]PB[Ando]PW[Oll]EV[Cup]RE[W+T];B[aa];W[bb])");
    let app = desktop.launch(desktop.pavilion(&[]).arg(desktop.path("game.sgf")));
    app.sees("Result: White won, on time");
    app.wait_for_board();
    app.keys("F2");
    type_points(&app, "h8");
    app.sees("Player 2’s turn, as White.");
    app.open("ctrl+shift+h", "Gomoku: History");
    app.sees("Player 1 against Player 2");
    app.sees("Ando against Oll");
    app.sees("2 moves played");
}
