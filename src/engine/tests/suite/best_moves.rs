//! Best Moves, what is kept of it, and Show All Defences.

use std::collections::{HashMap, HashSet};

use pavilion_core::gomoku::{
    Action, Analysis, Colour, Memory, Opening, Options, Position, Rule, read_position,
};
use pavilion_core::grid::Point;
use pavilion_core::stop::Stop;
use pavilion_engine::{
    Candidate, Candidates, Defences, Engine, Forced, Limit, Points, Verdict, WinKind, Wish,
    conclude, puzzles,
};

#[derive(Default)]
struct Kept(HashMap<String, Analysis>, usize);

impl Memory for Kept {
    fn recall(&mut self, position: &Position) -> Option<Analysis> {
        self.0.get(&format!("{:?}", (position.board(), position.to_move()))).cloned()
    }

    fn keep(&mut self, position: &Position, analysis: &Analysis) {
        self.0.insert(format!("{:?}", (position.board(), position.to_move())), analysis.clone());
        self.1 += 1;
    }
}

fn position(moves: &str) -> Position {
    read_position(moves, 15, Rule::Renju).unwrap()
}

fn ten() -> Wish {
    Wish { count: 10, ..Wish::default() }
}

fn best(
    position: &Position,
    wish: Wish,
    rounds: usize,
    memory: &mut impl Memory,
) -> Vec<Candidate> {
    let mut candidates = Candidates::new(position.clone(), wish);
    for _ in 0..rounds {
        candidates.improve(&mut Engine::new(), memory, &Stop::default(), |_| {}).unwrap();
    }
    candidates.best()
}

fn firsts(best: &[Candidate]) -> Vec<String> {
    best.iter().map(|it| it.line[0].to_string()).collect()
}

#[test]
fn mirror_images_count_once_and_marks_choose_the_points() {
    assert_eq!(firsts(&best(&position(""), ten(), 1, &mut ())), ["h8"]);
    assert_eq!(best(&position("h8"), ten(), 2, &mut ()).len(), 5);
    let start = position("h8 h9 h10");
    let all = best(&start, ten(), 2, &mut ());
    let shapes: HashSet<u64> =
        all.iter().map(|it| start.play(it.line[0]).unwrap().hashes().key()).collect();
    assert_eq!(shapes.len(), 10);

    let marked = vec!["a1".parse().unwrap(), all[0].line[0].point().unwrap()];
    let only = best(&start, Wish { points: Points::Only(marked.clone()), ..ten() }, 2, &mut ());
    assert_eq!(firsts(&only), [firsts(&all)[0].clone(), "a1".into()]);
    let others = best(&start, Wish { points: Points::Except(marked), ..ten() }, 2, &mut ());
    assert!(others.len() == 10 && !firsts(&others).contains(&firsts(&all)[0]));
}

#[test]
fn by_balance_the_most_even_move_is_first() {
    let start = position("h8 h9 i9 g7");
    let off = |it: &Candidate| (it.verdict.chance() - 0.5).abs();
    let even = best(&start, Wish { by_balance: true, ..ten() }, 2, &mut ());
    assert!(even.is_sorted_by(|a, b| off(a) <= off(b) + 1e-6));
    assert!(off(&even[0]) < off(&best(&start, ten(), 2, &mut ())[0]));
}

#[test]
fn every_step_of_every_opening_rule_has_candidates_that_it_allows() {
    for opening in Opening::ALL {
        let mut position =
            Position::start(&Options { opening, ..Options::new(15, Rule::Renju) }).unwrap();
        while position.is_in_opening() {
            let found = best(&position, Wish { count: 3, ..Wish::default() }, 1, &mut ());
            assert!(!found.is_empty(), "{opening:?}: {:?}", position.opening_step());
            for Candidate { line, .. } in &found {
                assert!(
                    !line.is_empty()
                        && line
                            .iter()
                            .try_fold(position.clone(), |it, &next| it.play(next))
                            .is_ok()
                );
            }
            position.apply(found[0].line[0]).unwrap();
        }
    }
}

