//! Real sockets, on loopback only.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use pavilion_lan::message::{Fault, Message, State, Terms};
use pavilion_lan::net::{Channel, Connection, End, Event, VERSION};
use pavilion_lan::{Code, Scope};

/// Reached only when a test is failing anyway.
const PATIENCE: Duration = Duration::from_secs(60);

struct Peer {
    connection: Connection,
    events: Receiver<Event>,
}

impl Peer {
    fn start(start: impl FnOnce(Box<dyn Fn(Event) + Send>) -> Connection) -> Self {
        let (sender, events) = mpsc::channel();
        Self { connection: start(Box::new(move |event| _ = sender.send(event))), events }
    }

    fn host(code: Code, token: Option<&str>) -> Self {
        let token = token.map(String::from);
        let host =
            Self::start(|report| Connection::host(code, Scope::Loopback, terms(), token, report));
        host.waits_for(Event::Listening);
        host
    }

    fn join(code: Code, token: &str) -> Self {
        Self::start(|report| {
            Connection::join(code, Scope::Loopback, token.into(), "Bo".into(), report)
        })
    }

    fn look(code: Code) -> Self {
        Self::start(|report| Connection::look(code, Scope::Loopback, report))
    }

    #[track_caller]
    fn waits_for(&self, expected: Event) {
        while self.events.recv_timeout(PATIENCE).unwrap() != expected {}
    }
}

fn terms() -> Terms {
    Terms { game: "gomoku".into(), series: "1".into(), options: 0.into(), is_taken: false }
}

fn joined() -> Event {
    Event::Joined { token: "bo".into(), name: "Bo".into() }
}

/// One test at a time, so that none takes a port that another has let go for a moment.
fn code() -> (Code, MutexGuard<'static, ()>) {
    static PORTS: Mutex<()> = Mutex::new(());
    let guard = PORTS.lock().unwrap_or_else(PoisonError::into_inner);
    (Code::generate(Ipv4Addr::LOCALHOST).unwrap(), guard)
}

#[test]
fn a_guest_sees_the_terms_joins_and_comes_back_after_the_host_restarts() {
    let (code, _ports) = code();
    let host = Peer::host(code, None);
    Peer::look(code).waits_for(Event::Terms(terms()));
    let guest = Peer::join(code, "bo");
    host.waits_for(joined());
    Peer::join(code, "another").waits_for(Event::Ended(End::RefusedByThem(Fault::SeatTaken)));
    for round in 0..1000 {
        host.connection.send(State { round, ..State::default() });
    }
    drop(host);
    guest.waits_for(Event::State(State { round: 999, ..State::default() }));
    guest.waits_for(Event::Ended(End::Left));
    let host = Peer::host(code, Some("bo"));
    host.waits_for(joined());
    guest.waits_for(joined());
}

#[test]
fn a_host_stops_listening_when_the_game_is_over_and_keeps_its_guest() {
    let (code, _ports) = code();
    let (host, guest) = (Peer::host(code, None), Peer::join(code, "bo"));
    guest.waits_for(joined());
    host.connection.set_wanted(false);
    assert!((0..600).any(|_| {
        std::thread::sleep(PATIENCE / 600);
        TcpListener::bind(code.host()).is_ok()
    }));
    guest.connection.send(State::default());
    host.waits_for(Event::State(State::default()));
}

#[test]
fn another_code_does_not_get_in() {
    let (code, _ports) = code();
    let mut others = std::iter::repeat_with(|| Code::generate(Ipv4Addr::LOCALHOST).unwrap());
    let wrong = others.find(|other| other.host() == code.host() && *other != code).unwrap();
    let host = Peer::host(code, None);
    Peer::look(wrong).waits_for(Event::Ended(End::WrongCode));
    let _guest = Peer::join(code, "bo");
    assert_eq!(host.events.recv_timeout(PATIENCE), Ok(joined()));
}

#[test]
fn another_version_is_named() {
    let (code, _ports) = code();
    let (listener, guest) = (TcpListener::bind(code.host()).unwrap(), Peer::look(code));
    let mut stream: TcpStream = listener.accept().unwrap().0;
    stream.read_exact(&mut [0; 43]).unwrap();
    stream.write_all(&[&b"PAVILION"[..], &(VERSION + 1).to_be_bytes()].concat()).unwrap();
    guest.waits_for(Event::Ended(End::OtherVersion));
}

#[test]
fn the_loopback_scope_has_no_other_address() {
    assert_eq!(Scope::Loopback.own_addresses(), [Ipv4Addr::LOCALHOST]);
    assert!(!Scope::Loopback.allows([192, 168, 1, 2].into()));
    assert!(!Scope::PrivateNetworks.allows([192, 0, 2, 1].into()));
}

#[tokio::test]
#[expect(clippy::await_holding_lock, reason = "this runtime has no other task")]
async fn a_bad_message_ends_the_connection_and_both_sides_hear_why() {
    let (code, _ports) = code();
    let host = Peer::host(code, None);
    for (bytes, times, fault) in [
        (&b"{"[..], 1, Fault::Malformed),
        (&[b' '; 20_000], 1, Fault::TooLarge),
        (br#"{"type":"look"}"#, 1, Fault::OutOfTurn),
        (br#"{"type":"ping"}"#, 2000, Fault::TooFrequent),
    ] {
        let stream = tokio::net::TcpStream::connect(code.host()).await.unwrap();
        let mut channel = Channel::open(stream, code, false).await.unwrap();
        channel.send(&Message::Join { token: "bo".into(), name: "Bo".into() }).await.unwrap();
        for _ in 0..times {
            channel.send_bytes(bytes).await.ok();
        }
        while channel.receive().await.unwrap() != (Message::Bye { fault: Some(fault) }) {}
        host.waits_for(Event::Ended(End::Refused(fault)));
    }
}
