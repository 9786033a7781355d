//! Why a move is good or bad: it wins, blocks, forks or stops a fork.

use serde::{Deserialize, Serialize};

use super::cells::{Cell, Cells};
use super::{Action, Budget, Position, Solution, TicTacToe, Value, solve};
use crate::coach::Hint;
use crate::grid::Point;
use crate::players::Seat;
use crate::stop::Stop;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// The side to move has this win.
    Wins(Tactic),
    /// The opponent has this unless it is stopped.
    Threat(Tactic),
    /// The opponent has this win after the move in question.
    Allows(Tactic),
    /// Nothing is threatened. The value is `None` unless it is proved.
    Quiet(Option<Value>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tactic {
    pub seat: Seat,
    pub kind: TacticKind,
    pub point: Point,
    /// The lines through `point` that it completes or threatens to, each from end to end.
    pub rows: Vec<Vec<Point>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TacticKind {
    Line,
    /// It leaves two cells that each complete a line.
    Fork,
    /// Any slower win.
    Other,
}

impl Tactic {
    /// What a mark of `seat` on the empty `point` would do.
    pub fn at(position: &Position, seat: Seat, point: Point) -> Self {
        let (cell, theirs) = (Cell::at(point), position.marks(seat.other()));
        let own = position.marks(seat) | cell.into();
        let lacking = |count: u8| -> Vec<Cells> {
            let lines = position.setup().lines().filter(|line| line.contains(cell));
            lines.filter(|&it| (it & theirs).is_empty() && (it - own).len() == count).collect()
        };
        let (made, threatened) = (lacking(0), lacking(1));
        let gaps = threatened.iter().fold(Cells::NONE, |gaps, &line| gaps | (line - own));
        let (kind, lines) = match gaps.len() {
            _ if !made.is_empty() => (TacticKind::Line, made),
            2.. => (TacticKind::Fork, threatened),
            _ => (TacticKind::Other, threatened),
        };
        let rows = lines.iter().map(|line| line.iter().map(Cell::point).collect()).collect();
        Self { seat, kind, point, rows }
    }

    /// The start of the win that `solution` has for the side to move.
    pub(super) fn of_win(position: &Position, solution: &Solution) -> Option<Self> {
        Some(Self::at(position, position.turn(), *solution.line.first()?))
    }

    fn all(position: &Position, seat: Seat, kind: TacticKind) -> impl Iterator<Item = Self> {
        let all = position.moves().map(move |point| Self::at(position, seat, point));
        all.filter(move |tactic| tactic.kind == kind)
    }
}

/// `None` once the game is over.
pub fn hint(position: &Position, budget: Budget, stop: &Stop) -> Option<Hint<TicTacToe>> {
    let solution = solve(position, budget, stop);
    let (&best, opponent) = (solution.line.first()?, position.turn().other());
    let threat = |kind: TacticKind| {
        let touches = |it: &Tactic| it.rows.iter().any(|row| row.contains(&best));
        Tactic::all(position, opponent, kind).max_by_key(|it| (it.point == best, touches(it)))
    };
    let own = Tactic::at(position, position.turn(), best);
    let reason = match solution.value {
        Some(Value::Loss) => {
            let after = position.place(best).ok()?;
            Reason::Allows(Tactic::of_win(&after, &solve(&after, budget, stop))?)
        }
        Some(Value::Win) if own.kind != TacticKind::Other => Reason::Wins(own),
        value => match threat(TacticKind::Line) {
            Some(line) => Reason::Threat(line),
            None if value == Some(Value::Win) => Reason::Wins(own),
            None => threat(TacticKind::Fork).map_or(Reason::Quiet(value), Reason::Threat),
        },
    };
    Some(Hint { line: solution.line.into_iter().map(Action::Place).collect(), reason })
}
