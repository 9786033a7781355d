//! The key file that stands in for dconf.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use glib::Variant;
use relm4::gtk::gio;

use super::{Trouble, aside};
use crate::bundle::APP_PATH;

const GROUP: &str = "settings";

/// The keys that have been set, with their values.
pub type Values = HashMap<String, Variant>;

pub struct SettingsFile(PathBuf);

impl SettingsFile {
    pub fn of_slot(folder: &Path, slot: usize) -> Self {
        let suffix = if slot == 0 { String::new() } else { format!("-{slot}") };
        Self(folder.join(format!("settings{suffix}.ini")))
    }

    pub fn settings(&self, schema: &gio::SettingsSchema) -> gio::Settings {
        let path = self.0.to_string_lossy();
        let backend =
            gio::keyfile_settings_backend_new(&path, &format!("{APP_PATH}/"), Some(GROUP));
        gio::Settings::new_full(schema, Some(&backend), None)
    }

    /// Reads the file, if there is one. GSettings would take a damaged file for an empty one and
    /// write over it, so that is copied aside here and its sound lines are kept.
    pub fn read(
        &self,
        schema: &gio::SettingsSchema,
        troubles: &relm4::Sender<Trouble>,
    ) -> Option<Values> {
        let bytes = fs::read(&self.0).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        let header = format!("[{GROUP}]");
        let mut lines =
            text.lines().map(str::trim).filter(|l| !l.is_empty() && !l.starts_with('#'));
        let mut damaged = !text.is_empty() && lines.clone().next() != Some(&header);
        let (mut values, mut sound) = (Values::new(), header.clone());
        for line in lines.by_ref().filter(|&line| line != header) {
            let Some((key, value)) = parse_line(schema, line) else {
                damaged = true;
                continue;
            };
            values.insert(key.to_owned(), value);
            sound = sound + "\n" + line;
        }
        if damaged {
            troubles.emit(Trouble::DamagedSettings);
            if fs::rename(&self.0, aside(&self.0)).is_ok() {
                glib::file_set_contents(&self.0, sound.as_bytes()).ok();
            }
        }
        Some(values)
    }

    pub fn remove(&self) {
        fs::remove_file(&self.0).ok();
    }
}

/// A key that this version does not know is sound as long as it has a value.
fn parse_line<'a>(schema: &gio::SettingsSchema, line: &'a str) -> Option<(&'a str, Variant)> {
    let (name, text) = line.split_once('=').filter(|_| !line.contains(['\0', '\u{fffd}']))?;
    let name = name.trim();
    if !schema.has_key(name) {
        let plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        return Variant::parse(None, text).ok().filter(|_| plain).map(|value| (name, value));
    }
    let key = schema.key(name);
    let value = Variant::parse(Some(&key.value_type()), text).ok()?;
    key.range_check(&value).then_some((name, value))
}
