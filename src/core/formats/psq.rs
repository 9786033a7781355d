//! Piskvork's PSQ: a header, a move a line as `x,y,ms` from the top left, then names and a result.
//! Its older `.rec` has two names, and then the same lines counted from 0.

use std::ops::Range;

use super::record::{read_rule, read_size, rule_name, tidy};
use super::{BadRecord, CannotWrite, Cause, GameRecord, GameResult};
use crate::gomoku::Colour;
use crate::grid::Point;
use crate::text::excerpt;

const PROGRAM: &str = "Piskvorky";
/// Piskvork takes a player's line for the path of an engine, unless it begins with this.
const PERSON: &str = "homo-";
const REC_SIZE: u8 = 20;

/// A line after the header.
enum Line<'a> {
    Move {
        x: i64,
        y: i64,
        time: Option<f64>,
    },
    /// Piskvork's code for how the game ended, most often -1.
    Code(i64),
    /// Gomocup's winner and league, such as `2,Fastgame`.
    Result(i64, &'a str),
    /// Starts like a move, but is none.
    Broken,
    Name,
}

pub fn is_header(line: &str) -> bool {
    after_program(line).is_some_and(|rest| {
        rest.starts_with(|c: char| c.is_ascii_digit()) && rest.contains(['x', 'X'])
    })
}

pub fn games(text: &str) -> impl Iterator<Item = Result<GameRecord, BadRecord>> {
    let mut lines = filled_lines(text).peekable();
    std::iter::from_fn(move || {
        let header = lines.find(|(line, _)| is_header(line))?;
        Some(read(header, std::iter::from_fn(|| lines.next_if(|(line, _)| !is_header(line)))))
    })
}

/// The part of `text` that each game takes.
pub fn places(text: &str) -> Vec<Range<usize>> {
    let (mut starts, mut at) = (Vec::new(), 0);
    for line in text.split_inclusive(['\n', '\r']) {
        starts.extend(is_header(line).then_some(at));
        at += line.len();
    }
    starts.push(at);
    starts
        .windows(2)
        .map(|pair| pair[0]..pair[0] + text[pair[0]..pair[1]].trim_end().len())
        .collect()
}

fn read<'a>(
    (header, line): (&str, usize),
    body: impl Iterator<Item = (&'a str, usize)>,
) -> Result<GameRecord, BadRecord> {
    let fields: Vec<&str> = after_program(header).unwrap_or_default().splitn(3, ',').collect();
    if fields.len() < 3 && !header.ends_with('\n') {
        return Err(Cause::CutOff.on_line(line));
    }
    let size = read_size(fields[0]).map_err(|cause| cause.on_line(line))?;
    let (mut record, names) = read_body(size, 1, body)?;
    // One name alone could be either player's.
    record.names = names.try_into().unwrap_or_default();
    // The header's last field says which of the two began.
    if fields.get(2).is_some_and(|field| field.trim() == "1") {
        record.names.reverse();
    }
    Ok(record)
}

fn filled_lines(text: &str) -> impl Iterator<Item = (&str, usize)> + Clone {
    text.split_inclusive('\n').zip(1..).filter(|(line, _)| !line.trim().is_empty())
}

/// How many lines stand before the moves of a `.rec`. The last two of them are the names.
fn rec_start(text: &str) -> Option<usize> {
    let is_timed = |text: &str| matches!(Line::of(text.trim()), Line::Move { time: Some(_), .. });
    filled_lines(text).take(10).position(|(text, _)| is_timed(text)).filter(|&start| start >= 2)
}

pub fn is_rec(text: &str) -> bool {
    rec_start(text).is_some()
}

pub fn read_rec(text: &str) -> Result<GameRecord, BadRecord> {
    let mut lines = filled_lines(text).skip(rec_start(text).ok_or(Cause::NotARecord)? - 2);
    let names = [lines.next(), lines.next()].map(|line| name(line.unwrap_or_default().0.trim()));
    Ok(GameRecord { names, ..read_body(REC_SIZE, 0, lines)?.0 })
}

