//! Self-play records, and the weights fitted to them.

use pavilion_core::gomoku::Rule;
use pavilion_engine::tuning::{Record, fit};

const BUILT_IN: &str = include_str!("../../weights.txt");

#[test]
fn with_no_games_the_built_in_weights_are_written_back() {
    assert_eq!(fit(&[]).unwrap().weights, BUILT_IN);
}

#[test]
fn written_games_are_read_back_and_move_the_weights() {
    let written = Record::play(Rule::Renju, 300, 1).to_string();
    let record: Record = written.parse().unwrap();
    assert_eq!(record.to_string(), written);
    assert_ne!(fit(&[record]).unwrap().weights, BUILT_IN);
}

#[test]
fn a_record_that_is_no_game_is_refused() {
    assert!("renju h8=x".parse::<Record>().is_err());
    for moves in ["renju h8 h8=0", "renju z99=0", "renju add-two"] {
        assert!(fit(&[moves.parse().unwrap()]).is_err(), "{moves}");
    }
}
