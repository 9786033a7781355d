//! The folder of saved games: `GAME/ID.json` for each, and `GAME/current` naming the one in play.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use pavilion_core::game::Game;
use pavilion_core::save::{BadSave, Snapshot};
use pavilion_core::session::{GameId, Session};
use serde::Serialize;

use super::writer::Writer;
use super::{Trouble, aside, new_id};

/// More than the largest game record makes. A longer file is cut here, and so found damaged.
const LONGEST_SAVE: u64 = 512 << 20;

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
    pub fn resume<G: Game>(&self) -> Option<Session<G>> {
        self.load_for_play(&self.current_path::<G>()?)
    }

    /// Any saved game, to be played on.
    pub fn open<G: Game>(&self, id: &GameId) -> Option<Session<G>> {
        // Its last changes may still be on their way to the disk.
        self.writer.flush();
        self.load_for_play(&self.path::<G>(id))
    }

    fn load_for_play<G: Game>(&self, path: &Path) -> Option<Session<G>> {
        let session = self.load(path, Session::from_json).ok()??;
        Some(if self.alone { session } else { session.forked(new_id()) })
    }

    pub fn archive(&self, game: &str) -> Archive {
        Archive(self.folder.join(game))
    }

    /// Deletes a save, and gives its contents in case it is wanted back.
    pub fn delete(&self, game: &str, id: &GameId) -> Option<String> {
        let contents = String::from_utf8_lossy(&self.archive(game).read(id)?).into_owned();
        self.writer.remove(self.archive(game).path(id));
        Some(contents)
    }

    pub fn put_back(&self, game: &str, id: &GameId, contents: String) {
        self.writer.write(self.archive(game).path(id), || Ok(contents));
        self.writer.flush();
    }

    /// The game in progress, only to be described.
    pub fn peek<G: Game>(&self) -> Option<Session<G>> {
        Session::summary_from_json(&read(&self.current_path::<G>()?).ok()?).ok()
    }

    /// Saves the game, as the one in progress.
    pub fn save<G: Game>(&self, session: &Session<G>, now: Duration) {
        let snapshot = Snapshot::of(session, now);
        self.writer.write(self.path::<G>(session.id()), || snapshot.into_json());
        self.make_current::<G>(session.id());
    }

    /// Names the game in progress, and leaves its save as it is.
    pub fn make_current<G: Game>(&self, id: &GameId) {
        if self.current.borrow_mut().insert(G::ID, id.clone()).as_ref() != Some(id) {
            let id = id.to_string();
            self.writer.write(self.pointer::<G>(), || Ok(id));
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

    pub fn save_other(&self, name: &str, contents: impl Serialize + Send + 'static) {
        self.writer.write(self.folder.join(name), move || serde_json::to_string(&contents));
    }

    pub(super) fn flush(&self) {
        self.writer.flush();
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
        self.archive(G::ID).path(id)
    }

    fn pointer<G: Game>(&self) -> PathBuf {
        self.folder.join(G::ID).join("current")
    }

    /// The save that `current` names or, if that file is lost or garbled, the newest.
    fn current_path<G: Game>(&self) -> Option<PathBuf> {
        let named = fs::read_to_string(self.pointer::<G>()).ok();
        let named = named.and_then(|id| GameId::try_from(id.trim().to_owned()).ok());
        Some(self.path::<G>(&named.or_else(|| self.archive(G::ID).ids().into_iter().next())?))
    }
}

/// One game's folder of saves, which any thread may read.
#[derive(Clone)]
pub struct Archive(PathBuf);

impl Archive {
    /// Newest first.
    pub fn ids(&self) -> Vec<GameId> {
        let id = |entry: fs::DirEntry| {
            GameId::try_from(entry.file_name().to_str()?.strip_suffix(".json")?.to_owned()).ok()
        };
        let mut ids: Vec<GameId> =
            fs::read_dir(&self.0).into_iter().flatten().flatten().filter_map(id).collect();
        ids.sort_unstable_by(|a, b| b.cmp(a));
        ids
    }

    pub fn read(&self, id: &GameId) -> Option<Vec<u8>> {
        read(&self.path(id)).ok()
    }

    fn path(&self, id: &GameId) -> PathBuf {
        self.0.join(format!("{id}.json"))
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

#[cfg(test)]
mod tests;
