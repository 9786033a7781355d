//! Reviewing games, the history, and taking games out.

use std::collections::BTreeSet;

use pavilion_harness::wait_until;

use crate::gomoku::gomoku;
use crate::*;

#[test]
fn a_gomoku_mistake_is_explained_and_can_be_tried_again() {
    let desktop = desktop();
    let app = gomoku(&desktop, "freestyle", "free", TWO_PEOPLE);
    type_points(&app, "h8 h9 g8 i9 i8 a1 j8 k8 f8");
    app.click("Review");
    app.sees("6. White a1  ✕ mistake");
    app.click("6. White a1  ✕ mistake");
    app.sees("Proved: a1 leaves Black’s open three at h8 unanswered.");
    app.click("Play from Here");
    app.sees("A&B’s turn, as White.");
    app.sees("Assisted");
    app.open("ctrl+shift+h", "Gomoku: History");
    app.sees("5 moves played");
    app.sees(" · Mei <b> wins!");
}

#[test]
fn each_other_game_finds_its_mistake() {
    for (game, keys, finding) in [
        ("hanoi", "a b a c", "Proved: A → B costs 1 extra move. Disk 1 should go from A to C."),
        ("pegs", "w w space s space s space w space s d d space a space a space d", "Proved: "),
        ("tictactoe", "space Up Return a space Down Down Return", "Proved: b1 lets X force a win."),
    ] {
        let desktop = desktop();
        set_up(&desktop, "tictactoe", &format!(r#"{{"size":3,"line":3,{TWO_PEOPLE}}}"#));
        let app = desktop.play(game);
        app.keys(&format!("{keys} ctrl+i"));
        app.sees("✕ mistake");
        app.keys("shift+Page_Down");
        app.sees(finding);
        app.sees("Assisted");
    }
}

#[test]
fn the_history_of_ten_thousand_games_resumes_replays_and_deletes() {
    let desktop = desktop();
    desktop.prefer("speed", "5");
    let app = desktop.play("hanoi");
    app.type_text("acabcb");
    app.quit();
    let original = &desktop.files(HANOI_SAVES, ".json")[0];
    let (save, id) = (
        std::fs::read_to_string(original).unwrap(),
        original.file_stem().unwrap().to_str().unwrap(),
    );
    for copy in (1..10_000).map(|day: u64| format!("{:014}-0", day * 86_400_000)) {
        desktop.write(&format!("{HANOI_SAVES}/{copy}.json"), save.replace(id, &copy));
    }
    let app = desktop.play("hanoi");
    app.keys("ctrl+r");
    app.open("ctrl+shift+h", "Tower of Hanoi: History");
    app.sees("1997-05-18 00:00 · 3 moves so far");
    app.keys("Down Delete");
    wait_until("it is deleted", || !original.exists());
    app.keys("alt+u");
    wait_until("it is back", || original.exists());
    app.keys("alt+p");
    app.wait_for_board();
    app.sees("Moves: 3, par: 7.");
    app.sees("A: 3\nB: 2 1\nC:");
}

#[test]
fn moves_are_copied_and_a_board_is_saved_as_a_picture() {
    let desktop = desktop();
    let mut app = desktop.play("pegs");
    // GTK's file chooser complains of the lack of volumes and recent files.
    app.may_warn = true;
    app.keys("w w space s ctrl+c");
    app.sees("Moves copied");
    assert_eq!(app.clipboard(), b"d2-d4");
    for (row, file, start) in
        [("Picture", "board.png", &b"\x89PNG"[..]), ("Scalable Picture", "board.svg", b"<?xml")]
    {
        app.open("ctrl+s", "Export");
        app.click(row);
        app.choose_file("Save As", &desktop.path(file));
        app.sees(&format!("Saved {file}"));
        assert!(std::fs::read(desktop.path(file)).unwrap().starts_with(start));
        app.wait_for_board();
    }
}

#[test]
fn the_history_is_searched_and_filtered_and_marks_help() {
    let desktop = desktop();
    let app = desktop.play("hanoi");
    set_hanoi_record(&app, "one");
    app.keys("plus a b ctrl+h ctrl+h");
    app.sees("Assisted");
    app.open("ctrl+shift+h", "Tower of Hanoi: History");
    let lists = |expected: &[&str]| {
        wait_until(&format!("the history lists {expected:?}"), || {
            let names =
                app.newest_window().descendants().into_iter().filter(|it| it.role() == "label");
            let names =
                names.map(|it| it.name).filter(|it| it.contains("disks") || it == "With help");
            // Rows are reused, so they come in any order.
            names.collect::<BTreeSet<_>>() == expected.iter().map(|it| it.to_string()).collect()
        });
    };
    lists(&["4 disks, A to C", "With help", "3 disks, A to C"]);
    app.type_text("SOLVED");
    lists(&["3 disks, A to C"]);
    app.keys(&"BackSpace ".repeat(6));
    lists(&["4 disks, A to C", "With help", "3 disks, A to C"]);
    app.pick("Result: Any result", "End", "Result: Unfinished");
    lists(&["4 disks, A to C", "With help"]);
    app.pick("Show: Everything", "End", "Show: Studies");
    app.sees("No Games Match");
}
