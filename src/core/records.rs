//! The top ten of every game and set-up.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use unicode_script::{Script, UnicodeScript};

use crate::text;

pub const PLACES: usize = 10;

const RUN: &str = "/puzzle-run";

/// The key of a game's table for the Puzzle Run.
pub fn run_table(game: &str) -> String {
    format!("{game}{RUN}")
}

pub fn is_run_table(key: &str) -> bool {
    key.ends_with(RUN)
}

/// Exactly three letters, of any script, in upper case, or two Chinese characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Initials(String);

impl Initials {
    pub const LENGTH: usize = 3;

    pub fn new(typed: &str) -> Option<Self> {
        let upper = text::normalise(&Self::upper_case(&text::normalise(typed)));
        let is_letter = |character: &str| character.starts_with(char::is_alphabetic);
        let letters: Vec<&str> = text::characters(&upper).collect();
        let is_chinese =
            |character: &&str| character.starts_with(|first: char| first.script() == Script::Han);
        let is_whole =
            letters.len() == Self::LENGTH || letters.len() == 2 && letters.iter().all(is_chinese);
        (is_whole && letters.into_iter().all(is_letter)).then_some(Self(upper))
    }

    /// Upper case that keeps the count of letters: `ß` stays, rather than become `SS`.
    pub fn upper_case(text: &str) -> String {
        let upper = |letter: char| match letter.to_uppercase() {
            mut upper if upper.len() == 1 => upper.next().unwrap_or(letter),
            _ => letter,
        };
        text.chars().map(upper).collect()
    }
}

impl Default for Initials {
    fn default() -> Self {
        Self("AAA".into())
    }
}

impl fmt::Display for Initials {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HighScore {
    /// The ID of the game that set it, so that no game is counted twice.
    pub game: String,
    /// `None` until it is signed.
    pub name: Option<Initials>,
    /// Fewer is better, but in a Puzzle Run more.
    pub score: u32,
    pub time: Duration,
    /// Seconds since 1970.
    pub date: i64,
}

/// Every table by its key, each in order of rank.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HighScores(BTreeMap<String, Vec<HighScore>>);

impl HighScores {
    pub fn table(&self, key: &str) -> &[HighScore] {
        self.0.get(key).map_or(&[], Vec::as_slice)
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &HighScore)> {
        self.0.iter().flat_map(|(key, table)| table.iter().map(move |record| (&**key, record)))
    }

    /// Enters a result, and gives its place, from 0, if it is in the top ten. A game that is
    /// already in the table keeps the entry it has, and takes only a name that it lacks.
    pub fn enter(&mut self, key: &str, record: HighScore) -> Option<usize> {
        let game = record.game.clone();
        let table = self.0.entry(key.to_owned()).or_default();
        match table.iter_mut().find(|entered| entered.game == game) {
            Some(entered) => entered.name = entered.name.take().or(record.name),
            None => table.push(record),
        }
        // Stable, so that of two equal results made in one second the first stays ahead.
        let sign = if is_run_table(key) { -1 } else { 1 };
        table.sort_by_key(|record| (sign * i64::from(record.score), record.time, record.date));
        table.truncate(PLACES);
        table.iter().position(|record| record.game == game)
    }

    pub fn sign(&mut self, key: &str, game: &str, name: Initials) {
        let mut table = self.0.get_mut(key).into_iter().flatten();
        if let Some(record) = table.find(|record| record.game == game) {
            record.name = Some(name);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        for (key, record) in other.iter() {
            self.enter(key, record.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn record(game: &str, score: u32, seconds: u64, date: i64) -> HighScore {
        let time = Duration::from_secs(seconds);
        HighScore { game: game.into(), name: None, score, time, date }
    }

    fn games(records: &HighScores) -> Vec<&str> {
        records.table("t").iter().map(|record| &*record.game).collect()
    }

    #[test]
    fn initials_are_three_letters_of_any_script() {
        for (typed, kept) in [
            ("abc", "ABC"),
            ("ａｂｃ", "ABC"),
            ("王小明", "王小明"),
            ("李白", "李白"),
            ("жук", "ЖУК"),
            ("e\u{301}va", "ÉVA"),
            ("aßc", "AßC"),
        ] {
            assert_eq!(Initials::new(typed).unwrap().to_string(), kept);
        }
        for typed in ["", "ab", "李", "李b", "abcd", "a1c", "a c", "<b>", "🙂🙂🙂"] {
            assert_eq!(Initials::new(typed), None, "{typed}");
        }
    }

    #[test]
    fn ties_rank_by_time_then_by_the_earlier_entry() {
        let mut records = HighScores::default();
        assert_eq!(records.enter("t", record("slow", 7, 9, 1)), Some(0));
        assert_eq!(records.enter("t", record("long", 8, 1, 2)), Some(1));
        assert_eq!(records.enter("t", record("quick", 7, 5, 3)), Some(0));
        assert_eq!(records.enter("t", record("equal", 7, 5, 3)), Some(1));
        assert_eq!(games(&records), ["quick", "equal", "slow", "long"]);
    }

    #[test]
    fn a_puzzle_run_ranks_the_most_solved_first() {
        let (mut records, key) = (HighScores::default(), run_table("pegs"));
        records.enter(&key, record("few", 3, 1, 1));
        assert_eq!(records.enter(&key, record("many", 9, 170, 2)), Some(0));
    }

    #[test]
    fn a_full_table_takes_only_a_better_result() {
        let mut records = HighScores::default();
        for n in 0..10 {
            records.enter("t", record(&n.to_string(), 7, 5, n));
        }
        assert_eq!(records.enter("t", record("equal", 7, 5, 20)), None);
        assert_eq!(records.enter("t", record("better", 7, 4, 21)), Some(0));
        assert_eq!(games(&records).len(), 10);
        assert_eq!(games(&records)[9], "8");
    }

    #[test]
    fn a_signed_copy_wins_over_an_unsigned_one_whichever_is_merged_into_which() {
        let mut unsigned = HighScores::default();
        unsigned.enter("t", record("game", 7, 1, 1));
        let mut signed = unsigned.clone();
        signed.sign("t", "game", Initials::new("mei").unwrap());
        for (mut ours, theirs) in [(unsigned.clone(), &signed), (signed.clone(), &unsigned)] {
            ours.merge(theirs);
            assert_eq!(ours.table("t")[0].name, Initials::new("MEI"));
            assert_eq!(games(&ours), ["game"]);
        }
    }

    #[test]
    fn merging_counts_each_game_once() {
        let (mut ours, mut theirs) = (HighScores::default(), HighScores::default());
        ours.enter("t", record("both", 9, 1, 1));
        theirs.enter("t", record("both", 7, 1, 1));
        theirs.enter("t", record("theirs", 8, 1, 1));
        ours.merge(&theirs);
        ours.merge(&theirs);
        assert_eq!(games(&ours), ["theirs", "both"]);
    }
}
