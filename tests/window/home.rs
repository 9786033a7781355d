//! Home, and the progress that it shows.

use crate::*;

#[test]
fn home_leads_on_from_what_has_been_done() {
    let desktop = desktop();
    let app = desktop.launch(&mut desktop.pavilion(&[]));
    app.click("Tower of Hanoi");
    app.wait_for_board();
    app.type_text("abbcabcbacbabcac");
    sign_record(&app, "abc");
    app.keys("ctrl+0");
    app.sees("1 of 78 stars");
    // One result makes no line.
    app.sees_no("Progress");
    app.keys("ctrl+1 ctrl+r");
    set_hanoi_record(&app, "abc");
    app.click("Home");
    app.click("Progress");
    app.sees("Extra moves\n1, 0\n");
    app.keys("Escape");
    app.wait_for_dialog(None);
    app.click("Tower of Hanoi: Learn");
    app.sees("The Path");
    app.keys("Right Right alt+3");
    app.sees("A: 4 3 2 1");
    app.keys("a b ctrl+0");
    app.sees("Continue");
    app.click("Gomoku: Learn");
    app.sees("The Path");
    app.keys("ctrl+d");
    app.sees("Puzzle of ");
}

#[test]
fn the_adaptive_level_plays_sets_no_record_and_is_charted() {
    let desktop = desktop();
    let app = desktop.play("gomoku");
    app.open("ctrl+n", "New Game");
    app.pick("Level", "End Up", "Level: Adaptive");
    app.keys("alt+s");
    app.wait_for_board();
    app.keys("space");
    app.sees("2. White ");
    // With no record at stake, the coach comes at the first press.
    app.keys("ctrl+k");
    app.sees("Assisted\n");
    app.keys("ctrl+shift+r ctrl+0");
    app.click("Progress");
    app.sees("Adaptive: 0 won, 0 drawn, 1 lost");
}

#[test]
fn arrows_that_come_before_the_first_layout_do_not_freeze_the_window() {
    let desktop = desktop();
    let app = desktop.play("hanoi");
    for keys in ["Home Up Down End Up", "Tab Tab Tab Tab Tab Up Down"] {
        // They wait in the queue, ahead of any frame. Each x lets Home be built a little further.
        app.signal("STOP");
        app.keys(&format!("ctrl+0 x x x {keys}"));
        app.signal("CONT");
        app.sees("Pick a game");
        app.keys("ctrl+1");
        app.wait_for_board();
    }
}
