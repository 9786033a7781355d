//! Playing peg solitaire.

use crate::*;

const CROSS: &str = r#"{"board":"english","start":{"figure":"cross"},"finish":"anywhere"}"#;
/// d3-b3, d5-d3, e3-c3, b3-d3, d2-d4.
const CROSS_KEYS: &str =
    "w space a space s s d d space w space d space a space a space d space w space s";

#[test]
fn the_keyboard_selects_jumps_and_counts_a_chain_as_one_step() {
    let desktop = desktop();
    let app = desktop.play("pegs");
    app.sees("d4: empty.");
    app.keys("space");
    app.sees("There is no peg there.");
    app.keys("w Up w w w s space a");
    app.sees("That would leave the board.");
    app.keys("s");
    app.sees("d4: peg, selected.");
    // f3-d3, e1-e3, e4-e2; then c1-e1, put down and taken up again, and on to e3.
    app.keys("Escape w d d space a space w w d space s space s space w space w a a space d space space s");
    app.sees("Pegs left: 26\n");
    app.sees("Moves: 5\n");
    app.keys("BackSpace");
    app.sees("Moves: 6\n");
    app.keys("space s");
    app.sees("Moves: 7\n");
    app.keys("Return");
    app.sees("Pegs left: 32\n");
    app.undo_from_toast("Game restarted");
    app.sees("Pegs left: 26\n");
    app.keys("m");
    app.sees("Peg Solitaire\n26 pegs left\n");
    app.sees("Continue");
}

#[test]
fn a_peg_jumps_by_drag_and_by_two_clicks() {
    let desktop = desktop();
    let app = desktop.play("pegs");
    let board = app.wait_for_board();
    let (_, _, width, height) = board.extents();
    let hole = |right: f64, down: f64| {
        (0.5 + 0.101 * right * f64::from(height) / f64::from(width), 0.495 + 0.101 * down)
    };
    app.drag(&board, hole(0.0, -2.0), hole(0.0, 0.0));
    app.sees("1. d2 → d4");
    app.click_at(&board, hole(2.0, -1.0));
    app.sees("Peg f3 is selected.");
    app.click_at(&board, hole(0.0, -1.0));
    app.sees("2. f3 → d3");
}

#[test]
fn a_solved_figure_earns_a_star_a_record_and_a_tick() {
    let desktop = desktop();
    set_up(&desktop, "pegs", CROSS);
    let app = desktop.play("pegs");
    app.keys(CROSS_KEYS);
    app.sees("ending in the centre!");
    sign_record(&app, "peg");
    app.open("ctrl+n", "New Game");
    app.sees("Cross, solved");
}

#[test]
fn the_coach_finds_the_way_back_from_a_loss_and_shows_the_rest() {
    let desktop = desktop();
    set_up(&desktop, "pegs", CROSS);
    desktop.prefer("speed", "5");
    let app = desktop.play("pegs");
    app.keys("w ctrl+k ctrl+k");
    app.sees("d3-d1 loses.");
    app.sees("Assisted");
    app.keys("space w");
    app.sees("can no longer be won");
    app.click("Back to Last Winnable");
    app.sees("Still winnable, in ");
    app.click("Show Me");
    app.sees("Solved in ");
    assert_eq!(app.records(), [""; 0]);
}

#[test]
fn the_default_table_shows_unclaimed_places() {
    let desktop = desktop();
    let app = desktop.play("pegs");
    app.open("ctrl+t", "Records");
    app.sees("10, aaa, 100, ");
}

#[test]
fn being_stuck_is_seen_on_the_jump_that_causes_it() {
    let desktop = desktop();
    let app = desktop.play("pegs");
    // The shortest loss there is: d2-d4, d5-d3, f4-d4, c4-e4, a4-c4, d7-d5.
    app.keys("w w space s space s space w space s d d space a space a space d space a a a a space d space s s s d space w");
    app.sees("No jump is possible, and 26 pegs are left.");
    app.find("Play Again");
}

#[test]
fn a_finish_is_chosen_on_a_board_and_has_its_own_par() {
    let desktop = desktop();
    let app = desktop.play("pegs");
    app.open("ctrl+n", "New Game");
    app.sees("It can be done in 17 moves.");
    let last_peg = app.find("Last peg");
    app.click_at(&last_peg, (0.5, 0.37));
    app.sees("Choose a hole with a ring.");
    app.keys("Down space");
    app.sees("It can be done in 18 moves.");
    app.keys("Return");
    app.sees("English, d4 empty, finish in the centre");
}

#[test]
fn a_problem_is_pasted_grown_saved_and_played_to_its_pattern() {
    let desktop = desktop();
    let app = desktop.play("pegs");
    app.open("ctrl+n", "New Game");
    app.click("Workshop");
    app.click("Reverse");
    app.copy("o?");
    app.keys("ctrl+v");
    app.sees("Line 1, column 2: '?' is neither");
    app.copy("diagonal\r\nx..\r\n...\r\n..x\r\ngoal a1 c3");
    app.keys("ctrl+v");
    app.sees("It is solved already.");
    app.click_at(&app.find("The problem"), (0.5, 0.5));
    app.keys("Left Up space Right Right space");
    app.sees("It can be solved in 1 move, and no fewer.");
    app.keys("ctrl+s ctrl+c");
    app.sees("The problem was copied as text.");
    assert_eq!(app.clipboard(), b"diagonal\n. o o\n. . .\n. . o\ngoal a1 c3\n");
    app.keys("ctrl+f");
    app.sees("This problem cannot be solved.");
    app.keys("Escape");
    app.wait_for_dialog(None);
    app.quit();

    let app = desktop.play("pegs");
    app.open("ctrl+n", "New Game");
    app.click("Workshop");
    app.sees("This problem cannot be solved.");
    app.activate("Problem 1");
    app.sees("It can be solved in 1 move");
    app.sees("Problem 2");
    app.keys("Return");
    app.wait_for_dialog(None);
    app.sees("Leave pegs in the ringed holes");
    app.keys("e space a");
    app.sees("Solved in 1 move!");
}
