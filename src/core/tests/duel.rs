//! Two-player games in progress: taking back, and races with the computer's replies.

use std::time::Duration;

use pavilion_core::game::Game;
use pavilion_core::grid::Point;
use pavilion_core::play::*;
use pavilion_core::players::{Player, Players, Seat};
use pavilion_core::tictactoe::{Action, Options, TicTacToe};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};

type Duel = Play<TicTacToe>;

fn game(players: [Player; 2]) -> Duel {
    let options = Options { size: 4, line: 3, players: Players(players) };
    let mut play = Play::new(GameId::generate(0), options).unwrap();
    apply(&mut play, Command::SetInSight(true));
    play
}

fn apply(play: &mut Duel, command: Command<TicTacToe>) -> Vec<Effect<TicTacToe>> {
    play.apply(command, Duration::ZERO).unwrap()
}

/// Plays each point for whoever is to move, person or computer.
fn place(play: &mut Duel, points: &str) -> Vec<Effect<TicTacToe>> {
    let one = |point: &str| {
        let action = Action::Place(point.parse().unwrap());
        apply(
            play,
            play.awaited_reply()
                .map_or(Command::Act(action), |ticket| Command::Reply(ticket, action)),
        )
    };
    points.split(' ').flat_map(one).collect()
}

#[test]
fn between_people_undo_takes_one_move_and_take_back_two() {
    let mut play = game([Player::person("a"), Player::person("b")]);
    place(&mut play, "a1");
    assert!(matches!(play.apply(Command::TakeBack, Duration::ZERO), Err(Denied::NothingToUndo)));
    place(&mut play, "b1 a2 b2");
    apply(&mut play, Command::Undo);
    assert_eq!((play.cursor(), play.position().turn()), (3, Seat::Second));
    apply(&mut play, Command::TakeBack);
    assert_eq!((play.cursor(), play.position().turn()), (1, Seat::Second));
    assert!(!play.is_assisted());
}

#[test]
fn against_the_computer_undo_returns_to_the_person_and_counts_as_help() {
    let mut play = game([Player::computer(1), Player::person("")]);
    place(&mut play, "a1");
    assert!(matches!(play.apply(Command::Undo, Duration::ZERO), Err(Denied::NothingToUndo)));
    place(&mut play, "b1 a2");
    apply(&mut play, Command::Browse(0));
    assert!(!play.is_assisted() && play.awaited_reply().is_none());
    apply(&mut play, Command::Browse(3));
    apply(&mut play, Command::Undo);
    assert!(play.cursor() == 1 && play.is_assisted() && play.awaited_reply().is_none());
    apply(&mut play, Command::Redo);
    assert_eq!(play.cursor(), 3);
}

#[test]
fn a_win_against_the_computer_scores_the_winners_moves() {
    let mut play = game([Player::person(""), Player::computer(2)]);
    let score = place(&mut play, "a1 d1 a2 d2 a3").into_iter().find_map(|effect| match effect {
        Effect::Count(_, score) => score,
        _ => None,
    });
    assert_eq!(
        score.map(|score| (score.table, score.value)),
        Some(("tictactoe/4x4/line-3/first/level-2/r1".into(), 3))
    );
}

#[test]
fn a_late_reply_never_lands_and_the_computer_always_resumes() {
    for seed in 0..300 {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
        let players = [0, 1].map(|_| {
            if random.random_bool(0.6) { Player::computer(1) } else { Player::person("") }
        });
        let mut play = game(players.clone());
        // Every request ever made, with the position that it was about; and the one not cancelled.
        let mut requests =
            Vec::from_iter(play.awaited_reply().map(|ticket| (ticket, play.position().clone())));
        let (mut live, mut in_sight, mut results) = (play.awaited_reply(), true, 0);
        for _ in 0..120 {
            let point = Point::new(random.random_range(0..4), random.random_range(0..4));
            let command = match random.random_range(0..16) {
                0..3 => Command::Act(Action::Place(point)),
                3 => Command::Undo,
                4 => Command::TakeBack,
                5 => Command::Redo,
                6 => Command::Browse(random.random_range(0..8)),
                7 => Command::SetPaused(random.random_bool(0.3)),
                8 => {
                    in_sight = random.random_bool(0.7);
                    Command::SetInSight(in_sight)
                }
                9 if random.random_bool(0.2) => {
                    (play, in_sight, results) = (game(players.clone()), true, 0);
                    live = play.awaited_reply();
                    requests.extend(live.map(|ticket| (ticket, play.position().clone())));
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
            let before = play.position().clone();
            let effects = play.apply(command.clone(), Duration::ZERO).unwrap_or_default();
            if let Command::Reply(ticket, action) = command {
                let asked = &requests.iter().find(|(own, _)| *own == ticket).unwrap().1;
                let expected = if live == Some(ticket) {
                    TicTacToe::play(asked, action).unwrap()
                } else {
                    before
                };
                assert_eq!(*play.position(), expected, "seed {seed}");
            }
            for effect in effects {
                match effect {
                    Effect::StopThinking => live = None,
                    Effect::Think(ticket) => {
                        assert_eq!(live.replace(ticket), None, "seed {seed}");
                        requests.push((ticket, play.position().clone()));
                    }
                    Effect::Count(..) => results += 1,
                    _ => {}
                }
            }
            let waiting = in_sight && !play.is_paused() && !play.is_browsing();
            assert_eq!(
                live.is_some(),
                waiting && play.outcome().is_none() && !play.awaits_person(),
                "seed {seed}"
            );
            assert!(results <= 1, "seed {seed}");
        }
    }
}
