//! The opening rules of tournaments, between two people and against the computer.

use crate::gomoku::gomoku;
use crate::*;

#[test]
fn taraguchi_has_zones_swaps_and_ten_lettered_offers_that_outlast_a_restart() {
    let desktop = desktop();
    let app = gomoku(&desktop, "renju", "taraguchi-10", TWO_PEOPLE);
    let board = app.wait_for_board();
    app.click_at(&board, (0.3, 0.3));
    app.sees("The first stone goes on the centre point.");
    app.click_at(&board, (0.5, 0.49));
    app.sees("A&B: Stay White, or swap to Black. White plays move 2.");
    app.click("Swap to Black");
    app.sees("Mei <b>: Play move 2, for White, inside the 3×3 square.");
    for (point, choice) in [("h9", "Stay Black"), ("h6", "Stay White"), ("h10", "Offer Ten")] {
        type_points(&app, point);
        app.click(choice);
    }
    type_points(&app, "g7 i7");
    app.sees("i7 is symmetric to offer A at g7.");
    type_points(&app, "g8 g9 g10");
    app.sees("Offer D: g10");
    app.quit();

    let app = desktop.play("gomoku");
    app.sees("A&B: Offer fifth move 5 of 10.");
    type_points(&app, "f6 f7 f8 f9 f10 h7");
    app.sees("Mei <b>: Keep one lettered stone");
    type_points(&app, "a1");
    app.sees("One of the lettered stones must be kept.");
    type_points(&app, "f8");
    app.sees("5. Black f8");
    app.sees("Mei <b>’s turn, as White.");
}

#[test]
fn soosorv_is_played_by_keys_and_the_computer_makes_the_offers() {
    let desktop = desktop();
    let players = r#""players":[{"kind":"computer","level":2},{"kind":"person","name":""}]"#;
    let app = gomoku(&desktop, "renju", "soosorv-8", players);
    app.sees("Stay White, or swap to Black.");
    app.keys("alt+w");
    app.sees("Play move 4, for White, anywhere.");
    // So weak that the computer stays Black.
    type_points(&app, "a1");
    app.sees("Declare 2");
    app.keys("alt+equal alt+equal alt+minus");
    app.sees("Declare 3");
    app.keys("alt+Return");
    app.sees("Offer C: ");
    let text = app.text();
    let offer = text.lines().find_map(|line| line.strip_prefix("Offer C: ")).unwrap();
    type_points(&app, offer);
    app.sees(&format!("5. Black {offer}"));
    app.sees("Your turn, as White.");
}

#[test]
fn new_game_lists_the_openings_of_the_rule_and_starts_free() {
    let desktop = desktop();
    let app = desktop.play("gomoku");
    app.open("ctrl+n", "New Game");
    app.pick("Opening: Free", "End", "Opening: Long Pro");
    app.pick("Rule: Freestyle", "End", "Rule: Renju");
    app.pick("Opening: Free", "Down", "Opening: Taraguchi-10");
    app.sees("A swap after each of five moves");
    app.keys("alt+s");
    app.sees("Play move 1 on the centre point.");
}

#[test]
fn a_swap_by_the_computer_is_told() {
    let desktop = desktop();
    let players = r#""players":[{"kind":"person","name":""},{"kind":"computer","level":4}]"#;
    let app = gomoku(&desktop, "freestyle", "swap", players);
    type_points(&app, "h8 a1 h9");
    app.sees("Your opponent took Black. Your turn, as White.");
}
