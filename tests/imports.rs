//! The app's folders import each other in one direction only.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// Each part of the app, with the parts that it may import.
const LAYERS: [(&str, &str); 9] = [
    ("cli", "games page bundle"),
    ("games", "page widgets paint storage time"),
    ("window", "page widgets paint storage time bundle"),
    ("page", "widgets paint storage time"),
    ("widgets", "paint time"),
    ("storage", "bundle"),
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
