//! Self-play records, and the weights fitted to them.

use pavilion_core::gomoku::Rule;
use pavilion_engine::tuning::{Margins, TrainingGame, fit, train};

const BUILT_IN: &str = include_str!("../../weights.txt");

#[test]
fn with_no_games_the_built_in_weights_are_written_back() {
    assert_eq!(fit(&[]).unwrap().weights, BUILT_IN);
}

#[test]
fn written_games_are_read_back_and_move_the_weights() {
    let written = TrainingGame::play(Rule::Renju, 300, 1).pop().unwrap().to_string();
    let record: TrainingGame = written.parse().unwrap();
    assert_eq!(record.to_string(), written);
    assert_ne!(fit(&[record]).unwrap().weights, BUILT_IN);
}

#[test]
fn a_record_that_is_no_game_is_refused() {
    assert!("renju h8=x".parse::<TrainingGame>().is_err());
    for moves in ["renju h8 h8=0", "renju z99=0", "renju add-two"] {
        assert!(fit(&[moves.parse().unwrap()]).is_err(), "{moves}");
    }
}

fn games(seeds: std::ops::Range<u64>) -> Vec<TrainingGame> {
    seeds.flat_map(|seed| TrainingGame::play(Rule::ALL[seed as usize % 3], 300, seed)).collect()
}

#[test]
fn training_from_nothing_learns_its_games_and_writes_a_whole_network() {
    let mut passes = Vec::new();
    let file = train(&games(0..90), &games(90..120), 30, true, |it| passes.push(it)).unwrap();
    let ([first, first_unseen], [last, _]) = (passes[0], passes[29]);
    assert!(last.worth < first.worth / 2.0 && last.order < first.order * 0.8, "{first:?} {last:?}");
    assert!(passes.iter().any(|[_, unseen]| unseen.order < first_unseen.order * 0.97));
    assert_eq!(file.len(), include_bytes!("../../network/network.bin").len());
}

#[test]
fn margins_are_written_back_and_a_wrong_line_is_refused() {
    let margins = Margins::built_in(Rule::Freestyle);
    assert_eq!(margins.to_string(), include_str!("../../search/margins.txt"));
    let renju = Margins::built_in(Rule::Renju);
    assert_eq!(renju.to_string(), include_str!("../../search/renju-margins.txt"));
    assert_ne!(margins.with("aspiration 999").unwrap(), margins);
    for line in ["aspiration", "aspiration inf", "no_such_margin 1"] {
        assert!(margins.with(line).is_err(), "{line}");
    }
}
