//! Finding a GSettings backend that really keeps what it is given.
//!
//! dconf without its service drops writes and reports success. Then, and in a second running
//! copy, a key file stands in; a later launch merges it back.

use std::collections::HashMap;

use glib::Variant;
use relm4::gtk::gio;
use relm4::gtk::gio::prelude::*;

use super::instance::Instance;
use super::settings_file::{SettingsFile, Values};
use super::upgrade::{MOVED_KEYS, journal};
use super::{Trouble, key, score_keys};

const WRITE_CHECK: &str = "write-check";
const STORE_ID: &str = "store-id";
const INHERITED: &str = "inherited";

pub struct SettingsStore {
    pub settings: gio::Settings,
    /// A name that no other store has.
    pub id: String,
    schema: gio::SettingsSchema,
    /// What `settings` is given outlasts this run.
    pub is_durable: bool,
    /// The players' file has all that was in [`MOVED_KEYS`], so those can go.
    is_moved: bool,
}

impl SettingsStore {
    pub fn open(
        schema: &gio::SettingsSchema,
        instance: &Instance,
        has_bus: bool,
        is_moved: bool,
        troubles: &relm4::Sender<Trouble>,
    ) -> Self {
        let stand_in = SettingsFile::of_slot(instance.slot);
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
        let store = Self {
            id: id_of(&settings),
            settings,
            schema: schema.clone(),
            is_durable: durable.is_some(),
            is_moved,
        };
        // First, since dconf is slow while it holds a long log.
        for key in MOVED_KEYS
            .into_iter()
            .filter(|key| is_moved && store.settings.user_value(key).is_some())
        {
            store.settings.reset(key);
        }

        match own_values {
            Ok(Some(values)) if use_system => store.take_over(&stand_in, &values),
            Ok(Some(values)) if !store.is_durable => store.inherit(&values),
            _ => {}
        }
        let others =
            instance.others().map(|(slot, running)| (SettingsFile::of_slot(slot), running));
        for (file, running) in others.chain(journal(troubles).into_iter().map(|file| (file, false)))
        {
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
        store
    }

    /// Merges scores into `key`, waits, and tells whether they arrived.
    pub fn merge(&self, key: &str, news: &Variant) -> bool {
        self.merged_score(key, news).is_some_and(|merged| write(&self.settings, key, &merged))
    }

    /// Merges in what was changed in a stand-in that nothing uses now, and removes it.
    fn take_over(&self, file: &SettingsFile, values: &Values) {
        let inherited: Values = values.get(INHERITED).and_then(Variant::get).unwrap_or_default();
        // A newer version's keys must wait for that version.
        let mut complete = values.keys().all(|key| self.schema.has_key(key));
        complete &= self.is_moved || MOVED_KEYS.iter().all(|&key| !values.contains_key(key));
        for (key, value) in self.transferable(values) {
            let changed = (inherited.get(key) != Some(value)).then(|| value.clone());
            if let Some(merged) = self.merged_score(key, value).or(changed) {
                complete &= write(&self.settings, key, &merged);
            }
        }
        if complete {
            file.remove();
        }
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
            let stays = [WRITE_CHECK, STORE_ID, INHERITED].contains(&key.as_str());
            self.schema.has_key(key) && !stays && !MOVED_KEYS.contains(&key.as_str())
        })
    }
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
