//! What the binary carries so that it works uninstalled: schema, resources and catalogues.

use std::fs;
use std::path::{Path, PathBuf};

use gettextrs::LocaleCategory;
use relm4::gtk::gio;

pub const APP_ID: &str = env!("APP_ID");
/// The ID as a path, for resources and settings.
pub const APP_PATH: &str = env!("APP_PATH");
/// Names the XDG folders and the gettext domain.
pub const PACKAGE: &str = env!("CARGO_PKG_NAME");

const SCHEMA_SOURCE: &str = include_str!(concat!(env!("OUT_DIR"), "/pavilion.gschema.xml"));
const SCHEMA: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/gschemas.compiled"));
const CATALOGUES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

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
            let folder = unpack(&[("gschemas.compiled".into(), SCHEMA)])?;
            let source = gio::SettingsSchemaSource::from_directory(folder, None, false).ok()?;
            source.lookup(APP_ID, false)
        })
}

/// Switches to the user's language. Any failure here leaves English, which is no reason to stop.
pub fn start_translating() {
    gettextrs::setlocale(LocaleCategory::LcAll, "");
    let folder = installed_catalogues().or_else(|| {
        let file = |&(language, compiled): &(&str, &'static [u8])| (catalogue(language), compiled);
        unpack(&CATALOGUES.iter().map(file).collect::<Vec<_>>())
    });
    if let Some(folder) = folder {
        gettextrs::bindtextdomain(PACKAGE, folder).ok();
        gettextrs::bind_textdomain_codeset(PACKAGE, "UTF-8").ok();
    }
}

/// The locale folder of the prefix that this program is installed in, if its catalogues are there.
fn installed_catalogues() -> Option<PathBuf> {
    let folder = std::env::current_exe().ok()?.parent()?.parent()?.join("share/locale");
    CATALOGUES
        .iter()
        .all(|(language, _)| folder.join(catalogue(language)).exists())
        .then_some(folder)
}

fn catalogue(language: &str) -> String {
    format!("{language}/LC_MESSAGES/{PACKAGE}.mo")
}

/// Writes the files to the cache folder or, if that cannot be written, to a temporary one.
fn unpack(files: &[(String, &[u8])]) -> Option<PathBuf> {
    let write_into = |folder: &Path| {
        files.iter().all(|(name, contents)| {
            let path = folder.join(name);
            fs::read(&path).is_ok_and(|present| present == *contents)
                || (path.parent().is_some_and(|parent| fs::create_dir_all(parent).is_ok())
                    && glib::file_set_contents(&path, contents).is_ok())
        })
    };
    let own = [glib::user_cache_dir as fn() -> PathBuf, glib::user_runtime_dir];
    let shared = [std::env::temp_dir(), "/dev/shm".into()];
    (own.into_iter().map(|base| base().join(PACKAGE)))
        .chain(shared.into_iter().filter_map(|base| Some(tempfile::tempdir_in(base).ok()?.keep())))
        .find(|folder| write_into(folder))
}
