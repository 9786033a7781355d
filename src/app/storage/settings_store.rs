//! Finding a GSettings backend that really keeps what it is given.
//!
//! dconf without its service drops writes and reports success. Then, and in a second running
//! copy, a key file stands in; a later launch merges it back.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::thread;

use glib::Variant;
use relm4::gtk::gio;
use relm4::gtk::gio::prelude::*;

use super::instance::Instance;
use super::journal::Journal;
use super::settings_file::{SettingsFile, Values};
use super::worksheet_merge::{self, Sheets};
use super::{Trouble, key, score_keys};
use crate::bundle;

const WRITE_CHECK: &str = "write-check";
const STORE_ID: &str = "store-id";
const INHERITED: &str = "inherited";

pub struct SettingsStore {
    pub settings: gio::Settings,
    /// A name that no other store has.
    pub id: String,
    schema: gio::SettingsSchema,
    /// What `settings` is given outlasts this run.
    is_durable: bool,
    journal: Arc<Journal>,
    /// Wakes the thread that moves the journal into dconf, if dconf is in use.
    mover: Option<mpsc::Sender<()>>,
}

impl SettingsStore {
    pub fn open(
        schema: &gio::SettingsSchema,
        folder: PathBuf,
        instance: &Instance,
        has_bus: bool,
        journal: Journal,
        troubles: &relm4::Sender<Trouble>,
    ) -> Self {
        let stand_in = SettingsFile::of_slot(&folder, instance.slot);
        let own_values = stand_in.read(schema, troubles);
        let system = gio::Settings::new_full(schema, gio::SettingsBackend::NONE, None);
        let use_system = instance.slot == 0 && may_persist(has_bus) && keeps_writes(&system);
        let durable = if use_system {
            Some(system.clone())
        } else {
            own_values.is_ok().then(|| stand_in.settings(schema)).filter(keeps_writes)
        };
        let settings = durable.clone().unwrap_or_else(|| {
            troubles.emit(Trouble::CannotWrite);
            gio::Settings::new_full(schema, Some(&gio::memory_settings_backend_new()), None)
        });
        let journal = Arc::new(journal);
        let store = Self {
            id: id_of(&settings),
            settings,
            schema: schema.clone(),
            is_durable: durable.is_some(),
            mover: (use_system && is_dconf()).then(|| start_mover(journal.clone())),
            journal,
        };

        match own_values {
            Ok(Some(values)) if use_system => store.take_over(&stand_in, &values),
            Ok(Some(values)) if !store.is_durable => store.inherit(&values),
            _ => {}
        }
        for (slot, running) in instance.others() {
            let file = SettingsFile::of_slot(&folder, slot);
            match file.read(schema, troubles) {
                Ok(Some(values)) if running || !store.is_durable => store.inherit(&values),
                Ok(Some(values)) => store.take_over(&file, &values),
                _ => {}
            }
        }
        if !use_system {
            let set = |key: &glib::GString| {
                Some((key.to_string(), system.user_value(key)?.normal_form()))
            };
            store.inherit(&schema.list_keys().iter().filter_map(set).collect());
        }
        store.take_journal();
        store
    }

    /// Stores a score without waiting. `news` has the type of `key`, and is merged into its value.
    pub fn commit(&self, key: &str, news: Variant) {
        self.journal.add(key, news);
        if let Some(mover) = &self.mover {
            mover.send(()).ok();
        }
    }

    /// Brings the settings up to date with the journal, and waits for that.
    pub fn take_journal(&self) {
        if self.is_durable {
            self.journal.move_into(&self.settings)
        } else {
            _ = self.journal.copy_into(&self.settings);
        }
    }

    /// Merges in what was changed in a stand-in that nothing uses now, and removes it.
    fn take_over(&self, file: &SettingsFile, values: &Values) {
        let inherited: Values = values.get(INHERITED).and_then(Variant::get).unwrap_or_default();
        // A newer version's keys must wait for that version.
        let mut complete = values.keys().all(|key| self.schema.has_key(key));
        for (key, value) in self.transferable(values) {
            if key == key::WORKSHEETS {
                complete &= self.take_worksheets(value, inherited.get(key));
                continue;
            }
            let changed = (inherited.get(key) != Some(value)).then(|| value.clone());
            if let Some(merged) = self.merged_score(key, value).or(changed) {
                complete &= write(&self.settings, key, &merged);
            }
        }
        if complete {
            file.remove();
        }
    }

