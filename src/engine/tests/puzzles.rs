//! The puzzle collection, played out against the referee.

use std::collections::HashSet;

use pavilion_core::game::Game;
use pavilion_core::gomoku::{Action, Gomoku, Position, Rule, read_position};
use pavilion_core::grid::Point;
use pavilion_core::players::Seat;
use pavilion_core::stop::Stop;
use pavilion_engine::puzzles::{
    self, Breadth, Grade, Judgement, LONGEST_EXACT, Puzzle, THINKING, hint, judge, shortest_win,
};
use pavilion_engine::{Engine, Limit, Verdict};

const QUICK: Limit = Limit::Nodes(50_000);
/// The full limit is used only where the quick one proves nothing.
const LIMITS: [Limit; 2] = [QUICK, THINKING];

fn start(puzzle: &Puzzle) -> Position {
    Gomoku::start(&puzzle.options).unwrap()
}

fn position(text: &str) -> Position {
    read_position(text, 15, Rule::Freestyle).unwrap()
}

fn place(point: &str) -> Action {
    point.parse().unwrap()
}

#[test]
fn the_collection_is_graded_and_the_solver_moves_first() {
    let all = puzzles::all();
    assert!(all.len() >= 100);
    assert!(all.is_sorted_by_key(|puzzle| puzzle.moves));
    assert_eq!((all[0].moves, all[all.len() - 1].grade()), (2, Grade::Expert));
    assert_eq!(all.iter().map(|puzzle| puzzle.id).collect::<HashSet<_>>().len(), all.len());
    for puzzle in all {
        assert_eq!(puzzle.options.players.lone_person(), Some(Seat::First));
        assert_eq!((start(puzzle).turn(), start(puzzle).outcome()), (Seat::First, None));
    }
}

#[test]
fn the_engine_proves_every_puzzle() {
    for puzzle in puzzles::all() {
        let verdict = Engine::new().analyse(&start(puzzle), THINKING, &Stop::default()).verdict;
        assert!(matches!(verdict, Verdict::Win { .. }), "{}: {verdict:?}", puzzle.id);
    }
}

#[test]
fn hints_solve_the_short_puzzles_and_a_sample_of_the_long() {
    let stop = Stop::default();
    let (short, long): (Vec<_>, Vec<_>) =
        puzzles::all().iter().partition(|it| it.moves <= LONGEST_EXACT);
    for puzzle in short.into_iter().chain(long.into_iter().step_by(7)) {
        let mut position = start(puzzle);
        let mut moves = 0;
        loop {
            let mut hints = LIMITS.iter().filter_map(|&limit| hint(&position, limit, &stop));
            let proved = hints.find(|hint| hint.wins_in.is_some()).expect(puzzle.id);
            position = position.play(proved.action).unwrap();
            moves += 1;
            let mut verdicts = LIMITS.iter().filter_map(|&limit| judge(&position, limit, &stop));
            match verdicts.find(|it| !matches!(it, Judgement::NotProved { .. })).expect(puzzle.id) {
                Judgement::Solved => break,
                Judgement::Winning { defence, .. } => position = position.play(defence).unwrap(),
                other => panic!("{}, move {moves}: {other:?}", puzzle.id),
            }
        }
        // Both sides are exact only in the short ones.
        assert!(moves == puzzle.moves || puzzle.moves > 4, "{} took {moves}", puzzle.id);
    }
}

#[test]
fn the_stated_lengths_are_exact() {
    for puzzle in puzzles::all().iter().filter(|puzzle| puzzle.moves <= LONGEST_EXACT) {
        // Finding a win in six this way takes too long; the engine has proved those.
        let found = shortest_win(
            &start(puzzle),
            puzzle.moves.min(5),
            Breadth::EVERY_MOVE,
            &Stop::default(),
        );
        let expected = Some(puzzle.moves).filter(|&moves| moves <= 5);
        assert_eq!(found.map(|(_, moves)| moves), expected, "{}", puzzle.id);
    }
}

