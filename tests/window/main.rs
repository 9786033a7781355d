//! The real window under Xvfb, with real keys and pointer, read over the accessibility bus.

mod bad_conditions;
mod books;
mod calm;
mod clocks;
mod diagrams;
mod frame;
mod gomoku;
mod hanoi;
mod hanoi_variants;
mod help_and_language;
mod home;
mod keyboard_layouts;
mod layout;
mod learn;
mod library;
mod network;
mod nothing_lost;
mod openings;
mod path;
mod pegs;
mod players;
mod records_and_engines;
mod review;
mod sets;
mod sound;
mod study;
mod tictactoe;
mod touch;
mod watch;
mod wayland;

use pavilion_harness::{App, Desktop};

const GAMES: [&str; 4] = ["hanoi", "pegs", "gomoku", "tictactoe"];
const HANOI_SAVES: &str = ".local/share/pavilion/games/hanoi";

fn desktop() -> Desktop {
    with_tools(new_desktop())
}

/// The first player has More Tools open.
fn with_tools(desktop: Desktop) -> Desktop {
    desktop.prefer("tools", "{'tools': true}");
    desktop
}

fn new_desktop() -> Desktop {
    Desktop::new(env!("CARGO_BIN_EXE_pavilion"))
}

/// Makes these the options of a game's first launch. `options` is JSON.
fn set_up(desktop: &Desktop, game: &str, options: &str) {
    desktop.prefer("last-options", &format!("{{'{game}': '{options}'}}"));
}

const TWO_PEOPLE: &str =
    r#""players":[{"kind":"person","name":"Mei <b>"},{"kind":"person","name":"A&B"}]"#;

/// Types points into the coordinate field, and leaves the keyboard there.
fn type_points(app: &App, points: &str) {
    app.keys("ctrl+l");
    app.wait_for_field();
    for point in points.split(' ') {
        app.type_text(point);
        app.keys("Return");
    }
}

/// Signs the record that has just been set, and closes its table.
fn sign_record(app: &App, name: &str) {
    app.wait_for_dialog(Some("New Record"));
    app.type_text(name);
    app.open("Return", "Records");
    app.sees(&format!(", {}, ", name.to_uppercase()));
    app.keys("Escape");
    app.wait_for_board();
}

/// Sets a record on the three disks of a first game.
fn set_hanoi_record(app: &App, name: &str) {
    app.type_text("acabcbacbabcac");
    sign_record(app, name);
}
