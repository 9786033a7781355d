//! Records, tallies, solved puzzles and progress.

use std::cell::{LazyCell, Ref, RefCell};
use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;
use std::thread;
use std::time::Duration;

use pavilion_core::game::Outcome;
use pavilion_core::players::Seat;
use pavilion_core::progress::{Entry, Event, Progress};
use pavilion_core::records::{HighScore, HighScores, Initials};
use pavilion_core::session::{GameId, Score};
use pavilion_core::tallies::{Tallies, Tally};
use relm4::gtk::prelude::*;

use super::score_keys::{
    LAST_NAME, PROGRESS, RECORDS, SOLVED, TALLIES, milliseconds, read_progress, read_records,
    read_tallies, write_records, write_tallies,
};
use super::settings_store::{SettingsStore, read};
use super::unix_time;

/// Entries that another thread is reading, since a long log would hold the launch up.
type Log = LazyCell<Vec<Entry>, Box<dyn FnOnce() -> Vec<Entry>>>;

/// Read once and kept here, since GSettings gets each change later or, on a failing disk, never.
pub struct Scores {
    store: Rc<SettingsStore>,
    records: RefCell<HighScores>,
    last_name: RefCell<Initials>,
    /// By game.
    tallies: RefCell<BTreeMap<String, Tallies>>,
    ticks: RefCell<HashSet<String>>,
    earlier_progress: Log,
    new_progress: RefCell<Vec<Entry>>,
}

impl Scores {
    pub(super) fn new(store: Rc<SettingsStore>) -> Self {
        let settings = &store.settings;
        let log = settings.value(PROGRESS);
        let reading = thread::spawn(move || read_progress(&log.normal_form()));
        Self {
            records: read_records(&read(settings, RECORDS)).into(),
            last_name: Initials::new(&settings.string(LAST_NAME)).unwrap_or_default().into(),
            tallies: read_tallies(&read(settings, TALLIES)).into(),
            ticks: RefCell::new(read(settings, SOLVED).iter().filter_map(|it| it.get()).collect()),
            earlier_progress: Log::new(Box::new(|| reading.join().unwrap_or_default())),
            new_progress: RefCell::default(),
            store,
        }
    }

    pub fn records(&self) -> Ref<'_, HighScores> {
        self.records.borrow()
    }

    pub fn last_name(&self) -> Initials {
        self.last_name.borrow().clone()
    }

    /// Stores a result unsigned, and gives its place if it is in the top ten.
    pub fn enter(&self, game: &GameId, score: &Score) -> Option<usize> {
        let record = HighScore {
            game: game.to_string(),
            name: None,
            score: score.value,
            time: Duration::from_millis(milliseconds(score.time)),
            date: unix_time(),
        };
        let place = self.records.borrow_mut().enter(&score.table, record)?;
        self.store_table(&score.table);
        Some(place)
    }

    pub fn sign(&self, table: &str, game: &str, name: Initials) {
        self.records.borrow_mut().sign(table, game, name.clone());
        self.store_table(table);
        self.store.commit(LAST_NAME, name.to_string().to_variant());
        self.last_name.replace(name);
    }

    fn store_table(&self, table: &str) {
        let rows = write_records(self.records().table(table).iter().map(|record| (table, record)));
        self.store.commit(RECORDS, rows);
    }

    pub fn tallies(&self, game: &str) -> Tallies {
        self.tallies.borrow().get(game).cloned().unwrap_or_default()
    }

    /// Counts a game for its two `players`, in place of the result that it had before, if any.
    pub fn add_to_tallies(
        &self,
        game: &str,
        players: [String; 2],
        outcome: Outcome,
        replaces: Option<Outcome>,
    ) {
        let (mut tallies, store) = (self.tallies(game), &self.store.id);
        for (seat, player) in Seat::BOTH.into_iter().zip(players) {
            if let Some(earlier) = replaces {
                tallies.retract(store, &player, Tally::of_game(earlier, seat));
            }
            tallies.add(store, &player, Tally::of_game(outcome, seat));
        }
        self.store_tallies(game, tallies);
    }

    /// Sets the tallies afresh, overruling any copy of the old ones in another store.
    pub fn replace_tallies(&self, game: &str, tallies: Tallies) {
        // Later than the old ones, even if the clock has been put back.
        let since = glib::real_time().max(self.tallies(game).since.saturating_add(1));
        self.store_tallies(game, Tallies { since, ..tallies });
    }

    fn store_tallies(&self, game: &str, tallies: Tallies) {
        self.store.commit(TALLIES, write_tallies([(game.to_owned(), tallies.clone())].into()));
        self.tallies.borrow_mut().insert(game.to_owned(), tallies);
    }

    /// Remembers that a named puzzle has been solved, or a lesson finished.
    pub fn tick(&self, game: &str, name: &str) {
        let tick = format!("{game}/{name}");
        if self.ticks.borrow_mut().insert(tick.clone()) {
            self.store.commit(SOLVED, [tick].to_variant());
        }
    }

    /// The names of a game's solved puzzles and finished lessons.
    pub fn ticks(&self, game: &str) -> HashSet<String> {
        let own = |tick: &String| Some(tick.strip_prefix(game)?.strip_prefix('/')?.into());
        self.ticks.borrow().iter().filter_map(own).collect()
    }

    pub fn log(&self, game: &str, event: Event) {
        let entry = Entry { time: glib::real_time() / 1000, game: game.into(), event };
        if let Ok(json) = serde_json::to_string(&entry) {
            self.store.commit(PROGRESS, [json].to_variant());
            self.new_progress.borrow_mut().push(entry);
        }
    }

    pub fn progress(&self) -> Progress {
        self.earlier_progress.iter().chain(self.new_progress.borrow().iter()).cloned().collect()
    }
}
