//! SGF read and written whole.

use pavilion_core::formats::{self, Detail, Format, Source};
use pavilion_core::gomoku::{Colour, Gomoku};
use pavilion_core::tree::{GameTree, Judgement, Mark, NodeId};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use crate::*;

fn tree(text: &str) -> GameTree<Gomoku> {
    checked(text).tree()
}

/// What is written for a file, from its size on and without line breaks.
fn rewritten(text: &str) -> String {
    let written = text_of(checked(text).record.write(Format::Sgf, &tree(text)).unwrap().bytes);
    written[written.find("SZ").unwrap()..].replace('\n', "")
}

#[test]
fn variations_notes_and_unknown_properties_come_back() {
    for body in [
        r"SZ[15]RU[RIF]PB[a\]b]DT[1999-01-02,03]RE[B+Time]C[Start]EV[Cup: 1]XY[1][a\:b];B[hh])",
        r"SZ[15];B[hh]TE[1]C[好 \] \\]AR[aa:bb]BL[30]CR[cc]LB[dd:A][ee:x\:y]TR[ff](;W[ig]DO[];B[aa])(;W[gg]BM[2](;B[tt])(;B[bb]IT[])))",
        "SZ[20];B[tt];W[])",
        "SZ[15]AB[aa]AW[bb]PL[W]MA[zz];W[cc])",
        // An occupied point, then what a tree cannot hold: a colour twice, late set-up, a slip.
        "SZ[15];B[hh](;W[ig])(;W[hh];B[aa]))",
        "SZ[15];B[hh](;W[ig];B[aa])(;B[bb];W[cc](;B[dd]))(;AB[aa]C[)])(;W[?]))",
    ] {
        assert_eq!(rewritten(&format!("(;GM[4]{body}")), body);
    }
}

#[test]
fn notes_are_understood() {
    let tree =
        tree("(;GM[4];B[hh]C[one\\\n line\ntwo]BM[1]SQ[aa:ba];C[more](;W[ig])(;C[why];W[aa]))");
    let notes = |index| tree.notes(tree.node_at(index).unwrap());
    assert_eq!(
        (&*notes(1).comment, notes(1).judgement),
        ("one line\ntwo\n\nmore", Some(Judgement::Bad))
    );
    assert_eq!(notes(1).marks, ["a15", "b15"].map(|point| Mark::Square(point.parse().unwrap())));
    assert_eq!(notes(3).comment, "why");
}

#[test]
fn a_pass_is_tt_and_a_repeated_branch_is_merged() {
    assert_eq!(rewritten("(;GM[4]SZ[19];B[];W[aa])"), "SZ[19];B[tt];W[aa])");
    assert_eq!(rewritten("(;GM[4](;B[hh];W[aa])(;B[hh];W[bb]))"), "SZ[15];B[hh](;W[aa])(;W[bb]))");
}

#[test]
fn a_resignation_stays_the_main_line_beside_what_could_have_followed() {
    let text = "SZ[15]RE[B+R];B[hh](;)(;W[aa]))";
    assert_eq!(outcome(format!("(;{text}")), "h8 resign-second");
    assert_eq!(rewritten(&format!("(;{text}")), text);
}

#[test]
fn moves_that_were_undone_or_only_tried_are_no_part_of_the_main_line() {
    let (options, actions) = game("h8 i9 j10").unwrap();
    let (tree, today) = (GameTree::of_line(&actions), Source::PlayedOn("2026-12-25"));
    let written =
        text_of(formats::write(Format::Sgf, &options, &tree, &actions[..1], today).unwrap().bytes);
    assert_eq!((outcome(&written), self::tree(&written).size()), ("h8".into(), 4));
}

#[test]
fn a_records_date_is_never_replaced_or_made_up() {
    let export = |text: &str, source| {
        let (options, actions) = game(text).unwrap();
        record(formats::write(Format::Sgf, &options, &tree(text), &actions, source).unwrap().bytes)
            .date
    };
    let today = Source::PlayedOn("2026-12-25");
    assert_eq!(export("(;GM[4]DT[1999];B[hh])", Source::Opened).unwrap(), "1999");
    assert_eq!(export("h8", Source::Opened), None);
    assert_eq!(export("h8", today).unwrap(), "2026-12-25");
}

