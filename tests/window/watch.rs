//! Watching the Tower of Hanoi solve itself.

use crate::*;

#[test]
fn any_position_of_sixty_four_disks_appears_and_is_kept() {
    let desktop = desktop();
    let app = desktop.play("hanoi");
    app.keys("F6 F3");
    app.sees("Move 0 of 7.");
    app.type_text(&"+".repeat(62));
    app.sees("The most disks here is 64.");
    app.keys("ctrl+l");
    app.wait_for_field();
    app.type_text("1,000,000,000,000,000,000");
    app.keys("Return");
    app.sees("1000000000000000000. Disk 19, A → B");
    app.sees("about 343 billion years.");
    app.quit();

    let app = desktop.play("hanoi");
    app.keys("Page_Down");
    app.sees("Move 1,000,000,000,000,000,001 of 18,446,744,073,709,551,615.");
    app.keys("End");
    app.sees("Finished at move 18,446,744,073,709,551,615.");
}

#[test]
fn a_right_click_runs_it_and_a_left_click_resets_with_an_undo() {
    let desktop = desktop();
    desktop.prefer("hanoi-mode", "'watch'");
    desktop.prefer("speed", "5");
    let app = desktop.play("hanoi");
    app.point_at(&app.wait_for_board(), (0.5, 0.3));
    desktop.xdotool("click 3");
    app.sees("Finished at move 7.");
    desktop.xdotool("click 1");
    app.sees("Move 0 of 7.");
    app.undo_from_toast("Back at the start");
    app.sees("Finished at move 7.");
}

#[test]
fn it_steps_by_call_and_return() {
    let desktop = desktop();
    desktop.prefer("hanoi-mode", "'watch'");
    desktop.prefer("speed", "0");
    let app = desktop.play("hanoi");
    app.keys("F8");
    for said in [
        "hanoi(3, A, B, C) · called",
        "hanoi(2, A, C, B) · called",
        "hanoi(1, A, B, C) · called",
        "1. Disk 1, A → C\nhanoi(1, A, B, C) · moves disk 1",
        "hanoi(1, A, B, C) · returns",
        "hanoi(2, A, C, B) · moves disk 2",
    ] {
        app.keys("Return");
        app.sees(said);
    }
    app.click("Next");
    app.sees("hanoi(1, C, A, B) · called");
}

#[test]
fn a_presentation_has_large_controls_follows_a_clicker_and_ignores_a_click() {
    let desktop = desktop();
    desktop.prefer("hanoi-mode", "'watch'");
    desktop.prefer("speed", "5");
    let app = desktop.play("hanoi");
    app.sees("Moves in all: 2³ − 1");
    app.click("Present");
    app.sees_no("Main Menu");
    app.sees_no("Show Calls");
    let board = app.wait_for_board();
    pavilion_harness::wait_until("it fills the screen", || board.extents().2 > app.size().0 - 20);
    for control in ["Next", "Next", "Back", "Reveal the Code"] {
        app.click(control);
    }
    app.keys("Page_Down Down Page_Up F5");
    app.click_at(&board, (0.5, 0.3));
    app.click("Stop Presenting");
    app.sees("Main Menu");
    app.sees("Move 2 of 7.");
    app.keys("F11");
    app.sees_no("Main Menu");
    app.keys("b");
    app.wait_until_idle();
    app.keys("Escape");
    app.sees("Finished at move 7.");
}
