//! Offers: a draw to the computer or between two people, and anything over the network.

use pavilion_core::game::Game;
use pavilion_core::session::{Command, Denied, Mode, Offer, Session};
use pavilion_lan::game::{self as lan, Change};

use crate::open_game::OpenGame;
use crate::{Job, Notice};

/// The offer of a draw at this computer.
#[derive(Default)]
pub struct DrawOffer(Option<Offered>);

#[derive(Clone, Copy)]
struct Offered {
    /// It lapses once the contest has taken another step.
    steps: u32,
    /// The computer is weighing it. Without this, two people are being asked.
    job: Option<Job>,
}

fn is_playing<G: Game>(session: &Session<G>) -> bool {
    session.mode() == Mode::Play && !session.is_paused() && session.contest().outcome().is_none()
}

impl DrawOffer {
    fn open<G: Game>(&self, session: &Session<G>) -> Option<Offered> {
        self.0.filter(|offered| offered.steps == session.contest().steps())
    }

    pub fn job<G: Game>(&self, session: &Session<G>) -> Option<Job> {
        self.open(session)?.job
    }

    pub fn is_asked<G: Game>(&self, session: &Session<G>) -> bool {
        self.open(session).is_some_and(|offered| offered.job.is_none()) && is_playing(session)
    }

    /// Gives the change that an offer over the network makes.
    pub fn offer<G: Game>(&mut self, game: &mut OpenGame<G>, offer: Offer) -> Option<Change<G>> {
        game.remark = None;
        let session = game.session();
        let refusal = match session.contest().outcome() {
            Some(_) if offer != Offer::Rematch => Notice::Denied(Denied::GameOver),
            _ if session.is_paused() => Notice::Denied(Denied::Paused),
            _ if session.remote_seat().is_some() => match lan::offer(session, offer) {
                _ if !session.is_connected() => Notice::Denied(Denied::NotConnected),
                Some(change) => return Some(change),
                None if lan::own_offer(session).is_some() => Notice::OfferUnanswered,
                None => Notice::Denied(Denied::WrongMode),
            },
            _ if offer != Offer::Draw || session.is_watched() => Notice::Denied(Denied::WrongMode),
            _ => {
                let players = G::players(session.contest_options());
                let (steps, person) =
                    (session.contest().steps(), players.and_then(|it| it.lone_person()));
                self.0 = Some(Offered { steps, job: person.map(|_| Job::Draw(game.new_number())) });
                return None;
            }
        };
        game.refuse(refusal);
        None
    }

    /// Over the network, a move is taken back only by consent.
    pub fn ask_to_take_back<G: Game>(&mut self, game: &mut OpenGame<G>) -> Option<Change<G>> {
        match lan::take_back_offer(game.session()) {
            _ if game.session().contest().outcome().is_some() => game.deny(Denied::NotAlone),
            Some(offer) => return self.offer(game, offer),
            None => game.deny(Denied::NothingToUndo),
        }
        None
    }

    /// Gives the change that an answer over the network makes.
    pub fn answer<G: Game>(&mut self, game: &mut OpenGame<G>, accepts: bool) -> Option<Change<G>> {
        let session = game.session();
        if session.link().is_some() {
            let declined = || Some(Change::Apply(vec![lan::decline(session)?]));
            return lan::accept(session).filter(|_| accepts).or_else(declined);
        }
        let is_open = self.open(session).is_some() && is_playing(session);
        self.0 = None;
        if is_open && accepts {
            game.apply(Command::AgreeDraw);
        } else if is_open {
            game.warn(Notice::DrawDeclined);
        }
        None
    }
}
