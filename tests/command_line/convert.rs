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
    assert_refused("convert /dev/zero --to moves", "", "larger than 16 MB");
    assert_refused("convert missing.sgf --to moves", "", "missing.sgf");
    assert_refused("missing.sgf", "", "missing.sgf");
}
