//! The catalogues hold every string, and the real window shows no word that they lack.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::process::Command;

use pavilion_harness::{App, Desktop, output_of};

const LANGUAGES: &str = include_str!("../po/LINGUAS");

fn project(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

fn template() -> PathBuf {
    project("po/pavilion.pot")
}

fn catalogue(language: &str) -> PathBuf {
    project(&format!("po/{language}.po"))
}

/// Each English string with each of its translated forms, escaped as in the file.
fn translations(language: &str) -> Vec<(String, String)> {
    let flags = ["--no-wrap", "--no-obsolete", "--translated"];
    let text = output_of(Command::new("msgattrib").args(flags).arg(catalogue(language)));
    let (mut pairs, mut english) = (Vec::new(), String::new());
    for line in text.replace("\"\n\"", "").lines() {
        let Some((keyword, quoted)) = line.split_once(" \"") else { continue };
        let string = quoted.strip_suffix('"').unwrap_or(quoted).to_owned();
        if keyword.starts_with("msgid") {
            english = string;
        } else if keyword.starts_with("msgstr") && !english.is_empty() {
            pairs.push((english.clone(), string));
        }
    }
    assert!(!pairs.is_empty(), "{language} has no translations");
    pairs
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).map(|rest| rest.split_once('}').map_or("{", |(name, _)| name)).collect()
}

#[test]
fn the_template_has_exactly_the_strings_of_the_source() {
    let folder = tempfile::tempdir().unwrap();
    let extracted = folder.path().join("source.pot");
    output_of(Command::new(project("build-aux/update-translations")).arg(&extracted));
    for files in [[&template(), &extracted], [&extracted, &template()]] {
        let compared =
            Command::new("msgcmp").arg("--use-untranslated").args(files).output().unwrap();
        let complaint = String::from_utf8_lossy(&compared.stderr);
        assert!(compared.status.success(), "run build-aux/update-translations:\n{complaint}");
    }
}

#[test]
fn no_string_is_untranslated_or_fuzzy() {
    for language in LANGUAGES.split_whitespace() {
        output_of(Command::new("msgcmp").arg(catalogue(language)).arg(template()));
        output_of(Command::new("msgfmt").args(["--check", "-o", "-"]).arg(catalogue(language)));
    }
}

#[test]
fn translations_keep_their_placeholders_and_mnemonics() {
    for language in LANGUAGES.split_whitespace() {
        for (english, translated) in translations(language) {
            let [wanted, found] =
                [&english, &translated].map(|text| (placeholders(text), text.matches('_').count()));
            assert_eq!(found, wanted, "{language}: {english:?} is {translated:?}");
        }
    }
}

/// Latin words that a translated window rightly shows: the names on keys, and of formats and rules.
const NOT_TRANSLATED: &str = "Alt Ctrl Shift Enter Esc Escape Home End Page Up Down Delete Pause \
    Space Backspace BackSpace AC SGF PSQ sgf psq png svg Gomocup Swap Pro Long RIF VCF VCT hanoi Python Rust \
    English Language RenLib lib PNG SVG PDF pdf Letter";

/// A window in one language, whose dialogs are found by their English titles.
struct Tour<'a> {
    app: App<'a>,
    words: &'a HashMap<String, String>,
}

