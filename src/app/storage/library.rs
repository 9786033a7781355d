//! Where the library is, and the saves that it follows. The command line uses them too.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use pavilion_core::session::GameId;

use super::{Owner, data_folder};

pub fn file() -> PathBuf {
    data_folder().join("library.sqlite")
}

pub fn analysis_file() -> PathBuf {
    data_folder().join("analysis.sqlite")
}

/// Each of `owner`'s saves of a game, with a number that changes when it is written, or with `wording`.
pub fn revisions(owner: &Owner, game: &str, wording: &str) -> Vec<(GameId, u64)> {
    let revision = |entry: std::fs::DirEntry| {
        let id = entry.file_name().to_str()?.strip_suffix(".json")?.to_owned().try_into().ok()?;
        let (file, mut hasher) = (entry.metadata().ok()?, DefaultHasher::new());
        (file.len(), file.modified().ok(), wording).hash(&mut hasher);
        Some((id, hasher.finish()))
    };
    let entries = std::fs::read_dir(data_folder().join("games").join(game));
    let all: HashMap<GameId, u64> =
        entries.into_iter().flatten().flatten().filter_map(revision).collect();
    owner.own(game, all.keys().collect()).into_iter().map(|id| (id.clone(), all[id])).collect()
}

pub fn read_save(game: &str, id: &GameId) -> Option<Vec<u8>> {
    std::fs::read(data_folder().join("games").join(game).join(format!("{id}.json"))).ok()
}
