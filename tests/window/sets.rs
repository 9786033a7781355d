//! A teacher's week, and a club player's book of problems.

use std::fs;

use pavilion_harness::{output_of, wait_until};

use crate::diagrams::words_of;
use crate::players::{play_as, switch_to};
use crate::*;

/// By a second launch, as a double click does.
fn open_file(app: &App, path: &std::path::Path) {
    output_of(app.desktop.pavilion(&[]).arg(path));
}

/// Sets the position on show as a problem, in the last set or in a new one.
fn add_to_set(app: &App, news: &str) {
    app.open("ctrl+shift+a", "Add to Set");
    app.sees_no("Looking for what can be asked");
    app.keys("Return");
    app.sees(news);
    app.wait_for_board();
}

/// Two towers: the usual one, and the same two moves from its end.
fn make_set(app: &App) {
    app.keys("F4");
    add_to_set(app, "Added to “Set 1” as problem 1.");
    app.type_text("acabcbacba");
    add_to_set(app, "Added to “Set 1” as problem 2.");
    app.keys("alt+h");
    app.sees("2 problems");
    app.keys("Down alt+Up");
}

/// Answers the first problem, after a wrong move if `slips`.
fn answer(app: &App, slips: bool) {
    app.sees("2 moves left");
    app.wait_for_board();
    if slips {
        app.type_text("ab");
        app.sees("That wastes");
        app.keys("Return");
    }
    app.type_text("bcac");
    app.sees("Solved!");
    app.click("All the Problems");
    app.sees("1 of 2 done");
}

#[test]
fn homework_goes_out_as_a_file_and_comes_back_from_two_pupils_of_one_name() {
    let (school, file) = (desktop(), "week.pavilion-set");
    let teacher = play_as(&school, "Teacher", "hanoi");
    make_set(&teacher);
    teacher.keys("ctrl+s");
    teacher.choose_file("Save As", &school.path(file));
    teacher.sees("Saved week");

    for slips in [false, true] {
        let (home, saved) = (new_desktop(), school.path(&format!("{slips}.pavilion-answers")));
        let pupil = play_as(&home, "=Mei", "pegs");
        for news in ["“Set 1” is now among your sets: 2 problems.", "You have “Set 1” already."]
        {
            open_file(&pupil, &school.path(file));
            pupil.sees(news);
        }
        pupil.sees_no("Present");
        pupil.keys("ctrl+0");
        pupil.click("Homework: Set 1");
        answer(&pupil, slips);
        pupil.click("Save My Answers…");
        pupil.choose_file("Save As", &saved);
        pupil.sees(&format!("Saved {slips}"));
        let answers: serde_json::Value =
            serde_json::from_slice(&fs::read(&saved).unwrap()).unwrap();
        let fields = Vec::from_iter(answers.as_object().unwrap().keys());
        assert_eq!(fields, ["attempts", "format", "name", "pupil", "set", "title", "version"]);
    }

    for (name, news) in
        [("true", "1 file of answers was"), ("true", "had nothing new"), ("false", "=Mei (2)")]
    {
        open_file(&teacher, &school.path(&format!("{name}.pavilion-answers")));
        teacher.sees(news);
    }
    teacher.wait_for_dialog(Some("Results: Set 1"));
    let wrong =
        teacher.nodes().into_iter().map(|it| it.name).find(|it| it.ends_with("Problem 1: Wrong"));
    teacher.click(&wrong.unwrap());
    teacher.sees("Wrong try: AB\nSolved with: BC AC");
    teacher.click("Problem 1: the commonest mistake is AB");
    teacher.open("alt+p", "Present");
    teacher.sees("Why does AB fail?");
    teacher.click("Reveal");
    teacher.sees("That wastes");
    teacher.keys("Page_Down Down Down");
    teacher.sees("1.\u{a0}BC  2.\u{a0}AC");
    teacher.keys("Escape");
    teacher.wait_for_board();
    teacher.open("alt+c", "Results: Set 1");
    teacher.keys("alt+e");
    teacher.choose_file("Save As", &school.path("class.csv"));
    teacher.sees("Saved class.csv");
    let table = fs::read_to_string(school.path("class.csv")).unwrap();
    for part in [
        "\"'=Mei (2)\"",
        "\"Right\",\"Not tried\"",
        "\"Wrong\",\"Not tried\"",
        "mistake\",\"AB\",\"\"",
    ] {
        assert!(table.contains(part), "{table}");
    }
}

