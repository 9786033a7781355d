//! The cards that are lines of text: the step log, the algorithm and the call stack.

use pavilion_core::hanoi::{Call, Disk, Line, Move, Peg, Transfer};
use tr::tr;

use super::Step;
use super::card::Card;
use crate::hanoi::words;
use crate::paint::Drawn;

/// Text is sized for this many lines, and more are shown where they fit.
const LINES: usize = 5;

pub fn paint_log(card: &Card, log: &[Step]) -> Drawn {
    // Sized for a line of wide digits and letters, so that the size holds from step to step.
    let digits = log.last().map_or(1, |(number, ..)| number.to_string().len() as u32).max(3);
    let widest = (10u128.pow(digits - 1), Disk(40), Move { from: Peg::A, to: Peg::C });
    let size = card.fitting_size(&words::step(widest), LINES);
    let shown = &log[log.len().saturating_sub(card.room_for_lines(size))..];
    if shown.is_empty() {
        return card.line(0, &tr!("No steps yet"), size, false);
    }
    (shown.iter().enumerate()).try_for_each(|(row, &step)| {
        card.line(row, &words::step(step), size, row + 1 == shown.len())
    })
}

fn source(line: Line) -> String {
    match line {
        Line::Enter => tr!("solve(n, from, to, spare):"),
        Line::Clear => tr!("if n > 1: solve(n−1, from, spare, to)"),
        Line::Move => tr!("move disk n: from → to"),
        Line::Cover => tr!("if n > 1: solve(n−1, spare, to, from)"),
        Line::Return => tr!("return"),
    }
}

pub fn paint_algorithm(card: &Card, current: Option<&Call>) -> Drawn {
    let indented =
        |line: Line| format!("{}{}", if line == Line::Enter { "" } else { "    " }, source(line));
    let size = card.fitting_size(&indented(Line::Clear), LINES);
    let lines = [Line::Enter, Line::Clear, Line::Move, Line::Cover, Line::Return];
    lines.into_iter().enumerate().try_for_each(|(row, line)| {
        card.line(row, &indented(line), size, current.is_some_and(|call| call.line == line))
    })
}

pub fn describe_call(&Call { transfer, line }: &Call) -> String {
    let (Transfer { disks, from, to }, spare) = (transfer, transfer.spare());
    let doing = match line {
        Line::Enter => tr!("called"),
        Line::Clear => tr!("in its first call"),
        Line::Move => tr!("moves disk {disk}", disk = disks),
        Line::Cover => tr!("in its second call"),
        Line::Return => tr!("returns"),
    };
    tr!("solve({disks}, {from}, {to}, {spare}) · {doing}", disks, from, to, spare, doing)
}

/// Outermost call first. Where they do not all fit, the outer ones are only counted.
pub fn paint_calls(card: &Card, calls: &[Call]) -> Drawn {
    let widest =
        Call { transfer: Transfer { disks: 40, from: Peg::A, to: Peg::C }, line: Line::Cover };
    let size = card.fitting_size(&describe_call(&widest), LINES);
    let room = card.room_for_lines(size);
    let hidden = if calls.len() > room { calls.len() - room + 1 } else { 0 };
    let mut lines: Vec<String> = calls[hidden..].iter().map(describe_call).collect();
    if hidden > 0 {
        lines.insert(0, tr!("… {n} earlier call" | "… {n} earlier calls" % hidden));
    } else if calls.is_empty() {
        return card.line(0, &tr!("No calls yet"), size, false);
    }
    (lines.iter().enumerate())
        .try_for_each(|(row, line)| card.line(row, line, size, row + 1 == lines.len()))
}
