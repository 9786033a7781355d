//! Kills around the end of a lesson.

use rand::Rng;

use super::*;

/// Said as the first lesson of Hanoi ends.
const END: &str = "Enter: Next Lesson";

#[test]
fn a_finished_lesson_outlasts_a_kill() {
    let (mut random, kills, mut kept) = (random(), kills(1), 0);
    for kill in 0..kills {
        let desktop = desktop();
        let (listener, app) = (desktop.listen(), desktop.play("hanoi"));
        app.keys("F12 Return");
        app.sees("A story tells of monks");
        app.keys("Return a c");
        app.sees("The disk is on C.");
        let spoken = type_and_kill((&desktop, &listener), "Return", app, random.random());

        let app = desktop.play("hanoi");
        app.keys("F12");
        app.sees("The Path");
        assert!(!app.text().contains("amaged"), "kill {kill}");
        if spoken.finished.iter().any(|line| line.contains(END)) {
            app.sees("Finish 2 lessons (1/2)");
            kept += 1;
        }
    }
    println!("{kills} kills in lessons: {kept} ticks kept");
    assert!(kept > 0 || kills < 10);
}
