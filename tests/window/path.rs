//! The path, its stars, and the garden.

use pavilion_core::stop::Stop;
use pavilion_core::tictactoe::{self, Budget, Position, Setup};

use crate::*;

/// Plays the best move in the three-in-a-row position that the board describes, or a losing one.
fn answer(app: &App, is_right: bool) {
    app.sees("Your move.");
    app.wait_until_idle();
    let text = app.text();
    let marks = |side: &str| {
        let line = text.lines().find_map(|line| line.strip_prefix(side)).unwrap_or_default();
        Vec::from_iter(line.split(", ").map(String::from))
    };
    let (x, o) = (marks("X: "), marks("O: "));
    let size = if text.contains("4 in a row") { 5 } else { 3 };
    let cell = |point: pavilion_core::grid::Point| match point.to_string() {
        name if x.contains(&name) => 'x',
        name if o.contains(&name) => 'o',
        _ => '.',
    };
    let cells = String::from_iter(pavilion_core::grid::Point::all(size).map(cell));
    let position = Position::parse(Setup::new(size, size.min(4)).unwrap(), &cells).unwrap();
    let (budget, stop) = (Budget::seconds(1), Stop::default());
    let worst = || tictactoe::coach(&position, budget, &stop).into_iter().min_by_key(|it| it.1);
    let point = if is_right {
        tictactoe::solve(&position, budget, &stop).line[0]
    } else {
        worst().unwrap().0
    };
    let along = |index: u8| 0.08 + 0.84 * (f64::from(index) + 0.5) / f64::from(size);
    app.click_at(&app.wait_for_board(), (along(point.column), along(point.row)));
}

#[test]
fn the_big_button_leads_through_a_stop_and_its_stars_reach_the_garden() {
    let desktop = new_desktop();
    let app = desktop.launch(&mut desktop.pavilion(&[]));
    app.sees("0 of 78 stars");
    app.click("Three in a Row: Learn");
    app.sees("1. Win: 0 of 3 stars");
    app.keys("Return");
    for praise in ["Three across.", "look first for a line"] {
        answer(&app, true);
        app.sees(praise);
        app.keys("Return");
    }
    app.sees("1. Win: 1 of 3 stars");
    app.keys("Return");
    answer(&app, false);
    app.click("Try Again");
    answer(&app, true);
    app.sees("this one does not count");
    for number in 1..=4 {
        assert!(!app.text().contains("You earned a star"));
        app.keys("Return");
        app.sees_no("Solved!");
        app.sees(&format!("Win {number}/4"));
        answer(&app, true);
        app.sees("✓ Solved!");
    }
    app.sees("★ You earned a star!");
    app.keys("Return");
    app.sees("1. Win: 2 of 3 stars");
    app.sees("Beat Snail");
    app.click("Challenge");
    app.sees("Snail, the computer");
    app.kill();

    let app = desktop.play("hanoi");
    set_hanoi_record(&app, "abc");
    app.click("★ See Your Stars");
    app.sees("1 of 18 stars");
    app.click("See Your Garden");
    app.sees("3 of 78 stars");
    desktop.pavilion(&["--player", "Mei"]).status().unwrap();
    app.sees("0 of 78 stars");
}

#[test]
fn a_few_problems_place_a_player_at_the_first_that_they_miss() {
    let desktop = new_desktop();
    let app = desktop.play("tictactoe");
    app.keys("F12");
    app.sees("1. Win: ");
    app.click("Find My Place on the Path");
    app.sees("Finding your place");
    answer(&app, true);
    app.sees("✓ Solved!");
    app.keys("Return");
    app.sees("Block the line");
    answer(&app, false);
    app.sees(" loses.");
    app.keys("Return");
    app.sees("2. Block: 0 of 3 stars");
    app.wait_until_idle();
    app.sees("Your place on the path is stop 2.");
}

#[test]
fn a_puzzle_run_ends_in_its_top_ten() {
    let desktop = new_desktop();
    let app = desktop.play("tictactoe");
    app.keys("F12");
    app.sees("1. Win: ");
    app.keys("alt+r");
    app.sees("Solved: 0");
    answer(&app, true);
    app.sees("Solved: 1");
    // Each mistake takes ten of the 180 seconds.
    while !app.text().contains("The run is over.") {
        pavilion_harness::wait_until("another puzzle, or the end", || {
            let text = app.text();
            text.contains("Your move.") || text.contains("The run is over.")
        });
        if app.text().contains("Your move.") {
            answer(&app, false);
            app.sees_no("Your move.");
        }
    }
    sign_record(&app, "mei");
    app.sees("You solved 1 puzzle.");
}
