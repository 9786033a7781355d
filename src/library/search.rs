//! Finding games by their details, and getting one out.

use pavilion_core::formats::GameResult;
use pavilion_core::gomoku::{Pattern, Position, Rule};
use pavilion_core::session::GameId;
use pavilion_core::text::fold;
use rusqlite::types::Value;
use rusqlite::{OptionalExtension, Row, params_from_iter};

use crate::batch::PLACE_BITS;
use crate::index::{Hashes, result_code, result_of};
use crate::{Error, Library, Result, Results};

/// SQLite limits the depth of a condition.
const MOST_WORDS: usize = 20;

/// A game passes if all that is given holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    /// Each must be part of a name, the event or the date.
    pub words: String,
    pub rule: Option<Rule>,
    pub opening: Option<Pattern>,
    pub result: Option<GameResult>,
    pub collection: Option<String>,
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
}

#[derive(Clone, Debug, Default)]
pub struct Found {
    pub all: Results,
    /// The newest first.
    pub games: Vec<Listed>,
}

/// Where a game's whole record is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stored {
    Sgf(String),
    Save(GameId),
}

impl Library {
    /// Counts all the games that pass, and lists at most `limit`.
    pub fn search(&self, query: &Query, limit: u32) -> Result<Found> {
        let (conditions, values): (Vec<String>, Vec<Value>) =
            self.conditions(query)?.into_iter().unzip();
        let passing =
            format!("FROM games WHERE {}", [&["1".into()], &conditions[..]].concat().join(" AND "));
        let counts =
            [0, 1, 2, 3].map(|code| format!("count(*) FILTER (WHERE result = {code})")).join(", ");
        let all = self.connection.query_row(
            &format!("SELECT {counts} {passing}"),
            params_from_iter(&values),
            |row| Ok(Results::of([row.get(0)?, row.get(1)?, row.get(2)?, row.get(3)?])),
        )?;
        let mut statement = self.connection.prepare(&format!(
            "SELECT id, black, white, event, date, rule, opening, result, moves {passing}
             ORDER BY date DESC, id LIMIT {limit}"
        ))?;
        let games = statement.query_map(params_from_iter(&values), listed)?;
        Ok(Found { all, games: games.collect::<rusqlite::Result<_>>()? })
    }

    /// Each with the value to bind to it.
    fn conditions(&self, query: &Query) -> Result<Vec<(String, Value)>> {
        let words = fold(&query.words);
        let words = words.split_whitespace().take(MOST_WORDS);
        let mut all: Vec<(String, Value)> =
            words.map(|word| ("instr(words, ?)".into(), word.to_owned().into())).collect();
        all.extend(query.rule.map(|rule| ("rule = ?".into(), rule.key().to_owned().into())));
        all.extend(query.opening.map(|opening| ("opening = ?".into(), opening.index().into())));
        all.extend(
            query.result.map(|result| ("result = ?".into(), result_code(Some(result)).into())),
        );
        let in_collection =
            format!("id >> {PLACE_BITS} IN (SELECT id FROM batches WHERE collection = ?)");
        all.extend(query.collection.clone().map(|name| (in_collection, name.into())));
        if let Some(position) = &query.position {
            let mut ids = Vec::new();
            self.visit(Hashes::of(position).key(), |id, _| ids.push(id))?;
            all.push(("id IN (SELECT value FROM json_each(?))".into(), format!("{ids:?}").into()));
        }
        Ok(all)
    }

    /// `None` if the game has been removed.
    pub fn record(&self, GameKey(id): GameKey) -> Result<Option<Stored>> {
        let sql = "SELECT record, stamp IS NOT NULL FROM records, batches WHERE records.id = ? AND batches.id = ?";
        let row = self
            .connection
            .query_row(sql, [id, id >> PLACE_BITS], |row| Ok((row.get(0)?, row.get(1)?)));
        let stored = row.optional()?.map(|(record, is_own): (String, bool)| match is_own {
            true => record.try_into().map(Stored::Save).map_err(|_| Error::Damaged),
            false => Ok(Stored::Sgf(record)),
        });
        stored.transpose()
    }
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
    })
}
