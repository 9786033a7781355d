//! Kills while branches are made in Study.

use rand::Rng;

use super::*;

/// Each move is a branch from the position after the first.
const BRANCHES: &str = "w space Page_Up w space Page_Up d space Page_Up d space Page_Up s space";

#[test]
fn branches_and_comments_outlast_a_kill() {
    let (mut random, kills, mut kept) = (random(), kills(2), 0);
    let desktop = desktop();
    desktop.prefer("analysis", "false");
    set_up_short_games(&desktop);
    let (listener, mut app) = (desktop.listen(), desktop.play("gomoku"));
    for kill in 0..kills {
        app.keys("F2 ctrl+r F4 space alt+c");
        let comment = format!("Note {kill}.");
        app.paste(&comment);
        app.keys("Escape");
        app.wait_for_board();
        pause(LANDING.as_millis() as u64);
        let spoken = type_and_kill((&desktop, &listener), BRANCHES, app, random.random());

        app = desktop.play("gomoku");
        let (save, shown) = (current_save(&desktop, "gomoku").to_string(), app.text());
        assert!(save.contains(&comment), "kill {kill}: {save}");
        for line in spoken.finished.iter().filter(|line| line.starts_with("2. White")) {
            assert!(shown.contains(line.trim_end_matches('.')), "kill {kill}: no {line} in {save}");
            kept += 1;
        }
    }
    println!("{kills} kills in Study: {kills} comments and {kept} branches kept");
    assert!(kept > 0 || kills < 10);
}
