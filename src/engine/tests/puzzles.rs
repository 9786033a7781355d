//! The puzzle collection, played out against the referee.

use std::collections::HashSet;

use pavilion_core::game::Game;
use pavilion_core::gomoku::{Action, Gomoku, Position, Rule, read_position};
use pavilion_core::grid::Point;
use pavilion_core::players::Seat;
use pavilion_core::stop::Stop;
use pavilion_engine::Limit;
use pavilion_engine::puzzles::{
    self, Breadth, Flaw, Judgement, Puzzle, Theme, hint, judge, prove, shortest_win,
};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

const QUICK: Limit = Limit::Nodes(50_000);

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
fn the_collection_has_every_theme_rule_and_colour_and_no_puzzle_twice() {
    let all = puzzles::all();
    assert!(all.len() >= 1000);
    assert_eq!(all.iter().map(|puzzle| &puzzle.id).collect::<HashSet<_>>().len(), all.len());
    let kind = |it: &Puzzle| (it.theme, it.options.rule.key(), start(it).to_move() as u8);
    // Only White under Renju can set a trap.
    assert_eq!(all.iter().map(kind).collect::<HashSet<_>>().len(), 3 * 4 + 1);
    for puzzle in all {
        assert_eq!(puzzle.options.players.lone_person(), Some(Seat::First));
        assert_eq!((start(puzzle).turn(), start(puzzle).outcome()), (Seat::First, None));
    }
}

#[test]
fn the_puzzles_of_release_0_1_keep_their_numbers_and_ids() {
    let ids: Vec<&str> = puzzles::all().iter().map(|puzzle| puzzle.id.as_str()).collect();
    let released: Vec<&str> = include_str!("released-puzzles.txt").split_whitespace().collect();
    assert_eq!((released.len(), &ids[..101]), (101, &released[..]));
}

#[test]
fn a_seeded_sample_is_proved() {
    for puzzle in puzzles::all().choose_multiple(&mut ChaCha8Rng::seed_from_u64(1), 40) {
        assert_eq!(prove(puzzle), Ok(()), "{}", puzzle.id);
    }
}

#[test]
fn a_misdescribed_puzzle_fails_its_proof() {
    let first =
        |theme| puzzles::all().iter().find(|it| it.theme == theme && it.moves == 4).unwrap();
    let (win, defence) = (first(Theme::Fours), first(Theme::Defence));
    assert_eq!(prove(&Puzzle { moves: 5, ..win.clone() }), Err(Flaw::Shorter));
    assert_eq!(prove(&Puzzle { theme: Theme::Trap, ..win.clone() }), Err(Flaw::OtherTheme));
    assert_eq!(
        prove(&Puzzle { moves: 3, theme: Theme::Threats, ..win.clone() }),
        Err(Flaw::Longer)
    );
    assert_eq!(prove(&Puzzle { theme: Theme::Defence, ..win.clone() }), Err(Flaw::NotOneDefence));
    assert_eq!(prove(&Puzzle { theme: Theme::Fours, ..defence.clone() }), Err(Flaw::NoWin));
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

/// Whether a win is a trap depends on the defence that its line shows.
#[test]
fn every_renju_win_has_the_theme_of_its_line() {
    let renju = puzzles::all().iter().filter(|it| it.options.rule == Rule::Renju);
    let wins = renju.filter(|it| it.theme != Theme::Defence);
    let others = wins.filter(|it| puzzles::theme_of_win(&start(it), it.moves) != it.theme);
    assert_eq!(Vec::from_iter(others.map(|it| (&it.id, it.theme))), []);
}
