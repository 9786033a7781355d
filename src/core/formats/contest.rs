//! Records of the Chinese computer-games contests:
//! `{[C5][first][second][result][date place][event];B(H,8);W(I,9)}`.

use super::record::{dashed_date, known};
use super::{BadRecord, Cause, GameRecord, GameResult, Move};
use crate::gomoku::{Colour, Rule};
use crate::grid::Point;
use crate::text::excerpt;

const START: &str = "{[";

pub fn has_game(text: &str) -> bool {
    let is_code = |code: &str| code.len() <= 4 && code.bytes().all(|it| it.is_ascii_alphanumeric());
    text.split(START).nth(1).and_then(|game| game.split_once(']')).is_some_and(|it| is_code(it.0))
}

pub fn games(text: &str) -> impl Iterator<Item = Result<GameRecord, BadRecord>> {
    let parts = text.split(START).scan(1, |line: &mut usize, part| {
        let start = *line;
        *line += part.matches('\n').count();
        Some((part, start))
    });
    parts.skip(1).map(|(game, line)| read(game, line))
}

fn read(text: &str, line: usize) -> Result<GameRecord, BadRecord> {
    let (text, _) = text.split_once('}').ok_or(Cause::CutOff.on_line(line))?;
    let (header, moves) = text.split_once(';').unwrap_or((text, ""));
    let mut fields = header.split(']').map(|field| field.trim().trim_start_matches('['));
    let mut field = || fields.next().unwrap_or_default();
    match field() {
        "C5" | "c5" => {}
        "C6" | "c6" => return Err(Cause::OtherRule(excerpt("Connect6")).on_line(line)),
        other => return Err(Cause::OtherGame(excerpt(other)).on_line(line)),
    }
    let mut record = GameRecord { rule: Some(Rule::Renju), ..GameRecord::of_size(15) };
    record.names = [field(), field()].map(|name| known(name).unwrap_or_default());
    record.result = result(field());
    let mut when = field().split_whitespace();
    record.date = when.next().and_then(dashed_date);
    record.inform("PC", &when.filter(|word| !word.contains(':')).collect::<Vec<_>>().join(" "));
    record.inform("EV", field());
    for word in moves.split(';').map(str::trim).filter(|word| !word.is_empty()) {
        let number = record.moves.len() + 1;
        let (colour, point) =
            stone(word).ok_or(Cause::NotAMove(excerpt(word)).at_move(line, number))?;
        record.push(Move { colour, point: Some(point), line })?;
    }
    Ok(record)
}

fn result(text: &str) -> Option<GameResult> {
    let has = |signs: [char; 2]| text.contains(signs);
    match () {
        _ if has(['先', '黑']) => Some(GameResult::won_by(Colour::Black)),
        _ if has(['后', '白']) => Some(GameResult::won_by(Colour::White)),
        _ => has(['平', '和']).then_some(GameResult::Draw),
    }
}

/// Reads `B(H,8)`, which a remark such as `MARK[1]` may follow.
fn stone(word: &str) -> Option<(Colour, Point)> {
    let (colour, rest) = word.split_once('(')?;
    let colour = ["B", "W"].iter().position(|it| colour.trim().eq_ignore_ascii_case(it))?;
    Some((Colour::BOTH[colour], rest.split_once(')')?.0.replace([',', ' '], "").parse().ok()?))
}
