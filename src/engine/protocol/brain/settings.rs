//! What a manager has said with `INFO`, and the rule, time and memory that follow from it.

use std::ops::RangeInclusive;
use std::time::Duration;

use pavilion_core::gomoku::Rule;
use pavilion_core::text::excerpt;

use super::command::Complaint;
use super::report::Detail;
use crate::protocol::wire;
use crate::{Engine, Limit, TOP_LEVEL_TIME};

/// The program, its stack and every rule's tables and network, with room to spare.
const MEMORY_BESIDE_TABLE: usize = 12 << 20;
const LEAST_TABLE: usize = 128 << 10;
const LEAST_MEMORY: usize = 8 << 20;
/// The powers of two, in kilobytes, between which `hash_size` is followed.
pub const HASH_SIZES: RangeInclusive<u32> = 10..=20;
/// The system clears a table's pages during the search that first touches them. It does this much
/// in a small part of a millisecond.
const TABLE_BYTES_A_MILLISECOND: usize = 64 << 10;

/// Kept back from each turn for the pipe and the scheduler, or half the turn if that is less.
const TURN_MARGIN: Duration = Duration::from_millis(30);
/// A move may take this share of the match time that is left.
const MATCH_SHARES: u32 = 16;
/// Never spent on thinking, so that a long game can be finished at once.
const MATCH_RESERVE: Duration = Duration::from_millis(250);
/// The `time_left` of a match with no limit.
const UNLIMITED: i64 = i32::MAX as i64;

#[derive(Default)]
pub struct Settings {
    /// As it was sent, since a complaint must wait for a command that has a reply.
    rule: Option<String>,
    turn: Option<Duration>,
    whole_match: Option<Duration>,
    left: Option<Duration>,
    /// Set by `timeout_match 0`, after which some managers still send a `time_left`.
    no_match_limit: bool,
    increment: Duration,
    memory: Option<usize>,
    hash_kilobytes: Option<i64>,
    nodes: Option<u64>,
    pub depth: Option<u8>,
    pub threads: usize,
    /// The manager has sent a command of the Yixin extension.
    pub is_yixin: bool,
    pub detail: Detail,
}

impl Settings {
    /// Unknown keys and unreadable numbers are ignored, as the protocol asks.
    pub fn set(&mut self, key: &str, value: &str) {
        let time =
            |milliseconds: i64| Duration::from_millis(milliseconds.clamp(0, UNLIMITED) as u64);
        match (key, value.parse::<i64>()) {
            ("RULE", _) => self.rule = Some(value.into()),
            ("TIMEOUT_TURN", Ok(limit)) => self.turn = Some(time(limit)),
            ("TIMEOUT_MATCH", Ok(limit)) => {
                self.no_match_limit = limit == 0;
                self.whole_match = (limit > 0).then(|| time(limit));
                self.left = self.whole_match;
            }
            ("TIME_LEFT", Ok(left)) if !self.no_match_limit => {
                self.left = (left < UNLIMITED).then(|| time(left));
            }
            ("MAX_MEMORY", Ok(bytes)) => {
                self.memory = usize::try_from(bytes).ok().filter(|&b| b > 0)
            }
            ("MAX_NODE", Ok(nodes)) => self.nodes = u64::try_from(nodes).ok().filter(|&n| n > 0),
            ("TIME_INCREMENT", Ok(increment)) => self.increment = time(increment),
            ("HASH_SIZE", Ok(kilobytes)) => self.hash_kilobytes = Some(kilobytes),
            ("MAX_DEPTH", Ok(depth)) => self.depth = u8::try_from(depth).ok().filter(|&d| d > 0),
            ("SHOW_DETAIL", Ok(bits)) => {
                self.detail = Detail { realtime: bits & 1 != 0, lines: bits & 2 != 0 }
            }
            ("THREAD_NUM", Ok(threads)) => self.threads = threads.try_into().unwrap_or(1),
            _ => {}
        }
    }

    pub fn begin_match(&mut self) {
        // Yixin-Board sends START for every move, after the time left.
        if !self.is_yixin {
            self.left = self.whole_match;
        }
    }

    /// Keeps the match clock, for managers that do not send `time_left` before each move.
    pub fn spend(&mut self, time: Duration) {
        self.left = self.left.map(|left| left.saturating_sub(time));
    }

    pub fn rule(&self) -> Result<Rule, Complaint> {
        let Some(text) = &self.rule else { return Ok(Rule::Freestyle) };
        text.parse()
            .ok()
            // To other managers, 2 is a continuous game.
            .map(|number| if number == 2 && self.is_yixin { 4 } else { number })
            .and_then(wire::numbered_rule)
            .ok_or_else(|| Complaint::Rule(excerpt(text)))
    }

