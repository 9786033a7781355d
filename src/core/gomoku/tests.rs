//! The rules against reference answers, worked examples and arbitrary input.

use proptest::prelude::*;

use super::*;
use crate::players::Player;

fn points(text: &str) -> Vec<Point> {
    text.split_whitespace().map(|point| point.parse().unwrap()).collect()
}

fn play_all(start: Position, actions: &str) -> Position {
    actions.split_whitespace().fold(start, |at, action| at.play(action.parse().unwrap()).unwrap())
}

fn set_up(rule: Rule, black: &str, white: &str, to_move: Colour) -> Position {
    let set_up = Some(SetUp { black: points(black), white: points(white), to_move });
    Gomoku::start(&Options { set_up, ..Options::new(15, rule) }).unwrap()
}

fn swap2(actions: &str) -> Position {
    let options = Options { opening: Opening::Swap2, ..Options::default() };
    play_all(Gomoku::start(&options).unwrap(), actions)
}

#[test]
fn forbidden_points_match_the_reference() {
    let cases = include_str!("../../../tests/oracles/renju-forbidden.txt");
    for case in cases.lines() {
        let (stones, expected) = case.rsplit_once(';').unwrap();
        let found = read_board(stones, 15).unwrap().forbidden_points();
        let found: Vec<Point> = found.iter().map(|forbidden| forbidden.point).collect();
        assert_eq!(found, points(expected), "{stones}");
    }
}

#[test]
fn a_forbidden_move_loses_and_shows_its_lines() {
    for (black, foul, lines) in [
        ("f8 g8 h6 h7", Foul::DoubleThree, vec!["f8 g8 h8", "h6 h7 h8"]),
        ("e8 g8 i8 k8", Foul::DoubleFour, vec!["e8 g8 h8 i8", "g8 h8 i8 k8"]),
        ("e8 f8 g8 i8 j8", Foul::Overline, vec!["e8 f8 g8 h8 i8 j8"]),
    ] {
        let end = play_all(set_up(Rule::Renju, black, "", Colour::Black), "h8");
        let lines = lines.into_iter().map(points).collect();
        let forbidden = Forbidden { point: points("h8")[0], foul, lines };
        assert_eq!(end.ending(), Some(&Ending::Forbidden(forbidden)));
        assert_eq!(end.outcome(), Some(Outcome::Won(Seat::Second)));
    }
}

#[test]
fn a_five_wins_even_with_an_overline_beside_it() {
    let start = set_up(Rule::Renju, "e8 f8 g8 i8 j8 h4 h5 h6 h7", "", Colour::Black);
    let five = Ending::Five { colour: Colour::Black, line: points("h4 h5 h6 h7 h8") };
    assert_eq!(play_all(start, "h8").ending(), Some(&five));
}

#[test]
fn six_in_a_row_wins_by_rule_and_colour() {
    let six = "e8 f8 g8 i8 j8";
    let won = Some(Outcome::Won(Seat::First));
    for (rule, black, white) in [
        (Rule::Freestyle, won, won),
        (Rule::Standard, None, None),
        (Rule::Renju, Some(Outcome::Won(Seat::Second)), won),
    ] {
        assert_eq!(play_all(set_up(rule, six, "", Colour::Black), "h8").outcome(), black);
        assert_eq!(play_all(set_up(rule, "", six, Colour::White), "h8").outcome(), white);
    }
}

#[test]
fn a_full_board_and_two_passes_are_draws() {
    let (black, white): (Vec<_>, Vec<_>) =
        Point::all(9).partition(|point| (point.column + 2 * point.row) % 4 < 2);
    let mut position = Position::start(&Options::new(9, Rule::Freestyle)).unwrap();
    for turn in 0..81 {
        position = position.play(Action::Place([&black, &white][turn % 2][turn / 2])).unwrap();
    }
    assert_eq!(position.ending(), Some(&Ending::FullBoard));
    let passed = |moves| read_position(moves, 15, Rule::Renju).unwrap().outcome();
    assert_eq!(passed("h8 pass i9 pass"), None);
    assert_eq!(passed("h8 pass pass"), Some(Outcome::Draw));
}

#[test]
fn swap2_hands_out_the_colours() {
    for (actions, first, turn) in [
        ("h8 h9 j10 take-black", Colour::White, Seat::First),
        ("h8 h9 j10 take-white", Colour::Black, Seat::Second),
        ("h8 h9 j10 add-two a1 b2 take-black", Colour::Black, Seat::Second),
        ("h8 h9 j10 add-two a1 b2 take-white", Colour::White, Seat::First),
    ] {
        let position = swap2(actions);
        assert_eq!(position.colour_of(Seat::First), Some(first), "{actions}");
        assert_eq!((position.turn(), position.to_move()), (turn, Colour::White), "{actions}");
    }
    assert_eq!(swap2("h8").turn(), Seat::First);
    assert_eq!(swap2("h8 h9 j10 add-two a1").turn(), Seat::Second);
    assert_eq!(swap2("h8").play(Action::Pass), Err(Refusal::MustPlace));
    assert_eq!(swap2("h8 h9 j10").play("a1".parse().unwrap()), Err(Refusal::MustChoose));
    assert_eq!(swap2("h8 h9 j10 add-two a1 b2").play(Action::AddTwo), Err(Refusal::NoSuchChoice));
    assert_eq!(swap2("h8 resign-second").outcome(), Some(Outcome::Won(Seat::First)));
}

