//! Keeping two sessions the same. Nothing here changes a session: it gives the commands that do.

mod merge;
mod offers;
mod state;
mod terms;

pub use merge::{Merged, News, merge};
pub use offers::{accept, decline, offer, open_offer, own_offer, take_back_offer};
use pavilion_core::game::Game;
use pavilion_core::session::{Command, GameId, Link, Session};
pub use state::state;
pub use terms::{guest_link, guest_options, host_link, seat_guest, terms};

/// Whether the other computer is still needed, so that the host listens and the guest calls.
pub fn is_under_way(link: &Link) -> bool {
    !link.is_settled || link.ours.open.is_some()
}

/// What to do to the session on the board.
#[derive(Debug)]
pub enum Change<G: Game> {
    Apply(Vec<Command<G>>),
    /// Replace it with [`rematch`], which gets this link.
    Rematch(Link),
}

/// The next game: the same players, with sides swapped.
pub fn rematch<G: Game>(last: &Session<G>, id: GameId, link: Link) -> Option<Session<G>> {
    let options = last.contest_options();
    let mut next =
        Session::new(id, G::with_players(options, G::players(options)?.swapped())).ok()?;
    let round = link.round.checked_add(1)?;
    let link = Link { round, take_backs: 0, is_settled: false, ..link };
    for command in [set_link(link), Command::SetConnected(last.is_connected())] {
        next.apply(command, Default::default()).ok()?;
    }
    Some(next)
}

pub fn set_link<G: Game>(link: Link) -> Command<G> {
    Command::SetLink(Some(Box::new(link)))
}
