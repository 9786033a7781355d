//! Opening rules in records: read back whole by us, and as a plain game by others.

use pavilion_core::formats::{self, Detail, Format, Source};
use pavilion_core::game::Game;
use pavilion_core::gomoku::{Action, Gomoku, Opening, Options, Position, Rule};
use pavilion_core::players::{Player, Players};
use pavilion_core::tree::{GameTree, NodeId, Notes, Visit};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::{checked, outcome, text_of, words};

const SOOSORV: &str = "h8 h9 j10 take-black g7 declare-2 take-white offer-g8 offer-i8 i8 j8";

fn options(opening: Opening) -> Options {
    let players = Players([Player::person("opener"), Player::person("other")]);
    Options { opening, players, ..Options::new(15, Rule::Renju) }
}

fn actions(text: &str) -> Vec<Action> {
    text.split(' ').map(|word| word.parse().unwrap()).collect()
}

fn sgf(opening: Opening, tree: &GameTree<Gomoku>, played: &[Action]) -> String {
    let source = Source::PlayedOn("2026-01-02");
    text_of(formats::write(Format::Sgf, &options(opening), tree, played, source).unwrap().bytes)
}

fn sgf_of_line(opening: Opening, line: &str) -> String {
    sgf(opening, &GameTree::of_line(&actions(line)), &actions(line))
}

fn outline(tree: &GameTree<Gomoku>) -> Vec<String> {
    let word = |visit| match visit {
        Visit::Node(node) => format!("{:?} {}", tree.action(node), tree.notes(node).comment),
        other => format!("{other:?}"),
    };
    tree.walk().map(word).collect()
}

#[test]
fn each_choice_rides_on_the_next_move() {
    let text = sgf_of_line(Opening::Soosorv8, SOOSORV);
    let expected = "RU[Renju]PB[opener]PW[other]DT[2026-01-02]XO[soosorv-8]\n;B[hh];W[hg];B[jf]\
        ;W[gi]XC[take-black];B[ih]XC[declare-2][take-white][offer-g8][offer-i8];W[jh])\n";
    assert!(text.ends_with(expected), "{text}");
    assert_eq!(outcome(text), SOOSORV);
}

#[test]
fn other_formats_and_copied_moves_give_the_plain_game() {
    let game = checked(sgf_of_line(Opening::Soosorv8, SOOSORV));
    for format in [Format::Moves, Format::Psq, Format::RenLib] {
        let written = game.record.write(format, &game.tree()).unwrap();
        assert!(written.left_out.contains(&Detail::Opening));
        assert_eq!(outcome(written.bytes), "h8 h9 j10 g7 i8 j8");
    }
    assert_eq!(outcome(SOOSORV), "h8 h9 j10 g7 i8 j8");
}

#[test]
fn moves_that_do_not_obey_the_opening_are_a_plain_game() {
    let text = sgf_of_line(Opening::Soosorv8, SOOSORV);
    for (from, to, moves) in [
        ("B[ih]", "B[aa]", "h8 h9 j10 g7 a15 j8"),
        ("XC[take-black]", "", "h8 h9 j10 g7 i8 j8"),
        ("declare-2", "resign-first", "h8 h9 j10 g7 i8 j8"),
        ("W[jh]", "W[jh]XC[take-black]", "h8 h9 j10 g7 i8 j8"),
        ("soosorv-8", "sakata", "h8 h9 j10 g7 i8 j8"),
    ] {
        let game = checked(text.replace(from, to));
        assert_eq!((game.options.opening, &*words(&game.actions)), (Opening::Free, moves));
        assert_eq!(game.tree().size(), 7);
    }
}

#[test]
fn an_undone_choice_is_not_read_as_made() {
    let line = actions("h8 h9 j10 take-black g7");
    let game = checked(sgf(Opening::Rif, &GameTree::of_line(&line), &line[..3]));
    assert_eq!((&*game.actions, game.options), (&line[..3], options(Opening::Rif)));
}

#[test]
fn names_keep_their_seats_when_another_choice_becomes_the_main_line() {
    let game = checked(sgf_of_line(Opening::Rif, "h8 h9 j10 take-black"));
    let (mut tree, other) = (game.tree(), actions("h8 h9 j10 take-white"));
    let end = other.iter().fold(NodeId::ROOT, |node, &action| tree.add(node, action));
    tree.promote(end);
    assert_eq!(checked(sgf(Opening::Rif, &tree, &other)).options, options(Opening::Rif));
}

#[test]
fn playok_choices_are_in_the_tree_and_the_seats_keep_their_names() {
    for (moves, expected) in [
        ("1. h8 i9 2. g7 black 3. i7", "h8 i9 g7 take-black i7"),
        ("1. h8 i9 2. g7 white 3. -- i7", "h8 i9 g7 take-white i7"),
        ("1. h8 i9 2. g7 a1 3. b2 -- 4. white -- 5. i7", "h8 i9 g7 add-two a1 b2 take-white i7"),
        ("1. h8 i9 2. g7 a1 3. b2 -- 4. black i7", "h8 i9 g7 add-two a1 b2 take-black i7"),
        ("1. h8 i9 2. g7 i7", "h8 i9 g7 i7"),
    ] {
        let game = checked(format!("[Black \"opener\"]\n[White \"other\"]\n{moves}"));
        assert_eq!(words(&game.actions), expected);
        assert_eq!(game.options.players, options(Opening::Swap2).players);
        let again = checked(game.record.write(Format::Sgf, &game.tree()).unwrap().bytes);
        assert_eq!((again.actions, again.options.players), (game.actions, game.options.players));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(17), ..ProptestConfig::default() })]

    #[test]
    fn a_tree_of_choices_and_offers_comes_back_whole(
        opening in select(&Opening::ALL[1..]),
        lines in vec((any::<Index>(), vec(any::<Index>(), 0..22), any::<bool>()), 1..6),
    ) {
        let mut tree = GameTree::default();
        let mut reached = vec![(NodeId::ROOT, Position::start(&options(opening)).unwrap())];
        for (from, picks, has_comment) in lines {
            let (mut node, mut position) = from.get(&reached).clone();
            for pick in picks {
                let mut legal = position.opening_actions();
                if legal.is_empty() {
                    legal.extend(position.board().vacancies().step_by(7).map(Action::Place));
                }
                let Ok(next) = position.play(*pick.get(&legal)) else { break };
                (node, position) = (tree.add(node, *pick.get(&legal)), next);
                reached.push((node, position.clone()));
            }
            if has_comment {
                tree.set_notes(node, Notes { comment: "why".into(), ..Notes::default() });
            }
        }
        let played: Vec<_> = tree.main_line(NodeId::ROOT).filter_map(|it| tree.action(it)).collect();
        let text = sgf(opening, &tree, &played);
        let game = checked(&text);
        prop_assert_eq!((&game.options, &game.actions), (&options(opening), &played));
        prop_assert_eq!(outline(&game.tree()), outline(&tree), "{}", text);

        // A program that knows neither property.
        let plain = checked(text.replace("XO[", "ZO[").replace("XC[", "ZC["));
        let moves: Vec<_> = played.into_iter().filter(|&it| Gomoku::is_move(it)).collect();
        prop_assert_eq!(plain.actions, moves);
    }
}
