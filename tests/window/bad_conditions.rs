//! Kills, damaged files, failing disks and missing services.

use std::fs;
use std::os::unix::fs::symlink;

use pavilion_harness::{output_of, wait_until};
use pavilion_players::{Store, shelf};

use crate::*;

const SETTINGS: &str = ".config/pavilion";
const JOURNAL: &str = ".local/share/pavilion/journal";
const NO_BUS: (&str, &str) = ("DBUS_SESSION_BUS_ADDRESS", "unix:path=/nonexistent");

fn hanoi_with<'a>(desktop: &'a Desktop, (name, value): (&str, &str)) -> App<'a> {
    let mut app = desktop.launch(desktop.pavilion(&["--game", "hanoi"]).env(name, value));
    app.may_warn = true;
    app.wait_for_board();
    app
}

#[test]
fn a_kill_on_the_winning_move_keeps_the_game_and_its_record() {
    let desktop = desktop();
    let app = desktop.play("hanoi");
    app.type_text("acabcbacbabcac");
    app.sees("Solved in 7 moves");
    app.kill();
    let app = desktop.play("hanoi");
    app.sees("Solved in 7 moves");
    assert!(app.records()[0].starts_with("1, Unsigned, 7, "));
}

/// Sends a signal to the dconf service of this desktop.
fn signal_dconf(desktop: &Desktop, signal: &str) {
    let ask = "call --session -d org.freedesktop.DBus -o / \
               -m org.freedesktop.DBus.GetConnectionUnixProcessID ca.desrt.dconf";
    let answer = output_of(desktop.command("gdbus").args(ask.split_whitespace()));
    let pid = answer.trim_start_matches("(uint32 ").trim_end_matches(",)");
    output_of(desktop.command("sh").args(["-c", &format!("kill -{signal} {pid}")]));
}

#[test]
fn a_win_does_not_wait_for_dconf_and_its_record_outlives_them_both() {
    let desktop = desktop();
    let mut app = desktop.play("hanoi");
    app.may_warn = true;
    signal_dconf(&desktop, "STOP");
    set_hanoi_record(&app, "ice");
    let store = Store::new(desktop.path(".local/share/pavilion/players.sqlite"), |_| {});
    let waiting = || format!("{:?}", store.holders(shelf::NEW_SCORES, None).by_name);
    wait_until("the record is on disk", || waiting().contains("ICE"));
    app.kill();
    signal_dconf(&desktop, "KILL");
    let app = desktop.play("hanoi");
    assert!(app.records()[0].starts_with("1, ICE, 7, "));
    wait_until("dconf has it", || waiting() == "{}");
    app.keys("ctrl+r");
    set_hanoi_record(&app, "two");
    app.kill();
    assert_eq!(desktop.play("hanoi").records().len(), 2);
}

#[test]
fn a_journal_entry_that_was_merged_already_or_is_damaged_changes_nothing() {
    let desktop = desktop();
    let tallies = "{'tictactoe': (0, [('a', 'person:', 2, 0, 0)])}";
    desktop.prefer("tallies", tallies);
    desktop.write(&format!("{JOURNAL}/1.ini"), format!("[settings]\ntallies={tallies}"));
    desktop.write(&format!("{JOURNAL}/2.ini"), "[settings]\ntallies={'tic");
    let app = desktop.play("tictactoe");
    app.sees("Damaged settings or records have been set aside.");
    app.sees("X · 2 won, 0 lost, 0 drawn");
    app.quit();
    assert_eq!(desktop.files(JOURNAL, ""), desktop.files(JOURNAL, "2.ini.damaged"));
}

#[test]
fn a_save_that_cannot_be_read_for_a_moment_stays_in_the_history() {
    let desktop = desktop();
    let app = desktop.play("hanoi");
    app.type_text("acab");
    app.quit();
    let save = &desktop.files(HANOI_SAVES, ".json")[0];
    fs::rename(save, desktop.path("away")).unwrap();
    // A link to itself stops even root.
    symlink(save, save).unwrap();
    let app = desktop.play("hanoi");
    app.sees("cannot be read. They were left untouched.");
    fs::rename(desktop.path("away"), save).unwrap();
    app.open("ctrl+shift+h", "Tower of Hanoi: History");
    app.sees(" · 2 moves so far");
    assert!(desktop.files(HANOI_SAVES, "damaged").is_empty());
}

