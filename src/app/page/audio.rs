//! The speaker, kept in step with the preferences and with whether the window can be seen.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use pavilion_sound::{Effect, Speaker};
use relm4::gtk::prelude::*;

use crate::storage::{Preferences, key};
use crate::time::now;

/// Effects closer together than this would run into a buzz.
const SHORTEST_GAP: Duration = Duration::from_millis(45);

pub struct Audio {
    preferences: Preferences,
    /// Untouched until there is something to hear, since using it starts a thread.
    speaker: Speaker,
    music_playing: Cell<bool>,
    hidden: Cell<bool>,
    last: Cell<Option<(Effect, Duration)>>,
}

impl Audio {
    pub fn new(preferences: &Preferences) -> Rc<Self> {
        let audio = Rc::new(Self {
            preferences: preferences.clone(),
            speaker: Speaker::new(),
            music_playing: Cell::new(false),
            hidden: Cell::new(false),
            last: Cell::default(),
        });
        audio.update_music();
        let following = audio.clone();
        preferences.watch(&[key::MUSIC, key::MUSIC_VOLUME], move || following.update_music());
        audio
    }

    pub fn set_hidden(&self, hidden: bool) {
        self.hidden.set(hidden);
        self.update_music();
    }

    pub fn play(&self, effect: Effect) {
        let crowded = |(last, at): (Effect, Duration)| last == effect && now() - at < SHORTEST_GAP;
        if self.preferences.flag(key::EFFECTS) && !self.last.get().is_some_and(crowded) {
            self.last.set(Some((effect, now())));
            self.speaker.set_effects_volume(self.preferences.settings.double(key::EFFECTS_VOLUME));
            self.speaker.play(effect);
        }
    }

    /// Plays `effect` at the time `at`, as when a piece will land.
    pub fn play_at(self: &Rc<Self>, effect: Effect, at: Duration) {
        let audio = self.clone();
        glib::timeout_add_local_once(at.saturating_sub(now()), move || audio.play(effect));
    }

    fn update_music(&self) {
        let wanted = self.preferences.flag(key::MUSIC) && !self.hidden.get();
        if self.music_playing.replace(wanted) || wanted {
            self.speaker.set_music_volume(self.preferences.settings.double(key::MUSIC_VOLUME));
            self.speaker.set_music(wanted);
        }
    }
}
