//! Values, best lines and the coach, against the reference answers and brute force.

use pavilion_core::stop::Stop;
use pavilion_core::tictactoe::{
    Budget, Level, Position, Setup, Solution, Tactic, TacticKind, Value, choose, coach, solve,
};

use crate::brute_force::{BruteForce, WON, all_positions, random_positions, value};
use crate::{position, setup};

fn solved(position: &Position) -> Solution {
    solve(position, Budget::seconds(1), &Stop::default())
}

fn all_setups() -> impl Iterator<Item = Setup> {
    Setup::LINES.flat_map(|line| Setup::SIZES.filter_map(move |size| Setup::new(size, line).ok()))
}

#[test]
fn every_reference_value_is_matched_and_its_line_ends_that_way() {
    let cases = include_str!("../../../../tests/oracles/tictactoe.txt").lines();
    assert_eq!(cases.clone().count(), 270);
    for case in cases {
        let fields: Vec<&str> = case.split(';').map(str::trim).collect();
        let start = position(fields[0].parse().unwrap(), fields[1].parse().unwrap(), fields[2]);
        let Solution { value, line } = solved(&start);
        assert_eq!(value.unwrap().to_string(), fields[3], "{case}");
        let end = line.iter().fold(start.clone(), |game, &point| game.place(point).unwrap());
        let result = end.ending().unwrap().winner().map(|winner| winner == start.turn());
        assert_eq!(result.map_or("draw", |won| if won { "win" } else { "loss" }), fields[3]);
    }
}

#[test]
fn the_known_set_ups_are_those_that_the_solver_proves() {
    for setup in all_setups() {
        assert_eq!(solved(&Position::new(setup)).value, setup.known_value(), "{setup:?}");
    }
    for (size, line) in [(3, 3), (4, 4), (5, 4), (5, 5), (6, 5)] {
        assert_eq!(setup(size, line).known_value(), Some(Value::Draw));
    }
    for (size, line) in (4..=10).map(|size| (size, 3)).chain([(6, 4)]) {
        assert_eq!(setup(size, line).known_value(), Some(Value::Win));
    }
}

#[test]
fn a_quickly_solved_set_up_has_every_opening_proved_within_the_budget() {
    let openings_are_proved = |setup: Setup| {
        let empty = Position::new(setup);
        let mut distinct =
            empty.moves().filter(|to| to.row <= to.column && to.column * 2 < setup.size());
        distinct.all(|first| solved(&empty.place(first).unwrap()).value.is_some())
    };
    for setup in all_setups().filter(|setup| setup.is_solved_quickly()) {
        assert!(openings_are_proved(setup), "{setup:?}");
    }
    // The smallest known win that is not solved quickly once the first player errs.
    assert!(!setup(6, 4).is_solved_quickly() && !openings_are_proved(setup(6, 4)));
}

/// Checks the value, the length of the line, the coach and the top level's move.
fn agree_with_brute_force(positions: impl IntoIterator<Item = Position>) {
    let (mut brute_force, stop) = (BruteForce::default(), Stop::default());
    for (seed, position) in (0..).zip(positions) {
        let score = brute_force.score(&position);
        let solution = solved(&position);
        assert_eq!(solution.value, Some(value(score)), "{position}");
        if score != 0 {
            assert_eq!(solution.line.len() as i32, WON - score.abs(), "{position}");
        }
        let truth = |point| (point, Some(value(brute_force.score_of(&position, point))));
        let truths: Vec<_> = position.moves().map(truth).collect();
        assert_eq!(coach(&position, Budget::seconds(1), &stop), truths, "{position}");
        let chosen = choose(&position, Level::Top, seed, &stop);
        let chosen_score = chosen.map(|point| brute_force.score_of(&position, point));
        assert_eq!(chosen_score, position.ending().is_none().then_some(score), "{position}");
    }
}

#[test]
fn every_position_of_three_by_three_agrees_with_brute_force() {
    agree_with_brute_force(all_positions());
}

#[test]
fn larger_boards_agree_with_brute_force() {
    for (size, line, empty, count) in [
        (4, 3, 12, 8),
        (4, 3, 9, 60),
        (4, 4, 9, 30),
        (5, 4, 11, 20),
        (6, 4, 10, 10),
        (7, 5, 10, 20),
    ] {
        agree_with_brute_force(random_positions(setup(size, line), empty).take(count));
    }
}

#[test]
fn with_no_budget_or_when_stopped_nothing_is_claimed() {
    let (start, stopped) = (Position::new(setup(5, 4)), Stop::default());
    stopped.raise();
    for (budget, stop) in [(Budget::seconds(0), Stop::default()), (Budget::UNLIMITED, stopped)] {
        let solution = solve(&start, budget, &stop);
        assert_eq!((solution.value, solution.line.len()), (None, 1));
        let cells = coach(&start, budget, &stop);
        assert_eq!(cells, start.moves().map(|point| (point, None)).collect::<Vec<_>>());
    }
}

#[test]
fn the_coach_proves_what_it_can_on_a_board_that_it_cannot_solve() {
    let rows = ["o.........", "oxxxx.....", "..........", ".........o"].concat();
    let game = position(10, 5, &format!("{rows}{}", ".".repeat(60)));
    let cells = coach(&game, Budget::seconds(1), &Stop::default());
    assert_eq!(cells.len(), 93);
    for (point, value) in cells {
        assert_eq!(value, (point != crate::point("f2")).then_some(Value::Loss), "{point}");
    }
}

#[test]
fn the_loser_blocks_a_line_though_every_move_loses_as_quickly() {
    let completes = |position: &Position, seat, point| {
        Tactic::at(position, seat, point).kind == TacticKind::Line
    };
    let mut blocks = 0;
    let larger = [(4, 3, 10), (5, 4, 14), (6, 4, 24)]
        .map(|(size, line, empty)| random_positions(setup(size, line), empty).take(100));
    for mut position in all_positions().into_iter().chain(larger.into_iter().flatten()) {
        for point in solved(&position).line {
            let (own, other) = (position.turn(), position.turn().other());
            let is_threatened = position.moves().any(|it| completes(&position, other, it));
            if is_threatened && !completes(&position, own, point) {
                assert!(completes(&position, other, point), "{point} in {position}");
                blocks += 1;
            }
            position = position.place(point).unwrap();
        }
    }
    assert!(blocks > 1000, "{blocks}");
}
