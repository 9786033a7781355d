//! Gathers the properties of an SGF main line into a record.

use std::collections::BTreeSet;

use super::go::GoSigns;
use crate::formats::opening::Choices;
use crate::formats::record::{read_rule, read_size, size_for, tidy};
use crate::formats::{BadRecord, Cause, GameRecord, GameResult, Move, Victory, moves};
use crate::gomoku::{Action, Colour, Opening, SetUp};
use crate::grid::Point;
use crate::text::excerpt;

/// A pass, on boards where it is no point.
pub const OLD_PASS: Point = Point::new(19, 19);

/// Private properties, which other programs pass over: the opening rule, in the root, and the
/// choices and offers that were made before a node's move.
pub const OPENING: &str = "XO";
pub const CHOICES: &str = "XC";

/// Until [`MainLine::finish`], when the size is certain, rows count from the top.
#[derive(Default)]
pub struct MainLine {
    pub record: GameRecord,
    size: Option<u8>,
    /// For each colour and row, a bit for each column with a set-up stone.
    added: [[u32; 26]; 2],
    set_up_line: usize,
    to_move: Option<Colour>,
    /// Some programs write a node's move twice.
    move_of_node: Option<(Colour, Option<Point>)>,
    go: GoSigns,
    opening: Option<Opening>,
    choices: Choices,
}

impl MainLine {
    pub fn begin_node(&mut self) {
        self.move_of_node = None;
    }

    pub fn property(&mut self, name: &str, value: &str, line: usize) -> Result<(), BadRecord> {
        let word = value.trim();
        let here = |cause: Cause| cause.on_line(line);
        self.go.note(name, word, line);
        match name {
            "B" => self.play(Colour::Black, word, line)?,
            "W" => self.play(Colour::White, word, line)?,
            _ if word.is_empty() => {}
            "AB" => self.set_up(Some(Colour::Black), word, line).map_err(here)?,
            "AW" => self.set_up(Some(Colour::White), word, line).map_err(here)?,
            "AE" => self.set_up(None, word, line).map_err(here)?,
            // Gomoku is 4, but Go editors write 1 and some Renju programs 5.
            "GM" if !["1", "4", "5"].contains(&word) => {
                return Err(here(Cause::OtherGame(excerpt(word))));
            }
            "SZ" => self.size = Some(read_size(word).map_err(here)?),
            "PL" if self.record.moves.is_empty() => self.to_move = colour(word),
            "PB" => self.record.names[0] = tidy(&unescape(value)),
            "PW" => self.record.names[1] = tidy(&unescape(value)),
            "DT" => self.record.date = Some(tidy(&unescape(value))),
            "EV" => self.record.inform("EV", &unescape(value)),
            "GN" => self.record.inform("GN", &unescape(value)),
            "RO" => self.record.inform("RO", &unescape(value)),
            "RU" => self.record.rule = read_rule(word).map_err(here)?,
            "RE" => self.record.result = result(word),
            OPENING => self.opening = Opening::from_key(word),
            CHOICES => match choice(word) {
                Some(choice) => {
                    let own_move = usize::from(self.move_of_node.is_some());
                    self.choices.push(self.record.moves.len().saturating_sub(own_move), choice);
                }
                None => self.opening = None,
            },
            _ => {}
        }
        Ok(())
    }

    pub fn finish(self) -> Result<GameRecord, BadRecord> {
        let mut record = self.record;
        // ORC names the rule only in the game's title, as in `a-b(B) : RIF rule`.
        let in_title = record.title().and_then(|it| it.rsplit_once(':')?.1.strip_suffix(" rule"));
        record.rule = record.rule.or(in_title.and_then(|it| read_rule(it).ok()?));
        let added = self.added.map(|rows| points_of(&rows));
        let stones = added.iter().flatten().copied().chain(record.played());
        let size = self.size.unwrap_or_else(|| size_for(stones.filter(|&it| it != OLD_PASS)));
        record.size = size;
        for played in std::mem::take(&mut record.moves) {
            match played.point.filter(|&point| point != OLD_PASS || point.is_within(size)) {
                Some(point) if !point.is_within(size) => {
                    record.push_off_board(&letters(point), played.line)?
                }
                point => {
                    let point = point.and_then(|point| upright(point, size).ok());
                    record.push(Move { point, ..played })?;
                }
            }
        }
        let [black, white] = added.map(|points| {
            let points: Result<BTreeSet<_>, _> =
                points.iter().map(|&it| upright(it, size)).collect();
            points.map(Vec::from_iter).map_err(|cause| cause.on_line(self.set_up_line))
        });
        let (black, white) = (black?, white?);
        let by_count = if black.len() > white.len() { Colour::White } else { Colour::Black };
        let to_move = record.moves.first().map(|it| it.colour).or(self.to_move).unwrap_or(by_count);
        if !black.is_empty() || !white.is_empty() || to_move == Colour::White {
            record.set_up = Some(SetUp { black, white, to_move });
        }
        if let Some(opening) = self.opening {
            record.adopt_opening(opening, self.choices);
        }
        self.go.check(&record, self.size.is_some())?;
        Ok(record)
    }

