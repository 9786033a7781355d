//! Random games written and read again, whole and damaged.

use pavilion_core::formats::{self, CannotWrite, Detail, Format, Source, Written};
use pavilion_core::game::Game;
use pavilion_core::gomoku::{Action, Colour, Gomoku, Opening, Options, Rule, SIZES, SetUp};
use pavilion_core::grid::Point;
use pavilion_core::players::{Player, Players, Seat};
use pavilion_core::tree::GameTree;
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::{game, read, record, text_of};

const FORMATS: [Format; 3] = [Format::Sgf, Format::Psq, Format::Moves];

fn write(
    format: Format,
    options: &Options,
    actions: &[Action],
    date: Option<&str>,
) -> Result<Written, CannotWrite> {
    let source = date.map_or(Source::Opened, Source::PlayedOn);
    formats::write(format, options, &GameTree::of_line(actions), actions, source)
}

/// A legal game. Only `fancy` ones have set-up stones, passes and resignations.
fn games(fancy: bool) -> impl Strategy<Value = (Options, Vec<Action>)> {
    let name = || r"[\]\[\\<&>();:a-z棋é]{1,8}";
    let point = || (0..20u8, 0..20u8).prop_map(|(column, row)| Point::new(column, row));
    let action = prop_oneof![
        60 => point().prop_map(Action::Place),
        3 => Just(Action::Pass),
        1 => select(&Seat::BOTH).prop_map(Action::Resign),
    ];
    let set_up = (btree_set(point(), 0..8), select(&Colour::BOTH));
    (SIZES, select(&Rule::ALL), (name(), name()), set_up, vec(action, 0..120)).prop_map(
        move |(size, rule, (first, second), (stones, to_move), mut actions)| {
            let stones = stones.into_iter().filter(|point| point.is_within(size));
            let (black, white): (Vec<_>, Vec<_>) = stones.partition(|point| point.row % 2 == 0);
            let has_set_up = fancy && (black.len() + white.len() > 0 || to_move == Colour::White);
            let options = Options {
                players: Players([Player::person(&first), Player::person(&format!("2{second}"))]),
                set_up: has_set_up.then_some(SetUp { black, white, to_move }),
                ..Options::new(size, rule)
            };
            let mut position = Gomoku::start(&options).unwrap();
            actions.insert(0, Action::Place(Point::new(4, 4)));
            actions.retain(|&action| {
                (fancy || matches!(action, Action::Place(_)))
                    && position.play(action).map(|next| position = next).is_ok()
            });
            (options, actions)
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 500, ..ProptestConfig::default() })]

    #[test]
    fn sgf_holds_every_game((options, actions) in games(true)) {
        let written = write(Format::Sgf, &options, &actions, Some("2026-12-25")).unwrap();
        prop_assert_eq!(written.left_out, []);
        prop_assert_eq!(game(&written.bytes), Ok((options, actions)));
    }

    #[test]
    fn psq_and_move_text_hold_plain_games((options, actions) in games(false)) {
        let moves = write(Format::Moves, &options, &actions, None).unwrap();
        prop_assert_eq!(&record(moves.bytes).check(Some(options.rule)).unwrap().actions, &actions);
        let psq = write(Format::Psq, &options, &actions, None).unwrap();
        prop_assert_eq!(game(psq.bytes), Ok((options, actions)));
    }

    #[test]
    fn a_damaged_file_gives_a_legal_game_or_one_line(
        (options, actions) in games(false),
        edits in vec((any::<Index>(), 0..3usize, vec(damage(), 0..3)), 1..6),
    ) {
        for format in FORMATS {
            let mut bytes = write(format, &options, &actions, None).unwrap().bytes;
            for (at, removed, added) in &edits {
                let at = at.index(bytes.len() + 1);
                bytes.splice(at..bytes.len().min(at + removed), added.iter().copied());
            }
            let Ok(document) = read(&bytes, None) else { continue };
            prop_assert!(document.games().count() > 0);
            for record in document.games() {
                match record.and_then(|record| record.check(None)) {
                    Ok(formats::CheckedGame { options, actions, .. }) => {
                        prop_assert!(Gomoku::start(&options).is_ok());
                        prop_assert!(write(Format::Sgf, &options, &actions, None).is_ok());
                    }
                    Err(error) => prop_assert!(!error.to_string().contains('\n')),
                }
            }
        }
    }
}

fn damage() -> impl Strategy<Value = u8> {
    prop_oneof![any::<u8>(), select(&b"()[];\\,:\n-09azABWE"[..])]
}

fn actions(text: &str) -> Vec<Action> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

#[test]
fn after_swap2_names_go_with_the_colours_they_ended_with() {
    let players = Players([Player::person("opener"), Player::computer(3)]);
    let options = Options { opening: Opening::Swap2, players, ..Options::default() };
    let played = actions("h8 i9 j10 take-black a1 resign-first");
    let written = write(Format::Sgf, &options, &played, None).unwrap();
    assert!(text_of(written.bytes).contains(
        "PB[Pavilion 3]PW[opener]RE[B+R]XO[swap2]\n;B[hh];W[ig];B[jf];W[ao]XC[take-black])"
    ));
    assert_eq!(written.left_out, []);
}

#[test]
fn a_format_says_what_it_cannot_hold() {
    let players = Players([Player::person("8,8"), Player::person("")]);
    let options = Options { players, ..Options::new(9, Rule::Renju) };
    let left_out = |format, options: &Options, text| {
        write(format, options, &actions(text), None).map(|written| written.left_out)
    };
    let resigned = "e5 resign-first";
    assert_eq!(left_out(Format::Psq, &options, resigned), Ok(vec![Detail::Ending]));
    let all = vec![Detail::Size, Detail::Rule, Detail::Names, Detail::Result];
    assert_eq!(left_out(Format::Moves, &options, resigned), Ok(all));
    assert_eq!(left_out(Format::Psq, &options, "e5 pass"), Err(CannotWrite::Pass));
    assert_eq!(left_out(Format::Moves, &options, ""), Err(CannotWrite::NoMoves));
    let (with_stones, _) = game("(;GM[4]AB[aa])").unwrap();
    assert_eq!(left_out(Format::Psq, &with_stones, "e5"), Err(CannotWrite::SetUp));
}
