//! The opening rules of tournaments. Each is a list of steps, and one state machine runs them all.

mod progress;
mod steps;
#[cfg(test)]
mod tests;
mod twins;
mod zone;

pub(super) use progress::Progress;
use serde::{Deserialize, Serialize};
pub use steps::Step;
pub use twins::Twins;
pub use zone::Zone;

use super::Rule;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opening {
    #[default]
    Free,
    Swap2,
    Swap,
    SwapAfterFirst,
    Pro,
    LongPro,
    #[serde(rename = "taraguchi-10")]
    Taraguchi10,
    #[serde(rename = "soosorv-8")]
    Soosorv8,
    Yamaguchi,
    Rif,
}

/// The steps of Swap2, as the Gomocup protocol tells them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swap2 {
    /// The first player places three stones.
    PlaceThree,
    /// The second player takes a colour, or chooses to add two stones.
    ChooseOrAdd,
    /// The second player places two more.
    PlaceTwo,
    /// The first player takes a colour.
    Choose,
}

impl Opening {
    pub const ALL: [Self; 10] = [
        Self::Free,
        Self::Swap2,
        Self::Swap,
        Self::SwapAfterFirst,
        Self::Pro,
        Self::LongPro,
        Self::Taraguchi10,
        Self::Soosorv8,
        Self::Yamaguchi,
        Self::Rif,
    ];

    /// Those that are offered with `rule`, the free one first. Any other can be played too.
    pub fn usual_for(rule: Rule) -> [Self; 6] {
        use Opening::*;
        match rule {
            Rule::Renju => [Free, Taraguchi10, Soosorv8, Yamaguchi, Rif, Swap2],
            _ => [Free, Swap2, Swap, SwapAfterFirst, Pro, LongPro],
        }
    }

    /// The word for it in saves, table keys and SGF.
    pub fn key(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Swap2 => "swap2",
            Self::Swap => "swap",
            Self::SwapAfterFirst => "swap-after-first",
            Self::Pro => "pro",
            Self::LongPro => "long-pro",
            Self::Taraguchi10 => "taraguchi-10",
            Self::Soosorv8 => "soosorv-8",
            Self::Yamaguchi => "yamaguchi",
            Self::Rif => "rif",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|opening| opening.key() == key)
    }

    /// Whether nobody has a colour until the opening ends. Under the other rules the first player
    /// starts as Black.
    pub fn starts_without_colours(self) -> bool {
        matches!(self, Self::Swap2 | Self::Swap | Self::SwapAfterFirst)
    }

    /// Whether the players may end with other colours than the first as Black.
    pub fn has_swaps(self) -> bool {
        !matches!(self, Self::Free | Self::Pro | Self::LongPro)
    }
}
