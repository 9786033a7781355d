//! Kills while the window imports games.

use rand::Rng;

use super::*;

const GAMES_A_FILE: usize = 12_000;
const LONGEST_WAIT_MS: u64 = 800;

/// Runs `pavilion library`, and gives the first number on each line that it prints.
fn counts(desktop: &Desktop, arguments: &[&str]) -> Vec<usize> {
    let told = output_of(desktop.pavilion(&["library"]).args(arguments));
    told.lines().filter_map(|line| line.split_whitespace().find_map(|it| it.parse().ok())).collect()
}

#[test]
fn the_library_is_sound_after_a_kill_and_importing_again_adds_the_rest() {
    let (mut random, kills, mut cut_short) = (random(), kills(1), 0);
    let desktop = desktop();
    let game = |round| format!("(;GM[4]PB[Mei]RO[{round}];B[hh];W[hg];B[ig];W[gi];B[ii];W[jj])");
    desktop.write("old.sgf", "(;GM[4]PB[Bo];B[aa];W[bb])");
    desktop.write("many.sgf", (0..GAMES_A_FILE).map(game).collect::<String>());
    let [old, many] = ["old.sgf", "many.sgf"].map(|name| desktop.path(name));
    counts(&desktop, &["add", old.to_str().unwrap()]);
    for kill in 0..kills {
        let app = desktop.play("gomoku");
        app.keys("ctrl+shift+l");
        app.sees("old.sgf");
        app.keys("alt+i");
        app.choose_file("Import Files", &many);
        pause(random.random_range(0..LONGEST_WAIT_MS));
        let was_done = app.text().contains(" games added.");
        app.kill();

        let kept = counts(&desktop, &["find", "h8", "h9"])[0];
        assert!(kept == GAMES_A_FILE || !was_done, "kill {kill} left {kept} games");
        assert_eq!(counts(&desktop, &["add", many.to_str().unwrap()]), [GAMES_A_FILE - kept]);
        assert_eq!(counts(&desktop, &["find"])[0], GAMES_A_FILE + 1);
        counts(&desktop, &["remove", "many.sgf"]);
        cut_short += usize::from(kept < GAMES_A_FILE);
    }
    println!("{kills} kills in imports: {cut_short} were cut short, and each was then completed");
}
