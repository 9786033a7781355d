//! Telling a row in which `#` is no hole from a remark that `#` begins.

use super::BadDiagram;
use super::signs::{NO_HOLE, is_hole};

/// A line that may be a row.
struct Row<'a> {
    line: usize,
    text: &'a str,
}

impl Row<'_> {
    /// In characters, and in cells.
    fn width(&self) -> (usize, usize) {
        (self.text.chars().count(), self.text.chars().filter(|it| !it.is_whitespace()).count())
    }

    fn has_holes(&self) -> bool {
        self.text.contains(is_hole)
    }

    fn has_hashes(&self) -> bool {
        self.text.contains(NO_HOLE)
    }

    /// Such as `##oox#`. Taken for a remark, it would silently drop part of a board.
    fn is_unlike_a_remark(&self, is_in_grid: bool) -> bool {
        (is_in_grid || self.text.starts_with("##") || self.text.ends_with(NO_HOLE))
            && self.text.contains(['o', 'x'])
            && !self.text.contains(' ')
    }
}

/// The numbers of the lines in which `#` is no hole. Such rows are all as wide as the others.
/// `lines` are in lower case.
pub(super) fn rows(lines: &[String]) -> Result<Vec<usize>, BadDiagram> {
    let is_sign = |sign: char| is_hole(sign) || sign == NO_HOLE || sign.is_whitespace();
    let rows = (1..).zip(lines).map(|(line, text)| Row { line, text: text.trim() });
    let (rows, wordy): (Vec<Row>, Vec<Row>) = rows.partition(|row| row.text.chars().all(is_sign));
    let (hashed, plain): (Vec<&Row>, Vec<&Row>) =
        rows.iter().filter(|row| !row.text.is_empty()).partition(|row| row.has_hashes());
    let Some(width) = plain.iter().chain(&hashed).find(|it| it.has_holes()).map(|it| it.width())
    else {
        return Ok(Vec::new());
    };
    let is_oblong = plain.iter().all(|row| row.width() == width);
    let (fitting, others): (Vec<&Row>, Vec<&Row>) =
        hashed.into_iter().partition(|row| is_oblong && row.width() == width);
    let is_grid = fitting.iter().any(|row| row.has_holes());
    if let Some(row) = others.iter().find(|row| row.is_unlike_a_remark(is_grid)) {
        return Err(BadDiagram::UnevenRow { line: row.line });
    }
    if is_grid {
        // A row with a mistyped sign must be refused as one.
        let mistyped =
            wordy.iter().filter(|row| row.width() == width && row.text.ends_with(NO_HOLE));
        return Ok(fitting.into_iter().chain(mistyped).map(|row| row.line).collect());
    }
    // Only `o` and `x` change their meanings beside `#`. A lone `#` is a row without holes.
    let signs = String::from_iter(plain.iter().map(|row| row.text));
    let is_in_doubt = signs.contains('o') && signs.contains('x') && width.1 > 1;
    match fitting.first().filter(|_| is_in_doubt) {
        Some(row) => Err(BadDiagram::RowOrRemark { line: row.line }),
        None => Ok(Vec::new()),
    }
}
