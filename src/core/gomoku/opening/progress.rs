//! How far an opening has got, and what it allows next.

use super::steps::{self, Steps};
use super::{Opening, Step, Twins};
use crate::gomoku::{Action, Board, Colour, Refusal};
use crate::grid::Point;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    pub opening: Opening,
    /// The present step and those after it. Never empty.
    left: Steps,
    /// How many fifth moves are to be offered, once that is known.
    pub fifths: Option<u8>,
    pub offers: Vec<Point>,
}

impl Progress {
    /// The free opening has none.
    pub fn start(opening: Opening) -> Option<Self> {
        let (left, fifths) = (steps::of(opening), (opening == Opening::Rif).then_some(2));
        (!left.is_empty()).then_some(Self { opening, left, fifths, offers: Vec::new() })
    }

    pub fn step(&self) -> Step {
        self.left[0].1
    }

    /// The colour of the player who acts, which need not be that of the next stone.
    pub fn actor(&self) -> Colour {
        self.left[0].0
    }

    /// The progress after `action`, or `None` if that ends the opening.
    pub fn after(&self, action: Action, board: &Board) -> Result<Option<Self>, Refusal> {
        self.check(action, board)?;
        let mut next = Self { left: &self.left[1..], ..self.clone() };
        match action {
            Action::AddTwo => next.left = steps::AFTER_ADD_TWO,
            Action::OfferTen => (next.left, next.fifths) = (steps::AFTER_OFFER_TEN, Some(10)),
            Action::Declare(count) => next.fifths = Some(count),
            Action::Offer(point) => {
                next.offers.push(point);
                if Some(next.offers.len() as u8) < next.fifths {
                    next.left = self.left;
                }
            }
            _ => {}
        }
        if matches!(next.left, [(_, Step::Offer), ..]) && next.fifths == Some(1) {
            next.left = steps::ONE_FIFTH;
        }
        Ok(Some(next).filter(|next| !next.left.is_empty()))
    }

    fn check(&self, action: Action, board: &Board) -> Result<(), Refusal> {
        let allow = |is_allowed: bool, refusal| if is_allowed { Ok(()) } else { Err(refusal) };
        match (self.step(), action) {
            (Step::Place(zone), Action::Place(point)) => {
                board.check_vacant(point)?;
                allow(zone.contains(point, board.size()), Refusal::WrongZone(zone))
            }
            (Step::Choose { .. }, Action::Take(_)) => Ok(()),
            (Step::Choose { or }, _) if or == Some(action) => Ok(()),
            (Step::Declare { most }, Action::Declare(count)) => {
                allow((1..=most).contains(&count), Refusal::NoSuchChoice)
            }
            (Step::Offer, Action::Offer(point)) => {
                board.check_vacant(point)?;
                allow(!self.offers.contains(&point), Refusal::AlreadyOffered)?;
                let twin = Twins::of(board).among(point, &self.offers);
                twin.map_or(Ok(()), |twin| Err(Refusal::Symmetric { twin }))
            }
            (Step::Keep, Action::Place(point)) => {
                allow(self.offers.contains(&point), Refusal::MustKeep)
            }
            (step, Action::Place(_) | Action::Pass) => Err(match step {
                Step::Place(_) => Refusal::MustPlace,
                Step::Choose { .. } => Refusal::MustChoose,
                Step::Declare { .. } => Refusal::MustDeclare,
                Step::Offer => Refusal::MustOffer,
                Step::Keep => Refusal::MustKeep,
            }),
            _ => Err(Refusal::NoSuchChoice),
        }
    }
}
