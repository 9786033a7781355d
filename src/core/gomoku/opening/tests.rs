//! Each opening rule step by step, and all of them under random play.

use proptest::prelude::*;

use super::*;
use crate::game::{Game, Outcome};
use crate::gomoku::{Action, Colour, Gomoku, Options, Position, Refusal};
use crate::grid::Point;
use crate::players::Seat;

fn start(opening: Opening, size: u8) -> Position {
    Position::start(&Options { opening, ..Options::new(size, Rule::Renju) }).unwrap()
}

fn after(opening: Opening, actions: &str) -> Position {
    let play = |at: Position, word: &str| at.play(word.parse().unwrap()).expect(word);
    actions.split_whitespace().fold(start(opening, 15), play)
}

fn refusal(opening: Opening, actions: &str, next: &str) -> Option<Refusal> {
    after(opening, actions).play(next.parse().unwrap()).err()
}

const TEN: &str = "offer-a1 offer-a2 offer-a3 offer-a4 offer-a5 \
    offer-a6 offer-a7 offer-a8 offer-a9 offer-a10";

#[test]
fn each_rule_gives_each_step_to_the_right_player() {
    use Opening::*;
    let ten = format!("h8 take-white h9 take-black j10 take-white g7 offer-ten {TEN} a4");
    // The seat of each action, and then of the first ordinary move; and the seat that has Black.
    for (opening, actions, seats, black) in [
        (Swap, "a1 b2 c3 take-black", "1112 1", Seat::Second),
        (SwapAfterFirst, "b2 take-white", "12 2", Seat::First),
        (SwapAfterFirst, "b2 take-black", "12 1", Seat::Second),
        (Pro, "h8 a1 h11", "121 2", Seat::First),
        (LongPro, "h8 h9 h12", "121 2", Seat::First),
        (Rif, "h8 h9 j10 take-black a1 offer-g7 offer-g8 g8", "11121221 1", Seat::Second),
        (
            Yamaguchi,
            "h8 i9 j10 declare-2 take-white g9 offer-a1 offer-a2 a1",
            "111122112 2",
            Seat::First,
        ),
        (Yamaguchi, "h8 i9 j10 declare-1 take-white g9 a1", "1111221 2", Seat::First),
        (
            Soosorv8,
            "h8 h9 h6 take-black g7 declare-2 take-white offer-a1 offer-a2 a2",
            "1112112112 2",
            Seat::First,
        ),
        (
            Taraguchi10,
            "h8 take-black h9 take-white j10 take-black k11 take-white l12 take-black",
            "1212121212 1",
            Seat::Second,
        ),
        (
            Taraguchi10,
            "h8 take-white h9 take-black j10 take-white e5 take-black d4 take-white",
            "1221122112 2",
            Seat::First,
        ),
        (Taraguchi10, &ten, "1221122111111111112 2", Seat::First),
    ] {
        let (mut position, mut seen) = (start(opening, 15), String::new());
        let number = |position: &Position| (position.turn() as u8 + 1).to_string();
        for word in actions.split_whitespace() {
            assert!(position.is_in_opening(), "{actions}: {word}");
            seen += &number(&position);
            position.apply(word.parse().unwrap()).expect(word);
        }
        assert_eq!(format!("{seen} {}", number(&position)), seats, "{actions}");
        assert!(!position.is_in_opening() && position.offers().is_empty(), "{actions}");
        assert_eq!(position.colour_of(black), Some(Colour::Black), "{actions}");
        assert_eq!(position.to_move(), Colour::White, "{actions}");
    }
}

#[test]
fn a_zone_has_as_many_points_as_its_rule_says() {
    use Opening::*;
    for (opening, actions, points) in [
        (Taraguchi10, "", 1),
        (Taraguchi10, "h8 take-white", 9 - 1),
        (Taraguchi10, "h8 take-white h9 take-white", 25 - 2),
        (Taraguchi10, "h8 take-white h9 take-white h6 take-white", 49 - 3),
        (Taraguchi10, "h8 take-white h9 take-white h6 take-white g7 take-white", 81 - 4),
        (Soosorv8, "h8 h9", 25 - 2),
        (Soosorv8, "h8 h9 h6 take-white", 225 - 3),
        (Pro, "h8 h9", 225 - 25),
        (LongPro, "h8 a1", 225 - 49 - 1),
    ] {
        assert_eq!(after(opening, actions).opening_actions().len(), points, "{actions}");
    }
}

