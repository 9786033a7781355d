//! The inside view: the same towers as numbers, the step log and, in Watch, the recursion.

mod algorithm;
mod card;
mod log;
mod stacks;

use std::time::Duration;

use cairo::Context;
use card::Card;
use pavilion_core::hanoi::{Call, Disk, Move, Position, Variant};
use tr::tr;

use super::bar::View;
use super::picture::TowerPicture;
use crate::paint::{Cache, Drawn, PaintContext, Picture, Rect, Sprite};

/// More lines of the log than any card has room for.
pub const LOG_LENGTH: usize = 40;

/// A move with its number.
pub type Step = (u128, Disk, Move);

#[derive(Clone, Default, PartialEq)]
pub struct Inside {
    /// The latest steps, in order.
    pub log: Vec<Step>,
    /// The call stack, where there is a recursion to show.
    pub calls: Option<Vec<Call>>,
}

/// The picture and the inside view, on one canvas so that they change in the same frame.
pub struct TowerView {
    pub picture: TowerPicture,
    pub inside: Inside,
    pub view: View,
    cards: Cache<(PaintContext, Position, Inside)>,
}

impl TowerView {
    pub fn new(picture: TowerPicture, view: View) -> Self {
        Self { picture, inside: Inside::default(), view, cards: Cache::default() }
    }

    /// The parts of `area` for the picture and for the inside view.
    pub fn split(&self, area: Rect) -> (Option<Rect>, Option<Rect>) {
        let crowded = self.inside.calls.is_some();
        let (picture, inside) = match self.view {
            View::Picture => return (Some(area), None),
            View::Inside => return (None, Some(area)),
            View::Both if area.width < 1.6 * area.height => {
                area.split_down(if crowded { 0.4 } else { 0.56 })
            }
            View::Both => area.split_across(if crowded { 0.38 } else { 0.6 }),
        };
        (Some(picture), Some(inside))
    }

    /// The stacks, and whatever else of the inside view is on show, for a screen reader.
    pub fn describe(&self) -> String {
        let mut lines = stacks::rows(self.picture.variant, &self.picture.tower);
        if self.view != View::Picture {
            lines.extend(self.inside.log.last().copied().map(super::text::step));
            lines.extend(self.inside.calls.iter().flatten().last().map(log::describe_call));
        }
        lines.join("\n")
    }
}

impl Picture for TowerView {
    fn paint(&mut self, cr: &Context, context: &PaintContext, now: Duration) -> Drawn {
        let (picture, inside) = self.split(context.area);
        if let Some(area) = picture {
            self.picture.paint(cr, &context.within(area), now)?;
        }
        let Some(area) = inside else { return Ok(()) };
        let (context, position) = (context.within(area), self.picture.position());
        let draw = || {
            Sprite::draw(area, context.scale, |cr| {
                paint_cards(cr, &context, &position, &self.inside)
            })
        };
        self.cards.get((context.clone(), position, self.inside.clone()), draw)?.paint(cr)
    }

    fn moving_area(&self, area: Rect, now: Duration) -> Option<Rect> {
        self.picture.moving_area(self.split(area).0?, now)
    }
}

/// Below this height, four cards are too small to read, and only the algorithm is shown.
const FOUR_CARDS_HIGH: f64 = 220.0;

fn paint_cards(
    cr: &Context,
    context: &PaintContext,
    position: &Position,
    inside: &Inside,
) -> Drawn {
    let Position { variant, tower, .. } = *position;
    let area = context.area.inset(4.0);
    let (state, recursion) = match &inside.calls {
        Some(calls) if area.height < FOUR_CARDS_HIGH => {
            let card = Card::open(cr, context, area, &tr!("Algorithm"), Card::title_size(area))?;
            return algorithm::paint(&card, variant, calls.last());
        }
        Some(calls) => {
            // The variants' algorithms have twice as many lines.
            let (upper, lower) =
                area.split_down(if variant == Variant::Classic { 0.5 } else { 0.42 });
            (upper, Some((lower, calls)))
        }
        None => (area, None),
    };
    let halves = |rect: Rect| match rect.width > rect.height {
        true => rect.split_across(0.5),
        false => rect.split_down(0.5),
    };
    let (first, second) = halves(state);
    let size = Card::title_size(first);
    let card = |cell, title: String| Card::open(cr, context, cell, &title, size);
    stacks::paint(&card(first, tr!("Stacks"))?, variant, &tower)?;
    log::paint_log(&card(second, tr!("Move Log"))?, &inside.log)?;
    if let Some((rest, calls)) = recursion {
        let (first, second) = halves(rest);
        algorithm::paint(&card(first, tr!("Algorithm"))?, variant, calls.last())?;
        log::paint_calls(&card(second, tr!("Call Stack"))?, variant, calls)?;
    }
    Ok(())
}
