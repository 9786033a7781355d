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
    assert_refused("convert - --to moves", "h8 i9\nh8", "line 2, move 3: h8 is already occupied");
    assert_refused("convert - --to moves", "(;GM[4];B[hh];W[i", "cut off");
    assert_refused("convert /dev/zero --to moves", "", "larger than 32 MB");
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
