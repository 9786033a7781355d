//! Checking the other computer's state against this one's, and working out what is new in it.

use std::time::Duration;

use pavilion_core::game::Game;
use pavilion_core::players::Seat;
use pavilion_core::session::{Command, Link, Offer, Session, Termination, Update};
use pavilion_core::tree::{GameTree, Line, Ply};

use super::state::seal;
use super::{Change, set_link};
use crate::message::{Fault, State};

/// How far two computers' readings of one clock may differ.
const CLOCK_TOLERANCE: Duration = Duration::from_secs(1);
const LONGEST_SEAL: usize = 64;

#[derive(Debug)]
pub struct Merged<G: Game> {
    /// After a rematch, the same state is to be merged with the new game.
    pub change: Change<G>,
    pub news: Option<News>,
}

/// What the player should be told, that the board does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Offered(Offer),
    Declined(Offer),
    TakenBack,
}

/// All is checked before anything is changed, so a fault leaves the game as it was.
pub fn merge<G: Game>(
    session: &Session<G>,
    theirs: &State,
    now: Duration,
) -> Result<Merged<G>, Fault> {
    let (old, remote) = session.link().zip(session.remote_seat()).ok_or(Fault::OutOfTurn)?;
    let (mut link, contest) = (old.clone(), session.contest());
    if theirs.seal.len() > LONGEST_SEAL {
        return Err(Fault::Malformed);
    } else if (theirs.round, theirs.take_backs) < (link.round, link.take_backs) {
        // It was sent before they heard that their offer was accepted.
        return Ok(Merged { change: Change::Apply(Vec::new()), news: None });
    }
    link.ours.made = link.ours.made.max(theirs.answered);
    let answered = link.ours.open.take_if(|_| theirs.answered >= old.ours.made);
    if theirs.round != link.round {
        let is_agreed = answered == Some(Offer::Rematch) && theirs.round - link.round == 1;
        let merged = Merged { change: Change::Rematch(link), news: None };
        return is_agreed.then_some(merged).ok_or(Fault::Disagreement);
    }
    let taken_back = match (theirs.take_backs - link.take_backs, answered) {
        (0, _) => None,
        (1, Some(Offer::TakeBack(keep))) => Some(keep.min(contest.head())),
        _ => return Err(Fault::Disagreement),
    };
    link.take_backs = theirs.take_backs;

    let line = replay::<G>(contest.line().position(0), &theirs.actions)?;
    let ours = &contest.line().plies()[..taken_back.unwrap_or(contest.head())];
    let has_ended = taken_back.is_none() && contest.outcome().is_some();
    let views = Views { session, link: &link, remote, ours, has_ended, line: &line, theirs };
    let mut update = views.update(answered, now)?;
    if taken_back.is_some() && update.is_none() {
        update =
            Some(Update { keep: ours.len(), actions: Vec::new(), termination: None, left: None });
    }
    let shared = views.shared();
    let is_over = views.have_they_ended();
    let is_same = update.is_some() || views.is_same();
    // After a crash they lack moves of their own, and need the seal that covers those.
    if ours[shared..].iter().all(|ply| ply.actor() != remote) {
        link.receipt.clone_from(&theirs.seal);
    }
    link.is_settled = is_over && is_same || link.is_settled && has_ended;

    let mut news = match answered {
        _ if taken_back.is_some() => Some(News::TakenBack),
        Some(offer) if (is_over || has_ended) == (offer == Offer::Rematch) => {
            Some(News::Declined(offer))
        }
        _ => None,
    };
    let mut commands = Vec::from_iter(update.map(Command::Follow));
    if theirs.offers.made > link.theirs.made {
        link.theirs = theirs.offers;
        if let Some(Offer::TakeBack(keep)) = link.theirs.open
            && line.plies().get(keep).is_none_or(|ply| ply.actor() != remote)
        {
            link.theirs.open = None;
        }
        // Of two offers that cross, the host's stands.
        link.theirs.open.take_if(|_| link.is_host && link.ours.open.is_some());
        news = link.theirs.open.map(News::Offered).or(news);
    }
    link.theirs.open.take_if(|offer| (is_over || has_ended) != (*offer == Offer::Rematch));
    commands.extend((link != *old).then(|| set_link(link)));
    Ok(Merged { change: Change::Apply(commands), news })
}

