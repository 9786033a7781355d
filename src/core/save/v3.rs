//! Version 3, which holds the contest, and the tree with its notes.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{BadSave, NEWEST, damaged, moves};
use crate::coach::Review;
use crate::game::Game;
use crate::hash::Fingerprint;
use crate::players::Seat;
use crate::session::{
    Clock, Clocks, Contest, Counted, GameId, Link, Mode, Origin, Session, Termination, milliseconds,
};
use crate::text::excerpt;
use crate::tree::{GameTree, Line, NodeId, Notes};

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Save<G: Game> {
    version: u64,
    game: String,
    id: GameId,
    options: G::Options,
    contest: Played,
    tree: String,
    /// Each with the number of its node.
    notes: Vec<(usize, Notes)>,
    /// The number of the node that was on show in Study.
    #[serde(skip_serializing_if = "Option::is_none")]
    studied: Option<usize>,
    /// The first and the latest draft of a set-up that was under way.
    #[serde(skip_serializing_if = "Option::is_none")]
    drafts: Option<[G::Options; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    review: Option<Review<G>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<Link>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    copies: Vec<Fingerprint>,
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<String>,
}

/// The part of a save that tells how the game stands.
#[derive(Deserialize)]
pub struct Summary<Options> {
    pub game: String,
    pub id: GameId,
    pub options: Options,
    pub contest: Played,
    pub source: Option<String>,
}

/// A [`Contest`] as it is stored.
#[derive(Clone, Serialize, Deserialize)]
pub struct Played {
    pub origin: Origin,
    pub actions: Vec<String>,
    pub chained: Vec<usize>,
    pub chain_ended: bool,
    pub head: usize,
    pub steps: u32,
    pub clock_ms: u64,
    pub assisted: bool,
    pub counted: Counted,
    /// By seat, in a timed game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_left_ms: Option<[u64; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub termination: Option<Termination>,
}

/// A session at one moment. It is quick to take, and another thread can write it out.
pub struct Snapshot<G: Game> {
    id: GameId,
    options: G::Options,
    contest: Contest<G>,
    elapsed: Duration,
    tree: GameTree<G>,
    studied: Option<NodeId>,
    drafts: Option<[G::Options; 2]>,
    review: Option<Arc<Review<G>>>,
    time_left_ms: Option<[u64; 2]>,
    link: Option<Link>,
    copies: Vec<Fingerprint>,
    source: Option<String>,
}

impl<G: Game> Snapshot<G> {
    pub fn id(&self) -> &GameId {
        &self.id
    }

    /// The names of the two people who play it here, once it has begun.
    pub fn pair(&self) -> Option<[&str; 2]> {
        let is_theirs = self.contest.origin != Origin::Opened && self.contest.has_begun();
        G::players(&self.options).filter(|_| is_theirs)?.pair()
    }

    pub fn of(session: &Session<G>, now: Duration) -> Self {
        let clocks = session.contest().clocks();
        let left = |seat| clocks.left(seat, now).map_or(0, milliseconds);
        Self {
            id: session.id().clone(),
            options: session.contest_options().clone(),
            contest: session.contest().clone(),
            elapsed: session.contest().elapsed(now),
            tree: session.tree().clone(),
            studied: (session.mode() == Mode::Study).then(|| session.node()),
            drafts: session.first_draft().map(|first| [first.clone(), session.options().clone()]),
            review: session.review().cloned(),
            time_left_ms: clocks.is_timed().then(|| Seat::BOTH.map(left)),
            link: session.link().cloned(),
            copies: session.copies.clone(),
            source: session.source.clone(),
        }
    }

    pub fn into_json(self) -> serde_json::Result<String> {
        let Self {
            id,
            options,
            contest,
            elapsed,
            tree,
            studied,
            drafts,
            review,
            time_left_ms,
            link,
            copies,
            source,
        } = self;
        let notes = tree.nodes().map(|node| tree.notes(node)).enumerate();
        let notes = notes.filter(|(_, notes)| !notes.is_empty());
        serde_json::to_string(&Save {
            version: NEWEST,
            game: G::ID.to_owned(),
            id,
            options,
            contest: Played {
                origin: contest.origin,
                actions: contest.line.actions(usize::MAX).map(G::write_action).collect(),
                chained: contest.chained,
                chain_ended: contest.chain_ended,
                head: contest.head,
                steps: contest.steps,
                clock_ms: milliseconds(elapsed),
                assisted: contest.assisted,
                counted: contest.counted,
                time_left_ms,
                termination: contest.termination,
            },
            tree: moves::write(&tree),
            notes: notes.map(|(number, notes)| (number, notes.clone())).collect(),
            studied: studied.and_then(|studied| tree.nodes().position(|node| node == studied)),
            drafts,
            review: review.map(Arc::unwrap_or_clone),
            link,
            copies,
            source,
        })
    }
}

impl<G: Game> Save<G> {
    pub fn into_session(self) -> Result<Session<G>, BadSave> {
        let Self { game, id, options, contest, source, .. } = self;
        let mut tree = moves::read(&self.tree)?;
        let missing = |number: usize| damaged(format!("there is no node {number}"));
        for (number, notes) in self.notes {
            tree.set_notes(tree.node_at(number).ok_or_else(|| missing(number))?, notes);
        }
        let studied = self.studied.map(|it| tree.node_at(it).ok_or_else(|| missing(it)));
        let mut session = Summary { game, id, options, contest, source }.with_tree(tree)?;
        session.link = self.link.filter(|_| session.remote_seat().is_some());
        session.copies = self.copies;
        if let Some(review) = self.review {
            session.keep_review(Arc::new(review));
        }
        if let Some(node) = studied.transpose()? {
            session.resume_study(node);
        }
        for draft in self.drafts.into_iter().flatten() {
            session.set_up(draft).map_err(|_| damaged("the set-up is no position"))?;
        }
        Ok(session)
    }
}

impl<Options> Summary<Options> {
    pub fn into_session<G: Game<Options = Options>>(self) -> Result<Session<G>, BadSave> {
        self.with_tree(GameTree::default())
    }

    fn with_tree<G: Game<Options = Options>>(
        self,
        mut tree: GameTree<G>,
    ) -> Result<Session<G>, BadSave> {
        if self.game != G::ID {
            return Err(damaged(format!("it is a game of {}", excerpt(&self.game))));
        }
        let start = G::start(&self.options).map_err(damaged)?;
        let time_left_ms = self.contest.time_left_ms;
        let contest = self.contest.replay(Line::new(start), &mut tree)?;
        let mut session = Session::of(self.id, self.options, tree, contest);
        session.source = self.source;
        for (seat, left) in Seat::BOTH.into_iter().zip(time_left_ms.into_iter().flatten()) {
            session.contest.clocks.set(seat, Duration::from_millis(left));
        }
        Ok(session)
    }
}

impl Played {
    fn replay<G: Game>(
        self,
        mut line: Line<G>,
        tree: &mut GameTree<G>,
    ) -> Result<Contest<G>, BadSave> {
        for (index, text) in self.actions.iter().enumerate() {
            let fault = |reason: &str| {
                damaged(format!("action {}, {}: {reason}", index + 1, excerpt(text)))
            };
            let action = G::read_action(text).ok_or_else(|| fault("unreadable"))?;
            line.play(tree, index, action).map_err(|illegal| fault(&illegal.to_string()))?;
        }
        let continues = |&index: &usize| line.plies().get(index).is_some_and(|ply| ply.continues);
        if !self.chained.is_sorted_by(|a, b| a < b) || !self.chained.iter().all(continues) {
            return Err(damaged("an action is not part of its chain"));
        } else if self.head > line.end() {
            return Err(damaged("the head is past the last action"));
        } else if (self.steps as usize)
            < self.head - self.chained.partition_point(|&it| it < self.head)
        {
            return Err(damaged("there are fewer steps than moves"));
        } else if self.termination.is_some() && self.head < line.end() {
            return Err(damaged("actions follow the end of the game"));
        }
        Ok(Contest {
            origin: self.origin,
            line,
            head: self.head,
            chained: self.chained,
            chain_ended: self.chain_ended,
            steps: self.steps,
            clock: Clock::stopped_at(Duration::from_millis(self.clock_ms)),
            clocks: Clocks::default(),
            termination: self.termination,
            assisted: self.assisted,
            counted: self.counted,
        })
    }
}
