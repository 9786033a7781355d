//! Lessons and puzzles.

use pavilion_core::grid::Point;

use crate::*;

/// Clicks a point of a board that shows so many lines, from this one at the lower left.
fn click_in(app: &App, (corner, lines): (&str, u8), point: &str) {
    let [first, point] = [corner, point].map(|it| it.parse::<Point>().unwrap());
    let along = |index: u8| 0.06 + 0.88 * (f64::from(index) + 0.5) / f64::from(lines);
    let at = (along(point.column - first.column), 1.0 - along(point.row - first.row));
    app.click_at(&app.wait_for_board(), at);
}

fn click_point(app: &App, point: &str) {
    click_in(app, ("a1", 15), point);
}

/// The move that the hint names, once it has been asked often enough.
fn hinted(app: &App) -> String {
    let named = |line: &str| Some(line.split_once(". Play ")?.1.split_once('.')?.0.to_owned());
    pavilion_harness::eventually(|| {
        app.keys("ctrl+h");
        app.text().lines().find_map(named).ok_or("no move is named".into())
    })
}

#[test]
fn a_first_visit_offers_a_lesson_and_lets_a_move_be_made() {
    let desktop = desktop();
    let app = desktop.play("hanoi");
    app.sees("Move the tower a disk at a time");
    app.type_text("ac");
    app.sees_no("First Lesson");
    app.keys("ctrl+2");
    app.click("First Lesson");
    app.sees("The marbles are called pegs.");
}

#[test]
fn a_lesson_is_played_by_keyboard_leaves_the_game_alone_and_survives_a_kill() {
    let desktop = desktop();
    let app = desktop.play("hanoi");
    app.keys("a b F12 Return");
    app.sees("A story tells of monks");
    app.keys("Return a b b c");
    app.sees("The disk is on C.");
    app.keys("Return Return a c");
    app.sees("That wastes 1 move. Disk 2 must reach C, so first put disk 1 on B.");
    app.keys("Return a b Return");
    app.sees("2 moves left");
    app.keys("a c b c Return a c a b c b");
    app.sees("The small disk waits");
    app.kill();

    let app = desktop.play("hanoi");
    app.sees("1. Disk 1, A → B");
    assert!(!app.text().contains("Assisted"));
    app.keys("F12");
    app.sees("Finish 2 lessons, done");
}

#[test]
fn keys_typed_during_a_stall_go_to_the_page_that_the_first_of_them_opens() {
    let desktop = desktop();
    let app = desktop.play("hanoi");
    app.signal("STOP");
    app.keys("F12 Return Return a c Return F2 a b");
    app.signal("CONT");
    app.sees("1. Disk 1, A → B");
    app.keys("F12");
    app.sees("Finish 2 lessons (1/2)");
}

#[test]
fn a_wrong_stone_is_shown_losing() {
    let desktop = desktop();
    let app = desktop.play("gomoku");
    app.keys("F12");
    app.open("alt+shift+l", "Lessons");
    app.activate("Block an open three");
    app.sees("White: g8, h8, i8");
    click_in(&app, ("d3", 9), "f4");
    app.sees("f4 loses. White then has an open four at ");
    app.sees("4. White ");
    app.click("Try Again");
    app.sees_no("f4 loses");
    click_in(&app, ("d3", 9), "j8");
    app.sees("Block a three before it grows.");
}

fn narrow_down(app: &App, list: &str, keys: &str, chosen: &str) {
    app.pick_after(|| app.activate(list), keys, chosen);
}

/// The engine's first, a win in two by fours.
fn choose_first_puzzle(app: &App, name: &str) {
    app.pick("Theme: Five in a row", "Down Down Down Down Down", "Theme: Chains of fours");
    narrow_down(app, "Rule: Any rule", "End", "Rule: Renju");
    app.sees_no("Puzzle 1\n");
    narrow_down(app, "Rule: Renju", "Home Down", "Rule: Freestyle");
    app.sees("Theme: Chains of fours");
    app.activate(name);
}

#[test]
fn a_puzzle_earns_its_tick_only_without_help_and_moves_the_rating_once() {
    let desktop = desktop();
    let app = desktop.play("gomoku");
    app.open("ctrl+u", "Puzzles");
    choose_first_puzzle(&app, "Puzzle 1");
    app.sees("Your rating: 800");
    app.wait_for_board();
    app.keys("ctrl+h");
    app.sees("With more help, this puzzle does not count as solved.");
    let first = hinted(&app);
    click_point(&app, &first);
    app.sees("Right. Now make five.");
    let second = hinted(&app);
    click_point(&app, &second);
    app.sees("A hint was used, so this one does not count.");
    app.sees("Your rating: 766");
    app.keys("ctrl+r");
    app.sees_no("Solved!");
    click_point(&app, &first);
    app.sees("Your move.");
    click_point(&app, &second);
    app.sees("✓ Solved!\n");
    app.kill();

    let app = desktop.play("gomoku");
    app.open("ctrl+u", "Puzzles");
    choose_first_puzzle(&app, "Puzzle 1, solved");
    app.wait_for_board();
    app.keys("ctrl+j");
    app.sees_no("Puzzle 1\n");
    app.sees("Your rating: 766");
}

#[test]
fn a_position_lost_in_a_reviewed_game_becomes_a_puzzle() {
    let desktop = desktop();
    set_up(&desktop, "tictactoe", &format!(r#"{{"size":3,"line":3,{TWO_PEOPLE}}}"#));
    let app = desktop.play("tictactoe");
    type_points(&app, "a1 b2 b1 c1 c3 a3");
    app.click("Review");
    app.sees("This position is now one of your puzzles");
    app.keys("F12");
    app.sees("The Path");
    app.open("ctrl+u", "Puzzles");
    app.pick("Theme: Win", "End", "Theme: From your games");
    app.click("Your puzzle 1");
    app.sees("In your game, c3 lost here.");
    app.click_at(&app.wait_for_board(), (0.8, 0.8));
    app.sees("c3 loses. O can complete a line at a3.");
    app.keys("ctrl+r");
    app.sees_no("c3 loses");
    app.click_at(&app.wait_for_board(), (0.2, 0.8));
    app.sees("✓ Yes, that move is better!\n");
}

#[test]
fn the_puzzle_of_an_earlier_day_can_be_played() {
    let desktop = desktop();
    let app = desktop.play("pegs");
    let day = glib::DateTime::now_local().unwrap().add_days(-40).unwrap();
    let [month, title] = ["Group: %Y-%m", "Puzzle of %F"].map(|it| day.format(it).unwrap());
    let is_last_month =
        day.add_months(1).unwrap().month() == glib::DateTime::now_local().unwrap().month();
    app.keys("F12");
    app.sees("The Path");
    app.open("ctrl+u", "Puzzles");
    app.pick("Theme: A few pegs", "End", "Theme: Daily puzzles");
    let this_month = glib::DateTime::now_local().unwrap().format("Group: %Y-%m").unwrap();
    narrow_down(&app, &this_month, if is_last_month { "Down" } else { "Down Down" }, &month);
    app.activate(&title);
    app.wait_for_board();
    app.sees(&format!("{title}\n"));
    app.sees("Your move.");
}
