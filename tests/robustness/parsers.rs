//! Mutants of saves, game records, table keys, positions and protocol lines: each is refused or makes sense.

use std::io::Cursor;
use std::os::unix::fs::PermissionsExt;
use std::time::Duration;

use pavilion_core::formats::{self, Format, Reading};
use pavilion_core::game::Game;
use pavilion_core::gomoku::{self, Gomoku};
use pavilion_core::hanoi::{self, Hanoi};
use pavilion_core::pegs::{self, Pegs};
use pavilion_core::session::{Command, GameId, Session};
use pavilion_core::stop::Stop;
use pavilion_core::tictactoe::{self, TicTacToe};
use pavilion_engine::protocol::{OutsideEngine, serve};

use crate::mutation::{mutant, mutant_text};
use crate::*;

pub fn mutants() -> usize {
    number("ROBUSTNESS_MUTANTS", 3000)
}

/// Gives `read` the mutants of `sound`, which must itself be accepted.
fn fuzz<T, E: ToString>(sound: &str, read: impl Fn(&str) -> Result<T, E>) {
    let mut random = random();
    read(sound).map_err(|error| error.to_string()).expect(sound);
    for _ in 0..mutants() {
        let text = mutant_text(sound, &mut random);
        let complaint = read(&text).err().map(|error| error.to_string()).unwrap_or_default();
        assert!(!complaint.contains('\n'), "{text:?}: {complaint}");
    }
}

fn fuzz_saves<G: Game>() {
    let (mut random, mut loaded) = (random(), 0);
    let saves = fixtures::saves(G::ID);
    for sound in &saves {
        assert!((0..sound.len()).all(|end| Session::<G>::from_json(&sound[..end]).is_err()));
        for _ in 0..mutants() {
            let Ok(mut session) = Session::<G>::from_json(&mutant(sound, &mut random)) else {
                continue;
            };
            loaded += 1;
            let wander =
                [Command::SetInSight(true), Command::Redo, Command::Undo, Command::Browse(0)];
            for (second, command) in (0..).zip(wander) {
                session.apply(command, Duration::from_secs(second)).ok();
            }
            let json = session.to_json(Duration::from_secs(9)).unwrap();
            let again = Session::<G>::from_json(json.as_bytes()).expect(&json);
            assert_eq!(again.to_json(Duration::ZERO).unwrap(), json);
        }
        let options = Session::<G>::from_json(sound).unwrap().options().clone();
        if let Some(key) = G::table(&options) {
            fuzz(&key, |key| G::table_options(key).map(|it| G::start(&it)).ok_or("no such table"));
        }
    }
    println!("{}: {loaded} of {} mutant saves loaded", G::ID, saves.len() * mutants());
    assert!(loaded > 0);
}

#[test]
fn a_mutant_save_is_refused_or_plays_on_and_saves_again() {
    fuzz_saves::<Hanoi>();
    fuzz_saves::<Pegs>();
    fuzz_saves::<Gomoku>();
    fuzz_saves::<TicTacToe>();
}

#[test]
fn a_mutant_position_is_read_or_refused_in_one_line() {
    fuzz("ABCABCAAB", str::parse::<hanoi::Tower>);
    fuzz("oo..oo.....o.....................", |text| {
        pegs::Position::read(pegs::Board::ENGLISH, text, pegs::Holes::NONE)
            .map(|it| Pegs::outcome(&it))
    });
    for sound in ["square\n  o o\no o . o\n#\no o\ngoal c2 b1", "  .\n x x\nx x x"] {
        fuzz(sound, |text| pegs::Problem::decode(text.as_bytes()).map(|it| it.centred().options()));
    }
    fuzz("xx.oo..x..o.....", |text| {
        tictactoe::Position::parse(tictactoe::Setup::new(4, 3).unwrap(), text)
    });
    for sound in ["h8 a1 i8 a3 j8 a5 k8 a7", "h8i9j10", "h8 i8 j8 k8 ; a1 a3 a5"] {
        fuzz(sound, |text| gomoku::read_position(text, 15, gomoku::Rule::Renju));
    }
}

