//! Replacing a damaged file by one with all that can still be read of it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use rusqlite::{Connection, Row};

use crate::{Belongings, Change, Error, Key, Player, tables};

/// The damaged file is kept beside the new one. A kill at any moment leaves one of the two in place.
pub fn replace(path: &Path) -> Result<(), Error> {
    let time = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_micros();
    let [aside, new] = [format!(".damaged-{time}"), format!(".new-{time}")].map(|ending| {
        let mut name = path.as_os_str().to_owned();
        name.push(ending);
        PathBuf::from(name)
    });
    let replace = || {
        fs::copy(path, &aside).map_err(|_| Error::Disk)?;
        tables::write(&mut tables::open(&new)?, &readable(path))?;
        fs::rename(&new, path).map_err(|_| Error::Disk)
    };
    replace().inspect_err(|_| {
        fs::remove_file(&aside).ok();
        fs::remove_file(&new).ok();
    })
}

fn readable(path: &Path) -> Vec<Change> {
    let Ok(old) = Connection::open(path) else { return Vec::new() };
    // Otherwise SQLite reads nothing of a file that has been cut short.
    old.pragma_update(None, "writable_schema", true).ok();
    let players = from_both_ends(&old, tables::PLAYERS, "key", tables::player);
    let mut players = BTreeMap::from_iter(players.into_iter().map(|player| (player.key, player)));
    let mut owned = BTreeMap::<Key, Belongings>::new();
    for (key, entry) in from_both_ends(&old, tables::ENTRIES, "player", tables::entry) {
        owned.entry(key).or_default().entries.insert(entry);
    }
    for (key, shelf, name, item) in from_both_ends(&old, tables::ITEMS, "player", tables::item) {
        owned.entry(key).or_default().put(&shelf, &name, item);
    }
    // Whoever has lost only their name and picture is still a player.
    for &key in owned.keys().filter(|&&key| key != Key::COMPUTER) {
        let nameless = || Player { key, id: key.0, ..Player::new(String::new(), String::new(), 0) };
        players.entry(key).or_insert_with(nameless);
    }
    let belongings = owned.into_iter().map(|(key, belongings)| Change::Add(key, belongings));
    players.into_values().map(Change::Player).chain(belongings).collect()
}

/// A scan ends at the first damaged page, so a second one comes from the other end.
fn from_both_ends<T>(
    connection: &Connection,
    query: &str,
    order: &str,
    read: fn(&Row) -> rusqlite::Result<T>,
) -> Vec<T> {
    let mut found = Vec::new();
    for direction in ["ASC", "DESC"] {
        if let Ok(mut scan) = connection.prepare(&format!("{query} ORDER BY {order} {direction}"))
            && let Ok(mut rows) = scan.query([])
        {
            while let Ok(Some(row)) = rows.next() {
                found.extend(read(row));
            }
        }
    }
    found
}
