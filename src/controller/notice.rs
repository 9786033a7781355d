//! What the player is told, before it is put into words.

use std::time::Duration;

use pavilion_core::game::Game;
use pavilion_core::session::{Denied, Offer};

use crate::{Cost, Undo};

#[derive(Clone, Debug, PartialEq)]
pub enum Notice<G: Game> {
    /// A game's own words.
    Text(String),
    Denied(Denied<G>),
    TakenBack,
    BranchMade,
    TimeRunningOut,
    NoMoveFound,

    /// The view's hint, as far as it has been told.
    Hint,
    NoHint,
    HelpCosts(Cost),

    Restarted,
    NewGame,
    GameOpened,
    PlayingFromHere,
    PositionSetUp,
    GameEndedHere,

    MovesDeleted,
    NothingDeleted,
    NoMovesToReview,
    NoMistakeThatWay,
    NoSuchLine,
    ChooseMistakeFirst,

    DrawDeclined,
    OfferUnanswered,
    FinishGameFirst,
    InvitationMade,
    InvitationAccepted,
    CannotInvite,
    OwnCode,
    SeatTaken,
    NoLongerWaiting,
    HelpedSince,
    RematchBegins,
    FriendLeft,
    FriendMoved,
    FriendOffers(Offer),
    FriendDeclines(Offer),
    FriendAllowsTakeBack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Refusal,
    /// A result or a warning.
    Result,
}

/// Takes the status line's place until the player next does something.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark<G: Game> {
    pub notice: Notice<G>,
    pub tone: Tone,
    /// A refusal also goes once there has been time to read it.
    pub(crate) fades_at: Option<Duration>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Toast<G: Game> {
    pub notice: Notice<G>,
    /// The name of the friend whose game is put aside by it, which may be empty.
    pub put_aside: Option<String>,
    pub undo: Option<Undo>,
}

impl<G: Game> Notice<G> {
    pub(crate) fn reading_time(&self) -> Duration {
        const USUAL_BYTES: usize = 40;
        reading_time(if let Self::Text(text) = self { text.len() } else { USUAL_BYTES })
    }
}

/// How long a refusal of this length stays.
pub fn reading_time(bytes: usize) -> Duration {
    Duration::from_secs(5) + Duration::from_millis(50) * bytes as u32
}
