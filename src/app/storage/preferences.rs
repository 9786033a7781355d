//! Typed access to what the player has chosen.

use std::collections::BTreeMap;
use std::rc::Rc;

use pavilion_controller::Speed;
use pavilion_core::game::Game;
use pavilion_players::Player;
use relm4::gtk::gio;
use relm4::gtk::gio::prelude::*;

use super::settings_store::set_aside;
use super::{Profile, Trouble};

/// The names of the settings that widgets bind to or watch.
pub mod key {
    pub const SPEED: &str = "speed";
    pub const FIT_TO_MINUTE: &str = "fit-to-minute";
    pub const COLOR_SCHEME: &str = "color-scheme";
    pub const SHOW_CLOCK: &str = "show-clock";
    pub const MUSIC: &str = "music";
    pub const MUSIC_VOLUME: &str = "music-volume";
    pub const EFFECTS: &str = "effects";
    pub const EFFECTS_VOLUME: &str = "effects-volume";
    pub const WINDOW_SIZE: &str = "window-size";
    pub const WINDOW_MAXIMIZED: &str = "window-maximized";
    pub const LAST_GAME: &str = "last-game";
    pub const WAS_LEARNING: &str = "was-learning";
    pub const WAS_READING: &str = "was-reading";
    pub const ASK_WHO: &str = "ask-who";
    pub const TOOLS: &str = "tools";
    pub const MOVE_NUMBERS: &str = "move-numbers";
    pub const EXPLAIN_FORBIDDEN: &str = "explain-forbidden";
    pub const CONFIRM_CLICKS: &str = "confirm-clicks";
    pub const ANALYSIS: &str = "analysis";
    pub const EXPLORER: &str = "explorer";
    pub const CANDIDATES: &str = "candidates";
    pub const ENGINES: &str = "engines";
    pub const ANALYSIS_ENGINE: &str = "analysis-engine";
    pub const ENGINE_TIME: &str = "engine-time";
    pub const HANOI_MODE: &str = "hanoi-mode";
    pub const HANOI_VIEW: &str = "hanoi-view";
    pub const HANOI_CARDS: &str = "hanoi-cards";
    pub const HANOI_LANGUAGE: &str = "hanoi-language";
    pub const SET_ASIDE: &str = "set-aside";
}

const LAST_OPTIONS: &str = "last-options";

#[derive(Clone)]
pub struct Preferences {
    pub settings: gio::Settings,
    profile: Rc<Profile>,
    troubles: relm4::Sender<Trouble>,
}

impl Preferences {
    pub(super) fn new(
        settings: gio::Settings,
        profile: Rc<Profile>,
        troubles: relm4::Sender<Trouble>,
    ) -> Self {
        let preferences = Self { settings, profile, troubles };
        // Someone who played an earlier release keeps the tools that it showed.
        if preferences.settings.user_value(key::TOOLS).is_none() {
            preferences.set_tools(preferences.settings.user_value(key::LAST_GAME).is_some());
        }
        preferences
    }

    pub fn flag(&self, key: &str) -> bool {
        self.settings.boolean(key)
    }

    /// A write that fails is not worth interrupting play for: saves report a failing disk.
    pub fn set(&self, key: &str, value: impl Into<glib::Variant>) {
        let value = value.into();
        if self.settings.value(key) != value {
            self.settings.set_value(key, &value).ok();
        }
    }

    /// Calls `changed` whenever one of `keys` changes.
    pub fn watch(&self, keys: &'static [&str], changed: impl Fn() + 'static) {
        self.settings.connect_changed(None, move |_, key| {
            if keys.contains(&key) {
                changed();
            }
        });
    }

    pub fn speed(&self) -> Speed {
        Speed { level: self.settings.int(key::SPEED), fit: self.flag(key::FIT_TO_MINUTE) }
    }

    /// Whether the player has More Tools open.
    pub fn has_tools(&self) -> bool {
        self.tool_users().remove(&options_name(&self.profile.player(), key::TOOLS)) == Some(true)
    }

    pub fn set_tools(&self, are_open: bool) {
        let mut all = self.tool_users();
        all.insert(options_name(&self.profile.player(), key::TOOLS), are_open);
        self.set(key::TOOLS, all.to_variant());
    }

    fn tool_users(&self) -> BTreeMap<String, bool> {
        self.settings.get(key::TOOLS)
    }

    pub fn has_options<G: Game>(&self) -> bool {
        self.all_options().contains_key(&options_name(&self.profile.player(), G::ID))
    }

    /// In everyone's last options, so that New Game does not offer a guest of the old name.
    pub(super) fn rename_in_options(&self, old: &str, new: &str) {
        let named = |name: &str| format!(r#""kind":"person","name":{}"#, serde_json::json!(name));
        let mut all = self.all_options();
        for json in all.values_mut().filter(|_| !old.is_empty()) {
            *json = json.replace(&named(old), &named(new));
        }
        self.set(LAST_OPTIONS, all.to_variant());
    }

    /// The options that the player last played with, if they still make a game, or else the default ones.
    pub fn last_options<G: Game>(&self) -> G::Options {
        let name = options_name(&self.profile.player(), G::ID);
        let Some(json) = self.all_options().remove(&name) else { return G::Options::default() };
        let options = serde_json::from_str(&json).ok();
        options.filter(|options| G::start(options).is_ok()).unwrap_or_else(|| {
            self.set_aside(&format!("{LAST_OPTIONS}/{name}"), &json, Trouble::UnreadableOptions);
            G::Options::default()
        })
    }

    pub fn remember_options<G: Game>(&self, options: &G::Options) {
        // Reading the old ones sets them aside if they are damaged.
        self.last_options::<G>();
        let (mut all, name) = (self.all_options(), options_name(&self.profile.player(), G::ID));
        all.extend(serde_json::to_string(options).map(|json| (name, json)));
        self.set(LAST_OPTIONS, all.to_variant());
    }

    pub(super) fn forget_options(&self, player: &Player, games: &[&str]) {
        let mut all = self.all_options();
        for game in games {
            all.remove(&options_name(player, game));
        }
        self.set(LAST_OPTIONS, all.to_variant());
    }

    /// As JSON.
    fn all_options(&self) -> BTreeMap<String, String> {
        self.settings.get(LAST_OPTIONS)
    }

    /// Keeps `text`, which was found in the setting `name` and cannot be read, where nothing writes
    /// over it. The player is told the first time.
    pub fn set_aside(&self, name: &str, text: &str, trouble: Trouble) {
        if !text.trim().is_empty() && set_aside(&self.settings, name, text) {
            self.troubles.emit(trouble);
        }
    }
}

fn options_name(player: &Player, game: &str) -> String {
    format!("{game}{}", player.suffix())
}
