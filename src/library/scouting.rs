//! One player's games: who is there, how they score, what they open with, and their ratings.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use pavilion_core::formats::stated;
use pavilion_core::gomoku::{Colour, Pattern, Rule};
use pavilion_core::text::fold;
use pavilion_core::tree::NodeId;
use rusqlite::params_from_iter;
use rusqlite::types::Value;
use serde::{Deserialize, Serialize};

use crate::search::MOST_WORDS;
use crate::versions::EARLIER;
use crate::{Library, Record, Result, Results};

/// `words` begins with Black's name and White's, a line each. The value is a line break, a name and
/// another line break.
const IS_BLACK: &str = "instr(words, substr(?, 2)) = 1";
const IS_WHITE: &str = "instr(words, ?) = instr(words, char(10))";
const IS_EITHER: &str = "instr(char(10) || words, ?) IN (1, instr(words, char(10)) + 1)";

/// The games that count. All that is given must hold.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scope {
    /// A whole name, in any case and with or without accents.
    pub player: Option<String>,
    /// The player's.
    pub colour: Option<Colour>,
    pub rule: Option<Rule>,
    pub first_year: Option<u16>,
    pub last_year: Option<u16>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scouting {
    /// As Black, and as White.
    pub results: [Results; 2],
    /// With the scope's colour, the most played first.
    pub openings: Vec<(Pattern, Colour, Results)>,
    /// The last that a record gives in each year, oldest first. The year may be empty.
    pub ratings: Vec<(String, String)>,
    /// In which they played, whatever the scope's years.
    pub years: BTreeSet<u16>,
}

impl Scope {
    /// Each with the value to bind to it.
    pub(crate) fn conditions(&self) -> Vec<(&'static str, Value)> {
        let seat = self.colour.map_or(IS_EITHER, |colour| [IS_BLACK, IS_WHITE][colour as usize]);
        let all = [
            self.rule.map(|rule| ("rule = ?", rule.key().to_owned())),
            self.first_year.map(|year| ("date >= ?", format!("{year:04}"))),
            self.last_year
                .map(|year| ("date != '' AND substr(date, 1, 4) <= ?", format!("{year:04}"))),
            // The quick test comes first.
            self.player.as_ref().map(|name| ("instr(words, ?)", fold(name))),
            self.player.as_ref().map(|name| (seat, format!("\n{}\n", fold(name)))),
        ];
        all.into_iter().flatten().map(|(condition, value)| (condition, value.into())).collect()
    }
}

fn joined(conditions: Vec<(&str, Value)>) -> (String, Vec<Value>) {
    let (conditions, values): (Vec<&str>, Vec<Value>) = conditions.into_iter().unzip();
    (format!("{} AND version != {EARLIER}", conditions.join(" AND ")), values)
}

impl Library {
    /// In order. `None` if the scope has every game.
    pub(crate) fn ids_within(&self, scope: &Scope) -> Result<Option<Vec<i64>>> {
        let Some((passing, values)) =
            Some(scope.conditions()).filter(|it| !it.is_empty()).map(joined)
        else {
            return Ok(None);
        };
        let mut statement = self
            .connection
            .prepare(&format!("SELECT id FROM games WHERE {passing} ORDER BY id"))?;
        let ids = statement.query_map(params_from_iter(values), |row| row.get(0))?;
        Ok(Some(ids.collect::<rusqlite::Result<_>>()?))
    }

    /// Those whose names have all the words, each with their number of games. One with just this name
    /// comes first, and then those with most games.
    pub fn players(&self, words: &str) -> Result<Vec<(String, u32)>> {
        let wanted = fold(words.trim());
        let words = Vec::from_iter(wanted.split_whitespace().take(MOST_WORDS));
        if words.is_empty() {
            return Ok(Vec::new());
        }
        let (passing, values) =
            joined(words.iter().map(|&word| ("instr(words, ?)", word.to_owned().into())).collect());
        let sql = format!("SELECT black, white, words FROM games WHERE {passing} AND NOT is_book");
        let mut statement = self.connection.prepare(&sql)?;
        let (mut rows, mut players) =
            (statement.query(params_from_iter(values))?, HashMap::<String, (String, u32)>::new());
        while let Some(row) = rows.next()? {
            for (seat, folded) in row.get::<_, String>(2)?.lines().take(2).enumerate() {
                if words.iter().all(|word| folded.contains(word)) {
                    players.entry(folded.into()).or_insert((row.get(seat)?, 0)).1 += 1;
                }
            }
        }
        let mut players = Vec::from_iter(players);
        players.sort_by_cached_key(|(name, (_, games))| {
            (*name != wanted, Reverse(*games), name.clone())
        });
        Ok(players.into_iter().map(|(_, player)| player).collect())
    }

    /// Of the scope's player.
    pub fn scout(&self, scope: &Scope) -> Result<Scouting> {
        let (mut scouting, mut ratings) = (Scouting::default(), BTreeMap::new());
        let (mut results, mut openings) = ([[0; 4]; 2], BTreeMap::<(u8, usize), [u32; 4]>::new());
        let wide = Scope { player: scope.player.clone(), rule: scope.rule, ..Scope::default() };
        let Some(name) = wide.player.as_deref().map(fold) else { return Ok(scouting) };
        let (passing, values) = joined(wide.conditions());
        let mut statement = self.connection.prepare(&format!(
            "SELECT record, encoding, black, date, opening, result FROM games JOIN records USING (id)
             WHERE {passing} AND NOT is_book ORDER BY date DESC"
        ))?;
        let mut rows = statement.query(params_from_iter(values))?;
        while let Some(row) = rows.next()? {
            let seat = usize::from(fold(&row.get::<_, String>(2)?) != name);
            let year = row.get::<_, String>(3)?.get(..4).and_then(|it| it.parse::<u16>().ok());
            scouting.years.extend(year);
            if scope.first_year.is_some_and(|first| year.is_none_or(|it| it < first))
                || scope.last_year.is_some_and(|last| year.is_none_or(|it| it > last))
            {
                continue;
            }
            let result = usize::from(row.get::<_, u8>(5)? & 3);
            results[seat][result] += 1;
            if let Some(opening) = row.get::<_, Option<u8>>(4)?
                && scope.colour.is_none_or(|colour| colour as usize == seat)
            {
                openings.entry((opening, seat)).or_default()[result] += 1;
            }
            if !ratings.contains_key(&year) {
                ratings
                    .extend(rating(&Record::of_row(row)?, ["BR", "WR"][seat]).map(|it| (year, it)));
            }
        }
        let opening = |((index, seat), counts): ((u8, usize), _)| {
            Some((Pattern::all().nth(index.into())?, Colour::BOTH[seat], Results::of(counts)))
        };
        scouting.openings = openings.into_iter().filter_map(opening).collect();
        scouting.openings.sort_by_key(|(.., results)| Reverse(results.games()));
        let dated = |(year, rating): (Option<u16>, _)| {
            (year.map(|it| it.to_string()).unwrap_or_default(), rating)
        };
        let (results, ratings) =
            (results.map(Results::of), ratings.into_iter().map(dated).collect());
        Ok(Scouting { results, ratings, ..scouting })
    }
}

fn rating(record: &Record, property: &str) -> Option<String> {
    std::str::from_utf8(&record.bytes).ok()?.find(&format!("{property}["))?;
    stated(record.game().ok()?.tree().notes(NodeId::ROOT), property)
}
