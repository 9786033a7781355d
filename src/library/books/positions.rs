//! Which positions a book has, without reading the book: a file of sorted keys, made when needed.

use std::fs::{self, File};
use std::os::unix::fs::{FileExt, MetadataExt};

use pavilion_core::gomoku::{Action, Gomoku, Position};
use pavilion_core::hash::mix;
use pavilion_core::session::GameId;

use super::{Books, Label, Result, replace};

/// How far a game kept to a book.
#[derive(Clone, Debug, PartialEq)]
pub struct Departure {
    pub label: Label,
    /// The number of the last position that the book has.
    pub index: usize,
    /// The moves from there to other positions that it has. Mirror images count once.
    pub replies: Vec<Action>,
}

/// The first number stands for the tree's file as it was.
struct Keys(File);

impl Keys {
    fn at(&self, index: u64) -> Option<u64> {
        let mut bytes = [0; 8];
        self.0.read_exact_at(&mut bytes, 8 * index).ok()?;
        Some(u64::from_le_bytes(bytes))
    }

    fn contains(&self, key: u64) -> bool {
        let (mut low, mut high) = (1, self.0.metadata().map_or(0, |it| it.len() / 8));
        while low < high {
            let middle = low.midpoint(high);
            if self.at(middle) < Some(key) { low = middle + 1 } else { high = middle }
        }
        self.at(low) == Some(key)
    }
}

impl Books {
    fn keys(&self, label: &Label) -> Result<Keys> {
        let (path, tree) =
            (self.folder(&label.id).join("keys"), fs::metadata(self.tree_file(&label.id))?);
        let stamp = mix(mix(mix(tree.len()) ^ tree.mtime() as u64) ^ tree.mtime_nsec() as u64);
        if let Some(keys) = File::open(&path).ok().map(Keys).filter(|it| it.at(0) == Some(stamp)) {
            return Ok(keys);
        }
        let mut keys = Vec::from_iter(self.read(label)?.0.steps().map(|step| step.after.key()));
        keys.sort_unstable();
        keys.dedup();
        replace(&path, |file| {
            [stamp].iter().chain(&keys).try_for_each(|it| file.write_all(&it.to_le_bytes()))
        })?;
        Ok(Keys(File::open(path)?))
    }

    /// Of the book among `ids` that has the latest of a game's `positions` with a stone on it.
    pub fn departure(&self, ids: &[GameId], positions: &[Position]) -> Option<Departure> {
        let start = positions.first()?;
        let labels = ids.iter().flat_map(|id| self.label(id)).filter(|it| it.size == start.size());
        let last_known = |label: Label| {
            let keys = self.keys(&label).ok()?;
            let is_known =
                |it: &Position| !it.stones().is_empty() && keys.contains(it.hashes().key());
            Some((positions.iter().rposition(is_known)?, label, keys))
        };
        let (index, label, keys) =
            labels.filter_map(last_known).max_by_key(|it| (it.0, it.1.rule == start.rule()))?;
        let (hashes, mut seen) = (positions[index].hashes(), Vec::new());
        let mut replies = Vec::from_iter(positions[index].board().vacancies().map(Action::Place));
        replies.reverse();
        replies.retain(|&action| {
            let key = hashes.after::<Gomoku>(action).key();
            let is_new = !seen.contains(&key) && keys.contains(key);
            seen.push(key);
            is_new
        });
        Some(Departure { label, index, replies })
    }
}
