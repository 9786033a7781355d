//! The inside view: cards that show the same towers as numbers, as a graph and as a recursion.

mod algorithm;
mod card;
mod choice;
mod graph;
mod listing;
mod log;
mod stacks;
mod tree;

use std::time::Duration;

use cairo::Context;
use card::Card;
pub use choice::{CardKind, Choice, ChooseCards, card_menu};
pub use graph::has_graph;
use pavilion_core::hanoi::{Call, Disk, Position, Tower, Transfer};

use super::picture::TowerPicture;
use super::text::Step;
use super::view::{Mode, View};
use crate::paint::{Cache, Drawn, PaintContext, Picture, Rect, Sprite};
use crate::storage::Preferences;

/// The share of the height that the counters take in a presentation.
const COUNTERS: f64 = 0.17;
/// More lines of the log than any card has room for.
pub const LOG_LENGTH: usize = 40;

#[derive(Clone, Default, PartialEq)]
pub struct Inside {
    /// The latest steps, in order.
    pub log: Vec<Step>,
    /// The positions so far, if there is a state graph to draw them on.
    pub path: Vec<Tower>,
    /// The outermost call and the call stack, where there is a recursion.
    pub transfer: Option<Transfer>,
    pub calls: Vec<Call>,
    /// Every call has returned.
    pub is_over: bool,
}

type Shown = (Position, Inside, Choice);

/// The picture and the inside view, on one canvas so that they change in the same frame.
pub struct TowerView {
    pub picture: TowerPicture,
    pub inside: Inside,
    pub view: View,
    /// In a presentation, the count of moves and the time left.
    pub counters: Option<[String; 2]>,
    choice: Choice,
    cards: Cache<(PaintContext, Shown)>,
    counters_drawn: Cache<(PaintContext, [String; 2])>,
}

impl TowerView {
    pub fn new(picture: TowerPicture) -> Self {
        let (inside, counters, choice, cards, counters_drawn) = Default::default();
        Self { picture, inside, view: View::Picture, counters, choice, cards, counters_drawn }
    }

    pub fn configure(&mut self, preferences: &Preferences, mode: Mode) {
        (self.view, self.choice) = (View::stored(preferences), Choice::stored(preferences, mode));
    }

    pub fn shows_code(&self) -> bool {
        self.view != View::Picture && self.choice.cards.contains(&CardKind::Algorithm)
    }

    /// In a presentation the code has the room beside the tower to itself, to be read from afar.
    fn has_only_code(&self) -> bool {
        self.counters.is_some() && self.shows_code() && self.view == View::Both
    }

    /// The parts of `area` for the picture and for the inside view.
    pub fn split(&self, area: Rect) -> (Option<Rect>, Option<Rect>) {
        let area = if self.counters.is_some() { area.split_down(1.0 - COUNTERS).0 } else { area };
        let crowded = self.choice.cards.len() > 2;
        let (picture, inside) = match self.view {
            View::Picture => return (Some(area), None),
            View::Inside => return (None, Some(area)),
            View::Both if area.width < 1.5 * area.height => {
                area.split_down(if crowded { 0.4 } else { 0.52 })
            }
            View::Both if self.has_only_code() => area.split_across(0.4),
            View::Both => area.split_across(if crowded { 0.42 } else { 0.56 }),
        };
        (Some(picture), Some(inside))
    }

    /// The stacks, and whatever else of the inside view is on show, for a screen reader.
    pub fn describe(&self) -> String {
        let mut lines = stacks::rows(self.picture.variant, &self.picture.tower);
        if self.view != View::Picture {
            lines.extend(self.inside.log.last().copied().map(super::text::step));
            lines.extend(self.inside.calls.last().map(log::describe_call));
        }
        lines.join("\n")
    }
}

