//! The real window on a home whose every file is cut off, garbled or out of range.

use rand::Rng;

use crate::mutation::mutant;
use crate::*;

/// Visits everything that shows stored data. Dropping the app then checks that it never warned.
fn tour(desktop: &Desktop) -> App<'_> {
    let app = desktop.play("hanoi");
    let titles = ["Tower of Hanoi", "Peg Solitaire", "Gomoku", "Three in a Row"];
    for (number, title) in (1..).zip(titles) {
        app.keys(&format!("ctrl+{number}"));
        for (keys, title) in [("ctrl+t", "Records"), ("ctrl+shift+h", &format!("{title}: History"))]
        {
            app.open(keys, title);
            app.keys("Escape");
            app.wait_for_dialog(None);
        }
        app.keys("ctrl+shift+z ctrl+z space");
    }
    app.keys("ctrl+1 F3");
    app.sees("Move ");
    app
}

/// Gives a field of a save another value.
fn with_field(json: String, field: &str, value: &str) -> String {
    let (before, rest) = json.split_once(&format!("\"{field}\":")).expect(field);
    format!("{before}\"{field}\":{value}{}", &rest[rest.find([',', '}']).unwrap()..])
}

#[test]
fn numbers_at_their_limits_are_shown_and_played_on() {
    let desktop = desktop();
    let (large, huge) = (u32::MAX, u64::MAX);
    for release in fixtures::RELEASES {
        fixtures::install(&desktop, release, |path, text| {
            if fixtures::is_save(path) {
                with_field(
                    with_field(text, "steps", &large.to_string()),
                    "clock_ms",
                    &huge.to_string(),
                )
                .into()
            } else {
                text.into()
            }
        });
    }
    let rows = [
        format!("('hanoi/3-pegs/classic/03/AC', 'a', '<b>', {large}, {huge}, {})", i64::MAX),
        format!("('hanoi/3-pegs/classic/03/AC', 'b', '', 0, 0, {})", i64::MIN),
        "('hanoi/3-pegs/classic/255/AA', '', 'ABC', 1, 1, 1)".into(),
        "('hanoi/3-pegs/cyclic/00/DA', '', 'ABC', 1, 1, 1)".into(),
        "('gomoku/15/renju/free/first/level-0/r1', '', 'ABC', 1, 1, 1), ('', '', '', 1, 1, 1)"
            .into(),
    ];
    desktop.write(SETTINGS, "[settings]");
    desktop.prefer("records", &format!("[{}]", rows.join(", ")));
    let tally = format!("('a', 'Mei', {large}, {large}, {large}), ('b', 'Mei', 9, 9, 9)");
    desktop.prefer("tallies", &format!("{{'tictactoe': ({}, [{tally}])}}", i64::MAX));
    desktop.prefer("last-options", r#"{'hanoi': '{"disks":255}', 'pegs': '', 'chess': '[]'}"#);
    desktop.prefer("last-game", "'chess'");
    desktop.prefer("last-name", "'far too long'");
    desktop.prefer("window-size", "(-5, -2147483648)");
    let app = tour(&desktop);
    assert!(!app.text().contains("amaged"));
    app.quit();
}

#[test]
fn a_home_full_of_mutants_opens_and_loses_no_save() {
    let mut random = random();
    let homes = number("ROBUSTNESS_MUTANTS", 3000).div_ceil(30_000);
    for release in fixtures::RELEASES.repeat(homes) {
        let desktop = desktop();
        fixtures::install(&desktop, release, |_, text| {
            if random.random_ratio(1, 5) {
                text.as_bytes()[..random.random_range(..text.len())].into()
            } else {
                mutant(text.as_bytes(), &mut random)
            }
        });
        let saves =
            || GAMES.map(|game| desktop.files(&format!("{SAVES}/{game}"), ".json")).concat();
        let before = saves();
        tour(&desktop).quit();
        let after = saves();
        for save in before.iter().map(|save| save.to_str().unwrap()) {
            assert!(after.iter().any(|kept| kept.to_str().unwrap().starts_with(save)), "{save}");
        }
    }
}
