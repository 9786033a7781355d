//! Two controllers, with their states carried between them.

use pavilion_lan::game as lan;
use pavilion_lan::net::{self, End};

use crate::games::over_network;
use crate::*;

/// Two computers, and the connections that are joined to each other.
pub struct Pair<G: Game> {
    pub pages: [Page<G>; 2],
    joined: Option<[Job; 2]>,
}

fn connection<G: Tested>(page: &Page<G>) -> Option<Job> {
    page.view().jobs.into_iter().find(|job| matches!(job, Job::Connection(_)))
}

impl<G: Tested> Pair<G> {
    pub fn new() -> Self {
        Self { pages: [(); 2].map(|()| Page::new(G::kinds().remove(0))), joined: None }
    }

    /// What the second computer sends once the first one's code has been typed into it.
    pub fn joining(&self) -> Option<Joining> {
        let view = self.pages[0].view();
        view.session.link().filter(|link| link.is_host)?;
        Some(Joining {
            code: view.connection?.code,
            terms: lan::terms(view.session)?,
            name: "Bo".into(),
        })
    }

    pub fn cut(&mut self) {
        for (page, job) in self.pages.iter_mut().zip(self.joined.take().into_iter().flatten()) {
            page.send(Event::Finished(job, Finished::Network(net::Event::Ended(End::Lost))));
            page.sent.clear();
        }
    }

    /// Joins or parts them as their connections call for, and delivers all that was sent.
    pub fn deliver(&mut self) {
        let [host, guest] = &self.pages;
        let jobs = connection(host).zip(connection(guest)).map(<[Job; 2]>::from);
        let codes = [host, guest].map(|page| page.view().connection.map(|it| it.code));
        let token = guest.session().link().and_then(|link| link.token.clone());
        if self.joined != jobs {
            self.cut();
        }
        let Some((jobs, token)) = jobs.filter(|_| codes[0] == codes[1]).zip(token) else { return };
        if self.joined.replace(jobs).is_none() {
            for (page, job) in self.pages.iter_mut().zip(jobs) {
                let joined = net::Event::Joined { token: token.clone(), name: "Bo".into() };
                page.send(Event::Finished(job, Finished::Network(joined)));
            }
        }
        while let Some(from) = self.pages.iter().position(|page| !page.sent.is_empty()) {
            let state = net::Event::State(self.pages[from].sent.remove(0));
            self.pages[1 - from].send(Event::Finished(jobs[1 - from], Finished::Network(state)));
        }
    }
}

fn pair() -> Pair<TicTacToe> {
    let mut pair = Pair::new();
    pair.pages[0].intend(Intent::Start(over_network()));
    assert!(matches!(pair.pages[0].view().question, Some(Question::Invitation(_))));
    let joining = pair.joining().unwrap();
    pair.pages[1].send(Event::Join(joining.into()));
    pair.deliver();
    pair
}

fn play(pair: &mut Pair<TicTacToe>, actions: &str) {
    for action in actions.split(' ') {
        pair.pages.iter_mut().find(|page| page.session().awaits_person()).unwrap().play(action);
        pair.deliver();
    }
}

#[test]
fn a_game_is_counted_on_both_computers_and_a_rematch_swaps_sides() {
    let mut pair = pair();
    play(&mut pair, X_WINS);
    assert!(
        pair.pages
            .iter()
            .all(|page| matches!(page.counted[..], [(_, Outcome::Won(Seat::First), None)]))
    );
    pair.pages[0].intend(Intent::Restart);
    pair.deliver();
    assert_eq!(pair.pages[1].view().question, Some(Question::FriendOffers(Offer::Rematch)));
    pair.pages[1].send(Event::Answer(Answer::Accept));
    pair.deliver();
    assert!(pair.pages[1].session().awaits_person() && pair.pages[0].session().viewed() == 0);
}

#[test]
fn help_is_off_and_a_move_is_taken_back_only_by_consent() {
    let mut pair = pair();
    play(&mut pair, "a1");
    for event in [Event::Hint, Event::ToggleCoach, Event::Review(ReviewAction::Toggle)] {
        pair.pages[1].send(event);
        assert_eq!(pair.pages[1].remark(), Some(Notice::Denied(Denied::NoHelp)));
    }
    for (answer, moves) in [(Answer::Decline, 1), (Answer::Accept, 0)] {
        pair.pages[0].command(Command::Undo);
        pair.deliver();
        pair.pages[1].send(Event::Answer(answer));
        pair.deliver();
        assert_eq!(pair.pages[0].session().viewed(), moves);
    }
}

#[test]
fn a_clock_runs_out_of_sight_stops_without_the_connection_and_outlasts_a_kill() {
    let mut pair = pair();
    play(&mut pair, "a1");
    pair.pages[1].send(Event::OnShow(false));
    let wait =
        |pair: &mut Pair<TicTacToe>| pair.pages.iter_mut().for_each(|it| it.wait(20 * SECOND));
    wait(&mut pair);
    pair.pages[1].relaunch();
    pair.cut();
    wait(&mut pair);
    pair.deliver();
    assert!(pair.pages.iter().all(|page| page.session().is_connected()));
    assert!(pair.pages.iter().all(|page| (40..=41).contains(&page.time_left(Seat::Second))));
}
