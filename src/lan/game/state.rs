//! A session as it is told to the other computer.

use std::time::Duration;

use pavilion_core::game::Game;
use pavilion_core::players::Seat;
use pavilion_core::session::{Link, Session};
use pavilion_core::tree::Ply;
use sha2::{Digest, Sha256};

use crate::message::State;

/// `None` unless the game is against another computer.
pub fn state<G: Game>(session: &Session<G>, now: Duration) -> Option<State> {
    let (link, own, contest) = (session.link()?, session.remote_seat()?.other(), session.contest());
    let played = &contest.line().plies()[..contest.head()];
    let time = |ply: &Ply<G>| session.tree().notes(ply.node).time_left_ms.unwrap_or(0);
    Some(State {
        round: link.round,
        take_backs: link.take_backs,
        actions: contest.actions().map(G::write_action).collect(),
        times_ms: played.iter().filter(|_| contest.clocks().is_timed()).map(time).collect(),
        left_ms: contest.clocks().left(own, now).map(|left| left.as_millis() as u64),
        termination: contest.termination(),
        offers: link.ours,
        answered: link.theirs.answered(),
        seal: seal(link, played, own),
        receipt: link.receipt.clone(),
    })
}

/// A digest of the game up to the last action of `own`, which only this computer can make.
pub(super) fn seal<G: Game>(link: &Link, plies: &[Ply<G>], own: Seat) -> String {
    let count = plies.iter().rposition(|ply| ply.actor() == own).map_or(0, |last| last + 1);
    let actions: Vec<String> =
        plies[..count].iter().map(|ply| G::write_action(ply.action)).collect();
    let Link { secret, round, take_backs, .. } = link;
    // Half of the digest, which cannot be extended to a longer game.
    let mut seal = format!(
        "{:x}",
        Sha256::digest(format!("{secret} {round} {take_backs} {}", actions.join(" ")))
    );
    seal.truncate(32);
    seal
}
