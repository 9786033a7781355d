//! A home with many times the usual saves, records, tallies and puzzle attempts.

use std::fs;

use crate::*;

fn fill(desktop: &Desktop, times: usize) {
    let list = |count: usize, item: fn(usize) -> String| {
        format!("[{}]", Vec::from_iter((0..count * times).map(item)).join(", "))
    };
    let record =
        |n| format!("('hanoi/3-pegs/classic/{:02}/AC', '{n}', 'OLD', 9, 9, 9)", 3 + n / 10);
    let tally = |n| format!("('a', 'person:{n}', 1, 2, 3)");
    let attempt = |n| {
        let puzzle = format!(r#""puzzle":"{n}","rating":900,"solved":true"#);
        format!(r#"'{{"time":{n},"game":"gomoku","kind":"attempt",{puzzle}}}'"#)
    };
    desktop.prefer("records", &list(300, record));
    desktop.prefer("tallies", &format!("{{'tictactoe': (0, {})}}", list(20, tally)));
    desktop.prefer("progress", &list(2000, attempt));
    let save = fixtures::saves("hanoi").remove(0);
    for n in 0..1000 * times {
        desktop.write(&format!("{SAVES}/hanoi/{n:014}-0.json"), &save);
    }
    desktop.write(&format!("{SAVES}/hanoi/current"), "none");
}

/// Prints the main thread's processor time since `before`, and the memory in use.
fn measure(app: &App, step: &str, before: &mut u64) {
    app.wait_until_idle();
    let times = fs::read_to_string(format!("/proc/{}/schedstat", app.pid)).unwrap();
    let now = times.split(' ').next().unwrap().parse::<u64>().unwrap() / 1_000_000;
    println!("{step}: {} ms, {} MB", now - *before, app.usage().resident_kb / 1024);
    *before = now;
}

#[test]
fn a_large_home_opens_and_takes_a_new_record() {
    let desktop = desktop();
    fill(&desktop, number("ROBUSTNESS_SIZE", 10));
    // This launch moves the scores into dconf.
    desktop.play("hanoi").quit();
    let (app, cpu) = (desktop.play("hanoi"), &mut 0);
    measure(&app, "Launch", cpu);
    app.type_text("acabcbacbabcac");
    app.wait_for_dialog(Some("New Record"));
    measure(&app, "A won game", cpu);
    app.keys("Escape");
    app.wait_for_board();
    for _ in 0..3 {
        app.open("ctrl+shift+h", "Tower of Hanoi: History");
        measure(&app, "History", cpu);
        app.keys("Escape");
        app.wait_for_board();
    }
    app.keys("ctrl+0");
    measure(&app, "Home", cpu);
    app.open("alt+g", "Progress");
    app.sees("Puzzle rating: ");
    app.keys("Escape");
    app.wait_for_dialog(None);
    app.quit();
    let rows = desktop.play("hanoi").records();
    assert!(
        rows[0].starts_with("1, Unsigned, 7, ") && rows[9].starts_with("10, OLD, 9, "),
        "{rows:?}"
    );
}
