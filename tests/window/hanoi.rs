//! Playing the Tower of Hanoi, and through it the shared play layer.

use pavilion_harness::wait_until;

use crate::*;

const A: (f64, f64) = (0.21, 0.55);
const B: (f64, f64) = (0.5, 0.55);
const C: (f64, f64) = (0.79, 0.55);

#[test]
fn a_disk_moves_by_drag_by_clicks_by_arrows_and_by_typing() {
    let desktop = desktop();
    let app = desktop.play("hanoi");
    let board = app.wait_for_board();
    app.drag(&board, A, C);
    app.sees("A: 3 2\nB:\nC: 1");
    app.click_at(&board, A);
    app.click_at(&board, B);
    app.sees("A: 3\nB: 2\nC: 1");
    app.keys("Right space Left space");
    app.sees("A: 3\nB: 2 1\nC:");
    app.type_text("13BAbc");
    app.sees("A: 1\nB:\nC: 3 2");
    app.sees("4. Disk 3, A → C");
    app.sees("Moves: 6\n");
}

#[test]
fn each_refusal_gives_its_reason_and_costs_nothing() {
    let desktop = desktop();
    let app = desktop.play("hanoi");
    for (typed, said) in [
        ("b", "Peg B has no disk to take."),
        ("acac", "Disk 2 is larger than disk 1"),
        ("ax", "“X” is not a peg"),
        ("a", "Holding disk 2"),
        ("a", "Moves: 1, fewest: 7"),
    ] {
        app.type_text(typed);
        app.sees(said);
    }
    app.sees("A: 3 2\nB:\nC: 1");
}

fn solution(disks: u8, from: char, to: char, spare: char) -> String {
    match disks {
        0 => String::new(),
        _ => format!(
            "{}{from}{to}{}",
            solution(disks - 1, from, spare, to),
            solution(disks - 1, spare, to, from)
        ),
    }
}

#[test]
fn fast_typing_and_resizing_lose_no_move() {
    let desktop = desktop();
    let app = desktop.play("hanoi");
    app.keys("plus plus plus plus minus");
    let moves = solution(6, 'a', 'c', 'b');
    desktop.xdotool(&format!("type --delay 1 {}", &moves[..60]));
    app.resize(360, 480);
    desktop.xdotool(&format!("type --delay 1 {}", &moves[60..]));
    app.sees("Solved in 63 moves! Nobody can do it in fewer moves.");
}

#[test]
fn the_move_list_is_free_to_browse_and_dear_to_play_on_from() {
    let desktop = desktop();
    let app = desktop.play("hanoi");
    app.type_text("acabcb");
    app.keys("BackSpace ctrl+shift+z");
    app.click("1. Disk 1, A → C");
    app.sees("Looking at move 1 of 3.\nPeg B, empty.\nA: 3 2\nB:\nC: 1");
    app.sees("Moves: 5\n");
    app.type_text("cb");
    app.sees("Moves: 8\n");
}

#[test]
fn a_game_resumes_whole_and_help_is_not_forgotten() {
    let desktop = desktop();
    let app = desktop.play("hanoi");
    app.type_text("abac");
    app.keys("ctrl+h");
    app.sees(
        "Disk 3 must reach C, so first build 1 to 2 on B. With more help, this one earns no star.",
    );
    assert!(!app.text().contains("Assisted"));
    app.keys("ctrl+h ctrl+h");
    app.sees("Move disk 1 from B to A.");
    app.keys("ctrl+z");
    app.quit();

    let app = desktop.play("hanoi");
    app.sees("Assisted");
    app.keys("ctrl+shift+z");
    app.sees("A: 3\nB: 1\nC: 2");
    app.click("Show Me");
    app.sees("A:\nB:\nC: 3 2 1");
    assert_eq!(app.records(), [""; 0]);
    app.click("Play Again");
    set_hanoi_record(&app, "new");
}

#[test]
fn at_speed_zero_the_solver_waits_for_enter() {
    let desktop = desktop();
    desktop.prefer("speed", "0");
    let app = desktop.play("hanoi");
    app.keys("ctrl+f ctrl+f");
    app.sees("for the next move.");
    app.keys("Return");
    app.click("Next");
    app.wait_until_idle();
    app.sees("A: 3\nB: 2\nC: 1");
    assert!(!app.text().contains("Holding"));
}

#[test]
fn a_restart_can_be_taken_back_and_a_displaced_game_is_kept() {
    let desktop = desktop();
    let app = desktop.play("hanoi");
    app.type_text("acab");
    app.keys("ctrl+r plus");
    app.sees("A: 4 3 2 1");
    let saves = || desktop.files(HANOI_SAVES, ".json").len();
    wait_until("the old game and the new one are saved", || saves() == 2);
    app.undo_from_toast("New game: 4 disks, A to C");
    app.sees("A: 3\nB: 2\nC: 1");
    wait_until("the game that never began is dropped", || saves() == 1);
}

#[test]
fn the_dialog_keeps_start_and_goal_apart() {
    let desktop = desktop();
    let app = desktop.play("hanoi");
    app.open("ctrl+n", "New Game");
    app.click("Start peg: C");
    app.keys("alt+s");
    app.sees("Move the tower to peg A.");
    app.sees("C: 3 2 1");
}

#[test]
fn one_finished_game_gives_one_record_and_needs_three_letters() {
    let desktop = desktop();
    let app = desktop.play("hanoi");
    app.type_text("acabcbacbabcac");
    app.wait_for_dialog(Some("New Record"));
    app.keys("a b Return");
    wait_until("the letters arrive", || app.wait_for_field().content() == "AB");
    app.paste("李白");
    app.open("Return", "Records");
    app.sees("★ 1, 李白, 7, ");
    app.keys("Return");
    app.wait_for_board();
    app.keys("ctrl+z ctrl+shift+z");
    app.sees("Solved in 9 moves");
    assert_eq!(app.records().len(), 1);
}

#[test]
fn a_dismissed_record_is_nobodys_until_it_is_signed_in_records() {
    let desktop = desktop();
    desktop.prefer("last-name", "'MEI'");
    let app = desktop.play("hanoi");
    app.type_text("acabcbacbabcac");
    app.wait_for_dialog(Some("New Record"));
    assert_eq!(app.wait_for_field().content(), "MEI");
    app.keys("Escape");
    app.quit();

    let app = desktop.play("hanoi");
    app.open("ctrl+t", "Records");
    app.sees("1, Unsigned, 7, ");
    app.open("alt+s", "Sign Record");
    app.open("b o b Return", "Records");
    app.sees("★ 1, BOB, 7, ");
    wait_until("the name is stored", || {
        let mut search = desktop.command("grep");
        search.args(["-rq", "BOB"]).args([".config", ".local"].map(|it| desktop.path(it)));
        search.status().unwrap().success()
    });
    app.kill();
    assert!(desktop.play("hanoi").records()[0].starts_with("1, BOB, 7, "));
}
