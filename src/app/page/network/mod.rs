//! A game against another computer: keeping the connection that the session's link calls for, and
//! passing states between the two.

mod inviting;
mod join_dialog;
mod text;

pub use join_dialog::{Invitation, Joining, ask_for_code};
use pavilion_core::players::Controller;
use pavilion_core::session::{Command, Denied, Link};
use pavilion_lan::game::{self as lan, Change, Merged, News};
use pavilion_lan::message::State;
use pavilion_lan::net::{Connection, End, Event};
use pavilion_lan::{Code, Scope};
use tr::tr;

use super::status::Remark;
use super::{Message, Page, Playable};
use crate::storage::new_id;
use crate::time::now;

/// One connection, with what is known of it. It is made afresh for each game and each code.
pub struct Network {
    connection: Connection,
    /// Tells its events from those of an earlier one that are still on their way.
    id: u64,
    code: Code,
    is_joined: bool,
    /// Someone has the code, and is reading the terms.
    is_looked_at: bool,
    sent: Option<State>,
    end: Option<End>,
}

impl<G: Playable> Page<G> {
    /// Opens or closes the connection as the session needs, and sends it any news.
    pub(super) fn keep_in_touch(&mut self) {
        let link = self.session.link();
        let code = link.and_then(|link| link.code.parse::<Code>().ok());
        self.network.take_if(|network| Some(network.code) != code);
        let Some((link, code)) = link.zip(code) else { return };
        if self.network.is_none() && lan::is_under_way(link) {
            self.network = self.connect(link, code);
        }
        let Some(network) = &mut self.network else { return };
        network.connection.set_wanted(lan::is_under_way(link));
        let is_news =
            |state: &State| network.sent.as_ref().is_none_or(|it| state.is_news_after(it));
        if let Some(state) =
            lan::state(&self.session, now()).filter(|it| network.is_joined && is_news(it))
        {
            network.connection.send(state.clone());
            network.sent = Some(state);
        }
    }

    fn connect(&self, link: &Link, code: Code) -> Option<Network> {
        let (id, scope, (reports, events)) =
            (rand::random(), Scope::from_environment(), relm4::channel());
        relm4::spawn_local(
            events.forward(self.sender.clone(), move |event| Message::Network(id, event)),
        );
        let report = move |event| _ = reports.send(event);
        let connection = match link.is_host {
            true => Connection::host(
                code,
                scope,
                lan::terms(&self.session)?,
                link.token.clone(),
                report,
            ),
            false => Connection::join(code, scope, link.token.clone()?, self.own_name(), report),
        };
        Some(Network {
            connection,
            id,
            code,
            is_joined: false,
            is_looked_at: false,
            sent: None,
            end: None,
        })
    }

    pub(super) fn hang_up(&mut self) {
        self.network = None;
        self.apply(Command::SetConnected(false));
    }

    pub(super) fn hear(&mut self, id: u64, event: Event) {
        let Some(network) = self.network.as_mut().filter(|network| network.id == id) else {
            return;
        };
        match event {
            Event::Listening => network.end = None,
            Event::Looked => network.is_looked_at = true,
            Event::Joined { token, name } => {
                (network.is_joined, network.sent, network.end) = (true, None, None);
                for command in lan::seat_guest(&self.session, token, &name) {
                    self.apply(command);
                }
            }
            Event::State(state) if network.is_joined => self.take_state(&state),
            Event::State(_) | Event::Terms(_) => {}
            Event::Ended(end) => self.lose_connection(end),
        }
    }

    fn lose_connection(&mut self, end: End) {
        let Some(network) = &mut self.network else { return };
        network.is_joined = false;
        // That the calls after a goodbye go unanswered is no news.
        if end != End::Lost || network.end != Some(End::Left) {
            network.end = Some(end);
        }
        if self.session.is_connected() {
            self.apply(Command::SetConnected(false));
            self.remark = None;
            if self.session.link().is_some_and(|link| !lan::is_under_way(link)) {
                self.services.toasts.tell(&tr!("{name} has left.", name = self.remote_name()));
            }
        }
    }

    fn take_state(&mut self, state: &State) {
        let Merged { change, news } = match lan::merge(&self.session, state, now()) {
            Ok(merged) => merged,
            Err(fault) => {
                if let Some(network) = &self.network {
                    network.connection.refuse(fault);
                }
                return self.lose_connection(End::Refused(fault));
            }
        };
        let (is_rematch, head) =
            (matches!(change, Change::Rematch(_)), self.session.contest().head());
        // First, so that a move that comes with the connection is shown as a move.
        self.apply(Command::SetConnected(true));
        self.change(change);
        if is_rematch && self.session.link().is_some_and(|link| link.round == state.round) {
            return self.take_state(state);
        }
        let name = self.remote_name();
        let is_unseen = !self.session.is_in_sight() || !self.session.is_at_head();
        match news {
            Some(News::Offered(offer)) if is_unseen => {
                self.services.toasts.tell(&self.offer_text(offer))
            }
            Some(News::Declined(offer)) => {
                self.remark = Some(Remark::Warning(text::declined(offer, &name)))
            }
            Some(News::TakenBack) => {
                self.remark =
                    Some(Remark::Warning(tr!("{name} lets you take your move back.", name)))
            }
            None if is_unseen && self.session.contest().head() > head => {
                self.services.toasts.tell(&tr!(
                    "{name} has moved in {game}.",
                    name,
                    game = G::title()
                ));
            }
            Some(News::Offered(_)) | None => {}
        }
    }

    pub(super) fn change(&mut self, change: Change<G>) {
        match change {
            Change::Apply(commands) => commands.into_iter().for_each(|command| self.apply(command)),
            Change::Rematch(link) => {
                let Some(next) = lan::rematch(&self.session, new_id(), link) else { return };
                // The connection goes on with the new game.
                let network = self.network.take();
                self.apply(Command::SetLink(None));
                self.switch_to(next);
                (self.network, self.unsaved) = (network, true);
                self.services.toasts.tell(&tr!("The rematch begins. The last game is in History."));
            }
        }
    }

    /// Tells the player so, if help is off.
    pub(super) fn refuses_help(&mut self) -> bool {
        let is_off = !self.session.allows_help();
        if is_off {
            self.refuse(super::text::denial::<G>(&Denied::NoHelp));
        }
        is_off
    }

    fn name_where(&self, pick: fn(&Controller) -> Option<&String>) -> String {
        let players = G::players(self.session.contest_options()).into_iter().flat_map(|it| &it.0);
        players.filter_map(|player| pick(&player.controller)).next().cloned().unwrap_or_default()
    }

    fn own_name(&self) -> String {
        self.name_where(|it| if let Controller::Person { name } = it { Some(name) } else { None })
    }

    pub(super) fn remote_name(&self) -> String {
        super::text::remote_name(
            &self.name_where(
                |it| if let Controller::Remote { name } = it { Some(name) } else { None },
            ),
        )
    }
}
