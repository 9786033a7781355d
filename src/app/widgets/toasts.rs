//! Short messages for the foot of the panel, where they cover neither the board nor its status.
//!
//! Not `AdwToast`: libadwaita 1.2 crashes when one is dismissed while it is still sliding in,
//! which pressing + twice would do.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use super::{Accessible, Announcer};
use crate::time::Alarm;

const SHORTEST_STAY: Duration = Duration::from_secs(7);
const STAY_PER_BYTE: Duration = Duration::from_millis(70);

pub struct Toasts {
    pub root: gtk::Box,
    offer: RefCell<Option<gtk::Revealer>>,
    expiry: Alarm,
    announcer: Rc<Announcer>,
}

impl Toasts {
    pub fn new(announcer: Rc<Announcer>) -> Self {
        let root = gtk::Box::new(gtk::Orientation::Vertical, 0);
        Self { root, offer: RefCell::default(), expiry: Alarm::default(), announcer }
    }

    /// Tells the player something that they must not miss, so it stays until dismissed.
    pub fn notify(&self, text: &str) {
        self.add(text, None);
    }

    /// Says what was just done, in place of the last such message.
    pub fn tell(&self, text: &str) {
        self.replace(text, None);
    }

    /// Says what was just done, with a button that takes it back.
    pub fn offer_undo(&self, text: &str, undo: impl Fn() + 'static) {
        self.offer(text, &tr!("_Undo"), undo);
    }

    /// The same with any button.
    pub fn offer(&self, text: &str, label: &str, pressed: impl Fn() + 'static) {
        let button = gtk::Button::with_mnemonic(label);
        button.connect_clicked(move |_| pressed());
        self.replace(text, Some(&button));
    }

    pub fn withdraw(&self) {
        self.expiry.clear();
        if let Some(toast) = self.offer.take() {
            dismiss(&toast);
        }
    }

    fn replace(&self, text: &str, action: Option<&gtk::Button>) {
        self.withdraw();
        let toast = self.add(text, action);
        self.offer.replace(Some(toast.clone()));
        self.expiry.set(SHORTEST_STAY + STAY_PER_BYTE * text.len() as u32, move || dismiss(&toast));
    }

    fn add(&self, text: &str, action: Option<&gtk::Button>) -> gtk::Revealer {
        let close = gtk::Button::builder()
            .icon_name("window-close-symbolic")
            .css_classes(["flat", "circular"])
            .build();
        close.set_accessible_name(&tr!("Dismiss"));
        let row = gtk::Box::builder()
            .accessible_role(gtk::AccessibleRole::Alert)
            .css_classes(["osd", "notice"])
            .build();
        let label =
            gtk::Label::builder().label(text).wrap(true).wrap_mode(gtk::pango::WrapMode::WordChar);
        row.append(&label.hexpand(true).xalign(0.0).build());
        let toast = gtk::Revealer::builder()
            .child(&row)
            .transition_type(gtk::RevealerTransitionType::Crossfade)
            .build();
        for button in action.into_iter().chain([&close]) {
            button.set_focus_on_click(false);
            button.set_valign(gtk::Align::Center);
            button.connect_clicked(glib::clone!(
                #[weak]
                toast,
                move |_| dismiss(&toast)
            ));
            row.append(button);
        }
        self.root.append(&toast);
        self.announcer.say(text);
        toast.set_reveal_child(true);
        toast
    }
}

fn dismiss(toast: &gtk::Revealer) {
    if let Some(toasts) = toast.parent().and_downcast::<gtk::Box>() {
        toasts.remove(toast);
    }
}
