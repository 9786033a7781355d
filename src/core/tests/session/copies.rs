//! Whether one copy of a game makes another needless.

use std::time::Duration;

use pavilion_core::players::{Player, Players};
use pavilion_core::session::{Command, GameId, Session};
use pavilion_core::tictactoe::{Options, TicTacToe};
use pavilion_core::tree::{NodeId, Notes};

fn game(moves: &str, comment: &str) -> Session<TicTacToe> {
    let players = Players([Player::person("Mei"), Player::person("Bo")]);
    let mut session =
        Session::new(GameId::new(1, 1), Options { players, ..Options::default() }).unwrap();
    let commands =
        moves.split_whitespace().map(|word| word.parse().map_or(Command::Undo, Command::Act));
    let notes = Notes { comment: comment.into(), ..Notes::default() };
    for command in commands.chain([Command::Annotate(NodeId::ROOT, notes.into())]) {
        session.apply(command, Duration::ZERO).unwrap();
    }
    session
}

#[test]
fn a_copy_includes_another_only_if_nothing_of_that_would_be_lost() {
    for (older, newer, is_included) in [
        (("b2", ""), ("b2 a1", ""), true),
        (("b2 a1", "Why"), ("b2 a1", "Why? Because."), true),
        (("b2 a1", ""), ("b2 a1 undo c1", ""), true),
        (("b2 a1", ""), ("b2 c1 a1", ""), false),
        (("b2", "Mine"), ("b2 a1", "Yours"), false),
        (("b2 a1 a2 b1 c2", ""), ("b2 a1 a2 b1 c2 undo c3", ""), false),
    ] {
        let (old, new) = (game(older.0, older.1), game(newer.0, newer.1));
        assert!(old.includes(&old) && !old.includes(&new), "{older:?}");
        assert_eq!(new.includes(&old), is_included, "{older:?}");
    }
}
