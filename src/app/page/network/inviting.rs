//! Beginning a game against another computer, waiting for it, and giving it up.

use std::net::Ipv4Addr;

use pavilion_core::game::Game;
use pavilion_core::players::Controller;
use pavilion_core::session::{Command, Link, Mode, Session};
use pavilion_lan::game as lan;
use pavilion_lan::net::End;
use pavilion_lan::{Code, Scope};
use relm4::gtk::prelude::WidgetExt;
use tr::tr;

use super::{Joining, text};
use crate::page::question::{Answer, Question};
use crate::page::switching::Displaced;
use crate::page::{Message, Page, Playable};
use crate::storage::new_id;
use crate::time::now;
use crate::widgets::Tone;

/// A code for the address that follows `last`, since this computer may be on several networks.
fn new_code(last: Option<Ipv4Addr>) -> Option<Code> {
    let mut addresses = Scope::from_environment().own_addresses();
    let networks = addresses.len() - 1;
    if let Some(place) = addresses[..networks].iter().position(|&address| Some(address) == last) {
        addresses[..networks].rotate_left(place + 1);
    }
    addresses.into_iter().find_map(Code::generate)
}

impl<G: Playable> Page<G> {
    /// The same options with both players at this computer.
    pub(in crate::page) fn local_options(options: G::Options) -> G::Options {
        let local = G::players(&options).filter(|it| it.remote().is_some()).map(|it| it.local());
        local.and_then(|players| lan::with_players::<G>(&options, &players)).unwrap_or(options)
    }

    /// Whoever sat in the other seat before, it is now anyone's who has the code.
    pub(in crate::page) fn invite(&mut self, options: &G::Options) {
        let session = || {
            let mut players = G::players(options)?.clone();
            let guest = players.remote()?;
            players[guest].controller = Controller::Remote { name: String::new() };
            linked(lan::with_players::<G>(options, &players)?, lan::host_link(new_code(None)?))
        };
        match session() {
            Some(session) => self.displace_with(session, &tr!("Invitation made")),
            None => self.refuse(text::cannot_invite()),
        }
    }

    pub(in crate::page) fn join(&mut self, Joining { code, terms, name }: Joining) {
        let known = self.session.link().filter(|link| link.series == terms.series).cloned();
        let options = lan::guest_options::<G>(&terms, &name).ok().filter(|_| !terms.is_taken);
        match (known, options.and_then(|options| linked(options, lan::guest_link(code, &terms)))) {
            (Some(link), _) if link.is_host => self.refuse(tr!("That is your own code. Your friend types it on their computer.")),
            (Some(link), _) => self.use_code(link, code),
            (None, Some(session)) => self.displace_with(session, &tr!("Invitation accepted")),
            (None, None) => self.services.toasts.notify(&tr!(
                "That game has two players already. If you are one of them, open it from History first."
            )),
        }
    }

    fn use_code(&mut self, link: Link, code: Code) {
        self.hang_up();
        self.apply(lan::set_link(Link { code: code.to_string(), ..link }));
    }

    pub(in crate::page) fn answer(&mut self, answer: Answer) {
        match (answer, self.session.link().cloned()) {
            (Answer::Accept | Answer::Decline, _) => self.answer_offer(answer == Answer::Accept),
            (_, None) => {}
            (Answer::CopyCode, Some(link)) => {
                self.services.window.clipboard().set_text(&link.code);
                self.services.toasts.tell(&tr!("Code copied"));
            }
            (Answer::NewCode, Some(link)) => match new_code(self.address()) {
                Some(code) => self.use_code(link, code),
                None => self.refuse(text::cannot_invite()),
            },
            (Answer::TryAgain, _) => self.hang_up(),
            (Answer::Cancel, _) => self.withdraw_invitation(),
            (Answer::StopWaiting, Some(link)) => {
                self.hang_up();
                self.apply(Command::SetLink(None));
                let (sender, game) = (self.sender.clone(), self.session.id().clone());
                let undo =
                    move || sender.emit(Message::Relink(game.clone(), Box::new(link.clone())));
                self.services.toasts.offer_undo(&tr!("No longer waiting"), undo);
            }
        }
    }

