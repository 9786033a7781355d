//! Kills while a pupil answers a problem of a set.

use rand::Rng;

use super::*;
use crate::fixtures::folder;

#[test]
fn an_answer_outlasts_a_kill() {
    let (mut random, kills, mut kept) = (random(), kills(1), 0);
    for kill in 0..kills {
        let desktop = desktop();
        let (listener, file) = (desktop.listen(), folder("0.3-home").join("week.pavilion-set"));
        let app = desktop.launch(desktop.pavilion(&[]).arg(file));
        app.sees("is now among your sets");
        app.keys("alt+n");
        app.sees("2 moves left");
        app.wait_for_board();
        let spoken = type_and_kill((&desktop, &listener), "b c a c", app, random.random());

        let app = desktop.play("hanoi");
        app.keys("alt+h");
        app.sees("Homework: Set 1");
        assert!(!app.text().contains("amaged"), "kill {kill}");
        if spoken.finished.iter().any(|line| line.contains("Solved!")) {
            app.sees("1 of 2 done");
            kept += 1;
        }
    }
    println!("{kills} kills in homework: {kept} answers kept");
    assert!(kept > 0 || kills < 10);
}
