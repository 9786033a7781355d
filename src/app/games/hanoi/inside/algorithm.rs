//! The card with the algorithm, and the line that the run has reached.

use pavilion_core::hanoi::{Call, Variant};

use super::card::Card;
use super::listing::{Language, listing};
use crate::paint::{Drawn, PaintContext};

/// Rather than shrink below this many pixels, a listing scrolls to its current line.
const SMALLEST_TEXT: f64 = 12.0;
/// A tall card scrolls too, so that it reads from across a room.
const MOST_LINES: usize = 12;

pub fn paint(card: &Card, variant: Variant, language: Language, current: Option<&Call>) -> Drawn {
    let font = if language == Language::Pseudocode { &card.context.font } else { "Monospace" };
    let context = &PaintContext { font: font.into(), ..card.context.clone() };
    let (card, lines) = (Card { context, ..*card }, listing(variant, language));
    let size_for = |rows| {
        lines.iter().map(|line| card.fitting_size(&line.text, rows)).fold(f64::INFINITY, f64::min)
    };
    let size = size_for(lines.len().min(MOST_LINES)).max(size_for(5).min(SMALLEST_TEXT));
    let reached = current.and_then(|call| lines.iter().position(|line| line.is_reached_by(call)));
    let room = card.room_for_lines(size).min(lines.len());
    let first = reached.unwrap_or(0).saturating_sub(room / 2).min(lines.len() - room);
    (first..first + room).try_for_each(|index| {
        card.line(index - first, &lines[index].text, size, Some(index) == reached)
    })
}