    /// Managers name the rule only after `START`, so any may come, unless memory is too short.
    pub fn likely_rules(&self) -> Vec<Rule> {
        match self.memory {
            Some(..MEMORY_BESIDE_TABLE) => self.rule().into_iter().collect(),
            _ => Rule::ALL.into(),
        }
    }

    pub fn table_bytes(&self) -> Result<usize, Complaint> {
        let wanted = match self.hash_kilobytes.filter(|_| self.is_yixin) {
            Some(size) => {
                (size.clamp(1 << HASH_SIZES.start(), 1 << HASH_SIZES.end()) as usize) << 10
            }
            None => Engine::DEFAULT_MEMORY,
        };
        match self.memory {
            None => Ok(wanted),
            Some(..LEAST_MEMORY) => Err(Complaint::Memory(LEAST_MEMORY)),
            Some(bytes) => {
                // Each thread keeps lists of moves, which stay under a third of the table's size.
                let thirds = self.threads.max(1).saturating_add(3);
                let table = bytes.saturating_sub(MEMORY_BESIDE_TABLE) / thirds * 3;
                Ok(table.clamp(LEAST_TABLE, wanted))
            }
        }
    }

    /// The largest new table that one turn has the time for.
    pub fn table_bytes_in_a_turn(&self) -> usize {
        let Some(turn) = self.turn else { return usize::MAX };
        let milliseconds = (turn.as_millis() as usize).next_power_of_two();
        milliseconds.saturating_mul(TABLE_BYTES_A_MILLISECOND)
    }

    pub fn limit(&self) -> Limit {
        let turn = self.turn.map(|turn| turn - TURN_MARGIN.min(turn / 2));
        let usable = self.left.map(|left| left.saturating_sub(MATCH_RESERVE));
        let share = usable.map(|it| (it / MATCH_SHARES + self.increment / 2).min(it / 2));
        match (self.nodes, turn.into_iter().chain(share).min()) {
            (Some(nodes), Some(time)) => Limit::Both { nodes, time },
            (Some(nodes), None) => Limit::Nodes(nodes),
            (None, time) => Limit::Time(time.unwrap_or(TOP_LEVEL_TIME)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn thinking_time(info: &[(&str, &str)]) -> u128 {
        let mut settings = Settings::default();
        for (key, value) in info.iter() {
            settings.set(key, value);
        }
        let Limit::Time(time) = settings.limit() else { panic!("no node limit was set") };
        time.as_millis()
    }

    #[test]
    fn the_tighter_of_the_turn_and_the_match_decides() {
        let turn = ("TIMEOUT_TURN", "1000");
        assert_eq!(thinking_time(&[turn]), 970);
        assert_eq!(thinking_time(&[turn, ("TIME_LEFT", "2147483647")]), 970);
        assert_eq!(thinking_time(&[turn, ("TIMEOUT_MATCH", "0"), ("TIME_LEFT", "0")]), 970);
        assert_eq!(thinking_time(&[turn, ("TIMEOUT_MATCH", "1850")]), 100);
        assert_eq!(thinking_time(&[turn, ("TIME_LEFT", "-5")]), 0);
        assert_eq!(thinking_time(&[("TIMEOUT_TURN", "0")]), 0);
    }

    #[test]
    fn the_table_leaves_room_for_each_thread() {
        for (threads, megabytes) in [("1", 21), ("4", 12)] {
            let mut settings = Settings::default();
            settings.set("MAX_MEMORY", &(40 << 20).to_string());
            settings.set("THREAD_NUM", threads);
            assert_eq!(settings.table_bytes().ok(), Some(megabytes << 20));
        }
    }

    #[test]
    fn an_increment_is_spent_only_as_far_as_the_clock_allows() {
        let increment = ("TIME_INCREMENT", "2000");
        assert_eq!(thinking_time(&[increment, ("TIME_LEFT", "16250")]), 2000);
        assert_eq!(thinking_time(&[increment, ("TIME_LEFT", "450")]), 100);
    }

    #[test]
    fn the_time_left_outlasts_start_only_in_the_yixin_dialect() {
        for (is_yixin, milliseconds) in [(false, 1000), (true, 100)] {
            let mut settings = Settings { is_yixin, ..Settings::default() };
            settings.set("TIMEOUT_MATCH", "16250");
            settings.set("TIME_LEFT", "1850");
            settings.begin_match();
            assert_eq!(settings.limit(), Limit::Time(Duration::from_millis(milliseconds)));
        }
    }
}
