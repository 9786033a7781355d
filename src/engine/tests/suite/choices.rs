//! A review names the step of an opening rule that lost the game.

use pavilion_core::coach::{Finding, GraphPoint, Kind, Reviewer};
use pavilion_core::gomoku::{Action, Colour, Gomoku, Opening, Options, Reason, Rule};
use pavilion_core::players::Seat;
use pavilion_core::stop::Stop;
use pavilion_engine::coach::{Effort, review};

use crate::reviewed;

fn options(opening: Opening) -> Options {
    let is_gomoku = Opening::usual_for(Rule::Freestyle).contains(&opening);
    Options { opening, ..Options::new(15, if is_gomoku { Rule::Freestyle } else { Rule::Renju }) }
}

/// The action that lost the game, with the finding on it, whose lines must be legal.
fn losing_step(opening: Opening, game: &str) -> (String, Finding<Gomoku>) {
    let (line, review) = reviewed(&options(opening), game);
    let index = review.decisive(&line).unwrap();
    let finding = review.findings[&index].clone();
    assert_eq!(finding.kind, Kind::Loses, "{game}");
    for (start, actions) in [(index, &finding.better), (index + 1, &finding.refutation)] {
        let start = line.position(start).clone();
        assert!(actions.iter().try_fold(start, |at, &action| at.play(action)).is_ok(), "{game}");
    }
    if let Reason::Choice { chances: None, .. } = finding.reason {
        assert!(matches!(review.graph[index + 1], GraphPoint::Proved(_)), "{game}");
    }
    (line.plies()[index].action.to_string(), finding)
}

#[test]
fn taking_the_lost_colour_loses() {
    let (step, finding) = losing_step(Opening::Swap2, "h8 a1 h9 take-white a15 h10 o1 h11 h12 h7");
    assert_eq!((&*step, finding.better), ("take-white", vec![Action::Take(Colour::Black)]));
    let game = "h8 take-white i9 take-black f7 take-white h9 take-black l4 take-black";
    let (step, finding) = losing_step(Opening::Taraguchi10, game);
    assert_eq!((&*step, finding.proved), ("take-black", true));
}

#[test]
fn a_stone_that_hands_the_opponent_the_winning_colour_loses() {
    let game = "h8 take-white i9 take-black j6 take-white h9 take-black d4 take-white";
    assert_eq!(losing_step(Opening::Taraguchi10, game).0, "d4");
    let (step, finding) =
        losing_step(Opening::Soosorv8, "h8 h9 h10 take-white a1 declare-1 take-black i9");
    assert_eq!(step, "a1");
    // The opponent could have swapped after any other stone too.
    assert!(matches!(finding.reason, Reason::Choice { chances: Some((..=50, _)), .. }));
}

#[test]
fn the_offer_that_was_kept_is_blamed_whenever_it_was_made() {
    for offers in ["offer-a1 offer-j9", "offer-j9 offer-a1"] {
        let game = format!("h8 i9 j6 take-white h9 {offers} a1");
        let (step, finding) = losing_step(Opening::Rif, &game);
        assert_eq!(step, "offer-a1");
        assert_eq!(finding.reason, Reason::Choice { opponent: Colour::White, chances: None });
    }
}

#[test]
fn keeping_the_offer_that_wins_for_black_loses() {
    let game = "h8 h9 h10 take-white a1 offer-i9 offer-o15 i9";
    let (line, review) = reviewed(&options(Opening::Rif), game);
    let finding = &review.findings[&(line.end() - 1)];
    assert_eq!((finding.kind, finding.better[0].to_string()), (Kind::Loses, "o15".into()));
}

#[test]
fn declaring_more_fifth_moves_than_can_hold_loses() {
    let offers = ["a", "b"].map(|column| (1..=10).map(move |row| format!("offer-{column}{row} ")));
    let offers: String = offers.into_iter().flatten().collect();
    let game = format!("h8 i9 j6 declare-20 take-white h9 {offers} a1");
    assert_eq!(losing_step(Opening::Yamaguchi, &game).0, "declare-20");
}

#[test]
fn an_even_opening_and_the_computers_choice_are_not_blamed() {
    let (_, even) = reviewed(&options(Opening::Rif), "h8 h9 i9 take-white g7 offer-i8 offer-j9 i8");
    assert!(even.findings.is_empty(), "{:?}", even.findings);
    let (line, _) = reviewed(&options(Opening::Swap), "h8 a1 h9 take-white");
    let stop = Stop::default();
    let own = review(Reviewer::new(&line, Some(Seat::First), &stop, &|_| {}), Effort::USUAL);
    assert!(own.findings.is_empty(), "{:?}", own.findings);
}
