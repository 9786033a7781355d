//! The bar above the towers, the same in Play and Watch: mode, number of disks, and view.

use pavilion_core::hanoi::{MOST_DISKS, Options};
use relm4::gtk::{self, prelude::*};
use tr::tr;

use crate::storage::{Preferences, key};
use crate::widgets::{Control, PageLayout, Spec, bind_keys, button, linked, toggle};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resize {
    Fewer,
    More,
}

/// A control that is one value of a setting.
pub trait Choice: Control + PartialEq {
    const KEY: &[&str];
    /// Each choice, with its value in the setting.
    const ALL: &[(Self, &str)];

    fn stored(preferences: &Preferences) -> Self {
        let value = preferences.settings.string(Self::KEY[0]);
        Self::ALL.iter().find(|(_, name)| value == *name).unwrap_or(&Self::ALL[0]).0
    }

    fn store(self, preferences: &Preferences) {
        let own = Self::ALL.iter().find(|(choice, _)| *choice == self);
        own.inspect(|(_, name)| preferences.set(Self::KEY[0], *name));
    }

    fn switcher(preferences: &Preferences) -> gtk::Box {
        let toggles: Vec<gtk::ToggleButton> =
            Self::ALL.iter().map(|&(choice, _)| toggle(choice)).collect();
        for (toggle, &(choice, _)) in toggles.iter().zip(Self::ALL) {
            toggle.set_group(toggles.first().filter(|first| *first != toggle));
            let stored = preferences.clone();
            toggle.connect_clicked(move |_| choice.store(&stored));
            let (stored, toggle) = (preferences.clone(), toggle.clone());
            let follow = move || toggle.set_active(Self::stored(&stored) == choice);
            follow();
            preferences.watch(Self::KEY, follow);
        }
        let (row, stored) = (linked(toggles), preferences.clone());
        let choices: Vec<Self> = Self::ALL.iter().map(|&(choice, _)| choice).collect();
        bind_keys(&row, &choices, move |choice| choice.store(&stored));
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

impl Choice for Mode {
    const KEY: &[&str] = &[key::HANOI_MODE];
    const ALL: &[(Self, &str)] = &[(Self::Play, "play"), (Self::Watch, "watch")];
}

impl Choice for View {
    const KEY: &[&str] = &[key::HANOI_VIEW];
    const ALL: &[(Self, &str)] =
        &[(Self::Picture, "picture"), (Self::Both, "both"), (Self::Inside, "inside")];
}

impl Control for Mode {
    fn spec(self) -> Spec {
        match self {
            Self::Play => Spec { label: tr!("mode" => "Play"), icon: "", keys: &["F2"] },
            Self::Watch => Spec { label: tr!("mode" => "Watch"), icon: "", keys: &["F3"] },
        }
    }
}

impl Control for View {
    fn spec(self) -> Spec {
        match self {
            Self::Picture => {
                Spec { label: tr!("Picture"), icon: "pavilion-picture", keys: &["F5"] }
            }
            Self::Both => {
                Spec { label: tr!("Picture and Inside View"), icon: "pavilion-both", keys: &["F6"] }
            }
            Self::Inside => {
                Spec { label: tr!("Inside View"), icon: "pavilion-inside", keys: &["F7"] }
            }
        }
    }
}

impl Control for Resize {
    fn spec(self) -> Spec {
        match self {
            Self::Fewer => {
                Spec { label: tr!("One Disk Fewer"), icon: "list-remove", keys: &["minus"] }
            }
            Self::More => Spec { label: tr!("One Disk More"), icon: "list-add", keys: &["plus"] },
        }
    }
}

impl Resize {
    /// `=` is `+` without Shift on many keyboards.
    pub fn typed(character: char) -> Option<Self> {
        match character {
            '-' => Some(Self::Fewer),
            '+' | '=' => Some(Self::More),
            _ => None,
        }
    }

    /// The new options, or why there can be none.
    pub fn apply(self, options: Options, mode: Mode) -> Result<Options, String> {
        let most = mode.most_disks(options);
        let disks = match self {
            Self::Fewer if options.disks <= 1 => Err(tr!("A tower needs at least one disk.")),
            Self::More if options.disks >= most => Err(tr!("The most disks here is {most}.", most)),
            Self::Fewer => Ok(options.disks - 1),
            Self::More => Ok(options.disks + 1),
        }?;
        let resized = Options { disks, ..options };
        Ok(if options.scramble.is_some() { resized.scrambled(&mut rand::rng()) } else { resized })
    }
}

pub struct Bar {
    disks: gtk::Label,
    buttons: [gtk::Button; 2],
}

impl Bar {
    pub fn new(
        bar: &gtk::CenterBox,
        preferences: &Preferences,
        resize: impl Fn(Resize) + Clone + 'static,
    ) -> Self {
        let buttons = [Resize::Fewer, Resize::More].map(|control| button(control, resize.clone()));
        buttons.iter().for_each(|button| button.set_css_classes(&["flat", "circular"]));
        let disks = gtk::Label::builder().css_classes(["heading", "numeric"]).build();
        let middle = PageLayout::row();
        middle.append(&buttons[0]);
        middle.append(&disks);
        middle.append(&buttons[1]);
        bind_keys(bar, &[Resize::Fewer, Resize::More], resize);
        bar.set_start_widget(Some(&Mode::switcher(preferences)));
        bar.set_center_widget(Some(&middle));
        bar.set_end_widget(Some(&View::switcher(preferences)));
        Self { disks, buttons }
    }

    pub fn show(&self, options: Options, mode: Mode) {
        let (disks, most) = (options.disks, mode.most_disks(options));
        self.disks.set_label(&tr!("{n} disk" | "{n} disks" % disks));
        self.buttons[0].set_sensitive(disks > 1);
        self.buttons[1].set_sensitive(disks < most);
    }
}
