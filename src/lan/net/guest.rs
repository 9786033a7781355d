//! Calling the host.

use std::time::Duration;

use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};

use super::talk::Talk;
use super::{Channel, Context, End, Event};
use crate::Code;
use crate::message::{Fault, Message, Terms};

const CONNECTING: Duration = Duration::from_secs(4);
/// Long, because the host makes every caller wait after a wrong code.
const ANSWERING: Duration = Duration::from_secs(40);
const RETRY: Duration = Duration::from_secs(1);
/// Another game has the host's port, and should not be kept busy with this one's code.
const RETRY_AFTER_WRONG_CODE: Duration = Duration::from_secs(15);

pub async fn look(mut context: Context) {
    tokio::select! {
        answer = call(context.code, Message::Look) => {
            (context.report)(answer.map_or_else(Event::Ended, |(_, terms)| Event::Terms(terms)));
        }
        None = context.orders.recv() => {}
    }
}

pub async fn join(mut context: Context, token: String, name: String) {
    let mut pause = Duration::ZERO;
    loop {
        let calling = async {
            sleep(pause).await;
            context.is_wanted.wait_for(|&is_wanted| is_wanted).await.map_err(|_| End::Lost)?;
            call(context.code, Message::Join { token: token.clone(), name: name.clone() }).await
        };
        let answer = tokio::select! {
            biased;
            () = async { while context.orders.recv().await.is_some() {} } => return,
            answer = calling => answer,
        };
        let end = match answer {
            Ok((channel, _)) => {
                (context.report)(Event::Joined { token: token.clone(), name: name.clone() });
                converse(channel, &mut context).await
            }
            Err(end) => {
                (context.report)(Event::Ended(end));
                Some(end)
            }
        };
        pause = match end.filter(|end| !end.is_final()) {
            Some(End::WrongCode) => RETRY_AFTER_WRONG_CODE,
            Some(_) => RETRY,
            None => return,
        };
    }
}

/// `None` if it was this side that left.
async fn converse(channel: Channel, context: &mut Context) -> Option<End> {
    let mut talk = Some(Talk::new(channel));
    loop {
        let end = tokio::select! {
            step = Talk::next(&mut talk) => Talk::take(&mut talk, step, context).await,
            order = context.orders.recv() => match order {
                Some(order) => Talk::obey(&mut talk, order, context).await,
                None => break,
            },
        };
        if end.is_some() {
            return end;
        }
    }
    Talk::leave(talk).await;
    None
}

/// The host answers both a look and a join with its terms.
async fn call(code: Code, request: Message) -> Result<(Channel, Terms), End> {
    let stream =
        timeout(CONNECTING, TcpStream::connect(code.host())).await.map_err(|_| End::Lost)??;
    let mut channel =
        timeout(CONNECTING, Channel::open(stream, code, false)).await.map_err(|_| End::Lost)??;
    channel.send(&request).await?;
    match timeout(ANSWERING, channel.receive()).await.map_err(|_| End::Lost)?? {
        Message::Terms(terms) => Ok((channel, terms)),
        Message::Bye { fault } => Err(fault.map_or(End::Left, End::RefusedByThem)),
        _ => Err(Fault::OutOfTurn.into()),
    }
}
