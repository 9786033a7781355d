//! The save formats, and the migration between them.

use std::fs;
use std::path::Path;

use pavilion_core::game::Outcome;
use pavilion_core::gomoku::Gomoku;
use pavilion_core::hanoi::Hanoi;
use pavilion_core::pegs::Pegs;
use pavilion_core::players::Seat;
use pavilion_core::save::BadSave;
use serde_json::{Value, json};

use crate::puzzle::two_disks;
use crate::*;

fn fixtures<G: Game>(release: &str) -> Vec<(Value, Session<G>)> {
    let folder = format!("../../tests/fixtures/{release}/games/{}", G::ID);
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path()).filter(|it| !it.ends_with("current"));
    let files = paths.map(|path| fs::read(path).unwrap());
    let read = |file: Vec<u8>| {
        (serde_json::from_slice(&file).unwrap(), Session::from_json(&file).unwrap())
    };
    let saves: Vec<_> = files.map(read).collect();
    assert!(!saves.is_empty());
    saves
}

fn check_fixtures<G: Game>() {
    for (old, mut session) in fixtures::<G>("0.1") {
        let new = json(&reloaded(&session));
        for field in ["actions", "chained", "chain_ended", "steps", "clock_ms", "assisted"] {
            assert_eq!(new["contest"][field], old[field], "{field} of {old}");
        }
        assert_eq!((&new["contest"]["head"], &new["id"]), (&old["cursor"], &old["id"]));
        assert_eq!(new["contest"]["counted"] != "no", old["counted"]);
        assert_eq!(
            (&new["options"], &new["contest"]["origin"]),
            (&old["options"], &json!("played"))
        );
        for (second, in_sight) in [(0, true), (9, false)] {
            let effects = session.apply(Command::SetInSight(in_sight), Duration::from_secs(second));
            assert_eq!(effects, Ok(Vec::new()), "opening {old} would rewrite it");
        }
    }
    for (mut stored, session) in fixtures::<G>("0.2") {
        stored["version"] = json!(3);
        assert_eq!(json(&session), stored);
    }
}

#[test]
fn the_saves_of_every_release_open_whole() {
    check_fixtures::<Hanoi>();
    check_fixtures::<Pegs>();
    check_fixtures::<Gomoku>();
    check_fixtures::<TicTacToe>();
}

fn version_1(actions: &[&str], cursor: usize, steps: u32, clock_ms: u64) -> Session<TicTacToe> {
    let save = json!({
        "version": 1, "game": "tictactoe", "id": "1", "options": two_people().options(),
        "actions": actions, "chained": [], "chain_ended": false, "cursor": cursor, "steps": steps,
        "clock_ms": clock_ms, "assisted": true, "counted": true,
    });
    Session::from_json(save.to_string().as_bytes()).unwrap()
}

#[test]
fn version_1_tells_an_opened_record_from_a_game_that_was_counted() {
    let won = ["a1", "d1", "a2", "d2", "a3"];
    assert_eq!(version_1(&won, 5, 5, 0).contest().origin(), Origin::Opened);
    assert_eq!(version_1(&won[..3], 3, 3, 700).contest().origin(), Origin::Opened);
    let mut undone = version_1(&won, 4, 6, 700);
    assert!(undone.contest().is_assisted());
    let [first, second] = Seat::BOTH.map(Outcome::Won);
    let correction = Effect::Count { outcome: second, replaces: Some(first) };
    assert!(play(&mut undone, "c4 d3").contains(&correction));
    let effects = play(&mut version_1(&won[..4], 4, 8, 700), "a3");
    assert!(!effects.iter().any(|effect| matches!(effect, Effect::Count { .. })));
}

#[test]
fn a_save_that_breaks_the_rules_is_damaged_and_a_newer_one_is_not() {
    let mut session = two_disks();
    play(&mut session, "AB AC");
    let sound = session.to_json(Duration::ZERO).unwrap();
    let load = |from: &str, to: &str| {
        assert!(sound.contains(from), "{from}");
        Session::<Hanoi>::from_json(sound.replace(from, to).as_bytes()).unwrap_err()
    };
    for (from, to) in [
        (r#""AC""#, r#""AB""#),
        (r#""head":2"#, r#""head":3"#),
        (r#""steps":2"#, r#""steps":1"#),
        (r#""disks":2"#, r#""disks":99"#),
        (r#""chained":[]"#, r#""chained":[1]"#),
        (r#""id":""#, r#""id":"../"#),
        (r#""notes":[]"#, r#""notes":[[3,{}]]"#),
        ("AB AC", "AB (AC"),
        ("AB AC", "AB AC)"),
        ("AB AC", "AB (AC) (AC)"),
        ("AB AC", "AB ZZ"),
        ("hanoi", "pegs"),
    ] {
        assert!(matches!(load(from, to), BadSave::Damaged(_)), "{to}");
    }
    assert_eq!(load(r#""version":3,"game":"hanoi""#, r#""version":4"#), BadSave::Newer);
}

#[test]
fn a_very_long_line_with_a_branch_at_every_move_is_saved() {
    let mut session = two_disks();
    for _ in 0..3000 {
        for actions in ["AC", "AB", "BC", "BA"].chunks(2) {
            play(&mut session, actions[0]);
            apply(&mut session, Command::Undo);
            play(&mut session, actions[1]);
        }
    }
    let again = reloaded(&session);
    assert_eq!((again.tree().size(), again.viewed()), (12_001, 6000));
}
