//! Tells Go from Gomoku. `GM[1]` does not, since many Gomoku files are saved by Go editors.

use std::collections::HashSet;

use crate::formats::{BadRecord, Cause, GameRecord};

const GO_SIZES: [u8; 3] = [9, 13, 19];
const GO_RULES: [&str; 7] = ["japanese", "chinese", "korean", "aga", "goe", "nz", "tromp-taylor"];

#[derive(Default)]
pub struct GoSigns {
    says_gomoku: bool,
    /// The line of the first komi, handicap, Go rule, counted score or territory.
    first_sign: Option<usize>,
}

impl GoSigns {
    pub fn note(&mut self, name: &str, value: &str, line: usize) {
        let exceeds = |text: &str, most| text.parse::<f32>().is_ok_and(|it| it.abs() > most);
        self.says_gomoku |= matches!((name, value), ("GM", "4" | "5"));
        let is_sign = match name {
            "KM" => exceeds(value, 0.0),
            "HA" => exceeds(value, 1.0),
            "RU" => GO_RULES.iter().any(|rule| value.eq_ignore_ascii_case(rule)),
            "RE" => value
                .split_once('+')
                .is_some_and(|(_, score)| exceeds(score, 1.0) || score == "0.5"),
            "TB" | "TW" => true,
            _ => false,
        };
        self.first_sign = self.first_sign.or(is_sign.then_some(line));
    }

    pub fn check(&self, record: &GameRecord, states_size: bool) -> Result<(), BadRecord> {
        let on_go_board = GO_SIZES.contains(&record.size);
        if self.says_gomoku || record.rule.is_some() || (states_size && !on_go_board) {
            return Ok(());
        }
        let by_play = || on_go_board.then(|| go_like_move(record)).flatten();
        match self.first_sign.or_else(by_play) {
            Some(line) if record.winner_by_five().is_none() => Err(Cause::Go.on_line(line)),
            _ => Ok(()),
        }
    }
}

/// The line of a second stone far from the first, or of a stone where one must have been captured.
fn go_like_move(record: &GameRecord) -> Option<usize> {
    let mut stones = record.moves.iter().filter_map(|it| Some((it.point?, it.line)));
    let mut opening = stones.clone();
    let ((first, _), (second, line)) = (opening.next()?, opening.next()?);
    if first.column.abs_diff(second.column).max(first.row.abs_diff(second.row)) > 5 {
        return Some(line);
    }
    // It takes this many moves to capture a stone away from the edge.
    const SOONEST_CAPTURE: usize = 7;
    let mut used: HashSet<_> = stones.by_ref().take(SOONEST_CAPTURE).map(|(at, _)| at).collect();
    stones.find(|&(point, _)| !used.insert(point)).map(|(_, line)| line)
}
