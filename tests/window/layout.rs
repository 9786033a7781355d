//! Every page and dialog, small and at the default size, in three languages: nothing is cut off.

use std::fs::File;

use pavilion_harness::{BORDER, Extents, Node, wait_until};

use crate::*;

const SIZES: [(i32, i32); 2] = [(1180, 760), (360, 480)];
const ABOUT: &str = "shift+F1";
const CUT_TEXT: &str = "cut-text";

/// What lies outside `bounds`, and whether at a side. Within a scrolled area only the sides count.
fn strays(
    node: &Node,
    own: Extents,
    bounds @ [left, top, right, bottom]: [i32; 4],
) -> Vec<(String, bool)> {
    let (children, mut found) = (node.placed_children(own), Vec::new());
    for &(ref child, place @ (x, y, width, height)) in &children {
        // A folded sidebar or panel waits beside the window.
        let is_folded = x + width <= 0 || x >= right - 1;
        if width == 0 || height == 0 || is_folded {
            continue;
        }
        let (is_aside, mut own) = (x < left || x + width > right, strays(child, place, bounds));
        if is_aside || y < top || y + height > bottom {
            own.push((format!("{} {:?} at {place:?}", child.role(), child.name), is_aside));
        }
        // Asked last, since each question takes time and nearly all is in its place.
        // A scroll bar that is no longer needed keeps its last place, and GTK makes up a link's size.
        if !own.is_empty()
            && child.is_showing()
            && !["scroll bar", "link"].contains(&&*child.role())
        {
            found.extend(own);
        }
    }
    let is_upright_bar =
        |(it, place): &(Node, Extents)| place.3 > place.2 && it.role() == "scroll bar";
    if !found.is_empty() && children.iter().any(is_upright_bar) {
        found.retain(|(_, is_aside)| *is_aside);
    }
    found
}

#[track_caller]
fn assert_whole(app: &App, (width, height): (i32, i32), what: &str) {
    app.wait_until_idle();
    let window = app.newest_window().frozen();
    let (_, _, own_width, own_height) = window.extents();
    assert_eq!(app.size(), (width, height), "{what} has made the window grow");
    // libadwaita holds About to 360 pixels within its frame.
    let sides = if what == ABOUT { 0 } else { 2 * BORDER };
    assert!(
        own_width + sides <= width && own_height + 2 * BORDER <= height,
        "{what}: {own_width}x{own_height}"
    );
    let frames = std::fs::read_to_string(app.desktop.path(CUT_TEXT)).unwrap();
    assert_eq!(frames.lines().last(), Some("[]"), "text is cut short in {what} at {width}");
    // The header bar lies over the window's outline.
    let found = strays(&window, window.extents(), [-1, -1, own_width + 1, own_height]);
    assert!(found.is_empty(), "{what} at {width}x{height}: {found:#?}");
}

fn assert_dialog_whole(app: &App, size: (i32, i32), keys: &str, what: &str) {
    app.keys(keys);
    wait_until(what, || app.windows().len() == 2 && app.newest_window().is_active());
    assert_whole(app, size, what);
    if keys == "ctrl+comma" {
        for _ in 0..2 {
            app.keys("ctrl+Page_Down");
            assert_whole(app, size, what);
        }
    }
    app.keys("Escape");
    app.wait_for_board();
}

