//! Problems as text. `docs/manual/pegs.md` describes the format.

mod hashes;
mod signs;
mod tatham;

use std::fmt;

use unicode_normalization::UnicodeNormalization;

use super::{Board, Holes, Lattice, MOST_HOLES, Problem, SHEET};
use crate::grid::Point;
use crate::text;

/// In bytes.
pub const LONGEST_DIAGRAM: usize = 16 * 1024;

const GOAL: &str = "goal";

/// Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadDiagram {
    #[error("a diagram can be at most {LONGEST_DIAGRAM} bytes long")]
    TooLong,
    #[error("there is no diagram")]
    Empty,
    #[error(
        "line {line}, column {column}: {mark:?} is neither a peg (o) nor an empty hole (.); a remark begins with #"
    )]
    StrayMark { line: usize, column: usize, mark: char },
    #[error("line {line}, column {column}: both {one:?} and {other:?} could stand for a peg")]
    TwoPegMarks { line: usize, column: usize, one: char, other: char },
    #[error("line {line}: these holes are not in line with the others")]
    OutOfLine { line: usize },
    #[error("line {line}: where # stands for no hole, every row must be as wide as the others")]
    UnevenRow { line: usize },
    #[error(
        "line {line}: this could be a remark or a row, so either o or x could be the peg; write the empty holes as full stops"
    )]
    RowOrRemark { line: usize },
    #[error("line {line}: a game ID of this size needs {count} letters, each P, H or O")]
    BadGameId { line: usize, count: usize },
    #[error("line {line}: add a line that says 'triangular' or 'square', as it could be either")]
    WhichLattice { line: usize },
    #[error("line {line}: the goal {} is not a hole of this board", text::excerpt(.name))]
    NoSuchHole { line: usize, name: String },
    #[error("a board can have at most {MOST_HOLES} holes, within {SHEET} rows and columns")]
    TooLarge,
}

/// A hole, or a sign for no hole, as it was typed.
#[derive(Clone, Copy)]
struct Mark {
    sign: char,
    line: usize,
    column: usize,
    /// Its column with tabs opened out, and its row among those with holes.
    x: i32,
    row: i32,
}

#[derive(Default)]
struct Typed {
    lattice: Option<Lattice>,
    marks: Vec<Mark>,
    /// Each with its line.
    goal: Vec<(usize, String)>,
}

impl Problem {
    /// Reads a file, in UTF-8 or with a byte order mark.
    pub fn decode(bytes: &[u8]) -> Result<Self, BadDiagram> {
        if bytes.len() > LONGEST_DIAGRAM {
            return Err(BadDiagram::TooLong);
        }
        let mut typed = Typed::read(&encoding_rs::UTF_8.decode(bytes).0)?;
        typed.align_grid();
        let marks = signs::holes(&typed.marks);
        let peg = signs::peg(&marks, typed.marks.iter().any(|it| it.sign == signs::NO_HOLE))?;
        let (lattice, points) = typed.place(&marks)?;
        let holes_where = |is_wanted: &dyn Fn(&Mark) -> bool| -> Holes {
            marks.iter().zip(&points).filter(|(mark, _)| is_wanted(mark)).map(|it| *it.1).collect()
        };
        let holes = holes_where(&|_| true);
        let pegs = holes_where(&|mark| Some(mark.plain_sign()) == peg);
        let hole = |(line, name): &(usize, String)| {
            let hole = name.parse().ok().filter(|&hole| holes.contains(hole));
            hole.ok_or_else(|| BadDiagram::NoSuchHole { line: *line, name: name.clone() })
        };
        let ringed = holes_where(&Mark::is_ringed);
        let goal = typed.goal.iter().map(hole).chain(ringed.iter().map(Ok));
        let goal = goal.collect::<Result<_, _>>()?;
        Ok(Self { lattice, holes, pegs, goal })
    }
}