impl Picture for TowerView {
    fn paint(&mut self, cr: &Context, context: &PaintContext, now: Duration) -> Drawn {
        let (picture, inside) = self.split(context.area);
        if let Some(area) = picture {
            let current = self.inside.calls.last().filter(|_| inside.is_some());
            self.picture.lit =
                current.map(|it| (Disk(it.transfer.parked + 1), it.transfer.largest()));
            self.picture.paint(cr, &context.within(area), now)?;
        }
        if let Some(counters) = &self.counters {
            let context = context.within(context.area.split_down(1.0 - COUNTERS).1);
            let draw = || {
                Sprite::draw(context.area, context.scale, |cr| {
                    paint_counters(cr, &context, counters)
                })
            };
            self.counters_drawn.get((context.clone(), counters.clone()), draw)?.paint(cr)?;
        }
        let Some(area) = inside else { return Ok(()) };
        let context = context.within(area);
        let mut shown = (self.picture.position(), self.inside.clone(), self.choice.clone());
        shown.2.cards.retain(|&kind| kind == CardKind::Algorithm || !self.has_only_code());
        let draw = || Sprite::draw(area, context.scale, |cr| paint_cards(cr, &context, &shown));
        self.cards.get((context.clone(), shown.clone()), draw)?.paint(cr)
    }

    fn moving_area(&self, area: Rect, now: Duration) -> Option<Rect> {
        self.picture.moving_area(self.split(area).0?, now)
    }
}

/// Below this height, several cards are too small to read, and only one is shown.
const SEVERAL_CARDS_HIGH: f64 = 220.0;
/// The width of a card that suits its contents, to its height.
const CARD_SHAPE: f64 = 1.4;
/// What a card missing from the last row counts for, as the logarithm of a wrong shape.
const GAP_MISFIT: f64 = 0.3;

/// Rows of equal height. The cards of a short last row are wider.
fn cells(area: Rect, count: usize) -> Vec<Rect> {
    let misfit = |&columns: &usize| {
        let shape = area.width / columns as f64 / (area.height / count.div_ceil(columns) as f64);
        let gaps = count.next_multiple_of(columns) - count;
        (1000.0 * ((shape / CARD_SHAPE).ln().abs() + GAP_MISFIT * gaps as f64)) as u32
    };
    let columns = (1..=count).min_by_key(misfit).unwrap_or(1);
    let height = area.height / count.div_ceil(columns) as f64;
    let cell = |index: usize| {
        let (row, column) = (index / columns, index % columns);
        let width = area.width / columns.min(count - row * columns) as f64;
        Rect::new(area.x + width * column as f64, area.y + height * row as f64, width, height)
    };
    (0..count).map(cell).collect()
}

fn paint_cards(cr: &Context, context: &PaintContext, (position, inside, choice): &Shown) -> Drawn {
    let (area, mut kinds) = (context.area.inset(4.0), choice.cards.clone());
    if area.height < SEVERAL_CARDS_HIGH && kinds.len() > 2 {
        kinds =
            vec![if kinds.contains(&CardKind::Algorithm) { CardKind::Algorithm } else { kinds[0] }];
    }
    let (cells, variant, calls) = (cells(area, kinds.len()), position.variant, &inside.calls);
    // The listing has the longest lines, so it takes the widest card.
    if cells[cells.len() - 1].width > cells[0].width {
        kinds.sort_by_key(|&kind| kind == CardKind::Algorithm);
    }
    for (kind, &cell) in kinds.into_iter().zip(&cells) {
        let title = if kind == CardKind::Stacks { stacks::title() } else { kind.title() };
        let card = Card::open(cr, context, cell, &title, Card::title_size(cells[0]))?;
        match kind {
            CardKind::Stacks => stacks::paint(&card, variant, &position.tower),
            CardKind::Log => log::paint_log(&card, &inside.log),
            CardKind::Algorithm => algorithm::paint(&card, variant, choice.language, calls),
            CardKind::Calls => log::paint_calls(&card, variant, calls, inside.is_over),
            CardKind::Tree => inside
                .transfer
                .map_or(Ok(()), |whole| tree::paint(&card, whole, calls, inside.is_over)),
            CardKind::Graph => graph::paint(&card, position, &inside.path),
        }?;
    }
    Ok(())
}

/// As large as their band allows, to be read from the back of a room.
fn paint_counters(cr: &Context, context: &PaintContext, [count, time]: &[String; 2]) -> Drawn {
    let (area, ink) = (context.area, context.palette.ink);
    let (upper, lower) = area.split_down(0.66);
    let text = context.text(count, 0.72 * upper.height).bold(true);
    text.fitted(cr, 0.96 * area.width).aligned(cr, upper.centre(), 0.5, ink)?;
    context.text(time, 0.62 * lower.height).fitted(cr, 0.96 * area.width).aligned(
        cr,
        lower.centre(),
        0.5,
        ink,
    )
}