fn tour(language: &str) {
    let desktop = desktop();
    desktop.prefer("analysis", "false");
    desktop.prefer("speed", "5");
    let mut command = desktop.pavilion(&[]);
    command.envs(desktop.language(language)).env("PAVILION_SHOW_CUT_TEXT", "1");
    let app = desktop.launch(command.stdout(File::create(desktop.path(CUT_TEXT)).unwrap()));
    for size in SIZES {
        app.resize(size.0, size.1);
        assert_whole(&app, size, "Home");
    }
    for size in SIZES {
        app.resize(size.0, size.1);
        for (number, game) in (1..).zip(GAMES) {
            for mode in ["F12", "alt+2", "F4", "F2"] {
                app.keys(&format!("ctrl+{number} {mode}"));
                let (_, _, width, height) = app.wait_for_board().extents();
                let least = if size.0 > 360 { 600 } else { 180 };
                let is_square = game != "hanoi" && mode != "F12";
                assert!(!is_square || width.min(height) >= least, "{game}: {width}x{height}");
                assert_whole(&app, size, &format!("{game} after {mode}"));
            }
            for keys in ["ctrl+n", "ctrl+shift+h"] {
                assert_dialog_whole(&app, size, keys, &format!("{keys} in {game}"));
            }
        }
        app.keys("ctrl+3");
        for keys in [
            "ctrl+shift+s",
            "ctrl+shift+a",
            "alt+o",
            "ctrl+u",
            "ctrl+s",
            "ctrl+t",
            "F1",
            "ctrl+comma",
            "ctrl+question",
            "ctrl+F1",
            "alt+p",
            "alt+shift+p",
            ABOUT,
        ] {
            assert_dialog_whole(&app, size, keys, keys);
        }
        app.copy("(;GM[4]PB[Ando]PW[Oll]DT[2024-05-01];B[hh];W[ig])(;GM[4];B[hh])");
        assert_dialog_whole(&app, size, "ctrl+v", "opening a record");
        for (keys, what) in [
            ("F4 alt+s", "a set-up"),
            ("alt+x F2 space ctrl+shift+r", "the end of a game"),
            ("ctrl+shift+l", "the library"),
            ("alt+2", "the books"),
            ("alt+1 alt+h", "the sets"),
            ("ctrl+i", "a review"),
            (&format!("F2 ctrl+1 F3 {}", "plus ".repeat(61)), "64 disks being watched"),
        ] {
            app.keys(keys);
            assert_whole(&app, size, what);
        }
        app.keys("F2 ctrl+r");
        assert_dialog_whole(&app, size, "a c a b c b a c b a b c a c", "a new record");
        assert_whole(&app, size, "a solved tower");
        app.keys("ctrl+0");
        assert_whole(&app, size, "Home with progress");
        app.keys("ctrl+3 ctrl+r");
    }
}

#[test]
fn nothing_is_cut_off_in_english() {
    tour("en_GB");
}

#[test]
fn nothing_is_cut_off_in_chinese() {
    tour("zh_CN");
}

#[test]
fn nothing_is_cut_off_in_russian() {
    tour("ru_RU");
}

#[test]
fn a_dialog_follows_the_size_of_its_contents() {
    let desktop = desktop();
    set_up(&desktop, "tictactoe", &format!(r#"{{"size":3,"line":3,{TWO_PEOPLE}}}"#));
    let app = desktop.play("tictactoe");
    app.open("ctrl+t", "Records");
    app.sees("No records yet.");
    let height = || app.newest_window().extents().3;
    let empty = height();
    assert!(app.find("Game: Three in a Row").extents().3 < 60);
    app.pick("Game: Three in a Row", "Home", "Game: Tower of Hanoi");
    wait_until("the table has room", || height() > empty + 250);
}

#[test]
fn escape_closes_the_panel_over_a_small_window_and_leaves_full_screen() {
    let desktop = desktop();
    let app = desktop.play("hanoi");
    let size = app.size();
    app.keys("F11");
    wait_until("full screen", || app.size() != size);
    app.keys("Escape");
    wait_until("the old size", || app.size() == size);
    app.keys("a c");
    app.resize(360, 480);
    let is_panel_in = || {
        app.nodes().iter().any(|it| it.name == "Start" && it.is_showing() && it.extents().0 < 350)
    };
    app.keys("shift+F9");
    wait_until("the panel comes", is_panel_in);
    app.keys("Escape");
    wait_until("the panel goes", || !is_panel_in());
}
