//! The SGF properties that are no moves, as a node's notes.

use super::properties::{point, result, unescape, upright};
use crate::formats::record::tidy;
use crate::formats::renjunet::FIELD_PREFIX;
use crate::formats::{Encoding, GameResult};
use crate::grid::Point;
use crate::tree::{Judgement, Mark, Notes, Property};

/// The game information that a record's own fields stand for, in the order it is written.
pub const HEADER: [&str; 5] = ["RU", "PB", "PW", "DT", "RE"];

/// In a tree's root, the encoding that its file came in.
pub const ENCODING: &str = "CA";

/// SGF's properties that tell who played a game, when, and how it went.
const GAME_INFORMATION: [&str; 21] = [
    "AN", "BR", "BT", "CP", "DT", "EV", "GC", "GN", "ON", "OT", "PB", "PC", "PW", "RE", "RO", "RU",
    "SO", "TM", "US", "WR", "WT",
];

pub const JUDGEMENTS: [(Judgement, &str, &str); 6] = [
    (Judgement::VeryGood, "TE", "2"),
    (Judgement::Good, "TE", "1"),
    (Judgement::Interesting, "IT", ""),
    (Judgement::Doubtful, "DO", ""),
    (Judgement::VeryBad, "BM", "2"),
    (Judgement::Bad, "BM", "1"),
];

/// A kept property as text for one line, unless it is empty.
pub fn stated(notes: &Notes, name: &str) -> Option<String> {
    Some(tidy(&unescape(notes.property(name)?))).filter(|text| !text.is_empty())
}

/// The same, whole and with its lines.
pub fn stated_in_full(notes: &Notes, name: &str) -> Option<String> {
    Some(unescape(notes.property(name)?).trim().replace('\0', "")).filter(|text| !text.is_empty())
}

pub fn stated_encoding(notes: &Notes) -> Option<&'static Encoding> {
    Encoding::for_label(notes.property(ENCODING)?.as_bytes())
}

pub fn is_game_information(property: &Property) -> bool {
    let name = &*property.name;
    GAME_INFORMATION.contains(&name)
        || ["SW", "FA"].contains(&name)
        || name.starts_with(FIELD_PREFIX)
}

pub fn stated_result(notes: &Notes) -> Option<GameResult> {
    result(notes.property("RE")?.trim())
}

/// The names of the properties that a record's own fields do not stand for.
pub fn other_properties(notes: &Notes) -> impl Iterator<Item = &str> {
    let names = notes.properties.iter().map(|property| &*property.name);
    names.filter(|&name| name != ENCODING && !HEADER.contains(&name))
}

/// Adds one value of a property. What cannot be understood is kept as it is.
pub fn add(notes: &mut Notes, name: &str, value: &str, size: u8) {
    if name == "C" {
        if !notes.comment.is_empty() {
            notes.comment += "\n\n";
        }
        notes.comment += &unescape(value);
    } else if let Some(judgement) = judgement(name, value).filter(|_| notes.judgement.is_none()) {
        notes.judgement = Some(judgement);
    } else if let Some(marks) = marks(name, value, size) {
        // A rectangle is many marks in a few letters, and a board shows only so many.
        let room = (4 * usize::from(size).pow(2)).saturating_sub(notes.marks.len());
        if marks.len() <= room { notes.marks.extend(marks) } else { keep(notes, name, value) }
    } else {
        keep(notes, name, value);
    }
}

fn keep(notes: &mut Notes, name: &str, value: &str) {
    // Only the latest are looked through, so that a node with a great many is still quick.
    match notes.properties.iter_mut().rev().take(64).find(|property| property.name == name) {
        Some(property) if HEADER.contains(&name) => property.values = vec![value.into()],
        Some(property) => property.values.push(value.into()),
        None => notes.properties.push(Property { name: name.into(), values: vec![value.into()] }),
    }
}

fn judgement(name: &str, value: &str) -> Option<Judgement> {
    let named = || JUDGEMENTS.into_iter().filter(|&(_, own, _)| own == name);
    Some(named().find(|&(.., own)| own == value.trim()).or_else(|| named().next_back())?.0)
}

fn marks(name: &str, value: &str, size: u8) -> Option<Vec<Mark>> {
    let on_board = |word: &str| upright(point(word.trim())?, size).ok();
    let (first, second) = value.split_once(':').unzip();
    let shape: fn(Point) -> Mark = match name {
        "LB" => return Some(vec![Mark::Label(on_board(first?)?, unescape(second?).into())]),
        "AR" => return Some(vec![Mark::Arrow(on_board(first?)?, on_board(second?)?)]),
        "TR" => Mark::Triangle,
        "CR" => Mark::Circle,
        "SQ" => Mark::Square,
        "MA" => Mark::Cross,
        _ => return None,
    };
    let (from, to) = (on_board(first.unwrap_or(value))?, on_board(second.unwrap_or(value))?);
    let span = |a: u8, b: u8| a.min(b)..=a.max(b);
    let row = |row: u8| span(from.column, to.column).map(move |it| shape(Point::new(it, row)));
    Some(span(from.row, to.row).flat_map(row).collect())
}
