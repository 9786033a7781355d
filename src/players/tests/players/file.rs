//! A player's file, whole and spoilt.

use std::io::{Cursor, Write};

use pavilion_core::session::GameId;
use pavilion_players::file::{BadFile, LARGEST, PlayerFile, Save};

use crate::*;

fn sample() -> PlayerFile {
    let (id, seat, json) = (GameId::new(1, 2), "美".into(), "{}".into());
    let saves = vec![Save { game: "gomoku".into(), id, seat, is_current: true, json }];
    PlayerFile { id: 7, name: "美".into(), belongings: entries(20), saves, ..Default::default() }
}

fn read(bytes: &[u8]) -> Result<PlayerFile, BadFile> {
    PlayerFile::read(Cursor::new(bytes))
}

fn packed(json: &[u8]) -> Vec<u8> {
    let mut packer =
        flate2::write::GzEncoder::new(b"Pavilion player 1\n".to_vec(), Default::default());
    packer.write_all(json).unwrap();
    packer.finish().unwrap()
}

#[test]
fn no_changed_byte_and_no_cut_gives_another_player() {
    let bytes = sample().to_bytes().unwrap();
    assert_eq!(read(&bytes).unwrap(), sample());
    for at in 0..bytes.len() {
        assert!(read(&bytes[..at]).is_err(), "cut at {at}");
        let mut changed = bytes.clone();
        changed[at] ^= 0x10;
        // Gzip's header has a time and a system, which mean nothing here.
        assert!(read(&changed).map_or(true, |it| it == sample()), "byte {at}");
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let json = serde_json::to_string(&sample()).unwrap();
    let read = |bytes: &[u8]| read(bytes).unwrap_err();
    assert!(matches!(read(b"(;GM[4])"), BadFile::Foreign));
    assert!(matches!(
        PlayerFile::read(std::fs::File::open("/dev/zero").unwrap()),
        Err(BadFile::Foreign)
    ));
    assert!(matches!(read(b"Pavilion player 2\n"), BadFile::Newer));
    for (sound, spoilt) in [("00000000000001-00000002", "../../x"), ("美", "a\\nb")] {
        assert!(matches!(read(&packed(json.replace(sound, spoilt).as_bytes())), BadFile::Damaged));
    }
}

#[test]
fn a_small_file_that_would_unpack_past_the_limit_is_refused() {
    // After a flush, each further megabyte of spaces packs to the same bytes.
    let mut packer =
        flate2::write::GzEncoder::new(b"Pavilion player 1\n".to_vec(), Default::default());
    let ends = [(); 2].map(|()| {
        packer.write_all(&vec![b' '; 1 << 20]).and_then(|()| packer.flush()).unwrap();
        packer.get_ref().len()
    });
    let (start, megabyte) = packer.get_ref().split_at(ends[0]);
    let file = [start, &megabyte.repeat(LARGEST >> 20)].concat();
    assert!(matches!(read(&file), Err(BadFile::TooLarge)));
}
