//! What the window lends to every game.

use std::cell::RefCell;
use std::rc::Rc;

use relm4::adw;
use tr::tr;

use super::audio::Audio;
use super::window::Message;
use crate::storage::{Preferences, Storage};

const UNDO_SECONDS: u32 = 8;

pub struct Services {
    pub storage: Storage,
    pub audio: Rc<Audio>,
    pub window: adw::ApplicationWindow,
    toasts: adw::ToastOverlay,
    undo_offer: RefCell<Option<adw::Toast>>,
    messages: relm4::Sender<Message>,
}

impl Services {
    pub(super) fn new(
        storage: Storage,
        window: adw::ApplicationWindow,
        toasts: adw::ToastOverlay,
        messages: relm4::Sender<Message>,
    ) -> Self {
        let audio = Audio::new(&storage.preferences);
        Self { storage, audio, window, toasts, undo_offer: RefCell::default(), messages }
    }

    pub fn preferences(&self) -> &Preferences {
        &self.storage.preferences
    }

    /// Tells the player something that they must not miss, so it stays until dismissed.
    pub fn notify(&self, text: &str) {
        let label = relm4::gtk::Label::builder().label(text).wrap(true).xalign(0.0).build();
        self.toasts.add_toast(adw::Toast::builder().custom_title(&label).timeout(0).build());
    }

    /// Shows a toast with an Undo button, in place of any earlier one.
    pub fn offer_undo(&self, title: &str, undo: impl Fn() + 'static) {
        self.withdraw_undo();
        let toast = adw::Toast::builder()
            .title(glib::markup_escape_text(title))
            .button_label(tr!("_Undo"))
            .timeout(UNDO_SECONDS)
            .priority(adw::ToastPriority::High)
            .build();
        toast.connect_button_clicked(move |_| undo());
        self.undo_offer.replace(Some(toast.clone()));
        self.toasts.add_toast(toast);
    }

    pub fn withdraw_undo(&self) {
        self.undo_offer.take().inspect(|toast| toast.dismiss());
    }

    /// Updates the line under a game's name in the sidebar.
    pub fn report_progress(&self, game: &'static str, progress: String) {
        self.messages.emit(Message::Progress(game, progress));
    }

    pub fn focus_sidebar(&self) {
        self.messages.emit(Message::FocusSidebar);
    }
}
