//! `pavilion convert`.

use crate::*;

#[test]
fn a_game_survives_every_format() {
    let sgf = answer("convert - --to sgf", "1. H8 i9 2. j10\r\n");
    let psq = answer("convert - --to psq", &sgf);
    assert!(sgf.contains(";B[hh]") && psq.starts_with("Piskvorky 15x15"), "{sgf}{psq}");
    assert_eq!(answer("convert - --to moves", &psq), "h8 i9 j10\n");
}

#[test]
fn a_bad_record_is_refused_with_the_place_and_the_cause() {
    assert_refused(
        "convert - --to moves",
        "h8 i9\nh8 a1",
        "line 2, move 3: h8 is already occupied",
    );
    assert_refused("convert - --to moves", "(;GM[4];B[hh];W[i", "cut off");
    assert_refused("convert /dev/zero --to moves", "", "larger than 128 MB");
    assert_refused("convert missing.sgf --to moves", "", "missing.sgf");
    assert_refused("missing.sgf", "", "missing.sgf");
}

#[test]
fn what_is_guessed_or_left_out_is_told_on_standard_error() {
    let convert = |arguments: &[&str]| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_pavilion"));
        let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/records/cyrillic-name.sgf");
        let output = command.args(["convert", file]).args(arguments).output().unwrap();
        assert!(output.status.success());
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap())
    };
    let [moves, told] = convert(&["--to", "moves"]);
    assert!(moves.starts_with("h8 "), "{moves}");
    assert!(told.contains("read as windows-1251") && told.contains("the names"), "{told}");
    let [guessed, _] = convert(&["--to", "sgf"]);
    assert_eq!(convert(&["--to", "sgf", "--encoding", "cp1251"]), [guessed.clone(), String::new()]);
    assert_ne!(convert(&["--to", "sgf", "--encoding", "koi8-r"])[0], guessed);
    assert_refused("convert - --to sgf --encoding klingon", "h8", "no such encoding");
}

const RECORDS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/records");

#[test]
fn every_sample_reads_as_expected() {
    let expected = std::fs::read_to_string(format!("{RECORDS}/expected.tsv")).unwrap();
    for case in expected.lines() {
        let [file, moves, remark] = case.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{case}")
        };
        let convert = |flags: &str| {
            let output = pavilion(&format!("convert {file} --to moves {flags}"))
                .current_dir(RECORDS)
                .output()
                .unwrap();
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap())
        };
        let [mut read, told] = convert("");
        if remark.starts_with("Ambiguous") {
            let flag = told.split(' ').find(|word| word.starts_with("--")).expect(file);
            [read, _] = convert(flag);
        } else if moves == "REFUSED" {
            assert!(told.contains("'Caro' is not played"), "{told}");
        }
        assert_eq!(read.trim_end(), moves.replace("REFUSED", ""), "{file}");
    }
}

#[test]
fn one_game_of_several_can_be_picked() {
    let two = "(;GM[4];B[hh])(;GM[4];B[aa])";
    assert_eq!(answer("convert - --to moves --number 2", two), "a15\n");
    assert_refused("convert - --to moves --number 3", two, "the last game is 2");
    assert_refused("convert - --to moves --number 0", two, "--number");
}

#[test]
fn a_diagram_has_its_caption_as_text_and_needs_no_display() {
    let sgf = "(;GM[4]PB[<b>&]PW[棋];B[hh];W[ig]TR[hh])";
    let (svg, png, pdf) =
        ["svg", "png", "pdf"].map(|to| run(&format!("convert - --to {to}"), sgf).stdout).into();
    let folder = tempfile::tempdir().unwrap();
    let look = |command: &str, file: Vec<u8>| {
        std::fs::write(folder.path().join("file"), file).unwrap();
        pavilion_harness::output_of(Command::new("sh").args(["-c", command]).current_dir(&folder))
    };
    assert_eq!(look("xmllint --xpath 'name(/*)' file", svg), "svg");
    assert_eq!(look("convert png:file -format '%w %[colorspace]' info:", png), "1440 sRGB");
    let words = look("pdftotext file -", pdf);
    assert!(words.contains("<b>&") && words.contains('棋'), "{words}");
}