impl Typed {
    fn read(whole: &str) -> Result<Self, BadDiagram> {
        let (mut typed, mut row) = (Self::default(), 0);
        let lines = whole.lines().flat_map(|line| line.split('\r'));
        let lines = Vec::from_iter(lines.map(|line| line.nfkc().collect::<String>()));
        let lower_case = Vec::from_iter(lines.iter().map(|line| line.to_lowercase()));
        let hash_rows = hashes::rows(&lower_case)?;
        for (line, (text, lower_case)) in (1..).zip(lines.iter().zip(&lower_case)) {
            let words = lower_case.split('#').next().unwrap_or_default();
            let words = words.replace("triangle", Lattice::Triangular.key());
            if let Some(names) = words.trim().strip_prefix(GOAL) {
                let names = names.split([':', ',', '、', ' ', '\t']).filter(|it| !it.is_empty());
                typed.goal.extend(names.map(|name| (line, name.to_owned())));
            } else if let Some(lattice) = Lattice::from_key(words.trim()) {
                typed.lattice = Some(lattice);
            } else if let Some(cells) = tatham::cells(&words, line).filter(|_| row == 0) {
                typed.marks = cells?;
                typed.lattice.get_or_insert(Lattice::Square);
                row = typed.marks.last().map_or(0, |last| last.row + 1);
            } else if hash_rows.contains(&line) {
                typed.read_row(text, line, row, true)?;
                row += 1;
            } else if !text.trim().starts_with(['#', '`']) && !text.trim().is_empty() {
                typed.read_row(text, line, row, false)?;
                row += 1;
            } else if typed.lattice.is_some() && text.trim() == "#" {
                row += 1;
            }
        }
        Ok(typed)
    }

    fn read_row(
        &mut self,
        text: &str,
        line: usize,
        row: i32,
        has_hashes: bool,
    ) -> Result<(), BadDiagram> {
        let mut x = 0;
        for (column, mark) in (1..).zip(text.chars()) {
            let sign = mark.to_ascii_lowercase();
            if signs::is_hole(sign) || has_hashes && sign == signs::NO_HOLE {
                self.marks.push(Mark { sign, line, column, x, row });
            } else if !sign.is_whitespace() {
                return Err(BadDiagram::StrayMark { line, column, mark });
            }
            // A tab leads to the next hole's place, as in a spreadsheet.
            x = if sign == '\t' { (x | 1) + 1 } else { x + 1 };
        }
        Ok(())
    }

    /// Copying often loses the indentation of the first row. A grid with a sign in every cell
    /// shows where that row belongs.
    fn align_grid(&mut self) {
        let rows = Vec::from_iter(self.marks.chunk_by(|one, next| one.row == next.row));
        let [first, second, rest @ ..] = &rows[..] else { return };
        let (width, left, shift) = (second.len(), second[0].x, second[0].x - first[0].x);
        if signs::holes(&self.marks).len() < self.marks.len()
            && first.len() == width
            && rest.iter().all(|row| row.len() == width && row[0].x == left)
        {
            for mark in &mut self.marks[..width] {
                mark.x += shift;
            }
        }
    }

