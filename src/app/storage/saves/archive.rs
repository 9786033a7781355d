//! Reading the saves, from any thread, as they will be once the writer has caught up.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use pavilion_core::session::GameId;

use super::Owner;
use crate::storage::writer::Writer;
use crate::storage::{Trouble, is_absence};

/// More than the largest game record makes. A longer file is cut here, and so found damaged.
const LONGEST_SAVE: u64 = 512 << 20;

/// One folder of saves. Whatever in it cannot be read is reported.
#[derive(Clone)]
pub(super) struct Folder {
    pub(super) path: PathBuf,
    pub(super) writer: Writer,
    pub(super) troubles: relm4::Sender<Trouble>,
}

/// One player's saves of one game.
#[derive(Clone)]
pub struct Archive {
    pub(super) folder: Folder,
    pub(super) game: String,
    pub(super) owner: Owner,
}

impl Archive {
    /// Newest first.
    pub fn ids(&self) -> Vec<GameId> {
        self.owner.own(&self.game, self.folder.ids())
    }

    /// Whoever's it is.
    pub fn read(&self, id: &GameId) -> Option<Vec<u8>> {
        self.folder.read_file(&self.folder.path_of(id)).ok()?
    }
}

impl Folder {
    /// Newest first.
    pub fn ids(&self) -> Vec<GameId> {
        // Asked first, so that a file which is written meanwhile is in one list or the other.
        let unwritten = self.writer.unwritten_in(&self.path);
        let list = || -> io::Result<Vec<GameId>> {
            let id = |entry: io::Result<fs::DirEntry>| entry.map(|it| id_of(&it.path()));
            fs::read_dir(&self.path)?.map(id).filter_map(Result::transpose).collect()
        };
        let mut ids = self.if_present(list()).ok().flatten().unwrap_or_default();
        for (id, exists) in unwritten.iter().filter_map(|(path, is)| Some((id_of(path)?, *is))) {
            ids.retain(|listed| *listed != id);
            ids.extend(exists.then_some(id));
        }
        ids.sort_unstable_by(|a, b| b.cmp(a));
        ids
    }

    pub fn path_of(&self, id: &GameId) -> PathBuf {
        self.path.join(format!("{id}.json"))
    }

    /// `None` if there is no such file.
    pub(super) fn read_file(&self, path: &Path) -> Result<Option<Vec<u8>>, Trouble> {
        self.if_present(self.writer.unwritten(path).unwrap_or_else(|| {
            let mut contents = Vec::new();
            File::open(path)?.take(LONGEST_SAVE).read_to_end(&mut contents)?;
            Ok(contents)
        }))
    }

    fn if_present<T>(&self, result: io::Result<T>) -> Result<Option<T>, Trouble> {
        match result {
            Ok(found) => Ok(Some(found)),
            Err(error) if is_absence(&error) => Ok(None),
            Err(_) => {
                self.troubles.send(Trouble::CannotRead).ok();
                Err(Trouble::CannotRead)
            }
        }
    }
}

fn id_of(path: &Path) -> Option<GameId> {
    GameId::try_from(path.file_name()?.to_str()?.strip_suffix(".json")?.to_owned()).ok()
}
