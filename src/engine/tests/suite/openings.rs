//! The computer at each step of each opening rule.

use std::time::Duration;

use pavilion_core::gomoku::{Action, Colour, Opening, Options, Pattern, Position, Rule};
use pavilion_core::stop::Stop;
use pavilion_engine::{Engine, Limit, Strength, coach};

use crate::place;

const LIMIT: Limit = Limit::Nodes(30_000);

fn after(opening: Opening, actions: &str) -> Position {
    let start = Position::start(&Options { opening, ..Options::new(15, Rule::Renju) }).unwrap();
    actions.split_whitespace().fold(start, |at, it| at.play(it.parse().unwrap()).unwrap())
}

fn best(position: &Position, seed: u64) -> Action {
    Engine::new().best(position, LIMIT, seed, &Stop::default()).unwrap()
}

fn play_opening(mut position: Position, mut choose: impl FnMut(&Position) -> Option<Action>) {
    while position.is_in_opening() {
        position.apply(choose(&position).unwrap()).unwrap();
    }
}

#[test]
fn every_level_plays_every_opening_and_a_hint_is_legal() {
    let (mut engine, stop) = (Engine::new(), Stop::default());
    for opening in Opening::ALL {
        let start = || after(opening, "");
        for level in 1..=4 {
            play_opening(start(), |at| engine.choose(at, level, level.into(), &stop));
        }
        play_opening(start(), |at| engine.choose_at(at, Strength(0.5), 0, &stop));
        let brief = Limit::Time(Duration::from_millis(5));
        play_opening(start(), |at| Some(coach::hint(&mut engine, at, brief, &stop)?.line[0]));
    }
}

#[test]
fn a_stopped_engine_still_makes_the_most_offers_on_the_smallest_board() {
    let stop = Stop::default();
    stop.raise();
    let options = Options { opening: Opening::Yamaguchi, ..Options::new(9, Rule::Renju) };
    let mut position = Position::start(&options).unwrap();
    for word in "e5 f6 g5 declare-20 take-white f4".split(' ') {
        position.apply(word.parse().unwrap()).unwrap();
    }
    play_opening(position, |at| Engine::new().choose(at, 5, 0, &stop));
}

#[test]
fn it_takes_the_side_that_is_winning() {
    use Opening::*;
    let (black, white) = (Action::Take(Colour::Black), Action::Take(Colour::White));
    let taraguchi = "h8 take-white h9 take-black i8 take-white";
    for (opening, actions, expected) in [
        (SwapAfterFirst, "h8".into(), black),
        (Swap, "a1 h8 o15".into(), white),
        (Rif, "h8 h9 i9".into(), black),
        (Rif, "h8 i9 f6".into(), white),
        (Yamaguchi, "h8 h9 j6 declare-12".into(), white),
        (Soosorv8, "h8 h9 i9 take-white a1 declare-3".into(), black),
        (Soosorv8, "h8 i9 f6 take-white i8 declare-8".into(), white),
        (Taraguchi10, format!("{taraguchi} e11"), Action::OfferTen),
        (Taraguchi10, format!("{taraguchi} e11 take-black i7"), black),
        (Taraguchi10, format!("{taraguchi} g8 take-black l4"), white),
    ] {
        assert_eq!(best(&after(opening, &actions), 0), expected, "{actions}");
    }
}

#[test]
fn it_keeps_the_worst_offer() {
    let position = after(Opening::Rif, "h8 h9 i9 take-white g7 offer-i7 offer-a15");
    assert_eq!(best(&position, 0), place("a15"));
}

#[test]
fn it_lays_varied_patterns_and_none_that_is_known_to_be_won() {
    let mut names = std::collections::BTreeSet::new();
    for seed in 0..60 {
        let mut position = after(Opening::Soosorv8, "");
        (0..3).for_each(|_| position.apply(best(&position, seed)).unwrap());
        names.insert(Pattern::of(&position).unwrap().to_string());
    }
    let playable = "D3 D5 D8 D9 D10 D11 D12 I1 I5 I9 I11 I12";
    assert!(names.iter().all(|name| playable.split(' ').any(|it| it == name)), "{names:?}");
    assert!(names.len() > 6, "{names:?}");
}

#[test]
fn an_offer_by_nodes_does_not_depend_on_earlier_ones() {
    let mut position = after(Opening::Soosorv8, "h8 h9 h6 take-white g7 declare-3 take-black");
    let mut engine = Engine::new();
    for _ in 0..3 {
        let offer = engine.best(&position, LIMIT, 1, &Stop::default()).unwrap();
        assert_eq!(offer, best(&position, 1));
        position.apply(offer).unwrap();
    }
}
