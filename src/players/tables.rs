//! The SQL.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, Params, Result, Row, TransactionBehavior, params};
use rusqlite_migration::{M, Migrations};

use crate::{Belongings, Change, Departure, Error, Item, Key, Player};

const MIGRATIONS: &[M<'static>] = &[M::up(include_str!("1.sql"))];
/// How long to wait for another writer.
const PATIENCE: Duration = Duration::from_secs(2);

pub const PLAYERS: &str =
    "SELECT key, id, name, picture, added, is_first, departed, was_reset FROM players";
pub const ENTRIES: &str = "SELECT player, time, json FROM entries";
pub const ITEMS: &str = "SELECT player, shelf, name, text, time FROM items";

/// Makes or upgrades the file if need be. It has a rollback journal, since with a write-ahead log
/// even a reader must write, and a home on NFS does not work.
pub fn open(path: &Path) -> Result<Connection, Error> {
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(PATIENCE)?;
    let version: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if version > MIGRATIONS.len() as i64 {
        return Err(Error::Newer);
    }
    match Migrations::from_slice(MIGRATIONS).to_latest(&mut connection) {
        Ok(()) => Ok(connection),
        Err(rusqlite_migration::Error::RusqliteError { err, .. }) => Err(err.into()),
        Err(_) => Err(Error::Damaged),
    }
}

pub fn player(row: &Row) -> Result<Player> {
    let (departed, was_reset): (Option<i64>, bool) = (row.get(6)?, row.get(7)?);
    Ok(Player {
        key: Key(row.get(0)?),
        id: row.get(1)?,
        name: row.get(2)?,
        picture: row.get(3)?,
        added: row.get(4)?,
        is_first: row.get(5)?,
        departure: departed.map(|time| Departure { time, was_reset }),
    })
}

pub fn entry(row: &Row) -> Result<(Key, (i64, String))> {
    Ok((Key(row.get(0)?), (row.get(1)?, row.get(2)?)))
}

/// With its owner, shelf and name.
pub fn item(row: &Row) -> Result<(Key, String, String, Item)> {
    let item = Item { text: row.get(3)?, time: row.get(4)? };
    Ok((Key(row.get(0)?), row.get(1)?, row.get(2)?, item))
}

pub fn select<T>(
    connection: &Connection,
    query: &str,
    values: impl Params,
    read: fn(&Row) -> Result<T>,
) -> Result<Vec<T>> {
    connection.prepare(query)?.query_map(values, read)?.collect()
}

pub fn belongings(connection: &Connection, key: Key, except_shelf: &str) -> Result<Belongings> {
    let own = |query: &str| format!("{query} WHERE player = ?");
    let entries = select(connection, &own(ENTRIES), [key.0], entry)?;
    let entries = entries.into_iter().map(|(_, entry)| entry).collect();
    let mut belongings = Belongings { entries, ..Belongings::default() };
    let items = own(ITEMS) + " AND shelf != ?";
    for (_, shelf, name, item) in select(connection, &items, params![key.0, except_shelf], item)? {
        belongings.shelves.entry(shelf).or_default().insert(name, item);
    }
    Ok(belongings)
}

/// All of them or none.
pub fn write<'a>(
    connection: &mut Connection,
    changes: impl IntoIterator<Item = &'a Change>,
) -> Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for change in changes {
        apply(&transaction, change)?;
    }
    transaction.commit()
}

fn apply(connection: &Connection, change: &Change) -> Result<()> {
    match change {
        Change::Player(Player { key, id, name, picture, added, is_first, departure }) => {
            let departed = departure.map(|it| it.time);
            let was_reset = departure.is_some_and(|it| it.was_reset);
            connection.execute(
                "INSERT OR REPLACE INTO players VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                params![key.0, id, name, picture, added, is_first, departed, was_reset],
            )?;
        }
        Change::Add(key, belongings) => add(connection, *key, belongings)?,
        Change::Remove { key, shelf, name } => {
            connection.execute(
                "DELETE FROM items WHERE player = ? AND shelf = ? AND name = ?",
                params![key.0, shelf, name],
            )?;
        }
        Change::Erase(key) => {
            connection.execute("DELETE FROM players WHERE key = ?", [key.0])?;
            connection.execute("DELETE FROM entries WHERE player = ?", [key.0])?;
            connection.execute("DELETE FROM items WHERE player = ?", [key.0])?;
        }
    }
    Ok(())
}

fn add(connection: &Connection, key: Key, belongings: &Belongings) -> Result<()> {
    let mut log = connection.prepare_cached("INSERT OR IGNORE INTO entries VALUES (?, ?, ?)")?;
    for (time, json) in &belongings.entries {
        log.execute(params![key.0, time, json])?;
    }
    let mut put = connection.prepare_cached(
        "INSERT INTO items VALUES (?, ?, ?, ?, ?) ON CONFLICT
         DO UPDATE SET text = excluded.text, time = excluded.time WHERE excluded.time >= time",
    )?;
    for (shelf, items) in &belongings.shelves {
        for (name, Item { text, time }) in items {
            put.execute(params![key.0, shelf, name, text, time])?;
        }
    }
    Ok(())
}
