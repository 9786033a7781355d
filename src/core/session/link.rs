//! What a save keeps of a game against another computer, so that it can go on after a restart.

use serde::{Deserialize, Serialize};

/// What needs the other player's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Offer {
    Draw,
    /// Keep only this many actions.
    TakeBack(usize),
    Rematch,
}

/// The crate `pavilion-lan` keeps it up to date.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Link {
    pub is_host: bool,
    /// The invitation's code.
    pub code: String,
    /// Names the game and its rematches on both computers.
    pub series: String,
    /// What the guest shows to get its seat back. The host has none until someone has joined.
    pub token: Option<String>,
    /// Never sent. This side seals its own moves with it.
    pub secret: String,
    /// The other side's latest seal.
    pub receipt: String,
    /// The rematches, and the agreed take-backs of this game, so far.
    pub round: u32,
    pub take_backs: u32,
    pub ours: Offers,
    pub theirs: Offers,
    /// Both computers have the result.
    pub is_settled: bool,
}

/// The offers of one side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offers {
    pub made: u32,
    /// The latest, until it is answered.
    pub open: Option<Offer>,
}

impl Offers {
    pub fn answered(self) -> u32 {
        self.made.saturating_sub(self.open.is_some().into())
    }
}
