//! Steps, the clock, results and saves of a puzzle in progress.

use pavilion_core::game::Outcome;
use pavilion_core::hanoi::{Hanoi, Options};
use pavilion_core::pegs::{self, Pegs};
use pavilion_core::tree::NodeId;
use proptest::prelude::*;

use crate::*;

pub fn two_disks() -> Session<Hanoi> {
    begin(Options { disks: 2, ..Options::default() })
}

#[test]
fn undo_and_redo_cost_steps_and_browsing_does_not() {
    let mut session = two_disks();
    play(&mut session, "AB AC");
    apply(&mut session, Command::Undo);
    assert_eq!(session.contest().steps(), 3);
    apply(&mut session, Command::Redo);
    assert_eq!(session.contest().steps(), 4);
    assert!(!apply(&mut session, Command::Browse(0)).contains(&Effect::Save));
    assert_eq!(session.contest().steps(), 4);
    play(&mut session, "AC");
    assert_eq!((session.contest().steps(), tree(&session)), (7, "(AC) (AB AC)".into()));
}

#[test]
fn a_refused_move_while_browsing_costs_nothing() {
    let mut session = two_disks();
    play(&mut session, "AB AC");
    apply(&mut session, Command::Browse(0));
    assert!(session.apply(Command::Act("BC".parse().unwrap()), Duration::ZERO).is_err());
    assert_eq!((session.contest().steps(), session.contest().head()), (2, 2));
}

#[test]
fn a_game_counts_once_however_often_it_ends() {
    let mut session = two_disks();
    assert_eq!(scores(&play(&mut session, "AB AC BC"))[0].value, 3);
    let mut session = reloaded(&session);
    apply(&mut session, Command::Undo);
    let effects = apply(&mut session, Command::Redo);
    assert!(effects.contains(&Effect::End(Outcome::Solved)));
    assert_eq!(scores(&effects), []);
}

#[test]
fn help_outlasts_undo_and_reloading_and_sets_no_record() {
    let mut session = two_disks();
    play(&mut session, "AB");
    assert!(apply(&mut session, Command::MarkAssisted).contains(&Effect::Save));
    apply(&mut session, Command::Undo);
    assert_eq!(scores(&play(&mut reloaded(&session), "AB AC BC")), []);
}

#[test]
fn the_clock_runs_from_the_first_move_while_the_game_is_seen_and_unfinished() {
    let mut session = two_disks();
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
        session.apply(command, Duration::from_secs(second)).unwrap();
    }
    assert_eq!(session.contest().elapsed(Duration::from_secs(999)), Duration::from_secs(7));
}

#[test]
fn a_chain_is_one_step_until_an_undo_ends_it() {
    let mut session = begin::<Pegs>(pegs::Options::default());
    play(&mut session, "d2-d4 f3-d3 e1-e3 e4-e2 c1-e1 e1-e3");
    assert_eq!(session.contest().steps(), 5);
    apply(&mut session, Command::Undo);
    apply(&mut session, Command::Redo);
    assert_eq!(session.contest().steps(), 6);
    apply(&mut session, Command::Undo);
    play(&mut session, "e1-e3");
    assert_eq!(reloaded(&session).contest().steps(), 8);
}

fn any_command() -> impl Strategy<Value = (u8, usize, String)> {
    (0..22u8, 0..12usize, "[ABC]{2}")
}

fn command(session: &Session<Hanoi>, (kind, number, step): (u8, usize, String)) -> Command<Hanoi> {
    let node = session.tree().node_at(number % session.tree().size()).unwrap();
    match kind {
        0 => Command::Undo,
        1 => Command::Redo,
        2 => Command::Browse(number),
        3 => Command::UndoTo(number),
        4 => Command::SetPaused(number == 0),
        5 => Command::Study,
        6 => Command::Play,
        7 => Command::Visit(node),
        8 => Command::Promote(node),
        9 => Command::Delete(node),
        10 => Command::Restore,
        _ => Command::Act(step.parse().unwrap()),
    }
}

proptest! {
    #[test]
    fn only_delete_loses_a_move_only_play_moves_the_contest_and_every_change_is_saved(
        commands in prop::collection::vec(any_command(), 0..120),
    ) {
        let mut session = two_disks();
        let mut saved = json(&session);
        for choice in commands {
            let (command, before) = (command(&session, choice), session.clone());
            let effects = session.apply(command.clone(), Duration::ZERO);
            if effects.as_ref().is_ok_and(|all| all.contains(&Effect::Save)) {
                saved = json(&reloaded(&session));
            }
            if effects.is_err() {
                prop_assert_eq!(json(&session), json(&before));
            }
            prop_assert!(session.contest().steps() >= before.contest().steps());
            if session.mode() == Mode::Study {
                prop_assert!(session.contest().actions().eq(before.contest().actions()));
                prop_assert_eq!(session.contest().steps(), before.contest().steps());
            }
            if !matches!(command, Command::Delete(_)) {
                let follow = |node, action| session.tree().child(node, action);
                for line in before.tree().nodes().map(|node| before.tree().actions_until(node)) {
                    prop_assert!(line.into_iter().try_fold(NodeId::ROOT, follow).is_some());
                }
            }
            prop_assert!(session.tree().contains(session.line().node(session.line().end())));
            for part in ["tree", "contest"] {
                prop_assert_eq!(&saved[part], &json(&session)[part]);
            }
        }
    }
}
