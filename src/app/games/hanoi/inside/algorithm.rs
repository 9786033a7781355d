//! The card with each variant's pseudocode, and the line that the run has reached.

use pavilion_core::hanoi::{Call, Line, Method, Variant};
use tr::tr;

use super::card::Card;
use crate::paint::Drawn;

/// Rather than shrink below this many pixels, a listing scrolls to its current line.
const SMALLEST_TEXT: f64 = 12.0;

struct Source {
    text: String,
    /// It is the current line when a call by one of these methods is at this line.
    reached: (&'static [Method], Line),
}

fn source(depth: usize, methods: &'static [Method], line: Line, text: String) -> Source {
    Source { text: "    ".repeat(depth) + &text, reached: (methods, line) }
}

/// A line that the run passes without stopping.
fn passed(depth: usize, text: String) -> Source {
    source(depth, &[], Line::Enter, text)
}

fn parts(depth: usize, method: &'static [Method], texts: Vec<String>) -> Vec<Source> {
    let part = |(index, text)| source(depth, method, Line::Part(index), text);
    texts.into_iter().enumerate().map(part).collect()
}

fn routine(methods: &'static [Method], heading: String, mut body: Vec<Source>) -> Vec<Source> {
    body.insert(0, source(0, methods, Line::Enter, heading));
    body.push(source(1, methods, Line::Return, tr!("return")));
    body
}

fn direct(depth: usize, the_move: String) -> Vec<Source> {
    let clear = tr!("if n > 1: solve(n−1, from, spare, to)");
    let cover = tr!("if n > 1: solve(n−1, spare, to, from)");
    parts(depth, &[Method::Direct], vec![clear, the_move, cover])
}

fn detour() -> Vec<Source> {
    let onwards = || tr!("if n > 1: solve(n−1, from, to, spare)");
    let texts = vec![
        onwards(),
        tr!("move disk n: from → spare"),
        tr!("if n > 1: solve(n−1, to, from, spare)"),
        tr!("move disk n: spare → to"),
        onwards(),
    ];
    parts(2, &[Method::Detour], texts)
}

fn split() -> Vec<Source> {
    let texts = vec![
        tr!("if k > 0: solve4(k, from, x, to, y)"),
        tr!("solve(n−k, from, to, y)"),
        tr!("if k > 0: solve4(k, x, to, from, y)"),
    ];
    let mut body = vec![passed(1, tr!("k = n + 1 − round(√(2n + 1))"))];
    body.extend(parts(1, &[Method::Split], texts));
    routine(&[Method::Split], tr!("solve4(n, from, to, x, y):"), body)
}

fn log(variant: Variant) -> Vec<Source> {
    let (mut lines, plain_move) = (Vec::new(), tr!("move disk n: from → to"));
    let body = match variant {
        Variant::Classic => direct(1, plain_move),
        Variant::FourPegs => {
            lines = split();
            direct(1, tr!("move disk k+n: from → to"))
        }
        Variant::Adjacent | Variant::Cyclic => {
            let mut body = vec![passed(1, tr!("if from → to is allowed:"))];
            body.extend(direct(2, plain_move));
            body.push(passed(1, tr!("else:")));
            body.extend(detour());
            body
        }
    };
    let heading = tr!("solve(n, from, to, spare):");
    lines.extend(routine(&[Method::Direct, Method::Detour], heading, body));
    lines
}

impl Source {
    fn is_reached_by(&self, call: &Call) -> bool {
        self.reached.1 == call.line && self.reached.0.contains(&call.transfer.method())
    }
}

pub fn paint(card: &Card, variant: Variant, current: Option<&Call>) -> Drawn {
    let lines = log(variant);
    let size_for = |rows| {
        lines.iter().map(|line| card.fitting_size(&line.text, rows)).fold(f64::INFINITY, f64::min)
    };
    let size = size_for(lines.len()).max(size_for(5).min(SMALLEST_TEXT));
    let reached = current.and_then(|call| lines.iter().position(|line| line.is_reached_by(call)));
    let room = card.room_for_lines(size).min(lines.len());
    let first = reached.unwrap_or(0).saturating_sub(room / 2).min(lines.len() - room);
    (first..first + room).try_for_each(|index| {
        card.line(index - first, &lines[index].text, size, Some(index) == reached)
    })
}

#[cfg(test)]
mod tests {
    use pavilion_core::hanoi::{Peg, Recursion, Transfer};

    use super::*;

    #[test]
    fn every_call_is_at_exactly_one_line() {
        for variant in Variant::ALL {
            let (lines, transfer) = (log(variant), Transfer::new(variant, 4, Peg::A, Peg::B));
            for call in (0..200).flat_map(|at| Recursion::at_event(transfer, at).call_stack()) {
                assert_eq!(lines.iter().filter(|line| line.is_reached_by(&call)).count(), 1);
            }
        }
    }
}
