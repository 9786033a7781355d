//! Telling the moves of a line from what people write around them.

use std::borrow::Cow;

use crate::formats::stones::points;
use crate::gomoku::Action;
use crate::grid::{BadPoint, Point};

/// From here up are the scripts that are written without spaces, and their punctuation.
const FIRST_IDEOGRAPH: char = '\u{2e80}';
/// Cyrillic and Greek letters, and the Latin ones that they look like.
const LOOK_ALIKES: [&str; 2] = ["АВСЕНІЈКМОасеіјкмоΑΒΕΗΙΚΜΝΟο", "ABCEHIJKMOaceijkmoABEHIKMNOo"];
/// After one of these, what looks like a point is a name.
const NAMING_WORDS: [&str; 10] =
    ["board", "class", "division", "game", "group", "opening", "room", "round", "table", "version"];

/// Gives full-width characters their plain forms. Full normalisation can make a file ten times larger.
pub fn narrow(text: &str) -> Cow<'_, str> {
    let plain = |character: char| match character {
        '！'..='～' => char::from(b'!' + (u32::from(character) - u32::from('！')) as u8),
        _ => character,
    };
    if text.is_ascii() { text.into() } else { text.chars().map(plain).collect() }
}

/// The same, with a Latin column for each letter that looks like one and stands alone before a digit.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let (text, mut plain) = (narrow(text), String::new());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let is_column = characters.peek().is_some_and(char::is_ascii_digit)
            && !plain.ends_with(|last: char| last.is_lowercase() || last.is_uppercase());
        let mut pairs = LOOK_ALIKES[0].chars().zip(LOOK_ALIKES[1].chars());
        let latin = is_column.then(|| pairs.find(|pair| pair.0 == character)).flatten();
        plain.push(latin.map_or(character, |pair| pair.1));
    }
    plain.into()
}

/// Words end at spaces and punctuation, where a letter follows a digit as in `h8i9`, and where
/// ideographs begin or end.
pub fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    let is_gap = |c: char| {
        // 第 and 手 only count a move.
        c.is_whitespace()
            || c >= FIRST_IDEOGRAPH && !c.is_alphanumeric()
            || ",;.:()[]\"'`*_+>?!“”‘’«»→\u{200b}第手".contains(c)
    };
    line.split(is_gap).flat_map(|mut rest| {
        std::iter::from_fn(move || {
            let word;
            (word, rest) = split_word(rest);
            (!word.is_empty()).then_some(word)
        })
    })
}

fn split_word(text: &str) -> (&str, &str) {
    // The hyphen of `1-h8` parts a move from its number.
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let after_hyphen = text[digits..].strip_prefix('-').filter(|_| digits > 0);
    if let Some(rest) = after_hyphen.filter(|it| !it.starts_with(|c: char| c.is_ascii_digit())) {
        return (&text[..digits], rest);
    }
    let ends = text.chars().zip(text.char_indices().skip(1)).find(|&(last, (_, next))| {
        last.is_ascii_digit() && next.is_ascii_alphabetic()
            || (last >= FIRST_IDEOGRAPH) != (next >= FIRST_IDEOGRAPH)
    });
    text.split_at(ends.map_or(text.len(), |(_, (end, _))| end))
}

/// A point, on the board or off it, or a pass.
pub fn is_move(word: &str) -> bool {
    word.parse::<Point>() != Err(BadPoint::Unreadable) || word.parse() == Ok(Action::Pass)
}

pub fn count_moves(text: &str) -> usize {
    words(text).filter(|word| is_move(word)).count()
}

/// Whether a line that is not read as moves has a point that may be one.
pub fn has_stray_point(line: &str) -> bool {
    let is_stray = |(before, word): (&str, &str)| {
        word.parse().is_ok_and(|point: Point| point.is_within(15))
            && !NAMING_WORDS.iter().any(|name| name.eq_ignore_ascii_case(before))
            && !line.contains(&format!("({word})"))
    };
    let mut pairs = [""].into_iter().chain(words(line)).zip(words(line)).take(1000);
    !line.trim_start().starts_with('#') && pairs.any(is_stray)
}

pub enum Line<'a> {
    /// The part that is to be read as moves, and whether a name stood before it.
    Moves {
        text: &'a str,
        is_labelled: bool,
    },
    Remark,
    /// It has points that are not simply moves in order.
    Unclear,
}

impl<'a> Line<'a> {
    /// Titles stand only before the first move.
    pub fn of(line: &'a str, is_first: bool) -> Self {
        if line.trim_start().starts_with('#') {
            return Self::Remark;
        }
        let quoted = line.split('`').skip(1).step_by(2).max_by_key(|part| count_moves(part));
        let labelled = line.split_once(':').filter(|(label, _)| count_moves(label) == 0);
        let inner = quoted.or(labelled.map(|(_, rest)| rest)).filter(|it| count_moves(it) > 1);
        let text = inner.unwrap_or(line);
        if is_first && is_title(text) {
            return if has_stray_point(line) { Self::Unclear } else { Self::Remark };
        }
        let is_left_out = inner.is_some() && has_stray_point(&line.replacen(text, " ", 1));
        if is_left_out || is_grouped(text) {
            return Self::Unclear;
        }
        let is_labelled =
            inner.and(labelled).is_some_and(|(label, _)| label.contains(char::is_alphabetic));
        Self::Moves { text, is_labelled }
    }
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

/// Whether brackets or semicolons make a variation or lists of the moves, and not just pairs.
fn is_grouped(text: &str) -> bool {
    const SIGNS: [char; 5] = ['(', ')', '[', ']', ';'];
    if !text.contains(SIGNS) {
        return false;
    }
    let (mut depth, mut groups) = (0usize, Vec::new());
    for part in text.split_inclusive(SIGNS).take(2000) {
        groups.extend(Some((depth, count_moves(part))).filter(|group| group.1 > 0));
        // The numbers of `1) h8` close a bracket that was never opened.
        depth += usize::from(part.ends_with(['(', '[']));
        depth = depth.saturating_sub(part.ends_with([')', ']']).into());
    }
    groups.len() > 1 && groups.iter().any(|&(depth, moves)| moves > 2 || depth != groups[0].0)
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
        Some((moves, Some([points(black)?, points(white)?])))
    };
    split().unwrap_or((line, None))
}