#[test]
fn settings_that_cannot_be_read_are_not_written_over() {
    let desktop = desktop();
    let app = hanoi_with(&desktop, NO_BUS);
    set_hanoi_record(&app, "one");
    app.quit();
    let file = &desktop.files(SETTINGS, ".ini")[0];
    fs::rename(file, desktop.path("away")).unwrap();
    symlink(file, file).unwrap();
    let app = hanoi_with(&desktop, NO_BUS);
    app.sees("cannot be read. They were left untouched.");
    app.keys("ctrl+r");
    set_hanoi_record(&app, "two");
    app.quit();
    assert!(file.is_symlink());
    fs::rename(desktop.path("away"), file).unwrap();
    assert_eq!(hanoi_with(&desktop, NO_BUS).records().len(), 2);
}

#[test]
fn a_restart_that_could_not_be_saved_at_first_is_resumed() {
    let desktop = desktop();
    let app = desktop.play("hanoi");
    app.type_text("ac");
    let current = desktop.path(HANOI_SAVES).join("current");
    wait_until("a save", || current.exists());
    fs::rename(&current, desktop.path("away")).unwrap();
    fs::create_dir(&current).unwrap();
    app.keys("ctrl+r");
    app.sees("Cannot save");
    fs::remove_dir(&current).unwrap();
    fs::rename(desktop.path("away"), current).unwrap();
    app.type_text("ab");
    app.quit();
    desktop.play("hanoi").sees("A: 3 2\nB: 1\nC:");
}

#[test]
fn deleting_the_game_in_progress_leaves_watch_on_show() {
    let desktop = desktop();
    let app = desktop.play("hanoi");
    app.type_text("acab");
    app.keys("F3");
    app.quit();
    let app = desktop.play("hanoi");
    app.open("ctrl+shift+h", "Tower of Hanoi: History");
    app.sees(" · 2 moves so far");
    app.keys("Delete");
    app.sees_no("2 moves so far");
    app.keys("Escape");
    app.wait_for_board();
    app.keys("Page_Down");
    app.sees("Move 1 of 7.");
}

#[test]
fn chinese_of_other_regions_gets_the_catalogue_in_its_script() {
    for (language, title) in [("zh_HK", "河內塔"), ("zh_SG", "汉诺塔")] {
        let desktop = desktop();
        desktop.launch(desktop.pavilion(&[]).envs(desktop.language(language))).sees(title);
    }
}

/// Spoils the save of a game, plays another, and gives the spoiled text.
fn play_on_after(desktop: &Desktop, spoil: fn(String) -> String, told: &str) -> String {
    let app = desktop.play("hanoi");
    app.type_text("+ab");
    app.quit();
    let save = &desktop.files(HANOI_SAVES, ".json")[0];
    let spoiled = spoil(fs::read_to_string(save).unwrap());
    fs::write(save, &spoiled).unwrap();
    let app = desktop.play("hanoi");
    app.sees(told);
    app.type_text("ac");
    app.sees("A: 4 3 2\nB:\nC: 1");
    app.quit();
    spoiled
}

#[test]
fn a_damaged_save_is_set_aside() {
    let desktop = desktop();
    let spoiled = play_on_after(&desktop, |save| save[..40].into(), "was damaged");
    assert_eq!(fs::read_to_string(&desktop.files(HANOI_SAVES, "damaged")[0]).unwrap(), spoiled);
}

