//! What a screen reader is told during play by keyboard, word for word.

use pavilion_harness::{Listener, wait_until};

use crate::*;

/// Presses each run of keys in turn, and expects just these lines for it.
#[track_caller]
fn converse(app: &App, listener: &Listener, exchanges: &[(&str, &[&str])]) {
    for (keys, expected) in exchanges {
        app.keys(keys);
        assert_eq!(listener.until(expected.last().unwrap()), *expected, "after {keys}");
    }
}

#[test]
fn hanoi_tells_the_cursor_moves_refusals_toasts_and_result() {
    let desktop = desktop();
    let listener = desktop.listen();
    let app = desktop.play("hanoi");
    app.keys("Right");
    listener.until("Peg B, empty.");
    let refusal = ("b", &["Peg B has no disk to take."][..]);
    converse(&app, &listener, &[refusal, refusal]);
    app.keys("a c");
    let spoken = listener.until("1. Disk 1, A → C");
    assert!(!spoken.iter().any(|line| line.starts_with("A:")), "{spoken:?}");
    app.keys("ctrl+z");
    assert_eq!(listener.until("Taken back.")[0], "Taken back.");
    app.keys("ctrl+shift+z ctrl+r");
    listener.until("Game restarted");
    app.keys("plus");
    listener.until("New game: 4 disks, A to C");
    app.keys("minus");
    app.type_text("acabcbacbabcac");
    listener.until("Solved in 7 moves");
}

#[test]
fn pegs_tells_the_cursor_and_each_jump() {
    let desktop = desktop();
    let listener = desktop.listen();
    let app = desktop.play("pegs");
    app.keys("w");
    listener.until("d3: peg.");
    converse(
        &app,
        &listener,
        &[
            ("w", &["d2: peg."]),
            ("space", &["Peg d2 is selected. Choose where it lands.", "d2: peg, selected."]),
        ],
    );
    app.keys("s");
    assert_eq!(listener.until("d4: peg")[0], "1. d2 → d4");
}

#[test]
fn a_duel_tells_the_computers_move_even_to_someone_typing_points() {
    for (game, taken, typed, told) in
        [("gomoku", "h8", "a1", "4. White"), ("tictactoe", "b2", "d1", "off the board")]
    {
        let desktop = desktop();
        let listener = desktop.listen();
        let app = desktop.play(game);
        app.keys("space");
        let spoken = listener.until("2. ");
        assert!(spoken.iter().any(|line| line.starts_with("1. ") && line.ends_with(taken)));
        converse(&app, &listener, &[("space", &["That point is already taken."])]);
        app.keys("ctrl+l");
        app.wait_for_field();
        app.type_text(typed);
        app.keys("Return");
        listener.until(told);
        app.keys("ctrl+shift+r");
        listener.until("resigned");
    }
}

#[test]
fn a_notice_from_before_the_window_opened_is_spoken() {
    let desktop = desktop();
    desktop.write(SETTINGS, "garbled");
    let listener = desktop.listen();
    let _app = desktop.play("hanoi");
    listener.until("Damaged settings or records have been set aside.");
}

#[test]
fn each_dialog_says_where_the_keyboard_is_as_it_opens() {
    let desktop = desktop();
    let listener = desktop.listen();
    let app = desktop.play("gomoku");
    app.keys("w");
    listener.until("h9: empty.");
    let board = listener.focus();
    for (keys, title) in [
        ("F1", "Gomoku: Rules"),
        ("ctrl+n", "New Game"),
        ("ctrl+u", "Puzzles"),
        ("ctrl+t", "Records"),
    ] {
        app.open(keys, title);
        wait_until(title, || listener.focus() != board);
        app.keys("Escape");
        app.wait_for_dialog(None);
        wait_until("the board is back", || listener.focus() == board);
    }
}

#[test]
fn the_tree_is_walked_by_ear() {
    let desktop = desktop();
    let listener = desktop.listen();
    let app = desktop.play("hanoi");
    app.keys("F4 a c Left a b alt+2");
    listener.until("1. Disk 1, A → B");
    app.keys("Left");
    listener.until("Next moves: AC, AB.");
    app.keys("Right");
    listener.until("1. Disk 1, A → B");
    app.keys("Up");
    listener.until("1. Disk 1, A → C");
}
