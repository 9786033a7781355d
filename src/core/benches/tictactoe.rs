//! Times the three-in-a-row solver on every set-up, and plays the levels against each other.

use std::time::{Duration, Instant};

use pavilion_core::players::Seat;
use pavilion_core::stop::Stop;
use pavilion_core::tictactoe::{Budget, Level, Position, Setup, choose, solve};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn main() {
    println!("size line: the empty board; the slowest top-level move after 1 to 6 random ones");
    for line in Setup::LINES {
        for setup in Setup::SIZES.filter_map(|size| Setup::new(size, line).ok()) {
            let empty = Position::new(setup);
            let (solution, time) = timed(|| solve(&empty, Budget::seconds(1), &Stop::default()));
            let value = solution.value.map_or("unknown".into(), |value| value.to_string());
            let (size, slowest) = (setup.size(), slowest_move(setup));
            println!("{size:4} {line:4}: {value} in {time:.1?}; {slowest:.1?}");
        }
    }
    println!("size line: wins, draws and losses of the higher level, with sides alternating");
    for (size, line, games) in [(3, 3, 200), (5, 4, 100), (10, 5, 4)] {
        let setup = Setup::new(size, line).expect("a valid set-up");
        for levels in [[Level::Medium, Level::Easy], [Level::Top, Level::Medium]] {
            println!("{size:4} {line:4}: {levels:?} {:?}", play_match(setup, levels, games));
        }
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

fn slowest_move(setup: Setup) -> Duration {
    let mut chance = ChaCha8Rng::seed_from_u64(0);
    let samples = if setup.is_solved_quickly() { 300 } else { 4 };
    let time_one = |sample| {
        let mut position = Position::new(setup);
        for _ in 0..=sample % 6 {
            if let Some(point) = position.moves().choose(&mut chance) {
                position = position.place(point).expect("a legal move");
            }
        }
        timed(|| choose(&position, Level::Top, chance.random(), &Stop::default())).1
    };
    (0..samples).map(time_one).max().unwrap_or_default()
}

fn play_match(setup: Setup, [higher, lower]: [Level; 2], games: u64) -> [u32; 3] {
    let mut results = [0; 3];
    for (seed, seat) in (0..games).zip(Seat::BOTH.into_iter().cycle()) {
        let mut position = Position::new(setup);
        let level = |position: &Position| if position.turn() == seat { higher } else { lower };
        while let Some(point) = choose(&position, level(&position), seed, &Stop::default()) {
            position = position.place(point).expect("a legal move");
        }
        let winner = position.ending().and_then(|ending| ending.winner());
        results[winner.map_or(1, |winner| if winner == seat { 0 } else { 2 })] += 1;
    }
    results
}
