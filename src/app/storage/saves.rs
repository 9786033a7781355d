//! The folder of saved games: `GAME/ID.json` for each, and `GAME/current` naming the one in play.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use pavilion_core::game::Game;
use pavilion_core::play::{BadSave, GameId, Play};
use serde::Serialize;

use super::writer::Writer;
use super::{Trouble, aside, unix_time};

/// Far more than any game needs. A longer file is cut here, and so found damaged.
const LONGEST_SAVE: u64 = 16 << 20;

pub struct Saves {
    folder: PathBuf,
    /// No other running copy can be writing the current games.
    alone: bool,
    /// What each game's `current` file was last told.
    current: RefCell<HashMap<&'static str, GameId>>,
    writer: Writer,
    troubles: relm4::Sender<Trouble>,
}

impl Saves {
    pub(super) fn new(folder: PathBuf, alone: bool, troubles: relm4::Sender<Trouble>) -> Self {
        let writer = Writer::start(troubles.clone());
        Self { folder, alone, current: RefCell::default(), writer, troubles }
    }

    /// The game in progress, to be played on. Trouble with its file is dealt with and reported.
    pub fn resume<G: Game>(&self) -> Option<Play<G>> {
        let play = self.load(&self.current_path::<G>()?, Play::from_json).ok()??;
        Some(if self.alone { play } else { play.forked(GameId::generate(unix_time())) })
    }

    /// The game in progress, only to be described.
    pub fn peek<G: Game>(&self) -> Option<Play<G>> {
        Play::from_json(&read(&self.current_path::<G>()?).ok()?).ok()
    }

    /// Saves the game, as the one in progress.
    pub fn save<G: Game>(&self, play: &Play<G>, now: Duration) {
        self.write(self.path::<G>(play.id()), play.to_json(now));
        if self.current.borrow_mut().insert(G::ID, play.id().clone()).as_ref() != Some(play.id()) {
            self.writer.write(self.pointer::<G>(), play.id().to_string());
        }
    }

    pub fn discard<G: Game>(&self, id: &GameId) {
        self.writer.remove(self.path::<G>(id));
    }

    /// Reads a file that holds something other than a game. An error means that the file is
    /// there but must not be written over.
    pub fn load_other<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&[u8]) -> Result<T, BadSave>,
    ) -> Result<Option<T>, Trouble> {
        self.load(&self.folder.join(name), parse)
    }

    pub fn save_other(&self, name: &str, contents: &impl Serialize) {
        self.write(self.folder.join(name), serde_json::to_string(contents));
    }

    pub(super) fn flush(&self) {
        self.writer.flush();
    }

    fn write(&self, path: PathBuf, json: serde_json::Result<String>) {
        match json {
            Ok(json) => self.writer.write(path, json),
            Err(_) => self.troubles.emit(Trouble::CannotWrite),
        }
    }

    fn load<T>(
        &self,
        path: &Path,
        parse: impl FnOnce(&[u8]) -> Result<T, BadSave>,
    ) -> Result<Option<T>, Trouble> {
        let trouble = match read(path).map(|json| parse(&json)) {
            Ok(Ok(loaded)) => return Ok(Some(loaded)),
            Err(error) if is_absence(&error) => return Ok(None),
            Ok(Err(BadSave::Newer)) => Trouble::NewerSave,
            Ok(Err(BadSave::Damaged(_))) | Err(_) => Trouble::DamagedSave,
        };
        self.troubles.emit(trouble.clone());
        let set_aside = trouble == Trouble::DamagedSave && fs::rename(path, aside(path)).is_ok();
        if set_aside { Ok(None) } else { Err(trouble) }
    }

    fn path<G: Game>(&self, id: &GameId) -> PathBuf {
        self.folder.join(G::ID).join(format!("{id}.json"))
    }

    fn pointer<G: Game>(&self) -> PathBuf {
        self.folder.join(G::ID).join("current")
    }

    /// The save that `current` names or, if that file is lost or garbled, the last one written.
    fn current_path<G: Game>(&self) -> Option<PathBuf> {
        let named = fs::read_to_string(self.pointer::<G>()).ok();
        if let Some(id) = named.and_then(|id| GameId::try_from(id.trim().to_owned()).ok()) {
            return Some(self.path::<G>(&id));
        }
        (fs::read_dir(self.folder.join(G::ID)).ok()?.flatten())
            .map(|entry| entry.path())
            .filter(|path| path.extension().is_some_and(|extension| extension == "json"))
            .max_by_key(|path| path.metadata().and_then(|metadata| metadata.modified()).ok())
    }
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut contents = Vec::new();
    File::open(path)?.take(LONGEST_SAVE).read_to_end(&mut contents)?;
    Ok(contents)
}

fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}
