//! Two-player games in progress: taking back, and races with the computer's replies.

use pavilion_core::game::Outcome;
use pavilion_core::gomoku::{self, Gomoku, Opening};
use pavilion_core::grid::Point;
use pavilion_core::players::Seat;
use pavilion_core::tictactoe::Action;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};

use crate::*;

#[test]
fn between_people_undo_takes_one_move_and_take_back_two() {
    let mut session = three_in_a_row([Player::person("a"), Player::person("b")]);
    play(&mut session, "a1");
    assert!(matches!(session.apply(Command::TakeBack, Duration::ZERO), Err(Denied::NothingToUndo)));
    play(&mut session, "b1 a2 b2");
    apply(&mut session, Command::Undo);
    assert_eq!((session.contest().head(), session.position().turn()), (3, Seat::Second));
    apply(&mut session, Command::TakeBack);
    assert_eq!((session.contest().head(), session.position().turn()), (1, Seat::Second));
    assert!(!session.contest().is_assisted());
}

#[test]
fn against_the_computer_undo_returns_to_the_person_and_counts_as_help() {
    let mut session = three_in_a_row([Player::computer(1), Player::person("")]);
    play(&mut session, "a1");
    assert!(matches!(session.apply(Command::Undo, Duration::ZERO), Err(Denied::NothingToUndo)));
    play(&mut session, "b1 a2");
    apply(&mut session, Command::Browse(0));
    assert!(!session.contest().is_assisted() && session.awaited_reply().is_none());
    apply(&mut session, Command::Browse(3));
    apply(&mut session, Command::Undo);
    assert!(
        session.contest().head() == 1
            && session.contest().is_assisted()
            && session.awaited_reply().is_none()
    );
    apply(&mut session, Command::Redo);
    assert_eq!(session.contest().head(), 3);
}

#[test]
fn a_win_against_the_computer_scores_the_winners_moves() {
    let mut session = three_in_a_row([Player::person(""), Player::computer(2)]);
    let score = &scores(&play(&mut session, "a1 d1 a2 d2 a3"))[0];
    assert_eq!((&*score.table, score.value), ("tictactoe/4x4/line-3/first/level-2/r1", 3));
}

#[test]
fn the_choices_of_swap2_are_no_moves() {
    let options = gomoku::Options { opening: Opening::Swap2, ..Default::default() };
    let mut session = begin::<Gomoku>(options);
    let actions = "h8 a1 i8 add-two a3 j8 take-black a5 k8 a7 l8";
    assert_eq!(scores(&play(&mut session, actions))[0].value, 5);
    assert_eq!(session.line().moves_until(session.viewed()), 9);
}

#[test]
fn the_tally_follows_the_final_result_and_counts_a_game_once() {
    let counts = |effects: Vec<Effect<TicTacToe>>| -> Vec<_> {
        effects.into_iter().filter(|effect| matches!(effect, Effect::Count { .. })).collect()
    };
    let [first, second] = Seat::BOTH.map(Outcome::Won);
    let mut session = two_people();
    let won = counts(play(&mut session, "a1 d1 a2 d2 a3"));
    assert_eq!(won, [Effect::Count { outcome: first, replaces: None }]);
    apply(&mut session, Command::Undo);
    assert_eq!(counts(play(&mut session, "a3")), []);
    apply(&mut session, Command::Undo);
    let lost = counts(play(&mut reloaded(&session), "c4 d3"));
    assert_eq!(lost, [Effect::Count { outcome: second, replaces: Some(first) }]);
}

#[test]
fn the_computer_replies_at_the_head_whatever_is_on_show() {
    let mut session = three_in_a_row([Player::person(""), Player::computer(1)]);
    play(&mut session, "a1 d1 a2");
    apply(&mut session, Command::Browse(1));
    play(&mut session, "d2");
    assert_eq!((session.viewed(), tree(&session)), (1, "a1 d1 a2 d2".into()));
}

#[test]
fn a_late_reply_never_lands_and_the_computer_always_resumes() {
    for seed in 0..300 {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
        let players = [0, 1].map(|_| {
            if random.random_bool(0.6) { Player::computer(1) } else { Player::person("") }
        });
        let mut session = three_in_a_row(players.clone());
        // Every request ever made, with the position that it was about; and the one not cancelled.
        let mut requests = Vec::from_iter(
            session.awaited_reply().map(|ticket| (ticket, session.contest().position().clone())),
        );
        let (mut live, mut in_sight, mut results) = (session.awaited_reply(), true, 0);
        for _ in 0..120 {
            let point = Point::new(random.random_range(0..4), random.random_range(0..4));
            let command = match random.random_range(0..16) {
                0..3 => Command::Act(Action::Place(point)),
                3 => Command::Undo,
                4 => Command::TakeBack,
                5 => Command::Redo,
                6 => Command::Browse(random.random_range(0..8)),
                10 => Command::Play,
                7 => Command::SetPaused(random.random_bool(0.3)),
                8 => {
                    in_sight = random.random_bool(0.7);
                    Command::SetInSight(in_sight)
                }
                9 if random.random_bool(0.2) => {
                    (session, in_sight, results) = (three_in_a_row(players.clone()), true, 0);
                    live = session.awaited_reply();
                    requests
                        .extend(live.map(|ticket| (ticket, session.contest().position().clone())));
                    continue;
                }
                _ => match requests.iter().rev().take(3).choose(&mut random) {
                    Some((ticket, asked)) => Command::Reply(
                        *ticket,
                        Action::Place(asked.moves().choose(&mut random).unwrap()),
                    ),
                    None => continue,
                },
            };
            let before = session.contest().position().clone();
            let effects = session.apply(command.clone(), Duration::ZERO).unwrap_or_default();
            if let Command::Reply(ticket, action) = command {
                let asked = &requests.iter().find(|(own, _)| *own == ticket).unwrap().1;
                let expected = if live == Some(ticket) {
                    TicTacToe::play(asked, action).unwrap()
                } else {
                    before
                };
                assert_eq!(*session.contest().position(), expected, "seed {seed}");
            }
            if let Some(ticket) = session.awaited_reply().filter(|&ticket| live != Some(ticket)) {
                requests.push((ticket, session.contest().position().clone()));
            }
            live = session.awaited_reply();
            let is_new_result =
                |it: &&Effect<_>| matches!(it, Effect::Count { replaces: None, .. });
            results += effects.iter().filter(is_new_result).count();
            let may_think =
                session.mode() == Mode::Play && (session.is_at_head() || !session.is_watched());
            let is_computers = !players[session.contest().position().turn() as usize].is_person();
            let waiting = in_sight && !session.is_paused() && may_think;
            assert_eq!(
                live.is_some(),
                waiting && session.contest().outcome().is_none() && is_computers,
                "seed {seed}"
            );
            assert!(results <= 1, "seed {seed}");
        }
    }
}