    fn withdraw_invitation(&mut self) {
        self.services.toasts.withdraw();
        let is_invitation =
            |session: &Session<G>| session.link().is_some_and(|it| it.token.is_none());
        let has_game_before = match &self.displaced {
            Some(Displaced::Empty(session)) => !is_invitation(session),
            saved => saved.is_some(),
        };
        if has_game_before {
            self.restore();
        } else {
            self.start(Self::local_options(self.session.contest_options().clone()));
            self.displaced = None;
            self.services.toasts.withdraw();
        }
    }

    fn address(&self) -> Option<Ipv4Addr> {
        Some(*self.network.as_ref()?.code.host().ip())
    }

    /// The link, while the game needs a computer that is not there.
    fn awaited_link(&self) -> Option<&Link> {
        self.session.link().filter(|link| lan::is_under_way(link) && !self.session.is_connected())
    }

    pub(in crate::page) fn waiting_question(&self) -> Option<Question> {
        let (link, end) = (self.awaited_link()?, self.network.as_ref().and_then(|it| it.end));
        let (name, code) = (self.remote_name(), link.is_host.then(|| link.code.clone()));
        let address = self.address().map(text::address).unwrap_or_default();
        if link.token.is_none() {
            let answers = vec![Answer::NewCode, Answer::Cancel];
            return Some(Question {
                heading: tr!("Give Your Friend This Code"),
                code,
                detail: address,
                answers,
            });
        }
        let (heading, detail) = match end {
            _ if self.session.contest().outcome().is_some() && !link.is_settled => {
                (tr!("{name} may not have the result yet.", name), String::new())
            }
            None => (tr!("Waiting for {name}…", name), text::goes_on()),
            Some(_) => (tr!("Not Connected"), text::goes_on()),
        };
        let retry = match link.is_host {
            true => Some(Answer::NewCode),
            false => end.is_some_and(End::is_final).then_some(Answer::TryAgain),
        };
        Some(Question {
            heading,
            code,
            detail,
            answers: retry.into_iter().chain([Answer::StopWaiting]).collect(),
        })
    }

    /// What the status line says in place of whose turn it is.
    pub(in crate::page) fn network_status(&self) -> Option<(String, Tone)> {
        let (session, name) = (&self.session, self.remote_name());
        session.remote_seat().filter(|_| session.mode() == Mode::Play && session.is_at_head())?;
        let is_over = session.contest().outcome().is_some();
        let (end, is_looked_at) =
            self.network.as_ref().map_or((None, false), |it| (it.end, it.is_looked_at));
        let text = match (self.awaited_link(), end) {
            (None, _) if session.link().is_none() && !is_over => {
                tr!("This game was left unfinished.")
            }
            (None, _) => {
                let offer = text::own_offer(lan::own_offer(session)?, &name);
                crate::page::text::sentences(&G::status(session), &offer)
            }
            (Some(_), end) if is_over && !end.is_some_and(End::is_final) => return None,
            (Some(_), Some(end)) => return Some((text::ended(end, &name), Tone::Refusal)),
            (Some(link), None) if link.token.is_some() => tr!("Connecting to {name}…", name),
            (Some(_), None) if is_looked_at => {
                tr!("Your friend has typed the code, and has yet to accept.")
            }
            (Some(_), None) => {
                tr!("Your friend chooses New Game, Network and Join, and types the code.")
            }
        };
        Some((text, Tone::Plain))
    }
}

fn linked<G: Game>(options: G::Options, link: Link) -> Option<Session<G>> {
    let mut session = Session::new(new_id(), options).ok()?;
    session.apply(lan::set_link(link), now()).ok()?;
    Some(session)
}
