//! A side pane that slides over the content when there is no room beside it.
//!
//! The only use of `AdwFlap`, which libadwaita 1.4 replaces.

use relm4::adw;
use relm4::adw::prelude::*;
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
        if let Some(separator) = self.flap.separator() {
            separator.set_visible(available);
        }
    }

    pub fn reveal(&self, revealed: bool) {
        self.flap.set_reveal_flap(revealed);
    }

    pub fn is_hidden(&self) -> bool {
        !self.flap.reveals_flap()
    }

    pub fn toggle(&self) {
        self.reveal(!self.flap.reveals_flap());
    }

    /// Tells whether it was covering the content.
    pub fn close_if_covering(&self) -> bool {
        let is_covering = self.flap.is_folded() && self.flap.reveals_flap();
        if is_covering {
            self.reveal(false);
        }
        is_covering
    }

    /// Calls `changed` with whether the pane stands beside the content, now and after each change.
    pub fn follow(&self, changed: impl Fn(bool) + Clone + 'static) {
        let report = move |flap: &adw::Flap| {
            changed(flap.flap().is_some() && flap.reveals_flap() && !flap.is_folded());
        };
        report(&self.flap);
        for property in ["flap", "reveal-flap", "folded"] {
            let report = report.clone();
            self.flap.connect_notify_local(Some(property), move |flap, _| {
                // It may be in the middle of a layout, when widgets must not be moved.
                let (flap, report) = (flap.clone(), report.clone());
                glib::idle_add_local_full(glib::Priority::HIGH_IDLE, move || {
                    report(&flap);
                    glib::ControlFlow::Break
                });
            });
        }
    }
}
