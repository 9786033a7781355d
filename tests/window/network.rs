//! Two real windows that play each other, on loopback or between two network namespaces.

use pavilion_harness::{Network, eventually, wait_until};
use pavilion_lan::Scope;
use pavilion_lan::message::State;
use pavilion_lan::net::{Connection, Event};

use crate::clocks::{kill_during_turn, time_of};
use crate::*;

const PLAYERS: &str = r#""players":[{"kind":"person","name":"Mei <b>","time":{"initial_ms":1800000,"increment_ms":5000}},{"kind":"computer","level":1,"time":{"initial_ms":1800000,"increment_ms":5000}}]"#;

fn accept(guest: &App) {
    guest.wait_for_dialog(Some("Invitation"));
    guest.sees("From: Mei <b>");
    guest.sees("Clock: 30 min + 5 s");
    guest.click("Your name");
    guest.type_text("A&B");
    guest.keys("alt+a");
    guest.wait_for_board();
    guest.sees("Mei <b>’s turn");
}

/// Plays each point in the window whose turn it is, beginning with the first.
fn play(apps: [&App; 2], points: &str) {
    for (app, point) in apps.into_iter().cycle().zip(points.split(' ')) {
        app.sees("Your turn");
        type_points(app, point);
        app.sees_no("Your turn");
    }
}

#[test]
fn two_windows_on_loopback_play_make_offers_and_keep_the_game() {
    let (here, there) = (desktop(), desktop());
    set_up(&here, "tictactoe", &format!(r#"{{"size":3,"line":3,{PLAYERS}}}"#));
    let (host, guest) = (here.play("tictactoe"), there.play("hanoi"));
    let listener = here.listen();
    let code = host.invite();
    listener.until(&code.chars().map(String::from).collect::<Vec<_>>().join(" "));
    guest.open("ctrl+shift+j", "Join a Game");
    guest.type_text(&format!("{}{}", if code.starts_with('2') { 3 } else { 2 }, &code[1..]));
    guest.sees("There is a mistake in that code.");
    guest.keys("Escape");
    guest.wait_for_board();
    guest.type_code(&code);
    guest.sees("Rules: 3×3, 3 in a row");
    host.sees("has yet to accept");
    accept(&guest);
    play([&host, &guest], "a1 b1 c3");
    here.pavilion(&["--player", "Bo"]).status().unwrap();
    host.wait_for_dialog(Some("Leave the Game?"));
    host.keys("Escape");
    host.wait_for_dialog(None);
    host.sees("Playing: Player 1");

    for help in ["ctrl+h", "ctrl+k", "F4", "ctrl+i"] {
        type_points(&host, "b3");
        host.sees("It is your friend’s turn.");
        host.keys(help);
        host.sees("Hints, the coach and Study are off until this game ends.");
    }
    host.keys("ctrl+b");
    guest.sees("Mei <b> asks to take back 1 move.");
    guest.click("Accept");
    host.sees("A&B lets you take your move back.");
    guest.keys("ctrl+shift+o");
    host.sees("A&B offers a draw.");
    host.keys("shift+alt+d");
    guest.sees("Mei <b> declines the draw.");

    guest.minimise();
    type_points(&host, "a2");
    guest.sees("3. X a2");
    guest.raise();
    play([&guest, &host], "b2 a3");
    guest.sees("Mei <b> wins!");
    wait_until("the host stops listening", || host.listening_ports().is_empty());
    guest.click("Offer a Rematch");
    host.click("Accept");
    guest.sees("Your turn, as X.");
    play([&guest, &host], "b2");
    host.sees("Your move");
    guest.open("ctrl+shift+r", "Resign");
    host.sees("Your turn, as O.");
    guest.keys("alt+r");
    host.sees("A&B resigned.");
    guest.wait_for_dialog(None);
    for (app, result) in [(&host, "You win!"), (&guest, "Mei <b> wins!")] {
        app.open("ctrl+shift+h", "Three in a Row: History");
        app.sees(result);
    }
}

#[test]
fn a_kill_gives_back_no_time_on_either_computer() {
    let (here, there) = (desktop(), desktop());
    set_up(&here, "tictactoe", &format!(r#"{{"size":3,"line":3,{PLAYERS}}}"#));
    let (host, guest) = (here.play("tictactoe"), there.play("tictactoe"));
    guest.type_code(&host.invite());
    accept(&guest);
    play([&host, &guest], "a1");
    kill_during_turn(guest);
    host.sees("is lost.");
    let guest = there.play("tictactoe");
    assert!(*time_of(&guest, "A&B") <= *"29:58");
    guest.sees("Your turn");
    host.sees_no("is lost.");
    assert!(*time_of(&host, "A&B") <= *"29:58");
}

#[test]
fn a_move_out_of_turn_ends_the_connection_and_leaves_the_game_whole() {
    let desktop = desktop();
    set_up(&desktop, "tictactoe", &format!(r#"{{"size":3,"line":3,{PLAYERS}}}"#));
    let (host, (report, events)) = (desktop.play("tictactoe"), std::sync::mpsc::channel());
    let (code, name) = (host.invite().parse().unwrap(), "<i>&\nx".into());
    let guest = Connection::join(code, Scope::Loopback, "token".into(), name, move |it| {
        _ = report.send(it)
    });
    assert!(events.iter().any(|event| matches!(event, Event::Joined { .. })));
    guest.send(State::default());
    play([&host, &host], "b2");
    host.sees("<i>&x’s turn, as O.");
    guest.send(State { actions: ["b2", "a1", "a2"].map(String::from).into(), ..State::default() });
    host.sees("Disconnected: the other computer sent a message out of turn.");
    host.sees("1 move played");
    host.click("Stop Waiting");
    host.sees("This game was left unfinished.");
    wait_until("the host stops listening", || host.listening_ports().is_empty());
    host.undo_from_toast("No longer waiting");
    wait_until("the host listens again", || host.listening_ports().len() == 1);
}

#[test]
fn a_game_between_two_namespaces_outlasts_a_cut_link_and_both_restarts() {
    let (network, here, there) = (Network::create(), desktop(), desktop());
    let [first, second] = &network.computers;
    set_up(&here, "gomoku", &format!(r#"{{"size":15,"rule":"renju","opening":"free",{PLAYERS}}}"#));
    let (host, guest) = (first.play(&here, "gomoku"), second.play(&there, "gomoku"));
    let code = host.invite();
    host.sees(Network::ADDRESSES[0]);
    guest.type_code(&code);
    accept(&guest);
    play([&host, &guest], "h8 a1");

    host.sees("Your turn");
    network.set_plugged(false);
    type_points(&host, "i8");
    host.sees("The connection to A&B is lost.");
    guest.sees("The connection to Mei <b> is lost.");
    network.set_plugged(true);
    play([&guest, &host], "a3 j8");

    host.kill();
    guest.sees("is lost.");
    let host = first.play(&here, "gomoku");
    play([&guest, &host], "a5 k8");
    guest.quit();
    host.sees("is lost.");
    host.click("New Code");
    let new_code = eventually(|| {
        Some(host.invitation_code()).filter(|new| *new != code).ok_or("the old code".into())
    });
    let guest = second.play(&there, "gomoku");
    guest.type_code(&new_code);
    guest.wait_for_board();
    play([&guest, &host], "a7 l8");
    host.sees("Five in a row. You win!");
    guest.sees("Five in a row. Mei <b> wins!");
}
