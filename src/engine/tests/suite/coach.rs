//! Reviews blame the right move, and hints give the real reason.

use pavilion_core::coach::{GraphPoint, Kind, Review};
use pavilion_core::gomoku::{
    Action, Colour, Foul, Gomoku, LineKind, Options, PointKind, Position, Reason, Rule, Shape,
    read_position,
};
use pavilion_core::stop::Stop;
use pavilion_core::tree::Line;
use pavilion_engine::coach::{defence_hint, hint};
use pavilion_engine::{Engine, Limit, Verdict};

use crate::{after, place, set_up};

fn reviewed(rule: Rule, moves: &str) -> (Line<Gomoku>, Review<Gomoku>) {
    let (line, review) = crate::reviewed(&Options::new(15, rule), moves);
    for (&index, finding) in &review.findings {
        let better = line.position(index).play(finding.better[0]).unwrap();
        let verdict =
            Engine::new().analyse(&better, Limit::Nodes(50_000), &Stop::default()).verdict;
        assert!(!matches!(verdict, Verdict::Win { .. }), "the better move {} loses", index + 1);
        let is_proved = |index: usize| matches!(review.graph[index], GraphPoint::Proved(_));
        assert!(!finding.proved || is_proved(index) && is_proved(index + 1));
    }
    (line, review)
}

fn reason(position: &Position) -> (Vec<Action>, Reason) {
    let hint = hint(&mut Engine::new(), position, Limit::Nodes(100_000), &Stop::default()).unwrap();
    (hint.line, hint.reason)
}

#[test]
fn a_move_in_a_lost_position_is_no_mistake() {
    let (line, review) = reviewed(Rule::Renju, "h8 i9 g9 i7 h10 h7 f8 e7 i10 g10 h11 j7 g7 i6");
    // Chances of 6% or less count as lost.
    assert!(matches!(review.graph[11], GraphPoint::Proved(1.0) | GraphPoint::Estimate(0.94..)));
    assert!(!review.findings.contains_key(&11) && !review.findings.contains_key(&13));
    let index = review.decisive(&line).unwrap();
    assert!(index < 11 && line.position(index).to_move() == Colour::White);
    assert_eq!(
        (review.findings[&index].kind, review.findings[&index].proved),
        (Kind::Loses, false)
    );
}

#[test]
fn a_loss_is_found_though_the_opponent_missed_it() {
    let game = "h8 h9 g8 f8 g7 g9 i9 f6 e7 f7 f9 i8 g10 e10 f5 k11 e8 h11";
    let (_, review) = reviewed(Rule::Renju, game);
    assert_eq!(review.findings[&15].kind, Kind::Loses);
    assert!([place("g4"), place("d7")].contains(&review.findings[&15].refutation[0]));
    assert_eq!(review.findings[&16].kind, Kind::MissesWin);
}

#[test]
fn a_move_that_throws_a_win_away_and_loses_is_a_loss() {
    let (line, review) = reviewed(Rule::Freestyle, "h8 h9 i9 g7 j8 g9 i8 k8 g8 f8 i10 i7");
    let finding = &review.findings[&7];
    assert_eq!((finding.kind, finding.proved, finding.better[0]), (Kind::Loses, true, place("g8")));
    assert!(matches!(finding.reason, Reason::WrongEnd { attack: Some(_), .. }));
    assert_eq!(review.decisive(&line), Some(7));
}

#[test]
fn a_five_that_is_put_off_is_slower_and_a_forbidden_point_loses() {
    let (_, review) = reviewed(Rule::Freestyle, "h8 a1 i8 a3 j8 a5 k8 a7 c3 a9 l8");
    let finding = &review.findings[&8];
    assert_eq!((finding.kind, finding.proved, finding.better.len()), (Kind::Slower, true, 1));
    let (_, review) = reviewed(Rule::Renju, "f8 a1 g8 a3 h6 a5 h7 a7 h8");
    assert!(
        matches!(&review.findings[&8].reason, Reason::Foul(it) if it.foul == Foul::DoubleThree)
    );
}

#[test]
fn a_hint_in_a_lost_game_says_why_it_is_lost() {
    let (line, why) = reason(&after("h8 a1 i8 a3 j8 a5 k8"));
    assert!(
        line.is_empty() && matches!(why, Reason::TwoFives(it) if it[0].kind == LineKind::OpenFour)
    );
    let (line, why) = reason(&set_up(Rule::Renju, "f8 g8 h6 h7 c3", "d4 e5 f6 g7", Colour::Black));
    assert!(line.is_empty());
    assert!(matches!(why, Reason::ForbiddenBlock { block, .. } if block.point.to_string() == "h8"));
    let (_, why) = reason(&set_up(Rule::Freestyle, "f8 g8 h8 h6 h7", "a1 c2 o5 m1", Colour::White));
    assert!(matches!(why, Reason::Allows(it) if it.colour == Colour::Black));
}

#[test]
fn a_hint_names_the_shape_of_a_win() {
    for (rule, black, white, shape) in [
        (Rule::Freestyle, "a1 a3", "h8 i8 j8 k8", Shape::Made(PointKind::Five)),
        (Rule::Freestyle, "a1 a3", "h8 i8 j8", Shape::Made(PointKind::OpenFour)),
        (Rule::Freestyle, "g8 a1", "h8 i8 j8 k9 k10", Shape::Made(PointKind::FourThree)),
        (Rule::Freestyle, "a1 a3", "h8 i8 k9 k10", Shape::Made(PointKind::DoubleThree)),
        (Rule::Renju, "f8 g8 h6 h7 c3", "d4 e5 f6", Shape::Trap("h8".parse().unwrap())),
    ] {
        let (line, why) = reason(&set_up(rule, black, white, Colour::White));
        let Reason::Wins(attack) = why else { panic!("{white}: {why:?}") };
        assert_eq!((attack.shape, attack.moves), (shape, Some(line.len().div_ceil(2) as u16)));
    }
}

#[test]
fn a_block_that_also_wins_is_explained_as_a_block_where_the_task_is_to_defend() {
    let position = set_up(Rule::Freestyle, "j9 j10 k7 l6 a1", "g8 h8 i8 o1 o15", Colour::Black);
    assert!(matches!(reason(&position).1, Reason::Wins(_)));
    let hint = defence_hint(&position, Limit::Nodes(20_000), &Stop::default()).unwrap();
    assert!(matches!(hint.reason, Reason::Threat { .. }) && hint.line[0] == place("j8"));
}

#[test]
fn a_hint_names_a_threat_and_only_defences_that_stop_it() {
    let position = read_position("h8 i8 j8 k9 k10 ; g8 j9 l10 j11", 15, Rule::Freestyle).unwrap();
    let (line, Reason::Threat { attack, defences }) = reason(&position) else {
        panic!("{:?}", reason(&position))
    };
    assert_eq!(
        (attack.shape, attack.point.to_string()),
        (Shape::Made(PointKind::FourThree), "k8".into())
    );
    assert_eq!(line[0].point(), Some(defences[0]));
    for point in defences {
        let after = position.play(Action::Place(point)).unwrap();
        let verdict = Engine::new().analyse(&after, Limit::Nodes(10_000), &Stop::default()).verdict;
        assert!(!matches!(verdict, Verdict::Win { .. }), "{point}");
    }
}
