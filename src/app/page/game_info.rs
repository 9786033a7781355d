//! All that the window knows about a game.

use std::rc::Rc;

use pavilion_core::game::Game;
use pavilion_core::play::Play;
use relm4::adw;
use tr::tr;

use super::{AnyPage, PageComponent, Services};
use super::{GameText, Kit, Page, Rules, progress};
use crate::storage::{Preferences, Storage};
use crate::widgets::KeyHelp;

type Import = fn(&Rc<Services>, String, Vec<u8>);

#[derive(Debug)]
pub struct GameInfo {
    pub id: &'static str,
    pub title: fn() -> String,
    pub tagline: fn() -> String,
    /// The state of the saved game, for the sidebar, without building its screen.
    pub progress: fn(&Storage) -> String,
    /// A save's set-up and state in words, for the history.
    pub summarise: fn(&[u8]) -> Option<(String, String)>,
    pub build: fn(&Rc<Services>) -> Rc<dyn AnyPage>,
    pub rules: fn() -> Rules,
    pub keys: fn() -> Vec<KeyHelp>,
    pub preferences: fn(&Preferences) -> Vec<adw::PreferencesGroup>,
    /// Opens a game record, given where it came from and its bytes.
    pub import: Option<Import>,
    pub score_heading: fn() -> String,
    /// The key of the record table for the options last played with.
    pub current_table: fn(&Storage) -> Option<String>,
    /// A record table's set-up in words, if the key is this game's.
    pub table_title: fn(&str) -> Option<String>,
    pub unclaimed_score: fn(&str) -> Option<u32>,
}

impl GameInfo {
    /// A game that is one page of the shared play layer.
    pub const fn of<K: Kit>() -> Self {
        Self {
            id: K::Game::ID,
            title: K::Game::title,
            tagline: K::Game::tagline,
            progress: |storage| {
                storage
                    .saves
                    .peek::<K::Game>()
                    .map_or_else(|| tr!("Not started"), |play| progress(&play))
            },
            summarise: |json| {
                let play = Play::<K::Game>::from_json(json).ok()?;
                Some((K::Game::setup(play.options()), progress(&play)))
            },
            build: Page::<K>::page,
            rules: K::Game::rules,
            keys: K::keys,
            import: None,
            preferences: K::preferences,
            score_heading: K::Game::score_heading,
            current_table: |storage| K::Game::table(&storage.preferences.last_options::<K::Game>()),
            table_title: |key| K::Game::table_options(key).map(|options| K::Game::setup(&options)),
            unclaimed_score: K::Game::unclaimed_score,
        }
    }

    pub fn icon(&self) -> String {
        format!("pavilion-{}", self.id)
    }
}