fn replay<G: Game>(start: &G::Position, actions: &[String]) -> Result<Line<G>, Fault> {
    let (mut line, mut tree) = (Line::new(start.clone()), GameTree::default());
    for (index, text) in actions.iter().enumerate() {
        let action = G::read_action(text).ok_or(Fault::Malformed)?;
        line.play(&mut tree, index, action).map_err(|_| Fault::IllegalMove)?;
    }
    Ok(line)
}

/// One game as the two computers have it.
struct Views<'a, G: Game> {
    session: &'a Session<G>,
    link: &'a Link,
    remote: Seat,
    /// What is played here, and whether the game has ended here.
    ours: &'a [Ply<G>],
    has_ended: bool,
    /// What is played there.
    line: &'a Line<G>,
    theirs: &'a State,
}

impl<G: Game> Views<'_, G> {
    fn shared(&self) -> usize {
        self.ours.iter().zip(self.line.plies()).take_while(|(a, b)| a.action == b.action).count()
    }

    fn their_position(&self) -> &G::Position {
        self.line.position(self.line.end())
    }

    fn have_they_ended(&self) -> bool {
        self.theirs.termination.is_some() || G::outcome(self.their_position()).is_some()
    }

    fn is_same(&self) -> bool {
        let termination = self.session.contest().termination().filter(|_| self.has_ended);
        [self.ours.len(), self.line.end()] == [self.shared(); 2]
            && termination == self.theirs.termination
    }

    /// `None` if this computer's view stands.
    fn update(&self, answered: Option<Offer>, now: Duration) -> Result<Option<Update<G>>, Fault> {
        let (keep, theirs) = (self.shared(), self.theirs);
        let (dropped, added) = (&self.ours[keep..], &self.line.plies()[keep..]);
        // Our own moves come back to us only after a crash here, and then with our seal.
        if added.iter().any(|ply| ply.actor() != self.remote)
            && theirs.receipt != seal(self.link, self.line.plies(), self.remote.other())
        {
            return Err(Fault::OutOfTurn);
        }
        // An end overrules a move that crossed it. Of two ends that cross, the host's stands.
        match (self.has_ended, self.have_they_ended()) {
            (true, true) if self.link.is_host || self.link.is_settled || self.is_same() => {
                return Ok(None);
            }
            (true, false) => return Ok(None),
            (false, false) if !dropped.is_empty() && added.is_empty() => return Ok(None),
            (false, false) if !dropped.is_empty() => return Err(Fault::Disagreement),
            _ if dropped.iter().any(|ply| ply.actor() == self.remote) => {
                return Err(Fault::Disagreement);
            }
            _ => {}
        }
        if theirs.termination.is_some_and(|it| !self.is_justified(it, answered, now)) {
            return Err(Fault::Disagreement);
        }
        let time = |index: usize| theirs.times_ms.get(index).copied().map(Duration::from_millis);
        Ok(Some(Update {
            keep,
            actions: added
                .iter()
                .zip(keep..)
                .map(|(ply, index)| (ply.action, time(index)))
                .collect(),
            termination: theirs.termination,
            left: theirs.left_ms.map(Duration::from_millis),
        }))
    }

    fn is_justified(
        &self,
        termination: Termination,
        answered: Option<Offer>,
        now: Duration,
    ) -> bool {
        let position = self.their_position();
        G::outcome(position).is_none()
            && match termination {
                Termination::DrawAgreed => answered == Some(Offer::Draw),
                Termination::OutOfTime(seat) => {
                    let left = self.session.contest().clocks().left(seat, now);
                    seat == G::turn(position)
                        && left.is_some_and(|left| seat == self.remote || left <= CLOCK_TOLERANCE)
                }
            }
    }
}
