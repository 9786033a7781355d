//! The rating, the puzzles that come back, and results.

use pavilion_core::progress::{Entry, Event, FIRST_RATING, GameResult, Opponent, Progress};
use pavilion_core::session::GameId;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const DAY: i64 = 24 * 60 * 60 * 1000;

fn attempt(day: i64, puzzle: &str, rating: u16, solved: bool) -> Entry {
    let event = Event::Attempt { puzzle: puzzle.into(), rating: Some(rating), solved };
    Entry { time: day * DAY, game: "gomoku".into(), event }
}

#[test]
fn a_failed_puzzle_comes_back_at_growing_intervals_and_then_no_more() {
    let (puzzles, mut log) =
        ([("failed", 800), ("new", 1500)], vec![attempt(0, "failed", 800, false)]);
    let mut days = Vec::new();
    for day in 0..200 {
        if Progress::from_iter(log.clone()).practice("gomoku").next(&puzzles, day * DAY) == Some(0)
        {
            log.push(attempt(day, "failed", 800, true));
            days.push(day);
        }
    }
    assert_eq!(days, [1, 4, 11, 32]);
}

#[test]
fn solving_a_puzzle_again_at_once_changes_no_rating() {
    let log = Progress::from_iter([attempt(0, "a", 800, false), attempt(0, "a", 800, true)]);
    assert_eq!(log.practice("gomoku").ratings, [FIRST_RATING - 80.0]);
    assert!(log.practice("pegs").ratings.is_empty());
}

#[test]
fn practice_finds_the_strength_of_a_simulated_player() {
    let ids: Vec<String> = (0..1000).map(|number| number.to_string()).collect();
    let puzzles: Vec<(&str, u16)> =
        ids.iter().zip(0..).map(|(id, n)| (&id[..], 300 + 2 * n)).collect();
    for strength in [500.0, 1100.0, 1700.0] {
        let (mut random, mut log) = (ChaCha8Rng::seed_from_u64(1), Vec::new());
        for _ in 0..120 {
            let progress = Progress::from_iter(log.clone());
            let (id, rating) = puzzles[progress.practice("gomoku").next(&puzzles, 0).unwrap()];
            let chance = 1.0 / (1.0 + 10_f64.powf((f64::from(rating) - strength) / 400.0));
            log.push(attempt(0, id, rating, random.random_bool(chance)));
        }
        let rating = Progress::from_iter(log).practice("gomoku").rating();
        assert!((rating - strength).abs() < 150.0, "{rating} for {strength}");
    }
}

#[test]
fn a_game_counts_once_with_its_last_result_in_whatever_order_logs_merge() {
    let (first, second) = (GameId::new(1, 0), GameId::new(2, 0));
    let played = |time, id: &GameId, result| Entry {
        time,
        game: "gomoku".into(),
        event: Event::Played { id: id.clone(), level: Some(2), result },
    };
    let log = [
        played(3, &first, GameResult::Won),
        played(1, &first, GameResult::Lost),
        played(2, &second, GameResult::Drawn),
    ];
    let results = Progress::from_iter(log).results("gomoku");
    assert_eq!(results, [(Some(2), GameResult::Drawn), (Some(2), GameResult::Won)]);
}

#[test]
fn the_stored_form_stays_readable() {
    let json =
        r#"{"time":0,"game":"gomoku","kind":"attempt","puzzle":"a","rating":800,"solved":true}"#;
    assert_eq!(serde_json::from_str::<Entry>(json).unwrap(), attempt(0, "a", 800, true));
    let json = r#"{"time":0,"game":"hanoi","kind":"above-par","moves":3}"#;
    let log = Progress::from_iter([serde_json::from_str(json).unwrap()]);
    assert_eq!(log.above_par("hanoi"), [3]);
}

#[test]
fn a_player_keeps_one_score_through_a_change_of_name_and_a_guest_has_their_own() {
    let met = |time, game, name: &str, player, result| {
        let (id, opponent) = (GameId::new(game, 0), Some(Opponent { name: name.into(), player }));
        Entry { time, game: "gomoku".into(), event: Event::Met { id, opponent, result } }
    };
    let log = Progress::from_iter([
        met(1, 1, "Bo", Some(7), GameResult::Lost),
        met(2, 1, "Bo", Some(7), GameResult::Won),
        met(3, 2, "Bo", None, GameResult::Lost),
        met(4, 3, "Bobo", Some(7), GameResult::Drawn),
    ]);
    let scores = log.scores_against("gomoku").into_iter();
    let scores = scores.map(|(who, it)| (&*who.name, [it.wins, it.draws, it.losses]));
    assert_eq!(Vec::from_iter(scores), [("Bobo", [1, 1, 0]), ("Bo", [0, 0, 1])]);
    assert_eq!(log.counted().len(), 3);
}
