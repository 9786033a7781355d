//! Books, kept analysis, drills and scouting.

use std::fs;

use pavilion_harness::wait_until;

use crate::*;

const BOOK: &str = "(;GM[4]SZ[15]RU[Renju];B[hh];W[hg];B[hf]
    (;W[ig]C[Then j8, <b>surely</b>];B[jh];W[aa];B[bb])(;W[aa]C[Poor]))";
const GAMES: &str =
    "(;GM[4]RU[Renju]PB[Ando]PW[Oll]DT[2019]RE[B+]BR[2500];B[hh];W[hg];B[hf];W[gg];B[cc]C[Novelty];W[dd];B[ee])
    (;GM[4]RU[Renju]PB[Oll]PW[Ando]DT[2021]RE[B+];B[hh];W[ig];B[ii])";

fn open<'a>(desktop: &'a Desktop, file: &str) -> App<'a> {
    let mut app = desktop.launch(&mut desktop.pavilion(&[desktop.path(file).to_str().unwrap()]));
    // GTK's file chooser complains of the lack of volumes and recent files.
    app.may_warn = true;
    app
}

fn with_book() -> Desktop {
    let desktop = desktop();
    desktop.prefer("analysis", "false");
    desktop.write("Kansei.sgf", BOOK);
    desktop
}

fn file(desktop: &Desktop, name: &str) -> String {
    fs::read_to_string(desktop.path(name)).unwrap()
}

#[test]
fn a_book_is_edited_by_position_outlasts_a_kill_and_is_not_saved_over_anothers_changes() {
    let desktop = with_book();
    let app = open(&desktop, "Kansei.sgf");
    app.sees("“Kansei” is now a book in the Library.");
    app.wait_for_board();
    type_points(&app, "g9");
    app.sees("Then f8, <b>surely</b>");
    type_points(&app, "e5");
    app.sees("Not yet saved to Kansei.sgf");
    app.keys("alt+9");
    app.open("space", "Write on h8");
    app.type_text("W12");
    app.keys("Return");
    app.sees("Label W12 at h8");
    wait_until("the edit is kept", || {
        let books = desktop.files(".local/share/pavilion/books", "");
        books.iter().any(|it| fs::read_to_string(it.join("tree")).unwrap().contains("W12"))
    });
    app.kill();

    let app = open(&desktop, "Kansei.sgf");
    app.sees("Label W12 at h8");
    app.sees("5. Black e5");
    assert_eq!(file(&desktop, "Kansei.sgf"), BOOK);
    desktop.write("Kansei.sgf", BOOK.replace("Poor", "Theirs"));
    app.wait_for_board();
    app.open("ctrl+s", "The File Has Changed");
    app.keys("alt+m");
    app.sees("The book now has both its changes and yours.");
    app.wait_for_board();
    app.keys("ctrl+s");
    app.sees("Saved Kansei.sgf.");
    let saved = file(&desktop, "Kansei.sgf");
    assert!(
        saved.contains("B[kk]LB[hh:W12]") && saved.contains("Theirs") && !saved.contains("W[gg]"),
        "{saved}"
    );
    assert!(file(&desktop, "Kansei.sgf~").contains("Theirs"));

    app.open("ctrl+f", "Search Comments");
    app.type_text("then f8");
    app.sees("Then f8, <b>surely</b>\nh8 h9 h10 g9");
    app.keys("ctrl+a");
    app.type_text("THEIRS");
    app.keys("Return");
    app.sees("4. White a15");
    app.wait_for_board();
    app.open("ctrl+shift+h", "Gomoku: History");
    app.sees("No Games Yet");
    app.keys("Escape");
    app.wait_for_board();
    app.quit();

    let app = desktop.launch(&mut desktop.pavilion(&[]));
    app.sees("4. White a15");
    app.keys("ctrl+shift+l");
    app.click("Remove Kansei");
    app.sees("No Books Yet");
    app.undo_from_toast("is removed");
    app.sees("Renju · Kansei.sgf");
}

#[test]
fn a_library_keeps_what_was_added_to_its_copy_in_the_last_release() {
    let desktop = with_book();
    let save = r#"{"version":2,"game":"gomoku","id":"01798185600000-00000001","options":{"size":15,"rule":"renju",
        "opening":"free","players":[{"kind":"person","name":""},{"kind":"person","name":""}]},
        "contest":{"origin":"opened","actions":["h8"],"chained":[],"chain_ended":false,"head":1,"steps":1,
        "clock_ms":0,"assisted":false,"counted":"no"},
        "tree":"h8 h9 h10 (i9 j8 a15 b14) (a15) (c3)","notes":[[3,{"comment":"My old note"}]]}"#;
    desktop.write(".local/share/pavilion/games/gomoku/01798185600000-00000001.json", save);
    let app = open(&desktop, "Kansei.sgf");
    app.sees("It has what you added to its copy in History.");
    app.sees("My old note");
    app.sees("Next moves: i9, a15, c3.");
}

