//! One game that is open: its tree, its contest, and what is on show in which mode.
//!
//! It is a pure state machine: commands and the time go in, and effects come out.

mod budget;
mod clock;
mod clocks;
mod commands;
mod contest;
mod copies;
mod deletion;
mod id;
mod link;
mod playing;
mod reading;
mod remote;
mod studying;
mod timing;

use std::sync::Arc;

pub use budget::{MoveTime, within};
pub(crate) use clock::Clock;
pub use clocks::Clocks;
pub(crate) use clocks::milliseconds;
pub use commands::{Command, Denied, Effect, Motion, Score, Ticket};
pub use contest::{Contest, Counted, Origin, Termination};
use deletion::Deletion;
pub use id::GameId;
pub use link::{Link, Offer, Offers};
pub use remote::Update;

use crate::book::{Book, Removed};
use crate::coach::Review;
use crate::game::{BadSetup, Game, Outcome};
use crate::hash::Fingerprint;
use crate::players::{Controller, Player, Seat};
use crate::tree::{GameTree, Line, NodeId, Ply};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Actions are the contest's.
    Play,
    /// Actions only add to the tree, and the contest stands still.
    Study,
    /// A start position for another game is being made.
    SetUp,
}

/// With what undoes each of Study's deletions.
type OpenBook<G> = (Book<G>, Vec<Removed<<G as Game>::Action>>);

/// A mode with what only it needs.
#[derive(Clone, Debug)]
enum State<G: Game> {
    /// The line on show is the contest's.
    Play,
    Study {
        line: Line<G>,
        /// What can still be put back, the latest last.
        deleted: Vec<Deletion>,
    },
    SetUp {
        /// The start of `draft`, and no actions.
        line: Line<G>,
        draft: G::Options,
        earlier: Vec<G::Options>,
    },
}

#[derive(Clone, Debug)]
pub struct Session<G: Game> {
    id: GameId,
    pub(crate) options: G::Options,
    tree: GameTree<G>,
    pub(crate) contest: Contest<G>,
    state: State<G>,
    /// With the last node of the line that it is about.
    review: Option<(NodeId, Arc<Review<G>>)>,
    /// The position of the line that is on show.
    viewed: usize,
    paused: bool,
    in_sight: bool,
    /// The request to think that is awaiting its reply.
    thinking: Option<Ticket>,
    /// How many have been handed out.
    tickets: u64,
    /// That reply has been found, and only waits to be shown.
    has_thought: bool,
    pub(crate) link: Option<Link>,
    /// The other computer is there, and has the same game.
    connected: bool,
    /// What it was in the files that it came from or was saved to, the latest last.
    pub(crate) copies: Vec<Fingerprint>,
    /// The name of the file, the collection or the book that it was opened from.
    pub(crate) source: Option<String>,
    /// The tree then has only what has been looked at.
    book: Option<OpenBook<G>>,
    /// Nothing has been changed since it was loaded, so its save is left alone.
    untouched: bool,
}

impl<G: Game> Session<G> {
    /// A new game, out of sight until told otherwise.
    pub fn new(id: GameId, options: G::Options) -> Result<Self, BadSetup> {
        let contest = Contest::along(Line::new(G::start(&options)?), Origin::Played);
        Ok(Self::of(id, options, GameTree::default(), contest))
    }

    /// A game that was played elsewhere, in Study. `played` is its main line.
    pub fn opened(
        id: GameId,
        options: G::Options,
        mut tree: GameTree<G>,
        played: &[G::Action],
    ) -> Result<Self, BadSetup> {
        let mut line = Line::new(G::start(&options)?);
        for &action in played {
            line.play(&mut tree, line.end(), action).map_err(|why| BadSetup(why.to_string()))?;
        }
        let mut session = Self::of(id, options, tree, Contest::along(line, Origin::Opened));
        session.begin_study();
        Ok(session)
    }

    pub(crate) fn of(
        id: GameId,
        options: G::Options,
        tree: GameTree<G>,
        mut contest: Contest<G>,
    ) -> Self {
        contest.clocks = G::players(&options).map(Clocks::of).unwrap_or_default();
        Self {
            id,
            options,
            tree,
            viewed: contest.head,
            contest,
            state: State::Play,
            review: None,
            paused: false,
            in_sight: false,
            thinking: None,
            tickets: 0,
            has_thought: false,
            link: None,
            connected: false,
            copies: Vec::new(),
            source: None,
            book: None,
            untouched: true,
        }
    }

