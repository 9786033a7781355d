//! Problems as text. `docs/manual/pegs.md` describes the format.

use std::fmt;

use unicode_normalization::UnicodeNormalization;

use super::{Board, Holes, Lattice, MOST_HOLES, Problem, SHEET};
use crate::grid::Point;
use crate::text;

/// In bytes.
pub const LONGEST_DIAGRAM: usize = 16 * 1024;

const PEGS: &str = "ox*●•1";
const EMPTIES: &str = ".·。○◯0_";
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
    #[error("line {line}: add a line that says 'triangular' or 'square', as it could be either")]
    WhichLattice { line: usize },
    #[error("line {line}: the goal {} is not a hole of this board", text::excerpt(.name))]
    NoSuchHole { line: usize, name: String },
    #[error("a board can have at most {MOST_HOLES} holes, within {SHEET} rows and columns")]
    TooLarge,
}

/// A hole as it was typed.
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
        let typed = Typed::read(&encoding_rs::UTF_8.decode(bytes).0)?;
        let (lattice, points) = typed.place()?;
        let peg = typed.peg_sign()?;
        let filled = typed.marks.iter().zip(&points).filter(|(mark, _)| Some(mark.sign) == peg);
        let (pegs, holes) = (filled.map(|(_, &it)| it).collect(), Holes::from_iter(points.clone()));
        let hole = |(line, name): &(usize, String)| {
            let hole = name.parse().ok().filter(|&hole| holes.contains(hole));
            hole.ok_or_else(|| BadDiagram::NoSuchHole { line: *line, name: name.clone() })
        };
        let goal = typed.goal.iter().map(hole).collect::<Result<_, _>>()?;
        Ok(Self { lattice, holes, pegs, goal })
    }
}

impl Typed {
    fn read(whole: &str) -> Result<Self, BadDiagram> {
        let (mut typed, mut row) = (Self::default(), 0);
        let lines = whole.lines().flat_map(|line| line.split('\r'));
        for (line, text) in (1..).zip(lines) {
            let text = text.nfkc().collect::<String>();
            let words = text.split('#').next().unwrap_or_default().to_lowercase();
            let words = words.replace("triangle", Lattice::Triangular.key());
            if let Some(names) = words.trim().strip_prefix(GOAL) {
                let names = names.split([':', ',', '、', ' ', '\t']).filter(|it| !it.is_empty());
                typed.goal.extend(names.map(|name| (line, name.to_owned())));
            } else if let Some(lattice) = Lattice::from_key(words.trim()) {
                typed.lattice = Some(lattice);
            } else if !text.trim().starts_with(['#', '`']) && !text.trim().is_empty() {
                typed.read_row(&text, line, row)?;
                row += 1;
            } else if typed.lattice.is_some() && text.trim() == "#" {
                row += 1;
            }
        }
        match typed.marks.len() {
            0 => Err(BadDiagram::Empty),
            1..=MOST_HOLES => Ok(typed),
            _ => Err(BadDiagram::TooLarge),
        }
    }

    fn read_row(&mut self, text: &str, line: usize, row: i32) -> Result<(), BadDiagram> {
        let mut x = 0;
        for (column, mark) in (1..).zip(text.chars()) {
            let sign = mark.to_ascii_lowercase();
            if PEGS.contains(sign) || EMPTIES.contains(sign) {
                self.marks.push(Mark { sign, line, column, x, row });
            } else if !sign.is_whitespace() {
                return Err(BadDiagram::StrayMark { line, column, mark });
            }
            // A tab leads to the next hole's place, as in a spreadsheet.
            x = if sign == '\t' { (x | 1) + 1 } else { x + 1 };
        }
        Ok(())
    }

    /// Beside another sign for a peg, and with none for an empty hole, `o` is an empty hole.
    fn peg_sign(&self) -> Result<Option<char>, BadDiagram> {
        let has_empties = self.marks.iter().any(|mark| EMPTIES.contains(mark.sign));
        let is_o_empty = !has_empties && self.marks.iter().any(|mark| mark.sign != 'o');
        let is_peg = |mark: &&Mark| PEGS.contains(mark.sign) && !(is_o_empty && mark.sign == 'o');
        let mut pegs = self.marks.iter().filter(is_peg);
        let Some(one) = pegs.next().map(|mark| mark.sign) else { return Ok(None) };
        match pegs.find(|mark| mark.sign != one) {
            Some(&Mark { sign: other, line, column, .. }) => {
                Err(BadDiagram::TwoPegMarks { line, column, one, other })
            }
            None => Ok(Some(one)),
        }
    }

    /// The hole of each mark, with the board in the corner of the sheet.
    fn place(&self) -> Result<(Lattice, Vec<Point>), BadDiagram> {
        let named = Board::ALL.into_iter().find(|&board| self.is_untidy_copy_of(board));
        if let Some(board) = named.filter(|_| self.lattice.is_none()) {
            return Ok((board.lattice(), board.holes().collect()));
        }
        let (marks, first) = (&self.marks, self.marks[0]);
        let misfit = |slant: i32| {
            marks.iter().find(|it| (it.x - first.x + slant * (it.row - first.row)) % 2 != 0)
        };
        let is_packed = marks.windows(2).any(|it| it[0].row == it[1].row && it[1].x == it[0].x + 1);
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
