//! The folder of saved games: `GAME/ID.json` for each, and `GAME/current` naming the one in play.
//! The players' file says whose History each is in.

mod archive;
mod histories;
mod owner;

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub use archive::Archive;
use archive::Folder;
pub use owner::Owner;
use pavilion_core::game::Game;
use pavilion_core::save::{BadSave, Snapshot};
use pavilion_core::session::{GameId, Session};
use pavilion_players::{Player, shelf};
use serde::Serialize;

use super::writer::Writer;
use super::{Profile, Trouble, aside, new_id};

/// Unless a player is named, all is about the one who is here.
pub struct Saves {
    /// The folder that holds each game's own.
    root: Folder,
    profile: Rc<Profile>,
    /// No other running copy can be writing the current games.
    alone: bool,
    /// The games that this copy has saved, which no other copy plays on.
    own: RefCell<HashSet<GameId>>,
    /// What each game's `current` file was last told.
    current: RefCell<HashMap<&'static str, GameId>>,
    /// The games that have been put in the Histories of the players in their seats.
    shared: RefCell<HashSet<GameId>>,
}

impl Saves {
    pub(super) fn new(
        path: PathBuf,
        alone: bool,
        profile: Rc<Profile>,
        writer: Writer,
        troubles: relm4::Sender<Trouble>,
    ) -> Self {
        let (own, current, shared) = Default::default();
        Self { root: Folder { path, writer, troubles }, profile, alone, own, current, shared }
    }

    /// Another player has come.
    pub(super) fn forget_boards(&self) {
        self.current.take();
        self.shared.take();
    }

    /// The game in progress, to be played on. Trouble with its file is dealt with and reported.
    pub fn resume<G: Game>(&self) -> Option<Session<G>> {
        self.load_for_play(&self.current_of(&self.profile.player(), G::ID)?)
    }

    /// Any saved game, to be played on.
    pub fn open<G: Game>(&self, id: &GameId) -> Option<Session<G>> {
        let session = self.load_for_play(id);
        if session.is_none() {
            self.root.troubles.emit(Trouble::CannotOpen);
        }
        session
    }

    fn load_for_play<G: Game>(&self, id: &GameId) -> Option<Session<G>> {
        let mut session = self.load(&self.path(G::ID, id), Session::from_json).ok()??;
        self.follow_renaming(&mut session);
        let is_own = self.alone || self.own.borrow().contains(session.id());
        Some(if is_own { session } else { session.forked(new_id()) })
    }

    pub(super) fn write(&self, game: &str, id: &GameId, contents: Vec<u8>) {
        self.root.writer.write(self.path(game, id), || Ok(contents));
    }

    /// The game in progress, only to be described.
    pub fn peek<G: Game>(&self) -> Option<Session<G>> {
        let id = self.current_of(&self.profile.player(), G::ID)?;
        let mut session = Session::summary_from_json(&self.archive(G::ID).read(&id)?).ok()?;
        self.follow_renaming(&mut session);
        Some(session)
    }

    /// Saves the game, as the one in progress.
    pub fn save<G: Game>(&self, snapshot: Snapshot<G>) {
        let id = snapshot.id().clone();
        if let Some(names) = snapshot.pair() {
            self.share(G::ID, &id, names);
        }
        self.claim(G::ID, &id);
        self.root.writer.write(self.path(G::ID, &id), || snapshot.into_json());
        self.make_current::<G>(&id);
        self.own.borrow_mut().insert(id);
    }

    /// Names the game in progress, and leaves its save as it is.
    pub fn make_current<G: Game>(&self, id: &GameId) {
        if self.current.borrow_mut().insert(G::ID, id.clone()).as_ref() != Some(id) {
            self.claim(G::ID, id);
            self.point_to(&self.profile.player(), G::ID, id);
        }
    }

    pub(super) fn point_to(&self, player: &Player, game: &str, id: &GameId) {
        let id = id.to_string();
        self.root.writer.write(self.pointer(player, game), || Ok(id));
    }

    /// For a game that holds nothing, and so is in no other History.
    pub fn discard<G: Game>(&self, id: &GameId) {
        self.root.writer.remove(self.path(G::ID, id));
        self.profile.remove(&shelf::games(G::ID), &id.to_string());
    }

    /// Reads a file that holds something other than a game. An error means that the file is
    /// there but must not be written over.
    pub fn load_other<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&[u8]) -> Result<T, BadSave>,
    ) -> Result<Option<T>, Trouble> {
        self.load(&self.root.path.join(name), parse)
    }

    pub fn save_other(&self, name: &str, contents: impl Serialize + Send + 'static) {
        self.root.writer.write(self.root.path.join(name), move || serde_json::to_string(&contents));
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

    fn folder(&self, game: &str) -> Folder {
        Folder { path: self.root.path.join(game), ..self.root.clone() }
    }

    fn path(&self, game: &str, id: &GameId) -> PathBuf {
        self.folder(game).path_of(id)
    }

    fn pointer(&self, player: &Player, game: &str) -> PathBuf {
        self.root.path.join(game).join(format!("current{}", player.suffix()))
    }

    /// The game that their `current` names or, if that file is lost or garbled, their newest.
    pub(super) fn current_of(&self, player: &Player, game: &str) -> Option<GameId> {
        let named = self.root.read_file(&self.pointer(player, game)).ok().flatten();
        let named = named.and_then(|bytes| String::from_utf8(bytes).ok());
        match named.and_then(|id| GameId::try_from(id.trim().to_owned()).ok()) {
            Some(id) => self.holds(player.key, game, &id).then_some(id),
            None => self.archive_of(self.owner(player.key), game).ids().into_iter().next(),
        }
    }
}

#[cfg(test)]
mod tests;
