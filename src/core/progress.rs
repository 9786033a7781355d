//! What a player has done, as a log, and what follows from it: a rating, puzzles due, and results.
//!
//! Entries are never changed or removed, so two logs merge as a union.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::{Deserialize, Serialize};

use crate::game::Outcome;
use crate::players::Seat;
use crate::session::GameId;
use crate::tallies::Tally;

pub const FIRST_RATING: f64 = 800.0;
/// The most that one puzzle can move a rating, at first and in the end.
const FIRST_WEIGHT: f64 = 160.0;
const LAST_WEIGHT: f64 = 32.0;
const DAY: i64 = 24 * 60 * 60 * 1000;
/// The days until a failed puzzle comes back, and then again after each time that it is solved.
const INTERVALS: [i64; 4] = [1, 3, 7, 21];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// In milliseconds since 1970.
    pub time: i64,
    pub game: String,
    #[serde(flatten)]
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Event {
    /// A puzzle was solved at the first try and without help, or was not.
    Attempt { puzzle: String, rating: Option<u16>, solved: bool },
    /// A book's move was asked for in the position whose key, in hexadecimal, is `card`.
    Drilled { card: String, solved: bool },
    /// A game against the computer ended. The gentle one is 0, and the one that adapts has no number.
    Played { id: GameId, level: Option<u8>, result: GameResult },
    /// A game against a person ended, or against another program, which is no `opponent`.
    Met { id: GameId, opponent: Option<Opponent>, result: GameResult },
    /// A tower or a peg board was solved. Release 0.2 kept only the moves above par.
    #[serde(alias = "above-par")]
    Solved {
        id: Option<GameId>,
        /// If par is known, and no help was used.
        #[serde(alias = "moves")]
        above_par: Option<u32>,
        #[serde(default)]
        was_helped: bool,
    },
    /// The player's first result for a record table, whether or not it made the top ten.
    Scored { table: String },
    /// A review found where a game was lost. The app knows the form of `puzzle`.
    Lost { id: GameId, puzzle: serde_json::Value },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opponent {
    /// As it was then.
    pub name: String,
    /// The ID of a player at this computer. A guest has none.
    pub player: Option<i64>,
}

/// For the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameResult {
    Won,
    Drawn,
    Lost,
}

impl GameResult {
    pub fn of(outcome: Outcome, seat: Seat) -> Self {
        match outcome {
            Outcome::Won(winner) if winner == seat => Self::Won,
            Outcome::Won(_) => Self::Lost,
            _ => Self::Drawn,
        }
    }
}

/// Oldest first.
#[derive(Clone, Debug, Default)]
pub struct Progress(Vec<Entry>);

/// Where the attempts at a game's puzzles have led.
#[derive(Debug, Default)]
pub struct Practice<'a> {
    /// After each attempt that counted.
    pub ratings: Vec<f64>,
    /// When each of those was made.
    times: Vec<i64>,
    tried: Schedule<&'a str>,
}

/// When each puzzle or card that has been tried comes back.
#[derive(Debug)]
pub struct Schedule<Id> {
    /// When it is due and how often it has been solved since it was failed, if it is to come back.
    tried: HashMap<Id, Option<(i64, usize)>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Since this time.
    Due(i64),
    New,
    Known,
}

impl<Id> Default for Schedule<Id> {
    fn default() -> Self {
        Self { tried: HashMap::new() }
    }
}

impl<Id: Eq + std::hash::Hash> Schedule<Id> {
    pub fn standing(&self, id: &Id, now: i64) -> Standing {
        match self.tried.get(id) {
            Some(&Some((due, _))) if due <= now => Standing::Due(due),
            Some(_) => Standing::Known,
            None => Standing::New,
        }
    }

    fn note(&mut self, id: Id, time: i64, solved: bool) {
        let solves = match self.tried.get(&id) {
            _ if !solved => 0,
            Some(&Some((_, solves))) => solves + 1,
            _ => INTERVALS.len(),
        };
        let due = INTERVALS.get(solves).map(|days| (time.saturating_add(days * DAY), solves));
        self.tried.insert(id, due);
    }
}

impl FromIterator<Entry> for Progress {
    fn from_iter<I: IntoIterator<Item = Entry>>(entries: I) -> Self {
        let mut entries = Vec::from_iter(entries);
        entries.sort_by_key(|entry| entry.time);
        Self(entries)
    }
}

impl Progress {
    pub fn add(&mut self, entry: Entry) {
        self.0.insert(self.0.partition_point(|earlier| earlier.time <= entry.time), entry);
    }

    /// Oldest first. Of a game that ended more than once, only the last result.
    pub fn counted(&self) -> Vec<&Entry> {
        let mut seen = HashSet::new();
        let mut entries = Vec::from_iter(self.0.iter().rev().filter(|entry| match &entry.event {
            Event::Played { id, .. } | Event::Met { id, .. } => seen.insert(id),
            _ => true,
        }));
        entries.reverse();
        entries
    }

