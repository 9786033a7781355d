//! What a new player sees, before More Tools.

use crate::*;

/// Besides the board, the sidebar and the window's own button.
#[track_caller]
fn has_at_most(app: &App, most: usize) {
    pavilion_harness::eventually(|| {
        let left = app.find("Games").extents();
        let is_control = |node: &pavilion_harness::Node| {
            let (x, _, width, _) = node.extents();
            ["button", "text", "combo box", "list"].iter().any(|role| node.role().ends_with(role))
                && x > left.0 + left.2
                && width > 0
                && node.name != "Close"
        };
        // A menu button holds a toggle of the same name.
        let names = app.nodes().into_iter().filter(is_control).map(|node| node.name);
        let names = std::collections::BTreeSet::from_iter(names);
        (5..=most).contains(&names.len()).then_some(()).ok_or(format!("{names:?}"))
    });
}

#[test]
fn play_and_learn_have_few_controls_and_home_few_words() {
    let desktop = new_desktop();
    let app = desktop.launch(&mut desktop.pavilion(&[]));
    app.resize(1366, 768);
    app.sees("Pick a game");
    let labels = app.nodes().into_iter().filter(|node| node.role() == "label");
    let words: usize = labels.map(|label| label.name.split_whitespace().count()).sum();
    assert!((20..=50).contains(&(words - 12)), "{words}");
    for (number, first_move) in [(1, "a c"), (2, "space"), (3, "space"), (4, "space")] {
        app.keys(&format!("ctrl+{number}"));
        app.sees("First Lesson");
        has_at_most(&app, 11);
        app.keys(first_move);
        has_at_most(&app, 11);
        assert!(!["Par\n", "d4 empty", "Opening:"].iter().any(|word| app.text().contains(word)));
        app.keys("F12");
        app.sees("0 of 3 stars");
        has_at_most(&app, 10);
        app.keys("alt+2");
        app.sees("Your rating: 800");
        has_at_most(&app, 9);
    }
}

#[test]
fn a_review_is_one_sentence_and_the_tools_stay_open_for_whoever_opens_them() {
    let desktop = new_desktop();
    set_up(&desktop, "tictactoe", &format!(r#"{{"size":3,"line":3,{TWO_PEOPLE}}}"#));
    let app = desktop.play("tictactoe");
    app.resize(1366, 768);
    type_points(&app, "a1 b2 b1 c1 c3 a3");
    app.sees("Well Done!");
    app.click("Review");
    app.sees("c3 loses");
    has_at_most(&app, 11);
    app.sees_no("Comment");
    app.click("More Tools");
    app.sees("Comment");
    app.quit();

    let app = desktop.play("tictactoe");
    app.sees("Coach");
    desktop.pavilion(&["--player", "Mei"]).status().unwrap();
    app.sees_no("Coach");
}

#[test]
fn the_first_peg_game_is_a_figure_and_the_full_board_is_one_click_away_and_then_stays() {
    let desktop = new_desktop();
    let app = desktop.play("pegs");
    app.sees("Pegs left: 6");
    app.click("Play the Full Board");
    app.sees("Pegs left: 32");
    app.quit();
    desktop.play("pegs").sees("Pegs left: 32");
}

#[test]
fn a_hints_idea_is_free_and_its_button_then_says_the_cost() {
    let desktop = new_desktop();
    let app = desktop.play("hanoi");
    app.click("Hint");
    app.sees("Disk 3 must reach C, so first build 1 to 2 on B.");
    app.find("More Help (No Star)");
    set_hanoi_record(&app, "abc");
}
