//! Records and tallies, which all players share.
//!
//! GSettings may lose what it was given just before a kill. So each new score is also put in the
//! players' file, ahead of the save of the game that earned it, until a launch has merged it.

use std::cell::{Ref, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use glib::Variant;
use pavilion_core::game::Outcome;
use pavilion_core::players::Seat;
use pavilion_core::records::{HighScore, HighScores, Initials};
use pavilion_core::session::{GameId, Score};
use pavilion_core::tallies::{Tallies, Tally};
use pavilion_players::file::{Count, Record};
use pavilion_players::{Key, shelf};
use relm4::gtk::prelude::*;

use super::players::departed;
use super::score_keys::{
    RECORDS, TALLIES, merged, milliseconds, read_records, read_tallies, records_of, write_records,
    write_tallies,
};
use super::settings_store::{SettingsStore, read};
use super::{Profile, unix_milliseconds};

/// The name under which the tallies of a player or a guest are stored.
pub fn person(name: &str) -> String {
    format!("person:{name}")
}

/// Read once and kept here, since GSettings on a failing disk takes no change.
pub struct Scores {
    store: SettingsStore,
    profile: Rc<Profile>,
    records: RefCell<HighScores>,
    /// By game.
    tallies: RefCell<BTreeMap<String, Tallies>>,
}

/// Merges the scores that earlier runs have left in the players' file.
fn take_new_scores(store: &SettingsStore, profile: &Profile) {
    let waiting = profile.store.holders(shelf::NEW_SCORES, None).by_name;
    for key in [RECORDS, TALLIES] {
        let own = Vec::from_iter(waiting.iter().filter(|(name, _)| name.starts_with(key)));
        let texts = own.iter().flat_map(|(_, texts)| texts.values());
        // The newer comes first, since a record keeps the first name that it meets.
        let news = texts.filter_map(|text| Variant::parse(None, text).ok());
        let news = news.reduce(|older, newer| merged(key, &newer, &older).unwrap_or(newer));
        if news.is_some_and(|news| store.merge(key, &news)) && store.is_durable {
            for (name, _) in own {
                profile.remove_for(Key::COMPUTER, shelf::NEW_SCORES, name);
            }
        }
    }
}

impl Scores {
    pub(super) fn new(store: SettingsStore, profile: Rc<Profile>) -> Self {
        take_new_scores(&store, &profile);
        Self {
            records: read_records(&read(&store.settings, RECORDS)).into(),
            tallies: read_tallies(&read(&store.settings, TALLIES)).into(),
            store,
            profile,
        }
    }

    /// It does not wait. `news` is the part of `whole` that has changed.
    fn commit(&self, key: &str, whole: &Variant, news: &Variant) {
        let name = format!("{key}/{:017}-{:08x}", glib::real_time(), rand::random::<u32>());
        self.profile.put_for(Key::COMPUTER, shelf::NEW_SCORES, &name, &news.print(true));
        self.store.settings.set_value(key, whole).ok();
    }

    pub fn records(&self) -> Ref<'_, HighScores> {
        self.records.borrow()
    }

    /// Stores a result unsigned, and gives its place if it is in the top ten.
    pub fn enter(&self, game: &GameId, score: &Score) -> Option<usize> {
        let record = HighScore {
            game: game.to_string(),
            name: None,
            score: score.value,
            time: Duration::from_millis(milliseconds(score.time)),
            date: unix_milliseconds() / 1000,
        };
        let place = self.records.borrow_mut().enter(&score.table, record)?;
        self.store_table(&score.table);
        Some(place)
    }

    pub fn sign(&self, table: &str, game: &str, name: Initials) {
        self.records.borrow_mut().sign(table, game, name.clone());
        self.store_table(table);
        self.profile.put(shelf::SINGLES, shelf::INITIALS, &name.to_string());
    }

    fn store_table(&self, table: &str) {
        let rows = write_records(self.records().table(table).iter().map(|record| (table, record)));
        self.commit(RECORDS, &write_records(self.records().iter()), &rows);
    }

    pub(super) fn add_records(&self, rows: Vec<Record>) {
        let news = records_of(rows);
        self.records.borrow_mut().merge(&news);
        self.commit(RECORDS, &write_records(self.records().iter()), &write_records(news.iter()));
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

    /// Clears a game's tallies, but for those of the other players.
    pub fn reset_tallies(&self, game: &str) {
        let (roster, mut tallies) = (self.profile.roster(), self.tallies(game));
        let others = roster.all().iter().filter(|player| player.key != self.profile.key());
        let kept = Vec::from_iter(others.map(|player| match player.departure {
            Some(_) => departed(player.key),
            None => person(&player.name),
        }));
        tallies.counts.retain(|(_, name), _| kept.contains(name));
        self.replace_tallies(game, tallies);
    }

    /// In every game, to `heir` or to nobody.
    pub(super) fn hand_over_tallies(&self, name: &str, heir: Option<&str>) {
        for (game, mut tallies) in self.tallies.clone().into_inner() {
            if tallies.hand_over(name, heir) {
                self.store_tallies(&game, tallies);
            }
        }
    }

    /// `own` is the name for those that have no other.
    pub(super) fn add_counts(&self, own: &str, counts: impl Iterator<Item = Count>) {
        let mut changed = BTreeMap::new();
        for Count { game, store, other, wins, losses, draws } in counts {
            let tallies = changed.entry(game).or_insert_with_key(|game| self.tallies(game));
            tallies.raise(&store, other.as_deref().unwrap_or(own), Tally { wins, losses, draws });
        }
        for (game, tallies) in changed {
            self.store_tallies(&game, tallies);
        }
    }

    /// Sets the tallies afresh, overruling any copy of the old ones in another store.
    pub fn replace_tallies(&self, game: &str, tallies: Tallies) {
        // Later than the old ones, even if the clock has been put back.
        let since = glib::real_time().max(self.tallies(game).since.saturating_add(1));
        self.store_tallies(game, Tallies { since, ..tallies });
    }

    fn store_tallies(&self, game: &str, tallies: Tallies) {
        let news = write_tallies([(game.to_owned(), tallies.clone())].into());
        self.tallies.borrow_mut().insert(game.to_owned(), tallies);
        self.commit(TALLIES, &write_tallies(self.tallies.borrow().clone()), &news);
    }
}
