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
    app.sees("years.");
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
        "solve(3, A, C, B) · called",
        "solve(2, A, B, C) · called",
        "solve(1, A, C, B) · called",
        "1. Disk 1, A → C\nsolve(1, A, C, B) · moves disk 1",
        "solve(1, A, C, B) · returns",
        "solve(2, A, B, C) · moves disk 2",
    ] {
        app.keys("Return");
        app.sees(said);
    }
    app.click("Next");
    app.sees("solve(1, C, B, A) · called");
}
