//! Listening for the guest, and keeping everyone else out.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Mutex;
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::talk::{Talk, say_goodbye};
use super::{Channel, Context, End, Event};
use crate::Code;
use crate::message::{Fault, Message, Terms};

const GREETING: Duration = Duration::from_secs(5);
const RETRY: Duration = Duration::from_secs(1);
/// Callers that have yet to show the code.
const MOST_CALLERS: usize = 8;
/// Between two connections, so that callers cannot keep a processor busy.
const ACCEPT_GAP: Duration = Duration::from_millis(50);
const FIRST_PENALTY: Duration = Duration::from_millis(500);
const LONGEST_PENALTY: Duration = Duration::from_secs(4);
const LONGEST_TOKEN: usize = 64;

/// Codes are tried one at a time, whoever calls, and each wrong one delays the next for longer.
struct Gate {
    opens_at: Instant,
    penalty: Duration,
}

impl Gate {
    fn note(&mut self, is_right: bool, now: Instant) {
        if !is_right {
            self.opens_at = now + self.penalty;
            self.penalty = (self.penalty * 2).min(LONGEST_PENALTY);
        }
    }
}

/// The listening socket, and those who have called it.
struct Door {
    code: Code,
    listener: Option<TcpListener>,
    accepts_at: Instant,
    gate: Arc<Mutex<Gate>>,
    callers: JoinSet<Result<(Channel, Message), End>>,
    addresses: Vec<(IpAddr, AbortHandle)>,
}

pub async fn run(mut context: Context, mut terms: Terms, mut token: Option<String>) {
    let (mut door, mut talk) = (Door::new(context.code), None);
    let mut was_listening = None;
    loop {
        let is_wanted = *context.is_wanted.borrow_and_update();
        let is_listening = door.set_open(is_wanted).await;
        if is_wanted && was_listening.replace(is_listening) != Some(is_listening) && talk.is_none()
        {
            (context.report)(if is_listening {
                Event::Listening
            } else {
                Event::Ended(End::CannotListen)
            });
        }
        tokio::select! {
            step = Talk::next(&mut talk) => {
                Talk::take(&mut talk, step, &context).await;
            }
            order = context.orders.recv() => match order {
                Some(order) => _ = Talk::obey(&mut talk, order, &context).await,
                None => break,
            },
            (mut channel, request) = door.next_request() => {
                let is_guest = |shown: &String| token.as_ref().is_none_or(|known| known == shown);
                let fault = match &request {
                    Message::Join { token, .. } if token.len() > LONGEST_TOKEN => Some(Fault::Malformed),
                    Message::Join { token, .. } => (!is_guest(token)).then_some(Fault::SeatTaken),
                    Message::Look => None,
                    _ => Some(Fault::OutOfTurn),
                };
                if fault.is_some() {
                    tokio::spawn(say_goodbye(channel, fault));
                } else if channel.send(&Message::Terms(terms.clone())).await.is_err() {
                    continue;
                } else if let Message::Join { token: shown, name } = request {
                    // It replaces the old connection, whose death may not have shown yet.
                    (talk, token, terms.is_taken) = (Some(Talk::new(channel)), Some(shown.clone()), true);
                    (context.report)(Event::Joined { token: shown, name });
                } else {
                    (context.report)(Event::Looked);
                }
            }
            Ok(()) = context.is_wanted.changed() => {}
            () = sleep(RETRY), if is_wanted && !is_listening => {}
        }
    }
    drop(door);
    Talk::leave(talk).await;
}

impl Door {
    fn new(code: Code) -> Self {
        let now = Instant::now();
        let gate = Arc::new(Mutex::new(Gate { opens_at: now, penalty: FIRST_PENALTY }));
        Self {
            code,
            listener: None,
            accepts_at: now,
            gate,
            callers: JoinSet::new(),
            addresses: Vec::new(),
        }
    }

    /// Tells whether it is listening.
    async fn set_open(&mut self, is_open: bool) -> bool {
        if !is_open {
            self.listener = None;
            self.callers.abort_all();
        } else if self.listener.is_none() {
            self.listener = TcpListener::bind(self.code.host()).await.ok();
        }
        self.listener.is_some()
    }

    /// The first message of the next caller that has the code. It can be cancelled.
    async fn next_request(&mut self) -> (Channel, Message) {
        loop {
            let Some(listener) = &self.listener else { return std::future::pending().await };
            let accepting = async {
                sleep_until(self.accepts_at).await;
                listener.accept().await
            };
            tokio::select! {
                accepted = accepting => {
                    self.accepts_at = Instant::now() + ACCEPT_GAP;
                    if let Ok((stream, address)) = accepted {
                        self.admit(stream, address);
                    }
                }
                Some(caller) = self.callers.join_next() => {
                    if let Ok(Ok(request)) = caller {
                        return request;
                    }
                }
            }
        }
    }

    /// When there are too many callers, the address with the most loses its oldest. So one
    /// computer cannot crowd another out.
    fn admit(&mut self, stream: TcpStream, address: SocketAddr) {
        self.addresses.retain(|(_, caller)| !caller.is_finished());
        let calls =
            |from: IpAddr| self.addresses.iter().filter(|(other, _)| *other == from).count();
        let busiest = (0..self.addresses.len()).rev().max_by_key(|&it| calls(self.addresses[it].0));
        if let Some(index) = busiest.filter(|_| self.addresses.len() >= MOST_CALLERS) {
            self.addresses.remove(index).1.abort();
        }
        let caller = self.callers.spawn(check(stream, self.code, self.gate.clone()));
        self.addresses.push((address.ip(), caller));
    }
}

/// Nothing sealed is sent before the caller's own frame has been unsealed. It would let the caller
/// try its guess without waiting at the gate.
async fn check(
    stream: TcpStream,
    code: Code,
    gate: Arc<Mutex<Gate>>,
) -> Result<(Channel, Message), End> {
    let greeting = async {
        let mut channel = Channel::open(stream, code, true).await?;
        channel.read_frame().await.map(|frame| (channel, frame))
    };
    let (mut channel, frame) = timeout(GREETING, greeting).await.map_err(|_| End::Lost)??;
    let request = {
        let mut gate = gate.lock().await;
        sleep_until(gate.opens_at).await;
        let request = channel.unseal(&frame);
        gate.note(request != Err(End::WrongCode), Instant::now());
        request
    };
    match request {
        Ok(request) => return Ok((channel, request)),
        Err(End::Refused(fault)) => say_goodbye(channel, Some(fault)).await,
        Err(_) => channel.reject_code().await?,
    }
    Err(End::WrongCode)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_wrong_code_delays_the_next_for_longer_and_a_right_one_forgives_nothing() {
        let now = Instant::now();
        let mut gate = Gate { opens_at: now, penalty: FIRST_PENALTY };
        let delays = [false, false, true, false, false, false].map(|is_right| {
            gate.note(is_right, now);
            (gate.opens_at - now).as_millis()
        });
        assert_eq!(delays, [500, 1000, 1000, 2000, 4000, 4000]);
    }
}
