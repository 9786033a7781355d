//! A connection once the guest has its seat: states both ways, pings, and the limits on them.

use std::time::Duration;

use tokio::time::{Instant, sleep_until, timeout};

use super::{Channel, Context, End, Event, Order};
use crate::message::{Fault, Message, State};

const PING: Duration = Duration::from_secs(2);
const SILENCE: Duration = Duration::from_secs(8);
/// States that come closer together are sent as one, so that fast play is never too frequent.
const GAP: Duration = Duration::from_millis(100);
/// A message may come this often, after a burst as long as a stalled network could hold back.
const ALLOWED_GAP: Duration = Duration::from_millis(50);
const BURST: u32 = 100;
const FAREWELL: Duration = Duration::from_secs(1);

pub struct Talk {
    channel: Channel,
    unsent: Option<State>,
    sent_at: Instant,
    heard_at: Instant,
    /// When the messages so far would have come, at the allowed rate.
    due_at: Instant,
}

/// The next thing that needs doing.
pub enum Step {
    Heard(Result<Message, End>),
    Speak,
}

impl Talk {
    pub fn new(channel: Channel) -> Self {
        let now = Instant::now();
        Self { channel, unsent: None, sent_at: now - GAP, heard_at: now, due_at: now }
    }

    /// Waits for ever if there is no connection. It can be cancelled without losing anything.
    pub async fn next(talk: &mut Option<Self>) -> Step {
        let Some(talk) = talk else { return std::future::pending().await };
        let pause = if talk.unsent.is_some() { GAP } else { PING };
        tokio::select! {
            // What has arrived comes first, in case it was this program that stood still.
            biased;
            heard = talk.channel.receive() => Step::Heard(heard),
            () = sleep_until(talk.heard_at + SILENCE) => Step::Heard(Err(End::Lost)),
            () = sleep_until(talk.sent_at + pause) => Step::Speak,
        }
    }

    /// Carries the step out, and tells how the connection ended if it did.
    pub async fn take(talk: &mut Option<Self>, step: Step, context: &Context) -> Option<End> {
        let result = match step {
            Step::Heard(heard) => {
                heard.and_then(|it| talk.as_mut().map_or(Ok(()), |talk| talk.receive(it, context)))
            }
            Step::Speak => talk.as_mut()?.speak().await,
        };
        Self::end(talk, result.err()?, context).await
    }

    pub async fn obey(talk: &mut Option<Self>, order: Order, context: &Context) -> Option<End> {
        match order {
            Order::Send(state) => talk.as_mut()?.unsent = Some(state),
            Order::Refuse(fault) => return Self::end(talk, fault.into(), context).await,
        }
        None
    }

    /// Sends what is left to send, and says goodbye.
    pub async fn leave(talk: Option<Self>) {
        if let Some(mut talk) = talk {
            talk.speak().await.ok();
            say_goodbye(talk.channel, None).await;
        }
    }

    async fn end(talk: &mut Option<Self>, end: End, context: &Context) -> Option<End> {
        let channel = talk.take()?.channel;
        (context.report)(Event::Ended(end));
        if let End::Refused(fault) = end {
            say_goodbye(channel, Some(fault)).await;
        }
        Some(end)
    }

    fn receive(&mut self, message: Message, context: &Context) -> Result<(), End> {
        self.heard_at = Instant::now();
        self.due_at = self.due_at.max(self.heard_at) + ALLOWED_GAP;
        match message {
            _ if self.due_at > self.heard_at + ALLOWED_GAP * BURST => {
                return Err(Fault::TooFrequent.into());
            }
            Message::State(state) => (context.report)(Event::State(state)),
            Message::Ping => {}
            Message::Bye { fault } => return Err(fault.map_or(End::Left, End::RefusedByThem)),
            Message::Look | Message::Terms(_) | Message::Join { .. } => {
                return Err(Fault::OutOfTurn.into());
            }
        }
        Ok(())
    }

    async fn speak(&mut self) -> Result<(), End> {
        let message = self.unsent.take().map_or(Message::Ping, Message::State);
        self.sent_at = Instant::now();
        timeout(SILENCE, self.channel.send(&message)).await.unwrap_or(Err(End::Lost))
    }
}

pub async fn say_goodbye(mut channel: Channel, fault: Option<Fault>) {
    let farewell = async {
        channel.send(&Message::Bye { fault }).await?;
        channel.close().await
    };
    timeout(FAREWELL, farewell).await.ok();
}
