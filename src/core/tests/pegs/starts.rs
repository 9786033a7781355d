//! Every start that is offered can be solved, in the par that is claimed.

use std::time::Duration;

use pavilion_core::game::Game;
use pavilion_core::pegs::{
    Board, Budget, Coach, Figure, Holes, Moves, Options, Pegs, finishes, par,
};
use pavilion_core::stop::Stop;

use crate::support::{COACH, hole, replayed, vacancy};

/// Every vacancy and figure, offered or not, with every finish that is offered.
fn all_starts() -> impl Iterator<Item = Options> {
    let vacancies = Board::ALL
        .into_iter()
        .flat_map(|board| board.holes().map(move |hole| vacancy(board, hole, None)));
    vacancies.chain(Figure::ALL.map(Options::figure)).flat_map(|options| {
        let ends = finishes(options.board, &options.start).iter().map(Holes::one);
        ends.chain([Holes::NONE]).map(move |finish| Options { finish, ..options.clone() })
    })
}

#[test]
fn the_boards_offer_their_solvable_vacancies() {
    assert_eq!(
        Board::ALL.map(|board| board.vacancies().len()),
        [33, 16, 15, 12, 45, 21, 18, 36, 39]
    );
    for board in Board::ALL {
        assert!(board.vacancies().contains(&board.usual_vacancy()));
    }
    assert!(Figure::ALL.iter().all(|&figure| par(&Options::figure(figure)).is_some()));
    assert!(Figure::ALL.is_sorted() && Figure::ALL.map(Figure::grade).is_sorted());
}

#[test]
fn every_par_has_a_solution_with_a_hint_all_along_it_even_with_no_time() {
    let no_time = Budget::new(Stop::default(), Duration::ZERO);
    for options in all_starts() {
        let Some(moves) = par(&options) else { continue };
        let (coach, mut position) = (Coach::default(), Pegs::start(&options).unwrap());
        let solution = replayed(&position, None, coach.hint(&position, None, &no_time));
        assert_eq!(solution.moves, moves);
        for jump in solution.jumps {
            position = Pegs::play(&position, jump).unwrap();
            replayed(&position, Some(jump.to), coach.hint(&position, Some(jump.to), &no_time));
        }
    }
}

#[test]
fn the_central_game_can_end_in_five_holes() {
    let Options { board, start, .. } = Options::default();
    assert_eq!(finishes(board, &start).to_string(), "d1 a4 d4 g4 d7");
}

#[test]
fn finishing_anywhere_takes_as_few_moves_as_the_best_finish() {
    for options in all_starts().filter(|options| options.finish.is_empty()) {
        let ends = finishes(options.board, &options.start).iter().map(Holes::one);
        let pars = ends.filter_map(|finish| par(&Options { finish, ..options.clone() }));
        let fewest = pars.map(Moves::count).min();
        assert_eq!(par(&options).map(Moves::count), fewest, "{options:?}");
    }
}

#[test]
fn pars_match_the_reference() {
    let par_of = |board, name| par(&vacancy(board, hole(name), None)).unwrap();
    for (board, names, moves) in [
        (Board::ENGLISH, "c2 c3", 15),
        (Board::ENGLISH, "c1 d3", 16),
        (Board::ENGLISH, "d1 d2 d4", 17),
        (Board::TRIANGLE, "a1 a2", 10),
        (Board::TRIANGLE, "a3", 9),
        (Board::TRIANGLE, "b3", 11),
    ] {
        names.split(' ').for_each(|name| assert_eq!(par_of(board, name), Moves::Exact(moves)));
    }
    for (board, names, moves) in [
        (Board::FRENCH, "c1 d2", 20),
        (Board::FRENCH, "d3", 21),
        (Board::DIAMOND, "d2 e3", 26),
        (Board::WIEGLEB, "e5", 26),
    ] {
        names.split(' ').for_each(|name| assert!(par_of(board, name).count() <= moves));
    }
    for (board, moves) in [(Board::TRIANGLE_21, 9), (Board::TRIANGLE_28, 12)] {
        let pars = board.holes().filter_map(|hole| par(&vacancy(board, hole, None)));
        assert_eq!(pars.map(Moves::count).min(), Some(moves));
    }
    let centre = Options { finish: Holes::one(hole("d4")), ..Options::default() };
    assert_eq!(par(&centre), Some(Moves::Exact(18)));
}

#[test]
fn random_puzzles_of_every_size_are_repeatable_and_can_be_won() {
    for board in Board::ALL {
        for (pegs, seed) in board.puzzle_sizes().zip(0..) {
            for finish in [None, Some(board.centre())] {
                let options = Options::random(board, pegs, finish, seed).unwrap();
                assert_eq!(Options::random(board, pegs, finish, seed).as_ref(), Ok(&options));
                let position = Pegs::start(&options).unwrap();
                assert_eq!(position.pegs_left(), pegs);
                replayed(&position, None, COACH.hint(&position, None, &Budget::default()));
            }
        }
        assert!(Options::random(board, board.puzzle_sizes().end() + 1, None, 0).is_err());
    }
    let deal = |seed| Options::random(Board::ENGLISH, 12, None, seed);
    assert_ne!(deal(1), deal(2));
}

#[test]
fn random_shapes_are_repeatable_and_take_the_largest_puzzle() {
    for seed in 0..100 {
        let board = Board::random(seed);
        assert_eq!(board, Board::random(seed));
        assert_ne!(board, Board::random(seed + 1));
        for finish in [None, Some(board.centre())] {
            let options = Options::random(board, *Board::RANDOM_SHAPE_SIZES.end(), finish, seed);
            let position = Pegs::start(&options.unwrap()).unwrap();
            replayed(&position, None, COACH.hint(&position, None, &Budget::default()));
        }
    }
}
