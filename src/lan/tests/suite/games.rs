//! Two sessions that exchange states, with no network between them.

use std::collections::VecDeque;
use std::net::Ipv4Addr;
use std::time::Duration;

use pavilion_core::game::{Game, Outcome};
use pavilion_core::gomoku::{self, Gomoku, Opening, Rule};
use pavilion_core::grid::Point;
use pavilion_core::players::{Controller, Player, Players, Seat, TimeControl};
use pavilion_core::session::{Command, Denied, GameId, Offer, Session, Termination};
use pavilion_core::tictactoe::{Action, Options, TicTacToe};
use pavilion_lan::Code;
use pavilion_lan::game::{self, Change, News};
use pavilion_lan::message::{Fault, State};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

struct Side<G: Game = TicTacToe> {
    session: Session<G>,
    now: Duration,
}

impl<G: Game> Side<G> {
    fn apply(&mut self, command: Command<G>) -> Result<(), Denied<G>> {
        self.session.apply(command, self.now).map(drop)
    }

    fn act(&mut self, action: &str) {
        self.apply(Command::Act(G::read_action(action).unwrap())).unwrap();
    }

    fn change(&mut self, change: Option<Change<G>>) {
        match change {
            Some(Change::Apply(commands)) => {
                for it in commands {
                    self.apply(it).unwrap();
                }
            }
            Some(Change::Rematch(link)) => {
                self.session =
                    game::rematch(&self.session, GameId::new(0, rand::random()), link).unwrap();
            }
            None => {}
        }
    }

    fn offer(&mut self, offer: Offer) {
        self.change(game::offer(&self.session, offer));
    }

    fn accept(&mut self) {
        self.change(game::accept(&self.session));
    }

    fn state(&self) -> State {
        game::state(&self.session, self.now).unwrap()
    }

    fn receive(&mut self, state: &State) -> Result<Option<News>, Fault> {
        let merged = game::merge(&self.session, state, self.now)?;
        let is_rematch = matches!(merged.change, Change::Rematch(_));
        self.change(Some(merged.change));
        self.apply(Command::SetConnected(true)).unwrap();
        if is_rematch { self.receive(state) } else { Ok(merged.news) }
    }

    fn saved(&self) -> Self {
        let json = self.session.to_json(self.now).unwrap();
        Self { session: Session::from_json(json.as_bytes()).unwrap(), now: self.now }
    }

    fn game(&self) -> (u32, Vec<String>, Vec<u64>, Option<Termination>) {
        let state = self.state();
        (state.round, state.actions, state.times_ms, state.termination)
    }
}

fn sit_down(guest_name: &str) -> [Side; 2] {
    sit_down_to(|players| Options { size: 4, line: 3, players }, guest_name)
}

fn sit_down_to<G: Game>(options: impl Fn(Players) -> G::Options, guest_name: &str) -> [Side<G>; 2] {
    let players = [Player::person("Mei"), Player::of(Controller::Remote { name: String::new() })];
    let players = Players(players.map(|it| Player { time: Some(TimeControl::new(1, 2)), ..it }));
    let side = |options, link| {
        let session = Session::new(GameId::new(0, rand::random()), options).unwrap();
        let mut side = Side { session, now: Duration::ZERO };
        side.apply(game::set_link(link)).unwrap();
        side
    };
    let code = Code::generate(Ipv4Addr::LOCALHOST).unwrap();
    let mut host = side(options(players), game::host_link(code));
    let terms = game::terms(&host.session).unwrap();
    let guest =
        side(game::guest_options::<G>(&terms, "Bo").unwrap(), game::guest_link(code, &terms));
    host.change(Some(Change::Apply(game::seat_guest(&host.session, "token".into(), guest_name))));
    let mut sides = [host, guest];
    settle(&mut sides);
    sides
}

fn settle<G: Game>([host, guest]: &mut [Side<G>; 2]) {
    for _ in 0..3 {
        guest.receive(&host.state()).unwrap();
        host.receive(&guest.state()).unwrap();
    }
    assert_eq!(host.game(), guest.game());
}