    pub fn with_source(self, source: String) -> Self {
        Self { source: Some(source), ..self }
    }

    pub fn source(&self) -> Option<&str> {
        self.source.as_deref()
    }

    /// The same game under another ID, so that it is saved apart from the original. Any seat at
    /// another computer stays with the original.
    pub fn forked(self, id: GameId) -> Self {
        Self { id, link: None, ..self }
    }

    /// A new, assisted contest from the position on show, between the players of `options`, which
    /// must have the same start. It has the whole tree, or in a set-up just the new start.
    pub fn continued(&self, id: GameId, options: G::Options) -> Self {
        let mut line = self.line().clone();
        line.truncate(self.viewed);
        let (mut tree, origin) = match self.mode() {
            Mode::SetUp => (GameTree::default(), Origin::SetUp),
            _ if self.book.is_some() => (GameTree::default(), Origin::Continued),
            _ => (self.tree.clone(), Origin::Continued),
        };
        if self.book.is_some() {
            line.truncate(0);
            line.reach(&mut tree, &self.current_actions());
        }
        tree.promote(line.node(self.viewed));
        // An undo sets the clocks by these notes, and they are of the other game's clocks.
        if self.contest.clocks.is_timed() {
            for node in tree.nodes().collect::<Vec<_>>() {
                tree.change_notes(node, |notes| notes.time_left_ms = None);
            }
        }
        let contest = Contest { assisted: true, ..Contest::along(line, origin) };
        Self::of(id, self.for_new_game(options), tree, contest)
    }

    /// `options` for a game that is played after this one. The players of a record are not here.
    pub fn for_new_game(&self, mut options: G::Options) -> G::Options {
        let recorded = G::players(&self.options).filter(|_| self.contest.origin == Origin::Opened);
        if let (Some(players), Some(recorded)) = (G::players_mut(&mut options), recorded) {
            players.forget_names(|name| recorded.0.contains(&Player::person(name)));
        }
        options
    }

    /// Gives the two people other names, unless those would be the same.
    pub fn rename_pair(&mut self, names: [String; 2]) {
        let players = G::players_mut(&mut self.options).filter(|_| names[0] != names[1]);
        for (player, name) in players.into_iter().flat_map(|it| &mut it.0).zip(names) {
            player.controller = Controller::Person { name };
        }
    }

    pub fn copies(&self) -> &[Fingerprint] {
        &self.copies
    }

    pub fn id(&self) -> &GameId {
        &self.id
    }

    /// Gives back the old one.
    pub fn replace_id(&mut self, id: GameId) -> GameId {
        std::mem::replace(&mut self.id, id)
    }

    /// Those of the position on show: in a set-up, the draft.
    pub fn options(&self) -> &G::Options {
        match &self.state {
            State::SetUp { draft, .. } => draft,
            _ => &self.options,
        }
    }

    pub fn contest_options(&self) -> &G::Options {
        &self.options
    }

    pub fn tree(&self) -> &GameTree<G> {
        &self.tree
    }

    pub fn contest(&self) -> &Contest<G> {
        &self.contest
    }

    /// The finished review of the contest's line, until that line changes.
    pub fn review(&self) -> Option<&Arc<Review<G>>> {
        let (line, (end, review)) = (&self.contest.line, self.review.as_ref()?);
        (*end == line.node(line.end())).then_some(review)
    }

    pub(crate) fn keep_review(&mut self, review: Arc<Review<G>>) {
        let line = &self.contest.line;
        self.review = review.fits(line).then(|| (line.node(line.end()), review));
    }

    pub fn mode(&self) -> Mode {
        match self.state {
            State::Play => Mode::Play,
            State::Study { .. } => Mode::Study,
            State::SetUp { .. } => Mode::SetUp,
        }
    }

    /// The line on show.
    pub fn line(&self) -> &Line<G> {
        match &self.state {
            State::Play => &self.contest.line,
            State::Study { line, .. } | State::SetUp { line, .. } => line,
        }
    }

    pub fn viewed(&self) -> usize {
        self.viewed
    }

    /// The node on show.
    pub fn node(&self) -> NodeId {
        self.line().node(self.viewed)
    }

    /// The position on show.
    pub fn position(&self) -> &G::Position {
        self.line().position(self.viewed)
    }

    /// The action that led to the position on show.
    pub fn last_action(&self) -> Option<G::Action> {
        Some(self.line().ply_before(self.viewed)?.action)
    }

