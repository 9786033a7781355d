//! The player's own games, as a collection that follows their saves.

use std::collections::HashSet;

use pavilion_core::formats::CheckedGame;
use pavilion_core::session::GameId;
use pavilion_core::stop::Stop;

use crate::batch::{self, Prepared};
use crate::index::hash_bytes;
use crate::{Library, Result};

/// The saves of a period share a batch, which is written again when one of them changes.
const PERIOD_SECONDS: i64 = 30 * 24 * 60 * 60;
const LARGEST_BATCH: usize = 1000;

/// A save, as its folder lists it.
pub struct OwnGame {
    pub id: GameId,
    /// Differs whenever the save has been written.
    pub revision: u64,
}

impl Library {
    /// Makes the own games be those of `saves`. `read` is asked only for what may have changed.
    pub fn follow_saves(
        &mut self,
        mut saves: Vec<OwnGame>,
        read: impl Fn(&GameId) -> Option<CheckedGame>,
        stop: &Stop,
    ) -> Result<()> {
        saves.sort_by(|a, b| a.id.cmp(&b.id));
        let period = |save: &OwnGame| save.id.unix_time().map(|time| time / PERIOD_SECONDS);
        let groups =
            saves.chunk_by(|a, b| period(a) == period(b)).flat_map(|it| it.chunks(LARGEST_BATCH));
        let groups: Vec<_> = groups.map(|group| (Some(stamp(group)), group)).collect();
        let wanted: HashSet<_> = groups.iter().map(|&(stamp, _)| stamp).collect();
        let stored = batch::of_collection(&self.connection, "")?;
        for (id, _) in stored.iter().filter(|(_, stamp)| !wanted.contains(stamp)) {
            let transaction = self.write()?;
            batch::delete(&transaction, *id)?;
            transaction.commit()?;
        }
        let lacks = |stored: &[(i64, Option<i64>)], stamp| stored.iter().all(|it| it.1 != stamp);
        for (stamp, group) in
            groups.into_iter().filter(|it| lacks(&stored, it.0) && !stop.is_raised())
        {
            let prepare =
                |save: &OwnGame| Some(Prepared::new(&read(&save.id)?, save.id.to_string()));
            let games: Vec<_> = group.iter().filter_map(prepare).collect();
            let transaction = self.write()?;
            // Another thread may have been quicker.
            if lacks(&batch::of_collection(&transaction, "")?, stamp) {
                batch::insert(&transaction, "", stamp, &games)?;
            }
            transaction.commit()?;
        }
        Ok(())
    }
}

fn stamp(group: &[OwnGame]) -> i64 {
    let add = |hash: u64, save: &OwnGame| {
        hash_bytes(hash ^ save.revision, save.id.to_string().as_bytes())
    };
    group.iter().fold(0, add) as i64
}
