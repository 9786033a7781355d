//! Timed games, agreed draws, and the computer's budget.

use pavilion_core::formats::{self, Format, Source};
use pavilion_core::game::Outcome;
use pavilion_core::gomoku::{self, Gomoku, Opening};
use pavilion_core::players::{Seat, TimeControl};
use pavilion_core::stop::Stop;
use rand::{Rng, SeedableRng};

use crate::*;

const MINUTE: TimeControl = TimeControl::new(1, 2);

fn timed(players: [Player; 2]) -> [Player; 2] {
    players.map(|player| Player { time: Some(MINUTE), ..player })
}

fn timed_people() -> Session<TicTacToe> {
    three_in_a_row(timed([Player::person("a"), Player::person("b")]))
}

fn at<G: Game>(session: &mut Session<G>, second: u64, command: Command<G>) -> Vec<Effect<G>> {
    session.apply(command, Duration::from_secs(second)).unwrap()
}

fn act<G: Game>(session: &mut Session<G>, second: u64, action: &str) -> Vec<Effect<G>> {
    at(session, second, Command::Act(G::read_action(action).unwrap()))
}

fn left<G: Game>(session: &Session<G>, second: u64) -> [u64; 2] {
    let clocks = session.contest().clocks();
    Seat::BOTH.map(|seat| clocks.left(seat, Duration::from_secs(second)).unwrap().as_secs())
}

#[test]
fn each_move_costs_its_time_earns_the_increment_and_keeps_what_is_left() {
    let mut session = timed_people();
    act(&mut session, 100, "a1");
    act(&mut session, 110, "b1");
    assert_eq!(left(&session, 115), [57, 52]);
    let plies = session.line().plies().iter();
    let noted: Vec<_> = plies.map(|ply| session.tree().notes(ply.node).time_left_ms).collect();
    assert_eq!(noted, [Some(62_000), Some(52_000)]);
}

#[test]
fn a_turn_of_several_actions_earns_one_increment() {
    let players = Players(timed([Player::person("a"), Player::person("b")]));
    let mut session =
        begin::<Gomoku>(gomoku::Options { opening: Opening::Swap2, players, ..Default::default() });
    for (second, action) in [(0, "h8"), (5, "a1"), (10, "i8")] {
        act(&mut session, second, action);
    }
    assert_eq!(left(&session, 10), [52, 60]);
}

#[test]
fn a_late_move_loses_on_time_and_undo_gives_the_turn_back() {
    let mut session = timed_people();
    act(&mut session, 0, "a1");
    assert!(at(&mut session, 59, Command::CheckClocks).is_empty());
    let won = Outcome::Won(Seat::First);
    let effects = act(&mut session, 60, "b1");
    assert!(effects.contains(&Effect::Count { outcome: won, replaces: None }));
    assert_eq!((session.outcome(), session.contest().head()), (Some(won), 1));

    let mut session = reloaded(&session);
    assert_eq!(session.contest().termination(), Some(Termination::OutOfTime(Seat::Second)));
    assert_eq!(left(&session, 0), [62, 0]);
    apply(&mut session, Command::Undo);
    assert_eq!((session.outcome(), left(&session, 0)), (None, [62, 60]));
}

#[test]
fn sgf_has_the_time_left_on_each_move_and_the_loss_on_time() {
    let players = Players(timed([Player::person("a"), Player::person("b")]));
    let mut session = begin::<Gomoku>(gomoku::Options { players, ..Default::default() });
    for (second, action) in [(0, "h8"), (5, "a1"), (7, "i8"), (99, "a3")] {
        act(&mut session, second, action);
    }
    let source = Source::Terminated("2026-12-26", session.contest().termination().unwrap());
    let played = session.current_actions();
    let sgf = formats::write(Format::Sgf, session.options(), session.tree(), &played, source);
    let sgf = String::from_utf8(sgf.unwrap().bytes).unwrap();
    assert!(
        sgf.contains("RE[B+T]") && sgf.contains(";B[hh]BL[62];W[ao]WL[57];B[ih]BL[62]"),
        "{sgf}"
    );
}

#[test]
fn clocks_stop_for_a_pause_a_suspend_and_a_quit() {
    let mut session = timed_people();
    act(&mut session, 0, "a1");
    at(&mut session, 10, Command::SetPaused(true));
    at(&mut session, 1000, Command::SetPaused(false));
    at(&mut session, 2005, Command::Overslept(Duration::from_secs(1000)));
    assert!(at(&mut session, 2010, Command::SetInSight(false)).contains(&Effect::Save));
    let mut session = reloaded(&session);
    assert_eq!(left(&session, 9000), [62, 40]);
    at(&mut session, 9000, Command::SetInSight(true));
    assert!(at(&mut session, 9005, Command::SetInSight(false)).contains(&Effect::Save));
}

#[test]
fn the_computer_pays_only_for_thinking_and_its_clock_rules_out_a_record() {
    let mut session = three_in_a_row(timed([Player::person(""), Player::computer(1)]));
    act(&mut session, 0, "a1");
    let ticket = session.awaited_reply().unwrap();
    at(&mut session, 3, Command::Thought(ticket));
    at(&mut session, 500, Command::Reply(ticket, TicTacToe::read_action("d4").unwrap()));
    assert_eq!(left(&session, 500), [62, 59]);
    assert_eq!(TicTacToe::table(session.options()), None);
}

#[test]
fn an_agreed_draw_ends_the_game_but_not_its_study() {
    let mut session = two_people();
    play(&mut session, "a1");
    assert!(apply(&mut session, Command::AgreeDraw).contains(&Effect::End(Outcome::Draw)));
    let next = Command::Act(TicTacToe::read_action("b1").unwrap());
    assert_eq!(session.apply(next.clone(), Duration::ZERO), Err(Denied::GameOver));
    apply(&mut session, Command::Study);
    apply(&mut session, next);
    assert_eq!(reloaded(&session).contest().outcome(), Some(Outcome::Draw));
}

#[test]
fn a_search_is_stopped_by_its_budget_or_by_its_caller() {
    let endless = |stop: &Stop| {
        while !stop.is_raised() {
            std::thread::yield_now();
        }
    };
    let stop = Stop::default();
    within(Duration::from_millis(1), &stop, endless);
    assert!(!stop.is_raised());
    stop.raise();
    within(Duration::MAX, &stop, endless);
}

/// Every move overruns by up to 60 ms, and one in a hundred by half a second more. That is
/// worse than the engine's example `clocks` measures on a crowded machine.
#[test]
fn the_budget_lasts_through_200_full_boards_at_ten_seconds_and_a_tenth() {
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    for _ in 0..200 {
        let mut time =
            MoveTime { left: Duration::from_secs(10), increment: Duration::from_millis(100) };
        for _ in 0..200 {
            let late = random.random_range(0..60) + 500 * u64::from(random.random_ratio(1, 100));
            let spent = time.budget() + Duration::from_millis(late);
            time.left = time.left.checked_sub(spent).expect("lost on time") + time.increment;
        }
    }
}
