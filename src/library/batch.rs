//! Games made ready for the tables, and written together.

use std::path::Path;

use pavilion_core::formats::CheckedGame;
use pavilion_core::game::Game;
use pavilion_core::gomoku::{Gomoku, Pattern, Position, Rule};
use pavilion_core::text::fold;
use rusqlite::{Connection, params};

use crate::Result;
use crate::index::{Entry, Hashes, bucket, hash_bytes, result_code};

/// A game's ID is its batch's, and then this many bits for its place there.
pub const PLACE_BITS: u32 = 16;
/// More would take more memory, and fewer would make more for a query to look in.
pub const MOST_GAMES: usize = 16_384;

pub struct Prepared {
    /// Black, White, the event and the date.
    texts: [String; 4],
    rule: Option<Rule>,
    opening: Option<Pattern>,
    result: u8,
    /// Each position's key, with the move from it.
    positions: Vec<(u64, u16)>,
    pub record: String,
    /// Equal for the same moves between the same players on the same occasion.
    pub fingerprint: u64,
}

impl Prepared {
    /// Lets a game that says nothing of itself be listed and found by its file's name.
    pub fn name_after(&mut self, file: &Path) {
        if self.texts[..3].iter().all(String::is_empty) {
            self.texts[2] = file.file_name().unwrap_or_default().display().to_string();
        }
    }

    pub fn new(game: &CheckedGame, stored: String) -> Self {
        let record = &game.record;
        let [black, white] = record.names.clone();
        let texts = [
            black,
            white,
            record.event().unwrap_or_default().into(),
            record.date.clone().unwrap_or_default(),
        ];
        let start = Position::start(&game.options);
        let mut hashes = Hashes::of(start.as_ref().unwrap_or(&game.end));
        let (mut positions, mut fingerprint) =
            (Vec::with_capacity(game.actions.len() + 1), hashes.key());
        for &action in game.actions.iter().filter(|&&action| Gomoku::is_move(action)) {
            positions.push((hashes.key(), hashes.encode(Some(action))));
            hashes.play(action.point());
            let point = action.point().map_or([u8::MAX; 2], |it| [it.column, it.row]);
            fingerprint = hash_bytes(fingerprint, &point);
        }
        positions.push((hashes.key(), hashes.encode(None)));
        for text in texts.iter().map(String::as_str).chain(record.round()) {
            fingerprint = hash_bytes(fingerprint, text.as_bytes());
        }
        let (opening, result) = (Pattern::of(&game.end), result_code(game.result()));
        Self { texts, rule: record.rule, opening, result, positions, record: stored, fingerprint }
    }
}

/// Gives the new batch's ID. Own games have a `stamp`, and are never taken for imported ones.
pub fn insert(
    connection: &Connection,
    collection: &str,
    stamp: Option<i64>,
    games: &[Prepared],
) -> Result<i64> {
    let imported = games.iter().filter(|_| stamp.is_none());
    let fingerprints: Vec<u8> = imported.flat_map(|game| game.fingerprint.to_le_bytes()).collect();
    connection.execute(
        "INSERT INTO batches (collection, games, stamp, fingerprints) VALUES (?, ?, ?, ?)",
        params![collection, games.len() as u32, stamp, fingerprints],
    )?;
    let batch = connection.last_insert_rowid();
    let mut add_game =
        connection.prepare("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")?;
    let mut add_record = connection.prepare("INSERT INTO records VALUES (?, ?)")?;
    let mut entries = Vec::with_capacity(games.iter().map(|game| game.positions.len()).sum());
    for (place, game) in (0u16..).zip(games) {
        let Prepared { texts: texts @ [black, white, event, date], result, positions, .. } = game;
        let id = batch << PLACE_BITS | i64::from(place);
        let (rule, opening) = (game.rule.map(Rule::key), game.opening.map(Pattern::index));
        let (moves, words) = (positions.len() as u32 - 1, fold(&texts.join("\n")));
        add_game
            .execute(params![id, black, white, event, date, rule, opening, result, moves, words])?;
        add_record.execute(params![id, game.record])?;
        entries.extend(positions.iter().map(|&(key, next)| Entry {
            key,
            game: place,
            next,
            result: *result,
        }));
    }
    entries.sort_unstable_by_key(|entry| entry.key);
    let mut add_bucket = connection.prepare("INSERT INTO positions VALUES (?, ?)")?;
    for same in entries.chunk_by(|a, b| bucket(a.key) == bucket(b.key)) {
        let bytes: Vec<u8> = same.iter().flat_map(|entry| entry.bytes()).collect();
        add_bucket.execute(params![batch << PLACE_BITS | bucket(same[0].key), bytes])?;
    }
    Ok(batch)
}

/// Each batch's ID and stamp.
pub fn of_collection(connection: &Connection, name: &str) -> Result<Vec<(i64, Option<i64>)>> {
    let mut statement = connection.prepare("SELECT id, stamp FROM batches WHERE collection = ?")?;
    let rows = statement.query_map([name], |row| Ok((row.get(0)?, row.get(1)?)))?;
    Ok(rows.collect::<rusqlite::Result<_>>()?)
}

pub fn delete(connection: &Connection, batch: i64) -> Result<()> {
    for table in ["games", "records", "positions"] {
        let range = [batch << PLACE_BITS, (batch + 1) << PLACE_BITS];
        connection.execute(&format!("DELETE FROM {table} WHERE id >= ? AND id < ?"), range)?;
    }
    connection.execute("DELETE FROM batches WHERE id = ?", [batch])?;
    Ok(())
}
