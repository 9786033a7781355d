//! `pavilion progress`.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use pavilion_core::progress::{Entry, Event};
use pavilion_players::{Belongings, Change, Player, Store};

fn progress(home: &Path, arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pavilion"));
    command.env_clear().env("HOME", home).env("TZ", "UTC").arg("progress").args(arguments);
    command.output().unwrap()
}

fn rows(output: &Output) -> Vec<Vec<String>> {
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    let mut table = csv::Reader::from_reader(&output.stdout[..]);
    assert_eq!(table.headers().unwrap(), vec!["player", "time", "game", "kind", "id", "result"]);
    table.records().map(|row| row.unwrap().iter().map(String::from).collect()).collect()
}

#[test]
fn a_name_stays_text_and_one_player_can_be_asked_for() {
    let home = tempfile::tempdir().unwrap();
    assert_eq!(rows(&progress(home.path(), &[])).len(), 0);
    let store = Store::new(home.path().join(".local/share/pavilion/players.sqlite"), |_| {});
    let names = [
        ("=1+1", "'=1+1"),
        ("＠x", "'＠x"),
        ("-2", "'-2"),
        ("a;+1", "a;'+1"),
        ("Li, \"美\"", "Li, \"美\""),
    ];
    for (added, (name, _)) in (0..).zip(names) {
        let player = Player::new(name.into(), String::new(), added);
        let event = Event::Attempt { puzzle: "c8d8afee".into(), rating: None, solved: false };
        let entry = Entry { time: 86_400_000, game: "gomoku".into(), event };
        store.queue(Change::Add(player.key, Belongings::of_entry(&entry)));
        store.queue(Change::Player(player));
    }
    store.write().unwrap();
    let row = |name| [name, "1970-01-02T00:00:00+00:00", "gomoku", "problem", "c8d8afee", "failed"];
    assert_eq!(rows(&progress(home.path(), &[])), names.map(|(_, shown)| row(shown)));
    assert_eq!(rows(&progress(home.path(), &["--player", "=1+1"])), [row("'=1+1")]);
    let unknown = progress(home.path(), &["--player", "Nobody"]);
    assert_eq!((unknown.status.code(), unknown.stdout.len()), (Some(1), 0));
    assert_eq!(unknown.stderr, b"pavilion: there is no player 'Nobody'\n");
}

#[test]
fn a_home_of_release_0_2_is_listed_before_any_window_has_opened_and_is_left_as_it_is() {
    let (home, settings) =
        (tempfile::tempdir().unwrap(), include_str!("../fixtures/0.2-home/settings.ini"));
    let file = home.path().join(".config/pavilion/settings.ini");
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(&file, settings).unwrap();
    let rows = rows(&progress(home.path(), &["--player", "Player 1"]));
    let rows = Vec::from_iter(rows.iter().map(|row| row[2..].join(" ")));
    assert_eq!(
        rows,
        [
            "hanoi lesson lesson/legend finished",
            "hanoi game  solved",
            "gomoku problem c8d8afee solved"
        ]
    );
    assert!(fs::read_to_string(file).unwrap() == settings && !home.path().join(".local").exists());
}
