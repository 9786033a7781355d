//! Finding a GSettings backend that really keeps what it is given.
//!
//! dconf without its service drops writes and reports success. Then, and in a second running
//! copy, a key file stands in; a later launch merges it back.

use std::collections::HashMap;
use std::path::PathBuf;

use glib::Variant;
use relm4::gtk::gio;
use relm4::gtk::gio::prelude::*;

use super::instance::Instance;
use super::settings_file::{SettingsFile, Values};
use super::{Trouble, scores};

const WRITE_CHECK: &str = "write-check";
const STORE_ID: &str = "store-id";
const INHERITED: &str = "inherited";

pub struct SettingsStore {
    pub settings: gio::Settings,
    schema: gio::SettingsSchema,
    stand_in: SettingsFile,
    troubles: relm4::Sender<Trouble>,
}

impl SettingsStore {
    pub fn open(
        schema: &gio::SettingsSchema,
        folder: PathBuf,
        instance: &Instance,
        has_bus: bool,
        troubles: &relm4::Sender<Trouble>,
    ) -> Self {
        let stand_in = SettingsFile::of_slot(&folder, instance.slot);
        let own_values = stand_in.read(schema, troubles);
        let system = gio::Settings::new_full(schema, gio::SettingsBackend::NONE, None);
        let use_system = instance.slot == 0 && may_persist(has_bus) && keeps_writes(&system);
        let durable = match use_system {
            true => Some(system.clone()),
            false => Some(stand_in.settings(schema)).filter(keeps_writes),
        };
        let settings = durable.clone().unwrap_or_else(|| {
            troubles.emit(Trouble::CannotWrite);
            gio::Settings::new_full(schema, Some(&gio::memory_settings_backend_new()), None)
        });
        let store = Self { settings, schema: schema.clone(), stand_in, troubles: troubles.clone() };

        match own_values {
            Some(values) if use_system => store.take_over(&store.stand_in, &values),
            Some(values) if durable.is_none() => store.inherit(&values),
            _ => {}
        }
        for (slot, running) in instance.others() {
            let file = SettingsFile::of_slot(&folder, slot);
            match file.read(schema, troubles) {
                Some(values) if running || durable.is_none() => store.inherit(&values),
                Some(values) => store.take_over(&file, &values),
                None => {}
            }
        }
        if !use_system {
            let set = |key: &glib::GString| Some((key.to_string(), system.user_value(key)?));
            store.inherit(&schema.list_keys().iter().filter_map(set).collect());
        }
        store
    }

    /// A name that no other store has.
    pub fn id(&self) -> String {
        if self.settings.string(STORE_ID).is_empty() {
            write(&self.settings, STORE_ID, &format!("{:08x}", rand::random::<u32>()).to_variant());
        }
        self.settings.string(STORE_ID).into()
    }

    /// Stores a score and waits until it is safe, in the stand-in if dconf has just failed.
    pub fn commit(&self, key: &str, value: &Variant) {
        let rescue = || write(&self.stand_in.settings(&self.schema), key, value);
        if !write(&self.settings, key, value) && !rescue() {
            self.troubles.emit(Trouble::CannotWrite);
        }
    }

    /// Merges in what was changed in a stand-in that nothing uses now, and removes it.
    fn take_over(&self, file: &SettingsFile, values: &Values) {
        let inherited: Values = values.get(INHERITED).and_then(Variant::get).unwrap_or_default();
        // A newer version's keys must wait for that version.
        let mut complete = values.keys().all(|key| self.schema.has_key(key));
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
        scores::merged(key, &self.settings.value(key), theirs)
    }

    fn transferable<'a>(&self, all: &'a Values) -> impl Iterator<Item = (&'a String, &'a Variant)> {
        all.iter().filter(|(key, _)| {
            self.schema.has_key(key) && ![WRITE_CHECK, STORE_ID, INHERITED].contains(&key.as_str())
        })
    }
}

fn may_persist(has_bus: bool) -> bool {
    match gio::SettingsBackend::default().type_().name() {
        "GMemorySettingsBackend" | "GNullSettingsBackend" => false,
        "DConfSettingsBackend" => has_bus,
        _ => true,
    }
}

fn keeps_writes(settings: &gio::Settings) -> bool {
    write(settings, WRITE_CHECK, &settings.uint(WRITE_CHECK).wrapping_add(1).to_variant())
}

/// Tells whether the value arrived.
fn write(settings: &gio::Settings, key: &str, value: &Variant) -> bool {
    if settings.value(key) == *value {
        return true;
    }
    let accepted = settings.set_value(key, value).is_ok();
    gio::Settings::sync();
    accepted && settings.value(key) == *value
}
