//! The lines that belong to a review's findings.

use std::collections::HashSet;

use pavilion_core::coach::{Finding, Review};
use pavilion_core::game::Game;
use pavilion_core::session::Session;
use pavilion_core::tree::NodeId;

/// The two lines from the position before a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// The move that was played, and what follows from it.
    Why,
    Better,
}

impl Way {
    /// Empty if there is no such line.
    pub fn actions<G: Game>(self, played: G::Action, finding: &Finding<G>) -> Vec<G::Action> {
        match self {
            Self::Why if finding.refutation.is_empty() => Vec::new(),
            Self::Why => [&[played], &finding.refutation[..]].concat(),
            Self::Better => finding.better.clone(),
        }
    }
}

/// Each line, with the index of its mistake.
fn lines<'a, G: Game>(
    session: &'a Session<G>,
    review: &'a Review<G>,
) -> impl DoubleEndedIterator<Item = (usize, Way, Vec<G::Action>)> + 'a {
    let plies = session.contest().line().plies();
    let all = review.findings.iter().flat_map(move |(&index, finding)| {
        [Way::Better, Way::Why].map(|way| (index, way, way.actions(plies[index].action, finding)))
    });
    all.filter(|(_, _, actions)| !actions.is_empty())
}

/// The nodes at which the review's lines leave the game.
pub fn branch_starts<G: Game>(session: &Session<G>, review: &Review<G>) -> HashSet<NodeId> {
    let game = session.contest().line();
    let start = |(index, _, actions): (usize, Way, Vec<G::Action>)| {
        let played = game.plies()[index..].iter().zip(&actions);
        let shared = played.take_while(|(ply, action)| ply.action == **action).count();
        session.tree().child(game.node(index + shared), *actions.get(shared)?)
    };
    lines(session, review).filter(|(_, _, actions)| actions.len() > 1).filter_map(start).collect()
}

/// The review's line that the position on show is in.
pub struct ReviewLine<G: Game> {
    /// The index of its mistake.
    pub index: usize,
    pub way: Way,
    /// What is left of it.
    pub rest: Vec<G::Action>,
}

impl<G: Game> ReviewLine<G> {
    pub(crate) fn on_show(session: &Session<G>, review: &Review<G>) -> Option<Self> {
        let (shown, game, viewed) = (session.line(), session.contest().line(), session.viewed());
        let (index, way, actions) = lines(session, review).rfind(|(index, _, actions)| {
            let end = index + actions.len();
            (index + 1..=end).contains(&viewed)
                && shown.node(*index) == game.node(*index)
                && shown.node(end) != game.node(end)
                && shown.actions(end).skip(*index).eq(actions.iter().copied())
        })?;
        Some(Self { index, way, rest: actions[viewed - index..].to_vec() })
    }
}
