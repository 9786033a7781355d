//! The GSettings keys that hold scores: their forms, and how two values of one merge.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use glib::Variant;
use glib::variant::ToVariant;
use pavilion_core::records::{HighScore, HighScores, Initials};
use pavilion_core::tallies::{Tallies, Tally};
use pavilion_players::file::Record;

use super::key;

pub const RECORDS: &str = "records";
pub const TALLIES: &str = "tallies";

/// Store, player, wins, losses and draws.
type TallyRow = (String, String, u32, u32, u32);

/// Two stores' values of `key` combined, if it holds scores, which must never replace each other.
/// A record that is in both keeps the name that it has in `ours`, unless it has none there.
pub fn merged(key: &str, ours: &Variant, theirs: &Variant) -> Option<Variant> {
    match key {
        RECORDS => {
            let mut records = read_records(ours);
            records.merge(&read_records(theirs));
            Some(write_records(records.iter()))
        }
        TALLIES => {
            let mut all = read_tallies(ours);
            for (game, tallies) in read_tallies(theirs).into_iter() {
                all.entry(game).or_default().merge(tallies);
            }
            Some(write_tallies(all))
        }
        key::SET_ASIDE => Some(union(ours, theirs)),
        _ => None,
    }
}

fn union(ours: &Variant, theirs: &Variant) -> Variant {
    let names: BTreeSet<String> =
        [ours, theirs].into_iter().flat_map(Variant::get::<Vec<String>>).flatten().collect();
    Vec::from_iter(names).to_variant()
}

pub fn milliseconds(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

pub fn read_records(value: &Variant) -> HighScores {
    records_of(value.get().unwrap_or_default())
}

pub fn records_of(rows: Vec<Record>) -> HighScores {
    let mut records = HighScores::default();
    for (table, game, name, score, time, date) in rows {
        let (name, time) = (Initials::new(&name), Duration::from_millis(time));
        records.enter(&table, HighScore { game, name, score, time, date });
    }
    records
}

pub fn write_records<'a>(records: impl Iterator<Item = (&'a str, &'a HighScore)>) -> Variant {
    record_rows(records).to_variant()
}

pub fn record_rows<'a>(records: impl Iterator<Item = (&'a str, &'a HighScore)>) -> Vec<Record> {
    let row = |(table, HighScore { game, name, score, time, date }): (&str, &HighScore)| -> Record {
        let name = name.as_ref().map(Initials::to_string).unwrap_or_default();
        (table.into(), game.clone(), name, *score, milliseconds(*time), *date)
    };
    records.map(row).collect()
}

pub fn read_tallies(value: &Variant) -> BTreeMap<String, Tallies> {
    let count = |(store, player, wins, losses, draws): TallyRow| {
        ((store, player), Tally { wins, losses, draws })
    };
    let stored: BTreeMap<String, (i64, Vec<TallyRow>)> = value.get().unwrap_or_default();
    stored
        .into_iter()
        .map(|(game, (since, rows))| {
            (game, Tallies { since, counts: rows.into_iter().map(count).collect() })
        })
        .collect()
}

pub fn write_tallies(all: BTreeMap<String, Tallies>) -> Variant {
    let row = |((store, player), Tally { wins, losses, draws })| -> TallyRow {
        (store, player, wins, losses, draws)
    };
    let rows = |Tallies { since, counts }| (since, counts.into_iter().map(row).collect::<Vec<_>>());
    all.into_iter()
        .map(|(game, tallies)| (game, rows(tallies)))
        .collect::<BTreeMap<_, _>>()
        .to_variant()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_record_stays_unsigned_until_a_store_has_its_name() {
        let stored = |name: &str| [("table", "game", name, 7_u32, 1_u64, 1_i64)].to_variant();
        for (ours, theirs, kept) in
            [("", "", ""), ("", "MEI", "MEI"), ("MEI", "", "MEI"), ("BOB", "MEI", "BOB")]
        {
            assert_eq!(merged(RECORDS, &stored(ours), &stored(theirs)), Some(stored(kept)));
        }
    }
}