#[test]
fn white_keeps_the_offer_that_is_worst_for_black_and_takes_black_against_a_bad_pattern() {
    let after = |opening, moves: &str| {
        let start = Position::start(&Options { opening, ..Options::new(15, Rule::Renju) }).unwrap();
        moves.split(' ').fold(start, |it, word| it.play(word.parse().unwrap()).unwrap())
    };
    let keeping =
        best(&after(Opening::Rif, "h8 h9 i9 take-white g7 offer-i8 offer-a1"), ten(), 3, &mut ());
    assert!(firsts(&keeping) == ["a1", "i8"] && keeping[0].verdict.chance() > 0.5);
    let choosing = best(&after(Opening::Swap, "h8 a1 h9"), ten(), 2, &mut ());
    assert_eq!(firsts(&choosing), ["take-black", "take-white"]);
}

#[test]
fn a_search_that_is_kept_is_not_made_again() {
    let (start, mut kept) = (position("h8 h9 j10 i9"), Kept::default());
    let (first, searches) = (best(&start, ten(), 4, &mut kept), kept.1);
    assert_eq!(best(&start, ten(), 1, &mut kept)[0], first[0]);
    assert_eq!(best(&start, ten(), 4, &mut kept)[..3], first[..3]);
    assert!(kept.1 - searches < searches / 2, "{searches}, and then {}", kept.1);
}

#[test]
fn a_proof_passes_up_only_where_every_defence_is_covered() {
    let prove = |moves: &str, kept: &mut Kept| {
        let found = Engine::new().analyse(&position(moves), Limit::Nodes(50_000), &Stop::default());
        assert!(matches!(found.verdict, Verdict::Win { .. }));
        kept.keep(&position(moves), &found);
    };
    let (mut kept, stop) = (Kept::default(), Stop::default());
    // One defence loses to the open three, and a block does not.
    prove("h8 h9 i8 i9 j8 a1", &mut kept);
    assert_eq!(conclude(&position("h8 h9 i8 i9 j8"), &mut kept, &stop), None);

    let before = "h8 a1 i8 a15 j8 o1";
    assert_eq!(conclude(&position(before), &mut kept, &stop), None);
    prove(&format!("{before} k8 l8"), &mut kept);
    assert_eq!(
        conclude(&position(&format!("{before} k8")), &mut kept, &stop),
        Some(Verdict::Loss { plies: 2 })
    );
    assert_eq!(conclude(&position(before), &mut kept, &stop), Some(Verdict::Win { plies: 3 }));
}

#[test]
fn the_defences_against_fours_are_those_found_by_trying_every_point() {
    let (stop, mut threatened) = (Stop::default(), 0);
    for puzzle in puzzles::all().iter().step_by(29) {
        let mut options = puzzle.options.clone();
        let set_up = options.set_up.as_mut().unwrap();
        set_up.to_move = Colour::other(set_up.to_move);
        let position = Position::start(&options).unwrap();
        let holds = |action: Action| {
            let after = position.play(action).unwrap();
            let reply =
                Engine::new().forced_win(&after, WinKind::Fours, Limit::Nodes(30_000), &stop);
            assert_ne!(reply, Forced::Unknown);
            reply == Forced::None
                && action.point().is_none_or(|it| position.forbidden(it).is_none())
        };
        let mut holding: Vec<Point> =
            position.board().vacancies().filter(|&it| holds(Action::Place(it))).collect();
        holding.sort();
        let expected = if holds(Action::Pass) {
            Defences::NoThreat
        } else {
            Defences::Moves { holding, undecided: Vec::new() }
        };
        threatened += usize::from(expected != Defences::NoThreat);
        assert_eq!(
            Engine::defences(&position, WinKind::Fours, WinKind::Fours.nodes_a_defence(), &stop),
            expected
        );
    }
    assert!(threatened > 10, "{threatened}");
}
