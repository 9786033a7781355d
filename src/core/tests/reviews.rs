//! The findings and hints of the three games whose solvers are exact.

use std::collections::{HashMap, HashSet};

use pavilion_core::coach::{Kind, Review, Reviewer};
use pavilion_core::game::{Game, Outcome};
use pavilion_core::grid::Point;
use pavilion_core::hanoi::{self, Disk, Hanoi, Peg, Subgoal, Variant, WrongPeg};
use pavilion_core::pegs::{self, Board, Loss, Pegs, Start};
use pavilion_core::stop::Stop;
use pavilion_core::tictactoe::{self, TacticKind, TicTacToe, Value};
use pavilion_core::tree::{GameTree, Line};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn line<G: Game>(options: &G::Options, actions: &str) -> Line<G> {
    let (mut line, mut tree) = (Line::new(G::start(options).unwrap()), GameTree::default());
    for word in actions.split_whitespace() {
        line.play(&mut tree, line.end(), G::read_action(word).unwrap()).unwrap();
    }
    line
}

fn reviewed<G: Game>(line: &Line<G>, review: fn(Reviewer<G>) -> Review<G>) -> Review<G> {
    review(Reviewer::new(line, None, &Stop::default(), &|_| {}))
}

#[test]
fn building_a_tower_on_the_wrong_peg_is_one_finding() {
    let options = hanoi::Options { disks: 4, ..Default::default() };
    for (game, moves) in [
        ("AC AB CB AC BA BC", 6),
        ("AC AB CB AC BA BC AC CB CA", 7),
        ("AC AB CB AC BA BC AC AB", 8),
    ] {
        let review = reviewed(&line::<Hanoi>(&options, game), hanoi::review);
        let subgoal =
            Subgoal { disk: Disk(4), to: Peg::C, is_blocked: true, smaller_to: Some(Peg::B) };
        let wrong_peg = Some(WrongPeg { disk: Disk(3), peg: Peg::C });
        let reason = hanoi::Reason::Strays { moves, cost: moves as u64, subgoal, wrong_peg };
        assert_eq!(Vec::from_iter(review.findings.values().map(|it| &it.reason)), [&reason]);
    }
}

#[test]
fn each_subgoal_is_what_a_shortest_solution_does_first_with_its_disk() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for variant in Variant::ALL.into_iter().cycle().take(400) {
        let pegs = (0..5).map(|_| variant.pegs().iter().choose(&mut random).unwrap().to_string());
        let tower = pegs.collect::<String>().parse().unwrap();
        let start = hanoi::Position { variant, tower, goal: Peg::C };
        let solution = start.solve(&Stop::default()).unwrap();
        assert_eq!(start.subgoals(&solution).is_empty(), solution.length() == 0);
        for Subgoal { disk, to, is_blocked, smaller_to } in start.subgoals(&solution) {
            let earlier: Vec<_> = solution.moves().take_while(|it| it.0 != disk).collect();
            let then = earlier.iter().fold(start, |at, it| Hanoi::play(&at, it.1).unwrap());
            assert_eq!(solution.moves().nth(earlier.len()).unwrap().1.to, to);
            assert_eq!(is_blocked, !earlier.is_empty());
            let smaller = |peg| then.tower.stack(peg).filter(|&it| it < disk).count();
            assert!(smaller_to.is_none_or(|peg| smaller(peg) + 1 == usize::from(disk.0)));
        }
    }
}

#[test]
fn only_the_jump_that_loses_is_called_a_loss() {
    let game = line::<Pegs>(&Default::default(), "d2-d4 f3-d3 d4-d2 b3-d3 d2-d4 d5-d3 b4-d4");
    let review = reviewed(&game, pegs::review);
    let losses = review.findings.iter().filter(|(_, finding)| finding.kind != Kind::Slower);
    assert_eq!(Vec::from_iter(losses.map(|(index, it)| (index + 1, it.kind))), [(7, Kind::Loses)]);
    assert_eq!(review.decisive(&game), Some(6));
    let better = &review.findings[&6].better;
    let end = better.iter().fold(*game.position(6), |at, &jump| Pegs::play(&at, jump).unwrap());
    assert_eq!(Pegs::outcome(&end), Some(Outcome::Solved));
}

fn reachable(position: pegs::Position, seen: &mut HashSet<Vec<Point>>) {
    if seen.insert(position.pegs().collect()) {
        position.jumps().for_each(|jump| reachable(Pegs::play(&position, jump).unwrap(), seen));
    }
}

