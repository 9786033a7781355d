//! Every start that is offered can be solved, in the par that is claimed.

use std::time::Duration;

use pavilion_core::game::Game;
use pavilion_core::pegs::{
    Answer, Board, Budget, Coach, Figure, Moves, Options, Pegs, can_finish_in_centre, par,
};
use pavilion_core::stop::Stop;

use crate::support::{COACH, hole, replayed, vacancy};

/// Every vacancy and figure, offered or not, with both finishes.
fn all_starts() -> impl Iterator<Item = Options> {
    let vacancies = Board::ALL
        .into_iter()
        .flat_map(|board| board.holes().map(move |hole| vacancy(board, hole, None)));
    vacancies.chain(Figure::ALL.map(Options::figure)).flat_map(|options| {
        [Options { finish: Some(options.board.centre()), ..options.clone() }, options]
    })
}

#[test]
fn the_boards_offer_their_solvable_vacancies() {
    assert_eq!(Board::ALL.map(|board| board.vacancies().len()), [33, 16, 15, 12, 45]);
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
fn every_start_without_a_par_is_proved_unsolvable() {
    for options in all_starts().filter(|options| par(options).is_none()) {
        let answer = COACH.hint(&Pegs::start(&options).unwrap(), None, &Budget::default());
        assert_eq!(answer, Answer::Unsolvable, "{options:?}");
        assert!(!can_finish_in_centre(options.board, &options.start) || options.finish.is_none());
    }
}

#[test]
fn pars_match_the_reference() {
    let par_of = |board, name| par(&vacancy(board, hole(name), None)).unwrap();
    for (board, names, moves) in [
        (Board::English, "c2 c3", 15),
        (Board::English, "c1 d3", 16),
        (Board::English, "d1 d2 d4", 17),
        (Board::Triangle, "a1 a2", 10),
        (Board::Triangle, "a3", 9),
        (Board::Triangle, "b3", 11),
    ] {
        names.split(' ').for_each(|name| assert_eq!(par_of(board, name), Moves::Exact(moves)));
    }
    for (board, names, moves) in [
        (Board::French, "c1 d2", 20),
        (Board::French, "d3", 21),
        (Board::Diamond, "d2 e3", 26),
        (Board::Wiegleb, "e5", 26),
    ] {
        names.split(' ').for_each(|name| assert!(par_of(board, name).count() <= moves));
    }
    let centre = Options { finish: Some(hole("d4")), ..Options::default() };
    assert!(can_finish_in_centre(centre.board, &centre.start));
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
    let deal = |seed| Options::random(Board::English, 12, None, seed);
    assert_ne!(deal(1), deal(2));
}
