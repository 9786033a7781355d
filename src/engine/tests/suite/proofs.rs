//! Wins and losses are found, and are claimed only when they are real.

use pavilion_core::game::Outcome;
use pavilion_core::gomoku::{Action, Colour, Options, Position, Rule, read_position};
use pavilion_core::stop::Stop;
use pavilion_engine::{Analysis, Engine, Limit, Verdict};

use crate::{after, place, set_up};

fn analyse(position: &Position, nodes: u64) -> Analysis {
    Engine::new().analyse(position, Limit::Nodes(nodes), &Stop::default())
}

#[test]
fn short_reference_wins_are_found_with_a_line_that_ends_in_five() {
    let cases = include_str!("../../../../tests/oracles/gomoku-forced-wins.txt").lines();
    let cases = cases.map(|case| case.split(';').map(str::trim).collect::<Vec<_>>());
    for case in cases.filter(|case| case[1].parse::<u8>().unwrap() <= 11) {
        let position = after(case[0]);
        let Analysis { verdict, line, .. } = analyse(&position, 500_000);
        assert!(matches!(verdict, Verdict::Win { .. }), "{case:?}");
        let end = line.into_iter().fold(position.clone(), |at, action| at.play(action).unwrap());
        assert_eq!(end.outcome(), Some(Outcome::Won(position.turn())), "{case:?}");
    }
}

/// The earliest proof in a game is the longest, and so the likeliest to have a hole.
#[test]
fn a_claimed_win_survives_every_reply() {
    let mut claims = 0;
    for (rule, seed) in Rule::ALL.into_iter().flat_map(|rule| (0..6).map(move |seed| (rule, seed)))
    {
        let mut position = Position::start(&Options::new(11, rule)).unwrap();
        while let Some(action) = Engine::new().choose(&position, 2, seed, &Stop::default()) {
            let analysis = analyse(&position, 2000);
            if let Verdict::Win { plies: 2.. } = analysis.verdict {
                let attacked = position.play(analysis.line[0]).unwrap();
                for reply in attacked.board().vacancies().map(Action::Place).chain([Action::Pass]) {
                    let verdict = analyse(&attacked.play(reply).unwrap(), 300_000).verdict;
                    assert!(matches!(verdict, Verdict::Win { .. }), "{reply} in {attacked:?}");
                }
                claims += 1;
                break;
            }
            position = position.play(action).unwrap();
        }
    }
    assert!(claims >= 12);
}

#[test]
fn white_wins_by_forcing_black_onto_a_forbidden_point() {
    let position = |rule| set_up(rule, "f8 g8 h6 h7 c3", "d4 e5 f6", Colour::White);
    let analysis = analyse(&position(Rule::Renju), 5000);
    assert_eq!((analysis.verdict, analysis.line[0]), (Verdict::Win { plies: 3 }, place("g7")));
    assert!(!matches!(analyse(&position(Rule::Freestyle), 5000).verdict, Verdict::Win { .. }));
}

/// Guided by the tables alone, the search of threats does not find this in as many nodes.
#[test]
fn the_network_leads_the_search_of_threats_to_a_win_under_renju() {
    let game = "a8 b10 d6 d10 e6 e9 f6 g6 f8 e10 f10 c10 a10 f9 g9 e7 e11 h8 a11 a9 f7 g8 d11 c11 b12 c13 c12 h7 i6 f4 i8 h11 d12 e12 h9 i12 g10 j7 d5 i7 k7 g5 h6 g12 d4 d3 c6 b6";
    let position = read_position(game, 15, Rule::Renju).unwrap();
    assert!(matches!(analyse(&position, 10_000).verdict, Verdict::Win { .. }));
}

#[test]
fn an_overline_is_no_win_under_the_standard_rule() {
    let verdict =
        |rule| analyse(&set_up(rule, "a1 a2 a3 a5 a6", "h8", Colour::Black), 2000).verdict;
    assert_eq!(verdict(Rule::Freestyle), Verdict::Win { plies: 1 });
    assert!(matches!(verdict(Rule::Standard), Verdict::Estimate { .. }));
}

#[test]
fn a_loss_is_proved_unless_a_pass_would_draw() {
    assert_eq!(analyse(&after("h8 a1 i8 a3 j8 a5 k8"), 1000).verdict, Verdict::Loss { plies: 2 });
    let after_pass = analyse(&after("h8 a1 i8 a3 j8 a5 k8 a7 pass"), 1000);
    assert_eq!((after_pass.verdict, after_pass.line), (Verdict::Draw, vec![Action::Pass]));
    let over = analyse(&after("h8 a1 i8 a3 j8 a5 k8 a7 l8"), 1000);
    assert_eq!((over.verdict, over.line), (Verdict::Loss { plies: 0 }, vec![]));
}

#[test]
fn threads_that_share_the_table_prove_a_win_that_holds() {
    let mut engine = Engine::new();
    engine.set_threads(4);
    let ample = Limit::Time(std::time::Duration::from_secs(600));
    let mut position = after("h8 a1 i9 a15 j8 o1");
    while position.ending().is_none() {
        let Analysis { verdict, line, .. } = engine.analyse(&position, ample, &Stop::default());
        match position.to_move() {
            Colour::Black => assert!(matches!(verdict, Verdict::Win { .. }), "{verdict:?}"),
            Colour::White => assert!(matches!(verdict, Verdict::Loss { .. }), "{verdict:?}"),
        }
        position = position.play(line[0]).unwrap();
    }
    assert_eq!(position.stones().last().unwrap().colour, Colour::Black);
}
