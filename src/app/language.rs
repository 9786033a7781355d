//! The window's language: the one chosen in Preferences, or else the desktop's.
//!
//! The catalogues are read from the binary. The C library would refuse one whose locale is not
//! installed.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::{env, fs, io};

use crate::bundle::{self, PACKAGE};

#[derive(Debug, PartialEq, Eq)]
pub struct Language {
    /// As in `po/LINGUAS`.
    pub code: &'static str,
    /// In itself.
    pub name: &'static str,
    /// What speech synthesisers call it.
    pub voices: &'static [&'static str],
    /// Other locales that are written in its script.
    borrowers: &'static [&'static str],
}

const MANDARIN: &[&str] = &["cmn", "zh"];

pub static ALL: [Language; 5] = [
    Language { code: "en", name: "English", voices: &["en"], borrowers: &[] },
    Language { code: "zh_CN", name: "简体中文", voices: MANDARIN, borrowers: &["zh_SG"] },
    Language {
        code: "zh_TW", name: "繁體中文", voices: MANDARIN, borrowers: &["zh_HK", "zh_MO"]
    },
    Language { code: "ja", name: "日本語", voices: &["ja"], borrowers: &[] },
    Language { code: "ru", name: "Русский", voices: &["ru"], borrowers: &[] },
];

/// GTK's own words and Pango's choice of fonts follow it too.
pub const VARIABLE: &str = "LANGUAGE";

struct Start {
    shown: &'static Language,
    of_desktop: &'static Language,
    variable: Option<OsString>,
}

static START: OnceLock<Start> = OnceLock::new();

/// Must come before any thread is started.
#[allow(unsafe_code, reason = "GTK takes this choice only from the environment")]
pub fn start_translating() {
    let names = glib::language_names();
    let of_desktop = names.iter().find_map(|name| named(name)).unwrap_or(&ALL[0]);
    let (chosen, variable) = (chosen(), env::var_os(VARIABLE));
    if let Some(language) = chosen {
        // SAFETY: no other thread exists yet to read the environment.
        unsafe { env::set_var(VARIABLE, language.code) };
    }
    let shown = chosen.unwrap_or(of_desktop);
    if let Some(catalogue) = catalogue(shown) {
        tr::set_translator!(catalogue);
    }
    START.get_or_init(|| Start { shown, of_desktop, variable });
}

fn catalogue(language: &Language) -> Option<gettext::Catalog> {
    gettext::Catalog::parse(bundle::catalogue(language.code)?).ok()
}

fn named(code: &str) -> Option<&'static Language> {
    ALL.iter().find(|it| it.code == code || it.borrowers.contains(&code))
}

pub fn shown() -> &'static Language {
    START.get().map_or(&ALL[0], |start| start.shown)
}

/// Whether the next launch would be in another language.
pub fn has_changed() -> bool {
    START.get().is_some_and(|start| chosen().unwrap_or(start.of_desktop) != start.shown)
}

/// [`VARIABLE`] as the desktop set it.
pub fn desktop_variable() -> Option<&'static OsString> {
    START.get()?.variable.as_ref()
}

/// `None` follows the desktop.
pub fn chosen() -> Option<&'static Language> {
    named(fs::read_to_string(file()).ok()?.trim())
}

pub fn choose(language: Option<&Language>) -> io::Result<()> {
    fs::create_dir_all(folder())?;
    let line = format!("{}\n", language.map_or("", |it| it.code));
    glib::file_set_contents(file(), line.as_bytes()).map_err(io::Error::other)
}

fn folder() -> PathBuf {
    glib::user_config_dir().join(PACKAGE)
}

/// Not a key of GSettings, whose backends start a thread as they are read.
fn file() -> PathBuf {
    folder().join("language")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_catalogue_is_offered_and_has_its_contexts() {
        let mut offered = Vec::from_iter(ALL[1..].iter().map(|it| it.code));
        offered.sort();
        assert_eq!(offered, Vec::from_iter(include_str!("../../po/LINGUAS").split_whitespace()));
        for language in &ALL[1..] {
            assert!(!catalogue(language).unwrap().pgettext("mode", "Learn").is_ascii());
        }
    }

    #[test]
    fn russian_has_its_three_plurals() {
        let russian = catalogue(named("ru").unwrap()).unwrap();
        for (counts, word) in [
            ([1, 21, 101], "комментарий"),
            ([2, 24, 103], "комментария"),
            ([0, 11, 114], "комментариев"),
        ] {
            for count in counts {
                assert_eq!(
                    russian.ngettext("{n} comment", "{n} comments", count),
                    format!("{{n}} {word}")
                );
            }
        }
    }
}