    fn of<'a>(&'a self, game: &str) -> impl DoubleEndedIterator<Item = &'a Entry> {
        self.0.iter().filter(move |entry| entry.game == game)
    }

    /// Only a first attempt counts, or one at a puzzle that is due.
    pub fn practice(&self, game: &str) -> Practice<'_> {
        let mut practice = Practice::default();
        for Entry { time, event, .. } in self.of(game) {
            let &Event::Attempt { ref puzzle, rating: Some(rating), solved } = event else {
                continue;
            };
            if practice.tried.standing(&puzzle.as_str(), *time) == Standing::Known {
                continue;
            }
            practice.tried.note(puzzle, *time, solved);
            let own = practice.rating();
            let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(rating) - own) / 400.0));
            let weight = (FIRST_WEIGHT - 8.0 * practice.ratings.len() as f64).max(LAST_WEIGHT);
            practice.ratings.push(own + weight * (f64::from(solved) - expected));
            practice.times.push(*time);
        }
        practice
    }

    /// Of the cards of all their books. A miss always counts, and a right move if the card is new or due.
    pub fn drills(&self, game: &str) -> Schedule<u64> {
        let mut schedule = Schedule::default();
        for Entry { time, event, .. } in self.of(game) {
            if let Event::Drilled { card, solved } = event
                && let Ok(card) = u64::from_str_radix(card, 16)
                && (!solved || schedule.standing(&card, *time) != Standing::Known)
            {
                schedule.note(card, *time, *solved);
            }
        }
        schedule
    }

    /// Each game against the computer once, with its last result.
    pub fn results(&self, game: &str) -> Vec<(Option<u8>, GameResult)> {
        let mut seen = HashSet::new();
        let latest = self.of(game).rev().filter_map(|entry| match &entry.event {
            Event::Played { id, level, result } if seen.insert(id) => Some((*level, *result)),
            _ => None,
        });
        latest.collect::<Vec<_>>().into_iter().rev().collect()
    }

    pub fn above_par(&self, game: &str) -> Vec<u32> {
        let moves = |entry: &Entry| match entry.event {
            Event::Solved { above_par, .. } => above_par,
            _ => None,
        };
        self.of(game).filter_map(moves).collect()
    }

    /// The keys of the record tables for which the player has had a result.
    pub fn tables(&self, game: &str) -> HashSet<&str> {
        let tables = self.of(game).filter_map(|entry| match &entry.event {
            Event::Scored { table } => Some(table.as_str()),
            _ => None,
        });
        tables.collect()
    }

    /// The player's score against each person, the one met last first.
    pub fn scores_against(&self, game: &str) -> Vec<(&Opponent, Tally)> {
        let (mut seen, mut scores) = (HashSet::new(), Vec::<(&Opponent, Tally)>::new());
        for entry in self.of(game).rev() {
            let Event::Met { id, opponent: Some(opponent), result } = &entry.event else {
                continue;
            };
            if !seen.insert(id) {
                continue;
            }
            let is_same = |(known, _): &(&Opponent, Tally)| {
                known.player == opponent.player
                    && (known.player.is_some() || known.name == opponent.name)
            };
            let index = scores.iter().position(is_same).unwrap_or_else(|| {
                scores.push((opponent, Tally::default()));
                scores.len() - 1
            });
            let tally = &mut scores[index].1;
            match result {
                GameResult::Won => tally.wins += 1,
                GameResult::Drawn => tally.draws += 1,
                GameResult::Lost => tally.losses += 1,
            }
        }
        scores
    }

    pub fn lost_positions(&self, game: &str) -> BTreeMap<&GameId, &serde_json::Value> {
        let latest_first = self.of(game).rev().filter_map(|entry| match &entry.event {
            Event::Lost { id, puzzle } => Some((id, puzzle)),
            _ => None,
        });
        latest_first.collect()
    }
}

impl Practice<'_> {
    pub fn rating(&self) -> f64 {
        self.ratings.last().copied().unwrap_or(FIRST_RATING)
    }

    /// As it was after the attempts whose time `is_earlier`.
    pub fn rating_when(&self, is_earlier: impl Fn(i64) -> bool) -> f64 {
        let earlier = &self.ratings[..self.times.partition_point(|&time| is_earlier(time))];
        earlier.last().copied().unwrap_or(FIRST_RATING)
    }

    /// The puzzle that has been due longest, or else the untried one nearest to the rating.
    /// `puzzles` has IDs and ratings, and the answer is an index into it.
    pub fn next(&self, puzzles: &[(&str, u16)], now: i64) -> Option<usize> {
        let rank = |&(_, &(id, rating)): &(usize, &(&str, u16))| {
            let distance = (f64::from(rating) - self.rating()).abs() as i64;
            match self.tried.standing(&id, now) {
                Standing::Due(since) => (0, since),
                Standing::New => (1, distance),
                Standing::Known => (2, distance),
            }
        };
        Some(puzzles.iter().enumerate().min_by_key(rank)?.0)
    }
}
