//! Games as bare numbers: Yixin-Board's `.sav`, RenLib's `.pos` and Shioi's `.ban`. Rows count from
//! the top.

use super::record::read_size;
use super::{BadRecord, Cause, GameRecord};
use crate::text::excerpt;

const SIZE: u8 = 15;
const POS_PASS: u8 = 240;

/// The words from the first line of numbers on, each with its line.
fn words(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let is_title = |line: &str| line.split_whitespace().any(|word| word.parse::<i64>().is_err());
    let lines =
        text.lines().zip(1..).skip_while(move |(it, _)| is_title(it) || it.trim().is_empty());
    lines.flat_map(|(text, line)| text.split_whitespace().map(move |word| (word, line)))
}

/// No board is as large as its first number.
pub fn is_ban(text: &str) -> bool {
    let is_move = |word: &str| word.parse().is_ok_and(|it: u16| (101..=1515).contains(&it));
    let mut lines = words(text).map(|(word, line)| is_move(word).then_some(line));
    matches!((lines.next(), lines.next()), (Some(Some(first)), Some(Some(second))) if first < second)
}

/// `.ban` is a move a line: 100 × column + row, both from 1.
pub fn read_ban(text: &str) -> Result<GameRecord, BadRecord> {
    let mut record = GameRecord::of_size(SIZE);
    for ((word, line), number) in words(text).zip(1..) {
        let both: i64 =
            word.parse().map_err(|_| Cause::NotAMove(excerpt(word)).at_move(line, number))?;
        record.push_from_top((both / 100 - 1, both % 100 - 1), word, line)?;
    }
    Ok(record)
}

pub fn is_sav(text: &str) -> bool {
    words(text).take(3).filter(|(word, _)| word.parse::<u16>().is_ok()).count() == 3
}

/// `.sav` is text: the height, the width, the count, and then a row and a column for each move.
pub fn read_sav(text: &str) -> Result<GameRecord, BadRecord> {
    let mut words = words(text);
    let mut number = |of_move: usize| match words.next() {
        Some((word, line)) => match word.parse::<i64>() {
            Ok(number) => Ok((number, line)),
            Err(_) => Err(Cause::NotAMove(excerpt(word)).at_move(line, of_move)),
        },
        None => Err(Cause::CutOff.at_move(0, of_move)),
    };
    let [(height, line), (width, _), (count, _)] = [number(1)?, number(1)?, number(1)?];
    let size = read_size(&format!("{width}x{height}")).map_err(|cause| cause.on_line(line))?;
    let mut record = GameRecord::of_size(size);
    for index in 1..=count as usize {
        let [(row, line), (column, _)] = [number(index)?, number(index)?];
        record.push_from_top((column, row), &format!("{row} {column}"), line)?;
    }
    match words.find(|(word, _)| word.parse::<i64>().is_ok()) {
        Some((word, line)) => Err(Cause::NotAMove(excerpt(word)).at_move(line, count as usize + 1)),
        None => Ok(record),
    }
}

/// `.pos` is bytes: the count, and then 15 × row + column for each move. Yixin-Board reads the two
/// the other way round, but only RenLib writes such files.
pub fn read_pos(bytes: &[u8]) -> Option<GameRecord> {
    let (_, moves) = bytes
        .split_first()
        .filter(|(count, moves)| **count > 0 && usize::from(**count) == moves.len())?;
    let mut record = GameRecord::of_size(SIZE);
    for &byte in moves {
        match byte {
            POS_PASS => record.push_in_turn(None, 0).ok()?,
            _ => record.push_from_top(((byte % SIZE).into(), (byte / SIZE).into()), "", 0).ok()?,
        }
    }
    // It has no header, so only a legal game is taken for one.
    let is_legal = record.clone().check(None).is_ok_and(|it| it.record.illegal_end.is_none());
    is_legal.then_some(record)
}