fn after(actions: &str) -> [Side; 2] {
    let mut sides = sit_down("Bo");
    for (index, action) in actions.split(' ').enumerate() {
        sides[index % 2].act(action);
        settle(&mut sides);
    }
    sides
}

#[test]
fn help_and_undoing_are_off_until_the_game_ends() {
    let [mut host, mut guest] = after("a1 d1 a2 d2");
    assert_eq!(host.apply(Command::Study), Err(Denied::NoHelp));
    assert_eq!(host.apply(Command::Undo), Err(Denied::NotAlone));
    assert_eq!(host.apply(Command::SetPaused(true)), Err(Denied::NotAlone));
    assert_eq!(
        guest.apply(Command::Act(Action::Place(Point::new(2, 2)))),
        Err(Denied::OpponentsTurn)
    );
    guest.apply(Command::Browse(1)).unwrap();
    host.act("a3");
    guest.receive(&host.state()).unwrap();
    assert_eq!((guest.session.viewed(), guest.session.contest().head()), (1, 5));
    assert_eq!(guest.apply(Command::Study), Ok(()));
}

#[test]
fn a_take_back_a_draw_and_a_rematch_each_need_consent() {
    let mut sides = after("a1 d1 a2");
    let take_back = game::take_back_offer(&sides[1].session).unwrap();
    sides[1].offer(take_back);
    assert_eq!(sides[0].receive(&sides[1].state()), Ok(Some(News::Offered(take_back))));
    sides[0].apply(game::decline(&sides[0].session).unwrap()).unwrap();
    assert_eq!(sides[1].receive(&sides[0].state()), Ok(Some(News::Declined(take_back))));
    for offer in [take_back, Offer::Draw] {
        sides[1].offer(offer);
        settle(&mut sides);
        sides[0].accept();
        settle(&mut sides);
    }
    assert_eq!(sides[1].state().actions, ["a1"]);
    assert_eq!(sides[1].session.outcome(), Some(Outcome::Draw));
    assert!(sides.iter().all(|side| !game::is_under_way(side.session.link().unwrap())));
    sides[0].offer(Offer::Rematch);
    settle(&mut sides);
    sides[1].accept();
    sides[1].act("b2");
    settle(&mut sides);
    assert_eq!(sides[0].session.remote_seat(), Some(Seat::First));
}

#[test]
fn a_state_that_breaks_the_rules_is_refused() {
    let [host, mut guest] = after("a1 d1");
    let with = |actions: &str| State {
        actions: actions.split(' ').map(String::from).collect(),
        ..host.state()
    };
    let ended = |termination| State { termination: Some(termination), ..host.state() };
    let resigned = TicTacToe::write_action(Action::Resign(Seat::Second));
    for (state, fault) in [
        (with("a1 d1 <b>"), Fault::Malformed),
        (with("a1 d1 a1"), Fault::IllegalMove),
        (with("a1 d1 a2 d4"), Fault::OutOfTurn),
        (with(&format!("a1 d1 {resigned}")), Fault::OutOfTurn),
        (with("b2"), Fault::Disagreement),
        (ended(Termination::DrawAgreed), Fault::Disagreement),
        (ended(Termination::OutOfTime(Seat::Second)), Fault::Disagreement),
        (State { take_backs: 1, ..with("a1") }, Fault::Disagreement),
        (State { round: u32::MAX, ..host.state() }, Fault::Disagreement),
    ] {
        assert_eq!(guest.receive(&state), Err(fault), "{state:?}");
    }
    guest
        .receive(&State {
            times_ms: vec![u64::MAX; 3],
            left_ms: Some(u64::MAX),
            ..with("a1 d1 a2")
        })
        .unwrap();
    assert_eq!(
        guest.session.contest().clocks().left(Seat::First, guest.now),
        Some(Duration::from_secs(64))
    );
}

