//! The bar above the towers, the same in Play and Watch: the number of disks, and the view.

use pavilion_core::hanoi::{MOST_DISKS, Options};
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use super::inside::card_menu;
use crate::storage::{Preferences, key};
use crate::widgets::{Control, PageLayout, Spec, bind_keys, button, linked, pressed_toggle};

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

    fn switcher(preferences: &Preferences) -> gtk::Box {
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
        bind_keys(&row, &Self::ALL, choose);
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
            Self::Picture => (tr!("view" => "Tower"), &["F5"]),
            Self::Both => (tr!("view" => "Both"), &["F6"]),
            Self::Inside => (tr!("view" => "Inside"), &["F7"]),
        };
        Spec { label, icon: "", keys }
    }
}

impl Control for Resize {
    fn spec(self) -> Spec {
        match self {
            Self::Fewer => {
                Spec { label: tr!("One Fewer Disk"), icon: "list-remove", keys: &["minus"] }
            }
            Self::More => Spec { label: tr!("One More Disk"), icon: "list-add", keys: &["plus"] },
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
    mode: Mode,
    disks: gtk::Label,
    buttons: [gtk::Button; 2],
}

impl Bar {
    pub fn new(
        bar: &gtk::CenterBox,
        preferences: &Preferences,
        mode: Mode,
        resize: impl Fn(Resize) + Clone + 'static,
    ) -> Self {
        let buttons = [Resize::Fewer, Resize::More].map(|control| button(control, resize.clone()));
        for button in &buttons {
            button.set_css_classes(&["flat", "circular"]);
        }
        let disks = gtk::Label::builder().css_classes(["heading", "numeric"]).build();
        let stepper = PageLayout::row();
        stepper.append(&buttons[0]);
        stepper.append(&disks);
        stepper.append(&buttons[1]);
        bind_keys(bar, &[Resize::Fewer, Resize::More], resize);
        bar.set_visible(true);
        bar.set_start_widget(Some(&stepper));
        let views = PageLayout::row();
        views.append(&View::switcher(preferences));
        views.append(&card_menu(preferences, mode));
        bar.set_end_widget(Some(&views));
        Self { mode, disks, buttons }
    }

    pub fn show(&self, options: Options) {
        let (disks, most) = (options.disks, self.mode.most_disks(options));
        self.disks.set_label(&tr!("{n} disk" | "{n} disks" % disks));
        self.buttons[0].set_sensitive(disks > 1);
        self.buttons[1].set_sensitive(disks < most);
    }
}
