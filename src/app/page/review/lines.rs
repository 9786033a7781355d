//! A finding on the board, and stepping through the lines that belong to it.

use std::collections::HashSet;

use pavilion_core::coach::{Finding, Kind, Review};
use pavilion_core::game::Game;
use pavilion_core::session::Session;
use pavilion_core::tree::NodeId;
use tr::tr;

use crate::page::text::sentences;
use crate::page::{Explanation, Overlay, Page, Playable};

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

impl<G: Playable> Page<G> {
    pub(super) fn show_way(&mut self, way: Way) {
        match self.finding().map(|(ply, finding)| way.actions(ply.action, finding)) {
            Some(actions) if !actions.is_empty() => self.add_line(&actions),
            Some(_) => self.refuse(tr!("There is no such line for this move.")),
            None => self.refuse(tr!("Choose a mistake first.")),
        }
    }

    /// The review's line that the position on show is in, and what is left of it.
    fn line_on_show(&self) -> Option<(usize, Way, Vec<G::Action>)> {
        let (session, review) = (&self.session, &self.review.as_ref()?.review);
        let (shown, game, viewed) = (session.line(), session.contest().line(), session.viewed());
        let (index, way, actions) = lines(session, review).rfind(|(index, _, actions)| {
            let end = index + actions.len();
            (index + 1..=end).contains(&viewed)
                && shown.node(*index) == game.node(*index)
                && shown.node(end) != game.node(end)
                && shown.actions(end).skip(*index).eq(actions.iter().copied())
        })?;
        Some((index, way, actions[viewed - index..].to_vec()))
    }

    /// What the last move on show does, if it belongs to one of the review's lines.
    fn line_comment(&self) -> Option<Explanation> {
        let (index, way, _) = self.line_on_show()?;
        let is_mistake = way == Way::Why && self.session.viewed() == index + 1;
        G::comment(self.session.line().ply_before(self.session.viewed()).filter(|_| !is_mistake)?)
    }

    pub(super) fn line_status(&self) -> Option<String> {
        let (index, way, rest) = self.line_on_show()?;
        let played = self.session.contest().line().plies()[index].action;
        let what = match way {
            Way::Why if !G::is_move(played) => tr!("This is what that choice allows."),
            Way::Better if !G::is_move(played) => tr!("This is the better choice."),
            Way::Why => tr!("This is what {played} allows.", played),
            Way::Better => tr!("This is better than {played}.", played),
        };
        let comment = self.line_comment().map(|comment| comment.text);
        let more = (!rest.is_empty()).then(|| tr!("Step forward to follow it."));
        Some(comment.into_iter().chain(more).fold(what, |all, next| sentences(&all, &next)))
    }

    /// Tells whether the review has the board.
    pub(in crate::page) fn overlay_review(&self, overlay: &mut Overlay<G>) -> bool {
        if let Some((ply, finding)) = self.finding() {
            let why = Way::Why.actions(ply.action, finding);
            let is_win = matches!(finding.kind, Kind::MissesWin | Kind::Slower);
            overlay.line =
                if is_win && finding.better.len() > 1 { finding.better.clone() } else { why };
            overlay.hint = finding.better.first().copied();
            overlay.mistake = Some((ply.action, finding.kind));
            overlay.highlights = Explanation::of(ply, finding).highlights;
            return true;
        }
        if let Some((_, _, rest)) = self.line_on_show().filter(|_| self.marking.pen.is_none()) {
            overlay.line = rest;
            overlay.highlights.extend(self.line_comment().into_iter().flat_map(|it| it.highlights));
        }
        false
    }
}
