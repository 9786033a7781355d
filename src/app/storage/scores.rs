//! Records, tallies, solved puzzles and progress, as GSettings holds them.

use std::cell::{Ref, RefCell};
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::rc::Rc;
use std::time::Duration;

use glib::Variant;
use pavilion_core::game::Outcome;
use pavilion_core::players::Seat;
use pavilion_core::progress::{Entry, Event, Progress};
use pavilion_core::records::{HighScore, HighScores, Initials};
use pavilion_core::session::{GameId, Score};
use pavilion_core::tallies::{Tallies, Tally};
use relm4::gtk::prelude::*;

use super::settings_store::SettingsStore;
use super::unix_time;

const RECORDS: &str = "records";
const TALLIES: &str = "tallies";
const SOLVED: &str = "solved";
const PROGRESS: &str = "progress";
const LAST_NAME: &str = "last-name";

/// Table, game, name, score, milliseconds and date.
type RecordRow = (String, String, String, u32, u64, i64);

/// Store, player, wins, losses and draws.
type TallyRow = (String, String, u32, u32, u32);

pub struct Scores {
    store: Rc<SettingsStore>,
    /// Kept here too, so that they can be shown even when nothing can be written.
    records: RefCell<HighScores>,
}

impl Scores {
    pub(super) fn new(store: Rc<SettingsStore>) -> Self {
        let records = RefCell::new(read_records(&store.settings.value(RECORDS)));
        Self { store, records }
    }

    pub fn records(&self) -> Ref<'_, HighScores> {
        self.records.borrow()
    }

    pub fn last_name(&self) -> Initials {
        Initials::new(&self.store.settings.string(LAST_NAME)).unwrap_or_default()
    }

    /// Stores a result under the last name, and gives its place if it is in the top ten.
    pub fn enter(&self, game: &GameId, score: &Score) -> Option<usize> {
        let record = HighScore {
            game: game.to_string(),
            name: self.last_name(),
            score: score.value,
            time: Duration::from_millis(milliseconds(score.time)),
            date: unix_time(),
        };
        self.change(|records| records.enter(&score.table, record))
    }

    pub fn rename(&self, table: &str, game: &GameId, name: Initials) {
        self.store.commit(LAST_NAME, &name.to_string().to_variant());
        self.change(|records| records.rename(table, &game.to_string(), name));
    }

    pub fn tallies(&self, game: &str) -> Tallies {
        read_tallies(&self.store.settings.value(TALLIES)).remove(game).unwrap_or_default()
    }

    /// Counts a game for its two `players`, in place of the result that it had before, if any.
    pub fn add_to_tallies(
        &self,
        game: &str,
        players: [String; 2],
        outcome: Outcome,
        replaces: Option<Outcome>,
    ) {
        let (mut tallies, store) = (self.tallies(game), self.store.id());
        for (seat, player) in Seat::BOTH.into_iter().zip(players) {
            if let Some(earlier) = replaces {
                tallies.retract(&store, &player, Tally::of_game(earlier, seat));
            }
            tallies.add(&store, &player, Tally::of_game(outcome, seat));
        }
        self.store_tallies(game, tallies);
    }

    /// Sets the tallies afresh, overruling any copy of the old ones in another store.
    pub fn replace_tallies(&self, game: &str, tallies: Tallies) {
        self.store_tallies(game, Tallies { since: glib::real_time(), ..tallies });
    }

    fn store_tallies(&self, game: &str, tallies: Tallies) {
        let mut all = read_tallies(&self.store.settings.value(TALLIES));
        all.insert(game.to_owned(), tallies);
        self.store.commit(TALLIES, &write_tallies(all));
    }

    /// Remembers that a named puzzle has been solved, or a lesson finished.
    pub fn tick(&self, game: &str, name: &str) {
        self.add_to_set(SOLVED, &format!("{game}/{name}"));
    }

    /// The names of a game's solved puzzles and finished lessons.
    pub fn ticks(&self, game: &str) -> HashSet<String> {
        let own =
            |tick: &glib::GStringPtr| Some(tick.strip_prefix(game)?.strip_prefix('/')?.into());
        self.store.settings.strv(SOLVED).iter().filter_map(own).collect()
    }

    pub fn log(&self, game: &str, event: Event) {
        let entry = Entry { time: glib::real_time() / 1000, game: game.into(), event };
        if let Ok(json) = serde_json::to_string(&entry) {
            self.add_to_set(PROGRESS, &json);
        }
    }

    /// Entries of a later release are kept, and left out here.
    pub fn progress(&self) -> Progress {
        let entries = self.store.settings.strv(PROGRESS);
        entries.iter().filter_map(|json| serde_json::from_str(json).ok()).collect()
    }

    fn add_to_set(&self, key: &str, member: &str) {
        self.store.commit(key, &union(&self.store.settings.value(key), &[member].to_variant()));
    }

    fn change<T>(&self, change: impl FnOnce(&mut HighScores) -> T) -> T {
        let result = change(&mut self.records.borrow_mut());
        self.store.commit(RECORDS, &write_records(&self.records()));
        result
    }
}

/// Two stores' values of `key` combined, if it holds scores, which must never replace each other.
pub(super) fn merged(key: &str, ours: &Variant, theirs: &Variant) -> Option<Variant> {
    match key {
        RECORDS => {
            let mut records = read_records(ours);
            records.merge(&read_records(theirs));
            Some(write_records(&records))
        }
        TALLIES => {
            let mut all = read_tallies(ours);
            read_tallies(theirs)
                .into_iter()
                .for_each(|(game, tallies)| all.entry(game).or_default().merge(tallies));
            Some(write_tallies(all))
        }
        SOLVED | PROGRESS | super::key::PEGS_PROBLEMS => Some(union(ours, theirs)),
        _ => None,
    }
}

fn union(ours: &Variant, theirs: &Variant) -> Variant {
    let names: BTreeSet<String> =
        [ours, theirs].into_iter().flat_map(Variant::get::<Vec<String>>).flatten().collect();
    Vec::from_iter(names).to_variant()
}

fn milliseconds(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

fn read_records(value: &Variant) -> HighScores {
    let mut records = HighScores::default();
    for (table, game, name, score, time, date) in value.get::<Vec<RecordRow>>().unwrap_or_default()
    {
        let (name, time) = (Initials::new(&name).unwrap_or_default(), Duration::from_millis(time));
        records.enter(&table, HighScore { game, name, score, time, date });
    }
    records
}

fn write_records(records: &HighScores) -> Variant {
    let row =
        |(table, HighScore { game, name, score, time, date }): (&str, &HighScore)| -> RecordRow {
            (table.into(), game.clone(), name.to_string(), *score, milliseconds(*time), *date)
        };
    records.iter().map(row).collect::<Vec<_>>().to_variant()
}

fn read_tallies(value: &Variant) -> BTreeMap<String, Tallies> {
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

fn write_tallies(all: BTreeMap<String, Tallies>) -> Variant {
    let row = |((store, player), Tally { wins, losses, draws })| -> TallyRow {
        (store, player, wins, losses, draws)
    };
    let rows = |Tallies { since, counts }| (since, counts.into_iter().map(row).collect::<Vec<_>>());
    all.into_iter()
        .map(|(game, tallies)| (game, rows(tallies)))
        .collect::<BTreeMap<_, _>>()
        .to_variant()
}
