//! A player's file, whole and spoilt.

use std::io::{Read, Write};

use pavilion_core::session::GameId;
use pavilion_players::file::{BadFile, LARGEST, PlayerFile, Save};

use crate::*;

fn sample() -> PlayerFile {
    let (id, seat, json) = (GameId::new(1, 2), "美".into(), "{}".into());
    let saves = vec![Save { game: "gomoku".into(), id, seat, is_current: true, json }];
    PlayerFile { id: 7, name: "美".into(), belongings: entries(20), saves, ..Default::default() }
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
    assert_eq!(PlayerFile::read(&bytes[..]).unwrap(), sample());
    for at in 0..bytes.len() {
        assert!(PlayerFile::read(&bytes[..at]).is_err(), "cut at {at}");
        let mut changed = bytes.clone();
        changed[at] ^= 0x10;
        // Gzip's header has a time and a system, which mean nothing here.
        assert!(PlayerFile::read(&changed[..]).map_or(true, |it| it == sample()), "byte {at}");
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let json = serde_json::to_string(&sample()).unwrap();
    let read = |bytes: &[u8]| PlayerFile::read(bytes).unwrap_err();
    assert!(matches!(read(b"(;GM[4])"), BadFile::Foreign));
    assert!(matches!(PlayerFile::read(std::io::repeat(0)), Err(BadFile::Foreign)));
    assert!(matches!(read(b"Pavilion player 2\n"), BadFile::Newer));
    for (sound, spoilt) in [("00000000000001-00000002", "../../x"), ("美", "a\\nb")] {
        assert!(matches!(read(&packed(json.replace(sound, spoilt).as_bytes())), BadFile::Damaged));
    }
}

#[test]
fn a_file_that_would_unpack_without_end_is_refused() {
    // A stored block of deflate: not the last, with 65,535 bytes.
    let block = [&[0, 0xff, 0xff, 0, 0][..], &[b' '; 0xffff]].concat();
    let start = [&b"Pavilion player 1\n"[..], &[0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 3]].concat();
    struct Endless(Vec<u8>, usize);
    impl Read for Endless {
        fn read(&mut self, into: &mut [u8]) -> std::io::Result<usize> {
            let count = (&self.0[self.1 % self.0.len()..]).read(into)?;
            self.1 += count;
            assert!(self.1 < LARGEST + (1 << 20));
            Ok(count)
        }
    }
    assert!(matches!(PlayerFile::read(start.chain(Endless(block, 0))), Err(BadFile::TooLarge)));
}
