//! What a session does with a finished review.

use std::sync::Arc;

use pavilion_core::coach::{Review, Reviewer};
use pavilion_core::players::Seat;
use pavilion_core::stop::Stop;

use crate::*;

fn review(session: &Session<TicTacToe>, seat: Option<Seat>) -> Arc<Review<TicTacToe>> {
    let line = session.contest().line();
    Arc::new(tictactoe::review(Reviewer::new(line, seat, &Stop::default(), &|_| {})))
}

/// X has a win from the first move, and d4 and a4 throw it away.
fn reviewed() -> Session<TicTacToe> {
    let mut session = two_people();
    play(&mut session, "b2 a1 d4 d1 a4 c1");
    apply(&mut session, Command::Study);
    let review = review(&session, None);
    assert!(apply(&mut session, Command::KeepReview(review)).contains(&Effect::Save));
    session
}

#[test]
fn findings_are_saved_and_their_lines_become_branches() {
    let session = reviewed();
    let (review, game) = (session.review().unwrap(), session.contest().line());
    assert_eq!(reloaded(&session).review(), Some(review));
    assert_eq!(game.end(), 6);
    let lines =
        review.findings.iter().flat_map(|(&at, it)| [(at, &it.better), (at + 1, &it.refutation)]);
    let lines: Vec<_> = lines.filter(|(_, line)| line.len() > 1).collect();
    assert!(!lines.is_empty());
    for (start, line) in lines {
        let end =
            line.iter().try_fold(game.node(start), |node, &it| session.tree().child(node, it));
        assert!(end.is_some(), "{line:?} is not in {}", tree(&session));
    }
}

#[test]
fn a_review_is_dropped_when_the_game_changes_or_does_not_fit_it() {
    let mut session = reviewed();
    let mut save = json(&session);
    save["review"]["graph"].as_array_mut().unwrap().pop();
    let misfit = Session::<TicTacToe>::from_json(save.to_string().as_bytes()).unwrap();
    assert_eq!(misfit.review(), None);
    apply(&mut session, Command::Play);
    apply(&mut session, Command::Undo);
    play(&mut session, "c4");
    assert_eq!(session.review(), None);
    assert_eq!(json(&session).get("review"), None);
}

#[test]
fn only_the_moves_of_the_given_seat_are_judged() {
    let session = reviewed();
    let judged = |seat| Vec::from_iter(review(&session, seat).findings.keys().copied());
    assert!(judged(Some(Seat::First)).contains(&2));
    assert!(judged(Some(Seat::First)).iter().all(|index| index % 2 == 0));
    assert!(judged(Some(Seat::Second)).iter().all(|index| index % 2 == 1));
}