#[test]
fn a_step_out_of_order_is_refused_with_what_is_due() {
    let (three, four) = ("h8 h9 j10 take-white", "h8 h9 j10 take-white g7");
    let offering = format!("{four} declare-2 take-black offer-a1");
    let keeping = format!("{offering} offer-a2");
    for (actions, next, expected) in [
        ("", "h9", Refusal::WrongZone(Zone::Inside(1))),
        ("h8", "h8", Refusal::Occupied),
        (three, "pass", Refusal::MustPlace),
        (three, "offer-a1", Refusal::NoSuchChoice),
        ("h8 h9 j10", "add-two", Refusal::NoSuchChoice),
        (four, "a1", Refusal::MustDeclare),
        (four, "declare-0", Refusal::NoSuchChoice),
        (four, "declare-9", Refusal::NoSuchChoice),
        (&offering, "a2", Refusal::MustOffer),
        (&offering, "offer-a1", Refusal::AlreadyOffered),
        (&offering, "offer-h8", Refusal::Occupied),
        (&offering, "offer-z99", Refusal::OffBoard),
        (&keeping, "a3", Refusal::MustKeep),
        (&keeping, "pass", Refusal::MustKeep),
    ] {
        assert_eq!(refusal(Opening::Soosorv8, actions, next), Some(expected), "{actions} {next}");
    }
    let resigned = after(Opening::Soosorv8, &format!("{offering} resign-first"));
    assert_eq!(resigned.outcome(), Some(Outcome::Won(Seat::Second)));
    assert_eq!(resigned.opening_step(), None);
}

#[test]
fn a_symmetric_offer_is_refused_with_its_twin() {
    for (stones, first, second, is_twin) in [
        ("h8 h9 h6 take-white h10", "g7", "i7", true),
        ("h8 h9 h6 take-white h10", "g7", "g9", false),
        ("h8 i9 g7 take-white j10", "g9", "i7", true),
        // An axis and a half turn that miss the centre.
        ("h8 i9 j8 take-white i7", "g8", "k8", true),
        ("h8 h9 i8 take-white i9", "g7", "j7", true),
        ("h8 h9 j9 take-white j8", "g7", "k10", true),
        // This reflection would exchange the colours.
        ("h8 h9 i8 take-white i9", "g7", "g10", false),
        ("h8 h9 j10 take-white g7", "g8", "i8", false),
    ] {
        let twin = is_twin.then(|| Refusal::Symmetric { twin: first.parse().unwrap() });
        let (actions, next) = (format!("{stones} offer-{first}"), format!("offer-{second}"));
        assert_eq!(refusal(Opening::Rif, &actions, &next), twin, "{stones}: {first} {second}");
    }
}

#[test]
fn the_smallest_board_has_room_for_the_most_offers() {
    let next = |at: Position| at.opening_actions().into_iter().map(move |it| at.play(it).unwrap());
    let patterns = next(start(Opening::Yamaguchi, 9)).flat_map(next).flat_map(next);
    let swapped = patterns.filter_map(|at| next(next(at).next_back()?).next());
    for position in swapped.flat_map(next) {
        let unlike = Twins::of(position.board()).unlike(position.board().vacancies());
        assert!(Some(unlike.len() as u8) >= position.fifths(), "{position:?}");
    }
}

#[test]
fn the_stored_words_stay_as_they_are() {
    let keys = "free swap2 swap swap-after-first pro long-pro taraguchi-10 soosorv-8 yamaguchi rif";
    for (opening, key) in Opening::ALL.into_iter().zip(keys.split(' ')) {
        assert_eq!(serde_json::to_value(opening).unwrap(), key);
        let options = Options { opening, ..Options::default() };
        let table = format!("gomoku/15/freestyle/{key}/first/level-1/r1");
        assert_eq!(Gomoku::table_options(&table), Some(options));
    }
    let actions = [Action::OfferTen, Action::Declare(12), Action::Offer(Point::new(7, 7))];
    assert_eq!(actions.map(|it| it.to_string()), ["offer-ten", "declare-12", "offer-h8"]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(17),
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_legal_choices_end_the_opening_with_alternating_stones(
        opening in prop::sample::select(Opening::ALL.to_vec()),
        size in 9..=20u8,
        picks in prop::collection::vec(any::<prop::sample::Index>(), 30),
    ) {
        let (mut position, mut moves) = (start(opening, size), 0);
        for pick in picks {
            if position.is_in_opening() {
                let action = *pick.get(&position.opening_actions());
                prop_assert_eq!(action.to_string().parse(), Ok(action));
                prop_assert!(position.play(Action::Pass).is_err());
                position.apply(action).unwrap();
                moves += usize::from(Gomoku::is_move(action));
            }
        }
        prop_assert!(!position.is_in_opening());
        prop_assert_eq!(position.stones().len(), moves);
        let colours = position.stones().iter().map(|stone| stone.colour);
        prop_assert!(colours.eq(Colour::BOTH.into_iter().cycle().take(moves)));
        prop_assert_eq!(position.colour_of(position.turn()), Some(position.to_move()));
    }
}
