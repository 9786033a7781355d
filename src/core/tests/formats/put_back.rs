//! Saving a game over a file that holds others.

use encoding_rs::GBK;
use pavilion_core::formats::{CannotPutBack, Format, Placed, Saving, put_back};
use pavilion_core::hash::Fingerprint;

use crate::*;

/// A file's game with this number, with a comment added: its bytes, and what it was before.
fn commented(file: &[u8], number: usize, comment: &str, format: Format) -> (Vec<u8>, Fingerprint) {
    let record = read(file, None).unwrap().games().nth(number - 1).unwrap().unwrap();
    let game = record.check(None).unwrap();
    let mut tree = game.tree();
    let copy = game.fingerprint(&tree);
    tree.change_notes(tree.node_at(1).unwrap(), |notes| notes.comment = comment.into());
    (game.record.write(format, &tree).unwrap().bytes, copy)
}

fn save(
    file: &[u8],
    bytes: &[u8],
    copies: &[Fingerprint],
    format: Format,
) -> Result<(Vec<u8>, Placed), CannotPutBack> {
    put_back(file, &Saving { format, bytes, copies, encoding: None })
}

#[test]
fn a_game_goes_back_in_its_place_each_time_and_the_others_keep_every_byte() {
    let five = format!("Club games\n{}The end\n", text_of(field("library/five-games.sgf")));
    for file in [five.clone(), five.replace('\n', "\r\n"), format!("\u{feff}{five}")] {
        let lines: Vec<&str> = file.split_inclusive('\n').collect();
        let (before, after) = (lines[..3].concat(), lines[4..].concat());
        let (first, opened) = commented(file.as_bytes(), 3, "one", Format::Sgf);
        let (saved, placed) = save(file.as_bytes(), &first, &[opened], Format::Sgf).unwrap();
        assert_eq!(placed, Placed::InItsPlace { number: 3, games: 5 });
        let (second, _) = commented(&saved, 3, "two", Format::Sgf);
        let copies = [opened, Fingerprint::of_file(&first).unwrap()];
        let saved = text_of(save(&saved, &second, &copies, Format::Sgf).unwrap().0);
        assert!(saved.starts_with(&before) && saved.ends_with(&after), "{saved}");
        assert!(saved.contains("C[two]") && !saved.contains("C[one]"));
        assert_eq!(outcomes(saved), outcomes(&file));
    }
}

#[test]
fn a_game_that_the_file_no_longer_has_as_it_was_is_added() {
    let file = text_of(field("library/five-games.sgf"));
    let (bytes, opened) = commented(file.as_bytes(), 4, "mine", Format::Sgf);
    let changed = file.replace("PB[b1000003]", "PB[b1000003]C[the coach's]");
    let (saved, placed) = save(changed.as_bytes(), &bytes, &[opened], Format::Sgf).unwrap();
    assert_eq!((placed, outcomes(&saved).len()), (Placed::Added { games: 6 }, 6));
    assert!(saved.starts_with(changed.as_bytes()));
}

#[test]
fn a_game_that_cannot_be_read_is_left_as_it_is() {
    let file = field("library/cut-in-middle.sgf");
    let (bytes, opened) = commented(&file, 4, "mine", Format::Sgf);
    let (saved, placed) = save(&file, &bytes, &[opened], Format::Sgf).unwrap();
    assert_eq!(placed, Placed::InItsPlace { number: 4, games: 10 });
    assert!(text_of(saved).contains(";W[gj];B[k\n(;GM[4]"));
}

#[test]
fn the_file_keeps_its_encoding_or_is_left_alone() {
    let text = "(;GM[4]PB[全国五子棋锦标赛冠军];B[hh])\n(;GM[4]PB[连珠定式研究会];B[aa])\n";
    let wide: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (file, encoding) in [(GBK.encode(text).0.into_owned(), GBK), (wide, encoding_rs::UTF_16LE)]
    {
        let (bytes, opened) = commented(&file, 2, "黑棋必胜", Format::Sgf);
        let (saved, _) = save(&file, &bytes, &[opened], Format::Sgf).unwrap();
        let saved = encoding.decode(&saved).0;
        assert!(saved.starts_with(text.lines().next().unwrap()) && saved.contains("C[黑棋必胜]"));
        assert!(saved.contains(&format!("CA[{}]", encoding.name())) && !saved.contains("B[aa])"));
    }
    let file = GBK.encode(text).0;
    let (bytes, opened) = commented(&file, 2, "😀", Format::Sgf);
    assert_eq!(save(&file, &bytes, &[opened], Format::Sgf), Err(CannotPutBack::Encoding(GBK)));
}

#[test]
fn several_games_are_never_replaced_by_another_format() {
    for name in ["dump-old.rif", "games.zip", "library/five-games.sgf"] {
        let (bytes, opened) = commented(&field(name), 2, "", Format::Psq);
        assert_eq!(
            save(&field(name), &bytes, &[opened], Format::Psq),
            Err(CannotPutBack::OtherFormat)
        );
    }
    let psq = |last: u8| format!("Piskvorky 15x15, 11:11, 0\r\n8,8,10\r\n{last},1,20\r\n-1\r\n");
    let file = psq(1) + &psq(2) + &psq(3);
    let (bytes, opened) = commented(file.as_bytes(), 2, "", Format::Psq);
    let (saved, _) = save(file.as_bytes(), &bytes, &[opened], Format::Psq).unwrap();
    assert_eq!(text_of(saved), psq(1) + &text_of(bytes.clone()) + &psq(3));
    assert_eq!(save(b"h8 i9", &bytes, &[], Format::Psq), Ok((bytes, Placed::Alone)));
}
