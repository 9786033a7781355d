//! The levels as players.

use std::collections::HashSet;
use std::time::Duration;

use pavilion_core::game::Outcome;
use pavilion_core::gomoku::{Action, Colour, Ending, LEVELS, Opening, Options, Position, Rule};
use pavilion_core::players::Seat;
use pavilion_core::stop::Stop;
use pavilion_engine::{Engine, Limit};

use crate::{after, place, set_up};

fn choose(position: &Position, level: u8, seed: u64) -> Option<Action> {
    Engine::new().choose(position, level, seed, &Stop::default())
}

fn game(options: &Options, levels: [u8; 2], seed: u64) -> Position {
    let mut position = Position::start(options).unwrap();
    while let Some(action) = choose(&position, levels[position.turn() as usize], seed) {
        position = position.play(action).unwrap();
    }
    position
}

#[test]
fn whole_games_are_legal_and_never_end_in_a_foul() {
    for (rule, opening) in Rule::ALL.into_iter().flat_map(|rule| Opening::ALL.map(|it| (rule, it)))
    {
        for (seed, size) in (0..).zip([19, 20, 15, 10, 9, 9]) {
            let levels = [1 + seed % 3, 1 + seed / 2];
            let end = game(&Options { opening, ..Options::new(size, rule) }, levels, seed.into());
            assert!(!matches!(end.ending(), None | Some(Ending::Forbidden(_))), "{end:?}");
        }
    }
}

#[test]
fn a_seed_repeats_its_game_and_other_seeds_vary_it() {
    for level in 1..LEVELS {
        let moves = |seed| format!("{:?}", game(&Options::default(), [1, level], seed).stones());
        assert_eq!(moves(1), moves(1));
        let replies: HashSet<_> =
            (0..12).map(|seed| choose(&after("h8"), level, seed).unwrap().to_string()).collect();
        assert!(replies.len() > 2, "level {level}: {replies:?}");
    }
}

#[test]
fn every_level_makes_five_before_blocking_one() {
    for level in 1..=LEVELS {
        assert_eq!(choose(&after("a1 o1 a2 o2 a3 o3 a4 o4"), level, 0), Some(place("a5")));
    }
}

#[test]
fn only_the_easiest_level_sometimes_overlooks_a_four() {
    let position = after("a1 o1 b2 o3 c3 m1 d4");
    let blocks =
        |level| (0..100).filter(|&it| choose(&position, level, it) == Some(place("e5"))).count();
    assert!((60..100).contains(&blocks(1)));
    assert_eq!(blocks(2), 100);
}

#[test]
fn black_stays_off_a_forbidden_point_even_to_block_five() {
    let position = set_up(Rule::Renju, "f8 g8 h6 h7 c3", "d4 e5 f6 g7", Colour::Black);
    assert!(position.forbidden("h8".parse().unwrap()).is_some());
    for level in 1..=LEVELS {
        assert_ne!(choose(&position, level, 0), Some(place("h8")));
    }
}

#[test]
fn swap2_takes_the_side_that_is_winning() {
    let start =
        Position::start(&Options { opening: Opening::Swap2, ..Options::default() }).unwrap();
    for (stones, colour) in
        [(["h8", "a1", "h9"], Colour::Black), (["a1", "h8", "o15"], Colour::White)]
    {
        let offer = stones.into_iter().fold(start.clone(), |at, it| at.play(place(it)).unwrap());
        assert_eq!(choose(&offer, 4, 0), Some(Action::Take(colour)));
    }
}

#[test]
fn a_stopped_search_returns_a_legal_move() {
    let stop = Stop::default();
    stop.raise();
    let (position, for_ever) = (after("h8 i9 j7"), Limit::Time(Duration::MAX));
    assert!(position.play(Engine::new().best(&position, for_ever, 0, &stop).unwrap()).is_ok());
    assert!(Engine::new().analyse(&position, for_ever, &stop).nodes < 1000);
}

#[test]
fn a_finished_game_has_no_move() {
    let end = after("h8").play(Action::Resign(Seat::First)).unwrap();
    assert_eq!((end.outcome(), choose(&end, 3, 0)), (Some(Outcome::Won(Seat::Second)), None));
}
