//! Which sign is a peg, an empty hole or no hole. Programs differ, so all the signs in use decide.

use super::{BadDiagram, Mark};

pub const NO_HOLE: char = '#';
const PEGS: &str = "ox*●•1◉";
const EMPTIES: &str = ".·。○◯0_◎-";
const FULL_STOPS: &str = ".。";
const OPEN_CIRCLES: &str = "○◯";
/// A ringed hole is part of the goal. Each is given with the sign that it has without its ring.
const RINGED: [(char, char); 2] = [('◉', '●'), ('◎', '○')];

pub fn is_hole(sign: char) -> bool {
    PEGS.contains(sign) || EMPTIES.contains(sign)
}

impl Mark {
    pub(super) fn is_ringed(&self) -> bool {
        self.plain_sign() != self.sign
    }

    pub(super) fn plain_sign(&self) -> char {
        RINGED.iter().find(|(ringed, _)| *ringed == self.sign).map_or(self.sign, |it| it.1)
    }
}

fn has_any(marks: &[Mark], signs: &str) -> bool {
    marks.iter().any(|mark| signs.contains(mark.plain_sign()))
}

fn has_only(marks: &[Mark], signs: &str) -> bool {
    marks.iter().all(|mark| signs.contains(mark.plain_sign()))
}

/// The marks that are holes. Where circles are the pegs and the empty holes, a full stop is none.
pub(super) fn holes(marks: &[Mark]) -> Vec<Mark> {
    let is_circles = has_only(marks, &format!("●{OPEN_CIRCLES}{FULL_STOPS}"))
        && (has_any(marks, OPEN_CIRCLES) || marks.iter().any(Mark::is_ringed));
    let is_outside = |sign| sign == NO_HOLE || is_circles && FULL_STOPS.contains(sign);
    marks.iter().copied().filter(|mark| !is_outside(mark.sign)).collect()
}

/// The sign of the pegs among `holes`, if there are any pegs.
pub(super) fn peg(holes: &[Mark], has_hashes: bool) -> Result<Option<char>, BadDiagram> {
    // Anywhere but beside stars, dashes are more likely a ruled line.
    if let Some(&Mark { sign: mark, line, column, .. }) = holes.iter().find(|it| it.sign == '-')
        && !has_only(holes, "*-")
    {
        return Err(BadDiagram::StrayMark { line, column, mark });
    }
    if has_hashes && has_only(holes, "ox") {
        return Ok(Some('o'));
    }
    // One peg would be no problem to solve.
    if has_only(holes, "o·") && holes.iter().filter(|mark| mark.sign == 'o').count() == 1 {
        return Ok(Some('·'));
    }
    // Beside another sign for a peg, and with none for an empty hole, `o` is an empty hole.
    let is_o_empty = !has_any(holes, EMPTIES) && !has_only(holes, "o");
    let is_peg = |mark: &&Mark| PEGS.contains(mark.sign) && !(is_o_empty && mark.sign == 'o');
    let mut pegs = holes.iter().filter(is_peg);
    let Some(one) = pegs.next().map(Mark::plain_sign) else { return Ok(None) };
    match pegs.find(|mark| mark.plain_sign() != one) {
        Some(&Mark { sign: other, line, column, .. }) => {
            Err(BadDiagram::TwoPegMarks { line, column, one, other })
        }
        None => Ok(Some(one)),
    }
}
