//! How the computer plays at each level.

use std::collections::HashSet;

use pavilion_core::grid::Point;
use pavilion_core::players::Seat;
use pavilion_core::stop::Stop;
use pavilion_core::tictactoe::{Level, Position, choose};

use crate::brute_force::{BruteForce, all_positions};
use crate::{point, position, setup};

fn reply(position: &Position, level: Level, seed: u64) -> Point {
    choose(position, level, seed, &Stop::default()).unwrap()
}

/// Whether any opponent at all beats `level`, which sits at `seat`.
fn can_be_beaten(position: &Position, level: Level, seat: Seat, seed: u64) -> bool {
    let goes_on = |point| can_be_beaten(&position.place(point).unwrap(), level, seat, seed);
    match position.ending() {
        Some(ending) => ending.winner() == Some(seat.other()),
        None if position.turn() == seat => goes_on(reply(position, level, seed)),
        None => position.moves().any(goes_on),
    }
}

#[test]
fn no_opponent_beats_perfect_but_the_lower_levels_can_be_beaten() {
    let start = Position::new(setup(3, 3));
    for level in Level::ALL {
        for seat in Seat::BOTH {
            let beaten = (0..40).any(|seed| can_be_beaten(&start, level, seat, seed));
            assert_eq!(beaten, level != Level::Top, "{level:?} {seat:?}");
        }
    }
}

#[test]
fn each_level_makes_fewer_mistakes_than_the_one_below() {
    let mut brute_force = BruteForce::default();
    let mut positions = all_positions();
    positions.retain(|position| position.ending().is_none());
    let [easy, medium, top] = Level::ALL.map(|level| {
        let errs = |(seed, position): &(u64, &Position)| {
            let chosen = brute_force.score_of(position, reply(position, level, *seed));
            chosen.signum() < brute_force.score(position).signum()
        };
        (0..).zip(&positions).filter(errs).count()
    });
    assert!(easy < positions.len() / 10 && easy > 2 * medium && medium > top, "{easy} {medium}");
}

#[test]
fn medium_always_blocks_and_easy_usually_does() {
    let threatened = position(3, 3, "xx..o....");
    let blocks =
        |level| (0..100).filter(|&seed| reply(&threatened, level, seed) == point("c1")).count();
    assert_eq!(blocks(Level::Medium), 100);
    assert!((60..100).contains(&blocks(Level::Easy)));
}

#[test]
fn play_varies_with_the_seed_and_with_nothing_else() {
    let start = Position::new(setup(3, 3));
    for level in Level::ALL {
        let openings = || (0..40).map(|seed| reply(&start, level, seed)).collect::<Vec<_>>();
        assert_eq!(openings(), openings());
        assert!(HashSet::<_>::from_iter(openings()).len() >= 3, "{level:?}");
    }
}

#[test]
fn hard_stops_an_open_three_on_the_largest_board() {
    let rows = ["o........o", "..........", "..........", "...xxx...."].concat();
    let game = position(10, 5, &format!("{rows}{}", ".".repeat(60)));
    assert!(["c4", "g4"].map(point).contains(&reply(&game, Level::Top, 0)));
}

#[test]
fn a_stopped_search_gives_no_move() {
    let stop = Stop::default();
    stop.raise();
    assert_eq!(choose(&Position::new(setup(10, 5)), Level::Top, 0, &stop), None);
}

#[test]
fn levels_count_from_one() {
    let levels = [None, Some(Level::Easy), Some(Level::Medium), Some(Level::Top), None];
    assert_eq!([0, 1, 2, 3, 4].map(Level::from_number), levels);
}
