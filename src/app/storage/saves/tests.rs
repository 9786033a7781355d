use pavilion_core::session::Command;
use pavilion_core::tictactoe::TicTacToe;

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
        Self { saves: Saves::new(folder.path().into(), alone, sender), folder, troubles }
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

#[test]
fn an_old_save_is_left_as_it_is_until_it_is_played_on() {
    let home = Home::with(VERSION_1, true);
    let mut session = home.saves.resume::<TicTacToe>().unwrap();
    home.saves.make_current::<TicTacToe>(session.id());
    assert_eq!(home.files(), [("1.json".into(), VERSION_1.into()), ("current".into(), "1".into())]);
    session.apply(Command::Undo, Duration::ZERO).unwrap();
    home.saves.save(&session, Duration::ZERO);
    assert_eq!(home.saves.open::<TicTacToe>(session.id()).unwrap().contest().steps(), 2);
    assert!(home.files()[0].1.starts_with(r#"{"version":2,"#));
}

#[test]
fn a_second_running_copy_plays_on_a_copy() {
    let home = Home::with(VERSION_1, false);
    home.saves.save(&home.saves.resume::<TicTacToe>().unwrap(), Duration::ZERO);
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
fn a_deleted_save_is_put_back_whole() {
    let (home, id) = (Home::with(VERSION_1, true), GameId::try_from("1".to_owned()).unwrap());
    let contents = home.saves.delete("tictactoe", &id).unwrap();
    assert_eq!(home.files(), []);
    home.saves.put_back("tictactoe", &id, contents);
    assert_eq!(home.files(), [("1.json".into(), VERSION_1.into())]);
}

#[test]
fn a_write_that_fails_is_reported() {
    let home = Home::with(VERSION_1, true);
    home.saves.save_other("tictactoe/1.json/inside", 0);
    assert_eq!(home.troubles.recv_sync(), Some(Trouble::CannotWrite));
}
