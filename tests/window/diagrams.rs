//! Diagrams, and the files that they are saved to.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use pavilion_harness::output_of;

use crate::*;

pub fn words_of(desktop: &Desktop, pdf: &str) -> String {
    output_of(desktop.command("pdftotext").arg(desktop.path(pdf)).arg("-"))
}

#[test]
fn a_diagram_saved_through_a_link_keeps_the_link_and_the_files_mode() {
    let desktop = desktop();
    desktop.write("old.pdf", "old");
    fs::set_permissions(desktop.path("old.pdf"), PermissionsExt::from_mode(0o600)).unwrap();
    let mut app = desktop.play("hanoi");
    // GTK's file chooser complains of the lack of volumes and recent files.
    app.may_warn = true;
    app.type_text("acab");
    app.open("ctrl+shift+s", "Diagram");
    app.keys("alt+d");
    symlink("old.pdf", desktop.path("link.pdf")).unwrap();
    app.wait_for_dialog(Some("Save As"));
    app.wait_until_idle();
    app.paste(desktop.path("link.pdf").to_str().unwrap());
    app.keys("Return");
    app.sees("already exists");
    app.wait_until_idle();
    app.keys("Return");
    app.sees("Saved link.pdf");
    assert!(desktop.path("link.pdf").is_symlink());
    assert_eq!(fs::metadata(desktop.path("old.pdf")).unwrap().permissions().mode() & 0o777, 0o600);
    assert!(words_of(&desktop, "old.pdf").contains("AB"));
}

#[test]
fn a_caption_starts_with_the_players_and_the_result_and_is_kept() {
    let desktop = desktop();
    desktop.write("game.sgf", "(;GM[4]SZ[15]RU[Renju]PB[maple]PW[cedar]RE[W+R];B[hh];W[ig])");
    let app = desktop.launch(desktop.pavilion(&[]).arg(desktop.path("game.sgf")));
    app.sees("Game opened");
    app.wait_for_board();
    app.open("ctrl+shift+s", "Diagram");
    app.click("Caption");
    app.keys("End");
    app.type_text(" Round 2");
    app.keys("Escape");
    app.quit();
    let mut app = desktop.play("gomoku");
    app.may_warn = true;
    app.open("ctrl+shift+s", "Diagram");
    app.keys("alt+d");
    app.choose_file("Save As", &desktop.path("diagram.pdf"));
    app.sees("Saved diagram.pdf");
    let words = words_of(&desktop, "diagram.pdf");
    assert!(words.contains("maple – cedar: White won, by resignation Round 2"), "{words}");
}

#[test]
fn what_cannot_be_read_is_set_aside_before_it_is_written_over() {
    let desktop = desktop();
    let figure =
        r#"{"options":{"disks":3,"from":"A","to":"C"},"actions":[],"marks":[],"caption":"Kept"}"#;
    let sheet =
        format!(r#"{{"title":"Class 2","problems":[{{"figure":{figure}}},{{"figure":{{"cut"#);
    desktop.prefer("worksheets", &format!("{{'hanoi': '{sheet}'}}"));
    desktop.prefer("pegs-draft", "'oo?'");
    set_up(&desktop, "hanoi", "{disks");
    let app = desktop.play("hanoi");
    app.sees("Your last choices for New Game could not be read");
    app.type_text("ac");
    app.open("ctrl+shift+s", "Diagram");
    app.open("alt+a", "Add to Set");
    app.sees("Some of a worksheet could not be read");
    app.keys("Escape");
    app.wait_for_board();
    app.keys("alt+h");
    app.sees("1. Kept");
    app.sees("Set: Class 2");
    app.keys("ctrl+2");
    app.open("ctrl+n", "New Game");
    app.sees("A problem of yours could not be read");
    app.keys("Escape");
    app.quit();
    let settings = fs::read(desktop.path(".config/dconf/user")).unwrap();
    for kept in [&format!("worksheets/hanoi: {sheet}"), "pegs-draft: oo?", "hanoi: {disks"] {
        assert!(String::from_utf8_lossy(&settings).contains(kept), "{kept}");
    }
}
