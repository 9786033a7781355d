//! The card with every position and move of a small tower, and the way taken through them.

use std::collections::HashSet;

use pavilion_core::hanoi::{Disk, Move, Peg, Position, Tower, Variant};
use tr::tr;

use super::card::Card;
use crate::paint::Drawn;
use crate::paint::shapes::{circle, polyline};

const MOST_DISKS: u8 = 6;
/// Where a full tower on each peg stands, in half steps across and rows up.
const CORNERS: [(i32, i32); 3] = [(0, 0), (1, 1), (2, 0)];

pub fn has_graph(Position { variant, tower, .. }: &Position) -> bool {
    *variant != Variant::FourPegs && tower.disks() <= MOST_DISKS
}

/// The largest disk picks a third of the triangle. Within it, the two other pegs change corners.
fn place(tower: &Tower) -> (i32, i32) {
    let (mut corners, mut place) = (CORNERS, (0, 0));
    for peg in (1..=tower.disks()).rev().filter_map(|size| tower.peg_of(Disk(size))).map(Peg::index)
    {
        place = (2 * place.0 + corners[peg].0, 2 * place.1 + corners[peg].1);
        corners.swap((peg + 1) % 3, (peg + 2) % 3);
    }
    place
}

/// The two ends of every legal move.
fn moves(&Position { variant, tower, .. }: &Position) -> Vec<[(i32, i32); 2]> {
    let (mut waiting, mut seen, mut moves) =
        (vec![tower], HashSet::from([place(&tower)]), Vec::new());
    while let Some(tower) = waiting.pop() {
        let steps = Peg::ALL.into_iter().flat_map(|from| Peg::ALL.map(|to| Move { from, to }));
        for next in steps.filter_map(|step| variant.play(&tower, step).ok()) {
            moves.push([place(&tower), place(&next)]);
            waiting.extend(seen.insert(place(&next)).then_some(next));
        }
    }
    moves
}

pub fn paint(card: &Card, position: &Position, path: &[Tower]) -> Drawn {
    let (cr, context, body, ink) = (card.cr, card.context, card.body, card.context.palette.ink);
    let size = Card::title_size(body);
    if !has_graph(position) {
        let words = tr!(
            "The state graph is drawn for three pegs and up to {most} disks.",
            most = MOST_DISKS
        );
        return context.text(&words, size).wrapped(body.width).centred(cr, body.centre(), ink);
    }
    let (disks, slope) = (position.tower.disks(), 3_f64.sqrt());
    let rows = f64::from((1 << disks) - 1);
    let half =
        ((body.width - 4.0 * size) / 2.0).min((body.height - 2.2 * size) / slope).max(1.0) / rows;
    let (x, y) =
        (body.centre().0 - half * rows, body.centre().1 + half * rows * slope / 2.0 + 0.5 * size);
    let locate =
        |(across, up): (i32, i32)| (x + half * f64::from(across), y - half * slope * f64::from(up));
    let (moves, dot) = (moves(position), (0.4 * half).min(0.3 * size));
    for ends in moves.iter() {
        polyline(cr, ends.map(locate));
    }
    ink.faded(0.4).stroke(cr, (0.3 * dot).max(0.7))?;
    for &[from, _] in moves.iter() {
        circle(cr, locate(from), dot);
    }
    ink.mixed(context.palette.card, 0.45).fill(cr)?;
    polyline(cr, path.iter().map(place).map(locate));
    context.palette.accent.stroke(cr, (1.2 * dot).max(2.5))?;
    for (peg, (right, down)) in Peg::ALL.into_iter().zip([(-1.0, 0.0), (0.0, -1.0), (1.0, 0.0)]) {
        let ((x, y), letter) = (locate(place(&Tower::full(disks, peg))), peg.to_string());
        let colour = if peg == position.goal { context.palette.good } else { ink };
        context.text(&letter, size).bold(true).centred(
            cr,
            (x + 1.2 * size * right, y + 1.1 * size * down),
            colour,
        )?;
    }
    circle(cr, locate(place(&position.tower)), (0.42 * size).max(4.0));
    context.palette.bad.apply(cr);
    cr.fill_preserve()?;
    context.palette.card.stroke(cr, 1.5)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_position_has_a_place_of_its_own_and_every_move_is_one_step_long() {
        for disks in 1..=MOST_DISKS {
            let tower = Tower::full(disks, Peg::A);
            let moves = moves(&Position { variant: Variant::Classic, tower, goal: Peg::C });
            let positions = 3_usize.pow(disks.into());
            assert_eq!(moves.iter().map(|it| it[0]).collect::<HashSet<_>>().len(), positions);
            assert_eq!(moves.len(), 3 * (positions - 1));
            assert!(moves.iter().all(|[a, b]| (a.0 - b.0).pow(2) + 3 * (a.1 - b.1).pow(2) == 4));
        }
    }
}
