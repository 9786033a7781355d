//! Moves, endings, positions as text, and the stored formats.

use pavilion_core::game::{Game, Outcome};
use pavilion_core::players::{Controller, Player, Players, Seat};
use pavilion_core::tictactoe::{
    Action, BadPosition, Ending, Options, Position, Refusal, TicTacToe,
};

use crate::brute_force::all_positions;
use crate::{point, position, setup};

#[test]
fn three_by_three_has_the_known_numbers_of_positions_and_games() {
    fn count(position: &Position, games: &mut [u32; 3]) {
        match TicTacToe::outcome(position) {
            Some(Outcome::Won(seat)) => games[seat as usize] += 1,
            Some(_) => games[2] += 1,
            None => position.moves().for_each(|to| count(&position.place(to).unwrap(), games)),
        }
    }
    let mut games = [0; 3];
    count(&TicTacToe::start(&Options::default()).unwrap(), &mut games);
    assert_eq!(games, [131_184, 77_904, 46_080]);
    assert_eq!(all_positions().len(), 5_478);
}

#[test]
fn a_win_names_its_whole_run() {
    let won = position(5, 3, "o...x/o..x./...../.x..o/x...o").place(point("c3")).unwrap();
    let cells = ["a5", "b4", "c3", "d2", "e1"].map(point).into();
    assert_eq!(won.ending(), Some(&Ending::Line { winner: Seat::First, cells }));
    assert_eq!(won.last_move(), Some(point("c3")));
    assert_eq!(won.mark(point("a2")), Some(Seat::Second));
}

#[test]
fn a_line_does_not_wrap_round_the_widest_board() {
    let cells = format!("........xx x......... oo{}", ".".repeat(78));
    assert_eq!(position(10, 3, &cells).ending(), None);
}

#[test]
fn bad_moves_are_refused_with_their_reason() {
    let game = position(3, 3, "x........");
    assert_eq!(game.place(point("a1")), Err(Refusal::Occupied));
    for off in ["d1", "a4", "z200"] {
        assert_eq!(game.place(point(off)), Err(Refusal::OffBoard));
        assert_eq!(game.mark(point(off)), None);
    }
    assert_eq!(position(3, 3, "xxxoo....").place(point("c3")), Err(Refusal::GameOver));
}

#[test]
fn a_player_may_resign_out_of_turn_but_only_once() {
    let (game, resign) = (position(3, 3, "x........"), Action::Resign(Seat::First));
    assert_eq!(TicTacToe::actor(&game, resign), Seat::First);
    let over = TicTacToe::play(&game, resign).unwrap();
    assert_eq!(TicTacToe::outcome(&over), Some(Outcome::Won(Seat::Second)));
    assert_eq!(TicTacToe::play(&over, resign), Err(Refusal::GameOver));
}

#[test]
fn bad_positions_name_their_cause() {
    for (size, cells, cause) in [
        (3, "xo", BadPosition::WrongLength { size: 3, found: 2 }),
        (3, "x0.......", BadPosition::UnknownMark('0')),
        (3, "o........", BadPosition::ImpossibleCounts { x: 0, o: 1 }),
        (3, "xx.......", BadPosition::ImpossibleCounts { x: 2, o: 0 }),
        (3, "xxxooo...", BadPosition::BothHaveLines),
        (3, "xxxoo.o..", BadPosition::PlayedOn),
        (4, "xxx./oo.o/xxx./o..o", BadPosition::PlayedOn),
    ] {
        assert_eq!(Position::parse(setup(size, 3), cells), Err(cause), "{cells}");
    }
    assert_eq!(position(3, 3, "XＯ. / ... / ...\r\n").to_string(), "xo.......");
}

#[test]
fn unplayable_options_are_refused() {
    let engine = Player::of(Controller::Engine { path: "engine".into() });
    for (size, line, opponent) in [
        (2, 3, Player::computer(1)),
        (11, 3, Player::computer(1)),
        (5, 2, Player::computer(1)),
        (9, 6, Player::computer(1)),
        (3, 4, Player::computer(1)),
        (3, 3, Player::computer(4)),
        (3, 3, engine),
    ] {
        let options = Options { size, line, players: Players([Player::person(""), opponent]) };
        assert!(TicTacToe::start(&options).is_err(), "{options:?}");
    }
}

#[test]
fn stored_formats_are_stable() {
    let options = Options { size: 10, line: 4, players: Players::default().swapped() };
    let players = r#"[{"kind":"computer","level":1},{"kind":"person","name":""}]"#;
    let json = format!(r#"{{"size":10,"line":4,"players":{players}}}"#);
    assert_eq!(serde_json::to_string(&options).unwrap(), json);
    assert_eq!(serde_json::from_str::<Options>(&json).unwrap(), options);

    for (action, text) in
        [(Action::Place(point("j10")), "j10"), (Action::Resign(Seat::Second), "resign-second")]
    {
        assert_eq!(TicTacToe::write_action(action), text);
        assert_eq!(TicTacToe::read_action(text), Some(action));
    }

    let key = "tictactoe/10x10/line-4/second/level-1/r1";
    assert_eq!(TicTacToe::table(&options).unwrap(), key);
    assert_eq!(TicTacToe::table_options(key), Some(options));
    assert_eq!(TicTacToe::table_options("tictactoe/3x3/line-4/second/level-1/r1"), None);
}
