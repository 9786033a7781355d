//! The app's folders import each other in one direction only.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// Each part of the app, with the parts that it may import.
const LAYERS: [(&str, &str); 10] = [
    ("cli", "games page storage bundle"),
    ("games", "page widgets paint storage time"),
    ("window", "page widgets paint storage time language bundle"),
    ("page", "widgets paint storage time language"),
    ("widgets", "paint time"),
    ("storage", "bundle"),
    ("language", "bundle"),
    ("paint", ""),
    ("time", ""),
    ("bundle", ""),
];

fn app() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app")
}

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

/// The word after each `prefix` in the file.
fn named_after(prefix: &str, file: &Path) -> BTreeSet<String> {
    let text = fs::read_to_string(file).unwrap();
    let word = |rest: &str| rest.split(|c: char| !c.is_alphanumeric()).next().unwrap().to_owned();
    text.split(prefix).skip(1).map(word).collect()
}

#[test]
fn every_part_has_a_place_among_the_layers() {
    let name = |entry: fs::DirEntry| entry.path().file_stem().unwrap().display().to_string();
    let parts: BTreeSet<_> = fs::read_dir(app()).unwrap().flatten().map(name).collect();
    let placed = LAYERS.iter().map(|(part, _)| *part).chain(["main"]);
    assert_eq!(parts, placed.map(String::from).collect());
}

#[test]
fn a_part_imports_only_those_below_it() {
    let mut checked = 0;
    for (part, below) in LAYERS {
        for file in sources(&app().join(part)) {
            for used in named_after("crate::", &file) {
                let is_allowed = used == part || below.split_whitespace().any(|it| it == used);
                assert!(is_allowed, "{} imports crate::{used}", file.display());
                checked += 1;
            }
        }
    }
    assert!(checked > 0);
}

#[test]
fn the_window_and_the_page_name_no_game() {
    for file in ["window", "page", "widgets"].iter().flat_map(|part| sources(&app().join(part))) {
        let used = named_after("pavilion_core::", &file);
        for game in ["hanoi", "pegs", "gomoku", "tictactoe"] {
            assert!(!used.contains(game), "{} imports {game}", file.display());
        }
    }
}

/// A folder's `mod.rs` is left out, since its files send it their messages.
#[test]
fn the_files_of_a_game_import_each_other_in_no_circle() {
    let mut checked = 0;
    for game in fs::read_dir(app().join("games")).unwrap().flatten().filter(|it| it.path().is_dir())
    {
        let name = |file: &Path| file.file_stem().unwrap().display().to_string();
        let parts = fs::read_dir(game.path()).unwrap().flatten().map(|entry| entry.path());
        let mut imports: Vec<(String, BTreeSet<String>)> = (parts
            .filter(|part| name(part) != "mod"))
        .map(|part| (name(&part), siblings_used(&name(&game.path()), &part)))
        .collect();
        checked += imports.iter().map(|(_, used)| used.len()).sum::<usize>();
        while let Some(free) = (0..imports.len()).find(|&at| {
            imports
                .iter()
                .all(|(other, _)| *other == imports[at].0 || !imports[at].1.contains(other))
        }) {
            imports.swap_remove(free);
        }
        assert!(imports.is_empty(), "{imports:#?}");
    }
    assert!(checked > 0);
}

/// The first name of each path that leads from a game's file or folder to the rest of that game.
fn siblings_used(game: &str, part: &Path) -> BTreeSet<String> {
    let prefix =
        if part.is_dir() { format!("use crate::games::{game}::") } else { "use super::".into() };
    let mut used = BTreeSet::new();
    for file in sources(part) {
        let text = fs::read_to_string(&file).unwrap();
        let prefix = if file.ends_with("mod.rs") { "use super::" } else { &prefix };
        for rest in text.split(&format!("\n{prefix}")).skip(1) {
            let path = rest.split(';').next().unwrap();
            let paths = path.strip_prefix('{').map_or(vec![path], |list| list.split(',').collect());
            used.extend(
                paths.iter().map(|it| it.trim().split([':', '}']).next().unwrap().to_owned()),
            );
        }
    }
    used
}

#[test]
fn the_controller_has_no_widgets_files_clock_or_dice_of_its_own() {
    let controller = app().with_file_name("controller");
    let is_source = |file: &PathBuf| file.exists() && !file.starts_with(controller.join("tests"));
    let files: Vec<PathBuf> = sources(&controller).into_iter().filter(is_source).collect();
    assert!(files.len() > 1);
    for file in files {
        let text = fs::read_to_string(&file).unwrap();
        for name in ["gtk", "glib", "std::fs", "std::thread", "Instant", "SystemTime", "rand::r"] {
            assert!(!text.contains(name), "{} uses {name}", file.display());
        }
    }
}
