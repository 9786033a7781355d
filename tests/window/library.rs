//! The Library, the explorer and the 26 openings.

use crate::*;

const CLUB: &str =
    "(;GM[4]RU[Renju]PB[Ando <b>]PW[Oll]EV[Spring Cup]RE[B+];B[hh];W[hg];B[ig];W[aa]C[kept])
    (;GM[4]RU[Renju]PB[Cao]PW[Oll]EV[Autumn Cup]RE[W+];B[hh];W[gh];B[gi];W[bb])
    (;GM[4];B[hh];W[hh];B[aa])";

fn import(app: &App, file: &str) {
    app.keys("alt+i");
    app.choose_file("Import Files", &app.desktop.path(file));
}

#[test]
fn games_are_imported_searched_explored_and_opened_at_the_position() {
    let desktop = desktop();
    desktop.write("club.sgf", CLUB);
    desktop.prefer("analysis", "false");
    let mut app = desktop.play("gomoku");
    assert!(!desktop.path(".local/share/pavilion/library.sqlite").exists());
    // GTK's file chooser complains of the lack of volumes and recent files.
    app.may_warn = true;
    app.click("Library");
    app.sees("Import files or folders of games");
    import(&app, "club.sgf");
    app.sees("2 games added. 1 could not be read.");
    app.sees("Ando <b> – Oll");
    app.wait_for_dialog(None);
    app.open("alt+d", "Import Report");
    app.sees("club.sgf, game 3: Line 3, move 2: h8 is already taken.");
    app.keys("Escape");
    app.wait_for_dialog(None);
    app.keys("ctrl+f");
    app.type_text("autumn");
    app.sees_no("Ando");
    app.open("alt+o", "Openings");
    app.click("Kagetsu");
    app.sees("Opening: Kagetsu (D4)");
    app.sees("a15: 1 game. Black won 1, White won 0, 0 drawn.");
    app.wait_for_board();
    app.keys("alt+g");
    app.sees("1 game has the position from Study.");
    app.keys("ctrl+f Escape");
    app.sees("2 games have the position from Study. Black won 1, White won 1, 0 drawn.");
    app.click("Open Game");
    app.sees("4. White a15");
    app.sees("White to move.");
    app.keys("ctrl+shift+l");
    app.click("Remove club.sgf");
    app.wait_for_dialog(Some("Remove Collection"));
    app.keys("alt+r");
    app.sees("No Games Yet");
}

#[test]
fn doubtful_move_text_is_asked_about_whether_pasted_or_imported() {
    let desktop = desktop();
    desktop.write("lines.txt", "h8 i9 g7\nd12 e11 f12\n");
    let mut app = desktop.play("gomoku");
    app.may_warn = true;
    app.copy("H8 J9 L10 P8");
    app.open("ctrl+v", "Open Game Record");
    app.click("Do the columns skip I?");
    app.wait_until_idle();
    app.keys("alt+o");
    app.sees("4. White o8");
    app.wait_for_board();
    app.keys("ctrl+shift+l");
    app.sees("No Games Yet");
    import(&app, "lines.txt");
    app.wait_for_dialog(Some("Import"));
    app.click("Is each line a game?");
    app.keys("alt+i");
    app.sees("2 games added.");
}
