//! What the two computers say to each other, as JSON.

use pavilion_core::session::{Offers, Termination};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Message {
    /// The guest asks for the terms, and takes no seat.
    Look,
    Terms(Terms),
    /// The guest takes its seat, or takes it again.
    Join {
        token: String,
        name: String,
    },
    State(State),
    Ping,
    /// The sender is closing the connection, because of this fault if there is one.
    Bye {
        fault: Option<Fault>,
    },
}

/// The game that the host offers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    /// The game's ID, such as `gomoku`.
    pub game: String,
    pub series: String,
    /// As in the host's save.
    pub options: serde_json::Value,
    /// Someone has joined already, and only they can come back.
    pub is_taken: bool,
}

/// The whole game as the sender has it. So a move, an answer and a return are all the same message.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub round: u32,
    pub take_backs: u32,
    pub actions: Vec<String>,
    /// What each action left on its player's clock. Empty in a game without clocks.
    pub times_ms: Vec<u64>,
    /// What the sender's clock shows now.
    pub left_ms: Option<u64>,
    pub termination: Option<Termination>,
    pub offers: Offers,
    /// How many of the receiver's offers have been answered.
    pub answered: u32,
    /// Vouches for the sender's own moves, in case it loses them in a crash.
    pub seal: String,
    /// The receiver's latest seal.
    pub receipt: String,
}

impl State {
    /// Whether it tells more than that time has passed.
    pub fn is_news_after(&self, earlier: &Self) -> bool {
        Self { left_ms: earlier.left_ms, ..self.clone() } != *earlier
    }
}

/// Why one side ends the connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    Malformed,
    TooLarge,
    TooFrequent,
    OutOfTurn,
    IllegalMove,
    /// A take-back, a result or a rematch that nothing here accounts for.
    Disagreement,
    SeatTaken,
}
