//! Which terms add up to each row. Rows share terms, so a rare line learns from its common parts.

use pavilion_core::gomoku::Colour;

use crate::board::{ARMS, Arm, SHORT_SIDES, Threat, pattern_shapes, short_sides};
use crate::weights::{self, triangle};

pub const LINE_ROWS: usize = SHORT_SIDES * SHORT_SIDES;

/// For a line: the whole of it, each side alone, and what it holds for each colour.
const FIRST_SIDE: usize = triangle(SHORT_SIDES, 0);
const FIRST_ARMS: usize = FIRST_SIDE + SHORT_SIDES;
const ARM_PAIRS: usize = triangle(ARMS / 2, 0);
/// For a colour's own pattern, then the other's: the tables' terms, and the threat under Renju.
const FIRST_PATTERN: usize = FIRST_ARMS + 2 * ARM_PAIRS;
const PER_PATTERN: usize = weights::TERMS + Threat::ALL.len();
pub const TERMS: usize = FIRST_PATTERN + 2 * PER_PATTERN;

/// Black's terms and White's, for each short line key.
pub fn lines() -> impl Iterator<Item = [Vec<u16>; 2]> {
    let sides = short_sides();
    let seen_by_white: Vec<usize> = (sides.iter())
        .map(|side| side.iter().map(|stone| stone.map(Colour::other)).collect::<Vec<_>>())
        .filter_map(|swapped| sides.iter().position(|side| *side == swapped))
        .collect();
    let arms: Vec<[usize; 2]> = (sides.iter())
        .map(|side| Colour::BOTH.map(|colour| Arm::new(side.iter().copied(), colour).number()))
        .collect();
    let pair = |a: usize, b: usize| triangle(a.max(b), a.min(b));
    let terms = move |[back, ahead]: [usize; 2]| {
        let held = |by: usize| FIRST_ARMS + by * ARM_PAIRS + pair(arms[back][by], arms[ahead][by]);
        let terms = [pair(back, ahead), FIRST_SIDE + back, FIRST_SIDE + ahead, held(0), held(1)];
        terms.map(|term| term as u16).to_vec()
    };
    (0..LINE_ROWS).map(move |key| {
        let sides = [key / SHORT_SIDES, key % SHORT_SIDES];
        [terms(sides), terms(sides.map(|side| seen_by_white[side]))]
    })
}

/// Black's terms and White's, for each of `owner`'s patterns.
pub fn patterns(owner: Colour, restricted: bool) -> impl Iterator<Item = [Vec<u16>; 2]> {
    pattern_shapes().map(move |shapes| {
        let threat = Threat::of(shapes, restricted);
        let mut terms = weights::point_terms(shapes, threat);
        terms.extend(restricted.then_some(weights::TERMS + threat as usize));
        Colour::BOTH.map(|viewer| {
            let first = FIRST_PATTERN + usize::from(viewer != owner) * PER_PATTERN;
            terms.iter().map(|term| (first + term) as u16).collect()
        })
    })
}
