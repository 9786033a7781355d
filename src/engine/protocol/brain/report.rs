//! The replies and messages of the Yixin extension.

use std::thread;

use pavilion_core::gomoku::{Action, Colour, Position};
use pavilion_core::grid::Point;

use super::settings::HASH_SIZES;
use crate::protocol::wire::write_point;
use crate::search::score::{self, PER_LOG_ODDS, Score};
use crate::{Candidate, Verdict};

/// What `INFO show_detail` has asked for.
#[derive(Clone, Copy, Default)]
pub struct Detail {
    /// The best move, for Yixin-Board to mark.
    pub realtime: bool,
    /// Each line, in Rapfi's form.
    pub lines: bool,
}

pub fn capacity() -> String {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let hash = HASH_SIZES.end();
    format!("MESSAGE INFO MAX_THREAD_NUM {threads}\nMESSAGE INFO MAX_HASH_SIZE {hash}")
}

pub fn forbidden(position: &Position) -> String {
    let points = position.board().vacancies().filter(|&at| position.forbidden(at).is_some());
    let digits: String = points.map(|at| format!("{:02}{:02}", at.column, at.row)).collect();
    format!("FORBID {digits}.")
}

/// The stones that one turn of Swap2 has placed, or else the colour that it has taken.
pub fn swap2(before: &Position, after: &Position) -> String {
    let known = before.stones().len();
    if let Some(colour) = after.colour_of(before.turn()) {
        let choice = if known == 3 { 1 } else { 2 };
        let answer = if colour == Colour::Black { "YES" } else { "NO" };
        return format!("MESSAGE SWAP2 SWAP{choice} {answer}");
    }
    let lines = (1..).zip(after.stones()).skip(known).map(|(number, stone)| {
        format!("MESSAGE SWAP2 MOVE{number} {} {}", stone.point.column, stone.point.row)
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// What a round of the search has found, best first.
pub fn progress(found: &[Candidate], size: u8, detail: Detail) -> String {
    let mut text = Vec::new();
    for (rank, Candidate { verdict, line, depth }) in found.iter().enumerate() {
        let points = line.iter().map_while(|&action| match action {
            Action::Place(point) => Some(point),
            _ => None,
        });
        let sent: Vec<String> = points.clone().map(write_point).collect();
        let labels = points.map(|point| label(point, size)).collect::<Vec<_>>().join(" ");
        let (value, chance) = (value(*verdict), verdict.chance());
        if let Some(best) = sent.first().filter(|_| detail.realtime && rank == 0) {
            text.push(format!("MESSAGE REALTIME BEST {best}"));
            text.push(format!("MESSAGE REALTIME VAL {}", score_of(*verdict)));
            text.push(format!("MESSAGE REALTIME PV {labels}"));
        }
        if detail.lines {
            text.push(format!("INFO PV {rank}\nINFO NUMPV {}\nINFO DEPTH {depth}", found.len()));
            text.push(format!("INFO EVAL {value}\nINFO WINRATE {chance:.3}"));
            text.push(format!("INFO BESTLINE {}\nINFO PV DONE", sent.join(" ")));
        }
        let (place, percent) = (rank + 1, 100.0 * chance);
        text.push(format!("MESSAGE ({place}) depth {depth}, {value} ({percent:.0}%): {labels}"));
    }
    text.join("\n")
}

/// As Yixin-Board labels a point. It sends the row from the top first, and then the column.
fn label(point: Point, size: u8) -> String {
    Point::new(point.row, size - 1 - point.column).to_string().to_uppercase()
}

fn value(verdict: Verdict) -> String {
    match verdict {
        Verdict::Win { plies } => format!("+M{plies}"),
        Verdict::Loss { plies } => format!("-M{plies}"),
        _ => score_of(verdict).to_string(),
    }
}

fn score_of(verdict: Verdict) -> Score {
    match verdict {
        Verdict::Win { plies } => score::win_in(plies.into()),
        Verdict::Loss { plies } => score::loss_in(plies.into()),
        Verdict::Draw => 0,
        Verdict::Estimate { chance } => (PER_LOG_ODDS * (chance / (1.0 - chance)).ln()) as Score,
    }
}