#[test]
fn homework_at_one_computer_is_first_on_home_follows_edits_and_prints() {
    let desktop = desktop();
    let app = play_as(&desktop, "Bo", "hanoi");
    switch_to(&app, "Teacher");
    make_set(&app);
    app.open("alt+g", "Give as Homework");
    app.keys("alt+g");
    app.sees("It is now homework for 1 player.");
    app.wait_for_board();
    app.open("alt+e", "Edit Problem");
    app.type_text("Two <b>to</b> go");
    app.keys("Return");
    app.sees("1. Two <b>to</b> go");
    app.wait_for_board();
    app.keys("Delete");
    app.sees_no("Two <b>to</b> go");
    app.undo_from_toast("Problem removed");
    app.sees("1. Two <b>to</b> go");

    switch_to(&app, "Bo");
    app.keys("ctrl+0");
    app.click("Homework: Set 1");
    app.sees("1. Two <b>to</b> go");
    answer(&app, false);
    app.quit();

    let app = play_as(&desktop, "Teacher", "hanoi");
    app.keys("alt+h");
    app.sees("2 problems");
    app.open("alt+c", "Results: Set 1");
    app.sees("Bo, 1. Two <b>to</b> go: Right");
    app.keys("Escape");
    app.wait_for_board();
    app.open("ctrl+shift+k", "Print");
    app.sees_no("Working out");
    app.keys("alt+s");
    app.choose_file("Save As", &desktop.path("sheet.pdf"));
    app.sees("Saved sheet.pdf");
    let words = words_of(&desktop, "sheet.pdf");
    let (problems, answers) = words.split_once('\u{c}').unwrap();
    assert!(
        problems.contains("(1) Two <b>to</b> go · Get all the disks") && !problems.contains("BC"),
        "{problems}"
    );
    assert!(answers.contains("Set 1: Answers") && answers.contains("(1) BC AC"), "{answers}");
}

#[test]
fn a_book_becomes_a_set_that_is_checked_added_to_and_solved() {
    let desktop = desktop();
    let book = r#"{"defaultSettings": {"title": "maple", "side": 1}, "puzzles": [
        {"mode": 199, "stones": "G8A1H8A3I9A5I10A7"}, {"mode": 32, "stones": "H8A1"}, {"mode": 32, "size": 6}]}"#;
    desktop.write("book.json", book);
    let app = desktop.launch(desktop.pavilion(&[]).arg(desktop.path("book.json")));
    app.sees("1 more was left out");
    app.click("About This Book");
    app.sees("1 left out (a board of 6×6): entry 3.");
    app.keys("Escape");
    app.wait_for_board();
    app.keys("alt+k");
    app.sees("Checked 2 of 2.\nUnsound: 1");
    app.open("alt+a", "Add Puzzles");
    app.keys("alt+a");
    app.sees("12 problems");
    app.wait_for_board();
    app.keys("Up Up Return");
    app.sees("0 points marked");
    assert!(!app.text().contains("forbidden to Black: "));
    app.wait_for_board();
    app.keys("Right Return");
    app.sees("1 point marked");
    app.click("Check");
    app.sees("Solved!");
    app.click("Next");
    app.sees("Win by a chain of fours.");
    app.keys("Right Return");
    app.sees("This problem has no solution. It does not count against you");
    app.click("Skip");
    app.sees("Make five in a row.");
    let tried = || output_of(&mut desktop.pavilion(&["progress"])).matches(",problem,set/").count();
    wait_until("one problem is counted", || tried() == 1);
}
