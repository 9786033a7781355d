//! Reviewing a game from its end, so that what is proved of one position holds for the one before.

use super::{
    Action, Budget, Ending, Position, Reason, Solution, Tactic, TacticKind, TicTacToe, Value, solve,
};
use crate::coach::{Finding, GraphPoint, Kind, Review, Reviewer};
use crate::grid::Point;
use crate::players::Seat;
use crate::stop::Stop;

const EFFORT: Budget = Budget::seconds(1);

pub fn review(mut reviewer: Reviewer<TicTacToe>) -> Review<TicTacToe> {
    let (line, stop) = (reviewer.line, reviewer.stop);
    let mut after = Solution { value: None, line: Vec::new() };
    for index in (0..=line.end()).rev().take_while(|_| !stop.is_raised()) {
        let position = line.position(index);
        let mut before = solve(position, EFFORT, stop);
        if let Some(Action::Place(played)) = line.plies().get(index).map(|ply| ply.action) {
            if before.value.is_none() && after.value == Some(Value::Loss) {
                let line = [&[played], &after.line[..]].concat();
                before = Solution { value: Some(Value::Win), line };
            }
            if reviewer.judges(index)
                && let Some(finding) = finding(position, played, &before, &after, stop)
            {
                reviewer.review.findings.insert(index, finding);
            }
        }
        reviewer.review.graph[index] = graph_point(position, before.value);
        reviewer.reach(index);
        after = before;
    }
    reviewer.finish()
}

fn graph_point(position: &Position, value: Option<Value>) -> GraphPoint {
    let winner = match (position.ending().map(Ending::winner), value) {
        (Some(winner), _) => winner,
        (None, None) => return GraphPoint::Unknown,
        (None, Some(Value::Draw)) => None,
        (None, Some(Value::Win)) => Some(position.turn()),
        (None, Some(Value::Loss)) => Some(position.turn().other()),
    };
    GraphPoint::Proved(winner.map_or(0.5, |seat| f32::from(seat == Seat::First)))
}

/// `after` is for the opponent.
fn finding(
    position: &Position,
    played: Point,
    before: &Solution,
    after: &Solution,
    stop: &Stop,
) -> Option<Finding<TicTacToe>> {
    let better = before.line.first().filter(|&&better| better != played)?;
    let had_win = before.value == Some(Value::Win);
    let own = Tactic::of_win(position, before)?;
    let (kind, reason) = match after.value {
        _ if before.value == Some(Value::Loss) => return None,
        Some(Value::Win) => {
            (Kind::Loses, Reason::Allows(Tactic::of_win(&position.place(played).ok()?, after)?))
        }
        _ if !had_win => return None,
        Some(Value::Loss) if own.kind == TacticKind::Other => return None,
        Some(Value::Loss) if after.line.len() < before.line.len() => return None,
        Some(Value::Loss) => (Kind::Slower, Reason::Wins(own)),
        Some(Value::Draw) | None => (Kind::MissesWin, Reason::Wins(own)),
    };
    // An unproved move gets the search that the one played had.
    if before.value.is_none()
        && solve(&position.place(*better).ok()?, EFFORT, stop).value == Some(Value::Win)
    {
        return None;
    }
    let actions = |line: &[Point]| line.iter().copied().map(Action::Place).collect();
    Some(Finding {
        kind,
        proved: before.value.is_some() && after.value.is_some(),
        better: actions(if had_win { &before.line } else { &before.line[..1] }),
        refutation: if kind == Kind::Loses { actions(&after.line) } else { Vec::new() },
        reason,
    })
}
