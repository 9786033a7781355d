//! Timed games, and draws that are offered at one computer.

use pavilion_harness::{eventually, pause, wait_until};

use crate::*;

/// The line that tells one player's time.
pub fn time_of(app: &App, name: &str) -> String {
    let start = format!("Time left for {name}: ");
    let time = |text: String| text.lines().find_map(|it| it.strip_prefix(&start).map(String::from));
    eventually(|| time(app.text()).ok_or_else(|| app.text()))
}

/// Kills the program once the second seat's clock, of 30 minutes, is saved at under 29:58.
pub fn kill_during_turn(app: App) {
    wait_until("the running clock is saved", || {
        let saves = app.desktop.files(".local/share/pavilion/games/tictactoe", ".json");
        let read = |path| serde_json::from_slice(&std::fs::read(path).ok()?).ok();
        let left = |save: serde_json::Value| save["contest"]["time_left_ms"][1].as_u64();
        saves.iter().filter_map(read).filter_map(left).any(|left| left < 1_798_000)
    });
    app.kill();
}

fn timed_people(desktop: &Desktop, second_ms: u32) -> App<'_> {
    let player = |name: &str, initial: u32| {
        format!(
            r#"{{"kind":"person","name":"{name}","time":{{"initial_ms":{initial},"increment_ms":2000}}}}"#
        )
    };
    let players = [player("Mei", 600_000), player("Bo", second_ms)].join(",");
    set_up(desktop, "tictactoe", &format!(r#"{{"size":3,"line":3,"players":[{players}]}}"#));
    desktop.play("tictactoe")
}

#[test]
fn a_preset_is_chosen_in_new_game_and_the_computer_plays_on_its_clock() {
    let desktop = desktop();
    let app = desktop.play("gomoku");
    assert!(!app.text().contains("Time left"));
    app.open("ctrl+n", "New Game");
    app.pick("Clock: None", "Down", "Clock: 5 min + 2 s");
    app.keys("alt+s");
    app.wait_for_board();
    app.sees("Time left for You: 5:00");
    type_points(&app, "h8");
    app.sees("5:02 left");
    app.sees("2. White");
    app.keys("ctrl+shift+o");
    app.sees("The draw is declined.");
}

#[test]
fn a_clock_warns_and_then_loses_the_game() {
    let desktop = desktop();
    let listener = desktop.listen();
    let app = timed_people(&desktop, 3000);
    type_points(&app, "a1");
    app.sees("Bo ran out of time. Mei wins!");
    assert!(listener.until("Your time is running out.").contains(&"10:02 left".into()));
    app.quit();
    let app = desktop.play("tictactoe");
    app.sees("Bo ran out of time. Mei wins!");
    app.sees("Mei: 1 won, 0 lost, 0 drawn");
}

#[test]
fn a_clock_stands_still_behind_a_dialog() {
    let desktop = desktop();
    let app = timed_people(&desktop, 600_000);
    type_points(&app, "a1");
    eventually(|| {
        Some(()).filter(|()| time_of(&app, "Bo") != "10:00").ok_or("it does not run".into())
    });
    app.open("ctrl+n", "New Game");
    app.wait_until_idle();
    let covered_at = time_of(&app, "Bo");
    pause(1500);
    assert_eq!(time_of(&app, "Bo"), covered_at);
    app.keys("Escape");
    app.wait_for_board();
    wait_until("it runs again", || time_of(&app, "Bo") != covered_at);
}

#[test]
fn two_people_agree_to_a_draw_or_play_on() {
    let desktop = desktop();
    let app = timed_people(&desktop, 600_000);
    app.keys("ctrl+shift+o");
    app.sees("A draw is offered.");
    type_points(&app, "a1");
    app.sees_no("A draw is offered.");
    app.keys("ctrl+shift+o");
    app.click("Accept");
    app.sees("It is a draw, by agreement.");
    app.sees("0 won, 0 lost, 1 drawn");
}
