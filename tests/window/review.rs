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
    app.sees(" losing move");
    app.sees("a1 loses: it leaves Black’s open three unblocked.");
    app.sees("6. White a1\n✕ lost the game");
    app.click("Play from Here");
    app.sees("A&B’s turn, as White.");
    app.sees("Assisted");
    app.open("ctrl+shift+h", "Gomoku: History");
    app.sees("5 moves played");
    app.sees(" · Mei <b> wins!");
}

#[test]
fn a_lost_opening_names_the_choice_and_leads_on_from_it() {
    let desktop = desktop();
    let app = gomoku(&desktop, "freestyle", "swap2", TWO_PEOPLE);
    type_points(&app, "h8 a1 h9");
    app.click("Take White");
    type_points(&app, "a15 h10 o1 h11 h12 h7");
    app.click("Review");
    app.sees("Taking Black was better.");
    app.sees("took White.\n✕ lost the game");
    app.click("Show Better");
    app.sees("This is the better choice.");
}

#[test]
fn a_game_that_was_lost_from_the_start_blames_no_move() {
    let desktop = desktop();
    set_up(&desktop, "tictactoe", &format!(r#"{{"size":4,"line":3,{TWO_PEOPLE}}}"#));
    let app = desktop.play("tictactoe");
    type_points(&app, "b2 c3 b3 b1 b4");
    app.click("Review");
    app.sees("No single move is to blame");
    app.sees("The game was lost from its first position.");
}

#[test]
fn each_other_game_opens_on_its_mistake() {
    for (game, keys, finding) in [
        ("hanoi", "a b a c", "Proved: Moves 1 to 2 build 1 to 2 on C, the wrong peg"),
        ("pegs", "w w space s space s space w space s d d space a space a space d", "Proved: "),
        (
            "tictactoe",
            "space Up Return a space Down Down Return",
            "Proved: b1 loses. X can force a win",
        ),
    ] {
        let desktop = desktop();
        set_up(&desktop, "tictactoe", &format!(r#"{{"size":3,"line":3,{TWO_PEOPLE}}}"#));
        let app = desktop.play(game);
        app.keys(&format!("{keys} ctrl+i"));
        app.sees(finding);
        app.sees("Assisted");
    }
}

#[test]
fn a_review_is_kept_stepped_through_and_printed_alike_by_the_command() {
    let desktop = desktop();
    set_up(&desktop, "tictactoe", &format!(r#"{{"size":3,"line":3,{TWO_PEOPLE}}}"#));
    let app = desktop.play("tictactoe");
    type_points(&app, "a1 b2 b1 c1 c3 a3");
    app.click("Review");
    let finding =
        "Proved: c3 loses. O can complete a line at a3. Playing a3 instead would have held.";
    app.sees(finding);
    app.sees("1 losing move");
    app.keys("End");
    app.sees("Move 6 of 6. O wins.");
    app.click("Previous Mistake");
    app.wait_until_idle();
    app.click("Show Better");
    app.sees("5. X a3");
    app.quit();

    let save = &desktop.files(".local/share/pavilion/games/tictactoe", ".json")[0];
    let printed = desktop.pavilion(&["review"]).arg(save).output().unwrap().stdout;
    assert_eq!(String::from_utf8(printed).unwrap(), format!("5. {finding}\n"));
    let app = desktop.play("tictactoe");
    app.click("✕ lost the game");
    app.sees(finding);
}

#[test]
fn a_hint_comes_in_steps_and_says_when_the_game_is_lost() {
    let desktop = desktop();
    let app = gomoku(&desktop, "freestyle", "free", TWO_PEOPLE);
    type_points(&app, "h8 a1 i8 a3 j8 a5");
    for step in [
        "Black can win with an open four.",
        "Look along the shaded line.",
        "It wins within 2 moves.",
    ] {
        app.click("Hint");
        app.sees(step);
    }
    app.keys("F4 alt+v");
    app.sees("Black wins in 2 moves");
    app.keys("alt+v");
    app.sees("White has no win by fours.");
    app.click("Hint");
    app.sees("The game is lost: Black has an open four");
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
    app.sees("Moves: 3, fewest: 7.");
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
    app.keys("plus a b ctrl+k ctrl+k");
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