    /// Tells whether they arrived.
    fn take_worksheets(&self, theirs: &Variant, inherited: Option<&Variant>) -> bool {
        let sheets = |value: Option<&Variant>| value.and_then(Variant::get).unwrap_or_default();
        let mut ours: Sheets = self.settings.get(key::WORKSHEETS);
        let left_over = worksheet_merge::merge(&mut ours, sheets(Some(theirs)), &sheets(inherited));
        for (game, json) in left_over {
            set_aside(&self.settings, &format!("{}/{game}", key::WORKSHEETS), &json);
        }
        write(&self.settings, key::WORKSHEETS, &ours.to_variant())
    }

    /// Adds another store's scores, and its preferences where this one has none.
    fn inherit(&self, values: &Values) {
        let mut inherited: HashMap<String, Variant> = self.settings.get(INHERITED);
        for (key, value) in self.transferable(values) {
            if let Some(merged) = self.merged_score(key, value) {
                write(&self.settings, key, &merged);
            } else if self.settings.user_value(key).is_none() {
                write(&self.settings, key, value);
                inherited.insert(key.clone(), value.clone());
            }
        }
        write(&self.settings, INHERITED, &inherited.to_variant());
    }

    fn merged_score(&self, key: &str, theirs: &Variant) -> Option<Variant> {
        score_keys::merged(key, &read(&self.settings, key), theirs)
    }

    fn transferable<'a>(&self, all: &'a Values) -> impl Iterator<Item = (&'a String, &'a Variant)> {
        all.iter().filter(|(key, _)| {
            self.schema.has_key(key) && ![WRITE_CHECK, STORE_ID, INHERITED].contains(&key.as_str())
        })
    }
}

/// Of the backends that last, only dconf is safe to write from a second thread.
fn start_mover(journal: Arc<Journal>) -> mpsc::Sender<()> {
    let (wake, calls) = mpsc::channel();
    thread::spawn(move || {
        let Some(schema) = bundle::schema() else { return };
        let settings = gio::Settings::new_full(&schema, gio::SettingsBackend::NONE, None);
        for () in calls.iter() {
            journal.move_into(&settings);
        }
    });
    wake
}

fn id_of(settings: &gio::Settings) -> String {
    let mut id = String::from(settings.string(STORE_ID));
    if id.is_empty() {
        id = format!("{:08x}", rand::random::<u32>());
        write(settings, STORE_ID, &id.to_variant());
    }
    id
}

fn backend() -> &'static str {
    gio::SettingsBackend::default().type_().name()
}

fn is_dconf() -> bool {
    backend() == "DConfSettingsBackend"
}

fn may_persist(has_bus: bool) -> bool {
    let forgets = matches!(backend(), "GMemorySettingsBackend" | "GNullSettingsBackend");
    !forgets && (has_bus || !is_dconf())
}

fn keeps_writes(settings: &gio::Settings) -> bool {
    write(settings, WRITE_CHECK, &settings.uint(WRITE_CHECK).wrapping_add(1).to_variant())
}

/// GLib checks a value from dconf anew for each item taken from it, in quadratic time, unless it
/// has been put in normal form.
pub fn read(settings: &gio::Settings, key: &str) -> Variant {
    settings.value(key).normal_form()
}

/// Keeps the `text` of the setting `name` for good, and tells whether that is news.
pub fn set_aside(settings: &gio::Settings, name: &str, text: &str) -> bool {
    let (mut kept, entry) =
        (settings.get::<Vec<String>>(key::SET_ASIDE), format!("{name}: {text}"));
    let is_new = !kept.contains(&entry);
    if is_new {
        kept.push(entry);
        write(settings, key::SET_ASIDE, &kept.to_variant());
    }
    is_new
}

/// Waits, and tells whether the value arrived.
pub fn write(settings: &gio::Settings, key: &str, value: &Variant) -> bool {
    if read(settings, key) == *value {
        return true;
    }
    let accepted = settings.set_value(key, value).is_ok();
    gio::Settings::sync();
    accepted && read(settings, key) == *value
}
