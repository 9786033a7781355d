//! RenLib libraries, read and written.

use pavilion_core::formats::{CannotWrite, Cause, Detail, Format, LARGEST_TREE, Remark, Written};

use crate::*;

const HEADER: &[u8] = b"\xffRenLib\xff\x03\x00\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";

fn lib(nodes: &[u8]) -> Vec<u8> {
    [HEADER, nodes].concat()
}

fn written(file: impl AsRef<[u8]>, format: Format) -> Result<Written, CannotWrite> {
    let game = checked(file);
    game.record.write(format, &game.tree())
}

/// The file as SGF, from after its size.
fn body(file: impl AsRef<[u8]>) -> String {
    let sgf = text_of(written(file, Format::Sgf).unwrap().bytes).replace('\n', "|");
    sgf.split_once("SZ[15]")
        .unwrap()
        .1
        .replace("|(", "(")
        .replace("|;", ";")
        .trim_end_matches('|')
        .into()
}

#[test]
fn each_flag_is_read_and_written_as_renlib_has_it() {
    // h8 with a title and a body; then h9, marked and with board text; i9; and a label on a1.
    let nodes = b"\x78\x08T\x08a\r\nb\0\0\x68\xd1\0\x01A\0\x69\x84\x5a\x40\xe1\x43\0\x01xy\0\0";
    assert_eq!(
        body(lib(nodes)),
        ";B[hh]C[T|a|b]LB[hg:A][ao:xy](;W[hg]TR[hg])(;W[ig]LIBSTART[];B[jf]))"
    );
    assert_eq!(written(lib(nodes), Format::RenLib).unwrap().bytes, lib(nodes));
    let sgf = written(lib(nodes), Format::Sgf).unwrap().bytes;
    assert_eq!(
        written(sgf, Format::RenLib).unwrap(),
        Written { bytes: lib(nodes), left_out: vec![] }
    );
}

#[test]
fn old_forms_are_read() {
    assert_eq!(body(b"\x78\x00\x68\x40"), ";B[hh];W[hg])");
    assert_eq!(body(lib(b"\x00\x00\x78\x00\x00\x40")), ";B[hh];W[tt])");
    assert_eq!(body(lib(b"\x78\x60Bra}\x80\x00")), ";B[hh]C[Braå])");
    assert_eq!(body(lib(b"")), ")");
}

#[test]
fn a_first_line_that_breaks_the_rules_loses_nothing() {
    let game = checked(lib(b"\x78\x00\x68\x00\x78\x00\x11\x40"));
    assert_eq!(
        (&*words(&game.actions), game.tree().size(), game.options.rule),
        ("h8 h9", 5, Rule::Renju)
    );
}

#[test]
fn text_is_written_in_the_code_page_of_its_language_and_comes_back() {
    for (comment, encoding) in [
        ("黑棋必胜，白棋最强防守", Some(encoding_rs::GBK)),
        ("Чёрные выигрывают вилкой", Some(encoding_rs::WINDOWS_1251)),
        ("この手で黒の勝ちです", Some(encoding_rs::SHIFT_JIS)),
        ("胜 😀", None),
    ] {
        let sgf = format!("\u{feff}(;GM[4]C[start](;B[aa]C[{comment}];W[tt])(;B[hh]))");
        let bytes = written(&sgf, Format::RenLib).unwrap().bytes;
        assert_eq!((read(&bytes, None).unwrap().legacy_encoding(), bytes[9]), (encoding, 4));
        assert_eq!(body(bytes), body(sgf));
    }
}

#[test]
fn a_broken_character_does_not_garble_a_chinese_library() {
    let text = encoding_rs::GBK.encode("欢迎使用连珠定式全集，黑棋必胜，白棋最强防守。").0;
    let file = lib(&[b"\x78\x08", &text[..], b"\0\0\x68\x48\xba \0\0"].concat());
    assert!(body(&file).contains("欢迎使用"));
    assert!(body(written(file, Format::RenLib).unwrap().bytes).contains("欢迎使用"));
}

#[test]
fn a_library_is_saved_in_the_encoding_that_it_came_in() {
    use encoding_rs::{BIG5, GBK, KOI8_R, SHIFT_JIS, UTF_8};
    for (text, encoding) in [
        ("黑棋必勝", BIG5),
        ("黑棋必勝", GBK),
        ("黑棋必勝", UTF_8),
        ("白", SHIFT_JIS),
        ("Победа", KOI8_R),
    ] {
        let mut file = lib(&[b"\x78\x48", &*encoding.encode(text).0].concat());
        file.resize((file.len() + 1).next_multiple_of(2), 0);
        let game = read(&file, Some(encoding)).unwrap().first_game().unwrap().check(None).unwrap();
        let (options, tree, opened) = (&game.options, game.tree(), formats::Source::Opened);
        let saved = formats::write(Format::RenLib, options, &tree, &game.actions, opened).unwrap();
        assert_eq!(saved, Written { bytes: file, left_out: vec![] }, "{}", encoding.name());
    }
}

#[test]
fn what_it_cannot_hold_is_told() {
    let left_out = |sgf: &str| written(sgf, Format::RenLib).map(|it| it.left_out);
    assert_eq!(
        left_out("(;GM[4]PB[a]RU[Renju];B[hh]TR[aa])"),
        Ok(vec![Detail::Names, Detail::SomeMarks])
    );
    assert_eq!(left_out("(;GM[4]SZ[19];B[hh])"), Err(CannotWrite::Size));
}

#[test]
fn a_cut_newer_or_endless_library_is_refused() {
    let cause = |bytes: &[u8]| read(bytes, None).unwrap_err().cause;
    let whole = lib(b"\x78\x08abc\0\x68\xc0\x69\x40");
    for end in HEADER.len() + 1..whole.len() {
        match end - HEADER.len() {
            6 | 8 => assert_eq!(checked(&whole[..end]).remarks, [Remark::Unclosed]),
            _ => assert_eq!(cause(&whole[..end]), Cause::CutOff, "{end}"),
        }
    }
    assert_eq!(checked(&whole).remarks, []);
    assert_eq!(cause(&[&whole[..8], &[3, 5], &whole[10..]].concat()), Cause::NewerRenLib);
    assert_eq!(cause(&lib(&b"\x78\xc0".repeat(LARGEST_TREE + 2))), Cause::TooManyMoves);
}
