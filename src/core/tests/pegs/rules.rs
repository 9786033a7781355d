//! Jumps, endings, notation and stored formats.

use pavilion_core::game::{Game, Outcome};
use pavilion_core::grid::Point;
use pavilion_core::pegs::{
    Board, Figure, Holes, Jump, Moves, Options, Pegs, Position, Refusal, Solution, Start,
};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{hole, jump, set_up, vacancy};

#[test]
fn boards_have_their_holes_and_lines() {
    let lines = |board: Board| {
        let from =
            |hole| board.directions().iter().filter_map(move |&way| board.along(hole, way, 2));
        board.holes().flat_map(from).count()
    };
    assert_eq!(Board::ALL.map(|board| board.holes().count()), [33, 37, 15, 41, 45, 21, 28, 36, 39]);
    assert_eq!(Board::ALL.map(lines), [76, 92, 36, 100, 108, 60, 90, 96, 92]);
}

#[test]
fn each_refusal_names_its_cause() {
    let position = set_up(Board::ENGLISH, ["d2", "d3", "d4", "c3"].map(hole), None);
    for (from, to, refusal) in [
        ("c3", "c9", Refusal::OffBoard),
        ("d2", "b2", Refusal::OffBoard),
        ("d1", "d3", Refusal::NoPeg),
        ("d2", "d5", Refusal::NotAJump),
        ("c3", "e5", Refusal::NotAJump),
        ("d2", "d2", Refusal::NotAJump),
        ("d2", "d4", Refusal::Occupied),
        ("d4", "d6", Refusal::NothingToJump),
    ] {
        assert_eq!(Pegs::play(&position, jump(from, to)), Err(refusal), "{from}-{to}");
    }
    let stuck = set_up(Board::ENGLISH, ["d1", "d7"].map(hole), None);
    assert_eq!(Pegs::outcome(&stuck), Some(Outcome::Stuck));
    assert_eq!(Pegs::play(&stuck, jump("d1", "d3")), Err(Refusal::GameOver));
}

#[test]
fn the_last_peg_must_be_in_the_finish_hole_and_earns_a_star_in_the_centre() {
    for (finish, last, outcome, star) in [
        (None, jump("d2", "d4"), Outcome::Solved, true),
        (None, jump("d3", "d1"), Outcome::Solved, false),
        (Some("d4"), jump("d2", "d4"), Outcome::Solved, true),
        (Some("d4"), jump("d3", "d1"), Outcome::Stuck, false),
        (Some("d1"), jump("d2", "d4"), Outcome::Stuck, false),
    ] {
        let position = set_up(Board::ENGLISH, ["d2", "d3"].map(hole), finish.map(hole));
        assert_eq!(Pegs::outcome(&position), None);
        let end = Pegs::play(&position, last).unwrap();
        assert_eq!((Pegs::outcome(&end), end.is_won_in_centre()), (Some(outcome), star));
    }
}

#[test]
fn jumps_by_one_peg_are_one_move() {
    let jumps = vec![jump("d2", "d4"), jump("e4", "c4"), jump("c4", "c2")];
    assert!(!Pegs::continues(jumps[0], jumps[1]) && Pegs::continues(jumps[1], jumps[2]));
    let solution = Solution { jumps, moves: Moves::Exact(2) };
    let chains: Vec<_> = solution.chains().map(|chain| chain.to_string()).collect();
    assert_eq!(chains, ["d2-d4", "e4-c4-c2"]);
}

#[test]
fn stored_formats_do_not_change() {
    let puzzle = Start::Pegs(vec![hole("a1"), hole("a2")]);
    for (options, json, key) in [
        (
            Options::default(),
            r#"{"board":"english","start":{"vacancy":"d4"},"finish":"anywhere"}"#,
            Some("pegs/english/d4/anywhere"),
        ),
        (
            Options { finish: Holes::one(hole("d4")), ..Options::figure(Figure::Cross) },
            r#"{"board":"english","start":{"figure":"cross"},"finish":"d4"}"#,
            Some("pegs/english/cross/d4"),
        ),
        (
            Options { board: Board::TRIANGLE, start: puzzle, finish: Holes::NONE },
            r#"{"board":"triangle","start":{"pegs":["a1","a2"]},"finish":"anywhere"}"#,
            None,
        ),
    ] {
        assert_eq!(serde_json::to_string(&options).unwrap(), json);
        assert_eq!(serde_json::from_str::<Options>(json).unwrap(), options);
        assert_eq!(Pegs::table(&options).as_deref(), key);
        assert_eq!(key.and_then(Pegs::table_options), key.map(|_| options));
    }
    for figure in Figure::ALL {
        assert_eq!(serde_json::to_value(figure).unwrap(), figure.key());
    }
    for board in Board::ALL {
        assert_eq!(serde_json::to_value(board).unwrap(), board.key().unwrap());
    }
}

#[test]
fn bad_input_is_explained() {
    let read =
        |text: &str| Position::read(Board::TRIANGLE, text, Holes::NONE).unwrap_err().to_string();
    assert_eq!(read("oo."), "the triangle board has 15 holes, but the position has 3");
    assert_eq!(read(&".".repeat(15)), "the position has no pegs");
    assert!(read("oox").ends_with("not 'x'"));
    assert_eq!(
        "german".parse::<Board>().unwrap_err().to_string(),
        "unknown board 'german': choose from english, french, triangle, diamond, wiegleb, \
         triangle-21, triangle-28, square-36, asymmetric-39"
    );
    assert_eq!(
        Board::ENGLISH.read_hole("a1").unwrap_err().to_string(),
        "'a1' is not a hole of the english board"
    );
    assert_eq!(Board::ENGLISH.read_hole("Ｄ４"), Ok(hole("d4")));
    for options in [
        vacancy(Board::ENGLISH, hole("a1"), None),
        vacancy(Board::ENGLISH, hole("d4"), Some(hole("i9"))),
        Options { board: Board::FRENCH, ..Options::figure(Figure::Plus) },
        Options { start: Start::Pegs(vec![hole("d4"), hole("g7")]), ..Options::default() },
    ] {
        assert!(Pegs::start(&options).is_err(), "{options:?}");
    }
    for key in ["pegs/english/a1/anywhere", "pegs/english/d4", "hanoi/english/d4/d4", "pegs"] {
        assert_eq!(Pegs::table_options(key), None, "{key}");
    }
}

proptest! {
    #[test]
    fn exactly_the_listed_jumps_are_accepted(board in select(&Board::ALL[..]), filled: u64, wild: (u8, u8)) {
        let pegs = board.holes().enumerate().filter(|(index, _)| (filled | 1) >> index & 1 != 0);
        let position = set_up(board, pegs.map(|(_, hole)| hole), None);
        prop_assert_eq!(Position::read(board, &position.to_string(), Holes::NONE), Ok(position));

        let listed: Vec<Jump> = position.jumps().collect();
        let points = || Point::all(board.size()).chain([Point::new(wild.0, wild.1)]);
        for jump in points().flat_map(|from| points().map(move |to| Jump { from, to })) {
            let played = Pegs::play(&position, jump);
            prop_assert_eq!(played.is_ok(), listed.contains(&jump));
            if let Ok(after) = played {
                prop_assert_eq!(after.pegs_left(), position.pegs_left() - 1);
                prop_assert!(after.has_peg(jump.to) && !after.has_peg(jump.from) && !after.has_peg(jump.over()));
                prop_assert_eq!(Pegs::read_action(&Pegs::write_action(jump)), Some(jump));
            }
        }
    }
}
