//! Reading lessons, problems and hints aloud, for a player who cannot yet read.

mod button;
mod speech;

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

pub use button::{ReadAloud, SpeakerButton};
use pavilion_players::shelf;
use pavilion_sound::{Silence, Voice};
use relm4::gtk::gio;
use relm4::gtk::prelude::*;
use tr::tr;

use crate::language;
use crate::storage::Profile;
use crate::widgets::{Announcer, Toasts};

pub struct Reader {
    profile: Rc<Profile>,
    announcer: Rc<Announcer>,
    toasts: Rc<Toasts>,
    voice: OnceCell<Voice>,
    /// What the desktop says of its screen reader.
    accessibility: OnceCell<gio::DBusProxy>,
    /// Why nothing is heard is said once, and again whenever the player asks for something.
    has_explained: Cell<bool>,
    /// What was last to be said is still on show.
    is_awaited: Cell<bool>,
    /// Counts what was to be said, so that only the last of a quick run is.
    requests: Cell<u32>,
}

impl Reader {
    pub fn new(profile: &Rc<Profile>, announcer: &Rc<Announcer>, toasts: &Rc<Toasts>) -> Rc<Self> {
        Rc::new(Self {
            profile: profile.clone(),
            announcer: announcer.clone(),
            toasts: toasts.clone(),
            voice: OnceCell::new(),
            accessibility: OnceCell::new(),
            has_explained: Cell::new(false),
            is_awaited: Cell::new(false),
            requests: Cell::new(0),
        })
    }

    pub fn reads_everything(&self) -> bool {
        self.profile.text(shelf::SINGLES, shelf::READ_ALOUD).is_some_and(|it| it == "on")
    }

    pub fn set_reads_everything(self: &Rc<Self>, is_on: bool) {
        self.profile.put(shelf::SINGLES, shelf::READ_ALOUD, if is_on { "on" } else { "off" });
        if is_on { self.read(&tr!("Everything will be read aloud.")) } else { self.hush() }
    }

    /// For something that the player asks to hear.
    pub fn read(self: &Rc<Self>, text: &str) {
        self.has_explained.set(false);
        self.say(text, true);
    }

    /// For new words on the screen. What was being read is out of date either way.
    fn offer(self: &Rc<Self>, text: &str) {
        if self.reads_everything() && !text.is_empty() {
            self.say(text, false)
        } else {
            self.hush()
        }
    }

    pub fn hush(&self) {
        self.is_awaited.set(false);
        self.requests.set(self.requests.get().wrapping_add(1));
        if let Some(voice) = self.voice.get() {
            voice.hush();
        }
    }

    fn say(self: &Rc<Self>, text: &str, is_asked: bool) {
        self.is_awaited.set(true);
        self.requests.set(self.requests.get().wrapping_add(1));
        let (reader, text, request) = (self.clone(), text.to_owned(), self.requests.get());
        glib::spawn_future_local(async move {
            // A screen reader has been told of all new words already.
            match (reader.has_screen_reader().await, is_asked) {
                _ if request != reader.requests.get() => {}
                (true, true) => reader.announcer.remark(&text),
                (true, false) => {}
                (false, _) => reader.voice().say(speech::ssml(&text)),
            }
        });
    }

    async fn has_screen_reader(&self) -> bool {
        if self.accessibility.get().is_none() {
            let (bus, flags) = (gio::BusType::Session, gio::DBusProxyFlags::DO_NOT_AUTO_START);
            let status = gio::DBusProxy::for_bus_future(
                bus,
                flags,
                None,
                "org.a11y.Bus",
                "/org/a11y/bus",
                "org.a11y.Status",
            );
            let Ok(status) = status.await else { return false };
            self.accessibility.set(status).ok();
        }
        let is_enabled =
            self.accessibility.get().and_then(|it| it.cached_property("ScreenReaderEnabled"));
        is_enabled.and_then(|it| it.get()) == Some(true)
    }

    fn voice(self: &Rc<Self>) -> &Voice {
        self.voice.get_or_init(|| {
            let ((sender, silences), reader) = (relm4::channel(), Rc::downgrade(self));
            glib::spawn_future_local(async move {
                while let Some((silence, reader)) = silences.recv().await.zip(reader.upgrade()) {
                    reader.explain(silence);
                }
            });
            Voice::new(language::shown().voices, move |silence| _ = sender.send(silence))
        })
    }

    fn explain(&self, silence: Silence) {
        if self.is_awaited.get() && !self.has_explained.replace(true) {
            self.toasts.tell(&match silence {
                Silence::NoService => {
                    tr!("To hear this, install speech-dispatcher and speech-dispatcher-espeak-ng.")
                }
                Silence::NoAnswer => {
                    tr!("Nothing can be read aloud: the speech service does not answer.")
                }
                Silence::NoVoice => {
                    tr!("No voice speaks this language. Install speech-dispatcher-espeak-ng.")
                }
            });
        }
    }
}
