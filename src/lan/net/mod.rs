//! Connections. Each has a thread of its own, so no call here waits for the network.

mod channel;
mod guest;
mod host;
mod talk;

use std::thread;

pub use channel::{Channel, VERSION};
use tokio::sync::{mpsc, watch};

use crate::message::{Fault, State, Terms};
use crate::{Code, Scope};

#[derive(Debug, PartialEq)]
pub enum Event {
    Listening,
    /// The host has answered [`Connection::look`], or has been asked by it.
    Terms(Terms),
    Looked,
    /// The guest has its seat. The host hears who it is.
    Joined {
        token: String,
        name: String,
    },
    State(State),
    /// There is no connection now. After [`End::is_final`], a guest stops calling.
    Ended(End),
}

/// Why there is no connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// It could not be made, or it broke or fell silent.
    Lost,
    /// The other program closed the game.
    Left,
    WrongCode,
    OtherVersion,
    /// The host's address or port is not to be had.
    CannotListen,
    /// The code's address is outside the [`Scope`].
    OutOfScope,
    /// This side found fault with the other.
    Refused(Fault),
    RefusedByThem(Fault),
}

impl End {
    /// Whether trying again would only end the same way.
    pub fn is_final(self) -> bool {
        !matches!(self, Self::Lost | Self::Left | Self::WrongCode | Self::CannotListen)
    }
}

impl From<Fault> for End {
    fn from(fault: Fault) -> Self {
        Self::Refused(fault)
    }
}

impl From<std::io::Error> for End {
    fn from(_: std::io::Error) -> Self {
        Self::Lost
    }
}

#[derive(Debug)]
enum Order {
    Send(State),
    Refuse(Fault),
}

/// The thread's end of a [`Connection`].
struct Context {
    code: Code,
    orders: mpsc::UnboundedReceiver<Order>,
    is_wanted: watch::Receiver<bool>,
    report: Box<dyn Fn(Event) + Send>,
}

/// The line to the other computer, which is made again whenever it breaks. Dropping it hangs up.
pub struct Connection {
    orders: mpsc::UnboundedSender<Order>,
    is_wanted: watch::Sender<bool>,
}

impl Connection {
    /// Waits for the guest. With a `token`, only the guest that has it gets the seat.
    pub fn host(
        code: Code,
        scope: Scope,
        terms: Terms,
        token: Option<String>,
        report: impl Fn(Event) + Send + 'static,
    ) -> Self {
        Self::start(code, scope, report, async |context| host::run(context, terms, token).await)
    }

    pub fn join(
        code: Code,
        scope: Scope,
        token: String,
        name: String,
        report: impl Fn(Event) + Send + 'static,
    ) -> Self {
        Self::start(code, scope, report, async |context| guest::join(context, token, name).await)
    }

    /// Asks for the terms once, and reports them or else why not.
    pub fn look(code: Code, scope: Scope, report: impl Fn(Event) + Send + 'static) -> Self {
        Self::start(code, scope, report, guest::look)
    }

    fn start(
        code: Code,
        scope: Scope,
        report: impl Fn(Event) + Send + 'static,
        run: impl AsyncFnOnce(Context) + Send + 'static,
    ) -> Self {
        let ((orders, taken), (is_wanted, watched)) =
            (mpsc::unbounded_channel(), watch::channel(true));
        let context = Context { code, orders: taken, is_wanted: watched, report: Box::new(report) };
        thread::spawn(move || {
            match tokio::runtime::Builder::new_current_thread().enable_all().build() {
                _ if !scope.allows(*code.host().ip()) => {
                    (context.report)(Event::Ended(End::OutOfScope))
                }
                Ok(runtime) => runtime.block_on(run(context)),
                Err(_) => (context.report)(Event::Ended(End::Lost)),
            }
        });
        Self { orders, is_wanted }
    }

    /// It is dropped if there is no connection, so send it again after [`Event::Joined`].
    pub fn send(&self, state: State) {
        self.orders.send(Order::Send(state)).ok();
    }

    /// Ends the present connection, and tells the other side why.
    pub fn refuse(&self, fault: Fault) {
        self.orders.send(Order::Refuse(fault)).ok();
    }

    /// Whether to listen, or to call again. A connection that is already made stays either way.
    pub fn set_wanted(&self, is_wanted: bool) {
        self.is_wanted.send_if_modified(|old| std::mem::replace(old, is_wanted) != is_wanted);
    }
}
