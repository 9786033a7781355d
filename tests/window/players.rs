//! A family at one computer, and a player who moves to another.

use std::fs;

use pavilion_harness::{output_of, wait_until};
use pavilion_players::{Change, Departure, Player, Store};

use crate::*;

const PLAYERS: &str = ".local/share/pavilion/players.sqlite";

pub fn play_as<'a>(desktop: &'a Desktop, name: &str, game: &str) -> App<'a> {
    let mut app = desktop.launch(&mut desktop.pavilion(&["--player", name, "--game", game]));
    // GTK's file chooser complains of the lack of volumes and recent files.
    app.may_warn = true;
    app.wait_for_board();
    app
}

/// By a second launch, which is handed to the first.
pub fn switch_to(app: &App, name: &str) {
    output_of(&mut app.desktop.pavilion(&["--player", name]));
    app.sees(&format!("Playing: {name}\n"));
    app.wait_for_board();
}

/// Each row without its time, and a game's without its ID.
fn progress(desktop: &Desktop) -> Vec<String> {
    let row = |line: &str| {
        let fields: Vec<&str> = line.split(',').collect();
        let id = if fields[3] == "game" { "" } else { fields[4] };
        [fields[0], fields[2], fields[3], id, fields[5]].join(" ").replace("  ", " ")
    };
    output_of(&mut desktop.pavilion(&["progress"])).lines().skip(1).map(row).collect()
}

fn history(app: &App, title: &str, expected: &str) {
    app.open("ctrl+shift+h", &format!("{title}: History"));
    app.sees(expected);
    app.keys("Escape");
    app.wait_for_board();
}

/// Opens the player's own dialog from the Players dialog, and presses `keys` there.
fn edit(app: &App, name: &str, keys: &str) {
    app.wait_for_dialog(Some("Players"));
    app.click(name);
    app.wait_for_dialog(Some(name));
    app.keys(keys);
}

fn open_file(app: &App, file: &std::path::Path, expected: &str) {
    output_of(app.desktop.pavilion(&[]).arg(file));
    app.sees(expected);
}

#[test]
fn two_children_have_their_own_games_and_lessons_and_share_the_top_ten() {
    let desktop = desktop();
    let app = desktop.play("hanoi");
    set_hanoi_record(&app, "one");
    app.keys("ctrl+r a c F12 Return Return a c Return F12");
    app.sees("Finish 2 lessons (1/2)");
    app.keys("F2");
    app.click("Playing: Player 1");
    app.activate("Add a Player");
    app.wait_for_dialog(Some("Add a Player"));
    app.click("Owl");
    app.type_text("Mei <b>");
    app.keys("Return");
    app.sees("Playing: Mei <b>");
    app.sees("A: 3 2 1");
    app.wait_for_board();
    history(&app, "Tower of Hanoi", "No Games Yet");
    app.type_text("abbcabcbacbabcac");
    app.wait_for_dialog(Some("New Record"));
    assert_eq!(app.wait_for_field().content(), "MEI");
    app.open("Return", "Records");
    app.sees("1, ONE, 7, ");
    app.sees("2, MEI, 8, ");
    app.keys("Escape");
    app.wait_for_board();
    app.keys("F12");
    app.sees("Finish 2 lessons\n");
    app.keys("Return Return");
    app.sees("2/3");
    app.quit();

    let app = desktop.launch(&mut desktop.pavilion(&[]));
    app.wait_for_dialog(Some("Who Is Playing?"));
    app.keys("Return");
    app.sees("2/3");
    app.wait_for_board();
    app.open("F2 alt+p", "Who Is Playing?");
    app.click("Player 1");
    app.sees("A: 3 2\nB:\nC: 1");
    app.wait_for_board();
    app.open("alt+shift+p", "Players");
    app.wait_until_idle();
    app.click("Ask who is playing when Pavilion opens");
    app.wait_until_idle();
    app.keys("Escape");
    app.quit();
    desktop.play("hanoi").sees("Playing: Player 1");
    let rows = ["Player 1 hanoi game solved", "Player 1 hanoi lesson lesson/legend finished"];
    assert_eq!(progress(&desktop), [rows[0], rows[1], "Mei <b> hanoi game solved"]);
}

#[test]
fn a_game_between_two_players_is_in_both_histories_through_renaming_deleting_and_a_reset() {
    let desktop = desktop();
    desktop.prefer("tallies", "{'tictactoe': (0, [('a', 'person:Bo', 2, 0, 0)])}");
    let app = play_as(&desktop, "Bo", "tictactoe");
    switch_to(&app, "Mei");
    app.open("ctrl+n", "New Game");
    app.click("Two Players");
    app.sees("Who starts: Mei");
    app.sees("Against: Bo");
    app.keys("alt+s");
    app.wait_for_board();
    type_points(&app, "b2 a1 a2 b1 c2");
    app.sees("Bo: 2 won, 1 lost, 0 drawn");
    app.open("alt+shift+p", "Players");
    edit(&app, "Bo", "ctrl+a B o b o Return");
    app.sees("Bobo: 2 won, 1 lost, 0 drawn");
    app.keys("Escape");
    app.wait_for_board();
    app.open("ctrl+n", "New Game");
    app.sees("Against: Bobo");
    app.keys("Escape");
    app.wait_for_board();
    app.open("ctrl+shift+h", "Three in a Row: History");
    app.sees("Mei wins!");
    app.keys("Delete");
    app.sees_no("Mei wins!");
    app.keys("Escape");
    app.wait_for_board();

    switch_to(&app, "Bobo");
    history(&app, "Three in a Row", "Mei wins!");
    app.open("ctrl+t", "Records");
    app.sees("Bobo 0 – 1 Mei");
    app.keys("Escape");
    app.wait_for_board();
    app.open("alt+shift+p", "Players");
    edit(&app, "Bobo", "alt+e");
    app.sees("Bobo starts afresh.");
    app.sees("X · 0 won, 0 lost, 0 drawn");
    edit(&app, "Mei", "alt+m");
    app.sees("Removed. Kept for 30 more days");
    app.wait_for_dialog(Some("Players"));
    app.keys("Escape");
    app.wait_for_board();
    history(&app, "Three in a Row", "No Games Yet");
    app.quit();
    assert_eq!(progress(&desktop), [""; 0]);

    let app = desktop.play("tictactoe");
    app.open("alt+shift+p", "Players");
    for name in ["Bobo", "Mei"] {
        app.activate(&format!("Restore {name}"));
        app.sees(&format!("{name} is back"));
    }
    app.sees("Bobo: 2 won, 1 lost, 0 drawn");
    app.keys("Escape");
    app.wait_for_board();
    history(&app, "Three in a Row", "Mei wins!");
    app.quit();
    assert_eq!(progress(&desktop), ["Bobo tictactoe game lost", "Mei tictactoe game won"]);
}

