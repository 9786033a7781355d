//! The lines that are shown as reasons, before a judge that knows only the rules.

use pavilion_core::gomoku::{Action, Colour, Options, Position, Rule, read_position};
use pavilion_core::stop::Stop;
use pavilion_engine::puzzles::{self, Judgement};
use pavilion_engine::{Engine, Forced, Limit, Verdict, WinKind};

use crate::forced::played_positions;
use crate::line_judge::{Fault, ends_with_five, first_fault};
use crate::{after, place, reviewed, set_up};

fn line(moves: &str) -> Vec<Action> {
    moves.split(' ').map(place).collect()
}

#[test]
fn the_judge_sees_an_ignored_threat_and_a_defence_that_lasts_longer() {
    let three = after("h8 a1 i8 a3 j8");
    assert!(matches!(
        first_fault(&three, &line("a5")),
        Some(Fault::IgnoresThreat { index: 0, .. })
    ));
    assert_eq!(first_fault(&three, &line("g8")), None);
    // A block at k8 also stops the four-three there.
    let four_three = set_up(Rule::Freestyle, "h8 i8 j8 k9 k10", "g8 a1", Colour::White);
    let fault = first_fault(&four_three, &line("a2 k8 l8 k7 k6 k11"));
    assert!(matches!(fault, Some(Fault::Outlasted { index: 0, .. })), "{fault:?}");
    let two_threes = set_up(Rule::Freestyle, "h8 i8 j8 h9 h10", "a1", Colour::White);
    assert_eq!(first_fault(&two_threes, &line("g8 h7 h6 h11")), None);
}

#[test]
fn the_defender_in_a_review_blocks_an_open_three() {
    let game = "h8 h9 j8 g8 f7 f9 i9 g10 g7 j10 h7 i7 e8 e7 g6 d9 h5 i4 f6 e5 h6 h4 i6 e6 j6";
    let (game, review) = reviewed(&Options::new(15, Rule::Renju), game);
    let (start, why) = (game.position(8), &review.findings[&7].refutation);
    assert!(ends_with_five(start, why));
    assert_eq!(first_fault(start, why), None, "{why:?}");
}

#[test]
fn one_of_two_open_threes_is_blocked() {
    let game = "i6 j7 i8 i7 h6 g6 h8 h7 g7 f8 j8 k8 f6 i9 k6 l7 k7 l6 j4";
    let position = read_position(game, 15, Rule::Freestyle).unwrap();
    let line = puzzles::refutation(&position, &Stop::default()).unwrap();
    assert_eq!(first_fault(&position, &line), None, "{line:?}");
}

#[test]
fn the_better_end_of_a_three_is_blocked_after_the_nodes_have_run_out() {
    for rule in Rule::ALL {
        let position = read_position("f6 h8 g5 h4 f4 h6 f5 f7 h5", 11, rule).unwrap();
        let analysis = Engine::new().analyse(&position, Limit::Nodes(3000), &Stop::default());
        assert_eq!(first_fault(&position, &analysis.line), None, "{rule:?} {analysis:?}");
    }
}

#[test]
fn no_line_of_a_short_search_has_a_fault() {
    let (limit, stop, mut wins) = (Limit::Nodes(3000), Stop::default(), 0);
    let check = |position: &Position, line: &[Action]| {
        assert_eq!(first_fault(position, line), None, "{line:?} in {:?}", position.stones());
    };
    for position in Rule::ALL.into_iter().flat_map(|rule| played_positions(rule, 3)) {
        let analysis = Engine::new().analyse(&position, limit, &stop);
        check(&position, &analysis.line);
        wins += usize::from(matches!(analysis.verdict, Verdict::Win { plies: 7.. }));
        let forced = Engine::new().forced_win(&position, WinKind::Threats, limit, &stop);
        if let Forced::Win { line, .. } = forced {
            check(&position, &line);
        }
    }
    assert!(wins > 10, "{wins}");
}

#[test]
fn the_referee_of_a_puzzle_blocks_one_of_two_open_threes() {
    // White's own stones make f5 look better than any block.
    let white = "g5 h5 f3 f4 e6 d7 g6 h7";
    let position = set_up(Rule::Freestyle, "j11 k11 l11 j12 j13", white, Colour::White);
    let judgement = puzzles::judge(&position, Limit::Nodes(3000), &Stop::default());
    let Some(Judgement::Winning { defence, .. }) = judgement else { panic!("{judgement:?}") };
    assert_eq!(first_fault(&position, &[defence]), None, "{defence}");
}
