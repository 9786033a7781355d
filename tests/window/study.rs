//! Study: branches, notes, Gomoku's best moves and set-up, and what it must leave alone.

use std::fs;

use pavilion_harness::{output_of, wait_until};

use crate::gomoku::gomoku;
use crate::*;

const BLACK_WINS: &str = "h8 h9 i8 i9 j8 j9 k8 k9 l8";

fn open_record(desktop: &Desktop, record: impl AsRef<[u8]>) {
    desktop.write("game.sgf", record);
    output_of(desktop.pavilion(&[]).arg(desktop.path("game.sgf")));
}

#[test]
fn a_click_in_a_finished_game_makes_a_branch_and_keeps_the_result() {
    let desktop = desktop();
    let app = gomoku(&desktop, "freestyle", "free", TWO_PEOPLE);
    type_points(&app, BLACK_WINS);
    app.click("Review");
    app.keys("Page_Up Page_Up Page_Up");
    app.sees("Move 6 of 9.");
    app.click_at(&app.find("Gomoku board"), (0.5, 0.73));
    app.sees("7. Black h4");
    app.quit();

    let app = desktop.play("gomoku");
    app.sees("7. Black h4");
    app.click("Play");
    app.sees("Five in a row. Mei <b> wins!");
    app.sees("Mei <b>: 1 won, 0 lost, 0 drawn");
    assert!(!app.text().contains("Assisted"));
}

#[test]
fn in_every_game_a_branch_is_walked_annotated_promoted_deleted_and_restored() {
    for (game, main, other, [old, new]) in [
        ("hanoi", "a c", "a b", ["1. Disk 1, A → C", "1. Disk 1, A → B"]),
        ("pegs", "w w space s", "w w w w s s s s s space w", ["1. d2 → d4", "1. d6 → d4"]),
        ("gomoku", "space", "w space", ["1. Black h8", "1. Black h9"]),
        ("tictactoe", "space", "w space", ["1. X b2", "1. X b1"]),
    ] {
        let desktop = desktop();
        let app = desktop.play(game);
        let rows = || {
            let rows = app.nodes().into_iter().filter(|node| node.name.starts_with("1. "));
            rows.filter(|node| node.role() == "label").map(|node| node.name).collect::<Vec<_>>()
        };
        app.keys(&format!("F4 {main} Home"));
        app.sees(old);
        app.keys(&format!("{other} alt+2 alt+c"));
        app.wait_for_field();
        app.type_text("Why <b>?");
        app.keys("Escape");
        app.sees(&format!("{new} ?"));
        app.click("Make Main Line");
        wait_until("the branch comes first", || {
            rows().first().is_some_and(|it| it.starts_with(new))
        });
        app.click("Delete from Here");
        app.sees_no(new);
        app.keys("ctrl+z");
        app.sees(new);
        app.quit();

        let app = desktop.play(game);
        app.sees(old);
        app.sees(&format!("{new} ?"));
        assert_eq!(app.find("Comment").content(), "Why <b>?", "{game}");
    }
}

#[test]
fn marks_are_drawn_with_the_mouse_and_exported() {
    let desktop = desktop();
    let mut app = gomoku(&desktop, "freestyle", "free", TWO_PEOPLE);
    // GTK's file chooser complains of the lack of volumes and recent files.
    app.may_warn = true;
    app.keys("space F4 alt+e");
    let board = app.wait_for_board();
    for (pen, place) in [
        ("Draw Triangles", (0.5, 0.49)),
        ("Draw Letters", (0.5, 0.73)),
        ("Draw Circles", (0.5, 0.255)),
    ] {
        app.click(pen);
        app.click_at(&board, place);
    }
    app.click("Draw Arrows");
    app.drag(&board, (0.5, 0.73), (0.5, 0.49));
    app.open("ctrl+s", "Export");
    app.click("SGF Game Record");
    app.choose_file("Save As", &desktop.path("out.sgf"));
    app.sees("Saved out.sgf");
    let sgf = fs::read_to_string(desktop.path("out.sgf")).unwrap();
    for mark in ["TR[hh]", "LB[hl:A]", "CR[hd]", "AR[hl:hh]"] {
        assert!(sgf.contains(mark), "{mark} is not in {sgf}");
    }
}

#[test]
fn a_set_up_position_is_analysed_copied_and_played_on_in_the_players_colour() {
    let desktop = desktop();
    let players = r#""players":[{"kind":"computer","level":1},{"kind":"person","name":""}]"#;
    let app = gomoku(&desktop, "freestyle", "free", players);
    app.sees("Your turn, as White.");
    app.keys("F4 Home alt+s alt+w space d space d space shift+alt+w alt+f");
    app.sees("White to move.");
    app.sees("in 2");
    app.keys("ctrl+c");
    wait_until("the position is copied", || {
        let copied = String::from_utf8(app.clipboard()).unwrap();
        copied.contains("AW[hh][ih][jh]") && copied.contains("PL[W]")
    });
    app.click("Play from Here");
    app.sees("Your turn, as White.");
}

#[test]
fn the_best_moves_stop_being_sought_out_of_sight() {
    let desktop = desktop();
    let app = gomoku(&desktop, "freestyle", "free", TWO_PEOPLE);
    app.keys("space F4");
    app.sees("depth ");
    // On a busy machine that search may be over already. Another move starts the next.
    app.keys("Up space");
    pavilion_harness::wait_until("it is searching", || app.usage().is_running);
    app.keys("ctrl+1");
    app.sees("A: 3 2 1");
    let before = app.usage().cpu;
    app.wait_until_idle();
    assert!(app.usage().cpu.saturating_sub(before).as_millis() < 1000);
}

#[test]
fn the_tally_follows_the_final_result() {
    let desktop = desktop();
    let app = gomoku(&desktop, "freestyle", "free", TWO_PEOPLE);
    type_points(&app, BLACK_WINS);
    app.sees("Mei <b>: 1 won, 0 lost, 0 drawn");
    app.click("Undo");
    type_points(&app, "a1 l9");
    app.sees("A&B wins!");
    app.sees("Mei <b>: 0 won, 1 lost, 0 drawn");
    app.sees("A&B: 1 won, 0 lost, 0 drawn");
    app.sees("9. Black l8");
}

#[test]
fn a_record_that_is_not_unicode_names_its_encoding_and_takes_another() {
    let desktop = desktop();
    let app = desktop.play("gomoku");
    open_record(&desktop, include_bytes!("../records/cyrillic-name.sgf"));
    app.wait_for_dialog(Some("Open Game Record"));
    app.sees("windows-1251");
    app.keys("alt+o");
    app.sees("1. Black h8");
}

#[test]
fn an_opened_record_gives_back_each_deletion_and_is_played_on_against_the_computer() {
    let desktop = desktop();
    let app = desktop.play("gomoku");
    open_record(&desktop, "(;GM[4]RU[Renju]PB[Mei]PW[Bo]EV[Club cup];B[hh];W[ig];B[ii])");
    app.sees("Event: Club cup");
    app.keys("Delete Delete");
    app.sees("1 move played");
    for restored in ["2 moves played", "3 moves played"] {
        app.undo_from_toast("Moves deleted");
        app.sees(restored);
    }
    app.keys("End shift+ctrl+Return");
    app.sees("Your turn, as White.");
    app.sees("Computer (Easy)");
}
