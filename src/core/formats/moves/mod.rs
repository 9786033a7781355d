//! Plain move text, such as `h8i9j10` or `1. H8 I9 2. J10`. Row 1 is at the bottom.

mod layout;
mod words;

pub use layout::{Layout, SAMPLE};
use words::Line;
pub use words::{count_moves, has_stray_point, named_rule, narrow, plain, words};

use super::record::{read_rule, size_for};
use super::{BadRecord, CannotWrite, Cause, GameRecord, GameResult, Victory};
use crate::gomoku::{Action, Colour, SIZES, SetUp};
use crate::grid::{BadPoint, Point};
use crate::text::excerpt;

const RESULTS: [(&str, GameResult); 3] = [
    ("1-0", GameResult::Won(Colour::Black, Victory::Plain)),
    ("0-1", GameResult::Won(Colour::White, Victory::Plain)),
    ("1/2-1/2", GameResult::Draw),
];

pub fn result(word: &str) -> Option<GameResult> {
    RESULTS.into_iter().find(|&(written, _)| written == word).map(|(_, result)| result)
}

/// Reads one game from lines with their numbers.
pub fn read<'a>(lines: impl Iterator<Item = (&'a str, usize)>) -> Result<GameRecord, BadRecord> {
    let mut reader = Reader::default();
    for (text, line) in lines {
        reader.read_line(&plain(text), line)?;
        if reader.record.is_full() {
            break;
        }
    }
    reader.finish()
}

pub fn write(record: &GameRecord) -> Result<String, CannotWrite> {
    let actions = record.moves.iter().map(|it| it.point.map_or(Action::Pass, Action::Place));
    let words: Vec<String> = actions.map(|action| action.to_string()).collect();
    if words.is_empty() { Err(CannotWrite::NoMoves) } else { Ok(words.join(" ") + "\n") }
}

#[derive(Default)]
struct Reader {
    record: GameRecord,
    /// What is wrong if the text ends here, as after a move number.
    if_ended: Option<BadRecord>,
    /// What is wrong if another move comes, as after a result or a remark.
    if_continued: Option<BadRecord>,
}

impl Reader {
    fn read_line(&mut self, text: &str, line: usize) -> Result<(), BadRecord> {
        let is_first = self.record.moves.is_empty();
        if let Some(rule) = words::named_rule(text) {
            self.record.rule = read_rule(rule).map_err(|cause| cause.on_line(line))?;
            return Ok(());
        }
        let (text, stones) = words::split_set_up(text);
        if let Some([black, white]) = stones.filter(|it| it.iter().any(|it| !it.is_empty())) {
            self.record.set_up = Some(SetUp { black, white, to_move: Colour::Black });
        }
        match Line::of(text, is_first) {
            Line::Remark => Ok(()),
            // Lines under labels of their own are lists, or other games.
            Line::Moves { text, is_labelled } if is_first || !is_labelled => {
                words(text).try_for_each(|word| self.read_word(word, line))
            }
            _ => Err(Cause::NotUnderstood(excerpt(text.trim())).on_line(line)),
        }
    }

    fn read_word(&mut self, word: &str, line: usize) -> Result<(), BadRecord> {
        let count = self.record.moves.len() + usize::from(self.record.illegal_end.is_some());
        let here = |cause: Cause| cause.at_move(line, count + 1);
        let not_a_move = || here(Cause::NotAMove(excerpt(word)));
        let point = word.parse::<Point>();
        if words::is_move(word) {
            self.if_ended = None;
            self.if_continued.take().map_or(Ok(()), Err)?;
            return match point {
                Ok(point) if point.is_within(*SIZES.end()) => {
                    self.record.push_in_turn(Some(point), line)
                }
                Err(BadPoint::Unreadable) => self.record.push_in_turn(None, line),
                _ => self.record.push_off_board(word, line),
            };
        }
        // Copy Moves writes an opening's choices among the stones.
        if word.parse().is_ok_and(Action::is_choice) {
            return Ok(());
        }
        let is_remark = self.if_continued.is_some();
        match word.parse::<usize>() {
            Ok(_) if is_remark => {}
            // Moves are numbered singly or in pairs. Any other number has lost its letter.
            Ok(number) if number == count + 1 || number == count / 2 + 1 => {
                self.if_ended = Some(here(Cause::CutOff));
            }
            Ok(number) if count == 0 && number > 1 => {
                return Err(Cause::BeginsLate(number).on_line(line));
            }
            _ if result(word).is_some() => {
                (self.record.result, self.if_continued) = (result(word), Some(not_a_move()));
            }
            // With a digit in it, it is a slip in a move.
            _ if word.contains(|c: char| c.is_ascii_digit()) => return Err(not_a_move()),
            _ if count == 0 || is_remark => {}
            _ => {
                let is_letter = word.len() == 1 && word.contains(char::is_alphabetic);
                self.if_ended = self.if_ended.take().or(is_letter.then(|| here(Cause::CutOff)));
                self.if_continued = Some(not_a_move());
                return Ok(());
            }
        }
        if is_remark {
            self.if_ended = None;
        }
        Ok(())
    }

    fn finish(self) -> Result<GameRecord, BadRecord> {
        let record = self.record;
        let set_up = record.set_up.iter().flat_map(|it| it.black.iter().chain(&it.white));
        let size = size_for(record.played().chain(set_up.copied()));
        match self.if_ended {
            _ if record.moves.is_empty() && record.set_up.is_none() => {
                Err(Cause::NotARecord.into())
            }
            Some(bad) => Err(bad),
            None => Ok(GameRecord { size, ..record }),
        }
    }
}
