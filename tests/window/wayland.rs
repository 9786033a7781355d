//! The window on a Wayland compositor that has no keyboard or pointer.

use std::process::Stdio;

use pavilion_harness::wait_until;

use crate::*;

#[test]
fn every_game_and_dialog_opens_with_no_warning() {
    let mut desktop = desktop();
    desktop.start_wayland();
    let perform = |action: &str| {
        let mut call = desktop.command("gdbus");
        call.args(["call", "--session", "--dest", "app.pavilion.Pavilion"]);
        call.args(["--object-path", "/app/pavilion/Pavilion/window/1"]);
        call.args(["--method", "org.gtk.Actions.Activate", action, "[]", "{}"]);
        call.output().unwrap().status.success()
    };
    for game in GAMES {
        let mut command = desktop.pavilion(&["--game", game]);
        let app = command.env("GDK_BACKEND", "wayland").stderr(Stdio::piped()).spawn().unwrap();
        for (action, title) in [
            ("new-game", "New Game"),
            ("rules", "Rules"),
            ("records", "Records"),
            ("history", "History"),
            ("export", "Export"),
            ("preferences", "Preferences"),
        ] {
            wait_until(action, || perform(action));
            wait_until(title, || desktop.windows_of(app.id()).iter().any(|it| it.ends_with(title)));
        }
        perform("quit");
        let output = app.wait_with_output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "in {game}");
        assert!(output.status.success());
    }
}
