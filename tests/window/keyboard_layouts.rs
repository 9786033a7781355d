//! Keyboard layouts other than QWERTY. Keys are pressed by their places.

use pavilion_harness::{output_of, wait_until};

use crate::*;

/// Presses the keys that a QWERTY keyboard labels so, as in `ctrl+z a`.
fn press_places(app: &App, keys: &str) {
    let rows = [(24, "qwertyuiop"), (38, "asdfghjkl;"), (52, "zxcvbnm,./")];
    let code = |key: &str| rows.iter().find_map(|(first, row)| Some(first + row.find(key)?));
    for chord in keys.split(' ') {
        let codes = chord.split('+').map(|key| code(key).map_or(key.into(), |it| it.to_string()));
        app.keys(&Vec::from_iter(codes).join("+"));
    }
}

fn desktop_with(layouts: &str) -> Desktop {
    let desktop = desktop();
    // The server gives the keys that xdotool presses their layout when it first uses them.
    desktop.xdotool("key shift");
    output_of(desktop.command("setxkbmap").args(["-layout", layouts]));
    desktop
}

#[test]
fn letters_shortcuts_and_typed_points_work_without_latin_letters() {
    for layouts in ["ru", "gr,us"] {
        let desktop = desktop_with(layouts);
        set_up(
            &desktop,
            "gomoku",
            &format!(r#"{{"size":15,"rule":"renju","opening":"free",{TWO_PEOPLE}}}"#),
        );
        let app = desktop.play("hanoi");
        press_places(&app, "a c a b ctrl+z");
        app.sees("A: 3 2\nB:\nC: 1");
        press_places(&app, "ctrl+shift+z");
        app.sees("A: 3\nB: 2\nC: 1");
        app.keys("ctrl+3");
        app.wait_for_board();
        press_places(&app, "w a space ctrl+l");
        app.sees("1. Black g9");
        let field = app.wait_for_field();
        press_places(&app, "q ctrl+a b 3");
        wait_until("the field has the point", || field.content() == "b3");
        app.keys("Return");
        app.sees("2. White b3");
        press_places(&app, "ctrl+n");
        app.wait_for_dialog(Some("New Game"));
        press_places(&app, "alt+s");
        app.sees("Game restarted");
    }
}

#[test]
fn the_russian_windows_own_mnemonics_work() {
    let desktop = desktop_with("ru");
    let app =
        desktop.launch(desktop.pavilion(&["--game", "hanoi"]).envs(desktop.language("ru_RU")));
    app.wait_for_board();
    press_places(&app, "ctrl+n");
    app.wait_for_dialog(Some("Новая игра"));
    // The Н of Начать.
    press_places(&app, "alt+y");
    app.wait_for_board();
}

#[test]
fn a_latin_layout_keeps_its_own_letters() {
    // Each with the places of its A, B and Z. Russian takes the letters of the Latin layout.
    for (layouts, a, b, z) in [("fr", "q", "b", "w"), ("ru,us(dvorak)", "a", "n", "/")] {
        let desktop = desktop_with(layouts);
        let app = desktop.play("hanoi");
        press_places(&app, &format!("{a} {b}"));
        app.sees("A: 3 2\nB: 1");
        press_places(&app, &format!("ctrl+{z}"));
        app.sees("A: 3 2 1\nB:");
    }
}
