//! The window around the games.

use pavilion_harness::{output_of, pause, wait_until};

use crate::*;

#[test]
fn home_comes_first_and_the_window_is_remembered() {
    let desktop = desktop();
    let app = desktop.launch(&mut desktop.pavilion(&[]));
    app.sees("Pick a game");
    app.click("Tower of Hanoi");
    app.wait_for_board();
    app.keys("plus");
    app.resize(700, 555);
    app.quit();

    let app = desktop.launch(&mut desktop.pavilion(&[]));
    app.sees("A: 4 3 2 1");
    assert!(!app.text().contains("Pick a game"));
    assert_eq!(app.size(), (700, 555));
}

#[test]
fn a_second_launch_hands_its_arguments_to_the_first() {
    let desktop = desktop();
    let app = desktop.launch(&mut desktop.pavilion(&[]));
    app.minimise();
    output_of(&mut desktop.pavilion(&["--game", "hanoi"]));
    app.wait_for_board();
    app.sees("A: 3 2 1");
}

fn seconds_played(app: &App) -> u32 {
    let clock =
        app.nodes().into_iter().find_map(|node| node.name.strip_prefix("Time: 0:")?.parse().ok());
    clock.unwrap()
}

#[test]
fn the_clock_stops_while_paused_minimised_or_behind_the_rules() {
    let desktop = desktop();
    let app = desktop.play("hanoi");
    let stands_still = || {
        wait_until("the clock stands still", || {
            let before = seconds_played(&app);
            pause(1500);
            seconds_played(&app) == before
        });
    };
    let runs = || {
        let before = seconds_played(&app);
        wait_until("the clock runs", || seconds_played(&app) > before);
    };
    app.type_text("ac");
    app.keys("ctrl+p");
    app.sees("The game is paused.");
    stands_still();
    app.keys("space");
    runs();
    app.open("F1", "Tower of Hanoi: Rules");
    stands_still();
    app.keys("Escape");
    runs();
    app.minimise();
    stands_still();
    app.raise();
    runs();
}

#[test]
fn nothing_wakes_the_app_while_nothing_changes() {
    let desktop = desktop();
    let app = desktop.play("hanoi");
    app.open("ctrl+comma", "Preferences");
    app.click("Show the clock");
    wait_until("the clock goes", || !app.text().contains("Time: "));
    app.keys("Escape");
    app.wait_for_board();
    app.type_text("ac");
    app.sees("Moves: 1\n");
    wait_until("three seconds with no wake-up", || {
        let before = app.usage().wake_ups;
        pause(3000);
        app.usage().wake_ups == before
    });
}

#[test]
fn every_game_fits_a_small_window_and_names_its_controls() {
    for game in GAMES {
        let desktop = desktop();
        let app = desktop.play(game);
        for (keys, title) in [
            ("ctrl+question", "Keyboard Shortcuts"),
            ("ctrl+n", "New Game"),
            ("ctrl+comma", "Preferences"),
        ] {
            app.open(keys, title);
            let is_control = |role: &str| {
                ["button", "slider", "box", "list"].iter().any(|kind| role.ends_with(kind))
            };
            for node in app.nodes().iter().filter(|node| is_control(&node.role())) {
                // GTK 4.8 gives a nameless widget the name of its class.
                let said = [node.labels(), vec![node.name.clone()]].concat();
                let is_word = |name: &String| !["Gtk", "Adw"].iter().any(|it| name.starts_with(it));
                assert!(
                    !node.name.is_empty() && said.iter().all(is_word),
                    "a {} is called {said:?} in {title} of {game}, and holds {:?}",
                    node.role(),
                    Vec::from_iter(node.descendants().into_iter().map(|it| it.name))
                );
            }
            app.keys("Escape");
            app.wait_for_board();
        }
        app.resize(360, 480);
        let (x, _, width, height) = app.wait_for_board().extents();
        assert!(x + width <= 360 && width.min(height) >= 240, "{game}: {width}x{height} at {x}");
    }
}
