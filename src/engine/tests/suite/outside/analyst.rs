//! Outside engines as analysts.

use std::time::Duration;

use pavilion_core::gomoku::Position;
use pavilion_core::stop::Stop;
use pavilion_engine::Verdict;
use pavilion_engine::protocol::{Analyst, Fault, OutsideLine, Start};

use super::Mock;
use crate::{after, place};

fn analyse(analyst: &mut Analyst, position: &Position) -> Result<Vec<OutsideLine>, Fault> {
    analyst.analyse(position, 2, Duration::ZERO, &Stop::default(), drop)
}

/// One line in Rapfi's form.
fn detail(rank: u8, value: &str, chance: &str, line: &str) -> String {
    format!(
        "INFO PV {rank}|INFO NUMPV 2|INFO DEPTH 9|INFO EVAL {value}|INFO WINRATE {chance}|\
         INFO BESTLINE {line}|INFO PV DONE|"
    )
}

fn line(moves: &str, verdict: Option<Verdict>, depth: Option<u8>) -> OutsideLine {
    OutsideLine { line: moves.split(' ').map(place).collect(), verdict, score: None, depth }
}

#[test]
fn an_engine_with_rapfis_extension_gives_its_lines_as_they_come() {
    let answer = detail(0, "+M7", "1", "0,0 1,0") + &detail(1, "-40", "0.25", "2,0") + "0,0";
    let mock = Mock::new("yixin", &answer);
    let (mut analyst, mut shown) = (Analyst::new(&mock.path, drop), Vec::new());
    let best =
        analyst.analyse(&after("h8"), 2, Duration::ZERO, &Stop::default(), |it| shown.push(it));
    let expected = vec![
        line("a1 b1", Some(Verdict::Win { plies: 7 }), Some(9)),
        OutsideLine {
            score: Some(-40),
            ..line("c1", Some(Verdict::Estimate { chance: 0.25 }), Some(9))
        },
    ];
    assert_eq!((best, shown), (Ok(expected.clone()), vec![expected]));
    assert_eq!(mock.commands(), "YXSHOWINFO/START 15/YXBOARD/7,7,2/DONE/YXNBEST 2");
}

#[test]
fn only_what_makes_sense_is_kept_and_the_move_played_comes_first() {
    let answer = detail(0, "VAL_NONE", "NaN", "0,0 7,7 1,0")
        + &detail(1, "1", "0.5", "99,0")
        + &detail(200, "1", "0.5", "3,0")
        + "INFO PV DONE|4,0";
    let mock = Mock::new("yixin", &answer);
    let best = analyse(&mut Analyst::new(&mock.path, drop), &after("h8"));
    assert_eq!(best, Ok(vec![line("e1", None, None), line("a1", None, Some(9))]));
}

#[test]
fn a_move_that_the_engine_comes_back_to_has_its_last_line() {
    let answer = detail(0, "+M3", "1", "0,0 1,0") + &detail(0, "+M5", "1", "2,0") + "0,0";
    let mock = Mock::new("yixin", &answer);
    let best = analyse(&mut Analyst::new(&mock.path, drop), &after("h8")).unwrap();
    assert_eq!(best[0], line("a1 b1", Some(Verdict::Win { plies: 3 }), Some(9)));
}

#[test]
fn lines_in_embryos_messages_are_kept_if_they_bear_its_move_out() {
    let said = "MESSAGE depth 7-9 multipv 1 ev 61 n 5k pv g5 i9|\
        MESSAGE depth 7-9 multipv 2 ev -M4 n 5k pv a15|\
        MESSAGE depth 8-9 multipv 2 ev -M-2 upperbound n 9k pv b2|";
    let best = |answer| {
        let mock = Mock::new("yixin", &format!("{said}{answer}"));
        analyse(&mut Analyst::new(&mock.path, drop), &after("h8")).unwrap()
    };
    let first = OutsideLine { score: Some(61), ..line("k7 g9", None, Some(7)) };
    assert_eq!(best("10,6"), [first, line("a1", Some(Verdict::Loss { plies: 4 }), Some(7))]);
    assert_eq!(best("6,4"), [line("g5", None, None)]);
}

#[test]
fn any_other_engine_gives_its_move_and_is_kept_for_the_next_position() {
    let mock = Mock::new("plain", "0,0|5,5/1,0/7,7");
    let mut analyst = Analyst::new(&mock.path, drop);
    assert_eq!(analyse(&mut analyst, &after("h8")), Ok(vec![line("a1", None, None)]));
    assert_eq!(analyse(&mut analyst, &after("")), Ok(vec![line("b1", None, None)]));
    assert_eq!(mock.commands(), "YXSHOWINFO/START 15/BOARD/7,7,2/DONE/RESTART/BEGIN");
    assert_eq!(analyse(&mut analyst, &after("h8")), Err(Fault::IllegalMove("'7,7'".into())));
    assert!(!mock.is_running());
}

#[test]
fn a_stopped_analysis_leaves_the_engine_running_and_its_answer_unused() {
    let (mock, stop) = (Mock::new("yixin", "MESSAGE REALTIME BEST 0,0/0,0/1,0"), Stop::default());
    let mut analyst = Analyst::new(&mock.path, drop);
    let stopped =
        analyst.analyse(&after("h8"), 2, Duration::from_secs(60), &stop, |_| stop.raise());
    assert_eq!(stopped, Err(Fault::Stopped));
    assert_eq!(analyse(&mut analyst, &after("i9")), Ok(vec![line("b1", None, None)]));
    assert_eq!(mock.commands().matches("START 15").count(), 1);
}

#[test]
fn a_slow_start_goes_on_from_one_position_to_the_next() {
    let (mock, stop) = (Mock::new("slow", "0,0"), Stop::default());
    let moved_on = stop.clone();
    let mut analyst = Analyst::new(&mock.path, move |_: Start| moved_on.raise());
    assert_eq!(analyst.analyse(&after("h8"), 1, Duration::ZERO, &stop, drop), Err(Fault::Stopped));
    mock.let_start();
    assert_eq!(analyse(&mut analyst, &after("i9")), Ok(vec![line("a1", None, None)]));
    assert_eq!(mock.commands().matches("START 15").count(), 1);
}