    fn play(&mut self, colour: Colour, word: &str, line: usize) -> Result<(), BadRecord> {
        let point = point(word);
        if point.is_none() && !word.is_empty() && !word.eq_ignore_ascii_case("pass") {
            return Err(Cause::NotAMove(excerpt(word)).at_move(line, self.record.moves.len() + 1));
        }
        if self.move_of_node.replace((colour, point)) != Some((colour, point)) {
            self.record.push(Move { colour, point, line })?;
        }
        Ok(())
    }

    /// Fills or clears a point, or a rectangle such as `aa:cc`, whatever was set there before.
    fn set_up(&mut self, colour: Option<Colour>, word: &str, line: usize) -> Result<(), Cause> {
        if !self.record.moves.is_empty() {
            return Err(Cause::LateSetUp);
        }
        let (from, to) = word.split_once(':').unwrap_or((word, word));
        let (from, to) = point(from).zip(point(to)).ok_or_else(|| Cause::Syntax(excerpt(word)))?;
        let columns = (2 << from.column.max(to.column)) - (1 << from.column.min(to.column));
        for row in usize::from(from.row.min(to.row))..=usize::from(from.row.max(to.row)) {
            self.added.iter_mut().for_each(|rows| rows[row] &= !columns);
            if let Some(colour) = colour {
                self.added[colour as usize][row] |= columns;
            }
        }
        self.set_up_line = line;
        Ok(())
    }
}

pub fn choice(word: &str) -> Option<Action> {
    word.trim().parse().ok().filter(|action: &Action| action.is_choice())
}

fn points_of(rows: &[u32; 26]) -> Vec<Point> {
    let filled = (0..).zip(rows).filter(|&(_, &columns)| columns != 0);
    let row = |(row, &columns): (u8, &u32)| {
        (0..26).filter(move |it| columns >> it & 1 != 0).map(move |it| Point::new(it, row))
    };
    filled.flat_map(row).collect()
}

/// Capitals would mean lines beyond 26, so here they can only be the small letters.
pub fn point(word: &str) -> Option<Point> {
    let index =
        |letter: u8| letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a');
    let &[column, row] = word.as_bytes() else { return None };
    Some(Point::new(index(column)?, index(row)?))
}

pub fn upright(point: Point, size: u8) -> Result<Point, Cause> {
    if point.is_within(size) {
        return Ok(Point::new(point.column, size - 1 - point.row));
    }
    Err(Cause::OffBoard(excerpt(&letters(point))))
}

fn letters(point: Point) -> String {
    format!("{}{}", point.column_letter(), char::from(b'a' + point.row))
}

fn colour(word: &str) -> Option<Colour> {
    match word.chars().next()? {
        'B' | 'b' | '1' => Some(Colour::Black),
        'W' | 'w' | '2' => Some(Colour::White),
        _ => None,
    }
}

pub fn result(word: &str) -> Option<GameResult> {
    let is_draw =
        |text: &str| ["draw", "jigo"].iter().any(|it| text.trim().eq_ignore_ascii_case(it));
    let (winner, how) = match word.split_once('+') {
        Some((_, how)) if is_draw(how) => return Some(GameResult::Draw),
        Some(parts) => parts,
        None if word == "0" || is_draw(word) => return Some(GameResult::Draw),
        None => return moves::result(word),
    };
    let victory = match how.trim_start().chars().next() {
        Some('R' | 'r') => Victory::Resignation,
        Some('T' | 't') => Victory::Time,
        _ if ["f", "forfeit"].iter().any(|it| how.eq_ignore_ascii_case(it)) => Victory::Forfeit,
        _ => Victory::Plain,
    };
    Some(GameResult::Won(colour(winner)?, victory))
}

/// A backslash keeps the next character, or drops it if it ends the line.
pub fn unescape(value: &str) -> String {
    let mut text = String::new();
    let mut characters = value.chars();
    while let Some(character) = characters.next() {
        match character {
            '\\' => text.extend(characters.next().filter(|&next| next != '\n')),
            _ => text.push(character),
        }
    }
    text
}
