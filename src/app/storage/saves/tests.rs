use std::os::unix::fs::symlink;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use pavilion_core::session::Command;
use pavilion_core::tictactoe::TicTacToe;
use pavilion_players::Store;

use super::*;

const VERSION_1: &str = r#"{"version":1,"game":"tictactoe","id":"1","options":{},"actions":["b2"],
    "chained":[],"chain_ended":false,"cursor":1,"steps":1,"clock_ms":5,"assisted":false,"counted":false}"#;

struct Home {
    folder: tempfile::TempDir,
    saves: Saves,
    troubles: relm4::Receiver<Trouble>,
}

impl Home {
    fn with(save: &str, alone: bool) -> Self {
        let (folder, (sender, troubles)) = (tempfile::tempdir().unwrap(), relm4::channel());
        fs::create_dir(folder.path().join("tictactoe")).unwrap();
        fs::write(folder.path().join("tictactoe/1.json"), save).unwrap();
        let store = Arc::new(Store::new(folder.path().join("players.sqlite"), |_| {}));
        let writer = Writer::start(store.clone(), sender.clone());
        let profile = Rc::new(Profile::of_last_player(store, writer.clone()));
        Self {
            saves: Saves::new(folder.path().into(), alone, profile, writer, sender),
            folder,
            troubles,
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Makes a file or folder unreadable, even to root, for the length of `check`.
    fn while_unreadable(&self, name: &str, check: impl FnOnce()) {
        fs::rename(self.path(name), self.path("away")).unwrap();
        symlink(self.path(name), self.path(name)).unwrap();
        check();
        assert!(self.path(name).is_symlink(), "it was moved");
        fs::rename(self.path(name), self.path("link")).unwrap();
        fs::rename(self.path("away"), self.path(name)).unwrap();
    }

    /// Nothing more is written until what it gives is dropped.
    fn stall_the_disk(&self) -> mpsc::Sender<()> {
        let (stall, over) = mpsc::channel();
        self.saves.root.writer.write(self.path("slow"), move || Ok(format!("{:?}", over.recv())));
        stall
    }

    /// The name and contents of each file, once all is written.
    fn files(&self) -> Vec<(String, String)> {
        self.saves.flush();
        let entries = fs::read_dir(self.folder.path().join("tictactoe")).unwrap().flatten();
        let read = |it: fs::DirEntry| {
            (it.file_name().into_string().unwrap(), fs::read_to_string(it.path()).unwrap())
        };
        let mut files: Vec<_> = entries.map(read).collect();
        files.sort();
        files
    }
}

fn first() -> GameId {
    GameId::try_from("1".to_owned()).unwrap()
}

#[test]
fn an_old_save_is_left_as_it_is_until_it_is_played_on() {
    let home = Home::with(VERSION_1, true);
    let mut session = home.saves.resume::<TicTacToe>().unwrap();
    home.saves.make_current::<TicTacToe>(session.id());
    assert_eq!(home.files(), [("1.json".into(), VERSION_1.into()), ("current".into(), "1".into())]);
    session.apply(Command::Undo, Duration::ZERO).unwrap();
    home.saves.save(Snapshot::of(&session, Duration::ZERO));
    assert_eq!(home.saves.open::<TicTacToe>(session.id()).unwrap().contest().steps(), 2);
    assert!(home.files()[0].1.starts_with(r#"{"version":3,"#));
}

#[test]
fn a_second_running_copy_plays_on_a_copy() {
    let home = Home::with(VERSION_1, false);
    home.saves.save(Snapshot::of(&home.saves.resume::<TicTacToe>().unwrap(), Duration::ZERO));
    assert!(home.files().contains(&("1.json".into(), VERSION_1.into())));
    assert_eq!(home.saves.archive("tictactoe").ids().len(), 2);
}

#[test]
fn a_damaged_save_is_set_aside_and_a_newer_one_is_left() {
    for (save, trouble, name) in [
        (&VERSION_1[..50], Trouble::DamagedSave, "1.json.damaged"),
        (r#"{"version":99}"#, Trouble::NewerSave, "1.json"),
    ] {
        let home = Home::with(save, true);
        assert!(home.saves.resume::<TicTacToe>().is_none());
        assert_eq!(home.troubles.recv_sync(), Some(trouble));
        let (kept, contents) = &home.files()[0];
        assert_eq!((kept.split('-').next().unwrap(), &**contents), (name, save));
    }
}

#[test]
fn what_cannot_be_read_for_a_moment_is_reported_and_left() {
    for name in ["tictactoe/1.json", "tictactoe/current", "tictactoe"] {
        let home = Home::with(VERSION_1, true);
        fs::write(home.path("tictactoe/current"), "1").unwrap();
        home.while_unreadable(name, || {
            home.saves.resume::<TicTacToe>();
            assert_eq!(home.troubles.recv_sync(), Some(Trouble::CannotRead));
        });
        assert_eq!(home.saves.archive("tictactoe").ids(), [first()]);
        assert_eq!(home.saves.resume::<TicTacToe>().unwrap().contest().steps(), 1);
    }
}

#[test]
fn a_folder_that_cannot_be_listed_is_reported() {
    let home = Home::with(VERSION_1, true);
    home.while_unreadable("tictactoe", || assert_eq!(home.saves.archive("tictactoe").ids(), []));
    assert_eq!(home.troubles.recv_sync(), Some(Trouble::CannotRead));
}

#[test]
fn a_game_that_has_gone_is_not_opened_in_silence() {
    let home = Home::with(VERSION_1, true);
    assert!(home.saves.open::<TicTacToe>(&new_id()).is_none());
    assert_eq!(home.troubles.recv_sync(), Some(Trouble::CannotOpen));
}

#[test]
fn a_deleted_save_is_put_back_byte_for_byte() {
    let home = Home::with("", true);
    fs::write(home.path("tictactoe/1.json"), b"{\xff").unwrap();
    let contents = home.saves.delete("tictactoe", &first()).unwrap();
    assert_eq!(home.files(), []);
    home.saves.put_back("tictactoe", &first(), contents);
    home.saves.flush();
    assert_eq!(fs::read(home.path("tictactoe/1.json")).unwrap(), b"{\xff");
}

#[test]
fn saves_are_deleted_put_back_and_opened_while_the_disk_stalls() {
    let home = Home::with(VERSION_1, true);
    let (stall, archive) = (home.stall_the_disk(), home.saves.archive("tictactoe"));
    let mut session = home.saves.resume::<TicTacToe>().unwrap();
    session.apply(Command::Undo, Duration::ZERO).unwrap();
    home.saves.save(Snapshot::of(&session, Duration::ZERO));
    let contents = home.saves.delete("tictactoe", &first()).unwrap();
    assert_eq!(archive.ids(), []);
    home.saves.put_back("tictactoe", &first(), contents);
    assert_eq!(archive.ids(), [first()]);
    assert_eq!(home.saves.open::<TicTacToe>(&first()).unwrap().contest().steps(), 2);
    drop(stall);
    assert!(home.files()[0].1.contains(r#""steps":2"#));
}

#[test]
fn a_write_that_failed_is_tried_again_unasked() {
    let home = Home::with(VERSION_1, true);
    let current = home.path("tictactoe/current");
    fs::create_dir(&current).unwrap();
    home.saves.make_current::<TicTacToe>(&first());
    assert_eq!(home.troubles.recv_sync(), Some(Trouble::CannotWrite));
    fs::remove_dir(&current).unwrap();
    pavilion_harness::wait_until("it is written", || fs::read(&current).is_ok_and(|it| it == b"1"));
}

#[test]
fn a_write_that_panics_is_reported_and_later_ones_go_on() {
    let home = Home::with(VERSION_1, true);
    home.saves.root.writer.write::<String>(home.path("tictactoe/1.json"), || panic!("a bug"));
    assert_eq!(home.troubles.recv_sync(), Some(Trouble::CannotWrite));
    home.saves.make_current::<TicTacToe>(&first());
    assert_eq!(home.files(), [("1.json".into(), VERSION_1.into()), ("current".into(), "1".into())]);
}

#[test]
fn a_write_that_fails_is_reported() {
    let home = Home::with(VERSION_1, true);
    home.saves.save_other("tictactoe/1.json/inside", 0);
    assert_eq!(home.troubles.recv_sync(), Some(Trouble::CannotWrite));
}
