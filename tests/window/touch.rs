//! Playing with a finger alone.

use crate::gomoku::gomoku;
use crate::*;

fn desktop() -> Desktop {
    with_tools(Desktop::with_touchscreen(env!("CARGO_BIN_EXE_pavilion")))
}

#[test]
fn on_a_phone_sized_window_disks_move_by_drag_and_by_taps() {
    let desktop = desktop();
    let app = desktop.play("hanoi");
    app.resize(360, 640);
    let (board, [a, b, c]) = (app.wait_for_board(), [0.19, 0.5, 0.81].map(|x| (x, 0.55)));
    // Sideways strokes would also pull out the sidebar and the panel, if the board let them.
    app.swipe(&board, a, c);
    app.sees("A: 3 2\nB:\nC: 1");
    app.swipe(&board, c, b);
    app.sees("A: 3 2\nB: 1\nC:");
    app.tap_at(&board, a);
    app.sees("Holding disk 2");
    app.tap_at(&board, c);
    app.sees("A: 3\nB: 1\nC: 2");
    app.click("Undo");
    app.sees("A: 3 2\nB: 1\nC:");
}

#[test]
fn a_peg_jumps_by_drag_and_by_taps() {
    let desktop = desktop();
    let app = desktop.play("pegs");
    app.resize(360, 640);
    let board = app.wait_for_board();
    let hole = |right: f64, down: f64| (0.5 + 0.101 * right, 0.495 + 0.101 * down);
    app.swipe(&board, hole(-2.0, 0.0), hole(0.0, 0.0));
    app.sees("Moves: 1.");
    app.tap_at(&board, hole(-1.0, -2.0));
    app.sees("Peg c2 is selected.");
    app.tap_at(&board, hole(-1.0, 0.0));
    app.sees("2. c2 → c4");
}

#[test]
fn a_tap_needs_confirming_only_where_the_points_are_small() {
    let desktop = desktop();
    let app = gomoku(&desktop, "freestyle", "free", TWO_PEOPLE);
    app.resize(360, 640);
    let board = app.wait_for_board();
    app.tap_at(&board, (0.38, 0.49));
    app.sees("Tap f8 again to play there.");
    app.tap_at(&board, (0.5, 0.49));
    app.sees("Tap h8 again to play there.");
    app.tap_at(&board, (0.5, 0.49));
    app.sees("1. Black h8");
    app.resize(1400, 1000);
    app.tap_at(&board, (0.5, 0.37));
    app.sees("2. White h10");
}

#[test]
fn a_game_is_picked_played_and_begun_again() {
    let desktop = desktop();
    set_up(&desktop, "tictactoe", &format!(r#"{{"size":3,"line":3,{TWO_PEOPLE}}}"#));
    let app = desktop.launch(&mut desktop.pavilion(&[]));
    app.click("Three in a Row");
    let board = app.wait_for_board();
    for place in [(0.25, 0.25), (0.25, 0.5), (0.5, 0.25), (0.5, 0.5), (0.75, 0.25)] {
        app.tap_at(&board, place);
    }
    app.sees("Mei <b> wins!");
    app.click("Rematch with Sides Swapped");
    app.sees("A&B’s turn, as X.");
}