impl Tour<'_> {
    #[track_caller]
    fn shows_no_english(&self) {
        let text = self.app.text();
        // GTK 4.8 names a widget that has no name after its type.
        let is_type = |line: &str| ["Gtk", "Adw"].iter().any(|prefix| line.starts_with(prefix));
        let is_english = |word: &str| {
            word.len() > 1 && !NOT_TRANSLATED.split_whitespace().any(|allowed| allowed == word)
        };
        let english: BTreeSet<&str> = (text.lines().filter(|line| !is_type(line)))
            .filter(|line| line.split(|c: char| !c.is_ascii_alphabetic()).any(is_english))
            .collect();
        assert!(english.is_empty(), "not translated: {english:#?}");
    }

    /// Presses `keys`, and reads the window once it says the translation of `english`.
    #[track_caller]
    fn press(&self, keys: &str, english: &str) {
        self.app.keys(keys);
        let pieces = self.words[english].split(['{', '}']).step_by(2);
        self.app.sees(pieces.max_by_key(|piece| piece.len()).unwrap());
        self.shows_no_english();
    }

    /// Opens a dialog, reads it and closes it.
    #[track_caller]
    fn visit(&self, keys: &str, title: &str) {
        self.app.open(keys, title);
        self.shows_no_english();
        self.app.keys("Escape");
        self.app.wait_for_dialog(None);
    }

    #[track_caller]
    fn visit_each(&self, dialogs: &[(&str, &str)]) {
        for &(keys, title) in dialogs.iter() {
            self.visit(keys, &self.words[title]);
        }
    }

    /// Makes a move in the game on show, and opens what every game has.
    #[track_caller]
    fn play(&self, game: &str, moves: &str, reply: &str) {
        self.app.wait_for_board();
        self.press(moves, reply);
        self.press("F12", "Challenge");
        self.press("alt+2", "Your move.");
        self.app.keys("F2");
        self.visit_each(&[("ctrl+n", "New Game"), ("ctrl+s", "Export")]);
        for (keys, title) in [("F1", "{game}: Rules"), ("ctrl+shift+h", "{game}: History")] {
            self.visit(keys, &self.words[title].replace("{game}", &self.words[game]));
        }
    }
}

fn tour(language: &str, locale: &str) {
    let desktop = Desktop::new(env!("CARGO_BIN_EXE_pavilion"));
    desktop.prefer("tools", "{'tools': true}");
    let locale = desktop.language(locale);
    let words = &translations(language).into_iter().collect();
    let launch = |arguments: &[&str]| {
        let mut command = desktop.pavilion(arguments);
        Tour { app: desktop.launch(command.envs(locale.clone())), words }
    };

    let tour = launch(&[]);
    tour.app.sees(&tour.words["Pick a game. Each star that you earn makes your garden grow."]);
    tour.shows_no_english();
    tour.app.keys("ctrl+1");
    tour.play("Tower of Hanoi", "a c", "{number}. Disk {disk}, {from} → {to}");
    tour.app.keys("a b c b a c b a b c a c");
    tour.app.wait_for_dialog(Some(&tour.words["New Record"]));
    tour.shows_no_english();
    tour.app.paste("王小明");
    tour.visit("Return", &tour.words["Records"]);
    tour.press("ctrl+i", "No mistakes found");
    tour.press("F3 F6", "Move {made} of {all}. The rest would take {time}.");
    tour.app.quit();

    let tour = launch(&["--game", "pegs"]);
    tour.play("Peg Solitaire", "w w space s space", "Pegs left: {pegs}. Moves: {steps}.");
    tour.press("ctrl+k ctrl+k", "✓ keeps the win, ✕ loses it, and ? is not sure yet.");
    tour.app.quit();

    let tour = launch(&["--game", "gomoku"]);
    tour.play("Gomoku", "space", "Your turn, as {side}.");
    tour.visit_each(&[("ctrl+u", "Puzzles")]);
    tour.press("F4", "Best for {colour}");
    tour.visit_each(&[
        ("alt+o", "Openings"),
        ("ctrl+shift+s", "Diagram"),
        ("ctrl+shift+a", "Add to Set"),
        ("ctrl+shift+j", "Join a Game"),
    ]);
    tour.press("alt+s", "Clear the Board");
    tour.press("ctrl+shift+l", "Import Files…");
    tour.app.quit();

    let tour = launch(&["--game", "tictactoe"]);
    tour.play("Three in a Row", "space", "Your turn, as {side}.");
    tour.press("ctrl+shift+r", "You resigned.");
    tour.press("ctrl+0", "Progress");

    tour.visit_each(&[
        ("alt+g", "Progress"),
        ("ctrl+t", "Records"),
        ("alt+p", "Who Is Playing?"),
        ("alt+shift+p", "Players"),
        ("ctrl+comma", "Preferences"),
        ("ctrl+question", "Keyboard Shortcuts"),
    ]);
}

#[test]
fn the_window_is_wholly_in_simplified_chinese() {
    tour("zh_CN", "zh_CN");
}

#[test]
fn the_window_is_wholly_in_traditional_chinese() {
    tour("zh_TW", "zh_TW");
}

#[test]
fn the_window_is_wholly_in_japanese() {
    tour("ja", "ja_JP");
}

#[test]
fn the_window_is_wholly_in_russian() {
    tour("ru", "ru_RU");
}
