//! The board against the plain rules of the core crate, and its short cuts against playing it out.

use pavilion_core::gomoku::{Action, Options, PointKind, SetUp, read_board, read_set_up};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

/// Every unfinished position of some random games on a small board, where edges and overlines count.
pub fn crowded_positions(rule: Rule, games: u64) -> impl Iterator<Item = Position> {
    (0..games).flat_map(move |seed| {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let start = Position::start(&Options::new(random.random_range(9..=10), rule)).ok();
        std::iter::successors(start, move |position| {
            let point = position.board().vacancies().choose(&mut random)?;
            position.play(Action::Place(point)).ok().filter(|next| next.ending().is_none())
        })
    })
}

#[test]
fn forbidden_points_match_the_reference() {
    for case in include_str!("../../../tests/oracles/renju-forbidden.txt").lines() {
        let (text, expected) = case.rsplit_once(';').unwrap();
        let stones = read_board(text, 15).unwrap();
        let of = |colour| stones.stones().filter(|it| it.1 == colour).map(|it| it.0).collect();
        let set_up =
            SetUp { black: of(Colour::Black), white: of(Colour::White), to_move: Colour::Black };
        let options = Options { set_up: Some(set_up), ..Options::new(15, Rule::Renju) };
        let mut board = Board::new(&Position::start(&options).unwrap());
        let expected =
            expected.split_whitespace().map(|it| Cell::from(it.parse::<Point>().unwrap()));
        assert_eq!(
            board.vacancies() & !board.allowed(board.vacancies()),
            expected.collect(),
            "{text}"
        );
    }
}

#[test]
fn a_ban_outlasts_every_black_stone_that_is_not_among_its_lifters() {
    let (mut kept, mut lifted) = (0, 0);
    for position in crowded_positions(Rule::Renju, 150).filter(|it| it.to_move() == Colour::Black) {
        let mut board = Board::new(&position);
        for ban in board.vacancies() & !board.allowed(board.vacancies()) {
            let lifters = board.lifters_of_ban(ban);
            for stone in board.vacancies().into_iter().filter(|&stone| stone != ban) {
                board.play(stone);
                board.play(Cell::NONE);
                let is_lifted = !board.is_forbidden(ban);
                assert!(!is_lifted || lifters.contains(stone), "{position:?}");
                kept += u32::from(!lifters.contains(stone));
                lifted += u32::from(is_lifted);
                (0..2).for_each(|_| board.undo());
            }
        }
    }
    assert!(kept > 1000 && lifted > 100, "{kept} {lifted}");
}

#[test]
fn a_four_three_is_a_plain_win_for_black_unless_its_three_is_false() {
    let plain_win = |stones: &str| {
        let position = read_set_up(stones, 15, Rule::Renju, Colour::Black).unwrap();
        Board::new(&position).plain_win()
    };
    // h8 makes a four along its row, and a three that only h10 can make an open four.
    assert_eq!(plain_win("e8 f8 g8 h9 h11 ; d8"), Some(5));
    // Now h10 would make an overline.
    assert_eq!(plain_win("e8 f8 g8 h9 h11 g9 i11 j12 k13 ; d8"), None);
}

#[test]
fn threats_agree_with_the_rules() {
    for position in Rule::ALL.into_iter().flat_map(|rule| crowded_positions(rule, 30)) {
        let board = Board::new(&position);
        let named = position.threats().points;
        for colour in Colour::BOTH {
            let points = |wanted: &[PointKind]| -> CellSet {
                let found =
                    named.iter().filter(|it| it.colour == colour && wanted.contains(&it.kind));
                found.map(|it| it.point.into()).collect()
            };
            let cells = |threat| -> CellSet {
                let found = || {
                    board.vacancies().into_iter().filter(|&it| board.threat(colour, it) == threat)
                };
                assert_eq!(found().count(), usize::from(board.tally(colour).count(threat)));
                found().collect()
            };
            let fives = cells(Threat::Five);
            assert_eq!(fives, points(&[PointKind::Five]), "{position:?}");
            if fives.is_empty() {
                let plain = points(&[PointKind::OpenFour, PointKind::DoubleFour]);
                assert_eq!(
                    cells(Threat::Unstoppable),
                    plain & !cells(Threat::Foul),
                    "{position:?}"
                );
            }
        }
    }
}

#[test]
fn undoing_a_move_restores_everything() {
    let view = |board: &Board| {
        let cells = board.vacancies().into_iter();
        let points: Vec<_> =
            cells.map(|it| (Colour::BOTH.map(|c| board.shapes(c, it)), board.appeal(it))).collect();
        (board.hash(), board.evaluate(), board.candidates(), points)
    };
    for position in crowded_positions(Rule::Renju, 5) {
        let mut board = Board::new(&position);
        let before = view(&board);
        let moves: Vec<Cell> = board.candidates().into_iter().take(6).chain([Cell::NONE]).collect();
        for &cell in moves.iter() {
            board.play(cell);
        }
        for _ in moves.iter() {
            board.undo();
        }
        assert!(view(&board) == before, "{position:?}");
    }
}

/// Whether the mover makes five within `plies`, trying every reply and relying only on five points.
fn wins_within(board: &mut Board, plies: i32) -> bool {
    let own = board.to_move();
    if board.tally(own).has(Threat::Five) || plies < 3 {
        return board.tally(own).has(Threat::Five);
    }
    let forcing = board.vacancies().into_iter().filter(|&cell| {
        board.fours(own).contains(cell)
            || (plies > 3 && board.threat(own, cell) == Threat::DoubleThree)
    });
    board.allowed(forcing.collect()).into_iter().any(|cell| {
        board.play(cell);
        let wins = !board.tally(own.other()).has(Threat::Five)
            && all_lose(board, board.vacancies(), plies - 1);
        board.undo();
        wins
    })
}

fn all_lose(board: &mut Board, moves: CellSet, plies: i32) -> bool {
    board.allowed(moves).into_iter().chain([Cell::NONE]).all(|cell| {
        board.play(cell);
        let loses = wins_within(board, plies - 1);
        board.undo();
        loses
    })
}

#[test]
fn plain_wins_win_and_moves_left_out_as_no_defence_lose() {
    let (mut wins, mut dangers) = ([0; 7], [0; 7]);
    for position in Rule::ALL.into_iter().flat_map(|rule| crowded_positions(rule, 60)) {
        let mut board = Board::new(&position);
        if let Some(plies) = board.plain_win() {
            assert!(wins_within(&mut board, plies), "{position:?}");
            wins[plies as usize] += 1;
        } else if let Some(danger) = board.danger() {
            let left_out = board.vacancies() & !danger.defences;
            assert!(all_lose(&mut board, left_out, danger.plies), "{position:?}");
            dangers[danger.plies as usize] += 1;
        }
    }
    assert!([wins[3], wins[5], dangers[4], dangers[6]].iter().all(|&count| count > 30));
}
