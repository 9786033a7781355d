//! Seeded kills, damage and random input for the real window and the parsers, and what a screen reader hears.
//!
//! `ROBUSTNESS_KILLS`, `ROBUSTNESS_EVENTS`, `ROBUSTNESS_MUTANTS` and `ROBUSTNESS_SIZE` raise the counts, and
//! `ROBUSTNESS_SEED` changes the seed. `ROBUSTNESS_PROGRAM` names another build of the window.

mod damage;
mod documents;
mod fixtures;
mod kills;
mod last_release;
mod mutation;
mod parsers;
mod random_input;
mod release_0_2;
mod release_0_3;
mod size;
mod speech;

use pavilion_harness::{App, Desktop};
use rand::SeedableRng;
use rand::rngs::StdRng;

/// In the order of their keys, Ctrl+1 to Ctrl+4.
const GAMES: [&str; 4] = ["hanoi", "pegs", "gomoku", "tictactoe"];
const SAVES: &str = ".local/share/pavilion/games";
const SETTINGS: &str = ".config/pavilion/settings.ini";

fn desktop() -> Desktop {
    let other = std::env::var("ROBUSTNESS_PROGRAM");
    let desktop = Desktop::new(other.as_deref().unwrap_or(env!("CARGO_BIN_EXE_pavilion")));
    desktop.prefer("tools", "{'tools': true}");
    desktop
}

fn number(variable: &str, default: usize) -> usize {
    std::env::var(variable).map_or(default, |text| text.parse().expect(variable))
}

fn random() -> StdRng {
    StdRng::seed_from_u64(number("ROBUSTNESS_SEED", 1) as u64)
}

/// Sets up games that a fixed run of keys wins: the cross in pegs, and two people at each duel.
fn set_up_short_games(desktop: &Desktop) {
    let players = r#""players":[{"kind":"person","name":"Mei"},{"kind":"person","name":"Bo"}]"#;
    let pegs = r#"{"board":"english","start":{"figure":"cross"},"finish":"anywhere"}"#;
    let gomoku = format!(r#"{{"size":15,"rule":"freestyle","opening":"free",{players}}}"#);
    let three = format!(r#"{{"size":3,"line":3,{players}}}"#);
    let all = format!("{{'pegs': '{pegs}', 'gomoku': '{gomoku}', 'tictactoe': '{three}'}}");
    desktop.prefer("last-options", &all);
}

fn key_of(game: &str) -> String {
    format!("ctrl+{}", 1 + GAMES.iter().position(|&id| id == game).unwrap())
}

fn switch_to(app: &App, game: &str) {
    app.keys(&key_of(game));
    app.wait_for_board();
}
