//! All that a page shows of a controller, and what it must keep running for it.

use std::time::Duration;

use pavilion_core::game::Game;
use pavilion_core::grid::Point;
use pavilion_core::session::{Link, Offer, Session};
use pavilion_core::tree::NodeId;

use crate::{
    Answer, Connection, Cost, Job, Marking, Notice, Quiz, Remark, ReviewView, Run, SteppedHint,
};

pub struct ViewState<'a, G: Game, Goal> {
    pub session: &'a Session<G>,
    /// The position of the line that the move list and the notes stand for.
    pub current: usize,
    pub remark: Option<&'a Remark<G>>,
    pub waiting: Option<Waiting<'a, G>>,
    pub question: Option<Question<'a>>,
    /// A point that waits for a second click.
    pub proposal: Option<Point>,
    pub hint: Option<&'a SteppedHint<G>>,
    /// What its next step would cost.
    pub hint_cost: Option<Cost>,
    pub is_coached: bool,
    /// A solution is being found or played.
    pub is_solving: bool,
    /// The computer is choosing its move.
    pub is_thinking: bool,
    /// At speed 0, the next automatic move waits for Enter.
    pub awaits_enter: bool,
    pub marking: Marking,
    pub review: Option<ReviewView<'a, G>>,
    pub exercise: Option<&'a Run<G, Goal>>,
    pub quiz: Option<&'a Quiz<G>>,
    pub connection: Option<&'a Connection>,
    /// Any other job is no longer wanted.
    pub jobs: Vec<Job>,
    /// When to send [`Event::Wake`](crate::Event::Wake).
    pub wake_at: Option<Duration>,
}

impl<G: Game, Goal> ViewState<'_, G, Goal> {
    pub fn current_node(&self) -> NodeId {
        self.session.line().node(self.current)
    }
}

/// What the status line says in place of whose turn it is.
#[derive(Clone, Debug, PartialEq)]
pub enum Waiting<'a, G: Game> {
    /// For the other computer of this link.
    Friend(&'a Link),
    /// For the answer to the player's own offer.
    Answer(Offer),
    /// The other computer has been given up.
    Abandoned,
    Paused,
    /// The computer could not move, for this reason.
    Stalled(&'a Notice<G>),
    Advice,
    Enter,
    Solution,
    /// A ruling or a hint in an exercise is taking a while.
    SlowWork,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question<'a> {
    /// Nobody has joined yet.
    Invitation(&'a Link),
    /// The other computer is not there.
    Disconnected {
        link: &'a Link,
        retry: Option<Answer>,
    },
    FriendOffers(Offer),
    /// Between two people at this computer.
    Draw,
}

impl Question<'_> {
    pub fn answers(&self) -> Vec<Answer> {
        match *self {
            Self::Invitation(_) => vec![Answer::NewCode, Answer::Withdraw],
            Self::Disconnected { retry, .. } => {
                retry.into_iter().chain([Answer::StopWaiting]).collect()
            }
            Self::FriendOffers(_) | Self::Draw => vec![Answer::Decline, Answer::Accept],
        }
    }
}
