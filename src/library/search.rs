//! Finding games by their details, and getting one out.

use pavilion_core::formats::GameResult;
use pavilion_core::gomoku::{Pattern, Position, Rule};
use pavilion_core::session::GameId;
use pavilion_core::text::fold;
use rusqlite::types::Value;
use rusqlite::{OptionalExtension, Row, params_from_iter};

use crate::explore::Holders;
use crate::index::{result_code, result_of};
use crate::versions::EARLIER;
use crate::{CollectionKey, Error, Library, Record, Result, Results, Scope};

/// SQLite limits the depth of a condition.
pub(crate) const MOST_WORDS: usize = 20;

/// A game passes if all that is given holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    /// Each must be part of a name, the event or the date.
    pub words: String,
    pub scope: Scope,
    pub opening: Option<Pattern>,
    pub result: Option<GameResult>,
    pub collection: Option<CollectionKey>,
    pub position: Option<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameKey(i64);

#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub key: GameKey,
    /// Black's, then White's. Like the event and the date, they may be empty.
    pub names: [String; 2],
    pub event: String,
    pub date: String,
    pub rule: Option<Rule>,
    pub opening: Option<Pattern>,
    pub result: Option<GameResult>,
    pub moves: u32,
    pub is_book: bool,
    /// A later version of it is in the library, and counts in its place.
    pub is_earlier: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Found {
    pub all: Results,
    /// With the games that have the position only in a variation.
    pub books: u32,
    pub earlier_versions: u32,
    /// The newest first.
    pub games: Vec<Listed>,
}

/// Where a game's whole record is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stored {
    Imported(Record),
    Save(GameId),
}

impl Library {
    /// Counts all the games that pass, and lists at most `limit`.
    pub fn search(&self, query: &Query, limit: u32) -> Result<Found> {
        let (mut conditions, mut holders) = (conditions(query), Holders::default());
        if let Some(position) = &query.position {
            self.visit(position.hashes().key(), |id, entry| holders.add(id, entry.part))?;
            let ids = format!("{:?}", [holders.only_books(), holders.games.clone()].concat());
            conditions.push(("id IN (SELECT value FROM json_each(?))", ids.into()));
        }
        let (conditions, values): (Vec<&str>, Vec<Value>) = conditions.into_iter().unzip();
        let passing =
            format!("FROM games WHERE {}", [&["1"], &conditions[..]].concat().join(" AND "));
        // Each result's code, then 4 for a book and 5 for an earlier version.
        let kind = format!(
            "iif(version = {EARLIER}, 5, iif(is_book OR id IN (SELECT value FROM json_each(?)), 4, result))"
        );
        let mut counts = [0; 6];
        let mut statement = self.connection.prepare(&format!("SELECT {kind} {passing}"))?;
        let books = Value::from(format!("{:?}", holders.only_books()));
        for kind in statement
            .query_map(params_from_iter([&books].into_iter().chain(&values)), |row| row.get(0))?
        {
            let kind: u8 = kind?;
            *counts.get_mut(usize::from(kind)).ok_or(Error::Damaged)? += 1;
        }
        let mut statement = self.connection.prepare(&format!(
            "SELECT id, black, white, event, date, rule, opening, result, moves, is_book, version
             {passing} ORDER BY date DESC, version = {EARLIER}, id LIMIT {limit}"
        ))?;
        let games = statement.query_map(params_from_iter(&values), listed)?;
        let [results @ .., books, earlier_versions] = counts;
        let games = games.collect::<rusqlite::Result<_>>()?;
        Ok(Found { all: Results::of(results), books, earlier_versions, games })
    }

    /// `None` if the game has been removed.
    pub fn record(&self, GameKey(id): GameKey) -> Result<Option<Stored>> {
        let sql = "SELECT record, encoding, identity IS NULL FROM records JOIN games USING (id) WHERE id = ?";
        let row =
            self.connection.query_row(sql, [id], |row| Ok((Record::of_row(row)?, row.get(2)?)));
        let Some((record, is_own)): Option<(Record, bool)> = row.optional()? else {
            return Ok(None);
        };
        if !is_own {
            return Ok(Some(Stored::Imported(record)));
        }
        let id = String::from_utf8(record.bytes).ok().and_then(|id| id.try_into().ok());
        Ok(Some(Stored::Save(id.ok_or(Error::Damaged)?)))
    }
}

/// All but the position, each with the value to bind to it.
fn conditions(query: &Query) -> Vec<(&'static str, Value)> {
    let words = fold(&query.words);
    let words = words.split_whitespace().take(MOST_WORDS);
    let mut all: Vec<_> = words.map(|word| ("instr(words, ?)", word.to_owned().into())).collect();
    all.extend(query.scope.conditions());
    all.extend(query.opening.map(|opening| ("opening = ?", opening.index().into())));
    all.extend(query.result.map(|result| ("result = ?", result_code(Some(result)).into())));
    let in_collection = "id IN (SELECT game FROM members WHERE collection = ?)";
    all.extend(query.collection.map(|CollectionKey(id)| (in_collection, id.into())));
    all
}

fn listed(row: &Row) -> rusqlite::Result<Listed> {
    Ok(Listed {
        key: GameKey(row.get(0)?),
        names: [row.get(1)?, row.get(2)?],
        event: row.get(3)?,
        date: row.get(4)?,
        rule: row.get::<_, Option<String>>(5)?.and_then(|key| Rule::from_key(&key)),
        opening: row.get::<_, Option<u8>>(6)?.and_then(|index| Pattern::all().nth(index.into())),
        result: result_of(row.get(7)?),
        moves: row.get(8)?,
        is_book: row.get(9)?,
        is_earlier: row.get::<_, u8>(10)? == EARLIER,
    })
}
