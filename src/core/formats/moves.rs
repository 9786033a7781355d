//! Plain move text, such as `h8i9j10` or `1. H8 I9 2. J10`. Row 1 is at the bottom.

use super::record::size_for;
use super::{BadRecord, CannotWrite, Cause, GameRecord, GameResult, Victory};
use crate::gomoku::{Action, Colour, SIZES};
use crate::grid::{BadPoint, Point};
use crate::text::excerpt;

const RESULTS: [(&str, GameResult); 3] = [
    ("1-0", GameResult::Won(Colour::Black, Victory::Plain)),
    ("0-1", GameResult::Won(Colour::White, Victory::Plain)),
    ("1/2-1/2", GameResult::Draw),
];

pub fn read(text: &str) -> Result<GameRecord, BadRecord> {
    let text: String = text.chars().map(narrow).collect();
    let mut record = GameRecord::default();
    let mut count = 0;
    // The line of a move number that still waits for its move.
    let mut promised = None;
    let last_line = text.trim_end().lines().count();
    for (text, line) in text.lines().zip(1..) {
        if text.trim_start().starts_with('#') || (count == 0 && is_title(text)) {
            continue;
        }
        let mut words = words(text).peekable();
        while let Some(word) = words.next() {
            let is_last = line == last_line && words.peek().is_none();
            let refuse = |cause: Cause| Err(cause.at_move(line, count + 1));
            let point = match word.parse::<Point>() {
                Ok(point) if point.is_within(*SIZES.end()) => Some(point),
                Ok(_) | Err(BadPoint::OffBoard) => return refuse(Cause::OffBoard(excerpt(word))),
                _ if is_pass(word) => None,
                // Moves are numbered singly or in pairs. Any other number has lost its letter.
                _ if word.parse().is_ok_and(|it: usize| it == count + 1 || it == count / 2 + 1) => {
                    promised = Some(line);
                    continue;
                }
                _ => match RESULTS.into_iter().find(|&(written, _)| written == word) {
                    Some((_, result)) if is_last => {
                        record.result = Some(result);
                        continue;
                    }
                    _ if is_last && word.len() == 1 && word.contains(char::is_alphabetic) => {
                        return refuse(Cause::CutOff);
                    }
                    _ => return refuse(Cause::NotAMove(excerpt(word))),
                },
            };
            record.push_in_turn(point, line);
            (count, promised) = (count + 1, None);
        }
    }
    match promised {
        _ if count == 0 => Err(Cause::NotARecord.into()),
        Some(line) => Err(Cause::CutOff.at_move(line, count + 1)),
        None => Ok(GameRecord { size: size_for(record.played()), ..record }),
    }
}

pub fn write(record: &GameRecord) -> Result<String, CannotWrite> {
    let actions = record.moves.iter().map(|it| it.point.map_or(Action::Pass, Action::Place));
    let words: Vec<String> = actions.map(|action| action.to_string()).collect();
    if words.is_empty() { Err(CannotWrite::NoMoves) } else { Ok(words.join(" ") + "\n") }
}

/// A line that starts with a move or is mostly moves is never a title, so a slip in it is reported.
fn is_title(line: &str) -> bool {
    let mut words = words(line).filter(|word| word.parse::<usize>().is_err()).peekable();
    let is_move = |word: &str| word.parse::<Point>() != Err(BadPoint::Unreadable) || is_pass(word);
    !words.peek().is_some_and(|first| is_move(first))
        && words.map(|word| if is_move(word) { 1 } else { -1 }).sum::<isize>() <= 0
}

/// The plain form of a full-width character. Full normalisation can make a file ten times larger.
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from(b'!' + (u32::from(character) - u32::from('！')) as u8),
        _ => character,
    }
}

fn is_pass(word: &str) -> bool {
    word.parse() == Ok(Action::Pass)
}

/// Words end at spaces and punctuation, and where a letter follows a digit, as in `h8i9`.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| c.is_whitespace() || ",;.:()\"、。\u{feff}\u{200b}".contains(c);
    line.split(is_gap).flat_map(|mut rest| {
        std::iter::from_fn(move || {
            let mut pairs = rest.as_bytes().windows(2);
            let last = pairs.position(|it| it[0].is_ascii_digit() && it[1].is_ascii_alphabetic());
            let word;
            (word, rest) = rest.split_at(last.map_or(rest.len(), |last| last + 1));
            (!word.is_empty()).then_some(word)
        })
    })
}
