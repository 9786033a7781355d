//! Sessions without a window: contests, study, saves and review.

mod clocks;
mod continuing;
mod copies;
mod deleting;
mod duel;
mod puzzle;
mod review;
mod saves;
mod study;

use std::time::Duration;

use pavilion_core::formats;
use pavilion_core::game::Game;
use pavilion_core::gomoku::Gomoku;
use pavilion_core::players::{Player, Players};
use pavilion_core::session::*;
use pavilion_core::tictactoe::{self, TicTacToe};

fn begin<G: Game>(options: G::Options) -> Session<G> {
    let mut session = Session::new(GameId::new(0, rand::random()), options).unwrap();
    apply(&mut session, Command::SetInSight(true));
    session
}

fn three_in_a_row(players: [Player; 2]) -> Session<TicTacToe> {
    begin(tictactoe::Options { size: 4, line: 3, players: Players(players) })
}

fn two_people() -> Session<TicTacToe> {
    three_in_a_row([Player::person("a"), Player::person("b")])
}

#[track_caller]
fn apply<G: Game>(session: &mut Session<G>, command: Command<G>) -> Vec<Effect<G>> {
    session.apply(command, Duration::ZERO).unwrap()
}

/// Plays each action for whoever is to move, person or computer.
fn play<G: Game>(session: &mut Session<G>, actions: &str) -> Vec<Effect<G>> {
    let one = |word: &str| {
        let (action, ticket) = (G::read_action(word).unwrap(), session.awaited_reply());
        apply(session, ticket.map_or(Command::Act(action), |ticket| Command::Reply(ticket, action)))
    };
    actions.split(' ').flat_map(one).collect()
}

/// The first game of a file, in Study.
fn opened(file: &str) -> Session<Gomoku> {
    let record = formats::read(file.as_bytes(), Default::default()).unwrap().first_game().unwrap();
    let game = record.check(None).unwrap();
    Session::opened(
        GameId::new(0, rand::random()),
        game.options.clone(),
        game.tree(),
        &game.actions,
    )
    .unwrap()
}

fn json<G: Game>(session: &Session<G>) -> serde_json::Value {
    serde_json::from_str(&session.to_json(Duration::ZERO).unwrap()).unwrap()
}

/// The tree in a save's notation.
fn tree<G: Game>(session: &Session<G>) -> String {
    json(session)["tree"].as_str().unwrap().into()
}

fn reloaded<G: Game>(session: &Session<G>) -> Session<G> {
    Session::from_json(json(session).to_string().as_bytes()).unwrap()
}

fn scores<G: Game>(effects: &[Effect<G>]) -> Vec<Score> {
    let score = |it: &Effect<G>| if let Effect::Score(it) = it { Some(it.clone()) } else { None };
    effects.iter().filter_map(score).collect()
}
