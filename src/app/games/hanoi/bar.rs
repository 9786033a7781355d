//! The bar above the towers, the same in Play and Watch: the number of disks, and the view.

use pavilion_core::hanoi::Options;
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use super::inside::card_menu;
use super::view::{Mode, View};
use crate::storage::Preferences;
use crate::widgets::{Control, PageLayout, Spec, bind_keys, button};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resize {
    Fewer,
    More,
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
    views: gtk::Box,
    preferences: Preferences,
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
        views.append(&View::switcher(preferences, bar));
        views.append(&card_menu(preferences, mode));
        bar.set_end_widget(Some(&views));
        stepper.set_height_request(34);
        Self { mode, disks, buttons, views, preferences: preferences.clone() }
    }

    /// Without the tools, the number of disks is changed only before the first move.
    pub fn show_tools(&self, has_tools: bool, has_begun: bool) {
        self.views.set_visible(has_tools || View::stored(&self.preferences) != View::Picture);
        for button in &self.buttons {
            button.set_visible(has_tools || !has_begun);
        }
    }

    pub fn show(&self, options: Options) {
        let (disks, most) = (options.disks, self.mode.most_disks(options));
        self.disks.set_label(&tr!("{n} disk" | "{n} disks" % disks));
        self.buttons[0].set_sensitive(disks > 1);
        self.buttons[1].set_sensitive(disks < most);
    }
}
