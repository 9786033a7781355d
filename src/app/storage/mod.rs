//! Everything that outlasts a launch: saves on disk, and preferences and scores in GSettings.

mod instance;
mod journal;
pub mod library;
mod preferences;
mod saves;
mod score_keys;
mod scores;
mod settings_file;
mod settings_store;
mod worksheet_merge;
mod writer;

use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub use pavilion_controller::Speed;
use pavilion_core::session::GameId;
pub use preferences::{Preferences, key};
use relm4::gtk::gio;
pub use saves::{Archive, Saves};
pub use scores::Scores;

use crate::bundle::PACKAGE;

/// Something that the player should be told about their data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    CannotWrite,
    /// A file or folder is there, but the system would not give its contents.
    CannotRead,
    /// The game that the player asked for, whatever the cause.
    CannotOpen,
    DamagedSave,
    NewerSave,
    DamagedSettings,
    UnreadableWorksheet,
    UnreadableProblem,
    UnreadableOptions,
}

pub struct Storage {
    pub preferences: Preferences,
    pub scores: Scores,
    pub saves: Saves,
    store: Rc<settings_store::SettingsStore>,
    _instance: instance::Instance,
}

impl Storage {
    pub fn open(
        schema: &gio::SettingsSchema,
        has_bus: bool,
        troubles: &relm4::Sender<Trouble>,
    ) -> Self {
        let data = glib::user_data_dir().join(PACKAGE);
        let config = glib::user_config_dir().join(PACKAGE);
        let instance = instance::Instance::claim(data.join("instances"));
        let writer = writer::Writer::start(troubles.clone());
        let journal =
            journal::Journal::open(data.join("journal"), schema, writer.clone(), troubles);
        let store = settings_store::SettingsStore::open(
            schema, config, &instance, has_bus, journal, troubles,
        );
        let store = Rc::new(store);
        Self {
            preferences: Preferences::new(store.settings.clone(), troubles.clone()),
            scores: Scores::new(store.clone()),
            saves: Saves::new(data.join("games"), instance.is_alone(), writer, troubles.clone()),
            store,
            _instance: instance,
        }
    }

    /// Waits until all that has been saved is on disk.
    pub fn flush(&self) {
        self.store.take_journal();
        self.saves.flush();
        gio::Settings::sync();
    }
}

pub fn new_id() -> GameId {
    GameId::new(glib::real_time() / 1000, rand::random())
}

fn unix_time() -> i64 {
    glib::real_time() / 1_000_000
}

fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// An unused name beside `path` under which to keep what was damaged.
fn aside(path: &Path) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(format!(".damaged-{}", glib::real_time()));
    name.into()
}
