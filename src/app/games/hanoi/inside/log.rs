//! The cards that grow and shrink as the run goes on: the step log and the call stack.

use pavilion_core::hanoi::{Call, Disk, Line, Method, Move, Part, Peg, Transfer, Variant};
use tr::tr;

use super::card::Card;
use super::listing::{FOUR_PEG_NAME, NAME};
use crate::games::hanoi::text;
use crate::games::hanoi::text::Step;
use crate::paint::Drawn;

/// Text is sized for this many lines, and more are shown where they fit.
const LINES: usize = 5;

pub fn paint_log(card: &Card, log: &[Step]) -> Drawn {
    // Sized for a line of wide digits and letters, so that the size holds from step to step.
    let digits = log.last().map_or(1, |(number, ..)| number.to_string().len() as u32).max(3);
    let widest = (10u128.pow(digits - 1), Disk(40), Move { from: Peg::A, to: Peg::C });
    let size = card.fitting_size(&text::step(widest), LINES);
    let shown = &log[log.len().saturating_sub(card.room_for_lines(size))..];
    if shown.is_empty() {
        return card.line(0, &tr!("No moves yet"), size, false);
    }
    (shown.iter().enumerate()).try_for_each(|(row, &step)| {
        card.line(row, &text::step(step), size, row + 1 == shown.len())
    })
}

/// The call as the algorithm writes it.
pub fn signature(transfer @ Transfer { disks, from, to, spare, .. }: Transfer) -> String {
    match transfer.method() {
        Method::Split => {
            format!("{FOUR_PEG_NAME}({disks}, {from}, {spare}, {}, {to})", transfer.other_spare())
        }
        _ => format!("{NAME}({disks}, {from}, {spare}, {to})"),
    }
}

pub fn describe_call(&Call { transfer, line }: &Call) -> String {
    let parts = transfer.parts();
    let calls_in = |parts: &[Part]| {
        parts.iter().filter(|it| matches!(it, Part::Call(inner) if inner.disks > 0)).count()
    };
    let doing = match line {
        Line::Enter => tr!("called"),
        Line::Part(index) => match (parts[index], calls_in(&parts[..index])) {
            (Part::Move(disk, _), _) => tr!("moves disk {disk}", disk),
            (_, before) => tr!("waits for call {number}", number = before + 1),
        },
        Line::Return => tr!("returns"),
    };
    format!("{} · {doing}", signature(transfer))
}

/// Outermost call first. Where they do not all fit, the outer ones are only counted.
pub fn paint_calls(card: &Card, variant: Variant, calls: &[Call], is_over: bool) -> Drawn {
    let transfer = Transfer::new(variant, 40, Peg::A, Peg::B);
    let second_call = if transfer.method() == Method::Split { 1 } else { 2 };
    let widest = Call { transfer, line: Line::Part(second_call) };
    let size = card.fitting_size(&describe_call(&widest), LINES);
    let room = card.room_for_lines(size);
    let hidden = if calls.len() > room { calls.len() - room + 1 } else { 0 };
    let mut lines: Vec<String> = calls[hidden..].iter().map(describe_call).collect();
    if hidden > 0 {
        lines.insert(0, outer_calls(hidden));
    } else if calls.is_empty() {
        let words = if is_over { tr!("Every call has returned") } else { tr!("No calls yet") };
        return card.line(0, &words, size, false);
    }
    (lines.iter().enumerate())
        .try_for_each(|(row, line)| card.line(row, line, size, row + 1 == lines.len()))
}

pub fn outer_calls(count: usize) -> String {
    tr!("… {n} outer call" | "… {n} outer calls" % count)
}
