//! What a click on the workshop's sheet does.

use pavilion_core::grid::Point;
use pavilion_core::pegs::{MOST_HOLES, Problem};
use tr::tr;

use super::words;

#[derive(Clone, Copy, PartialEq)]
pub enum WorkshopTool {
    Pegs,
    Goal,
    Holes,
    Reverse,
}

impl WorkshopTool {
    pub const ALL: [Self; 4] = [Self::Pegs, Self::Goal, Self::Holes, Self::Reverse];

    pub fn name(self) -> String {
        match self {
            Self::Pegs => tr!("workshop" => "Pegs"),
            Self::Goal => tr!("workshop" => "Goal"),
            Self::Holes => tr!("Holes"),
            Self::Reverse => tr!("Reverse"),
        }
    }

    pub fn advice(self, problem: Problem) -> String {
        match self {
            Self::Reverse if problem.pegs.is_empty() => tr!("Click the hole for the last peg."),
            Self::Pegs => tr!("Click a hole to put a peg in or take it out."),
            Self::Goal => tr!(
                "Star the holes where pegs must be left. With no star, one peg is left anywhere."
            ),
            Self::Holes => tr!("Click a dot to drill a hole, or a hole to close it."),
            Self::Reverse => {
                tr!("Click a peg, then a ring. It jumps backwards and leaves a new peg behind.")
            }
        }
    }

    /// The problem and the selected peg after a click, or why nothing changes.
    pub fn apply(
        self,
        mut problem: Problem,
        selected: Option<Point>,
        point: Point,
    ) -> Result<(Problem, Option<Point>), String> {
        let (is_hole, has_peg) = (problem.holes.contains(point), problem.pegs.contains(point));
        match self {
            Self::Holes if !is_hole && problem.holes.len() >= MOST_HOLES => {
                return Err(words::too_large());
            }
            Self::Holes => {
                problem.holes.set(point, !is_hole);
                problem.pegs.set(point, false);
                problem.goal.set(point, false);
            }
            _ if !is_hole => return Err(tr!("There is no hole there. Choose Holes to drill one.")),
            Self::Pegs => problem.pegs.set(point, !has_peg),
            Self::Goal => problem.goal.set(point, !problem.goal.contains(point)),
            Self::Reverse if problem.pegs.is_empty() => {
                problem.pegs.set(point, true);
                // A goal elsewhere would make all that grows from this peg unsolvable.
                problem.goal = if problem.goal.is_empty() { problem.goal } else { problem.pegs };
                return Ok((problem, Some(point)));
            }
            Self::Reverse if has_peg && problem.jumps_to(point).next().is_none() => {
                return Err(tr!(
                    "This peg needs two empty holes in a row beside it. To grow a problem from one peg, choose Clear."
                ));
            }
            Self::Reverse if has_peg => return Ok((problem, Some(point))),
            Self::Reverse => {
                let mut jumps = selected.into_iter().flat_map(|peg| problem.jumps_to(peg));
                let jump =
                    jumps.find(|jump| jump.from == point).ok_or_else(|| self.advice(problem))?;
                problem.take_back(jump);
                return Ok((problem, Some(point)));
            }
        }
        Ok((problem, None))
    }
}