#[test]
fn a_game_that_goes_on_from_a_record_says_nothing_of_that_record() {
    let text = "(;GM[4]PB[Ando]BR[9d]EV[Cup]DT[1999]RE[W+T]RIFID[7]C[kept];B[hh])";
    let (options, actions) = game("h8").unwrap();
    let written =
        formats::write(Format::Sgf, &options, &tree(text), &actions, Source::PlayedOn("2026"));
    let written = text_of(written.unwrap().bytes);
    assert!(written.ends_with("SZ[15]RU[Freestyle]DT[2026]C[kept]\n;B[hh])\n"), "{written}");
}

#[test]
fn moves_tried_after_a_record_with_a_result_change_neither_it_nor_its_moves() {
    let export = |result: &str| {
        let text = format!("(;GM[4]AB[aa:ac]{result};B[ad];W[hh])");
        let ((options, played), mut tree) = (game(&text).unwrap(), tree(&text));
        tree.add(tree.node_at(2).unwrap(), "a11".parse().unwrap());
        let game = checked(
            formats::write(Format::Sgf, &options, &tree, &played, Source::Opened).unwrap().bytes,
        );
        (words(&game.actions), game.result().unwrap().winner().unwrap(), game.tree().size())
    };
    assert_eq!(export("RE[W+T]"), ("a12 h8".into(), Colour::White, 4));
    assert_eq!(export(""), ("a12 h8 a11".into(), Colour::Black, 4));
}

#[test]
fn a_result_that_is_left_out_is_told() {
    for (body, format, told) in [
        ("RE[0];B[hh]", Format::Moves, true),
        ("RE[B+];B[hh]", Format::RenLib, true),
        ("RE[W+R];B[hh]", Format::Moves, true),
        ("RE[B+];B[hh]", Format::Psq, true),
        ("RU[Renju]RE[B+];B[hh]", Format::Psq, false),
        ("RE[0];B[hh];W[];B[]", Format::Moves, false),
        (";B[hh]", Format::Moves, false),
        ("RE[W+R];B[hh]", Format::Sgf, false),
    ] {
        let text = format!("(;GM[4]{body})");
        let left_out = record(&text).write(format, &tree(&text)).unwrap().left_out;
        assert_eq!(left_out.contains(&Detail::Result), told, "{body} as {format:?}");
    }
}

#[test]
fn the_other_formats_say_what_they_leave_out() {
    let text = "(;GM[4]EV[Cup];B[hh]C[a](;W[ig])(;W[aa]))";
    for format in [Format::Psq, Format::Moves] {
        let left_out = record(text).write(format, &tree(text)).unwrap().left_out;
        assert_eq!(left_out, [Detail::Variations, Detail::Notes, Detail::Information]);
    }
}

#[test]
fn what_a_save_holds_cannot_break_out_of_its_brackets() {
    let mut tree = tree("(;GM[4]XY[a];B[hh])");
    let mut notes = tree.take_notes(NodeId::ROOT);
    notes.properties[0].values = vec![r"];B[aa]C[\".into()];
    notes.unread = vec![";W[aa]))(;B[bb]".into(), ";C[".into()];
    tree.set_notes(NodeId::ROOT, notes);
    let written = text_of(record("h8").write(Format::Sgf, &tree).unwrap().bytes);
    assert_eq!(
        (outcome(&written), read(written.as_bytes(), None).unwrap().games().count()),
        ("h8".into(), 1)
    );
}

#[test]
fn any_file_that_opens_is_written_so_that_it_reads_back_the_same() {
    let pieces = [
        "(", "(;", "(;", ")", ")", ";", ";B[aa]", ";W[bb]", ";B[cc]", ";W[dd]", ";W[]", "C[x]",
        "XY[1]", "AB[ee]", "TR[aa]", "?",
    ];
    let (mut random, mut opened) = (rand_chacha::ChaCha8Rng::seed_from_u64(1), 0);
    for _ in 0..20_000 {
        let length = random.random_range(0..16);
        let body: String = (0..length).map(|_| *pieces.choose(&mut random).unwrap()).collect();
        let text = format!("(;GM[4];B[hh]{body}{}", ")".repeat(16));
        if game(&text).is_ok() {
            let once = rewritten(&text);
            assert_eq!(outcome(format!("(;{once}")), outcome(&text), "{text}");
            assert_eq!(rewritten(&format!("(;GM[4]{once}")), once, "{text}");
            opened += 1;
        }
    }
    assert!(opened > 2000, "{opened}");
}
