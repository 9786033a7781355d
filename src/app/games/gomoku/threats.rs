//! Forbidden points and threats. Each sign has a vacant point to itself, so that none hides a
//! stone or another sign.

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::{FRAC_PI_2, PI};

use cairo::Context;
use pavilion_core::gomoku::{Board, Colour as Side, Forbidden, Threats};
use pavilion_core::grid::Point;

use super::{art, text};
use crate::games::duel::Grid;
use crate::paint::marks::edged;
use crate::paint::shapes::{circle, rounded};
use crate::paint::{Colour, Drawn, PaintContext, Rect, isolated};

/// How many points from a line of stones its name may stand.
const FARTHEST_NAME: i8 = 2;

/// Words on a pill that fills `room`.
fn tag(cr: &Context, context: &PaintContext, room: Rect, words: &str, colour: Colour) -> Drawn {
    rounded(cr, room, room.height);
    colour.apply(cr);
    cr.fill_preserve()?;
    colour.contrasting().faded(0.55).stroke(cr, 1.0)?;
    let text = context.text(words, 0.72 * room.height).bold(true);
    text.fitted(cr, room.width - 0.2 * room.height).centred(cr, room.centre(), colour.contrasting())
}

/// A loop around a line of stones. It passes behind its neighbours, whose faces may have numbers.
pub fn enclose(
    cr: &Context,
    (grid, board): (&Grid, &Board),
    stones: &[Point],
    colour: Colour,
    width: f64,
) -> Drawn {
    let Some((&first, &last)) = stones.first().zip(stones.last()) else { return Ok(()) };
    let (from, to, radius) = (grid.locate(first), grid.locate(last), 0.53 * grid.cell);
    let across = (to.1 - from.1).atan2(to.0 - from.0) + FRAC_PI_2;
    isolated(cr, || {
        let Rect { x, y, width: breadth, height } = grid.bounds();
        cr.rectangle(x, y, breadth, height);
        for point in Point::all(grid.size).filter(|&point| !board.is_vacant(point)) {
            circle(cr, grid.locate(point), 0.9 * art::STONE * grid.cell);
        }
        cr.set_fill_rule(cairo::FillRule::EvenOdd);
        cr.clip();
        cr.new_sub_path();
        cr.arc(from.0, from.1, radius, across, across + PI);
        cr.arc(to.0, to.1, radius, across + PI, across + 2.0 * PI);
        cr.close_path();
        edged(cr, colour, (width * grid.cell).max(1.5))
    })
}

/// The lines that make a point forbidden.
pub fn foul_lines(
    cr: &Context,
    context: &PaintContext,
    on: (&Grid, &Board),
    forbidden: &Forbidden,
) -> Drawn {
    forbidden.lines.iter().try_for_each(|line| enclose(cr, on, line, context.palette.bad, 0.055))
}

/// Paints every sign, except on the `covered` points, which show something else.
pub fn paint(
    cr: &Context,
    context: &PaintContext,
    grid: &Grid,
    (board, covered): (&Board, &[Point]),
    forbidden: &[Forbidden],
    threats: Option<&Threats>,
) -> Drawn {
    let colour = |side: Side| [context.palette.accent, context.palette.rival][side as usize];
    let lines = threats.map_or(&[][..], |threats| &threats.lines);
    lines.iter().try_for_each(|line| {
        enclose(cr, (grid, board), &line.stones, colour(line.colour), 0.055)
    })?;

    let mut signs: BTreeMap<Point, Vec<(String, Colour)>> = BTreeMap::new();
    for Forbidden { point, foul, .. } in forbidden {
        let sign = format!("✕{}", text::foul_sign(*foul));
        signs.entry(*point).or_default().push((sign, context.palette.bad));
    }
    for threat in threats.iter().flat_map(|threats| &threats.points) {
        let sign = (text::point_sign(threat.kind), art::body(threat.colour));
        signs.entry(threat.point).or_default().push(sign);
    }
    for (&point, signs) in signs.iter().filter(|(point, _)| !covered.contains(point)) {
        let ((x, y), count) = (grid.locate(point), signs.len() as f64);
        let height = grid.cell * (0.96 / count).min(0.52);
        for (order, (words, colour)) in signs.iter().enumerate() {
            let middle = (x, y + (order as f64 - (count - 1.0) / 2.0) * height);
            tag(cr, context, Rect::around(middle, 0.98 * grid.cell, height), words, *colour)?;
        }
    }

    let mut taken: BTreeSet<Point> = signs.into_keys().chain(covered.iter().copied()).collect();
    for line in lines {
        let is_free = |point: Point| board.is_vacant(point) && !taken.contains(&point);
        // A line with no room for its name still has its loop.
        let Some(pair) = room_beside(&line.stones, grid.size, is_free) else { continue };
        taken.extend(pair);
        let [left, right] = pair.map(|point| grid.locate(point));
        let room =
            Rect::around(((left.0 + right.0) / 2.0, left.1), 1.96 * grid.cell, 0.5 * grid.cell);
        tag(cr, context, room, &text::line_kind(line.kind), colour(line.colour))?;
    }
    Ok(())
}

/// The two free points side by side that are nearest to the stones.
fn room_beside(stones: &[Point], size: u8, is_free: impl Fn(Point) -> bool) -> Option<[Point; 2]> {
    let reach = -FARTHEST_NAME..=FARTHEST_NAME;
    let offsets = reach.clone().flat_map(|right| reach.clone().map(move |up| (right, up)));
    let pairs = offsets.flat_map(|(right, up)| {
        // From the stone to the middle of the pair, in half points.
        let distance = (2 * right + 1).pow(2) + (2 * up).pow(2);
        stones.iter().filter_map(move |stone| {
            Some((
                distance,
                [stone.offset((right, up), size)?, stone.offset((right + 1, up), size)?],
            ))
        })
    });
    Some(pairs.filter(|(_, pair)| pair.iter().all(|&point| is_free(point))).min()?.1)
}
