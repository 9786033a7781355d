//! Kills while each game is played towards a win.

use std::collections::{HashMap, HashSet};

use pavilion_harness::wait_until;
use rand::Rng;

use super::*;

/// Few enough that no record is pushed out of its top ten.
const KILLS_A_HOME: usize = 20;

/// The keys that win a game from its start, and the moves that they make.
fn script(game: &str) -> (&'static str, &'static str) {
    match game {
        "hanoi" => ("a c a b c b a c b a b c a c", "AC AB CB AC BA BC AC"),
        "pegs" => (
            "w space a space s s d d space w space d space a space a space d space w space s",
            "d3-b3 d5-d3 e3-c3 b3-d3 d2-d4",
        ),
        "gomoku" => (
            "space Up Return d space Right Return d space Right Return d space Right Return d space",
            "h8 h9 i8 i9 j8 j9 k8 k9 l8",
        ),
        _ => ("space Up Return a space Left Return d d space", "b2 b1 a2 a1 c2"),
    }
}

/// How many wins the window knows of: records in a puzzle, and the tally in a duel.
fn wins_on_show(app: &App, game: &str, shown: &str) -> usize {
    if matches!(game, "hanoi" | "pegs") {
        return app.records().len();
    }
    shown.split_once("Mei: ").unwrap().1.split_once(" won").unwrap().0.parse().unwrap()
}

/// Goes to `game` and restarts it, with the keys of its script ready to work.
fn begin(desktop: &Desktop, app: &App, game: &str) {
    let current = || fs::read(desktop.path(&format!("{SAVES}/{game}/current"))).ok();
    let before = current();
    app.keys(&format!("{} ctrl+r", key_of(game)));
    wait_until("the new game is saved", || current() != before);
    if game == "pegs" {
        // Its cursor stays where the last game left it, so it is walked to the centre.
        app.keys("w w w w w w a a a a a a s s s a a a a a a d d d");
    }
}

#[test]
fn after_any_kill_it_restarts_with_every_finished_move_and_record() {
    let (mut random, kills) = (random(), kills(3));
    let (mut moves, mut wins, mut lost_in_flight) = (0, 0, 0);
    for first in (0..kills).step_by(KILLS_A_HOME) {
        let desktop = desktop();
        set_up_short_games(&desktop);
        let (listener, mut won) = (desktop.listen(), HashMap::<_, HashSet<String>>::new());
        let mut app = desktop.play("hanoi");
        for kill in first..kills.min(first + KILLS_A_HOME) {
            let game = GAMES[kill % GAMES.len()];
            let (keys, expected) = script(game);
            begin(&desktop, &app, game);
            let spoken = type_and_kill((&desktop, &listener), keys, app, random.random());
            let (begun, landed) = (last_move(&spoken.begun), last_move(&spoken.finished));

            app = desktop.launch(&mut desktop.pavilion(&["--game", game]));
            let save = current_save(&desktop, game);
            let kept = moves_in(&save);
            let context = format!("kill {kill}, after {landed} finished moves: {save}");
            assert!(kept.len() >= landed && expected.starts_with(&kept.join(" ")), "{context}");
            let shown = app.text();
            assert!(!shown.contains("amaged"), "{context}");
            assert_eq!(shown.lines().filter_map(move_number).max().unwrap_or(0), kept.len());
            if kept.join(" ") == expected {
                let won = won.entry(game).or_default();
                won.insert(save["id"].to_string());
                assert!(wins_on_show(&app, game, &shown) >= won.len(), "{context}");
                wins += 1;
            }
            moves += kept.len();
            lost_in_flight += begun.saturating_sub(kept.len());
        }
        println!(
            "{} kills in play: {moves} moves and {wins} wins kept, {lost_in_flight} moves lost in flight",
            kills.min(first + KILLS_A_HOME)
        );
    }
}
