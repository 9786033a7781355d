//! Connections and offers in words.

use std::net::Ipv4Addr;

use pavilion_controller::{Connection, Tone};
use pavilion_core::game::Game;
use pavilion_core::session::{Link, Offer, Session};
use pavilion_lan::message::Fault;
use pavilion_lan::net::End;
use tr::tr;

use crate::page::text::remote_name;

pub fn friend<G: Game>(session: &Session<G>) -> String {
    remote_name(pavilion_controller::remote_name(session))
}

pub fn their_offer<G: Game>(offer: Offer, session: &Session<G>) -> String {
    let (name, head) = (friend(session), session.contest().head());
    match offer {
        Offer::Draw => tr!("{name} offers a draw.", name),
        Offer::Rematch => tr!("{name} offers a rematch, with sides swapped.", name),
        Offer::TakeBack(keep) => tr!(
            "{name} asks to take back {n} move."
                | "{name} asks to take back {n} moves." % head.saturating_sub(keep),
            name
        ),
    }
}

/// The status line, while the game needs a computer that is not there.
pub fn waiting(link: &Link, connection: Option<&Connection>, name: &str) -> (String, Tone) {
    let text = match connection {
        Some(Connection { end: Some(end), .. }) => return (ended(*end, name), Tone::Refusal),
        _ if link.token.is_some() => tr!("Connecting to {name}…", name),
        Some(Connection { is_looked_at: true, .. }) => {
            tr!("Your friend has typed the code, and has yet to accept.")
        }
        _ => tr!("Your friend chooses New Game, Network and Join, and types the code."),
    };
    (text, Tone::Plain)
}

pub fn address(address: Ipv4Addr) -> String {
    if address.is_loopback() {
        tr!("No home or school network was found, so the code works only on this computer.")
    } else {
        tr!("It works on the same network as this computer, {address}.", address)
    }
}

pub fn goes_on() -> String {
    tr!("Any clocks are stopped. The game goes on by itself when you are both back.")
}

pub fn own_offer(offer: Offer, name: &str) -> String {
    match offer {
        Offer::Draw => tr!("You have offered {name} a draw.", name),
        Offer::TakeBack(_) => tr!("You have asked {name} to let you take your move back.", name),
        Offer::Rematch => tr!("You have offered {name} a rematch.", name),
    }
}

pub fn declined(offer: Offer, name: &str) -> String {
    match offer {
        Offer::Draw => tr!("{name} declines the draw.", name),
        Offer::TakeBack(_) => tr!("{name} declines the take-back.", name),
        Offer::Rematch => tr!("{name} declines the rematch.", name),
    }
}

/// Why a game that has begun has no connection.
fn ended(end: End, name: &str) -> String {
    match end {
        End::Lost | End::WrongCode => {
            tr!("The connection to {name} is lost. Waiting for it to return…", name)
        }
        End::Left => tr!("{name} has put this game aside.", name),
        _ => not_connected(end),
    }
}

pub fn not_connected(end: End) -> String {
    match end {
        End::Lost | End::Left => tr!(
            "Nobody answers. Check that the invitation is still open, that you are both on one network, and that no firewall is in the way."
        ),
        End::WrongCode => tr!("That is not this invitation’s code. Ask your friend for it again."),
        End::OtherVersion => {
            tr!("The two computers have versions of Pavilion that cannot play each other.")
        }
        End::CannotListen => tr!(
            "This code no longer leads to this computer. Wait for the network, or make a new code."
        ),
        End::OutOfScope => tr!("Pavilion has been told to play only within this computer."),
        End::Refused(Fault::SeatTaken) | End::RefusedByThem(Fault::SeatTaken) => {
            tr!("Someone else has joined that game.")
        }
        End::Refused(fault) => {
            tr!("Disconnected: the other computer sent {what}.", what = sent(fault))
        }
        End::RefusedByThem(fault) => tr!(
            "Disconnected: the other computer says that this one sent {what}.",
            what = sent(fault)
        ),
    }
}

fn sent(fault: Fault) -> String {
    match fault {
        Fault::Malformed => tr!("a message that cannot be read"),
        Fault::TooLarge => tr!("a message that is too large"),
        Fault::TooFrequent => tr!("too many messages"),
        Fault::OutOfTurn | Fault::SeatTaken => tr!("a message out of turn"),
        Fault::IllegalMove => tr!("a move against the rules"),
        Fault::Disagreement => tr!("a different account of the game"),
    }
}
