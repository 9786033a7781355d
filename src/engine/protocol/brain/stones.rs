//! The stones as a manager gives them, which have owners and an order but no colours.

use pavilion_core::gomoku::{Colour, Options, Position, Refusal, Rule, SetUp};
use pavilion_core::grid::Point;

use super::command::Complaint;
use crate::protocol::wire::{Entry, Owner};

#[derive(Clone, Default)]
pub struct Stones(pub Vec<Entry>);

impl Stones {
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.0.iter().filter_map(|&(point, _)| point)
    }

    pub fn with(mut self, point: Point, owner: Owner, size: u8) -> Result<Self, Refusal> {
        if !point.is_within(size) {
            return Err(Refusal::OffBoard);
        }
        if self.points().any(|stone| stone == point) {
            return Err(Refusal::Occupied);
        }
        self.0.push((Some(point), owner));
        Ok(self)
    }

    pub fn remove(&mut self, point: Point) -> Result<(), Complaint> {
        let index = self.0.iter().position(|&(stone, _)| stone == Some(point));
        self.0.remove(index.ok_or(Complaint::NoStone)?);
        Ok(())
    }

    /// The same stones, with the owners exchanged if need be so that `owner` moves next.
    pub fn with_turn_of(&self, owner: Owner) -> Self {
        let is_exchanged = self.0.last().is_some_and(|&(_, last)| last == owner);
        let owned = |&(point, it): &Entry| (point, if is_exchanged { it.other() } else { it });
        Self(self.0.iter().map(owned).collect())
    }

    /// The position with the engine to move.
    pub fn position(&self, options: Options) -> Result<Position, Complaint> {
        let of = |wanted| -> Vec<Point> {
            self.0.iter().filter(|it| it.1 == wanted).filter_map(|it| it.0).collect()
        };
        let (own, other) = (of(Owner::Own), of(Owner::Opponent));
        let moved_first = self.0.first().is_none_or(|&(_, owner)| owner == Owner::Own);
        let is_black = match other.len().checked_sub(own.len()) {
            // Only Renju has the stones sent in order, and only there does a pass mislead a count.
            _ if options.rule == Rule::Renju => moved_first,
            Some(0) => true,
            Some(1) => false,
            _ => moved_first,
        };
        let set_up = if is_black {
            SetUp { black: own, white: other, to_move: Colour::Black }
        } else {
            SetUp { black: other, white: own, to_move: Colour::White }
        };
        Ok(Position::start(&Options { set_up: Some(set_up), ..options })?)
    }
}
