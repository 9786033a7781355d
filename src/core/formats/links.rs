//! Links that hold a game's moves. They are only read, and never opened.

use super::{BadRecord, Cause, GameRecord, moves, playok};
use crate::gomoku::Rule;
use crate::text::excerpt;

type Read = fn(&str, usize) -> Result<GameRecord, BadRecord>;

/// Each site, with what comes just before its moves and how they are read.
const SITES: [(&str, &[&str], Read); 3] = [
    ("gomocalc.com", &["#/", "#"], |text, line| moves::read([(text, line)].into_iter())),
    ("playok.com", &["g=gm+", "g=gm%2b", "g=gm%20"], read_playok),
    ("renjuportal.com", &["mvs=", "mv="], read_hexadecimal),
];

/// A game for each link. A bare address, as in a title, is none.
pub fn games(text: &str) -> impl Iterator<Item = Result<GameRecord, BadRecord>> {
    let lines = text.lines().zip(1..).filter(|(text, _)| text.contains('/'));
    lines.flat_map(|(text, line)| text.split_whitespace().filter_map(move |word| read(word, line)))
}

fn read(word: &str, line: usize) -> Option<Result<GameRecord, BadRecord>> {
    let link = Some(word).filter(|word| word.contains(['?', '#']))?.to_ascii_lowercase();
    let (_, starts, read) = SITES.into_iter().find(|(site, ..)| link.contains(site))?;
    let rest = starts.iter().find_map(|start| link.split_once(start)).unwrap_or_default().1;
    let end = rest.find(|c: char| !c.is_ascii_alphanumeric() && !"+-_,%".contains(c));
    Some(match rest[..end.unwrap_or(rest.len())].trim_end_matches(',') {
        "" => Err(Cause::EmptyLink.on_line(line)),
        moves => read(&moves.replace("%20", " ").replace("%2b", " "), line),
    })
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
