//! What a screen reader speaks unasked: each new description of the widget with the keyboard.

use std::sync::{Arc, Mutex};
use std::time::Instant;

use gio::prelude::*;

use crate::accessibility::Bus;
use crate::eventually;

const EVENTS: &str = "org.a11y.atspi.Event.Object";

#[derive(Default)]
struct Heard {
    focus: Option<String>,
    lines: Vec<(Instant, String)>,
}

pub struct Listener(Arc<Mutex<Heard>>);

impl Listener {
    pub(crate) fn new(bus: &Bus) -> Self {
        let heard = Arc::new(Mutex::new(Heard::default()));
        let hearing = heard.clone();
        bus.0.add_filter(move |_, message, _| {
            hearing.lock().unwrap().note(message);
            Some(message.clone())
        });
        let (daemon, rule) = ("org.freedesktop.DBus", format!("type=signal,interface={EVENTS}"));
        bus.call((daemon, "/org/freedesktop/DBus"), daemon, "AddMatch", Some((rule,).to_variant()));
        // A newer GTK sends events only once somebody has asked for them.
        let (registry, events) = ("org.a11y.atspi.Registry", ("object:", Vec::<String>::new(), ""));
        bus.call(
            (registry, "/org/a11y/atspi/registry"),
            registry,
            "RegisterEvent",
            Some(events.to_variant()),
        );
        Self(heard)
    }

    /// The widget that was last said to have the keyboard, by its path on the bus.
    pub fn focus(&self) -> Option<String> {
        self.0.lock().unwrap().focus.clone()
    }

    /// The lines spoken since they were last taken, each with its time.
    pub fn take(&self) -> Vec<(Instant, String)> {
        std::mem::take(&mut self.0.lock().unwrap().lines)
    }

    /// Waits for a line that contains `last`, and takes all that was spoken.
    #[track_caller]
    pub fn until(&self, last: &str) -> Vec<String> {
        let mut lines = Vec::new();
        eventually(|| {
            lines.extend(self.take().into_iter().map(|(_, line)| line));
            let heard = lines.iter().any(|line| line.contains(last));
            heard.then_some(()).ok_or_else(|| format!("{last:?} was not spoken, only {lines:#?}"))
        });
        lines
    }
}

impl Heard {
    fn note(&mut self, message: &gio::DBusMessage) -> Option<()> {
        message.interface().filter(|interface| interface == EVENTS)?;
        let (body, source) = (message.body()?, Some(message.path()?.to_string()));
        match body.try_child_value(0)?.str()? {
            "focused" if body.try_child_value(1)?.get() == Some(1) => self.focus = source,
            "accessible-description" if source == self.focus => {
                let text: String = body.try_child_value(3)?.as_variant()?.get()?;
                self.lines.extend(text.lines().map(|line| (Instant::now(), line.trim().into())));
            }
            _ => {}
        }
        Some(())
    }
}
