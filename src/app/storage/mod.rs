//! Everything that outlasts a launch: saves on disk, what each player has built up in SQLite, and
//! preferences, records and tallies in GSettings.

mod books;
mod instance;
pub mod library;
mod player_file;
mod players;
mod preferences;
mod profile;
mod saves;
mod score_keys;
mod scores;
mod sets;
mod settings_file;
mod settings_store;
mod upgrade;
mod writer;

use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

pub use books::{BookStore, EditBacklog, OpenBook};
pub use pavilion_controller::Speed;
use pavilion_core::session::GameId;
use pavilion_players::Store;
pub use player_file::{Arrival, Copies, Taken};
pub use players::{last_owner, name_of, read_players, unnamed};
pub use preferences::{Preferences, key};
pub use profile::Profile;
use relm4::gtk::gio;
pub use saves::{Archive, Owner, Saves};
pub use scores::{Scores, person};
pub use sets::{Label, MOST_GIVEN};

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
    DamagedPlayers,
    NewerPlayers,
    DamagedSettings,
    UnreadableWorksheet,
    UnreadableProblem,
    UnreadableOptions,
}

pub struct Storage {
    pub preferences: Preferences,
    pub scores: Scores,
    /// Of the player who is here.
    pub profile: Rc<Profile>,
    pub saves: Saves,
    pub books: BookStore,
    _instance: instance::Instance,
}

impl Storage {
    pub fn open(
        schema: &gio::SettingsSchema,
        has_bus: bool,
        troubles: &relm4::Sender<Trouble>,
    ) -> Self {
        let instance = instance::Instance::claim(data_folder().join("instances"));
        let told = troubles.clone();
        let store = open_players(move |error| _ = told.send(error.into()));
        // The old settings are cleared below, so the players' file must have them by then.
        let is_moved =
            !upgrade::queue_old_settings(&store, schema, troubles) || store.write().is_ok();
        let settings =
            settings_store::SettingsStore::open(schema, &instance, has_bus, is_moved, troubles);
        let writer = writer::Writer::start(store.clone(), troubles.clone());
        let profile = Rc::new(Profile::of_last_player(store, writer.clone()));
        let (folder, is_alone) = (data_folder().join("games"), instance.is_alone());
        let storage = Self {
            preferences: Preferences::new(
                settings.settings.clone(),
                profile.clone(),
                troubles.clone(),
            ),
            scores: Scores::new(settings, profile.clone()),
            books: BookStore::new(profile.clone(), writer.clone()),
            saves: Saves::new(folder, is_alone, profile.clone(), writer, troubles.clone()),
            profile,
            _instance: instance,
        };
        storage.name_everyone();
        storage
    }

    /// Waits until all that has been saved is on disk.
    pub fn flush(&self) {
        self.saves.flush();
        gio::Settings::sync();
    }
}

impl From<pavilion_players::Error> for Trouble {
    fn from(error: pavilion_players::Error) -> Self {
        use pavilion_players::Error;
        match error {
            Error::Damaged => Self::DamagedPlayers,
            Error::Newer => Self::NewerPlayers,
            Error::Busy | Error::Disk => Self::CannotRead,
        }
    }
}

fn data_folder() -> PathBuf {
    glib::user_data_dir().join(PACKAGE)
}

fn open_players(report: impl Fn(pavilion_players::Error) + Send + Sync + 'static) -> Arc<Store> {
    Arc::new(Store::new(data_folder().join("players.sqlite"), report))
}

pub fn new_id() -> GameId {
    GameId::new(unix_milliseconds(), rand::random())
}

pub fn unix_milliseconds() -> i64 {
    glib::real_time() / 1000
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
