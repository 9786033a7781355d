//! Reviewing a game: each run of wasted moves is one finding.

use std::ops::Range;

use super::{Disk, Hanoi, Position, Reason, Variant, WrongPeg};
use crate::coach::{Finding, GraphPoint, Kind, Review, Reviewer};
use crate::tree::Line;

pub fn review(mut reviewer: Reviewer<Hanoi>) -> Review<Hanoi> {
    let line = reviewer.line;
    // The moves that the whole game takes if it is finished perfectly from each position.
    let total = |index: usize| {
        let rest = line.position(index).solve(reviewer.stop).ok()?;
        Some(index as u64 + rest.length() as u64)
    };
    let Some(totals) = (0..=line.end()).map(total).collect::<Option<Vec<u64>>>() else {
        return reviewer.finish();
    };
    let extra = |total: &u64| GraphPoint::Proved((total - totals[0]) as f32);
    reviewer.review.graph = totals.iter().map(extra).collect();
    let mut start = 0;
    for run in totals.chunk_by(|before, after| after > before) {
        let moves = start..start + run.len() - 1;
        if let Some(finding) = finding(line, moves.clone(), totals[moves.end] - totals[start]) {
            reviewer.review.findings.insert(start, finding);
        }
        start += run.len();
    }
    reviewer.finish()
}

fn finding(line: &Line<Hanoi>, moves: Range<usize>, cost: u64) -> Option<Finding<Hanoi>> {
    let plies = line.plies()[moves.clone()].iter();
    let largest = plies.filter_map(|ply| ply.before.tower.top(ply.action.from)).max()?;
    let position = line.position(moves.start);
    let solution = position.known_solution()?;
    let subgoals = position.subgoals(&solution);
    // The nearest one that says where all the disks up to `disk` belong.
    let aim = |disk: Disk| subgoals.iter().rfind(|it| it.disk > disk).or(subgoals.first()).copied();
    let is_wrong = |&WrongPeg { disk, peg }: &WrongPeg| {
        let right = aim(disk)
            .and_then(|it| if it.disk > disk { it.smaller_to } else { Some(position.goal) });
        right.is_some_and(|right| right != peg)
    };
    let wrong_peg = built_tower(line, moves.clone(), largest).filter(is_wrong);
    let subgoal = aim(wrong_peg.map_or(largest, |wrong| wrong.disk))?;
    Some(Finding {
        kind: Kind::Slower,
        proved: true,
        better: solution.moves().take(1).map(|(_, step)| step).collect(),
        refutation: Vec::new(),
        reason: Reason::Strays { moves: moves.len(), cost, subgoal, wrong_peg },
    })
}

/// The tallest tower of the smallest disks that these moves complete, or leave one move short.
fn built_tower(line: &Line<Hanoi>, moves: Range<usize>, largest: Disk) -> Option<WrongPeg> {
    let variant = Some(line.position(0).variant).filter(|&it| it != Variant::FourPegs)?;
    let lacking = |index: usize, WrongPeg { disk, peg }: WrongPeg| {
        let tower = line.position(index).tower.up_to(disk);
        Position { variant, tower, goal: peg }.known_solution().map_or(0, |it| it.length())
    };
    let disks = (2..=largest.0).rev().map(Disk);
    let mut towers =
        disks.flat_map(|disk| variant.pegs().iter().map(move |&peg| WrongPeg { disk, peg }));
    towers.find(|&tower| {
        lacking(moves.start, tower) > 1
            && (lacking(moves.end, tower) <= 1
                || moves.clone().any(|index| lacking(index, tower) == 0))
    })
}
