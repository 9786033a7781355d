//! What the binary carries so that it works uninstalled: schema, resources and catalogues.

use std::fs;
use std::path::PathBuf;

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
/// Languages with no catalogue of their own, each with the one that is written in its script.
const BORROWERS: [(&str, &str); 3] = [("zh_HK", "zh_TW"), ("zh_MO", "zh_TW"), ("zh_SG", "zh_CN")];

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
    let file = |language: &glib::GString| Some((catalogue(language), compiled(language)?));
    let wanted: Vec<_> = glib::language_names().iter().filter_map(file).collect();
    let folder = installed_catalogues(&wanted).or_else(|| unpack(&wanted));
    if let Some(folder) = folder {
        gettextrs::bindtextdomain(PACKAGE, folder).ok();
        gettextrs::bind_textdomain_codeset(PACKAGE, "UTF-8").ok();
    }
}

fn compiled(language: &str) -> Option<&'static [u8]> {
    let lender = BORROWERS.iter().find(|(borrower, _)| *borrower == language);
    let language = lender.map_or(language, |(_, lender)| lender);
    CATALOGUES.iter().find(|(own, _)| *own == language).map(|(_, compiled)| *compiled)
}

/// The locale folder of the prefix that this program is installed in, if it has these files.
fn installed_catalogues(files: &[(String, &[u8])]) -> Option<PathBuf> {
    let folder = std::env::current_exe().ok()?.parent()?.parent()?.join("share/locale");
    files.iter().all(|(name, _)| folder.join(name).exists()).then_some(folder)
}

fn catalogue(language: &str) -> String {
    format!("{language}/LC_MESSAGES/{PACKAGE}.mo")
}

/// Writes the files to the runtime folder, which a full disk or a read-only home leaves writable.
/// Where there is none, GLib gives the cache folder.
fn unpack(files: &[(String, &[u8])]) -> Option<PathBuf> {
    let folder = glib::user_runtime_dir().join(PACKAGE);
    for (name, contents) in files {
        let path = folder.join(name);
        if !fs::read(&path).is_ok_and(|present| present == *contents) {
            fs::create_dir_all(path.parent()?).ok()?;
            glib::file_set_contents(&path, contents).ok()?;
        }
    }
    Some(folder)
}
