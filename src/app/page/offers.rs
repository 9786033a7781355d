//! Offers and their answers: to the computer, between two people, and over the network.

use pavilion_core::session::{Command, Denied, Mode, Offer};
use pavilion_core::tree::NodeId;
use pavilion_lan::game as lan;
use tr::tr;

use super::question::{Answer, Question};
use super::status::Remark;
use super::text::{denial, not_here};
use super::{Message, Page, Playable, Solver};
use crate::time::Job;

/// The offer of a draw at this computer.
pub enum DrawOffer {
    /// Between two people. It lapses when play leaves this node.
    Asked(NodeId),
    Weighing {
        _search: Job,
    },
}

impl<G: Playable> Page<G> {
    pub(super) fn offer(&mut self, offer: Offer) {
        self.remark = None;
        let (session, options) = (&self.session, self.session.contest_options());
        let denied = match session.contest().outcome() {
            Some(_) if offer != Offer::Rematch => Denied::GameOver,
            _ if session.is_paused() => Denied::Paused,
            _ if session.remote_seat().is_some() && !session.is_connected() => Denied::NotConnected,
            _ if session.remote_seat().is_some() => return self.offer_remotely(offer),
            _ if offer != Offer::Draw || session.is_watched() || G::is_puzzle(options) => {
                Denied::WrongMode
            }
            _ => return self.offer_draw_here(),
        };
        self.refuse(denial::<G>(&denied));
    }

    fn offer_remotely(&mut self, offer: Offer) {
        match lan::offer(&self.session, offer) {
            Some(change) => self.change(change),
            None if lan::own_offer(&self.session).is_some() => {
                self.refuse(tr!("Your last offer has not been answered yet."))
            }
            None => self.refuse(not_here()),
        }
    }

    pub(super) fn ask_to_take_back(&mut self) {
        match lan::take_back_offer(&self.session) {
            _ if self.session.contest().outcome().is_some() => {
                self.refuse(denial::<G>(&Denied::NotAlone))
            }
            Some(offer) => self.offer(offer),
            None => self.refuse(denial::<G>(&Denied::NothingToUndo)),
        }
    }

    fn offer_draw_here(&mut self) {
        let person = G::players(self.session.contest_options()).and_then(|it| it.lone_person());
        self.draw_offer = Some(match person {
            None => DrawOffer::Asked(self.head_node()),
            Some(seat) => {
                let sender = self.sender.clone();
                let weighed = move |accepts| sender.emit(Message::DrawWeighed(accepts));
                DrawOffer::Weighing {
                    _search: Job::start_or(
                        self.solver.weigh_draw(&self.session, seat.other()),
                        false,
                        weighed,
                    ),
                }
            }
        });
    }

    pub(super) fn take_draw_answer(&mut self, accepts: bool) {
        if self.draw_offer.take().is_none() || !self.is_playing() {
            return;
        }
        match accepts {
            true => self.apply(Command::AgreeDraw),
            false => self.remark = Some(Remark::Warning(tr!("The draw is declined. Play on."))),
        }
    }

    pub(super) fn answer_offer(&mut self, accepts: bool) {
        if self.session.link().is_none() {
            self.take_draw_answer(accepts);
        } else if let Some(change) = lan::accept(&self.session).filter(|_| accepts) {
            self.change(change);
        } else if let Some(declining) = lan::decline(&self.session) {
            self.apply(declining);
        }
    }

    /// A move declines whatever was offered.
    pub(super) fn decline_by_moving(&mut self) {
        self.draw_offer = None;
        if let Some(declining) = lan::decline(&self.session) {
            self.apply(declining);
        }
    }

    pub(super) fn offer_question(&self) -> Option<Question> {
        let is_asked =
            matches!(self.draw_offer, Some(DrawOffer::Asked(node)) if node == self.head_node());
        let heading = match lan::open_offer(&self.session) {
            Some(offer) => self.offer_text(offer),
            None if is_asked && self.is_playing() => tr!("A draw is offered. Do you both agree?"),
            None => return None,
        };
        Some(Question {
            heading,
            answers: vec![Answer::Decline, Answer::Accept],
            ..Question::default()
        })
    }

    pub(super) fn offer_text(&self, offer: Offer) -> String {
        let (name, contest) = (self.remote_name(), self.session.contest());
        match offer {
            Offer::Draw => tr!("{name} offers a draw.", name),
            Offer::Rematch => tr!("{name} offers a rematch, with sides swapped.", name),
            Offer::TakeBack(keep) => tr!(
                "{name} asks to take back {n} move."
                    | "{name} asks to take back {n} moves." % contest.head().saturating_sub(keep),
                name
            ),
        }
    }

    fn is_playing(&self) -> bool {
        let session = &self.session;
        session.mode() == Mode::Play
            && !session.is_paused()
            && session.contest().outcome().is_none()
    }

    fn head_node(&self) -> NodeId {
        self.session.contest().line().node(self.session.contest().head())
    }
}