#[test]
fn the_reason_for_a_lost_peg_position_holds_of_every_way_to_play_on() {
    let (mut random, coach) = (ChaCha8Rng::seed_from_u64(2), pegs::Coach::default());
    let (budget, mut kinds) = (pegs::Budget::default(), HashSet::new());
    for board in Board::ALL.into_iter().cycle().take(400) {
        let count = random.random_range(4..12);
        let near = |hole: &Point| hole.row < 5 && hole.column < 6;
        let start = Start::Pegs(board.holes().filter(near).choose_multiple(&mut random, count));
        let finish = random.random_bool(0.5).then(|| board.centre());
        let finish = finish.into_iter().collect();
        let Ok(position) = Pegs::start(&pegs::Options { board, start, finish }) else { continue };
        let pegs::Reason::Lost(loss) = coach.explain(&position, None, &budget).unwrap().reason
        else {
            continue;
        };
        let mut all = HashSet::new();
        reachable(position, &mut all);
        let fewest = all.iter().map(Vec::len).min().unwrap();
        let has_ended = |pegs: &&Vec<Point>| {
            let options = pegs::Options { board, start: Start::Pegs(pegs.to_vec()), finish };
            Pegs::start(&options).unwrap().jumps().next().is_none()
        };
        let ends_on = |holes: &[Point]| {
            all.iter().filter(has_ended).all(|pegs| holes.iter().any(|it| pegs.contains(it)))
        };
        assert!(
            match &loss {
                Loss::Stranded(holes) =>
                    all.iter().all(|pegs| holes.iter().all(|it| pegs.contains(it))),
                Loss::Corner(holes) =>
                    all.iter().all(|pegs| holes.iter().any(|it| pegs.contains(it))),
                Loss::Finish(hole) => fewest == 1 && !all.contains(&vec![*hole]),
                Loss::LeftBehind(corners) => ends_on(&corners.concat()),
                Loss::LeftOn(holes) => {
                    let mut best = all.iter().filter(|pegs| pegs.len() == fewest);
                    fewest > 1 && best.all(|pegs| holes.iter().any(|it| pegs.contains(it)))
                }
                Loss::Pattern | Loss::MissedPackage(..) => false,
                Loss::Fewest { pegs, is_exact } => *is_exact && *pegs == fewest,
            },
            "{position}: {loss:?}"
        );
        kinds.insert(std::mem::discriminant(&loss));
    }
    assert_eq!(kinds.len(), 6);
}

fn hint(cells: &str) -> (String, tictactoe::Reason) {
    let position = tictactoe::Position::parse(tictactoe::Setup::new(3, 3).unwrap(), cells).unwrap();
    let hint = tictactoe::hint(&position, tictactoe::Budget::seconds(1), &Stop::default()).unwrap();
    (hint.line[0].to_string(), hint.reason)
}

#[test]
fn a_hint_in_three_in_a_row_wins_blocks_forks_or_stops_a_fork() {
    use tictactoe::Reason::{Allows, Quiet, Threat, Wins};
    assert!(
        matches!(hint("xx. oo. ..."), (at, Wins(it)) if at == "c1" && it.kind == TacticKind::Line)
    );
    assert!(
        matches!(hint("xx. .o. ..."), (at, Threat(it)) if at == "c1" && it.kind == TacticKind::Line)
    );
    assert!(
        matches!(hint("xo. .x. ..o"), (_, Wins(it)) if it.kind == TacticKind::Fork && it.rows.len() == 2)
    );
    assert!(matches!(hint("x.. .o. ..x"), (_, Threat(it)) if it.kind == TacticKind::Fork));
    assert!(matches!(hint("xo. xx. ..o"), (_, Allows(it)) if it.kind == TacticKind::Line));
    assert!(matches!(hint("... ... ..."), (_, Quiet(Some(Value::Draw)))));
}

/// For the side to move: 1, 0 or -1.
fn minimax(position: &tictactoe::Position, known: &mut HashMap<String, i8>) -> i8 {
    if let Some(ending) = position.ending() {
        return -i8::from(ending.winner().is_some());
    } else if let Some(&value) = known.get(&position.to_string()) {
        return value;
    }
    let value =
        position.moves().map(|it| -minimax(&position.place(it).unwrap(), known)).max().unwrap();
    known.insert(position.to_string(), value);
    value
}

#[test]
fn a_move_in_three_in_a_row_is_blamed_exactly_when_it_worsens_the_result() {
    let (mut random, known) = (ChaCha8Rng::seed_from_u64(3), &mut HashMap::new());
    for _ in 0..60 {
        let (mut game, mut tree) =
            (line::<TicTacToe>(&Default::default(), ""), GameTree::default());
        while let Some(point) = game.position(game.end()).moves().choose(&mut random) {
            game.play(&mut tree, game.end(), tictactoe::Action::Place(point)).unwrap();
        }
        let review = reviewed(&game, tictactoe::review);
        for index in 0..game.end() {
            let finding = review.findings.get(&index);
            let was = minimax(game.position(index), known);
            let expected = match (was, -minimax(game.position(index + 1), known)) {
                (0 | 1, -1) => Some(Kind::Loses),
                (1, 0) => Some(Kind::MissesWin),
                (1, 1) => finding.map(|_| Kind::Slower),
                _ => None,
            };
            assert_eq!(finding.map(|it| (it.kind, it.proved)), expected.map(|it| (it, true)));
            let better =
                finding.map(|it| TicTacToe::play(game.position(index), it.better[0]).unwrap());
            assert!(better.is_none_or(|after| -minimax(&after, known) == was));
        }
    }
}
