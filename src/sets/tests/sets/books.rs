//! Reading other people's books.

use pavilion_core::formats::Encoding;
use pavilion_core::gomoku::Foul;
use pavilion_sets::book::{BadBook, LeftOut, OtherTask};

use crate::*;

const SET_UP: &str = "AB[hh][ih][jh][kj][ki]AW[gh][hg][ii][ek][fd]";

#[test]
fn the_books_from_the_field_give_their_problems() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/field/");
    let table = std::fs::read_to_string(format!("{folder}expected.tsv")).unwrap();
    let rows = Vec::from_iter(
        table
            .lines()
            .map(|it| Vec::from_iter(it.split('\t')))
            .filter(|it| it.get(1) == Some(&"problems")),
    );
    assert_eq!(rows.len(), 2);
    for row in rows {
        let set = read(std::fs::read(format!("{folder}{}", row[0])).unwrap()).set;
        assert_eq!(format!("{} | {}", set.problems.len(), stones(&set.problems[0])), row[2]);
        assert_eq!((&*set.title, set.problems[0].task), ("maple", Task::WinByFours));
    }
}

#[test]
fn an_entry_that_cannot_be_set_is_counted_with_its_reason() {
    let book = read(
        r#"{"defaultSettings": {"stones": "H8H9", "side": 1}, "puzzles": [
            {"mode": 0, "title": "Cover", "comment": "<b>By</b> & for"}, {"mode": 32, "size": 6, "stones": "A15B14"}, {},
            {"mode": 204}, {"mode": 32, "side": 204}, {"mode": 32, "stones": "H8H8"}, {"mode": 32, "stones": 7}, 5,
            {"mode": 200, "labels": ["A1,A", "A2,B"], "options": "A1"}, {"mode": 201, "level": 2, "labels": ["c3,X"]},
            {"mode": 164, "size": 9, "rule": 0, "stones": "A15A0I7"}, {"mode": 205}]}"#,
    );
    let other = LeftOut::OtherTask;
    let expected = [
        (other(OtherTask::FreePlay), vec![2]),
        (other(OtherTask::Quiz), vec![8]),
        (other(OtherTask::Threats), vec![3, 11]),
        (LeftOut::SmallBoard(6), vec![1]),
        (LeftOut::Unreadable, vec![4, 5, 6, 7]),
    ];
    assert_eq!(book.left_out, expected.into());
    assert_eq!((&*book.set.title, &*book.set.remark), ("Cover", "<b>By</b> & for"));
    let [marking, small] = &book.set.problems[..] else { panic!() };
    assert_eq!(
        (marking.task, marking.grade, marking.marks.len()),
        (Task::MarkForbidden(Some(Foul::DoubleFour)), Some(2), 1)
    );
    assert_eq!((small.task, &*stones(small)), (Task::WinIn(4), "a9 i1 ;  ; black"));
}

#[test]
fn cells_that_a_spreadsheet_has_quoted_are_read_as_without_the_quotes() {
    let quoted = read("\"fours\";\"h8 i8\";\"h9\"\n\"A \"\"trap\"\"\";\"h8 i8\";\"h9 a1\"\n");
    assert_eq!(quoted.set.problems, read("fours;h8 i8;h9\nA \"trap\";h8 i8;h9 a1\n").set.problems);
}

#[test]
fn a_list_of_stones_names_its_tasks_or_has_titles() {
    let book = read(
        "fours ; h8 i8 ; h9\n# a remark\nthree ; h8 i8 ; h9 a1\nWeek 1, VCT ; h8 i8 ; h9\nh8 i8 ; h9\nh8 i8 ; h9\n",
    );
    let read = Vec::from_iter(book.set.problems.iter().map(|it| (it.task, &*it.title)));
    let expected = [
        (Task::WinByFours, ""),
        (Task::WinInThree, ""),
        (Task::WinByThreats, "Week 1, VCT"),
        (Task::Win, ""),
        (Task::Win, ""),
    ];
    assert_eq!(read, expected);
    assert!(book.lacks_rule && book.set.validate::<Gomoku>().is_ok());
    assert_eq!(stones(&book.set.problems[0]), "h8 i8 ; h9 ; white");
}

