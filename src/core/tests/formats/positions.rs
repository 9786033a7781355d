//! Lists of stones and boards drawn in text, which are no moves.

use pavilion_core::formats::{self, Doubt, Reading};
use pavilion_core::gomoku::{Rule, SetUp};
use pavilion_core::grid::Point;

use crate::*;

fn in_words(record: &GameRecord) -> String {
    let SetUp { black, white, to_move } = record.set_up.as_ref().unwrap();
    let sorted = |points: &[Point]| {
        let mut names: Vec<String> = points.iter().map(Point::to_string).collect();
        names.sort();
        names.join(" ")
    };
    assert_eq!(record.moves, []);
    format!("{} ; {} ; {to_move:?}", sorted(black), sorted(white))
}

#[test]
fn stones_are_never_read_as_moves() {
    for text in [
        "h8 g9 i8 ; i9 i7",
        "H8G9I8;I9I7",
        "Problem 1\n\nfours ; h8 g9 i8 ; i9 i7\n",
        "Position: h8, g9, i8 / i9, i7",
        "white: i9,i7\nBLACK: h8,g9,i8",
        "Black: h8 g9 i8; White: i9 i7",
        "Black h8 g9 i8 / White i9 i7",
        "Black stones: h8 g9\n  i8\nWhite stones: i9 i7\nWhite to win",
        "Black:\nh8 g9 i8\n\nWhite:\ni9 i7",
        "B: h8 g9 i8\nW: i9 i7",
        "黑：h8、g9、i8　白：i9、i7",
        "Чёрные: Н8 G9 I8\nБелые: I9 I7",
        "https://example.org/#b:H8G9I8,w:I9I7",
    ] {
        assert_eq!(in_words(&record(text)), "g9 h8 i8 ; i7 i9 ; White", "{text}");
    }
}

#[test]
fn each_line_or_pair_of_lists_is_a_position() {
    let text = "Rule: Renju\nthree ; h8 g9 ; i9 i7\nBlack: a1\nWhite: b2\nBlack: c3 d4\nWhite: e5\nsee h8\n";
    let document = read(text.as_bytes(), None).unwrap();
    let first = document.first_game().unwrap();
    assert_eq!((first.rule, first.title()), (Some(Rule::Renju), Some("three")));
    let text = text.replace("see h8\n", "");
    let all: Vec<_> =
        read(text.as_bytes(), None).unwrap().games().map(|it| in_words(&it.unwrap())).collect();
    assert_eq!(all, ["g9 h8 ; i7 i9 ; Black", "a1 ; b2 ; Black", "c3 d4 ; e5 ; White"]);
    assert!(
        document.games().last().unwrap().unwrap_err().to_string().contains("'see h8' has points")
    );
}

#[test]
fn uneven_counts_need_the_side_to_move() {
    assert!(outcome("Black: h8 g9 i8\nWhite: i9").contains("Black has 3 stones and White 1"));
    let stated = record("Black: h8 g9 i8\nWhite: i9\nBlack to play");
    assert_eq!(in_words(&stated), "g9 h8 i8 ; i9 ; Black");
}

#[test]
fn a_label_before_each_stone_makes_a_game() {
    for text in [
        "1. Black h8\n2. White i9\n3. Black j10",
        "黑h8 白i9 黑j10",
        "Black: Mei\nWhite: Bo\nh8 i9 j10",
    ] {
        assert_eq!(outcome(text), "h8 i9 j10", "{text}");
    }
}

#[test]
fn a_board_is_read_by_its_labels_and_its_counts() {
    let (bare, labelled) = (text_of(field("board-bare.txt")), text_of(field("board-labelled.txt")));
    let exchanged = bare.replace('o', "X").replace('x', "O");
    let upside_down: String = labelled.lines().rev().map(|line| format!("  {line}\r\n")).collect();
    let discs = bare.replace('o', "●").replace('x', "○").replace(' ', "");
    for text in [&bare, &exchanged, &upside_down, &discs, &format!("Table b2\n{labelled}")] {
        assert_eq!(in_words(&record(text)), "f10 g9 h8 i8 j9 ; g8 h10 i7 i9 ; White", "{text}");
        assert_eq!(read(text.as_bytes(), None).unwrap().doubts(), []);
    }
    assert!(outcome(&bare[30..]).contains("must be square"));
    assert!(outcome(bare.clone() + "k10 l11").contains("'k10 l11' has points"));
}

#[test]
fn a_board_with_equal_counts_says_that_either_sign_may_be_black() {
    let even = text_of(field("board-bare.txt")).replacen('o', ".", 1);
    assert_eq!(read(even.as_bytes(), None).unwrap().doubts(), [Doubt::XIsBlack(false)]);
    assert_eq!(in_words(&record(&even)), "g9 h8 i8 j9 ; g8 h10 i7 i9 ; Black");
    let told =
        formats::read(even.as_bytes(), Reading { x_is_black: Some(true), ..Reading::default() });
    assert_eq!(
        in_words(&told.unwrap().first_game().unwrap()),
        "g8 h10 i7 i9 ; g9 h8 i8 j9 ; Black"
    );
}

#[test]
fn a_renju_note_link_may_have_stones_a_game_and_marks() {
    let game = checked("https://renju-note.com/#g:H8I9,o:i,c:1,b:A1,p:B2,l:C3C7");
    let sgf = game.sgf(&game.tree()).replace('\n', "");
    assert!(sgf.ends_with("AB[ao]PL[W];W[hh];B[ig]AR[cm:ci]CR[bn])"), "{sgf}");
}
