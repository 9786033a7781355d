//! ShowRenju's `.bdt`, a game a line: `EVENT=[black,white,result,moves,other fifth,swap,comment]`.

use super::record::known;
use super::{BadRecord, Cause, GameRecord, GameResult, moves};
use crate::gomoku::{Colour, Rule};
use crate::text::excerpt;

const SIZE: u8 = 15;

pub fn has_game(text: &str) -> bool {
    let is_game = |line: &str| {
        let result = line.split_once("=[").and_then(|(_, fields)| fields.split(',').nth(2));
        result.is_some_and(|it| ["+", "-", "=", "?", ""].contains(&it.trim()))
    };
    text.lines().take(moves::SAMPLE).any(is_game)
}

pub fn games(text: &str) -> impl Iterator<Item = Result<GameRecord, BadRecord>> {
    let lines = text.lines().zip(1..);
    lines.filter_map(|(text, line)| Some(read(text.split_once("=[")?, line)))
}

fn read((event, fields): (&str, &str), line: usize) -> Result<GameRecord, BadRecord> {
    let fields = fields.trim_end().strip_suffix(']').ok_or(Cause::CutOff.on_line(line))?;
    let mut fields = fields.splitn(7, ',').map(str::trim);
    let [black, white, result, moves, fifth, swap, comment] =
        [(); 7].map(|()| fields.next().unwrap_or_default());
    let mut record = GameRecord { rule: Some(Rule::Renju), ..GameRecord::of_size(SIZE) };
    record.names = [black, white].map(|name| known(name).unwrap_or_default());
    record.result = match result {
        "+" => Some(GameResult::won_by(Colour::Black)),
        "-" => Some(GameResult::won_by(Colour::White)),
        "=" => Some(GameResult::Draw),
        _ => None,
    };
    record.inform("EV", event);
    record.keep("GC", comment);
    record.keep("RIFALT", fifth);
    record.keep("RIFSWAP", swap);
    // Two digits a move, from 1: the column, and the row from the bottom.
    for (pair, number) in moves.as_bytes().chunks(2).zip(1..) {
        let word = String::from_utf8_lossy(pair);
        match i64::from_str_radix(&word, 16) {
            _ if pair.len() < 2 => return Err(Cause::CutOff.at_move(line, number)),
            Ok(0) => record.push_in_turn(None, line)?,
            Ok(both) => {
                record.push_from_top((both / 16 - 1, i64::from(SIZE) - both % 16), &word, line)?
            }
            Err(_) => return Err(Cause::NotAMove(excerpt(&word)).at_move(line, number)),
        }
    }
    Ok(record)
}
