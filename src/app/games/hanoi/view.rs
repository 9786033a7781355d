//! Whether the tower is played or watched, and how much of its inside is on show.

use pavilion_core::hanoi::{MOST_DISKS, Options};
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use crate::storage::{Preferences, key};
use crate::widgets::{Control, Spec, bind_keys, linked, pressed_toggle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Play,
    Watch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Picture,
    Both,
    Inside,
}

impl View {
    pub const ALL: [Self; 3] = [Self::Picture, Self::Both, Self::Inside];

    /// Its value in the setting.
    fn key(self) -> &'static str {
        ["picture", "both", "inside"][self as usize]
    }

    pub fn stored(preferences: &Preferences) -> Self {
        let value = preferences.settings.string(key::HANOI_VIEW);
        Self::ALL.into_iter().find(|view| value == view.key()).unwrap_or(Self::Picture)
    }

    pub fn store(self, preferences: &Preferences) {
        preferences.set(key::HANOI_VIEW, self.key());
    }

    /// Its keys work for as long as `bar` is on show.
    pub fn switcher(preferences: &Preferences, bar: &gtk::CenterBox) -> gtk::Box {
        let stored = preferences.clone();
        let choose = move |view: Self| view.store(&stored);
        let toggles = Self::ALL.map(|view| pressed_toggle(view, choose.clone()));
        for toggle in &toggles[1..] {
            toggle.set_group(Some(&toggles[0]));
        }
        let (row, stored) = (linked(toggles.clone()), preferences.clone());
        let follow = move || toggles[Self::stored(&stored) as usize].set_active(true);
        follow();
        preferences.watch(&[key::HANOI_VIEW], follow);
        bind_keys(bar, &Self::ALL, choose);
        row
    }
}

impl Mode {
    /// The tallest tower on offer with the rest of `options`.
    pub fn most_disks(self, options: Options) -> u8 {
        match self {
            Self::Play => options.most_disks_in_play(),
            Self::Watch => MOST_DISKS,
        }
    }
}

impl Control for View {
    fn spec(self) -> Spec {
        let (label, keys): (_, &[_]) = match self {
            Self::Picture => (tr!("view" => "Tower"), &["<Shift>F6"]),
            Self::Both => (tr!("view" => "Both"), &["F6"]),
            Self::Inside => (tr!("view" => "Inside"), &["F7"]),
        };
        Spec { label, icon: "", keys }
    }
}
