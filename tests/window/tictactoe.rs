//! Playing three in a row, and through it what the two-player games share.

use crate::*;

fn two_people(desktop: &Desktop) -> App<'_> {
    set_up(desktop, "tictactoe", &format!(r#"{{"size":3,"line":3,{TWO_PEOPLE}}}"#));
    desktop.play("tictactoe")
}

#[test]
fn two_people_win_with_their_own_keys_and_the_game_is_tallied_once() {
    let desktop = desktop();
    let app = two_people(&desktop);
    app.keys("Return");
    app.sees("It is Mei <b>’s turn, with W A S D and Space.");
    app.keys("space Return");
    app.sees("That point is already taken.");
    app.keys("Up Return a space Left Return d d space");
    app.sees("Mei <b> wins!");
    app.keys("ctrl+z");
    app.sees("Mei <b>’s turn, as X.\nc2: empty.");
    app.keys("space");
    app.sees("1 won, 0 lost, 0 drawn");
    app.click("Rematch with Sides Swapped");
    app.sees("A&B’s turn, as X.");
    app.keys("ctrl+shift+r");
    app.sees("A&B resigned. Mei <b> wins!");
    app.quit();

    let app = desktop.play("tictactoe");
    app.sees("2 won, 0 lost, 0 drawn");
    app.keys("shift+ctrl+Delete");
    app.sees("0 won, 0 lost, 0 drawn");
    app.undo_from_toast("Wins and losses reset");
    app.sees("0 won, 2 lost, 0 drawn");
}

#[test]
fn two_people_draw_with_their_own_keys() {
    let desktop = desktop();
    let app = two_people(&desktop);
    app.keys("ctrl+b");
    app.sees("There is nothing to take back.");
    app.keys("space Up Left Return w space Down Down Right Return s a space Up Right Return s space Up Return d d space");
    app.sees("It is a draw.");
    app.sees("0 won, 0 lost, 1 drawn");
    app.keys("ctrl+b");
    app.sees("A&B’s turn, as O.");
}

#[test]
fn typed_points_are_read_every_way_or_refused_with_a_reason() {
    let desktop = desktop();
    let app = two_people(&desktop);
    type_points(&app, "B2 2,3 d1");
    app.sees("That point is off the board.");
    type_points(&app, "??");
    app.sees("That is not a point.");
    app.paste("３，１");
    app.keys("Return");
    app.sees("1. X b2\n2. O c2\n3. X a3");
}

#[test]
fn a_held_key_places_once() {
    let desktop = desktop();
    let listener = desktop.listen();
    let app = desktop.play("tictactoe");
    desktop.xdotool("keydown space");
    app.sees("2. O ");
    // Each further press of a key that is down is a repeat.
    desktop.xdotool(&format!("{}keyup space key w", "keydown space ".repeat(5)));
    let spoken = listener.until("b1: ");
    assert!(!spoken.iter().any(|line| line.contains("already taken")), "{spoken:?}");
}

#[test]
fn the_dialog_knows_the_set_ups_and_checks_the_pieces() {
    let desktop = desktop();
    let app = desktop.play("tictactoe");
    app.open("ctrl+n", "New Game");
    app.sees("this set-up is a draw");
    app.click("Board size");
    app.keys("Up");
    app.sees("this set-up is a draw");
    app.click("In a row to win: 3");
    app.sees("For a fair game on this board, choose 4 in a row.");
    app.click("Two Players");
    app.wait_until_idle();
    app.click("Name of the player who starts");
    app.type_text(&"m".repeat(41));
    app.sees("A name can have at most 40 characters.");
    app.keys("BackSpace");
    app.sees_no("at most 40");
    app.click("Piece for X");
    app.find("★");
    app.keys("shift+Tab");
    app.wait_for_field();
    app.type_text("ab");
    app.sees("A piece takes one character");
    app.find("★").activate();
    app.sees_no("A piece takes one character");
    // A pointer left over the board would take the cursor when the dialog closes.
    desktop.xdotool("mousemove 0 0");
    app.keys("alt+s");
    app.wait_for_board();
    app.keys("ctrl+k w");
    app.sees("c2 wins with best play.");
}

#[test]
fn two_computers_play_each_other_to_the_end() {
    let desktop = desktop();
    let perfect = r#"{"kind":"computer","level":3}"#;
    set_up(
        &desktop,
        "tictactoe",
        &format!(r#"{{"size":3,"line":3,"players":[{perfect},{perfect}]}}"#),
    );
    desktop.prefer("speed", "5");
    desktop.play("tictactoe").sees("It is a draw.");
}

#[test]
fn an_unassisted_win_against_the_computer_sets_a_record_by_moves() {
    let desktop = desktop();
    let players = r#""players":[{"kind":"person","name":""},{"kind":"computer","level":3}]"#;
    set_up(&desktop, "tictactoe", &format!(r#"{{"size":5,"line":3,{players}}}"#));
    let app = desktop.play("tictactoe");
    let mut cells = [b'.'; 25];
    let index = |point: &[u8]| usize::from((point[1] - b'1') * 5 + point[0] - b'a');
    for reply in ["2. O ", "4. O ", ""] {
        let mut solver = desktop.pavilion(&["solve", "tictactoe", "--size", "5", "--brief"]);
        let best = pavilion_harness::output_of(solver.arg(str::from_utf8(&cells).unwrap()))
            .replace("win ", "");
        cells[index(best.as_bytes())] = b'x';
        type_points(&app, &best);
        if !reply.is_empty() {
            app.sees(reply);
            cells[index(app.text().split(reply).nth(1).unwrap().as_bytes())] = b'o';
        }
    }
    sign_record(&app, "win");
    assert!(app.records()[0].starts_with("1, WIN, 3, "));
}
