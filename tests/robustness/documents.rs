//! Mutants of books of problems, sets, answers, players' files and Pavilion's copy of a book.

use std::fs;
use std::time::Duration;

use pavilion_core::book::Book;
use pavilion_core::formats::Reading;
use pavilion_core::gomoku::{Gomoku, Options, Rule};
use pavilion_core::hanoi::Hanoi;
use pavilion_core::session::{Command, GameId, Session};
use pavilion_players::file::PlayerFile;
use pavilion_sets::{Answers, Set, book};

use crate::fixtures::folder;
use crate::mutation::mutant;
use crate::parsers::mutants;
use crate::*;

/// `read` tells whether it took the bytes, which it must if they are `sound`.
fn fuzz(what: &str, sound: &[u8], read: impl Fn(&[u8]) -> bool) {
    let mut random = random();
    assert!(read(sound), "{what}");
    let taken = (0..mutants()).filter(|_| read(&mutant(sound, &mut random))).count();
    println!("{what}: {taken} of {} mutants were read", mutants());
    assert!(taken < mutants());
}

fn fixture(name: &str) -> Vec<u8> {
    fs::read(folder("0.3-home").join(name)).unwrap()
}

#[test]
fn a_mutant_book_of_problems_is_refused_or_makes_a_set_that_opens_again() {
    let sgf = "(;GM[4]SZ[15]RU[Renju]AB[hh][ih][jh]AW[aa][ac][ae]PL[B]C[Black wins in 2](;B[kh];W[lh];B[gh])(;B[gh]))\
        (;GM[4]AB[hh][hi]AW[gg]C[White to defend];W[hj])";
    for sound in [
        &include_bytes!("../field/book-lists.json")[..],
        include_bytes!("../field/book-stones.json"),
        b"fours ; h8 i8 j8 ; a1 a3 a5\nh8 i9 ; g7\n",
        sgf.as_bytes(),
    ] {
        fuzz("problems", sound, |bytes| {
            let Ok(book) = book::read(bytes, Reading::default(), book::USUAL_RULE, true) else {
                return false;
            };
            let again = Set::from_file(book.set.to_text().as_bytes())
                .and_then(|it| it.validate::<Gomoku>());
            assert!(again.is_ok(), "{again:?}: {}", bytes.escape_ascii());
            true
        });
    }
}

#[test]
fn a_mutant_set_or_file_of_answers_is_refused_or_written_again() {
    fuzz("sets", &fixture("week.pavilion-set"), |bytes| {
        let Some(set) = Set::from_file(bytes).ok().filter(|it| it.validate::<Hanoi>().is_ok())
        else {
            return false;
        };
        assert_eq!(Set::from_file(set.to_text().as_bytes()).unwrap(), set);
        true
    });
    fuzz("answers", &fixture("Bo.pavilion-answers"), |bytes| {
        let Ok(answers) = Answers::from_file(bytes) else { return false };
        assert_eq!(Answers::from_file(answers.to_text().as_bytes()).unwrap(), answers);
        true
    });
}

#[test]
fn a_mutant_players_file_is_refused_unless_it_is_whole() {
    let sound = fixture("Bo.pavilion-player");
    let whole = PlayerFile::read(std::io::Cursor::new(&sound)).unwrap();
    fuzz("players", &sound, |bytes| {
        PlayerFile::read(std::io::Cursor::new(bytes)).map(|it| assert_eq!(it, whole)).is_ok()
    });
}

#[test]
fn a_mutant_copy_of_a_book_is_refused_or_can_be_read_and_edited() {
    let book =
        fs::read_dir(folder("0.3-home").join("data/books")).unwrap().next().unwrap().unwrap();
    fuzz("books", &fs::read(book.path().join("tree")).unwrap(), |bytes| {
        let Ok((book, _)) = Book::<Gomoku>::read(15, bytes.into()) else { return false };
        let (id, line) = (GameId::new(0, 0), book.trunk());
        let mut session = Session::of_book(id, Options::new(15, Rule::Renju), book, line).unwrap();
        for command in [Command::Redo, Command::Act("o15".parse().unwrap()), Command::Browse(0)] {
            session.apply(command, Duration::ZERO).ok();
        }
        let mut written = Vec::new();
        session.book().unwrap().write(&mut written).unwrap();
        assert!(Book::<Gomoku>::read(15, written).is_ok(), "{}", bytes.escape_ascii());
        true
    });
}
