//! gzip and zip.

use std::io::{Cursor, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use pavilion_core::formats::{Cause, LARGEST_FILE};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::*;

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_zip_gives_its_games_in_order_and_names_what_it_cannot_read() {
    let file = zip(&[
        ("club/", b""),
        ("club/read me.txt", b"Our games"),
        ("club/z.sgf", b"(;GM[4];B[hh])(;GM[4];B[aa])"),
        ("__MACOSX/club/._z.sgf", b"\0\x05\x16\x07"),
        ("club/bad.txt", b"h8 h8 h9"),
        ("club/a.txt.gz", &gzip(b"h8 i9")),
    ]);
    let found = outcomes(file);
    assert_eq!(found[..4], ["h8", "a15", "line 1, move 2: h8 is already occupied", "h8 i9"]);
    assert!(found[4].starts_with("'club/read me.txt': no game was found") && found.len() == 5);
}

#[test]
fn the_size_limit_holds_for_what_is_unpacked() {
    let cause = |bytes: Vec<u8>| read(&bytes, None).unwrap_err().cause;
    // Joined gzip files are one file.
    let megabytes = |count: usize| gzip(&vec![b' '; 1 << 20]).repeat(count);
    let (half, whole) = (megabytes((LARGEST_FILE >> 21) + 1), megabytes((LARGEST_FILE >> 20) + 1));
    assert_eq!(cause(whole), Cause::TooLarge);
    assert_eq!(cause(zip(&[("a.gz", &half), ("b.gz", &half)])), Cause::TooLarge);
}

#[test]
fn an_archive_that_is_cut_off_or_nested_without_end_gives_no_game() {
    for whole in [field("games.rif.gz"), field("games.zip")] {
        for end in 4..whole.len() {
            assert!(game(&whole[..end]).is_err(), "{end} of {}", whole.len());
        }
    }
    assert_eq!(outcome(gzip(&gzip(b"h8"))), "h8");
    assert_eq!(game(gzip(&gzip(&gzip(b"h8")))).unwrap_err().cause, Cause::NotText);
}
