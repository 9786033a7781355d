//! The player's own games, as a collection that follows their saves.

use std::collections::HashSet;

use pavilion_core::formats::CheckedGame;
use pavilion_core::hash::hash_bytes;
use pavilion_core::session::GameId;
use pavilion_core::stop::Stop;
use rusqlite::Connection;

use crate::batch::{self, Batch};
use crate::prepared::Prepared;
use crate::{CollectionKey, Library, Result, collections};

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
        let stored = own_batches(&self.connection)?;
        for (id, _) in stored.iter().filter(|(_, stamp)| !wanted.contains(stamp)) {
            let transaction = self.write()?;
            batch::delete(&transaction, *id)?;
            transaction.commit()?;
        }
        let lacks = |stored: &[(i64, Option<i64>)], stamp| stored.iter().all(|it| it.1 != stamp);
        for (stamp, group) in
            groups.into_iter().filter(|it| lacks(&stored, it.0) && !stop.is_raised())
        {
            let prepare = |save: &OwnGame| Some(Prepared::own(&read(&save.id)?, &save.id));
            let games: Vec<_> = group.iter().filter_map(prepare).collect();
            let transaction = self.write()?;
            // Another thread may have been quicker.
            if lacks(&own_batches(&transaction)?, stamp) {
                let mut batch = Batch::begin(&transaction, stamp)?;
                for game in &games {
                    collections::add_member(
                        &transaction,
                        CollectionKey::OWN_GAMES,
                        batch.add(game)?,
                    )?;
                }
                batch.finish()?;
            }
            transaction.commit()?;
        }
        Ok(())
    }
}

/// Each one's ID and stamp.
fn own_batches(connection: &Connection) -> Result<Vec<(i64, Option<i64>)>> {
    let mut statement = connection.prepare("SELECT id, stamp FROM batches WHERE stamp NOT NULL")?;
    let rows = statement.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?;
    Ok(rows.collect::<rusqlite::Result<_>>()?)
}

fn stamp(group: &[OwnGame]) -> i64 {
    let add = |hash: u64, save: &OwnGame| {
        hash_bytes(hash ^ save.revision, save.id.to_string().as_bytes())
    };
    group.iter().fold(0, add) as i64
}
