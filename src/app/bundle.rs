//! What the binary carries so that it works uninstalled: schema, resources, catalogues and manual.

use std::fs;
use std::path::PathBuf;

use relm4::gtk::gio;

pub const APP_ID: &str = env!("APP_ID");
/// The ID as a path, for resources and settings.
pub const APP_PATH: &str = env!("APP_PATH");
/// Names the XDG folders.
pub const PACKAGE: &str = env!("CARGO_PKG_NAME");

const SCHEMA_SOURCE: &str = include_str!(concat!(env!("OUT_DIR"), "/pavilion.gschema.xml"));
const SCHEMA: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/gschemas.compiled"));
const CATALOGUES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));
/// The pages of `docs/manual`, by their files' names.
pub const MANUAL: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/manual.rs"));

pub fn register_resources() -> Result<(), glib::Error> {
    gio::resources_register_include!("pavilion.gresource")
}

/// The installed schema if it has every key of this version, or else the embedded one.
pub fn schema() -> Option<gio::SettingsSchema> {
    let mut keys = SCHEMA_SOURCE.split("<key name=\"").skip(1).flat_map(|s| s.split('"').next());
    gio::SettingsSchemaSource::default()
        .and_then(|installed| installed.lookup(APP_ID, true))
        .filter(|schema| keys.all(|key| schema.has_key(key)))
        .or_else(|| {
            let folder = unpack_schema()?;
            let source = gio::SettingsSchemaSource::from_directory(folder, None, false).ok()?;
            source.lookup(APP_ID, false)
        })
}

/// A compiled gettext catalogue. English has none.
pub fn catalogue(language: &str) -> Option<&'static [u8]> {
    CATALOGUES.iter().find(|(own, _)| *own == language).map(|(_, compiled)| *compiled)
}

/// Writes it to the runtime folder, which a full disk or a read-only home leaves writable.
/// Where there is none, GLib gives the cache folder.
fn unpack_schema() -> Option<PathBuf> {
    let folder = glib::user_runtime_dir().join(PACKAGE);
    let path = folder.join("gschemas.compiled");
    if !fs::read(&path).is_ok_and(|present| present == SCHEMA) {
        fs::create_dir_all(&folder).ok()?;
        glib::file_set_contents(&path, SCHEMA).ok()?;
    }
    Some(folder)
}
