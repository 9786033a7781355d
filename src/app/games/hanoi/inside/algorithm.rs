//! The card with the algorithm, the line that the run has reached, and the line that called it.

use pavilion_core::hanoi::{Call, Variant};

use super::card::Card;
use super::listing::{Language, listing};
use crate::paint::{Drawn, PaintContext};

/// Rather than shrink below this many pixels, a listing scrolls to its current line.
const SMALLEST_TEXT: f64 = 9.0;
/// A tall card scrolls too, so that it reads from across a room.
const MOST_LINES: usize = 12;

pub fn paint(card: &Card, variant: Variant, language: Language, stack: &[Call]) -> Drawn {
    let font = if language == Language::Pseudocode { &card.context.font } else { "Monospace" };
    let context = &PaintContext { font: font.into(), ..card.context.clone() };
    let (card, lines) = (Card { context, ..*card }, listing(variant, language));
    let size_for = |rows| {
        lines.iter().map(|line| card.fitting_size(&line.text, rows)).fold(f64::INFINITY, f64::min)
    };
    let size = size_for(lines.len().min(MOST_LINES)).max(size_for(5).min(SMALLEST_TEXT));
    let line_of = |call: &Call| lines.iter().position(|line| line.is_reached_by(call));
    let mut reached = stack.iter().rev().map(line_of);
    let (reached, caller) = (reached.next().flatten(), reached.next().flatten());
    let room = card.room_for_lines(size).min(lines.len());
    let first = reached.unwrap_or(0).saturating_sub(room / 2).min(lines.len() - room);
    (first..first + room).try_for_each(|index| {
        let (row, is_current) = (index - first, Some(index) == reached);
        if (row == 0 && first > 0 || row + 1 == room && index + 1 < lines.len()) && !is_current {
            return card.line(row, "…", size, false);
        }
        if Some(index) == caller {
            card.outline(row, size)?;
        }
        card.line(row, &lines[index].text, size, is_current)
    })
}
