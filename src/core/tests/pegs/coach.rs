//! The coach against the reference answers and against brute force.

use std::time::Duration;

use pavilion_core::game::Game;
use pavilion_core::grid::Point;
use pavilion_core::pegs::{
    Answer, Board, Budget, Coach, LastWinnable, Moves, Options, Pegs, Position, Verdict, WinningSet,
};
use pavilion_core::stop::Stop;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

use crate::support::{BruteForce, COACH, hole, jump, replayed, set_up};

fn oracle() -> impl Iterator<Item = (Position, Option<u8>)> {
    include_str!("../../../../tests/oracles/pegs-english.txt").lines().map(|line| {
        let fields: Vec<_> = line.split(" ; ").collect();
        let moves = (fields[1] == "1").then(|| fields[2].parse().unwrap());
        (Position::read(Board::ENGLISH, fields[0], Default::default()).unwrap(), moves)
    })
}

fn assert_solves(coach: &Coach, position: &Position, open: Option<Point>, fewest: Option<u8>) {
    let answer = coach.solve(position, open, &Budget::default());
    match fewest {
        Some(moves) => {
            assert_eq!(replayed(position, open, answer).moves, Moves::Exact(moves), "{position}")
        }
        None => assert_eq!(answer, Answer::Unsolvable, "{position}"),
    }
}

#[test]
fn every_reference_answer_is_reproduced() {
    let cases: Vec<_> = oracle().collect();
    assert_eq!(cases.len(), 697);
    // Most pegs first, which calls for the table at once.
    for (position, moves) in cases.iter().rev() {
        assert_solves(&COACH, position, None, *moves);
    }
}

#[test]
fn the_search_alone_reproduces_the_reference_answers_up_to_22_pegs() {
    for (position, moves) in oracle().filter(|(position, _)| position.pegs_left() <= 22) {
        assert_solves(&Coach::default(), &position, None, moves);
    }
}

#[test]
fn the_central_game_has_its_known_number_of_winning_positions() {
    assert_eq!(WinningSet::compute(&Budget::default()).unwrap().count(), 1_679_072);
}

#[test]
fn going_back_finds_the_position_before_the_fatal_jump() {
    let mut game = vec![Pegs::start(&Options::default()).unwrap()];
    for (from, to) in
        [("d2", "d4"), ("d5", "d3"), ("b4", "d4"), ("e4", "c4"), ("g4", "e4"), ("d7", "d5")]
    {
        game.push(Pegs::play(&game[game.len() - 1], jump(from, to)).unwrap());
    }
    let found = COACH.last_winnable(&game, &Budget::default()).unwrap();
    let verdict = |index: usize| COACH.hint(&game[index], None, &Budget::default()).verdict();
    assert!(found.is_certain);
    assert_eq!(
        [verdict(found.index), verdict(found.index + 1)],
        [Verdict::Winnable, Verdict::Lost]
    );
    assert_eq!(COACH.last_winnable(&game[6..], &Budget::default()), None);
    assert_eq!(COACH.last_winnable(&[], &Budget::default()), None);
}

#[test]
fn a_spent_budget_gives_no_guess_and_spoils_nothing() {
    let stop = Stop::default();
    stop.raise();
    let stopped = Budget::new(stop, Duration::MAX);
    let no_time = Budget::new(Stop::default(), Duration::ZERO);
    assert!(WinningSet::compute(&stopped).is_none());

    let all_but = |board: Board, empty: [&str; 2]| {
        set_up(board, board.holes().filter(|&peg| !empty.map(hole).contains(&peg)), None)
    };
    let (english, wiegleb) =
        (all_but(Board::ENGLISH, ["c3", "c4"]), all_but(Board::WIEGLEB, ["e3", "e4"]));
    let coach = Coach::default();
    assert_eq!(coach.solve(&english, None, &stopped), Answer::Unknown);
    assert_eq!(coach.solve(&wiegleb, None, &no_time), Answer::Unknown);
    assert!(
        coach
            .judge_jumps(&wiegleb, &no_time)
            .iter()
            .all(|&(_, verdict)| verdict == Verdict::NotSure)
    );

    // Time does not limit the English board.
    replayed(&english, None, coach.hint(&english, None, &no_time));
    assert!(
        !replayed(&wiegleb, None, coach.hint(&wiegleb, None, &Budget::default())).moves.is_exact()
    );
}

