//! Collections: each is a file or folder that was imported, and holds games that others may hold too.

use std::collections::HashMap;
use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OptionalExtension, params};

use crate::{Library, Result, batch, versions};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CollectionKey(pub(crate) i64);

impl CollectionKey {
    pub const OWN_GAMES: Self = Self(0);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collection {
    pub key: CollectionKey,
    /// Its file's name, after as many folders as tell it from the others. Empty for own games.
    pub name: String,
    pub path: Option<PathBuf>,
    /// All versions of one count once. Books are among them.
    pub games: u32,
    pub books: u32,
}

impl Library {
    /// In order of name.
    pub fn collections(&self) -> Result<Vec<Collection>> {
        let mut statement = self.connection.prepare(
            "SELECT collections.id, name, path,
                 count(*) FILTER (WHERE version = 0) + count(DISTINCT iif(version > 0, identity, NULL)),
                 count(DISTINCT iif(is_book, identity, NULL))
             FROM collections CROSS JOIN members ON collection = collections.id
             CROSS JOIN games ON games.id = game GROUP BY collections.id",
        )?;
        let rows = statement.query_map([], |row| {
            let path = row.get::<_, Option<Vec<u8>>>(2)?.map(|it| OsString::from_vec(it).into());
            let (key, name) = (CollectionKey(row.get(0)?), row.get(1)?);
            Ok(Collection { key, name, path, games: row.get(3)?, books: row.get(4)? })
        })?;
        let mut all: Vec<Collection> = rows.collect::<rusqlite::Result<_>>()?;
        tell_apart(&mut all);
        all.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(all)
    }

    /// The imported collections that `name` may mean: the one that is listed so, or else the one of
    /// that path, or else all whose paths end so.
    pub fn collections_called(&self, name: &Path) -> Result<Vec<Collection>> {
        let mut all = self.collections()?;
        all.retain(|collection| collection.key != CollectionKey::OWN_GAMES);
        let path = whole_path(name);
        let tests: [&dyn Fn(&Collection) -> bool; 3] =
            [&|it| name == Path::new(&it.name), &|it| it.path == path && path.is_some(), &|it| {
                name.file_name().is_some() && it.path.as_ref().is_some_and(|it| it.ends_with(name))
            }];
        let test = tests.into_iter().find(|test| all.iter().any(test));
        all.retain(|collection| test.is_some_and(|test| test(collection)));
        Ok(all)
    }

    /// Its games stay if another collection holds them.
    pub fn remove(&mut self, CollectionKey(id): CollectionKey) -> Result<()> {
        self.leave_stand_in()?;
        let transaction = self.write()?;
        let mut statement = transaction.prepare(
            "SELECT game FROM members AS own WHERE collection = ?1 AND NOT EXISTS
             (SELECT 1 FROM members WHERE game = own.game AND collection != ?1) ORDER BY game",
        )?;
        let games = statement.query_map([id], |row| row.get(0))?;
        let games: Vec<i64> = games.collect::<rusqlite::Result<_>>()?;
        drop(statement);
        delete(&transaction, id)?;
        batch::delete_games(&transaction, &games)?;
        versions::settle(&transaction)?;
        Ok(transaction.commit()?)
    }
}

fn delete(connection: &Connection, id: i64) -> Result<()> {
    connection.execute("DELETE FROM members WHERE collection = ?", [id])?;
    connection.execute("DELETE FROM collections WHERE id = ?", [id])?;
    Ok(())
}

/// The one path by which a file is known, even once it has been deleted. `None` for `-`.
pub fn whole_path(path: &Path) -> Option<PathBuf> {
    let absolute = std::path::absolute(path).ok().filter(|_| path != "-")?;
    let in_folder = || Some(absolute.parent()?.canonicalize().ok()?.join(absolute.file_name()?));
    in_folder().or_else(|| absolute.canonicalize().ok()).or(Some(absolute))
}

/// The last `parts` of a path.
fn name_of(path: &Path, parts: usize) -> String {
    let ending: PathBuf = path.iter().skip(path.iter().count().saturating_sub(parts)).collect();
    ending.to_string_lossy().replace(char::is_control, " ")
}

fn tell_apart(all: &mut [Collection]) {
    let deepest = all.iter().filter_map(|it| Some(it.path.as_ref()?.iter().count())).max();
    for parts in 2..=deepest.unwrap_or(0) {
        let mut uses = HashMap::<String, usize>::new();
        for collection in all.iter() {
            *uses.entry(collection.name.clone()).or_default() += 1;
        }
        for collection in all.iter_mut().filter(|it| uses[&it.name] > 1) {
            if let Some(path) = &collection.path {
                collection.name = name_of(path, parts);
            }
        }
    }
}

/// The collection of a file or folder, which is made if need be.
pub fn of_path(connection: &Connection, path: &Path) -> Result<CollectionKey> {
    let Some(path) = whole_path(path) else { return named(connection, "-") };
    let sql = "INSERT INTO collections (name, path) VALUES (?, ?)
               ON CONFLICT (path) DO UPDATE SET name = name RETURNING id";
    let values = params![name_of(&path, 1), path.as_os_str().as_encoded_bytes()];
    Ok(CollectionKey(connection.query_row(sql, values, |row| row.get(0))?))
}

/// The same for one whose path is not known.
pub fn named(connection: &Connection, name: &str) -> Result<CollectionKey> {
    let sql = "SELECT id FROM collections WHERE name = ? AND path IS NULL";
    if let Some(id) = connection.query_row(sql, [name], |row| row.get(0)).optional()? {
        return Ok(CollectionKey(id));
    }
    connection.execute("INSERT INTO collections (name) VALUES (?)", [name])?;
    Ok(CollectionKey(connection.last_insert_rowid()))
}

pub fn add_member(connection: &Connection, collection: CollectionKey, game: i64) -> Result<()> {
    connection
        .prepare_cached("INSERT OR IGNORE INTO members VALUES (?, ?)")?
        .execute([collection.0, game])?;
    Ok(())
}

/// A collection without a path was this one's file, if it has its name and no game that it lacks.
pub fn absorb_namesake(connection: &Connection, CollectionKey(id): CollectionKey) -> Result<()> {
    let sql = "SELECT id FROM collections AS old
               WHERE path IS NULL AND id != ?1 AND name = (SELECT name FROM collections WHERE id = ?1)
               AND NOT EXISTS (SELECT game FROM members WHERE collection = old.id
                               EXCEPT SELECT game FROM members WHERE collection = ?1)";
    match connection.query_row(sql, [id], |row| row.get(0)).optional()? {
        Some(old) => delete(connection, old),
        None => Ok(()),
    }
}
