//! The connection to another computer: what is known of it, and passing states over it.

use pavilion_core::game::Game;
use pavilion_core::players::{Controller, Player};
use pavilion_core::session::{Command, Link, Session};
use pavilion_lan::Code;
use pavilion_lan::game::{self as lan, Change, Merged, News};
use pavilion_lan::message::{State, Terms};
use pavilion_lan::net::{End, Event};

use crate::open_game::OpenGame;
use crate::{Effect, Job, Notice};

/// An invitation that the player has accepted, under this name.
#[derive(Clone, Debug)]
pub struct Joining {
    pub code: Code,
    pub terms: Terms,
    pub name: String,
}

/// It is made afresh for each game and each code.
pub struct Connection {
    pub code: Code,
    /// Someone has the code, and is reading the terms.
    pub is_looked_at: bool,
    /// Why it is down.
    pub end: Option<End>,
    pub(crate) job: Job,
    is_joined: bool,
    sent: Option<State>,
}

/// The same options with both players at this computer.
pub fn local_options<G: Game>(mut options: G::Options) -> G::Options {
    if let Some(players) = G::players_mut(&mut options).filter(|it| it.remote().is_some()) {
        *players = players.local();
    }
    options
}

fn players<G: Game>(session: &Session<G>) -> impl Iterator<Item = &Player> {
    G::players(session.contest_options()).into_iter().flat_map(|players| &players.0)
}

pub fn own_name<G: Game>(session: &Session<G>) -> &str {
    let name = players(session).find_map(|player| match &player.controller {
        Controller::Person { name } => Some(name.as_str()),
        _ => None,
    });
    name.unwrap_or_default()
}

/// Empty if the friend has given none.
pub fn remote_name<G: Game>(session: &Session<G>) -> &str {
    let name = players(session).find_map(|player| match &player.controller {
        Controller::Remote { name } => Some(name.as_str()),
        _ => None,
    });
    name.unwrap_or_default()
}

/// The link, while the game needs a computer that is not there.
pub fn awaited_link<G: Game>(session: &Session<G>) -> Option<&Link> {
    session.link().filter(|link| lan::is_under_way(link) && !session.is_connected())
}

impl Connection {
    /// Opens or closes the connection in `slot` as the session needs, and sends it any news.
    pub(crate) fn follow_link<G: Game>(slot: &mut Option<Self>, game: &mut OpenGame<G>) {
        let link = game.session().link();
        let code = link.and_then(|link| link.code.parse::<Code>().ok());
        slot.take_if(|connection| Some(connection.code) != code);
        if let Some(code) = code.filter(|_| slot.is_none() && link.is_some_and(lan::is_under_way)) {
            let job = Job::Connection(game.new_number());
            *slot = Some(Self {
                code,
                is_looked_at: false,
                end: None,
                job,
                is_joined: false,
                sent: None,
            });
        }
        let Some(connection) = slot.as_mut().filter(|it| it.is_joined) else { return };
        let is_news =
            |state: &State| connection.sent.as_ref().is_none_or(|it| state.is_news_after(it));
        if let Some(state) = lan::state(game.session(), game.now()).filter(is_news) {
            game.emit(Effect::Send(state.clone()));
            connection.sent = Some(state);
        }
    }

    /// Gives the link of a rematch that has been agreed, with the state that is still to be taken in.
    pub(crate) fn handle<G: Game>(
        &mut self,
        game: &mut OpenGame<G>,
        event: Event,
    ) -> Option<(Link, State)> {
        match event {
            Event::Listening => self.end = None,
            Event::Looked => self.is_looked_at = true,
            Event::Joined { token, name } => {
                (self.is_joined, self.sent, self.end) = (true, None, None);
                for command in lan::seat_guest(game.session(), token, &name) {
                    game.apply(command);
                }
            }
            Event::State(state) if self.is_joined => {
                return Some((self.take_state(game, &state)?, state));
            }
            Event::State(_) | Event::Terms(_) => {}
            Event::Ended(end) => self.lose(game, end),
        }
        None
    }

    fn lose<G: Game>(&mut self, game: &mut OpenGame<G>, end: End) {
        self.is_joined = false;
        // That the calls after a goodbye go unanswered is no news.
        if end != End::Lost || self.end != Some(End::Left) {
            self.end = Some(end);
        }
        if game.session().is_connected() {
            game.apply(Command::SetConnected(false));
            game.remark = None;
            if game.session().link().is_some_and(|link| !lan::is_under_way(link)) {
                game.toast(Notice::FriendLeft);
            }
        }
    }

    fn take_state<G: Game>(&mut self, game: &mut OpenGame<G>, state: &State) -> Option<Link> {
        let Merged { change, news } = match lan::merge(game.session(), state, game.now()) {
            Ok(merged) => merged,
            Err(fault) => {
                game.emit(Effect::RefusePeer(fault));
                self.lose(game, End::Refused(fault));
                return None;
            }
        };
        let head = game.session().contest().head();
        // First, so that a move that comes with the connection is shown as a move.
        game.apply(Command::SetConnected(true));
        if let Some(rematch) = apply(game, change) {
            return Some(rematch);
        }
        let session = game.session();
        let is_unseen = !session.is_in_sight() || !session.is_at_head();
        match news {
            Some(News::Offered(offer)) if is_unseen => game.toast(Notice::FriendOffers(offer)),
            Some(News::Declined(offer)) => game.warn(Notice::FriendDeclines(offer)),
            Some(News::TakenBack) => game.warn(Notice::FriendAllowsTakeBack),
            None if is_unseen && session.contest().head() > head => game.toast(Notice::FriendMoved),
            Some(News::Offered(_)) | None => {}
        }
        None
    }
}

/// Gives the link of the next game, if the change is a rematch.
pub fn apply<G: Game>(game: &mut OpenGame<G>, change: Change<G>) -> Option<Link> {
    match change {
        Change::Rematch(link) => Some(link),
        Change::Apply(commands) => {
            for command in commands {
                game.apply(command);
            }
            None
        }
    }
}
