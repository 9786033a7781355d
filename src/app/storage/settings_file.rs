//! Settings in a key file: the one that stands in for dconf, or an entry of 0.2's journal.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;

use glib::{KeyFile, KeyFileFlags, Variant};
use relm4::gtk::gio;

use super::{Trouble, aside, is_absence};
use crate::bundle::{APP_PATH, PACKAGE};

const GROUP: &str = "settings";

/// The keys that have been set, with their values.
pub type Values = HashMap<String, Variant>;

pub struct SettingsFile(pub PathBuf);

impl SettingsFile {
    pub fn of_slot(slot: usize) -> Self {
        let suffix = if slot == 0 { String::new() } else { format!("-{slot}") };
        Self(glib::user_config_dir().join(PACKAGE).join(format!("settings{suffix}.ini")))
    }

    pub fn settings(&self, schema: &gio::SettingsSchema) -> gio::Settings {
        let path = self.0.to_string_lossy();
        let backend =
            gio::keyfile_settings_backend_new(&path, &format!("{APP_PATH}/"), Some(GROUP));
        gio::Settings::new_full(schema, Some(&backend), None)
    }

    /// Reads the file, if there is one. GSettings would take a damaged file for an empty one and
    /// write over it, so that is copied aside here and its sound lines are kept. An error means
    /// that the file is there but must not be written over.
    pub fn read(
        &self,
        schema: &gio::SettingsSchema,
        troubles: &relm4::Sender<Trouble>,
    ) -> Result<Option<Values>, Trouble> {
        let bytes = match fs::read(&self.0) {
            Ok(bytes) => bytes,
            Err(error) if is_absence(&error) => return Ok(None),
            Err(_) => {
                troubles.emit(Trouble::CannotRead);
                return Err(Trouble::CannotRead);
            }
        };
        if let Some(values) = parse(schema, &bytes) {
            return Ok(Some(values));
        }
        troubles.emit(Trouble::DamagedSettings);
        let header = format!("[{GROUP}]\n");
        let sound = |line: &[u8]| parse(schema, &[header.as_bytes(), line].concat());
        let values = bytes.split(|&byte| byte == b'\n').filter_map(sound).flatten().collect();
        if fs::rename(&self.0, aside(&self.0)).is_ok() {
            glib::file_set_contents(&self.0, text(&values).as_bytes()).ok();
        }
        Ok(Some(values))
    }

    pub fn remove(&self) {
        fs::remove_file(&self.0).ok();
    }
}

fn text(values: &Values) -> String {
    let file = KeyFile::new();
    for (key, value) in values {
        file.set_value(GROUP, key, &value.print(true));
    }
    file.to_data().into()
}

/// `None` if any of it is damaged.
fn parse(schema: &gio::SettingsSchema, bytes: &[u8]) -> Option<Values> {
    let (file, text) = (KeyFile::new(), str::from_utf8(bytes).ok()?);
    file.load_from_data(Some(text).filter(|it| !it.contains('\0'))?, KeyFileFlags::NONE).ok()?;
    if file.groups().iter().any(|group| group != GROUP) {
        return None;
    }
    let entry = |key: &str| {
        Some((key.to_owned(), parse_value(schema, key, &file.value(GROUP, key).ok()?)?))
    };
    file.keys(GROUP).unwrap_or_default().iter().map(|key| entry(key)).collect()
}

/// A key that this version does not know is sound as long as it has a value.
fn parse_value(schema: &gio::SettingsSchema, name: &str, text: &str) -> Option<Variant> {
    if !schema.has_key(name) {
        let plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        return Variant::parse(None, text).ok().filter(|_| plain);
    }
    let key = schema.key(name);
    Variant::parse(Some(&key.value_type()), text).ok().filter(|value| key.range_check(value))
}
