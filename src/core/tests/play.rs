//! Steps, the clock, results and saves of a puzzle in progress.

use std::time::Duration;

use pavilion_core::game::Outcome;
use pavilion_core::hanoi::{Hanoi, Options};
use pavilion_core::play::*;
use proptest::prelude::*;

fn two_disks() -> Play<Hanoi> {
    let mut play =
        Play::new(GameId::generate(0), Options { disks: 2, ..Options::default() }).unwrap();
    at(&mut play, 0, Command::SetInSight(true));
    play
}

fn at(play: &mut Play<Hanoi>, second: u64, command: Command<Hanoi>) -> Vec<Effect<Hanoi>> {
    play.apply(command, Duration::from_secs(second)).unwrap()
}

fn moves(play: &mut Play<Hanoi>, moves: &str) -> Vec<Effect<Hanoi>> {
    moves.split(' ').flat_map(|step| at(play, 0, Command::Act(step.parse().unwrap()))).collect()
}

fn counts(effects: &[Effect<Hanoi>]) -> Vec<Option<u32>> {
    let count = |effect: &Effect<Hanoi>| match effect {
        Effect::Count(_, score) => Some(score.as_ref().map(|score| score.value)),
        _ => None,
    };
    effects.iter().filter_map(count).collect()
}

fn reloaded(play: &Play<Hanoi>) -> Play<Hanoi> {
    Play::from_json(play.to_json(Duration::ZERO).unwrap().as_bytes()).unwrap()
}

#[test]
fn undo_and_redo_cost_steps_and_browsing_does_not() {
    let mut play = two_disks();
    moves(&mut play, "AB AC");
    at(&mut play, 0, Command::Undo);
    assert_eq!(play.steps(), 3);
    at(&mut play, 0, Command::Redo);
    assert_eq!(play.steps(), 4);
    assert!(!at(&mut play, 0, Command::Browse(0)).contains(&Effect::Save));
    assert_eq!(play.steps(), 4);
    moves(&mut play, "AC");
    assert_eq!((play.steps(), play.history().entries().len()), (7, 1));
}

#[test]
fn a_refused_move_while_browsing_costs_nothing() {
    let mut play = two_disks();
    moves(&mut play, "AB AC");
    at(&mut play, 0, Command::Browse(0));
    assert!(play.apply(Command::Act("BC".parse().unwrap()), Duration::ZERO).is_err());
    assert_eq!((play.steps(), play.cursor()), (2, 2));
}

#[test]
fn a_game_counts_once_however_often_it_ends() {
    let mut play = two_disks();
    assert_eq!(counts(&moves(&mut play, "AB AC BC")), [Some(3)]);
    let mut play = reloaded(&play);
    at(&mut play, 0, Command::Undo);
    let effects = at(&mut play, 0, Command::Redo);
    assert!(effects.contains(&Effect::End(Outcome::Solved)));
    assert_eq!(counts(&effects), []);
}

#[test]
fn help_outlasts_undo_and_reloading_and_sets_no_record() {
    let mut play = two_disks();
    moves(&mut play, "AB");
    assert!(at(&mut play, 0, Command::MarkAssisted).contains(&Effect::Save));
    at(&mut play, 0, Command::Undo);
    assert_eq!(counts(&moves(&mut reloaded(&play), "AB AC BC")), [None]);
}

#[test]
fn the_clock_runs_from_the_first_move_while_the_game_is_seen_and_unfinished() {
    let mut play = two_disks();
    let step = |text: &str| Command::Act(text.parse().unwrap());
    for (second, command) in [
        (100, step("AB")),
        (101, Command::SetPaused(true)),
        (200, Command::SetPaused(false)),
        (202, Command::SetInSight(false)),
        (300, Command::SetInSight(true)),
        (301, step("AC")),
        (304, step("BC")),
    ] {
        at(&mut play, second, command);
    }
    assert_eq!(play.elapsed(Duration::from_secs(999)), Duration::from_secs(7));
}

#[test]
fn a_save_that_breaks_the_rules_is_damaged_and_a_newer_one_is_not() {
    let mut play = two_disks();
    moves(&mut play, "AB AC");
    let json = play.to_json(Duration::ZERO).unwrap();
    let load = |from: &str, to: &str| {
        assert!(json.contains(from));
        Play::<Hanoi>::from_json(json.replace(from, to).as_bytes()).unwrap_err()
    };
    for (from, to) in [
        (r#""AC""#, r#""AB""#),
        (r#""cursor":2"#, r#""cursor":3"#),
        (r#""steps":2"#, r#""steps":1"#),
        (r#""disks":2"#, r#""disks":99"#),
        (r#""chained":[]"#, r#""chained":[1]"#),
        (r#""id":""#, r#""id":"../"#),
        ("hanoi", "pegs"),
    ] {
        assert!(matches!(load(from, to), BadSave::Damaged(_)), "{to}");
    }
    assert_eq!(load(r#""version":1,"game":"hanoi""#, r#""version":2"#), BadSave::Newer);
}

fn any_command() -> impl Strategy<Value = Command<Hanoi>> {
    prop_oneof![
        6 => "[ABC]{2}".prop_map(|step| Command::Act(step.parse().unwrap())),
        1 => Just(Command::Undo),
        1 => Just(Command::Redo),
        1 => (0..9usize).prop_map(Command::Browse),
        1 => (0..9usize).prop_map(Command::UndoTo),
        1 => any::<bool>().prop_map(Command::SetPaused),
    ]
}

proptest! {
    #[test]
    fn steps_never_fall_and_every_change_is_saved(
        commands in prop::collection::vec(any_command(), 0..80),
    ) {
        let mut play = two_disks();
        let mut saved = reloaded(&play);
        for command in commands {
            let steps = play.steps();
            if play.apply(command, Duration::ZERO).is_ok_and(|all| all.contains(&Effect::Save)) {
                saved = reloaded(&play);
            }
            prop_assert!(play.steps() >= steps);
            prop_assert_eq!(saved.to_json(Duration::ZERO)?, play.to_json(Duration::ZERO)?);
        }
    }

    #[test]
    fn a_garbled_save_is_refused_or_plays_on(place: prop::sample::Index, byte: u8) {
        let mut play = two_disks();
        moves(&mut play, "AB AC");
        let mut json = play.to_json(Duration::ZERO)?.into_bytes();
        let place = place.index(json.len());
        prop_assert!(Play::<Hanoi>::from_json(&json[..place]).is_err());
        json[place] = byte;
        if let Ok(play) = Play::<Hanoi>::from_json(&json) {
            prop_assert!(play.cursor() <= play.history().entries().len());
        }
    }
}
