//! The frame of every dialog.

use relm4::adw;
use relm4::adw::prelude::*;
use relm4::{RelmWidgetExt, gtk};

use super::known_width::KnownWidth;
use super::{Accessible, NARROW, bind_key, dialog_window, hide_while, present_dialog, scroll_list};

/// What the window's frame takes of its width when there is no compositor.
const BORDERS: i32 = 10;

/// A modal window that Escape closes. It fits its body as that changes, up to its parent's size.
#[derive(Clone)]
pub struct Dialog {
    pub window: adw::Window,
    pub header: adw::HeaderBar,
    pub body: gtk::Box,
    content: gtk::Box,
    scroller: gtk::ScrolledWindow,
}

impl Dialog {
    pub fn new(parent: &adw::ApplicationWindow, title: &str, width: i32) -> Self {
        // A file named at launch is asked about before the parent has a size.
        let (room_across, room_down) = match parent.width() {
            0 => parent.default_size(),
            _ => (parent.width(), parent.height()),
        };
        let width = width.min(room_across.max(360));
        let body = gtk::Box::builder().orientation(gtk::Orientation::Vertical).spacing(14);
        let body = body.css_classes(["dialog-body"]).build();
        relm4::view! {
            window = dialog_window(title) -> adw::Window {
                set_transient_for: Some(parent),
                set_destroy_with_parent: true,
                set_default_width: width,
                // Only a window that cannot be resized follows the size of its contents.
                set_resizable: false,
                #[wrap(Some)]
                #[name = "content"]
                set_content = &gtk::Box {
                    set_orientation: gtk::Orientation::Vertical,
                    #[name = "header"]
                    adw::HeaderBar { add_css_class: "flat" },
                    #[name = "scroller"]
                    gtk::ScrolledWindow {
                        set_hscrollbar_policy: gtk::PolicyType::Never,
                        set_propagate_natural_height: true,
                        set_max_content_height: (room_down - 60).max(420),
                        set_vexpand: true,
                        // A scroll bar and a shadow that stay show that there is more.
                        set_overlay_scrolling: false,
                        add_css_class: "shows-more",
                        set_child: Some(&KnownWidth::new(&body, width - BORDERS)),
                    },
                },
            }
        }
        window.set_class_active(NARROW, width < 400);
        let closing = window.downgrade();
        bind_key(&window, "Escape|<Ctrl>w", move || {
            if let Some(window) = closing.upgrade() {
                window.close();
            }
        });
        Self { window, header, body, content, scroller }
    }

    pub fn present(&self) -> adw::Window {
        present_dialog(&self.window);
        self.window.clone()
    }

    /// Puts `bar` under the header, where it does not scroll.
    pub fn add_top_bar(&self, bar: &impl IsA<gtk::Widget>) {
        self.content.insert_child_after(bar, Some(&self.header));
        self.make_room_for(bar);
    }

    pub fn add_bottom_bar(&self, bar: &impl IsA<gtk::Widget>) {
        bar.add_css_class("page-bar");
        self.content.append(bar);
        self.make_room_for(bar);
    }

    fn make_room_for(&self, bar: &impl IsA<gtk::Widget>) {
        let height = bar.measure(gtk::Orientation::Vertical, -1).1;
        self.scroller.set_max_content_height(self.scroller.max_content_height() - height);
    }

    /// For a body that grows while it is open, which would take the window past the screen's edge.
    pub fn hold_height(&self, height: i32) {
        self.window.set_resizable(true);
        self.window.set_default_height(self.scroller.max_content_height().min(height));
        self.scroller.set_propagate_natural_height(false);
    }

    /// For a body that may be wider than the dialog.
    pub fn scroll_across(&self) {
        self.scroller.set_hscrollbar_policy(gtk::PolicyType::Automatic);
    }

    /// Replaces the body with a list that scrolls by itself between two bars. `empty` lies over it.
    pub fn fill_with_list(
        &self,
        top: &gtk::Box,
        list: &gtk::ListView,
        empty: &adw::StatusPage,
        bottom: &gtk::Box,
    ) {
        self.hold_height(620);
        scroll_list(&self.scroller, list);
        self.content.remove(&self.scroller);
        let overlay = gtk::Overlay::builder().child(&self.scroller).build();
        overlay.add_overlay(empty);
        overlay.set_vexpand(true);
        hide_while(&self.scroller, empty);
        self.content.append(top);
        self.content.append(&overlay);
        self.content.append(bottom);
    }

    /// Opens with the keyboard on the text, so that the arrows scroll it.
    pub fn present_for_reading(self) -> adw::Window {
        self.focus_text();
        self.present()
    }

    pub fn focus_text(&self) {
        self.scroller.set_accessible_name(&self.window.title().unwrap_or_default());
        GtkWindowExt::set_focus(&self.window, Some(&self.scroller));
    }

    /// How far the body is scrolled down.
    pub fn scrolling(&self) -> gtk::Adjustment {
        self.scroller.vadjustment()
    }
}

/// Wrapping plain text.
pub fn paragraph(text: &str, classes: &[&str]) -> gtk::Label {
    gtk::Label::builder().label(text).wrap(true).xalign(0.0).css_classes(classes).build()
}
