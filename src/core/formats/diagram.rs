//! A board drawn in text, with `.` for an empty point. It may have numbers and letters around it.

use super::stones::{position, stated_side};
use super::{BadRecord, Cause, Doubt, GameRecord, Reading, moves};
use crate::gomoku::{Colour, SIZES};
use crate::grid::Point;
use crate::text::excerpt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cell {
    Empty,
    Nought,
    Cross,
    Stone(Colour),
}

struct Row {
    number: Option<u8>,
    cells: Vec<Cell>,
    line: usize,
}

#[derive(Clone, Debug)]
pub struct Layout {
    x_is_black: Option<bool>,
    pub doubt: Option<Doubt>,
}

impl Layout {
    /// `None` if no board begins near the start of the text.
    pub fn of(text: &str, reading: Reading) -> Option<Self> {
        text.lines().take(moves::SAMPLE).filter_map(|text| Row::read(text, 0)).nth(1)?;
        let is_open = |rows: Vec<Row>| {
            let [noughts, crosses] = [Cell::Nought, Cell::Cross].map(|it| count(&rows, it));
            noughts + crosses > 0 && noughts.abs_diff(crosses) != 1
        };
        let is_in_doubt = reading.x_is_black.is_none() && boards(text).any(is_open);
        let doubt = is_in_doubt.then_some(Doubt::XIsBlack(false));
        Some(Self { x_is_black: reading.x_is_black, doubt })
    }

    pub fn games<'a>(
        &self,
        text: &'a str,
    ) -> impl Iterator<Item = Result<GameRecord, BadRecord>> + Send + use<'a> {
        let (x_is_black, side) = (self.x_is_black, stated_side(text));
        // Moves written beside a board would otherwise be lost.
        let mut others =
            text.lines().zip(1..).filter(|&(text, line)| Row::read(text, line).is_none());
        let stray = others.find(|(text, _)| moves::has_stray_point(&moves::plain(text)));
        let stray = stray.map(|(text, line)| Cause::NotUnderstood(excerpt(text)).on_line(line));
        boards(text).map(move |rows| match &stray {
            Some(bad) => Err(bad.clone()),
            None => read(&rows, x_is_black, side),
        })
    }
}

impl Row {
    fn read(text: &str, line: usize) -> Option<Self> {
        let text = moves::narrow(text);
        let inner = text.trim().trim_start_matches(|c: char| c.is_ascii_digit());
        let number = text.trim().strip_suffix(inner)?.parse().ok();
        let inner = inner.trim_end_matches(|c: char| c.is_ascii_digit());
        let signs = inner.chars().filter(|&c| !c.is_whitespace() && c != '|');
        let cells = signs.map(|sign| match sign {
            '.' | '+' | '·' => Some(Cell::Empty),
            'o' | 'O' => Some(Cell::Nought),
            'x' | 'X' => Some(Cell::Cross),
            '●' => Some(Cell::Stone(Colour::Black)),
            '○' => Some(Cell::Stone(Colour::White)),
            _ => None,
        });
        let cells: Vec<Cell> = cells.take(usize::from(u8::MAX)).collect::<Option<_>>()?;
        (cells.len() >= usize::from(*SIZES.start())).then_some(Self { number, cells, line })
    }
}

/// A board has as many rows as its first row has cells, unless other text ends it sooner.
fn boards(text: &str) -> impl Iterator<Item = Vec<Row>> + Send {
    let lines = text.lines().zip(1..).filter(|(text, _)| !text.trim().is_empty());
    let mut rows = lines.map(|(text, line)| Row::read(text, line));
    std::iter::from_fn(move || {
        let first = rows.find_map(|row| row)?;
        let rest = rows.by_ref().take(first.cells.len() - 1).map_while(|row| row);
        Some([first].into_iter().chain(rest).collect())
    })
}

fn count(rows: &[Row], wanted: Cell) -> usize {
    rows.iter().flat_map(|row| &row.cells).filter(|&&cell| cell == wanted).count()
}

fn read(
    rows: &[Row],
    x_is_black: Option<bool>,
    side: Option<Colour>,
) -> Result<GameRecord, BadRecord> {
    let size = rows.len() as u8;
    let odd = rows.iter().find(|row| row.cells.len() != rows.len() || !SIZES.contains(&size));
    if let Some(row) = odd {
        let size = excerpt(&format!("{}x{size}", row.cells.len()));
        return Err(Cause::Size { size }.on_line(row.line));
    }
    let x_is_black =
        x_is_black.unwrap_or(count(rows, Cell::Cross) == count(rows, Cell::Nought) + 1);
    let cross = if x_is_black { Colour::Black } else { Colour::White };
    let mut stones = [Vec::new(), Vec::new()];
    for (row, from_top) in rows.iter().zip((1..=size).rev()) {
        let number = row.number.unwrap_or(from_top);
        if !(1..=size).contains(&number) {
            return Err(Cause::OffBoard(excerpt(&number.to_string())).on_line(row.line));
        }
        for (&cell, column) in row.cells.iter().zip(0..) {
            let colour = match cell {
                Cell::Empty => continue,
                Cell::Nought => cross.other(),
                Cell::Cross => cross,
                Cell::Stone(colour) => colour,
            };
            stones[colour as usize].push(Point::new(column, number - 1));
        }
    }
    Ok(GameRecord { size, ..position(stones, side, rows[0].line)? })
}
