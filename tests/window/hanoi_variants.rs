//! The Tower of Hanoi's variants, played and watched.

use crate::*;

/// Makes the next game a classic one of this height, in options that name no variant.
fn remember_disks(desktop: &Desktop, disks: u8) {
    let options = format!(r#"{{"disks":{disks},"from":"A","to":"C"}}"#);
    desktop.prefer("last-options", &format!("{{'hanoi': '{options}'}}"));
}

/// Starts a new game after clicking these things in its dialog.
fn choose(app: &App, choices: &[&str]) {
    app.open("ctrl+n", "New Game");
    for choice in choices.iter() {
        app.click(choice);
    }
    app.keys("alt+s");
    app.wait_for_board();
}

/// The rows of the stacks, as the board tells them to a screen reader.
fn stacks(app: &App) -> Vec<String> {
    app.wait_for_board();
    let descriptions = app.nodes().into_iter().map(|node| node.description());
    let description = descriptions.filter(|text| text.contains("\nA:")).last().unwrap();
    description.lines().filter(|line| line.get(1..2) == Some(":")).map(String::from).collect()
}

#[test]
fn adjacent_and_cyclic_refuse_with_their_own_reasons_and_limits() {
    let desktop = desktop();
    remember_disks(&desktop, 12);
    let app = desktop.play("hanoi");
    choose(&app, &["Adjacent pegs only"]);
    app.sees("Par: 2186");
    app.type_text("ac");
    app.sees("Pegs A and C are not adjacent.");
    app.type_text("+");
    app.sees("The most disks here is 7.");
    choose(&app, &["Cyclic moves"]);
    app.type_text("abba");
    app.sees("from B, only to C.");
    app.keys("ctrl+h");
    app.sees("With more help");
    app.keys("ctrl+h ctrl+h");
    app.sees("Move disk 1 from B to C. 1222 moves to go.");
}

#[test]
fn four_pegs_keep_their_own_records_and_give_peg_d_up_again() {
    let desktop = desktop();
    let app = desktop.play("hanoi");
    choose(&app, &["Four pegs", "Goal peg: D"]);
    app.type_text("abac");
    app.drag(&app.wait_for_board(), (0.16, 0.55), (0.84, 0.55));
    app.sees("A:\nB: 1\nC: 2\nD: 3");
    app.type_text("cd24");
    sign_record(&app, "fou");
    app.sees("Solved in 5 moves! Nobody can do it in fewer moves.");
    assert_eq!(app.records().len(), 1);
    choose(&app, &["Classic"]);
    app.sees("Move the tower to peg C.");
    app.type_text("d");
    app.sees("“D” is not a peg");
    assert_eq!(app.records(), [""; 0]);
}

#[test]
fn a_scramble_survives_restart_and_relaunch_and_is_finished_in_par() {
    let desktop = desktop();
    desktop.prefer("speed", "5");
    remember_disks(&desktop, 5);
    let app = desktop.play("hanoi");
    choose(&app, &["Scrambled start", "Four pegs"]);
    app.sees("Gather the disks on peg C.");
    let scramble = stacks(&app);
    assert!(scramble.len() == 4 && scramble[0] != "A: 5 4 3 2 1", "{scramble:?}");
    app.keys("ctrl+f");
    app.sees("Nobody can do it in fewer moves.");
    app.keys("ctrl+r");
    app.sees(&scramble.join("\n"));
    app.quit();

    let app = desktop.play("hanoi");
    app.sees(&scramble.join("\n"));
    app.sees("Gather the disks on peg C. Drag a disk");
}

#[test]
fn watch_reaches_any_position_of_any_variant_and_shows_its_calls() {
    let desktop = desktop();
    desktop.prefer("hanoi-mode", "'watch'");
    let app = desktop.play("hanoi");
    choose(&app, &["Four pegs"]);
    app.keys("F8 Right");
    app.sees("hanoi4(3, A, B, D, C) · called");
    app.keys("F8");
    choose(&app, &["Adjacent pegs only"]);
    app.type_text(&"+".repeat(61));
    app.sees("64 disks");
    app.keys("ctrl+l");
    app.wait_for_field();
    app.type_text(&(2 * 3u128.pow(63)).to_string());
    app.keys("Return");
    app.sees("Disk 64, B → C\nhanoi(64, A, B, C) · moves disk 64");
    app.quit();

    let app = desktop.play("hanoi");
    app.sees("Disk 64, B → C");
    app.keys("End");
    app.sees("Finished at move 3,433,683,820,292,512,484,657,849,089,280.");
}