/// The moves, whose first column and row are `origin`, and the names that follow them.
fn read_body<'a>(
    size: u8,
    origin: i64,
    body: impl Iterator<Item = (&'a str, usize)>,
) -> Result<(GameRecord, Vec<String>), BadRecord> {
    let (mut record, mut names, mut footer) = (GameRecord::of_size(size), Vec::new(), None);
    // The stones of a tournament's opening take no time.
    let (mut all_timed, mut opening_length) = (true, None);
    for (text, line) in body {
        let number = record.moves.len() + 1;
        let refuse = |cause: Cause| Err(cause.at_move(line, number));
        let may_be_cut = !text.ends_with('\n') && footer.is_none();
        let text = text.trim();
        match (Line::of(text), footer) {
            (Line::Move { .. }, Some((text, line))) => {
                return Err(Cause::NotAMove(excerpt(text)).at_move(line, number));
            }
            (Line::Move { time: None, .. }, _) if may_be_cut && all_timed && number > 1 => {
                return refuse(Cause::CutOff);
            }
            (Line::Broken | Line::Code(1..), _) if may_be_cut => return refuse(Cause::CutOff),
            (Line::Broken, None) => return refuse(Cause::NotAMove(excerpt(text))),
            (Line::Move { x, y, time }, None) => {
                let at = (x.saturating_sub(origin), y.saturating_sub(origin));
                record.push_from_top(at, &format!("{x},{y}"), line)?;
                all_timed &= time.is_some();
                opening_length = opening_length.or(time.filter(|&it| it > 0.0).map(|_| number - 1));
                continue;
            }
            (Line::Result(winner, league), _) => {
                record.rule = read_rule(league).map_err(|cause| cause.on_line(line))?;
                // Gomocup counts the engines in the order in which they first thought.
                let is_reversed = opening_length.is_some_and(|length: usize| length % 2 == 1);
                record.result =
                    result(winner).map(|it| if is_reversed { it.reversed() } else { it });
            }
            (Line::Name, _) if names.len() < 2 => names.push(name(text)),
            _ => {}
        }
        footer.get_or_insert((text, line));
    }
    if record.result.is_some() {
        record.result = record.winner_by_five().map(GameResult::won_by).or(record.result);
    }
    Ok((record, names))
}

fn name(line: &str) -> String {
    match line.split_at_checked(PERSON.len()) {
        Some((start, rest)) if start.eq_ignore_ascii_case(PERSON) => {
            tidy(rest.strip_prefix(['1', '2']).unwrap_or(rest))
        }
        _ if line == "?" => String::new(),
        _ => tidy(line),
    }
}

pub fn write(record: &GameRecord) -> Result<String, CannotWrite> {
    let size = record.size;
    // Levels of 0:0 make both sides people.
    let mut lines = vec![format!("{PROGRAM} {size}x{size}, 0:0, 0")];
    for played in &record.moves {
        let Point { column, row } = played.point.ok_or(CannotWrite::Pass)?;
        lines.push(format!("{},{},0", u16::from(column) + 1, size.saturating_sub(row)));
    }
    for (number, name) in (1..).zip(&record.names) {
        lines.push(format!("{PERSON}{number} {name}").trim_end().to_owned());
    }
    lines.push("-1".to_owned());
    let winner = match record.result {
        None => -1,
        Some(GameResult::Draw) => 0,
        Some(GameResult::Won(Colour::Black, _)) => 1,
        Some(GameResult::Won(Colour::White, _)) => 2,
    };
    lines.extend(record.rule.map(|rule| format!("{winner},{}", rule_name(rule))));
    Ok(lines.join("\r\n") + "\r\n")
}

impl<'a> Line<'a> {
    fn of(text: &'a str) -> Self {
        let mut fields = text.split(',').map(str::trim);
        let Some(Ok(x)) = fields.next().map(str::parse) else {
            return Self::Name;
        };
        let Some(second) = fields.next() else {
            return Self::Code(x);
        };
        match (second.parse(), fields.next()) {
            (Ok(y), None) => Self::Move { x, y, time: None },
            (Ok(y), Some(time)) if time.parse::<f64>().is_ok() => {
                Self::Move { x, y, time: time.parse().ok() }
            }
            (_, None) if x <= 2 && second.starts_with(char::is_alphabetic) => {
                Self::Result(x, second)
            }
            _ => Self::Broken,
        }
    }
}

fn after_program(line: &str) -> Option<&str> {
    let line = line.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let (program, rest) = line.split_at_checked(PROGRAM.len())?;
    program.eq_ignore_ascii_case(PROGRAM).then(|| rest.trim())
}

fn result(winner: i64) -> Option<GameResult> {
    match winner {
        0 => Some(GameResult::Draw),
        1 => Some(GameResult::won_by(Colour::Black)),
        2 => Some(GameResult::won_by(Colour::White)),
        _ => None,
    }
}