#[test]
fn a_remark_sets_the_task_only_if_it_names_one() {
    for (remark, task) in [
        ("Black to play and win in 4", Task::WinIn(4)),
        ("黑先 VCF", Task::WinByFours),
        ("Stop White's VCF", Task::Defend),
        ("Mark all the defences against the VCF", Task::MarkDefences),
        ("找全所有禁手点", Task::MarkForbidden(None)),
        ("White wins with a forbidden point, whatever the defence", Task::Win),
        ("Black to win. Mind the forbidden points.", Task::Win),
    ] {
        let problem = &read(format!("(;GM[4]SZ[15]{SET_UP}C[{remark}])")).set.problems[0];
        assert_eq!((problem.task, &*problem.remark), (task, remark));
    }
}

#[test]
fn a_solution_tree_gives_its_right_lines_and_their_comments() {
    for (tree, answers) in [
        ("(;B[kh]C[A four-three];W[lh];B[kg])(;B[lh])", &["k8 l8 k9"][..]),
        ("(;B[lh]BM[1];W[kh])(;B[aa]C[Wrong.])(;B[kh]C[A four-three])", &["k8"]),
        (
            "(;B[lh])(;B[kh]C[A four-three];W[lh](;B[kg]C[Correct])(;B[aa])(;B[kk]TE[1]))",
            &["k8 l8 k9", "k8 l8 k5"],
        ),
    ] {
        let problem = &read(format!("(;GM[4]SZ[15]GN[One]{SET_UP}{tree})")).set.problems[0];
        assert_eq!(
            (&*problem.title, &problem.answers[..]),
            ("One", &answers.iter().map(|it| it.to_string()).collect::<Vec<_>>()[..])
        );
        assert!(problem.explanation.starts_with("k8: A four-three"), "{tree}");
    }
}

#[test]
fn variations_that_each_set_up_stones_are_a_book() {
    let book = read(format!(
        "(;GM[4]SZ[15]RU[Freestyle]GN[Book]C[For all](;N[First]{SET_UP};B[kh])(;AB[aa]AW[bb]PL[W]C[VCF]))"
    ));
    assert_eq!((&*book.set.title, &*book.set.remark, book.lacks_rule), ("Book", "For all", false));
    let [first, second] = &book.set.problems[..] else { panic!() };
    assert_eq!((&*first.title, &*first.remark, &*first.answers[0]), ("First", "", "k8"));
    assert_eq!((&*stones(second), second.task), ("a15 ; b14 ; white", Task::WinByFours));
}

#[test]
fn games_and_a_single_position_are_no_book_unless_one_is_asked_for() {
    let played = format!("(;GM[4]SZ[15]PB[a]PW[b]RE[B+]{SET_UP};B[kh])");
    for text in [
        format!("(;GM[4]SZ[15]{SET_UP})"),
        played.repeat(3),
        "h8 i9 j10".into(),
        "(;GM[4];B[hh](;W[aa])(;W[bb]))".into(),
    ] {
        let read = book::read(text.as_bytes(), Reading::default(), USUAL_RULE, false);
        assert!(matches!(read, Err(BadBook::NotABook)), "{text}");
    }
    let small = read(format!("(;GM[4]SZ[15]{SET_UP})(;GM[4]SZ[6]AB[aa])(;GM[4];B[hh])"));
    assert_eq!(
        small.left_out,
        [(LeftOut::SmallBoard(6), vec![2]), (LeftOut::NoPosition, vec![3])].into()
    );
}

#[test]
fn a_book_is_the_same_however_it_was_saved() {
    for text in [
        "黑棋先走，连续冲四取胜 ; h8 i8 ; h9\nh8 i8 ; h9 a1\n",
        "{\n\"puzzles\":[{\"mode\":32,\"title\":\"黑棋先走，连续冲四取胜\",\"stones\":\"H8I8\"}]}",
    ] {
        let (clean, windows) = (read(text).set, text.replace('\n', "\r\n"));
        let utf_16 =
            Vec::from_iter(format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes));
        let gbk = Encoding::for_label(b"gbk").unwrap().encode(text).0.into_owned();
        for bytes in [format!("\u{feff}{windows}").into_bytes(), utf_16, gbk] {
            assert_eq!(read(bytes).set, clean);
        }
    }
}

#[test]
fn a_book_past_the_limit_is_refused() {
    for text in [
        "h8 i8 ; h9\n".repeat(MOST_PROBLEMS + 1),
        format!("{{\"puzzles\":[{}0]}}", "0,".repeat(MOST_PROBLEMS)),
    ] {
        let read = book::read(text.as_bytes(), Reading::default(), USUAL_RULE, false);
        assert!(matches!(read, Err(BadBook::TooMany)));
    }
}
