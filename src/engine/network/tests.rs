//! An evaluator that has seen other boards against a fresh one, and the symmetries that the rows promise.

use pavilion_core::gomoku::{Options, Position, SetUp, read_position};
use pavilion_core::grid::Point;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::board::Board;

fn opinion(evaluator: &mut Evaluator, board: &Board) -> (i32, Vec<i32>) {
    let mut appeals = Vec::new();
    evaluator.appeals(board, board.vacancies(), Aim::Play, |_, appeal| appeals.push(appeal));
    (evaluator.evaluate(board), appeals)
}

#[test]
fn what_is_remembered_after_any_moves_and_undos_equals_a_fresh_look() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for (rule, size) in Rule::ALL.into_iter().flat_map(|rule| [(rule, 9), (rule, 20)]) {
        let mut board = Board::new(&Position::start(&Options::new(size, rule)).unwrap());
        let mut evaluator = Evaluator::new(rule);
        for _ in 0..1500 {
            match board.vacancies().into_iter().choose(&mut random) {
                Some(cell) if random.random_bool(0.58) => board.play(cell),
                _ => board.undo(),
            }
            if random.random_bool(0.3) {
                assert_eq!(
                    opinion(&mut evaluator, &board),
                    opinion(&mut Evaluator::new(rule), &board)
                );
            }
        }
    }
}

#[test]
fn turning_the_board_or_swapping_the_colours_changes_nothing() {
    let game = read_position("c3 e5 d6 f4 g3 d4 e4 b5 f5", 15, Rule::Freestyle).unwrap();
    let judge = |turn: fn(Point) -> Point, first: Colour| {
        let of = |colour| {
            game.stones().iter().filter(|it| it.colour == colour).map(|it| turn(it.point)).collect()
        };
        let set_up = SetUp { black: of(first), white: of(first.other()), to_move: first.other() };
        let options = Options { set_up: Some(set_up), ..Options::default() };
        let board = Board::new(&Position::start(&options).unwrap());
        Evaluator::new(Rule::Freestyle).evaluate(&board)
    };
    let plain = judge(|point| point, Colour::Black);
    assert_ne!(plain, 0);
    assert_eq!(judge(|point| point, Colour::White), plain);
    assert_eq!(judge(|it| Point::new(it.row, it.column), Colour::Black), plain);
    assert_eq!(judge(|it| Point::new(14 - it.column, it.row), Colour::White), plain);
}

#[test]
fn the_file_holds_every_parameter_and_stays_small() {
    assert!(Parameters::built_in().file() == Parameters::FILE);
    assert!(Parameters::FILE.len() < 2_000_000);
}
