//! Take-backs, draws and rematches. An offer stands until the other player answers it.

use pavilion_core::game::Game;
use pavilion_core::session::{Command, Link, Offer, Offers, Session, Termination, Update};

use super::{Change, set_link};

/// The other player's offer, while it can be accepted.
pub fn open_offer<G: Game>(session: &Session<G>) -> Option<Offer> {
    session.link()?.theirs.open.filter(|&offer| applies(session, offer))
}

/// This player's, while it awaits an answer.
pub fn own_offer<G: Game>(session: &Session<G>) -> Option<Offer> {
    session.link()?.ours.open.filter(|&offer| applies(session, offer))
}

fn applies<G: Game>(session: &Session<G>, offer: Offer) -> bool {
    session.contest().outcome().is_some() == (offer == Offer::Rematch)
}

/// The offer that would take back this player's last action, and whatever followed it.
pub fn take_back_offer<G: Game>(session: &Session<G>) -> Option<Offer> {
    let (own, contest) = (session.remote_seat()?.other(), session.contest());
    let played = &contest.line().plies()[..contest.head()];
    played.iter().rposition(|ply| ply.actor() == own).map(Offer::TakeBack)
}

/// Offering what the other player has offered accepts it, and offering anything else declines it.
/// `None` if the offer cannot be made now.
pub fn offer<G: Game>(session: &Session<G>, offer: Offer) -> Option<Change<G>> {
    if open_offer(session) == Some(offer) {
        return accept(session);
    }
    let is_ready =
        |link: &&Link| link.ours.open.is_none() && link.is_settled == (offer == Offer::Rematch);
    let mut link = session.link().filter(is_ready).filter(|_| applies(session, offer))?.clone();
    link.ours = Offers { made: link.ours.made.checked_add(1)?, open: Some(offer) };
    link.theirs.open = None;
    Some(Change::Apply(vec![set_link(link)]))
}

pub fn accept<G: Game>(session: &Session<G>) -> Option<Change<G>> {
    let (offer, mut link) = (open_offer(session)?, session.link()?.clone());
    link.theirs.open = None;
    let (keep, termination) = match offer {
        Offer::Rematch => return Some(Change::Rematch(link)),
        Offer::Draw => (session.contest().head(), Some(Termination::DrawAgreed)),
        Offer::TakeBack(keep) => {
            link.take_backs = link.take_backs.checked_add(1)?;
            (keep, None)
        }
    };
    let update = Update { keep, actions: Vec::new(), termination, left: None };
    Some(Change::Apply(vec![Command::Follow(update), set_link(link)]))
}

pub fn decline<G: Game>(session: &Session<G>) -> Option<Command<G>> {
    let mut link = session.link()?.clone();
    link.theirs.open.take()?;
    Some(set_link(link))
}
