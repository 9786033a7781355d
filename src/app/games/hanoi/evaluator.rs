//! Reviewing the Tower of Hanoi: the steps beyond the best possible.

use pavilion_core::coach::{Evaluator, Finding, GraphPoint, Scale};
use pavilion_core::hanoi::{Hanoi, Move, Position};
use pavilion_core::stop::Stop;
use pavilion_core::tree::Line;
use tr::tr;

/// The fewest moves to the goal, and the first of them.
type Way = (usize, Option<Move>);

#[derive(Debug)]
pub struct HanoiEvaluator;

impl Evaluator for HanoiEvaluator {
    type Game = Hanoi;
    type Assessment = Way;
    const SCALE: Scale = Scale::Waste;

    fn graph_title() -> String {
        tr!("Extra moves")
    }

    fn assess(position: &Position, _: Option<Move>, stop: &Stop) -> Way {
        // Only stopping fails, and then the answer is thrown away.
        let Ok(solution) = position.solve(stop) else { return (0, None) };
        (solution.length() as usize, solution.moves().next().map(|(_, best)| best))
    }

    fn graph_point(_: &Line<Hanoi>, so_far: &[Way]) -> GraphPoint {
        let made = so_far.len() - 1;
        let extra = (made + so_far[made].0).saturating_sub(so_far[0].0);
        let words = if extra == 0 {
            tr!("No move wasted so far.")
        } else {
            tr!("{n} extra move so far." | "{n} extra moves so far." % extra)
        };
        GraphPoint { value: extra as f64, proved: true, words }
    }

    fn finding(
        game: &Line<Hanoi>,
        index: usize,
        &(before, better): &Way,
        &(after, _): &Way,
    ) -> Option<Finding<Hanoi>> {
        let (cost, better) = ((after + 1).checked_sub(before).filter(|&cost| cost > 0)?, better?);
        let (Move { from, to }, played) = (better, game.plies()[index].action);
        let disk = game.position(index).tower.top(from)?;
        let played = format!("{} → {}", played.from, played.to);
        let sentence = tr!(
            "{played} costs {n} extra move. Disk {disk} should go from {from} to {to}."
                | "{played} costs {n} extra moves. Disk {disk} should go from {from} to {to}."
                    % cost,
            played,
            disk,
            from,
            to
        );
        Some(Finding { better, line: Vec::new(), sentence, proved: true })
    }
}