#[test]
fn a_save_from_a_newer_version_is_left_untouched() {
    let desktop = desktop();
    let spoiled =
        play_on_after(&desktop, |save| save.replace(r#""version":3"#, r#""version":99"#), "newer");
    let saves = desktop.files(HANOI_SAVES, ".json");
    assert!(saves.iter().any(|save| fs::read_to_string(save).unwrap() == spoiled));
    assert_eq!((saves.len(), desktop.files(HANOI_SAVES, "damaged").len()), (2, 0));
}

#[test]
fn a_home_that_cannot_be_written_gives_one_notice_and_play_goes_on() {
    let desktop = desktop();
    // A file where the home folder should be stops even root.
    desktop.write("blocked", "");
    let mut command = desktop.pavilion(&["--game", "hanoi"]);
    let mut app = desktop.launch(command.env("HOME", desktop.path("blocked")).envs([NO_BUS]));
    app.may_warn = true;
    app.sees("Cannot save");
    app.click("Dismiss");
    set_hanoi_record(&app, "mem");
    assert_eq!(app.records().len(), 1);
    assert!(!app.text().contains("Cannot save"));
}

#[test]
fn a_full_disk_keeps_the_last_save_whole() {
    let desktop = desktop();
    let app = desktop.play("hanoi");
    app.type_text("ac");
    app.quit();
    let mut full = desktop.command("sh");
    full.args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$0\"", env!("CARGO_BIN_EXE_pavilion")]);
    let mut app = desktop.launch(&mut full);
    app.may_warn = true;
    app.wait_for_board();
    app.type_text("abcb");
    app.sees("Cannot save");
    app.sees("A: 3\nB: 2 1\nC:");
    app.quit();
    desktop.play("hanoi").sees("A: 3 2\nB:\nC: 1");
}

#[test]
fn records_made_without_dconf_are_kept_and_merged_when_it_returns() {
    let mut desktop = desktop();
    let bare_bus = desktop.bare_bus();
    let app = desktop.play("hanoi");
    set_hanoi_record(&app, "one");
    app.quit();
    for (bus, name, count) in [(NO_BUS, "two", 2), ((NO_BUS.0, &*bare_bus), "six", 3)] {
        let app = hanoi_with(&desktop, bus);
        app.keys("ctrl+r");
        set_hanoi_record(&app, name);
        assert_eq!(app.records().len(), count);
        app.keys("F7");
        app.quit();
    }
    let app = desktop.play("hanoi");
    assert_eq!(app.records().len(), 3);
    assert!(app.wait_for_board().description().contains("7. Disk"), "the view was merged too");
    assert!(desktop.files(SETTINGS, "").is_empty());
}

#[test]
fn two_copies_without_a_bus_keep_both_games_and_both_records() {
    let desktop = desktop();
    let first = hanoi_with(&desktop, NO_BUS);
    first.type_text("ac");
    wait_until("a save", || !desktop.files(HANOI_SAVES, "current").is_empty());
    let second = hanoi_with(&desktop, NO_BUS);
    second.type_text("abcbacbabcac");
    sign_record(&second, "two");
    first.raise();
    first.wait_for_board();
    first.type_text("caacabcbacbabcac");
    sign_record(&first, "one");
    first.quit();
    second.raise();
    second.quit();
    assert_eq!(desktop.files(HANOI_SAVES, ".json").len(), 2);
    let rows = hanoi_with(&desktop, NO_BUS).records();
    assert!(rows[0].starts_with("1, TWO, 7") && rows[1].starts_with("2, ONE, 9"), "{rows:?}");
}

#[test]
fn two_copies_without_a_bus_merge_their_progress() {
    let desktop = desktop();
    let first = hanoi_with(&desktop, NO_BUS);
    let second = hanoi_with(&desktop, NO_BUS);
    set_hanoi_record(&second, "two");
    second.keys("F12 Return Return a c Return F12");
    second.sees("Finish 2 lessons (1/2)");
    first.raise();
    first.wait_for_board();
    first.type_text("abbcabcbacbabcac");
    sign_record(&first, "one");
    first.kill();
    second.kill();
    let app = hanoi_with(&desktop, NO_BUS);
    app.keys("F12");
    app.sees("Finish 2 lessons (1/2)");
    app.keys("ctrl+0");
    app.click("Progress");
    app.sees("Extra moves\n0, 1\n");
}

#[test]
fn damaged_records_are_kept_aside_and_sound_settings_survive() {
    let desktop = desktop();
    let damaged = "[settings]\nno key here\nshow-clock=false\nspeed=77\nrecords=[('hanoi/3-pegs/classic/03/AC', 'x', 'OLD";
    desktop.write(".config/pavilion/settings.ini", damaged);
    let app = hanoi_with(&desktop, NO_BUS);
    app.sees("Damaged settings or records have been set aside.");
    assert!(!app.text().contains("Time: "));
    set_hanoi_record(&app, "new");
    wait_until("they are set aside", || !desktop.files(SETTINGS, "damaged").is_empty());
    assert_eq!(fs::read_to_string(&desktop.files(SETTINGS, "damaged")[0]).unwrap(), damaged);
}
