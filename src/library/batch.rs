//! Games that are written together, with their part of the position index.

use std::collections::HashSet;

use pavilion_core::gomoku::{Pattern, Rule};
use pavilion_core::text::fold;
use rusqlite::{Connection, params};

use crate::Result;
use crate::index::{Entry, bucket};
use crate::prepared::Prepared;

/// A game's ID is its batch's, and then this many bits for its place there.
pub const PLACE_BITS: u32 = 16;
/// More would take more memory, and fewer would make more for a query to look in.
pub const MOST_GAMES: usize = 16_384;

/// A batch that is being written, within a transaction.
pub struct Batch<'a> {
    connection: &'a Connection,
    id: i64,
    games: u16,
    entries: Vec<Entry>,
}

impl<'a> Batch<'a> {
    /// Own games have a `stamp`.
    pub fn begin(connection: &'a Connection, stamp: Option<i64>) -> Result<Self> {
        connection.execute("INSERT INTO batches (stamp) VALUES (?)", [stamp])?;
        Ok(Self { connection, id: connection.last_insert_rowid(), games: 0, entries: Vec::new() })
    }

    /// Gives the game's ID.
    pub fn add(&mut self, game: &Prepared) -> Result<i64> {
        let Prepared { texts: texts @ [black, white, event, date], record, keys, .. } = game;
        let id = self.id << PLACE_BITS | i64::from(self.games);
        let sql = "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, ?, ?)";
        self.connection.prepare_cached(sql)?.execute(params![
            id,
            black,
            white,
            event,
            date,
            game.rule.map(Rule::key),
            game.opening.map(Pattern::index),
            game.result,
            game.moves,
            fold(&texts.join("\n")),
            game.is_book,
            keys.map(|keys| keys.identity as i64),
            keys.map(|keys| keys.fingerprint.0 as i64),
        ])?;
        self.connection
            .prepare_cached("INSERT INTO records VALUES (?, ?, ?, ?)")?
            .execute(params![id, record.bytes, record.encoding.name(), game.is_abridged])?;
        self.entries.extend(game.entries.iter().map(|&entry| Entry { game: self.games, ..entry }));
        self.games += 1;
        Ok(id)
    }

    /// An empty batch of own games stays, so that its saves are not read again.
    pub fn finish(mut self) -> Result<()> {
        if self.games == 0 {
            self.connection
                .execute("DELETE FROM batches WHERE id = ? AND stamp IS NULL", [self.id])?;
        }
        self.entries.sort_unstable_by_key(|entry| entry.key);
        let mut add_bucket = self.connection.prepare("INSERT INTO positions VALUES (?, ?)")?;
        for same in self.entries.chunk_by(|a, b| bucket(a.key) == bucket(b.key)) {
            let bytes: Vec<u8> = same.iter().flat_map(|entry| entry.bytes()).collect();
            add_bucket.execute(params![self.id << PLACE_BITS | bucket(same[0].key), bytes])?;
        }
        Ok(())
    }
}

/// The first ID of a batch's rows, and the first after them.
pub fn range(batch: i64) -> [i64; 2] {
    [batch << PLACE_BITS, (batch + 1) << PLACE_BITS]
}

pub fn delete(connection: &Connection, batch: i64) -> Result<()> {
    for (table, id) in
        [("games", "id"), ("records", "id"), ("positions", "id"), ("members", "game")]
    {
        connection
            .execute(&format!("DELETE FROM {table} WHERE {id} >= ? AND {id} < ?"), range(batch))?;
    }
    connection.execute("DELETE FROM batches WHERE id = ?", [batch])?;
    Ok(())
}

/// `games` are IDs, in order.
pub fn delete_games(connection: &Connection, games: &[i64]) -> Result<()> {
    for games in games.chunk_by(|a, b| a >> PLACE_BITS == b >> PLACE_BITS) {
        let batch = games[0] >> PLACE_BITS;
        let sql = "SELECT count(*) FROM games WHERE id >= ? AND id < ?";
        if connection.query_row(sql, range(batch), |row| row.get::<_, u32>(0))? as usize
            == games.len()
        {
            delete(connection, batch)?;
            continue;
        }
        for &game in games {
            connection.prepare_cached("DELETE FROM games WHERE id = ?")?.execute([game])?;
            connection.prepare_cached("DELETE FROM records WHERE id = ?")?.execute([game])?;
        }
        delete_entries(connection, batch, &games.iter().map(|&id| id as u16).collect())?;
    }
    Ok(())
}

fn delete_entries(connection: &Connection, batch: i64, places: &HashSet<u16>) -> Result<()> {
    let mut select =
        connection.prepare("SELECT id, entries FROM positions WHERE id >= ? AND id < ?")?;
    let buckets = select.query_map(range(batch), |row| Ok((row.get(0)?, row.get(1)?)))?;
    for (id, entries) in buckets.collect::<rusqlite::Result<Vec<(i64, Vec<u8>)>>>()? {
        let kept =
            entries.as_chunks().0.iter().filter(|it| !places.contains(&Entry::read(it).game));
        let kept: Vec<u8> = kept.flatten().copied().collect();
        if kept.len() < entries.len() {
            let sql = "UPDATE positions SET entries = ? WHERE id = ?";
            connection.prepare_cached(sql)?.execute(params![kept, id])?;
        }
    }
    Ok(())
}
