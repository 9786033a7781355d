//! Links that hold a game's moves. They are only read, and never opened.

use super::{BadRecord, Cause, GameRecord, Move, moves, playok, stones};
use crate::gomoku::{Colour, Rule, SetUp};
use crate::text::excerpt;
use crate::tree::Mark;

type Read = fn(&str, usize) -> Result<GameRecord, BadRecord>;

/// Each site, with what comes just before its moves and how they are read.
const SITES: [(&str, &[&str], Read); 3] = [
    ("gomocalc.com", &["#/", "#"], |text, line| moves::read([(text, line)].into_iter())),
    ("playok.com", &["g=gm+", "g=gm%2b", "g=gm%20"], read_playok),
    ("renjuportal.com", &["mvs=", "mv="], read_hexadecimal),
];

/// A game for each link. A bare address, as in a title, is none.
pub fn games(text: &str) -> impl Iterator<Item = Result<GameRecord, BadRecord>> {
    let lines = text.lines().zip(1..).filter(|(text, _)| text.contains(['/', '#']));
    lines.flat_map(|(text, line)| text.split_whitespace().filter_map(move |word| read(word, line)))
}

fn read(word: &str, line: usize) -> Option<Result<GameRecord, BadRecord>> {
    let link = Some(word).filter(|word| word.contains(['?', '#']))?.to_ascii_lowercase();
    if let Some(parts) = renju_note_parts(&link) {
        return Some(read_renju_note(&parts, line));
    }
    let (_, starts, read) = SITES.into_iter().find(|(site, ..)| link.contains(site))?;
    let rest = starts.iter().find_map(|start| link.split_once(start)).unwrap_or_default().1;
    let end = rest.find(|c: char| !c.is_ascii_alphanumeric() && !"+-_,%".contains(c));
    Some(match rest[..end.unwrap_or(rest.len())].trim_end_matches(',') {
        "" => Err(Cause::EmptyLink.on_line(line)),
        moves => read(&moves.replace("%20", " ").replace("%2b", " "), line),
    })
}

/// Renju Note may be served from any host, so it is known by what follows the `#`.
fn renju_note_parts(link: &str) -> Option<Vec<(String, String)>> {
    const KEYS: [&str; 8] = ["gid", "g", "o", "c", "b", "w", "p", "l"];
    let state = link.split_once('#')?.1.replace("%3a", ":").replace("%2c", ",");
    let state = state.trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && c != ':');
    let part = |text: &str| {
        let (key, value) = text.split_once(':').filter(|(key, _)| KEYS.contains(key))?;
        Some((key.to_owned(), value.to_owned()))
    };
    state.split(',').map(part).collect()
}

fn read_renju_note(parts: &[(String, String)], line: usize) -> Result<GameRecord, BadRecord> {
    let value = |key: &str| parts.iter().find(|part| part.0 == key).map_or("", |part| &part.1);
    let points = |key: &str| {
        stones::points(value(key)).ok_or_else(|| Cause::NotAMove(excerpt(value(key))).on_line(line))
    };
    let (played, black, white) = (points("g")?, points("b")?, points("w")?);
    let has_stones = !black.is_empty() || !white.is_empty();
    if played.is_empty() && !has_stones {
        return Err(Cause::EmptyLink.on_line(line));
    }
    let white_begins = value("o").contains('i') || played.is_empty() && black.len() > white.len();
    let to_move = if white_begins { Colour::White } else { Colour::Black };
    let mut record = GameRecord { rule: Some(Rule::Renju), ..GameRecord::of_size(15) };
    record.set_up = (has_stones || white_begins).then_some(SetUp { black, white, to_move });
    for (point, colour) in played.into_iter().zip([to_move, to_move.other()].into_iter().cycle()) {
        record.push(Move { colour, point: Some(point), line })?;
    }
    record.marks.extend(points("p")?.into_iter().map(Mark::Circle));
    record.marks.extend(points("l")?.as_chunks().0.iter().map(|&[from, to]| Mark::Arrow(from, to)));
    record.marks.retain(|mark| {
        mark.place().0.is_within(15) && mark.place().1.is_none_or(|it| it.is_within(15))
    });
    Ok(record)
}

fn read_playok(text: &str, line: usize) -> Result<GameRecord, BadRecord> {
    let mut reader = playok::Reader::new();
    let parted = ["black", "white", "--"]
        .iter()
        .fold(text.to_owned(), |text, word| text.replace(word, &format!(" {word} ")));
    reader.read_moves(&parted, line)?;
    Ok(GameRecord { rule: Some(Rule::Standard), ..reader.finish()? })
}

/// Two digits a move: the column, and the row from the top.
fn read_hexadecimal(text: &str, line: usize) -> Result<GameRecord, BadRecord> {
    let mut record = GameRecord { rule: Some(Rule::Renju), ..GameRecord::of_size(15) };
    for (pair, number) in text.as_bytes().chunks(2).zip(1..) {
        let word = String::from_utf8_lossy(pair);
        match i64::from_str_radix(&word, 16) {
            _ if pair.len() < 2 => return Err(Cause::CutOff.at_move(line, number)),
            Ok(both) => record.push_from_top((both / 16, both % 16), &word, line)?,
            Err(_) => return Err(Cause::NotAMove(excerpt(&word)).at_move(line, number)),
        }
    }
    Ok(record)
}
