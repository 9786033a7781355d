//! Moves as SGF's pairs of letters and nothing else: `hhig` is h8 i9, and `pp` is a pass.

use super::{BadRecord, Cause, GameRecord, moves};
use crate::text::excerpt;

const CENTRE: [u8; 2] = *b"hh";
const PASS: [u8; 2] = *b"pp";
/// So many pairs are no word, wherever the first stone is.
const LONGEST_WORD: usize = 7;

/// `None` if the line holds anything else.
fn pairs(line: &str) -> Option<Vec<[u8; 2]>> {
    let mut all = Vec::new();
    for word in line.to_ascii_lowercase().split([' ', '\t', ',']) {
        let (pairs, rest) = word.as_bytes().as_chunks();
        if !rest.is_empty() || !word.bytes().all(|letter| (b'a'..=b'p').contains(&letter)) {
            return None;
        }
        all.extend(pairs);
    }
    Some(all)
}

fn begins_game(line: &str) -> bool {
    pairs(line).is_some_and(|it| it.first() == Some(&CENTRE) || it.len() > LONGEST_WORD)
}

pub fn has_game(text: &str) -> bool {
    let mut lines = text.lines().take(moves::SAMPLE);
    lines.any(begins_game) && !lines.any(|line| moves::count_moves(line) > 0)
}

/// A line goes on with the game before it, unless it begins where that game did.
pub fn games(text: &str) -> impl Iterator<Item = Result<GameRecord, BadRecord>> {
    let lines = text.lines().zip(1..).skip_while(|(text, _)| !begins_game(text));
    let mut lines = lines.filter(|(text, _)| !text.trim().is_empty()).peekable();
    std::iter::from_fn(move || {
        let start = |text: &str| pairs(text)?.first().copied();
        let first = lines.next()?;
        let mut game = vec![first];
        game.extend(std::iter::from_fn(|| lines.next_if(|next| start(next.0) != start(first.0))));
        Some(read(&game))
    })
}

fn read(lines: &[(&str, usize)]) -> Result<GameRecord, BadRecord> {
    let mut record = GameRecord::of_size(15);
    for &(text, line) in lines {
        let not_a_move = Cause::NotAMove(excerpt(text)).at_move(line, record.moves.len() + 1);
        for pair in pairs(text).ok_or(not_a_move)? {
            let [column, row] = pair.map(|letter| i64::from(letter - b'a'));
            match pair {
                PASS => record.push_in_turn(None, line)?,
                _ => record.push_from_top((column, row), &String::from_utf8_lossy(&pair), line)?,
            }
        }
    }
    Ok(record)
}
