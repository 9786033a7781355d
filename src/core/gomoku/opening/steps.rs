//! Each opening rule as a list of steps.

use super::Zone::{Anywhere, Inside, Outside};
use super::{Opening, Zone};
use crate::gomoku::Action;
use crate::gomoku::Colour::{self, Black, White};

use Step::{Choose, Declare, Keep, Offer, Place};

/// What an opening rule asks for next. Stones alternate in colour from Black, whoever places them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Place(Zone),
    /// Take either colour, or else do this.
    Choose {
        or: Option<Action>,
    },
    /// Say how many fifth moves Black must offer, from 1.
    Declare {
        most: u8,
    },
    /// Offer one more fifth move.
    Offer,
    /// Place the fifth stone on one of the offers.
    Keep,
}

/// Each step goes to whoever holds its colour by then. The first player starts with Black.
pub type Steps = &'static [(Colour, Step)];

const TAKE_A_COLOUR: Step = Choose { or: None };

/// Yamaguchi sets no limit. Four stones on the smallest board always leave this many unlike points.
const MOST_OFFERS: u8 = 20;

const SWAP2: Steps = &[
    (Black, Place(Anywhere)),
    (Black, Place(Anywhere)),
    (Black, Place(Anywhere)),
    (White, Choose { or: Some(Action::AddTwo) }),
];

pub const AFTER_ADD_TWO: Steps =
    &[(White, Place(Anywhere)), (White, Place(Anywhere)), (Black, TAKE_A_COLOUR)];

const SWAP: Steps = &[
    (Black, Place(Anywhere)),
    (Black, Place(Anywhere)),
    (Black, Place(Anywhere)),
    (White, TAKE_A_COLOUR),
];

const SWAP_AFTER_FIRST: Steps = &[(Black, Place(Anywhere)), (White, TAKE_A_COLOUR)];

const PRO: Steps =
    &[(Black, Place(Inside(1))), (White, Place(Anywhere)), (Black, Place(Outside(5)))];

const LONG_PRO: Steps =
    &[(Black, Place(Inside(1))), (White, Place(Anywhere)), (Black, Place(Outside(7)))];

const TARAGUCHI: Steps = &[
    (Black, Place(Inside(1))),
    (White, TAKE_A_COLOUR),
    (White, Place(Inside(3))),
    (Black, TAKE_A_COLOUR),
    (Black, Place(Inside(5))),
    (White, TAKE_A_COLOUR),
    (White, Place(Inside(7))),
    (Black, Choose { or: Some(Action::OfferTen) }),
    (Black, Place(Inside(9))),
    (White, TAKE_A_COLOUR),
];

pub const AFTER_OFFER_TEN: Steps = &[(Black, Offer), (White, Keep)];

/// A single fifth move leaves White nothing to choose, so it is simply played.
pub const ONE_FIFTH: Steps = &[(Black, Place(Anywhere))];

const SOOSORV: Steps = &[
    (Black, Place(Inside(1))),
    (Black, Place(Inside(3))),
    (Black, Place(Inside(5))),
    (White, TAKE_A_COLOUR),
    (White, Place(Anywhere)),
    (White, Declare { most: 8 }),
    (Black, TAKE_A_COLOUR),
    (Black, Offer),
    (White, Keep),
];

const YAMAGUCHI: Steps = &[
    (Black, Place(Inside(1))),
    (Black, Place(Inside(3))),
    (Black, Place(Inside(5))),
    (Black, Declare { most: MOST_OFFERS }),
    (White, TAKE_A_COLOUR),
    (White, Place(Anywhere)),
    (Black, Offer),
    (White, Keep),
];

const RIF: Steps = &[
    (Black, Place(Inside(1))),
    (Black, Place(Inside(3))),
    (Black, Place(Inside(5))),
    (White, TAKE_A_COLOUR),
    (White, Place(Anywhere)),
    (Black, Offer),
    (White, Keep),
];

pub fn of(opening: Opening) -> Steps {
    match opening {
        Opening::Free => &[],
        Opening::Swap2 => SWAP2,
        Opening::Swap => SWAP,
        Opening::SwapAfterFirst => SWAP_AFTER_FIRST,
        Opening::Pro => PRO,
        Opening::LongPro => LONG_PRO,
        Opening::Taraguchi10 => TARAGUCHI,
        Opening::Soosorv8 => SOOSORV,
        Opening::Yamaguchi => YAMAGUCHI,
        Opening::Rif => RIF,
    }
}