#[test]
fn a_mutant_record_is_refused_in_one_line_or_opens_and_is_written_again() {
    let folders =
        ["records", "field"].map(|it| format!("{}/tests/{it}", env!("CARGO_MANIFEST_DIR")));
    let samples = folders.iter().flat_map(|folder| std::fs::read_dir(folder).unwrap());
    let mut samples: Vec<_> =
        samples.filter_map(|file| std::fs::read(file.unwrap().path()).ok()).collect();
    let nodes = b"\x78\x08T\x08ab\0\0\x68\xd1\0\x01A\0\x69\xa4ab\x80\0\x5a\x40\xe1\x43\0\x01xy\0\0";
    samples.push([&b"\xffRenLib\xff\x03\x00"[..], &[0xff; 10], nodes].concat());
    samples.extend([nodes.into(), vec![3, 112, 126, 140]]);
    samples.push(b"playok.com/p/?g=gm+h8i9g7white--i7 renjuportal.com/board?mvs=778695".into());
    samples.sort();
    let (mut random, mut opened) = (random(), 0);
    for sound in samples.iter().flat_map(|sound| std::iter::repeat_n(sound, mutants() / 3)) {
        let bytes = mutant(sound, &mut random);
        let Ok(document) = formats::read(&bytes, Reading::default()) else { continue };
        for game in document.games().map(|record| record?.check(None)) {
            let Ok(game) = game.inspect_err(|bad| assert!(!bad.to_string().contains('\n'))) else {
                continue;
            };
            let tree = game.tree();
            for format in [Format::Sgf, Format::Psq, Format::Moves, Format::RenLib] {
                let Ok(written) = game.record.write(format, &tree) else { continue };
                let back = formats::read(&written.bytes, Reading::default())
                    .and_then(|it| it.first_game());
                assert!(back.is_ok(), "{format:?} of {}: {back:?}", bytes.escape_ascii());
            }
            Session::<Gomoku>::opened(
                GameId::new(0, rand::random()),
                game.options,
                tree,
                &game.actions,
            )
            .unwrap();
            opened += 1;
        }
    }
    assert!(opened > 0);
}

#[test]
fn the_brain_still_answers_after_a_mutant_session() {
    let sound = "START 15\nINFO rule 4\nINFO timeout_turn 50\nINFO time_left 900\nBEGIN\nTURN 1,2\n\
        TAKEBACK 1,2\nPLAY 3,3\nBOARD\n7,7,1\n8,8,2\nDONE\nRECTSTART 9,9\nSWAP2BOARD\n1,1\n2,2\n4,4\nDONE";
    let mut random = random();
    for _ in 0..mutants() / 50 {
        let session = mutant(sound.as_bytes(), &mut random);
        let input = [&b"INFO max_node 100\n"[..], &session, b"\nDONE\nABOUT\n"].concat();
        let mut output = Vec::new();
        serve(Cursor::new(input), &mut output).unwrap();
        let (output, session) = (String::from_utf8(output).unwrap(), session.escape_ascii());
        assert!(output.lines().last().unwrap().starts_with("name="), "{session}: {output}");
    }
}

#[test]
fn a_mutant_answer_from_an_engine_is_a_legal_action_or_a_fault() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("engine");
    let script = "#!/bin/sh\nwhile read -r line; do case $line in\n\
        START*) echo OK;; BEGIN*|DONE*) exec cat \"$0.answer\";; esac; done\n";
    std::fs::write(&path, script).unwrap();
    std::fs::set_permissions(&path, PermissionsExt::from_mode(0o755)).unwrap();
    let (mut random, mut accepted) = (random(), 0);
    for (opening, sound) in [
        (gomoku::Opening::Free, "MESSAGE 1,1\r\n7,7\r\n"),
        (gomoku::Opening::Swap2, "7,7 8,8 9,7\n"),
    ] {
        let position = Gomoku::start(&gomoku::Options { opening, ..Default::default() }).unwrap();
        for _ in 0..mutants() / 50 {
            std::fs::write(path.with_extension("answer"), mutant(sound.as_bytes(), &mut random))
                .unwrap();
            match OutsideEngine::new(&path).choose(&position, Duration::ZERO, &Stop::default()) {
                Ok(action) => {
                    accepted += usize::from(Gomoku::play(&position, action).map(|_| true).unwrap())
                }
                Err(fault) => assert!(!fault.to_string().contains(char::is_control), "{fault}"),
            }
        }
    }
    assert!(accepted > 0);
}
