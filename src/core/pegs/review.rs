//! Reviewing a game: first the one jump that lost it, then those before it that made it longer.

use std::time::Duration;

use super::{Answer, Budget, Coach, Jump, Loss, Pegs, Position, Reason, Solution};
use crate::coach::{Finding, GraphPoint, Kind, Review, Reviewer};
use crate::tree::Line;

/// A coach of its own and no clock make the review the same wherever it runs.
pub fn review(mut reviewer: Reviewer<Pegs>) -> Review<Pegs> {
    let (line, stop, coach) = (reviewer.line, reviewer.stop, Coach::default());
    let budget = Budget::new(stop.clone(), Duration::MAX);
    let game: Vec<Position> = (0..=line.end()).map(|index| *line.position(index)).collect();
    let (won, lost) = coach.bounds_of_loss(&game, &budget);
    reviewer.review.graph[lost..].fill(GraphPoint::Lost);
    let solve = |index: usize| {
        let open = line.ply_before(index).map(|ply| ply.action.to);
        match coach.solve_briefly(&game[index], open, &budget) {
            Answer::Solved(solution) => Some(solution),
            Answer::Unsolvable | Answer::Unknown => None,
        }
    };
    let mut solutions: Vec<Option<Solution>> = vec![None; game.len()];
    for index in (0..won).rev().take_while(|_| !stop.is_raised()) {
        solutions[index] = solve(index);
        let finding = match (&solutions[index], solutions.get(index + 1)) {
            (Some(before), Some(_)) if index + 1 == lost => {
                Some(coach.losing_jump(&game[index], &game[lost], before.jumps.clone(), &budget))
            }
            (Some(before), Some(Some(after))) => slower(line, index, before, after),
            _ => None,
        };
        reviewer.review.findings.extend(finding.map(|finding| (index, finding)));
        reviewer.reach(index);
    }
    if let Some(start) = &solutions[0] {
        for (index, now) in solutions.iter().enumerate() {
            let Some(now) = now else { continue };
            let total = line.moves_until(index) + u32::from(now.moves.count());
            let above = total.saturating_sub(start.moves.count().into()) as f32;
            reviewer.review.graph[index] = if start.moves.is_exact() && now.moves.is_exact() {
                GraphPoint::Proved(above)
            } else {
                GraphPoint::Estimate(above)
            };
        }
    }
    reviewer.finish()
}

impl Coach {
    /// Why the jump from `before` to `after` loses. `better` is a win from `before`.
    pub fn losing_jump(
        &self,
        before: &Position,
        after: &Position,
        better: Vec<Jump>,
        budget: &Budget,
    ) -> Finding<Pegs> {
        let loss = self.why_lost(after, budget);
        // A package that was there to be seen says more than where the best play would end.
        let is_weak = !loss.is_visible() || matches!(loss, Loss::LeftOn(_));
        let missed = is_weak.then(|| self.winning_package(before, budget)).flatten();
        let (loss, better) = missed
            .map_or((loss, better), |it| (Loss::MissedPackage(it.package, it.pegs), it.jumps));
        finding(Kind::Loses, better, Reason::Lost(loss))
    }
}

fn slower(
    line: &Line<Pegs>,
    index: usize,
    before: &Solution,
    after: &Solution,
) -> Option<Finding<Pegs>> {
    let total = after.moves.count() + u8::from(!line.plies()[index].continues);
    let cost = total.checked_sub(before.moves.count()).filter(|&cost| cost > 0)?;
    after
        .moves
        .is_exact()
        .then(|| finding(Kind::Slower, before.jumps.clone(), Reason::Longer(cost)))
}

fn finding(kind: Kind, better: Vec<Jump>, reason: Reason) -> Finding<Pegs> {
    Finding { kind, proved: true, better, refutation: Vec::new(), reason }
}
