//! Piskvork's PSQ: a header, a move a line as `x,y,ms` from the top left, then names and a result.

use super::record::{read_rule, read_size, rule_name, tidy};
use super::{BadRecord, CannotWrite, Cause, GameRecord, GameResult, Victory};
use crate::gomoku::Colour;
use crate::grid::Point;
use crate::text::excerpt;

const PROGRAM: &str = "Piskvorky";
/// Keeps the place of a player who has no name.
const NAMELESS: &str = "?";

/// A line after the header.
enum Line<'a> {
    Move {
        x: i64,
        y: i64,
        is_timed: bool,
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
    let lines = text.split_inclusive('\n').zip(1..);
    let mut lines = lines.filter(|(line, _)| !line.trim().is_empty()).peekable();
    std::iter::from_fn(move || {
        let header = lines.find(|(line, _)| is_header(line))?;
        Some(read(header, std::iter::from_fn(|| lines.next_if(|(line, _)| !is_header(line)))))
    })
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
    let mut record = GameRecord { size, ..GameRecord::default() };
    let mut names = Vec::new();
    let mut footer = None;
    let mut all_timed = true;
    for (text, line) in body {
        let number = record.moves.len() + 1;
        let refuse = |cause: Cause| Err(cause.at_move(line, number));
        let may_be_cut = !text.ends_with('\n') && footer.is_none();
        let text = text.trim();
        match (Line::of(text), footer) {
            (Line::Move { .. }, Some((text, line))) => {
                return Err(Cause::NotAMove(excerpt(text)).at_move(line, number));
            }
            (Line::Move { is_timed: false, .. }, _) if may_be_cut && all_timed && number > 1 => {
                return refuse(Cause::CutOff);
            }
            (Line::Broken | Line::Code(1..), _) if may_be_cut => return refuse(Cause::CutOff),
            (Line::Broken, None) => return refuse(Cause::NotAMove(excerpt(text))),
            (Line::Move { x, y, is_timed }, None) => {
                let Some(point) = point(x, y, size) else {
                    return refuse(Cause::OffBoard(format!("'{x},{y}'")));
                };
                record.push_in_turn(Some(point), line);
                all_timed &= is_timed;
                continue;
            }
            (Line::Result(winner, league), _) => {
                (record.result, record.rule) = (result(winner), read_rule(league));
            }
            (Line::Name, _) if names.len() < 2 => {
                names.push(if text == NAMELESS { String::new() } else { tidy(text) });
            }
            _ => {}
        }
        footer.get_or_insert((text, line));
    }
    // One name alone could be either player's.
    record.names = names.try_into().unwrap_or_default();
    // The header's last field says which of the two began.
    if fields.get(2).is_some_and(|field| field.trim() == "1") {
        record.names.reverse();
    }
    Ok(record)
}

pub fn write(record: &GameRecord) -> Result<String, CannotWrite> {
    let size = record.size;
    // Levels of 0:0 make both sides people.
    let mut lines = vec![format!("{PROGRAM} {size}x{size}, 0:0, 0")];
    for played in &record.moves {
        let Point { column, row } = played.point.ok_or(CannotWrite::Pass)?;
        lines.push(format!("{},{},0", u16::from(column) + 1, size.saturating_sub(row)));
    }
    if record.names.iter().any(|name| !name.is_empty()) {
        lines.extend(record.names.iter().map(|name| {
            let reads_back = matches!(Line::of(name), Line::Name) && !is_header(name);
            if reads_back && !name.is_empty() { name.clone() } else { NAMELESS.to_owned() }
        }));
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
            (Ok(y), None) => Self::Move { x, y, is_timed: false },
            (Ok(y), Some(time)) if time.parse::<f64>().is_ok() => {
                Self::Move { x, y, is_timed: true }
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

fn point(x: i64, y: i64, size: u8) -> Option<Point> {
    let [x, y] = [x, y].map(|it| u8::try_from(it).ok().filter(|it| (1..=size).contains(it)));
    Some(Point::new(x? - 1, size - y?))
}

fn result(winner: i64) -> Option<GameResult> {
    match winner {
        0 => Some(GameResult::Draw),
        1 => Some(GameResult::Won(Colour::Black, Victory::Plain)),
        2 => Some(GameResult::Won(Colour::White, Victory::Plain)),
        _ => None,
    }
}
