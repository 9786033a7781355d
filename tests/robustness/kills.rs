//! SIGKILL at a random moment of play, and what the next launch still has.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::time::{Duration, Instant};

use pavilion_harness::{Listener, output_of, pause, wait_until};
use rand::Rng;
use serde_json::Value;

use crate::*;

/// A move is finished once it has landed, which takes this long at the fastest speed.
const LANDING: Duration = Duration::from_millis(150);
const KEY_DELAY_MS: u64 = 30;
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

/// The number of the move that a spoken line tells of.
fn move_number(line: &str) -> Option<usize> {
    line.split_once('.')?.0.parse().ok()
}

/// Plays until the kill, and gives how many moves had been begun and how many had landed.
fn play_and_kill(
    desktop: &Desktop,
    listener: &Listener,
    app: App,
    keys: &str,
    share: f64,
) -> [usize; 2] {
    let mut xdotool = desktop.command("xdotool");
    xdotool.args(["key", "--delay", &KEY_DELAY_MS.to_string()]).args(keys.split(' '));
    listener.take();
    let mut typist = xdotool.spawn().unwrap();
    pause((share * (keys.split(' ').count() as u64 * KEY_DELAY_MS + 500) as f64) as u64);
    let killed = Instant::now();
    app.kill();
    typist.wait().unwrap();
    let heard = listener.take();
    [Duration::ZERO, LANDING].map(|age| {
        let early = heard.iter().filter(|(time, _)| *time + age <= killed);
        early.filter_map(|(_, line)| move_number(line)).max().unwrap_or(0)
    })
}

fn current_save(desktop: &Desktop, game: &str) -> Value {
    let read = |name: &str| fs::read_to_string(desktop.path(&format!("{SAVES}/{game}/{name}")));
    serde_json::from_str(&read(&format!("{}.json", read("current").unwrap())).unwrap()).unwrap()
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
    let (mut random, kills) = (random(), number("ROBUSTNESS_KILLS", 4));
    let (mut moves, mut wins, mut lost_in_flight) = (0, 0, 0);
    // A save waits for the disk, which may still be writing out the build.
    output_of(std::process::Command::new("sync").arg("--file-system").arg(std::env::temp_dir()));
    for first in (0..kills).step_by(KILLS_A_HOME) {
        let desktop = desktop();
        set_up_short_games(&desktop);
        let (listener, mut won) = (desktop.listen(), HashMap::<_, HashSet<String>>::new());
        let mut app = desktop.play("hanoi");
        for kill in first..kills.min(first + KILLS_A_HOME) {
            let game = GAMES[kill % GAMES.len()];
            let (keys, expected) = script(game);
            begin(&desktop, &app, game);
            let [begun, landed] = play_and_kill(&desktop, &listener, app, keys, random.random());

            app = desktop.launch(&mut desktop.pavilion(&["--game", game]));
            let save = current_save(&desktop, game);
            let kept: Vec<String> =
                serde_json::from_value(save["contest"]["actions"].clone()).unwrap();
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
            "{} kills: {moves} moves and {wins} wins kept, {lost_in_flight} moves lost in flight",
            kills.min(first + KILLS_A_HOME)
        );
    }
}
