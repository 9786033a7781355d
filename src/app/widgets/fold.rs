//! A side pane that slides over the content when there is no room beside it.
//!
//! The only use of `AdwFlap`, which libadwaita 1.4 replaces.

use relm4::adw::{self, prelude::*};
use relm4::gtk;

#[derive(Clone)]
pub struct Fold {
    flap: adw::Flap,
    pane: gtk::Widget,
}

impl Fold {
    pub fn new(
        content: &impl IsA<gtk::Widget>,
        pane: &impl IsA<gtk::Widget>,
        side: gtk::PackType,
    ) -> Self {
        content.set_hexpand(true);
        let flap = adw::Flap::builder()
            .content(content)
            .flap(pane)
            .flap_position(side)
            .separator(&gtk::Separator::new(gtk::Orientation::Vertical))
            // A swipe from the board is a drag of a piece.
            .swipe_to_open(false)
            .vexpand(true)
            .build();
        Self { flap, pane: pane.clone().upcast() }
    }

    pub fn widget(&self) -> gtk::Widget {
        self.flap.clone().upcast()
    }

    pub fn bind(&self, toggle: &gtk::ToggleButton) {
        self.flap
            .bind_property("reveal-flap", toggle, "active")
            .bidirectional()
            .sync_create()
            .build();
    }

    /// Folding hides the pane, and unfolding shows it again.
    pub fn set_folded(&self, folded: bool) {
        // Not `Never`, which would keep the window from shrinking far enough to fold.
        let policy = if folded { adw::FlapFoldPolicy::Always } else { adw::FlapFoldPolicy::Auto };
        self.flap.set_fold_policy(policy);
    }

    pub fn set_available(&self, available: bool) {
        self.flap.set_flap(available.then_some(&self.pane));
        self.flap.separator().inspect(|separator| separator.set_visible(available));
    }

    pub fn reveal(&self, revealed: bool) {
        self.flap.set_reveal_flap(revealed);
    }

    pub fn toggle(&self) {
        self.reveal(!self.flap.reveals_flap());
    }

    pub fn close_if_covering(&self) {
        if self.flap.is_folded() {
            self.reveal(false);
        }
    }
}
