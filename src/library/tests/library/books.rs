//! The folder of books, and their files.

use std::fs;
use std::io::Write;

use pavilion_core::book::Book;
use pavilion_core::formats::{self, Reading};
use pavilion_core::gomoku::{Action, Gomoku};
use pavilion_core::hash::hash_bytes;
use pavilion_core::session::GameId;
use pavilion_library::books::{
    Books, Change, Error, Incoming, Opened, is_changed_elsewhere, make_way_for_backup,
};

use super::*;

const BOOK: &str = "(;GM[4]SZ[15];B[hh](;W[hg]C[Direct];B[ig])(;W[ig]))";

fn moves(text: &str) -> Vec<Action> {
    text.split(' ').map(|it| it.parse().unwrap()).collect()
}

fn shelf() -> (tempfile::TempDir, Books, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let (books, file) = (Books::new(folder.path().join("books")), folder.path().join("a.sgf"));
    fs::write(&file, BOOK).unwrap();
    (folder, books, file)
}

fn take(books: &Books, path: &Path) -> (Opened, Change) {
    let bytes = fs::read(path).unwrap();
    let game = formats::read(&bytes, Reading::default())
        .unwrap()
        .first_game()
        .unwrap()
        .check(None)
        .unwrap();
    let file = Incoming {
        name: "A".into(),
        path: Some(path.into()),
        hash: hash_bytes(0, &bytes),
        game,
        bytes: bytes.into(),
    };
    books.take_file(&file, GameId::new(0, rand::random())).unwrap()
}

fn add(books: &Books, mut opened: Opened, line: &str) {
    opened.book.add(&moves(line));
    let mut file =
        fs::OpenOptions::new().append(true).open(books.tree_file(&opened.label.id)).unwrap();
    file.write_all(Book::<Gomoku>::write_edits(&opened.book.take_edits()).as_bytes()).unwrap();
}

fn has(opened: &Opened, line: &str) -> bool {
    opened.book.entry(&moves(line), None).is_some()
}

#[test]
fn a_file_leads_to_its_book_with_its_edits_even_once_it_has_moved() {
    let (folder, books, file) = shelf();
    let (opened, change) = take(&books, &file);
    assert_eq!(change, Change::Added);
    assert!(matches!(books.open(&opened.label.id), Err(Error::InUse)));
    add(&books, opened, "h8 a1");
    let (moved, copy) = (folder.path().join("moved.sgf"), folder.path().join("copy.sgf"));
    fs::rename(&file, &moved).unwrap();
    let (opened, change) = take(&books, &moved);
    assert_eq!((change, has(&opened, "h8 o15")), (Change::None, true));
    assert_eq!(opened.label.path(), moved.canonicalize().ok());
    fs::copy(&moved, &copy).unwrap();
    assert_eq!((take(&books, &copy).1, books.labels().len()), (Change::Added, 2));
}

#[test]
fn another_programs_changes_replace_a_book_only_if_it_has_none_of_its_own() {
    let (_folder, books, file) = shelf();
    let label = take(&books, &file).0.label;
    fs::write(&file, BOOK.replace("W[ig]", "W[aa]")).unwrap();
    assert!(is_changed_elsewhere(label.tie.as_ref().unwrap()).unwrap());
    let (opened, change) = books.open_with_file(&label.id).unwrap();
    assert_eq!(
        (change, has(&opened, "h8 a15"), has(&opened, "h8 i9")),
        (Change::Replaced, true, false)
    );

    add(&books, opened, "h8 h10");
    for reply in ["W[bb]", "W[cc]"] {
        fs::write(&file, BOOK.replace("W[ig]", reply)).unwrap();
        let (opened, change) = take(&books, &file);
        assert_eq!(
            (change, has(&opened, "h8 h10"), has(&opened, "h8 b14")),
            (Change::Merged, true, true)
        );
        assert!(!is_changed_elsewhere(opened.label.tie.as_ref().unwrap()).unwrap());
    }
    fs::write(&file, "no record").unwrap();
    assert!(has(&books.open_with_file(&label.id).unwrap().0, "h8 c13"));
}

#[test]
fn a_damaged_book_is_set_aside_and_a_removed_one_comes_back() {
    let (_folder, books, file) = shelf();
    let id = take(&books, &file).0.label.id;
    books.remove(&id).unwrap();
    assert!(books.labels().is_empty() && file.exists());
    books.bring_back(&id).unwrap();
    fs::write(books.tree_file(&id), "{\"tree\":\"h8\",\"notes\":[],\"uses\":[0,1]}").unwrap();
    assert!(matches!(books.open(&id), Err(Error::Damaged)));
    let (opened, change) = take(&books, &file);
    assert_eq!(
        (change, has(&opened, "h8 h9 i9"), books.labels().len()),
        (Change::Repaired, true, 1)
    );
    assert!(books.tree_file(&id).parent().unwrap().with_extension("damaged").join("tree").exists());
}

#[test]
fn a_game_is_followed_through_a_book_as_it_has_been_edited() {
    let (_folder, books, file) = shelf();
    let opened = take(&books, &file).0;
    let (ids, game) =
        ([opened.label.id.clone()], ["", "h8", "h8 g8", "h8 g8 a1", "h8 g8 a1 b1"].map(position));
    let left = || books.departure(&ids, &game).map(|it| (it.index, it.replies));
    assert_eq!(left(), Some((2, moves("g9"))));
    add(&books, opened, "h8 h9 o15");
    assert_eq!(left(), Some((3, Vec::new())));
    assert_eq!(books.departure(&ids, &["", "a1"].map(position)), None);
}

#[test]
fn a_book_is_the_only_copy_once_it_is_edited_or_its_file_has_changed_or_gone() {
    let (_folder, books, file) = shelf();
    let opened = take(&books, &file).0;
    let id = opened.label.id.clone();
    let is_only_copy = || books.is_only_copy(&id).unwrap();
    assert!(!is_only_copy());
    fs::write(&file, "(;GM[4]SZ[15];B[aa])").unwrap();
    assert!(is_only_copy());
    fs::remove_file(&file).unwrap();
    assert!(is_only_copy());
    fs::write(&file, BOOK).unwrap();
    assert!(!is_only_copy());
    for (rule, is_changed) in [(Rule::Standard, true), (opened.label.rule, false)] {
        books.relabel(&id, |label| label.rule = rule).unwrap();
        assert_eq!(is_only_copy(), is_changed);
    }
    add(&books, opened, "h8 h9 o15");
    assert!(is_only_copy());
}

#[test]
fn a_backup_takes_the_place_of_no_earlier_one() {
    let (folder, _, file) = shelf();
    let beside = |name: &str| folder.path().join(name);
    make_way_for_backup(&file).unwrap();
    for text in ["first", "second"] {
        fs::write(beside("a.sgf~"), text).unwrap();
        make_way_for_backup(&file).unwrap();
    }
    let kept = ["a.sgf.~1~", "a.sgf.~2~"].map(|name| fs::read_to_string(beside(name)).unwrap());
    assert!(kept == ["first", "second"] && !beside("a.sgf~").exists() && file.exists());
}
