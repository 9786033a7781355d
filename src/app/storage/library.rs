//! Where the library is, and the saves that it follows. The command line uses them too.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use pavilion_core::session::GameId;

use crate::bundle::PACKAGE;

fn data() -> PathBuf {
    glib::user_data_dir().join(PACKAGE)
}

pub fn file() -> PathBuf {
    data().join("library.sqlite")
}

/// Each of a game's saves, with a number that changes when it is written, or with `wording`.
pub fn revisions(game: &str, wording: &str) -> Vec<(GameId, u64)> {
    let revision = |entry: std::fs::DirEntry| {
        let id = entry.file_name().to_str()?.strip_suffix(".json")?.to_owned().try_into().ok()?;
        let (file, mut hasher) = (entry.metadata().ok()?, DefaultHasher::new());
        (file.len(), file.modified().ok(), wording).hash(&mut hasher);
        Some((id, hasher.finish()))
    };
    let entries = std::fs::read_dir(data().join("games").join(game));
    entries.into_iter().flatten().flatten().filter_map(revision).collect()
}

pub fn read_save(game: &str, id: &GameId) -> Option<Vec<u8>> {
    std::fs::read(data().join("games").join(game).join(format!("{id}.json"))).ok()
}