/// Its pagodas are the only ones that rest on more than a rule for each jump.
#[test]
fn nothing_that_can_be_won_on_the_wiegleb_board_is_called_lost() {
    let (board, mut random) = (Board::WIEGLEB, ChaCha8Rng::seed_from_u64(1));
    let steps = [(0, 1), (1, 0), (0, -1), (-1, 0)];
    for (case, last) in board.holes().cycle().take(450).enumerate() {
        // Taking jumps back leaves a position that can be won.
        let mut pegs = vec![last];
        for _ in 0..4 + case % 17 {
            let back = |(&to, step): (&Point, (i8, i8))| {
                let over = to.offset(step, 9)?;
                let both = [over, over.offset(step, 9)?];
                let is_empty =
                    |it: &Point| board.holes().any(|hole| hole == *it) && !pegs.contains(it);
                both.iter().all(is_empty).then_some((to, both))
            };
            let ways = pegs.iter().flat_map(|to| steps.map(|step| (to, step))).filter_map(back);
            let Some((to, both)) = ways.choose(&mut random) else { break };
            pegs.retain(|&peg| peg != to);
            pegs.extend(both);
        }
        let position = set_up(board, pegs, (case % 2 == 0).then_some(last));
        replayed(&position, None, Coach::default().hint(&position, None, &Budget::default()));
    }
}

#[test]
fn crowded_positions_of_the_wiegleb_board_are_proved_lost() {
    for pegs in [
        "oooooooooooooooooo.o.o..oooooooooooo.o...oo.o",
        "ooooo.oo.ooooooo..oo.o..o.ooooooo.oooo.o..o.o",
        "oo..o.oooooo..oo.oooo.o....ooooo.oo.ooooooooo",
    ] {
        let position = Position::read(Board::WIEGLEB, pegs, Default::default()).unwrap();
        assert_eq!(Coach::default().hint(&position, None, &Budget::default()), Answer::Unsolvable);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    /// Plays a random puzzle at random, asking every question at every position.
    #[test]
    fn the_coach_agrees_with_brute_force(
        board in select(&Board::ALL[..]),
        pegs in 3..=11_usize,
        finish: Option<Index>,
        seed: u64,
        choices: [Index; 10],
    ) {
        let holes: Vec<_> = board.holes().collect();
        let options = Options::random(board, pegs, finish.map(|index| *index.get(&holes)), seed);
        let mut game = vec![Pegs::start(&options.unwrap()).unwrap()];
        let (mut brute, mut open, budget) = (BruteForce::default(), None, Budget::default());
        for choice in choices {
            let position = game[game.len() - 1];
            for open in [open, None] {
                assert_solves(&COACH, &position, open, brute.fewest_moves(&position, open));
            }
            let judged = COACH.judge_jumps(&position, &budget);
            prop_assert!(judged.iter().map(|&(jump, _)| jump).eq(position.jumps()));
            for &(jump, verdict) in &judged {
                let wins = brute.fewest_moves(&Pegs::play(&position, jump).unwrap(), None).is_some();
                prop_assert_eq!(verdict, if wins { Verdict::Winnable } else { Verdict::Lost });
            }
            if judged.is_empty() {
                break;
            }
            let (jump, _) = *choice.get(&judged);
            game.push(Pegs::play(&position, jump).unwrap());
            open = Some(jump.to);
        }
        let index = game.iter().rposition(|position| brute.fewest_moves(position, None).is_some());
        let expected = index.map(|index| LastWinnable { index, is_certain: true });
        prop_assert_eq!(COACH.last_winnable(&game, &budget), expected);
    }
}

#[test]
fn the_table_agrees_with_brute_force_for_every_open_peg_and_both_finishes() {
    let (crowded, moves) = oracle().last().unwrap();
    assert_solves(&COACH, &crowded, None, moves);
    for finish in [None, Some(hole("d4"))] {
        let mut brute = BruteForce::default();
        for (position, _) in oracle().filter(|(position, _)| position.pegs_left() <= 11) {
            let position = set_up(Board::ENGLISH, position.pegs(), finish);
            for open in position.pegs().map(Some) {
                assert_solves(&COACH, &position, open, brute.fewest_moves(&position, open));
            }
        }
    }
}
