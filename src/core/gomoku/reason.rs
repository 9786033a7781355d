//! Why a move is good or bad, by the shapes that players name.

use serde::{Deserialize, Serialize};

use super::{Action, Colour, Ending, Forbidden, LineKind, PointKind, Position, ThreatLine};
use crate::grid::Point;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// The side to move has this win.
    Wins(Attack),
    /// The opponent has this win unless it is answered. The defences are not known to lose.
    Threat { attack: Attack, defences: Vec<Point> },
    /// The opponent has this win after the move in question.
    Allows(Attack),
    /// The opponent has more ways to make five than one stone can block.
    TwoFives(Vec<ThreatLine>),
    /// Black's only block of this four is forbidden.
    ForbiddenBlock { four: Vec<Point>, block: Forbidden },
    /// An open three was blocked at the worse end, which allows the attack if there is one.
    WrongEnd { three: Vec<Point>, attack: Option<Attack> },
    /// Black played a forbidden point.
    Foul(Forbidden),
    /// The mover's estimated chances fell, in per cent.
    Chances { was: u8, now: u8 },
    /// A step of an opening rule left a poor game against this colour. The chances, in per cent,
    /// are those before and after it, unless the opponent's win is forced.
    Choice { opponent: Colour, chances: Option<(u8, u8)> },
    /// Nothing is forced, and the best move makes these threats, or none.
    Builds(Vec<ThreatLine>),
}

/// A forced win.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attack {
    pub colour: Colour,
    pub shape: Shape,
    /// Its first move.
    pub point: Point,
    /// The five, fours and threes that the first move makes, with it.
    pub rows: Vec<Vec<Point>>,
    /// The winner's moves, the five included, if a line of just that length is known.
    pub moves: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    /// The first move makes this.
    Made(PointKind),
    /// It ends with a four that Black may not block on this point.
    Trap(Point),
    /// Every move is a four.
    Fours,
    /// Every move is a threat.
    Threats,
    /// It needs a quiet move, or its line is not known to the end.
    Other,
}

impl Attack {
    /// Names the win that `line` plays out for the side to move, in at most `plies`.
    /// `is_threatened` tells whether the side to move in a position would lose by passing.
    pub fn of(
        position: &Position,
        line: &[Action],
        plies: usize,
        mut is_threatened: impl FnMut(&Position) -> bool,
    ) -> Option<Self> {
        let point = line.first()?.point()?;
        let mut positions = vec![position.clone()];
        for &action in line {
            positions.push(positions.last()?.play(action).ok()?);
        }
        let is_whole = positions.last()?.ending().is_some();
        // The winner's moves before the five, each with the position before it.
        let mut attacks = line.iter().zip(&positions).take(line.len() - 1).step_by(2);
        let makes_four = |(action, before): (&Action, &Position)| {
            let made = action.point().into_iter().flat_map(|point| before.lines_made(point));
            made.into_iter().any(|line| line.kind != LineKind::OpenThree)
        };
        let mut defences = positions[1..line.len()].iter().step_by(2);
        let shape = match (position.point_kind(point), trap(&positions, line)) {
            // A four-three whose block makes a four is only the start of a longer win.
            (Some(kind), None) if kind != PointKind::FourThree || line.len() == 5 => {
                Shape::Made(kind)
            }
            (_, Some(block)) => Shape::Trap(block),
            _ if is_whole && attacks.all(makes_four) => Shape::Fours,
            _ if is_whole && defences.all(&mut is_threatened) => Shape::Threats,
            _ => Shape::Other,
        };
        let rows = match positions[1].ending() {
            Some(Ending::Five { line, .. }) => vec![line.clone()],
            _ => position.lines_made(point).into_iter().map(|line| line.stones).collect(),
        };
        let moves = (is_whole && line.len() == plies).then(|| plies.div_ceil(2) as u16);
        Some(Self { colour: position.to_move(), shape, point, rows, moves })
    }
}

/// The point of the five that ends `line`, if Black lost only because it was forbidden.
fn trap(positions: &[Position], line: &[Action]) -> Option<Point> {
    let cornered = &positions[line.len().checked_sub(2)?];
    let Reason::ForbiddenBlock { block, .. } = Reason::of_unstoppable_five(cornered)? else {
        return None;
    };
    Some(block.point)
}

impl Reason {
    /// Why the side to move cannot keep the opponent from making five next, if it cannot.
    pub fn of_unstoppable_five(position: &Position) -> Option<Self> {
        let (threats, opponent) = (position.threats(), position.to_move().other());
        let fives = threats.points.iter().filter(|point| point.kind == PointKind::Five);
        let (theirs, own): (Vec<&_>, Vec<&_>) = fives.partition(|five| five.colour == opponent);
        let is_four =
            |line: &&ThreatLine| line.colour == opponent && line.kind != LineKind::OpenThree;
        let fours: Vec<ThreatLine> = threats.lines.iter().filter(is_four).cloned().collect();
        match theirs[..] {
            _ if !own.is_empty() => None,
            [] => None,
            [five] => {
                let block = position.forbidden(five.point)?;
                Some(Self::ForbiddenBlock { four: fours.first()?.stones.clone(), block })
            }
            _ => Some(Self::TwoFives(fours)),
        }
    }
}

impl Position {
    /// The opponent's open three that `played` and `better` block at different ends.
    pub fn three_between(&self, played: Point, better: Point) -> Option<Vec<Point>> {
        let left = [played, better].map(|it| Some(self.play(Action::Place(it)).ok()?.threats()));
        let mut lines = self.threats().lines.into_iter();
        let three = lines.find(|line| {
            let (first, last) = (line.stones.iter().min(), line.stones.iter().max());
            (line.colour, line.kind) == (self.to_move().other(), LineKind::OpenThree)
                && left.iter().flatten().all(|threats| !threats.lines.contains(line))
                && Some(&played.min(better)) < first
                && Some(&played.max(better)) > last
        });
        three.map(|line| line.stones)
    }
}
