//! Games that go on from a position of another, and records under another rule.

use pavilion_core::gomoku::Rule;
use pavilion_core::players::{Seat, TimeControl};

use crate::*;

const RECORD: &str = "(;GM[4]RU[Renju]PB[Ando]PW[Oll]RE[W+T];B[hh];W[ig])";

fn continued<G: Game>(session: &Session<G>) -> Session<G> {
    let mut continued =
        session.continued(GameId::new(1, rand::random()), session.options().clone());
    apply(&mut continued, Command::SetInSight(true));
    continued
}

fn nobody() -> Players {
    Players([Player::person(""), Player::person("")])
}

#[test]
fn a_win_that_was_staged_in_study_counts_for_nothing() {
    let mut session = three_in_a_row([Player::person(""), Player::computer(3)]);
    apply(&mut session, Command::Study);
    play(&mut session, "a1 d1 a2 d2");
    let effects = play(&mut reloaded(&continued(&session)), "a3");
    assert!(effects.iter().any(|it| matches!(it, Effect::End(_))));
    assert!(!effects.iter().any(|it| matches!(it, Effect::Count { .. } | Effect::Score(_))));
}

#[test]
fn the_players_of_a_record_play_no_other_game() {
    let record = opened(RECORD);
    assert_eq!(continued(&record).options().players, nobody());
    assert_eq!(record.for_new_game(record.options().clone()).players, nobody());
    assert_eq!(continued(&two_people()).options().players, two_people().options().players);
}

#[test]
fn a_game_that_release_0_2_continued_from_a_record_is_no_longer_its_players() {
    let save = include_bytes!(
        "../../../../tests/fixtures/0.2-home/games/gomoku/01798712440772-287f5630.json"
    );
    for session in [Session::<Gomoku>::from_json(save), Session::summary_from_json(save)] {
        let session = session.unwrap();
        assert_eq!(
            (session.contest().origin(), &session.options().players),
            (Origin::Continued, &nobody())
        );
        assert_eq!(session.contest().head(), 5);
    }
}

#[test]
fn an_undo_does_not_bring_back_the_clocks_of_the_game_before() {
    let time = Some(TimeControl { initial_ms: 60_000, increment_ms: 0 });
    let mut session =
        three_in_a_row(["a", "b"].map(|name| Player { time, ..Player::person(name) }));
    for (point, second) in [("a1", 0), ("d1", 50), ("a2", 90), ("d2", 95)] {
        session.apply(Command::Act(point.parse().unwrap()), Duration::from_secs(second)).unwrap();
    }
    let mut again = continued(&session);
    apply(&mut again, Command::Undo);
    let left = Seat::BOTH.map(|seat| again.contest().clocks().left(seat, Duration::ZERO));
    assert_eq!(left, [Some(Duration::from_secs(60)); 2]);
}

#[test]
fn a_record_takes_another_rule_if_its_game_allows_it() {
    let under = |session: &Session<Gomoku>, rule| {
        let played: Vec<_> = session.contest().actions().collect();
        session.options().under_rule(rule, &played)
    };
    let mut session = opened("g8 a1 i8 a3 h7 a5 h9 a7 h8 b1");
    apply(&mut session, Command::Browse(9));
    let renju = under(&session, Rule::Renju).unwrap();
    assert!(apply(&mut session, Command::ChangeRules(renju)).contains(&Effect::Save));
    let session = reloaded(&session);
    assert_eq!(
        (session.position().rule(), session.viewed(), session.line().end()),
        (Rule::Renju, 9, 10)
    );
    assert!(session.position().unclaimed_foul().is_some());
    assert_eq!(under(&opened("a1 o1 b1 o3 c1 o5 e1 o7 f1 o9 d1 h8"), Rule::Freestyle), Err(11));
}

#[test]
fn the_summary_of_a_board_that_was_only_studied_is_not_empty() {
    let save = include_bytes!(
        "../../../../tests/fixtures/0.3-home/data/games/hanoi/01798750381075-dfdad4de.json"
    );
    let summary = Session::<pavilion_core::hanoi::Hanoi>::summary_from_json(save).unwrap();
    assert!(summary.is_worth_keeping() && !summary.contest().has_begun());
}