    /// How the position on show ends the game, if it does.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.is_at_head() { self.contest.outcome() } else { G::outcome(self.position()) }
    }

    /// Whether the position on show is the one that the contest has reached, and is being played.
    pub fn is_at_head(&self) -> bool {
        self.mode() == Mode::Play && self.viewed == self.contest.head
    }

    /// The contest's steps or, anywhere else in the tree, the moves that lead there.
    pub fn steps_on_show(&self) -> u32 {
        if self.node() == self.contest.line.node(self.contest.head) {
            self.contest.steps
        } else {
            self.line().moves_until(self.viewed)
        }
    }

    /// The actions of the game as played or, in Study, those that lead to the position on show.
    pub fn current_actions(&self) -> Vec<G::Action> {
        let count = if self.mode() == Mode::Play { self.contest.head } else { self.viewed };
        self.line().actions(count).collect()
    }

    /// The last action, if the next could still continue its chain at no cost.
    pub fn open_chain(&self) -> Option<G::Action> {
        let is_open = self.mode() == Mode::Study || self.is_at_head() && !self.contest.chain_ended;
        self.last_action().filter(|_| is_open)
    }

    /// The tree's legal actions in the position on show, the main one first.
    pub fn next_actions(&self) -> impl Iterator<Item = (NodeId, G::Action)> {
        let children = self.tree.children(self.node()).filter(|_| self.outcome().is_none());
        let children = children.filter_map(|child| Some((child, self.tree.action(child)?)));
        children.filter(|&(_, action)| G::play(self.position(), action).is_ok())
    }

    /// Whether it holds anything of the player's, and so belongs in the history.
    pub fn is_worth_keeping(&self) -> bool {
        self.tree.size() > 1
            || !self.tree.notes(NodeId::ROOT).is_empty()
            || self.contest.origin != Origin::Played
            || self.contest.termination.is_some()
            || self.is_set_up_changed()
    }

    pub fn is_set_up_changed(&self) -> bool {
        matches!(&self.state, State::SetUp { earlier, .. } if !earlier.is_empty())
    }

    /// The draft that the set-up began with, once it has been changed.
    pub(crate) fn first_draft(&self) -> Option<&G::Options> {
        if let State::SetUp { earlier, .. } = &self.state { earlier.first() } else { None }
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn is_in_sight(&self) -> bool {
        self.in_sight
    }

    /// The ticket that the computer's reply must carry, while it is thinking.
    pub fn awaited_reply(&self) -> Option<Ticket> {
        self.thinking
    }

    /// Whether there is a deletion to take back.
    pub fn has_deleted(&self) -> bool {
        matches!(&self.state, State::Study { deleted, .. } if !deleted.is_empty())
    }

    pub fn can_undo(&self) -> bool {
        match &self.state {
            State::Play if self.remote_seat().is_some() => {
                let is_own = |ply: &Ply<G>| Some(ply.actor()) != self.remote_seat();
                self.connected && !self.allows_help() && self.line().plies().iter().any(is_own)
            }
            State::Play => self.viewed > 0 || self.contest.termination.is_some(),
            State::Study { deleted, .. } => self.viewed > 0 || !deleted.is_empty(),
            State::SetUp { earlier, .. } => !earlier.is_empty(),
        }
    }

    pub fn can_redo(&self) -> bool {
        self.viewed < self.line().end()
    }

    /// What moves for the side whose turn it is in the contest. `None` in a puzzle.
    pub fn controller(&self) -> Option<&Controller> {
        Some(&G::players(&self.options)?[G::turn(self.contest.position())].controller)
    }

    /// Whether a person may move in the position on show. In Study they move for both sides.
    pub fn awaits_person(&self) -> bool {
        self.outcome().is_none()
            && (self.mode() != Mode::Play
                || self.would_branch_in_study()
                || self.is_person(G::turn(self.position()))
                    && (self.remote_seat().is_none() || self.connected && self.is_at_head()))
    }

    fn is_computer(&self, seat: Seat) -> bool {
        !self.is_person(seat) && self.remote_seat() != Some(seat)
    }

    fn is_person(&self, seat: Seat) -> bool {
        G::players(&self.options).is_none_or(|players| players[seat].is_person())
    }

    fn lone_person(&self) -> Option<Seat> {
        G::players(&self.options)?.lone_person()
    }

    /// Whether two computers play each other.
    pub fn is_watched(&self) -> bool {
        G::players(&self.options).is_some_and(|players| players.people() == 0)
    }
}
