//! Kills of either window in a game between two.

use pavilion_harness::eventually;
use rand::Rng;

use super::*;

const KILLS_A_GAME: usize = 25;

/// The keys of a move on every other point, so that nobody makes five.
fn keys_of(number: usize) -> String {
    let (column, row) = (char::from(b'a' + 2 * (number % 8) as u8), 1 + 2 * (number / 8));
    format!("{column} {row} Return")
}

#[test]
fn a_game_between_two_windows_goes_on_after_either_is_killed() {
    let (mut random, kills, mut moves) = (random(), kills(1), 0);
    for first in (0..kills).step_by(KILLS_A_GAME) {
        let desktops = [desktop(), desktop()];
        let listeners = desktops.each_ref().map(Desktop::listen);
        let [host, guest] = desktops.each_ref().map(|desktop| desktop.play("gomoku"));
        guest.type_code(&host.invite());
        guest.wait_for_dialog(Some("Invitation"));
        guest.keys("alt+a");
        guest.wait_for_board();
        let (mut apps, mut played) = ([Some(host), Some(guest)], 0);
        for kill in first..kills.min(first + KILLS_A_GAME) {
            let (mover, victim) = (played % 2, random.random_range(0..2));
            let app = apps[mover].as_ref().unwrap();
            app.sees("Your turn");
            app.keys("ctrl+l");
            app.wait_for_field();
            app.keys("ctrl+a");
            let (typed_at, app) = ((&desktops[mover], &listeners[mover]), apps[victim].take());
            let spoken = type_and_kill(typed_at, &keys_of(played), app.unwrap(), random.random());

            apps[victim] = Some(desktops[victim].play("gomoku"));
            played = eventually(|| {
                let [here, there] =
                    [0, 1].map(|it| moves_in(&current_save(&desktops[it], "gomoku")));
                let to_move = apps[here.len() % 2].as_ref().unwrap();
                let agree = here == there && to_move.text().contains("Your turn");
                agree.then_some(here.len()).ok_or(format!("kill {kill}: {here:?} and {there:?}"))
            });
            assert!(played >= last_move(&spoken.finished), "kill {kill}: {:?}", spoken.finished);
        }
        moves += played;
    }
    println!("{kills} kills in network games: all resumed, with {moves} moves kept on both sides");
}