    /// The hole of each of `marks`, with the board in the corner of the sheet.
    fn place(&self, marks: &[Mark]) -> Result<(Lattice, Vec<Point>), BadDiagram> {
        let &first = marks.first().ok_or(BadDiagram::Empty)?;
        if marks.len() > MOST_HOLES {
            return Err(BadDiagram::TooLarge);
        }
        // Signs for no hole show the shape exactly, and how far apart the cells are.
        let cells = &self.marks;
        let named = Board::ALL.into_iter().find(|&board| self.is_untidy_copy_of(board));
        if let Some(board) = named.filter(|_| self.lattice.is_none() && cells.len() == marks.len())
        {
            return Ok((board.lattice(), board.holes().collect()));
        }
        let misfit = |slant: i32| {
            cells.iter().find(|it| (it.x - first.x + slant * (it.row - first.row)) % 2 != 0)
        };
        let is_packed = cells.windows(2).any(|it| it[0].row == it[1].row && it[1].x == it[0].x + 1);
        let may_slant = self.lattice.is_none_or(|lattice| lattice == Lattice::Triangular);
        let (is_upright, is_slanted) = (misfit(0).is_none(), may_slant && misfit(1).is_none());
        let is_slanted = is_slanted && !is_upright;
        if !is_packed && !is_upright && !is_slanted {
            let slant = i32::from(self.lattice == Some(Lattice::Triangular));
            let line = misfit(slant).unwrap_or(&first).line;
            return Err(BadDiagram::OutOfLine { line });
        }
        let column = |mark: &Mark| match (is_packed, is_slanted) {
            (true, _) => mark.x,
            (_, true) => (mark.x + mark.row).div_euclid(2),
            _ => mark.x / 2,
        };
        let found = if is_slanted { Lattice::Triangular } else { Lattice::Square };
        let lattice = self.lattice.unwrap_or(found);
        let left = marks.iter().map(column).min().unwrap_or(0);
        let top = match lattice {
            Lattice::Triangular => marks.iter().map(|it| it.row - (column(it) - left)).min(),
            _ => Some(first.row),
        };
        let point = |mark: &Mark| {
            let row = (mark.row - top?).try_into().ok()?;
            Some(Point::new((column(mark) - left).try_into().ok()?, row))
                .filter(|point| point.is_within(SHEET))
        };
        let points: Vec<Point> =
            marks.iter().map(point).collect::<Option<_>>().ok_or(BadDiagram::TooLarge)?;
        let side = points[points.len() - 1].row + 1;
        let staircase = Point::all(side).filter(|&it| Lattice::Triangular.has_room_for(it));
        if self.lattice.is_none() && !is_slanted && side > 2 && staircase.eq(points.clone()) {
            return Err(BadDiagram::WhichLattice { line: first.line });
        }
        Ok((lattice, points))
    }

    /// Copying often loses the indentation of the first row, or of all of them.
    fn is_untidy_copy_of(&self, board: Board) -> bool {
        if !self.marks.iter().map(|mark| mark.row).eq(board.holes().map(|it| i32::from(it.row))) {
            return false;
        }
        let rows = Vec::from_iter(self.marks.chunk_by(|one, next| one.row == next.row));
        let holes = Vec::from_iter(board.holes());
        let wanted = holes.chunk_by(|one, next| one.row == next.row);
        let wanted = Vec::from_iter(wanted.map(|row| board.lattice().across(row[0])));
        let is_indented = |scale: i32| {
            (1..rows.len())
                .all(|at| scale * (rows[at][0].x - rows[1][0].x) == wanted[at] - wanted[1])
        };
        let is_gapless = |step: i32| {
            rows.iter().all(|row| row.windows(2).all(|pair| pair[1].x - pair[0].x == step))
        };
        let is_flush = rows[0][0].x == 0 || rows[0][0].x == rows[1][0].x;
        (is_gapless(1) || is_gapless(2))
            && is_flush
            && [0, 1, 2].into_iter().any(|scale| {
                if scale == 0 {
                    rows.iter().all(|row| row[0].x == rows[0][0].x)
                } else {
                    is_indented(scale)
                }
            })
    }
}

/// Writes what [`Problem::decode`] reads. A row without holes is a lone `#`.
impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { lattice, holes, pegs, goal } = self.in_corner();
        let left = holes.iter().map(|hole| lattice.across(hole)).min().unwrap_or(0);
        let rows = holes.iter().map(|hole| hole.row);
        writeln!(formatter, "{}", lattice.key())?;
        for row in rows.clone().min().unwrap_or(1)..=rows.max().unwrap_or(0) {
            let mut text = String::new();
            for hole in holes.iter().filter(|hole| hole.row == row) {
                let width = (lattice.across(hole) - left) as usize;
                text = format!("{text:width$}{}", if pegs.contains(hole) { 'o' } else { '.' });
            }
            writeln!(formatter, "{}", if text.is_empty() { "#" } else { &text })?;
        }
        if goal.is_empty() { Ok(()) } else { writeln!(formatter, "{GOAL} {goal}") }
    }
}
