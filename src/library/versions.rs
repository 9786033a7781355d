//! Storing each record once, and telling which of a game's versions counts.

use std::collections::HashMap;

use pavilion_core::hash::Fingerprint;
use rusqlite::{Connection, params};

use crate::batch::Batch;
use crate::prepared::{Keys, Prepared};
use crate::record::Comparison;
use crate::{Change, CollectionKey, Record, Result, collections};

/// The `version` of a game that a later one has replaced.
pub const EARLIER: u8 = 2;

/// What became of a game.
pub enum Storing {
    Added,
    /// It is a later version of one that was there.
    Changed(Vec<Change>),
    AlreadyThere,
}

/// The imported games' IDs.
#[derive(Default)]
pub struct Known {
    by_fingerprint: HashMap<Fingerprint, i64>,
    /// The latest version.
    by_identity: HashMap<u64, i64>,
    /// SQLite's count of other connections' writes, when these were read.
    data_version: Option<i64>,
}

impl Known {
    /// Puts `games` into a collection, and the new ones into a batch, within a transaction.
    pub fn store(
        &mut self,
        connection: &Connection,
        collection: CollectionKey,
        games: &[Prepared],
    ) -> Result<Vec<Storing>> {
        self.catch_up(connection)?;
        let (mut batch, mut outcomes) = (Batch::begin(connection, None)?, Vec::new());
        for (game, keys) in games.iter().filter_map(|game| Some((game, game.keys?))) {
            let (id, outcome) = match self.by_fingerprint.get(&keys.fingerprint) {
                Some(&id) => (id, Storing::AlreadyThere),
                None => self.add(connection, &mut batch, game, keys)?,
            };
            collections::add_member(connection, collection, id)?;
            outcomes.push(outcome);
        }
        batch.finish()?;
        Ok(outcomes)
    }

    /// Another process may have imported or removed games.
    fn catch_up(&mut self, connection: &Connection) -> Result<()> {
        let data_version =
            Some(connection.pragma_query_value(None, "data_version", |row| row.get(0))?);
        if data_version == self.data_version {
            return Ok(());
        }
        *self = Self { data_version, ..Self::default() };
        let sql = "SELECT id, identity, fingerprint FROM games WHERE identity NOT NULL ORDER BY id";
        let mut statement = connection.prepare(sql)?;
        for row in statement.query_map([], |row| Ok([row.get(0)?, row.get(1)?, row.get(2)?]))? {
            let [id, identity, fingerprint]: [i64; 3] = row?;
            self.by_identity.insert(identity as u64, id);
            self.by_fingerprint.insert(Fingerprint(fingerprint as u64), id);
        }
        Ok(())
    }

    fn add(
        &mut self,
        connection: &Connection,
        batch: &mut Batch,
        game: &Prepared,
        keys: Keys,
    ) -> Result<(i64, Storing)> {
        let (id, outcome) = match self.by_identity.get(&keys.identity) {
            Some(&earlier) => add_version(connection, batch, game, earlier)?,
            None => (batch.add(game)?, Storing::Added),
        };
        self.by_identity.insert(keys.identity, id);
        self.by_fingerprint.insert(keys.fingerprint, id);
        Ok((id, outcome))
    }
}

fn add_version(
    connection: &Connection,
    batch: &mut Batch,
    game: &Prepared,
    earlier: i64,
) -> Result<(i64, Storing)> {
    let (record, is_abridged): (Record, bool) = connection
        .prepare_cached("SELECT record, encoding, is_abridged FROM records WHERE id = ?")?
        .query_row([earlier], |row| Ok((Record::of_row(row)?, row.get(2)?)))?;
    let comparison = Comparison::of(&record, &game.record);
    if is_abridged && comparison.as_ref().is_some_and(|it| it.only_adds_information) {
        connection
            .prepare_cached("UPDATE records SET record = ?, is_abridged = ? WHERE id = ?")?
            .execute(params![game.record.bytes, game.is_abridged, earlier])?;
        connection
            .prepare_cached("UPDATE games SET fingerprint = ? WHERE id = ?")?
            .execute(params![game.keys.map(|keys| keys.fingerprint.0 as i64), earlier])?;
        return Ok((earlier, Storing::AlreadyThere));
    }
    let id = batch.add(game)?;
    let mut mark = connection.prepare_cached("UPDATE games SET version = ? WHERE id = ?")?;
    mark.execute(params![EARLIER, earlier])?;
    mark.execute([1, id])?;
    Ok((id, Storing::Changed(comparison.map_or(vec![Change::Information], |it| it.changes))))
}

/// After a removal, the latest version that is left counts.
pub fn settle(connection: &Connection) -> Result<()> {
    connection.execute(
        "UPDATE games SET version = iif(latest.versions = 1, 0, 1)
         FROM (SELECT max(id) AS id, count(*) AS versions FROM games WHERE version > 0 GROUP BY identity)
         AS latest WHERE games.id = latest.id",
        [],
    )?;
    Ok(())
}

/// The IDs of the games that do not count, in order.
pub fn earlier(connection: &Connection) -> Result<Vec<i64>> {
    let sql = "SELECT id FROM games INDEXED BY versions WHERE version > 0 AND version = ?";
    let mut statement = connection.prepare(sql)?;
    let mut ids = statement
        .query_map([EARLIER], |row| row.get(0))?
        .collect::<rusqlite::Result<Vec<i64>>>()?;
    ids.sort_unstable();
    Ok(ids)
}
