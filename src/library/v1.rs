//! Version 1, in which a game belonged to one collection and only main lines were indexed.

use std::path::Path;

use pavilion_core::formats::{self, CheckedGame, Format, Reading};
use rusqlite::Connection;

use crate::file::SCHEMA;
use crate::prepared::Prepared;
use crate::versions::Known;
use crate::{Record, Result, batch, collections};

/// Reads every record again. Own games are left out, since their saves bring them back.
pub fn upgrade(connection: &Connection) -> Result<()> {
    connection.execute_batch(
        "DROP TABLE positions;
         ALTER TABLE batches RENAME TO old_batches;
         ALTER TABLE games RENAME TO old_games;
         ALTER TABLE records RENAME TO old_records",
    )?;
    connection.execute_batch(SCHEMA)?;
    let mut known = Known::default();
    for (batch, name) in batches(connection)? {
        let (collection, games) =
            (collections::named(connection, &name)?, games(connection, batch)?);
        known.store(connection, collection, &games)?;
    }
    Ok(connection
        .execute_batch("DROP TABLE old_batches; DROP TABLE old_games; DROP TABLE old_records")?)
}

fn batches(connection: &Connection) -> Result<Vec<(i64, String)>> {
    let mut statement = connection
        .prepare("SELECT id, collection FROM old_batches WHERE stamp IS NULL ORDER BY id")?;
    let rows = statement.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?;
    Ok(rows.collect::<rusqlite::Result<_>>()?)
}

fn games(connection: &Connection, batch: i64) -> Result<Vec<Prepared>> {
    let mut statement = connection.prepare(
        "SELECT black, white, event, date, record FROM old_games JOIN old_records USING (id)
         WHERE id >= ? AND id < ? ORDER BY id",
    )?;
    let rows = statement.query_map(batch::range(batch), |row| {
        Ok(prepare([row.get(0)?, row.get(1)?, row.get(2)?, row.get(3)?], row.get(4)?))
    })?;
    Ok(rows.collect::<rusqlite::Result<_>>()?)
}

fn prepare(texts: [String; 4], sgf: String) -> Prepared {
    // A game without names or an event was listed under its file's name.
    let (record, file) = (Record::of_text(sgf), Path::new(&texts[2]));
    let Ok(game) = record.game() else { return Prepared::unreadable(texts, record) };
    let was_library = file.extension().is_some_and(|it| it.eq_ignore_ascii_case("lib"))
        && game.record.event().is_none();
    let game = was_library.then(|| as_library(&game)).flatten().unwrap_or(game);
    let mut prepared = Prepared::imported(&game, None);
    prepared.name_after(file);
    prepared.is_abridged = true;
    prepared
}

/// RenLib libraries were stored as SGF, and so lost their rule.
fn as_library(game: &CheckedGame) -> Option<CheckedGame> {
    let written = game.record.write(Format::RenLib, &game.tree()).ok()?;
    let file = formats::read(&written.bytes, Reading::default()).ok();
    file.filter(|_| written.left_out.is_empty())?.first_game().ok()?.check(None).ok()
}