#[test]
fn a_player_moves_to_another_computer_and_back_and_only_what_is_new_is_added() {
    let (home, school) = (desktop(), desktop());
    let save = |app: &App, name: &str| {
        let file = app.desktop.path(name);
        edit(app, "Mei", "alt+f");
        app.choose_file("Save As", &file);
        app.sees(&format!("Saved {name}"));
        app.wait_for_dialog(Some("Players"));
        app.keys("Escape");
        app.wait_for_board();
        file
    };
    let at_home = play_as(&home, "Mei", "hanoi");
    set_hanoi_record(&at_home, "may");
    at_home.keys("ctrl+r a c");
    at_home.open("alt+shift+p", "Players");
    let first = save(&at_home, "first.pavilion-player");

    let mut at_school = school.play("hanoi");
    at_school.may_warn = true;
    let bytes = fs::read(&first).unwrap();
    school.write("cut.pavilion-player", &bytes[..bytes.len() - 9]);
    school.write("other.pavilion-player", "(;GM[4];B[hh])");
    open_file(&at_school, &school.path("cut.pavilion-player"), "It is damaged, or cut short.");
    open_file(&at_school, &school.path("other.pavilion-player"), "It is not a player’s file.");
    open_file(&at_school, &first, "Mei has been added, with 2 games.");
    at_school.sees("Playing: Mei");
    open_file(&at_school, &first, "Mei already has all that is in first.pavilion-player.");
    at_school.wait_for_dialog(Some("Players"));
    at_school.keys("Escape");
    at_school.wait_for_board();
    assert!(at_school.records()[0].starts_with("1, MAY, 7, "));
    at_school.keys("a b");
    at_school.open("alt+shift+p", "Players");
    let second = save(&at_school, "second.pavilion-player");

    open_file(&at_home, &second, "Mei has 1 new or newer game.");
    at_home.sees("A: 3\nB: 2\nC: 1");
    open_file(&at_home, &first, "Mei already has all");
    assert_eq!(home.files(HANOI_SAVES, ".json").len(), 2);
    // Now the same game goes on in two ways.
    at_home.wait_for_dialog(Some("Players"));
    at_home.keys("Escape");
    at_home.wait_for_board();
    at_home.keys("c a");
    at_school.keys("c b");
    at_school.open("alt+shift+p", "Players");
    let third = save(&at_school, "third.pavilion-player");
    open_file(&at_home, &third, "Mei has 1 new or newer game.");
    open_file(&at_home, &third, "Mei already has all");
    at_home.sees("A: 3 1\nB: 2\nC:");
    wait_until("both are kept", || home.files(HANOI_SAVES, ".json").len() == 3);
    assert_eq!([progress(&home), progress(&school)], [["Mei hanoi game solved"]; 2]);
}

#[test]
fn a_removed_player_goes_after_thirty_days_and_a_damaged_file_costs_no_game() {
    let desktop = desktop();
    let app = play_as(&desktop, "Mei", "hanoi");
    app.keys("a c");
    switch_to(&app, "Bo");
    app.keys("a b");
    app.sees("B: 1");
    app.quit();
    let store = Store::new(desktop.path(PLAYERS), |error| panic!("{error}"));
    let departure = Some(Departure { time: 0, was_reset: false });
    store
        .queue(Change::Player(Player { departure, ..store.roster().named("Bo").unwrap().clone() }));
    store.write().unwrap();
    let app = desktop.play("hanoi");
    app.sees("A: 3 2\nB:\nC: 1");
    app.quit();
    assert_eq!((store.roster().all().len(), desktop.files(HANOI_SAVES, "").len()), (1, 2));

    desktop.write(PLAYERS, "no longer a database");
    let app = desktop.play("hanoi");
    app.sees("The file of players and progress was damaged");
    app.sees("A: 3 2\nB:\nC: 1");
    assert_eq!(desktop.files(".local/share/pavilion", "damaged").len(), 1);
}

#[test]
fn the_sidebar_describes_the_games_of_whoever_is_playing() {
    let desktop = desktop();
    let app = play_as(&desktop, "Mei", "hanoi");
    app.keys("F4 a c");
    app.sees("A position to study");
    switch_to(&app, "Bo");
    app.sees_no("A position to study");
    switch_to(&app, "Mei");
    app.sees("A position to study");
}
