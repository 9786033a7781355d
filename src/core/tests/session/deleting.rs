//! Delete from Here, and taking it back whatever has been done since.

use pavilion_core::tree::{Mark, NodeId};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use crate::*;

const BRANCH: &str = include_str!("../../../../tests/field/library/branch.sgf");

fn node(session: &Session<Gomoku>, moves: &str) -> NodeId {
    let child = |node, word: &str| session.tree().child(node, word.parse().unwrap()).unwrap();
    moves.split(' ').fold(NodeId::ROOT, child)
}

fn delete(session: &mut Session<Gomoku>, moves: &str) {
    apply(session, Command::Delete(node(session, moves)));
}

fn comment(session: &mut Session<Gomoku>, text: &str) {
    let mut notes = session.tree().notes(session.node()).clone();
    notes.comment += text;
    apply(session, Command::Annotate(session.node(), notes.into()));
}

#[test]
fn a_deletion_is_undone_after_a_visit_a_move_or_a_promotion() {
    for between in 0..3 {
        let mut session = opened(BRANCH);
        let (before, other) = (json(&session), node(&session, "h8 h9"));
        apply(&mut session, Command::Browse(1));
        delete(&mut session, "h8 i9");
        match between {
            0 => apply(&mut session, Command::Visit(other)),
            1 => play(&mut session, "h9"),
            _ => apply(&mut session, Command::Promote(other)),
        };
        apply(&mut session, Command::Undo);
        for part in ["tree", "notes", "contest"] {
            assert_eq!(json(&session)[part], before[part], "{between}");
        }
    }
}

#[test]
fn a_move_that_was_made_again_is_merged_with_the_one_that_comes_back() {
    let mut session = opened(BRANCH);
    apply(&mut session, Command::Browse(1));
    delete(&mut session, "h8 i9");
    play(&mut session, "i9");
    comment(&mut session, "new note");
    play(&mut session, "a1");
    // Undo first steps back over what is new.
    for expected in ["h8 (h9 i9) (i9 a1)", "h8 (h9 i9) (i9 a1)", "h8 (h9 i9) (i9 (j10 i8) (a1))"] {
        apply(&mut session, Command::Undo);
        assert_eq!(tree(&session), expected);
    }
    assert_eq!(session.tree().notes(session.node()).comment, "first note\n\nnew note");
}

#[test]
fn the_moves_board_text_goes_and_comes_back_with_it() {
    let mut session = opened("(;GM[4];B[hh]LB[hg:a][ig:b](;W[hg])(;W[ig]))");
    let marks = |session: &Session<Gomoku>| session.tree().notes(node(session, "h8")).marks.clone();
    let before = marks(&session);
    delete(&mut session, "h8 i9");
    assert_eq!(marks(&session), [Mark::Label("h9".parse().unwrap(), "a".into())]);
    apply(&mut session, Command::Restore);
    assert_eq!(marks(&session), before);
}

#[test]
fn whatever_is_done_in_study_restoring_every_deletion_brings_every_comment_back() {
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    for _ in 0..300 {
        let (mut session, mut written) = (opened(BRANCH), vec!["first note".to_owned()]);
        for step in 0..60 {
            let any = *session.tree().nodes().collect::<Vec<_>>().choose(&mut random).unwrap();
            let point = ["h8", "h9", "i9", "j10"].choose(&mut random).unwrap().parse().unwrap();
            let command = match random.random_range(0..9) {
                0 => Command::Delete(any),
                1 => Command::Promote(any),
                2 => Command::Visit(any),
                3 => Command::Undo,
                4 => Command::Restore,
                _ => Command::Act(point),
            };
            session.apply(command, Duration::ZERO).ok();
            assert!(session.tree().contains(session.node()));
            written.push(format!("<{step}>"));
            comment(&mut session, written.last().unwrap());
        }
        while session.has_deleted() {
            apply(&mut session, Command::Restore);
        }
        let notes = json(&reloaded(&session))["notes"].to_string();
        assert!(written.iter().all(|comment| notes.contains(comment)), "{notes}");
    }
}
