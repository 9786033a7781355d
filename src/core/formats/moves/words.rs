//! Telling the moves of a line from what people write around them.

use std::borrow::Cow;

use crate::gomoku::Action;
use crate::grid::{BadPoint, Point};

/// From here up are the scripts that are written without spaces, and their punctuation.
const FIRST_IDEOGRAPH: char = '\u{2e80}';

/// Gives full-width characters their plain forms. Full normalisation can make a file ten times larger.
pub fn narrow(text: &str) -> Cow<'_, str> {
    let plain = |character: char| match character {
        '！'..='～' => char::from(b'!' + (u32::from(character) - u32::from('！')) as u8),
        _ => character,
    };
    if text.is_ascii() { text.into() } else { text.chars().map(plain).collect() }
}

/// Words end at spaces and punctuation, and where a letter follows a digit, as in `h8i9`.
pub fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    let is_gap = |c: char| {
        c.is_whitespace() || c >= FIRST_IDEOGRAPH || ",;.:()[]\"'`*_+>?!“”‘’«»→\u{200b}".contains(c)
    };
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

/// A point, on the board or off it, or a pass.
pub fn is_move(word: &str) -> bool {
    word.parse::<Point>() != Err(BadPoint::Unreadable) || word.parse() == Ok(Action::Pass)
}

pub fn count_moves(text: &str) -> usize {
    words(text).filter(|word| is_move(word)).count()
}

/// The part of a line that is to be read as moves. Titles stand only before the `first` move.
pub fn moves_of_line(line: &str, is_first: bool) -> Option<&str> {
    if line.trim_start().starts_with('#') {
        return None;
    }
    let quoted = line.split('`').skip(1).step_by(2).max_by_key(|part| count_moves(part));
    let labelled = line.split_once(':').filter(|(label, _)| count_moves(label) == 0);
    let inner = quoted.or(labelled.map(|(_, rest)| rest)).filter(|it| count_moves(it) > 1);
    let moves = inner.unwrap_or(line);
    (!is_first || !is_title(moves)).then_some(moves)
}

/// A line that starts with a move, is mostly moves or has three running is never a title, so a
/// slip in it is reported.
fn is_title(line: &str) -> bool {
    let kinds = words(line).filter(|word| word.parse::<usize>().is_err()).map(is_move);
    let mut runs = kinds.clone().scan(0, |run: &mut usize, is_move| {
        *run = if is_move { *run + 1 } else { 0 };
        Some(*run)
    });
    kinds.clone().next() != Some(true)
        && runs.all(|run| run < 3)
        && kinds.map(|is_move| if is_move { 1 } else { -1 }).sum::<isize>() <= 0
}

/// What follows the label of a line such as `Rule: Renju`.
pub fn named_rule(line: &str) -> Option<&str> {
    let (label, rule) = line.split_once(':')?;
    let label = label.trim().to_lowercase();
    ["rule", "rules", "规则", "規則"].contains(&&*label).then_some(rule)
}

/// Takes `{black stones}{white stones}` off the end of a line, as a board code has them.
pub fn split_set_up(line: &str) -> (&str, Option<[Vec<Point>; 2]>) {
    let split = || {
        let (moves, rest) = line.trim_end().strip_suffix('}')?.split_once('{')?;
        let (black, white) = rest.split_once("}{")?;
        let points = |text: &str| words(text).map(|word| word.parse().ok()).collect::<Option<_>>();
        Some((moves, Some([points(black)?, points(white)?])))
    };
    split().unwrap_or((line, None))
}