#[test]
fn threats_are_named_for_both_sides() {
    let threats = set_up(Rule::Freestyle, "g8 h8 j8", "a1 a2 a3 a4", Colour::Black).threats();
    let lines: Vec<_> = threats.lines.into_iter().map(|line| (line.kind, line.stones)).collect();
    let expected =
        [(LineKind::Four, points("a1 a2 a3 a4")), (LineKind::OpenThree, points("g8 h8 j8"))];
    assert_eq!(lines, expected);
    let wins: Vec<_> = threats.points.iter().map(|win| (win.kind, win.point.to_string())).collect();
    assert_eq!(wins, [(PointKind::Five, "a5".into()), (PointKind::OpenFour, "i8".into())]);
}

#[test]
fn a_double_three_is_no_winning_point_for_black_in_renju() {
    let kinds = |rule| -> Vec<_> {
        let threats = set_up(rule, "f8 g8 h6 h7", "", Colour::Black).threats();
        threats.points.iter().map(|win| win.kind).collect()
    };
    assert!(kinds(Rule::Standard).contains(&PointKind::DoubleThree));
    assert_eq!(kinds(Rule::Renju), []);
}

#[test]
fn bad_positions_name_their_cause() {
    for (text, message) in [
        ("h8 hello", "'hello' is not a point such as b2"),
        ("h8 h0", "'h0' is off the board"),
        ("h8p1", "move 2, p1: the point is off the board"),
        ("h8 i9 H8", "move 3, h8: the point is occupied"),
        ("a1b1a2b2a3b3a4b4a5b5", "move 10, b5: the game is over"),
        ("h8 ; h8", "h8 has more than one stone"),
        ("; h8", "Black has 0 stones and White 1, but must have as many or one more"),
        ("a1a2a3a4a5 ; b1b2b3b4b5", "both sides have five in a row"),
    ] {
        assert_eq!(read_position(text, 15, Rule::Freestyle).unwrap_err().to_string(), message);
    }
    assert_eq!(read_board("", 21), Err(BadPosition::Size(21)));
}

#[test]
fn stored_forms_stay_as_they_are() {
    let players = Players([Player::computer(4), Player::person("")]);
    let mut options = Options { opening: Opening::Swap2, players, ..Options::new(19, Rule::Renju) };
    let key = "gomoku/19/renju/swap2/second/level-4/r2";
    assert_eq!(Gomoku::table(&options).as_deref(), Some(key));
    for key in [key, "gomoku/19/renju/swap2/second/level-4/r1"] {
        assert_eq!(Gomoku::table_options(key).as_ref(), Some(&options));
    }

    options.set_up = Some(SetUp { black: points("h8"), white: vec![], to_move: Colour::White });
    let stored = serde_json::json!({
        "size": 19, "rule": "renju", "opening": "swap2", "players": options.players,
        "set-up": { "black": ["h8"], "white": [], "to-move": "white" },
    });
    assert_eq!(serde_json::to_value(&options).unwrap(), stored);
    assert_eq!(serde_json::from_value::<Options>(stored).unwrap(), options);
    assert_eq!(Gomoku::table(&options), None);
}

fn any_action() -> impl Strategy<Value = Action> {
    prop_oneof![
        40 => (0..10u8, 0..10u8).prop_map(|(column, row)| Action::Place(Point::new(column, row))),
        4 => prop::sample::select(Colour::BOTH.to_vec()).prop_map(Action::Take),
        2 => Just(Action::AddTwo),
        2 => Just(Action::OfferTen),
        4 => (0..10u8).prop_map(Action::Declare),
        20 => (0..10u8, 0..10u8).prop_map(|(column, row)| Action::Offer(Point::new(column, row))),
        1 => Just(Action::Pass),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(5),
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_actions_leave_the_stones_and_the_board_in_step(
        actions in prop::collection::vec(any_action(), 0..150),
        rule in prop::sample::select(Rule::ALL.to_vec()),
        opening in prop::sample::select(Opening::ALL.to_vec()),
    ) {
        let mut position = Gomoku::start(&Options { opening, ..Options::new(9, rule) }).unwrap();
        for action in actions {
            prop_assert_eq!(action.to_string().parse(), Ok(action));
            position = position.play(action).unwrap_or(position);
        }
        prop_assert_eq!(position.stones().len(), position.board().stones().count());
        for (stone, number) in position.stones().iter().zip(1..) {
            prop_assert_eq!(stone.number, Some(number));
            prop_assert_eq!(position.board().at(stone.point), Some(stone.colour));
        }
    }

    #[test]
    fn text_that_is_a_position_is_the_same_board(text in "([a-p][0-9]{1,2}|[ ,;棋]){0,8}") {
        if let Ok(position) = read_position(&text, 15, Rule::Renju) {
            prop_assert_eq!(&read_board(&text, 15).unwrap(), position.board());
        }
    }
}