#[test]
fn moves_that_a_crash_kept_from_the_disk_come_back() {
    let mut sides = after("a1 d1");
    let old = sides[0].saved();
    for (index, action) in ["a2", "d2", "c4"].into_iter().enumerate() {
        sides[index % 2].act(action);
        settle(&mut sides);
    }
    sides[0] = old;
    settle(&mut sides);
    assert_eq!(sides[0].session.contest().head(), 5);
}

#[test]
fn clocks_run_out_of_sight_stop_without_a_connection_and_end_the_game_on_both_sides() {
    let mut sides = after("a1");
    let mut at = |second: u64, command: Command<TicTacToe>| {
        for side in &mut sides {
            side.now = Duration::from_secs(second);
            side.apply(command.clone()).unwrap();
        }
        sides.each_ref().map(|side| side.session.outcome())
    };
    at(50, Command::SetConnected(false));
    at(1000, Command::SetConnected(true));
    assert_eq!(at(1009, Command::CheckClocks), [None, None]);
    assert_eq!(at(1010, Command::CheckClocks), [None, Some(Outcome::Won(Seat::First))]);
    settle(&mut sides);
}

#[test]
fn every_opening_rule_is_played_through_however_its_actions_are_batched() {
    let mut random = StdRng::seed_from_u64(1);
    for opening in Opening::ALL.repeat(5) {
        let options =
            |players| gomoku::Options { opening, players, ..gomoku::Options::new(15, Rule::Renju) };
        let mut sides = sit_down_to::<Gomoku>(options, "Bo");
        while sides[0].session.position().opening_step().is_some() {
            let side = &mut sides[sides[0].session.position().turn() as usize];
            while side.session.awaits_person()
                && random.random_bool(0.7)
                && let Some(&action) = side.session.position().opening_actions().choose(&mut random)
            {
                side.now += Duration::from_millis(300);
                side.apply(Command::Act(action)).unwrap();
            }
            settle(&mut sides);
        }
    }
}

#[test]
fn a_name_becomes_one_short_line() {
    let [host, _] = sit_down(&format!("<b>\n\u{202E}a{}{}", "\u{301}".repeat(99), "x".repeat(99)));
    let name = format!("<b>{}", "x".repeat(37));
    assert_eq!(
        host.session.options().players[Seat::Second].controller,
        Controller::Remote { name }
    );
}

#[test]
fn however_messages_cross_or_are_lost_both_sides_come_to_one_game() {
    for seed in 0..1000 {
        let (mut random, mut sides) = (StdRng::seed_from_u64(seed), sit_down("Bo"));
        let mut on_the_way = [VecDeque::new(), VecDeque::new()];
        for step in 0..200 {
            let index = random.random_range(0..2);
            let side = &mut sides[index];
            side.now += Duration::from_millis(random.random_range(0..100));
            let point = Point::new(random.random_range(0..4), random.random_range(0..4));
            let own = side.session.remote_seat().unwrap().other();
            match random.random_range(0..40) {
                0..8 => _ = side.apply(Command::Act(Action::Place(point))),
                8 if random.random_bool(0.3) => _ = side.apply(Command::Act(Action::Resign(own))),
                9 => side.offer(Offer::Draw),
                10..12 => side.offer(Offer::Rematch),
                12..14 => {
                    side.offer(game::take_back_offer(&side.session).unwrap_or(Offer::Rematch))
                }
                14..17 => side.accept(),
                17 => side.change(game::decline(&side.session).map(|it| Change::Apply(vec![it]))),
                18 => {
                    *side = side.saved();
                    on_the_way = Default::default();
                }
                19..28 => on_the_way[1 - index].push_back(side.state()),
                _ => {
                    if let Some(state) = on_the_way[index].pop_front() {
                        let heard = side.receive(&state);
                        assert!(
                            heard.is_ok(),
                            "seed {seed}, step {step}: {heard:?}\n{state:?}\n{:?}",
                            side.state()
                        );
                    }
                }
            }
        }
        settle(&mut sides);
    }
}
