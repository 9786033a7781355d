//! The manual in the window, and the choice of language.

use pavilion_harness::wait_until;

use crate::*;

#[test]
fn help_opens_at_the_page_for_what_is_on_show_and_goes_back() {
    let desktop = desktop();
    let app = desktop.play("pegs");
    for (keys, page) in [("F2", "Peg solitaire"), ("F4", "Study"), ("ctrl+0", "Learn and Home")] {
        app.keys(keys);
        app.open("ctrl+F1", "Help");
        app.sees(&format!("Contents: {page}"));
        if keys == "ctrl+0" {
            app.pick("Contents: Learn and Home", "Home Down", "Contents: Playing");
            app.keys("alt+Left");
            app.sees("Contents: Learn and Home");
        }
        app.keys("Escape");
        app.wait_for_dialog(None);
    }
}

#[test]
fn a_language_is_chosen_without_its_locale_and_the_game_goes_on() {
    let desktop = desktop();
    let app = desktop.play("hanoi");
    app.type_text("ac");
    app.open("ctrl+comma", "Preferences");
    app.pick("Language: System", "End", "Language: Русский");
    app.sees("It changes when you close Preferences.");
    app.keys("Escape");
    wait_until("it has closed", || app.windows().is_empty());
    let (_first, app) = (app, desktop.adopt());
    app.wait_for_board();
    app.sees("1. Диск 1, A → C");

    app.open("ctrl+comma", "Параметры");
    app.pick("Язык · Language: Русский", "Home", "Язык · Language: Как в системе");
    app.keys("Escape");
    wait_until("it has closed", || app.windows().is_empty());
    desktop.adopt().sees("1. Disk 1, A → C");
}
