//! The folder of saved games: `GAME/ID.json` for each, and `GAME/current` naming the one in play.

mod archive;

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

pub use archive::Archive;
use pavilion_core::game::Game;
use pavilion_core::save::{BadSave, Snapshot};
use pavilion_core::session::{GameId, Session};
use serde::Serialize;

use super::writer::Writer;
use super::{Trouble, aside, new_id};

pub struct Saves {
    /// The folder that holds each game's own.
    root: Archive,
    /// No other running copy can be writing the current games.
    alone: bool,
    /// The games that this copy has saved, which no other copy plays on.
    own: RefCell<HashSet<GameId>>,
    /// What each game's `current` file was last told.
    current: RefCell<HashMap<&'static str, GameId>>,
}

impl Saves {
    pub(super) fn new(
        folder: PathBuf,
        alone: bool,
        writer: Writer,
        troubles: relm4::Sender<Trouble>,
    ) -> Self {
        let (own, current) = Default::default();
        Self { root: Archive { folder, writer, troubles }, alone, own, current }
    }

    /// The game in progress, to be played on. Trouble with its file is dealt with and reported.
    pub fn resume<G: Game>(&self) -> Option<Session<G>> {
        self.load_for_play(&self.current_path::<G>()?)
    }

    /// Any saved game, to be played on.
    pub fn open<G: Game>(&self, id: &GameId) -> Option<Session<G>> {
        let session = self.load_for_play(&self.path::<G>(id));
        if session.is_none() {
            self.root.troubles.emit(Trouble::CannotOpen);
        }
        session
    }

    fn load_for_play<G: Game>(&self, path: &Path) -> Option<Session<G>> {
        let session = self.load(path, Session::from_json).ok()??;
        let is_own = self.alone || self.own.borrow().contains(session.id());
        Some(if is_own { session } else { session.forked(new_id()) })
    }

    pub fn archive(&self, game: &str) -> Archive {
        Archive { folder: self.root.folder.join(game), ..self.root.clone() }
    }

    /// Deletes a save, and gives its contents in case it is wanted back.
    pub fn delete(&self, game: &str, id: &GameId) -> Option<Vec<u8>> {
        let contents = self.archive(game).read(id)?;
        self.root.writer.remove(self.archive(game).path(id));
        Some(contents)
    }

    pub fn put_back(&self, game: &str, id: &GameId, contents: Vec<u8>) {
        self.root.writer.write(self.archive(game).path(id), || Ok(contents));
    }

    /// The game in progress, only to be described.
    pub fn peek<G: Game>(&self) -> Option<Session<G>> {
        Session::summary_from_json(&self.root.read_file(&self.current_path::<G>()?).ok()??).ok()
    }

    /// Saves the game, as the one in progress.
    pub fn save<G: Game>(&self, snapshot: Snapshot<G>) {
        let id = snapshot.id().clone();
        self.root.writer.write(self.path::<G>(&id), || snapshot.into_json());
        self.make_current::<G>(&id);
        self.own.borrow_mut().insert(id);
    }

    /// Names the game in progress, and leaves its save as it is.
    pub fn make_current<G: Game>(&self, id: &GameId) {
        if self.current.borrow_mut().insert(G::ID, id.clone()).as_ref() != Some(id) {
            let id = id.to_string();
            self.root.writer.write(self.pointer::<G>(), || Ok(id));
        }
    }

    pub fn discard<G: Game>(&self, id: &GameId) {
        self.root.writer.remove(self.path::<G>(id));
    }

    /// Reads a file that holds something other than a game. An error means that the file is
    /// there but must not be written over.
    pub fn load_other<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&[u8]) -> Result<T, BadSave>,
    ) -> Result<Option<T>, Trouble> {
        self.load(&self.root.folder.join(name), parse)
    }

    pub fn save_other(&self, name: &str, contents: impl Serialize + Send + 'static) {
        self.root
            .writer
            .write(self.root.folder.join(name), move || serde_json::to_string(&contents));
    }

    pub(super) fn flush(&self) {
        self.root.writer.flush();
    }

    fn load<T>(
        &self,
        path: &Path,
        parse: impl FnOnce(&[u8]) -> Result<T, BadSave>,
    ) -> Result<Option<T>, Trouble> {
        let trouble = match self.root.read_file(path)?.map(|json| parse(&json)).transpose() {
            Ok(loaded) => return Ok(loaded),
            Err(BadSave::Newer) => Trouble::NewerSave,
            Err(BadSave::Damaged(_)) => Trouble::DamagedSave,
        };
        self.root.troubles.emit(trouble.clone());
        let set_aside = trouble == Trouble::DamagedSave && fs::rename(path, aside(path)).is_ok();
        if set_aside { Ok(None) } else { Err(trouble) }
    }

    fn path<G: Game>(&self, id: &GameId) -> PathBuf {
        self.archive(G::ID).path(id)
    }

    fn pointer<G: Game>(&self) -> PathBuf {
        self.root.folder.join(G::ID).join("current")
    }

    /// The save that `current` names or, if that file is lost or garbled, the newest.
    fn current_path<G: Game>(&self) -> Option<PathBuf> {
        let named = self.root.read_file(&self.pointer::<G>()).ok().flatten();
        let named = named.and_then(|bytes| String::from_utf8(bytes).ok());
        let named = named.and_then(|id| GameId::try_from(id.trim().to_owned()).ok());
        Some(self.path::<G>(&named.or_else(|| self.archive(G::ID).ids().into_iter().next())?))
    }
}

#[cfg(test)]
mod tests;
