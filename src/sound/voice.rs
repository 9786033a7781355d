//! Speech, through the desktop's speech-dispatcher. The service is asked from a thread of its own,
//! and only once there is something to say.

use std::os::unix::net::UnixStream;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use ssip_client_async::fifo::synchronous::Builder;
use ssip_client_async::{
    Client, ClientError, ClientName, ClientScope, MessageScope, OK_CANCELED, OK_LANGUAGE_SET,
    OK_PRIORITY_SET, OK_SSML_MODE_SET, Priority,
};

/// A service that has just been started loads its synthesisers before it answers.
const PATIENCE: Duration = Duration::from_secs(8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Silence {
    NoService,
    /// It is installed, but fails or hangs, as it does without a sound server.
    NoAnswer,
    /// None speaks the language.
    NoVoice,
}

impl From<ClientError> for Silence {
    fn from(_: ClientError) -> Self {
        Self::NoAnswer
    }
}

/// It falls silent when it is dropped.
pub struct Voice(Sender<Option<String>>);

impl Voice {
    /// `languages` are names for one language, such as `cmn` and `zh`. `report` is called, on another
    /// thread, for each text that cannot be said.
    pub fn new(languages: &'static [&str], report: impl Fn(Silence) + Send + 'static) -> Self {
        let (sender, texts) = mpsc::channel();
        thread::spawn(move || serve(&texts, languages, report));
        Self(sender)
    }

    /// In place of whatever it is still saying. `ssml` is one line.
    pub fn say(&self, ssml: String) {
        self.0.send(Some(ssml)).ok();
    }

    pub fn hush(&self) {
        self.0.send(None).ok();
    }
}

type Service = Client<UnixStream>;

fn serve(texts: &Receiver<Option<String>>, languages: &[&str], report: impl Fn(Silence)) {
    let mut service: Option<Service> = None;
    while let Ok(first) = texts.recv() {
        // This also finds out whether the service has gone since it last spoke.
        service = service.and_then(|mut it| cancel(&mut it).is_ok().then_some(it));
        let Some(text) = texts.try_iter().last().unwrap_or(first) else { continue };
        let spoken = service.take().map_or_else(|| connect(languages), Ok).and_then(|mut it| {
            it.speak()?.check_receiving_data()?.send_line(&text)?.receive_message_id()?;
            Ok(it)
        });
        service = spoken.map_err(&report).ok();
    }
    service.as_mut().map(cancel);
}

fn cancel(service: &mut Service) -> Result<(), ClientError> {
    service.cancel(MessageScope::Last)?.check_status(OK_CANCELED).map(drop)
}

fn connect(languages: &[&str]) -> Result<Service, Silence> {
    let mut builder = Builder::new();
    builder.timeout(PATIENCE);
    let mut service = builder.build().or_else(|_| {
        let started = builder.with_spawn().map_err(|_| Silence::NoService)?;
        started.build().map_err(|_| Silence::NoAnswer)
    })?;
    service.set_client_name(ClientName::new("player", "pavilion"))?.check_client_name_set()?;
    // It waits for a screen reader, and gives way to one.
    service.set_priority(Priority::Text)?.check_status(OK_PRIORITY_SET)?;
    service.set_ssml_mode(true)?.check_status(OK_SSML_MODE_SET)?;
    // Without a synthesiser, the service refuses to list any.
    let voices = match service.list_synthesis_voices()?.receive_synthesis_voices() {
        Err(ClientError::Io(_)) => return Err(Silence::NoAnswer),
        voices => voices.unwrap_or_default(),
    };
    let has_voice = |wanted: &&&str| {
        let mut spoken = voices.iter().filter_map(|voice| voice.language.as_deref());
        spoken.any(|language| language.split(['-', '_']).next() == Some(wanted))
    };
    let language = languages.iter().find(has_voice).ok_or(Silence::NoVoice)?;
    service.set_language(ClientScope::Current, language)?.check_status(OK_LANGUAGE_SET)?;
    Ok(service)
}
