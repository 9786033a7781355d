//! Playing Gomoku: its rules, Swap2, the computer and outside engines.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use pavilion_harness::wait_until;

use crate::*;

pub fn gomoku<'a>(desktop: &'a Desktop, rule: &str, opening: &str, players: &str) -> App<'a> {
    set_up(
        desktop,
        "gomoku",
        &format!(r#"{{"size":15,"rule":"{rule}","opening":"{opening}",{players}}}"#),
    );
    desktop.play("gomoku")
}

fn against(opponent: &str) -> String {
    format!(r#""players":[{{"kind":"person","name":""}},{opponent}]"#)
}

#[test]
fn two_people_play_to_five_with_their_own_keys() {
    let desktop = desktop();
    let app = gomoku(&desktop, "freestyle", "free", TWO_PEOPLE);
    app.keys("space Up Return");
    app.keys(&"d space Right Return ".repeat(3));
    app.keys("ctrl+k a a a a");
    app.sees("g8 gives Black five in a row.");
    app.keys("space");
    app.sees("Five in a row. Mei <b> wins!");
    app.sees("8. White k9\n9. Black g8");
}

#[test]
fn a_forbidden_point_is_explained_once_and_then_loses() {
    let desktop = desktop();
    let app = gomoku(&desktop, "renju", "free", TWO_PEOPLE);
    app.keys("a space Up Up Up Up Return a space Right Right Return d d s space Right Right Return s space Right Right Return w w");
    app.sees("h8 is forbidden to Black: double three.\n");
    app.keys("space");
    app.sees("If you choose it again, Black loses.");
    app.keys("space");
    app.sees("Black played a forbidden double three. A&B wins!");
}

#[test]
fn the_computer_replies_and_thinks_again_when_the_game_is_resumed() {
    let desktop = desktop();
    let app = gomoku(&desktop, "freestyle", "free", &against(r#"{"kind":"computer","level":5}"#));
    app.click_at(&app.wait_for_board(), (0.5, 0.49));
    app.sees("2. White ");
    app.keys("a a a space ctrl+z");
    app.sees("Assisted");
    app.wait_until_idle();
    app.sees("Your turn, as Black.\ne8: empty.\n2. White ");
    app.keys("space");
    app.quit();
    desktop.play("gomoku").sees("4. White ");
}

#[test]
fn swap2_explains_each_choice_and_the_computer_takes_part() {
    let desktop = desktop();
    let app = gomoku(&desktop, "standard", "swap2", TWO_PEOPLE);
    app.sees("Set out three stones");
    type_points(&app, "h8 h9 c3");
    app.sees("A&B: Take a colour");
    app.click("Add Two");
    type_points(&app, "m3 m13");
    app.click("Take White");
    app.sees("Mei <b>’s turn, as White.");
    drop(app);

    let desktop = crate::desktop();
    let players = r#""players":[{"kind":"computer","level":2},{"kind":"person","name":""}]"#;
    let app = gomoku(&desktop, "standard", "swap2", players);
    app.sees("Take a colour");
    app.keys("alt+b");
    app.sees("4. White ");
}

#[test]
fn on_a_small_board_a_click_can_need_confirming() {
    let desktop = desktop();
    desktop.prefer("confirm-clicks", "true");
    let app = gomoku(&desktop, "freestyle", "free", TWO_PEOPLE);
    app.resize(360, 480);
    app.click_at(&app.wait_for_board(), (0.5, 0.49));
    app.sees("Tap h8 again to play there.");
    desktop.xdotool("click 1");
    app.sees("1. Black h8");
}

/// A game against an engine that is a shell script, which runs `turn` when asked for a move.
fn against_script<'a>(desktop: &'a Desktop, turn: &str) -> App<'a> {
    let script = format!(
        "#!/bin/sh\necho $$ > \"$0.pid\"\nwhile read -r line; do case $line in\nSTART*) echo OK;;\nTURN*|DONE*) {turn};;\nesac; done\n"
    );
    let path = desktop.path("my engine; true");
    std::fs::write(&path, script).unwrap();
    std::fs::set_permissions(&path, PermissionsExt::from_mode(0o755)).unwrap();
    desktop.prefer("engines", &format!("[('{}', 'Scripted')]", path.display()));
    gomoku(
        desktop,
        "freestyle",
        "free",
        &against(&format!(r#"{{"kind":"engine","path":"{}"}}"#, path.display())),
    )
}

#[test]
fn a_faulty_engine_gives_a_clear_message_and_leaves_the_game_intact() {
    for (turn, told) in [
        ("exit 1", "Scripted quit unexpectedly."),
        ("echo 7,7", "Scripted tried an illegal move"),
        ("yes MESSAGE", "Scripted sent too much output"),
        (":", "Scripted did not answer in time."),
    ] {
        let desktop = desktop();
        let app = against_script(&desktop, turn);
        app.keys("space");
        app.sees(told);
        app.sees("1. Black h8");
        app.keys("ctrl+z");
        app.sees("Your turn");
    }
}

#[test]
fn an_engine_plays_and_does_not_outlive_a_killed_app() {
    let desktop = desktop();
    let app = against_script(&desktop, "echo 0,0; exec sleep 1000");
    app.keys("space");
    app.sees("2. White a");
    let pid = std::fs::read_to_string(desktop.path("my engine; true.pid")).unwrap();
    let is_alive = || Path::new(&format!("/proc/{}/exe", pid.trim())).exists();
    assert!(is_alive());
    app.kill();
    wait_until("the engine ends", || !is_alive());
}