#[test]
fn no_puzzle_has_a_quicker_win_by_threes_and_fours() {
    for puzzle in puzzles::all() {
        let (breadth, stop) = (Breadth::threes_and_fours(100_000), Stop::default());
        let wins_in = |moves| shortest_win(&start(puzzle), moves, breadth, &stop).is_some();
        assert!(!wins_in(puzzle.moves - 1), "{}", puzzle.id);
        // A win in three leaves no time for any other kind of move.
        assert!(puzzle.moves > 3 || wins_in(puzzle.moves), "{}", puzzle.id);
    }
}

/// By the rules alone: whether the side to move wins within two moves whatever the reply.
fn wins_in_two(position: &Position) -> bool {
    let fives = |position: &Position, most| next(position).filter(has_ended).take(most).count();
    let is_unstoppable = |after: Position| {
        fives(&after.play(Action::Pass).unwrap(), 2) == 2 && fives(&after, 1) == 0
    };
    fives(position, 1) == 1 || next(position).any(is_unstoppable)
}

fn has_ended(position: &Position) -> bool {
    position.ending().is_some()
}

fn next(position: &Position) -> impl Iterator<Item = Position> {
    Point::all(position.size()).filter_map(|point| position.play(Action::Place(point)).ok())
}

#[test]
fn the_exhaustive_search_agrees_with_the_rules_on_every_defence() {
    let stop = Stop::default();
    for puzzle in puzzles::all().iter().filter(|puzzle| puzzle.moves == 3).take(3) {
        let position = start(puzzle);
        assert!(!wins_in_two(&position), "{}", puzzle.id);
        let (first, _) = shortest_win(&position, 3, Breadth::EVERY_MOVE, &stop).unwrap();
        let position = position.play(Action::Place(first)).unwrap();
        assert!(next(&position).all(|it| !has_ended(&it) && wins_in_two(&it)), "{}", puzzle.id);
    }
}

#[test]
fn a_slower_win_is_accepted_and_the_defence_lasts_longest() {
    let judged = |text| judge(&position(text), QUICK, &Stop::default()).unwrap();
    // With an open three in hand, Black makes a four elsewhere first.
    let slower = judged("h8 i8 j8 a1 b1 c1 d1 ; e2 o1 o4 o15 l15 a15");
    assert_eq!(slower, Judgement::Winning { defence: place("e1"), moves_left: 2 });
    // Against two open threes, a four of White's own costs Black one move more, if there is room for it.
    let spite = judged("h8 i8 j8 h9 h10 a5 ; a2 a3 a4 o1 o15");
    assert!(matches!(spite, Judgement::Winning { moves_left: 2, .. }), "{spite:?}");
    let spite = judged("h8 i8 j8 h9 h10 a6 ; a2 a3 a4 o1 o15");
    let Judgement::Winning { defence, moves_left: 3 } = spite else { panic!("{spite:?}") };
    assert!([place("a1"), place("a5")].contains(&defence));
}

#[test]
fn a_move_is_refuted_only_by_a_proof() {
    let judged = |text| judge(&position(text), Limit::Nodes(5000), &Stop::default()).unwrap();
    assert!(matches!(judged("h8 i9 a1"), Judgement::NotProved { .. }));
    assert!(matches!(judged("a1 h8 a15 i8 o1 j8 o15"), Judgement::Refuted { .. }));
    assert_eq!(
        judged("h8 a1 i8 a3 j8 a5 k8 a7 pass"),
        Judgement::Refuted { defence: Action::Pass }
    );
    assert_eq!(judged("h8 pass pass"), Judgement::Failed);
}

#[test]
fn a_stopped_referee_gives_no_answer() {
    let stop = Stop::default();
    stop.raise();
    let position = start(&puzzles::all()[50]);
    assert_eq!((judge(&position, QUICK, &stop), hint(&position, QUICK, &stop)), (None, None));
}
