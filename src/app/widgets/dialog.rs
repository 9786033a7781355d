//! The frame of every dialog.

use relm4::adw::{self, prelude::*};
use relm4::gtk;

use super::{Accessible, bind_key, dialog_window, present_dialog};

/// A modal window that Escape closes, no larger than its parent.
#[derive(Clone)]
pub struct Dialog {
    pub window: adw::Window,
    pub header: adw::HeaderBar,
    pub body: gtk::Box,
}

impl Dialog {
    pub fn new(parent: &adw::ApplicationWindow, title: &str, width: i32) -> Self {
        relm4::view! {
            window = dialog_window(title) -> adw::Window {
                set_transient_for: Some(parent),
                set_destroy_with_parent: true,
                set_default_width: width.min(parent.width().max(360)),
                #[wrap(Some)]
                set_content = &gtk::Box {
                    set_orientation: gtk::Orientation::Vertical,
                    #[name = "header"]
                    adw::HeaderBar { add_css_class: "flat" },
                    gtk::ScrolledWindow {
                        set_hscrollbar_policy: gtk::PolicyType::Never,
                        set_propagate_natural_height: true,
                        set_max_content_height: (parent.height() - 60).max(420),
                        set_vexpand: true,
                        #[name = "body"]
                        gtk::Box {
                            set_orientation: gtk::Orientation::Vertical,
                            set_spacing: 14,
                            add_css_class: "sheet-body",
                        },
                    },
                },
            }
        }
        let closing = window.downgrade();
        bind_key(&window, "Escape|<Ctrl>w", move || _ = closing.upgrade().inspect(|w| w.close()));
        Self { window, header, body }
    }

    pub fn present(&self) -> adw::Window {
        self.fit_wrapped_text();
        present_dialog(&self.window);
        self.window.clone()
    }

    /// A scrolled window measures its contents as if no text had to wrap.
    fn fit_wrapped_text(&self) {
        let Some(scroller) = self.scroller() else { return };
        let height = |widget: &gtk::Widget, width: i32| {
            let least = widget.measure(gtk::Orientation::Horizontal, -1).0;
            widget.measure(gtk::Orientation::Vertical, width.max(least)).1
        };
        let width = self.window.default_width();
        let wanted = height(self.body.upcast_ref(), width).min(scroller.max_content_height());
        if wanted > height(scroller.upcast_ref(), width) {
            self.window.set_default_height(height(self.header.upcast_ref(), width) + wanted);
        }
    }

    /// `None` once a list has replaced the body.
    fn scroller(&self) -> Option<gtk::ScrolledWindow> {
        self.body.ancestor(gtk::ScrolledWindow::static_type()).and_downcast()
    }

    /// Replaces the body with a list that scrolls by itself, over a bar of `actions`.
    pub fn fill_with_list(&self, list: &gtk::ListView, actions: &gtk::Box) {
        let Some(scroller) = self.scroller() else { return };
        scroller.set_child(Some(list));
        scroller.set_propagate_natural_height(false);
        self.window.set_default_height(scroller.max_content_height().min(560));
        scroller.parent().and_downcast::<gtk::Box>().inspect(|content| content.append(actions));
    }

    /// Opens with the keyboard on the text, so that the arrows scroll it.
    pub fn present_for_reading(self) -> adw::Window {
        let scroller = self.scroller();
        let title = self.window.title().unwrap_or_default();
        scroller.iter().for_each(|scroller| scroller.set_accessible_name(&title));
        GtkWindowExt::set_focus(&self.window, scroller.as_ref());
        self.present()
    }
}

/// Wrapping plain text.
pub fn paragraph(text: &str, classes: &[&str]) -> gtk::Label {
    gtk::Label::builder().label(text).wrap(true).xalign(0.0).css_classes(classes).build()
}