#[test]
fn a_drill_checks_the_players_moves_and_remembers_a_miss() {
    let desktop = with_book();
    let app = open(&desktop, "Kansei.sgf");
    app.sees("3. Black h10");
    app.wait_for_board();
    app.open("alt+d", "Drill");
    app.click("Your colour: Black");
    app.keys("alt+s");
    for right in ["Drill: Kansei", "Right: 0 of 1"] {
        app.sees(right);
        app.sees("Your move.");
        app.wait_for_board();
        app.keys("ctrl+h");
        app.sees("This line goes on with ");
        app.keys("Return");
    }
    app.sees("That is the end of this line.");
    app.click("Back to Study");
    app.sees("Kansei.sgf");
    app.quit();
    let log = desktop.files(".local/share/pavilion", "players.sqlite");
    assert!(String::from_utf8_lossy(&fs::read(&log[0]).unwrap()).contains(r#""kind":"drilled""#));
}

#[test]
fn a_scouted_players_game_shows_where_it_left_the_book_and_can_be_guessed() {
    let desktop = with_book();
    desktop.write("games.sgf", GAMES);
    pavilion_harness::output_of(&mut desktop.pavilion(&[
        "library",
        "add",
        desktop.path("games.sgf").to_str().unwrap(),
    ]));
    desktop.prefer("explorer", "true");
    let app = open(&desktop, "Kansei.sgf");
    app.sees("3. Black h10");
    app.wait_for_board();
    app.keys("ctrl+shift+l");
    app.sees("Oll – Ando");
    app.keys("ctrl+f");
    app.type_text("and");
    app.click("Ando · 2 games");
    app.sees("As Black: 1 won, 0 lost, 0 drawn");
    app.sees("As White: 0 won, 1 lost, 0 drawn");
    app.sees("Rating: 2500 in 2019");
    app.pick("Colour: Either colour", "Down", "As Black");
    app.sees_no("Oll – Ando");
    app.click("Open Game");
    app.sees("Move 5, c13, leaves “Kansei”, which has f8.");
    app.sees("Ando · As Black");
    app.wait_for_board();
    app.keys("shift+alt+l");
    app.sees("c13: 1 game.");

    app.open("shift+alt+g", "Guess the Move");
    app.keys("alt+s");
    app.sees("Show Me");
    app.wait_for_board();
    app.keys("a space");
    app.sees("The game went on with c13, but f9 seems as good.");
    app.click("Back to Study");
    app.wait_for_board();
    app.open("ctrl+shift+h", "Gomoku: History");
    app.type_text("novelty");
    app.sees("from the Library");
}

#[test]
fn proofs_are_kept_pass_up_and_are_written_and_defences_are_shown() {
    let desktop = with_book();
    desktop.write(
        "Three.sgf",
        "(;GM[4]SZ[15]RU[Renju];B[hh];W[aa];B[ih];W[ao];B[jh](;W[oo])(;W[gh]))",
    );
    let app = open(&desktop, "Three.sgf");
    app.sees("5. Black j8");
    app.wait_for_board();
    app.keys("alt+j");
    app.sees("2 defences against fours: g8, k8.");
    app.keys("Right alt+e");
    app.sees("win in 2");
    app.keys("alt+e");
    app.quit();

    let app = open(&desktop, "Three.sgf");
    app.sees("6. White o1");
    app.wait_for_board();
    app.keys("Left shift+alt+z");
    app.sees("Label L4 at o1");
}

#[test]
fn a_book_with_unsaved_work_is_not_removed_by_a_stray_enter() {
    let desktop = with_book();
    let app = open(&desktop, "Kansei.sgf");
    app.sees("“Kansei” is now a book in the Library.");
    app.wait_for_board();
    app.keys("alt+r");
    app.sees("Not yet saved to Kansei.sgf");
    app.keys("ctrl+shift+l");
    let answer = |key| {
        app.click("Remove Kansei");
        app.wait_for_dialog(Some("Remove Book"));
        app.keys(key);
        app.wait_for_dialog(None);
    };
    answer("Return");
    answer("alt+r");
    app.sees("No Books Yet");
    assert_eq!(file(&desktop, "Kansei.sgf"), BOOK);
}
