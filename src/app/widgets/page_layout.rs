//! The layout that every game shares, so that controls sit in the same place in each.

use std::cell::RefCell;
use std::rc::Rc;

use relm4::gtk::{self, prelude::*};
use relm4::{RelmWidgetExt, adw};
use tr::tr;

use super::{Accessible, Announcer, Canvas, KeyHelp};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Refusal,
    Result,
}

pub struct PageLayout {
    pub root: gtk::Box,
    pub canvas: Canvas,
    /// Above the board: what is being played.
    pub bar: gtk::CenterBox,
    pub banner: adw::Bin,
    /// Holds the board, and whatever may cover it.
    pub overlay: gtk::Overlay,
    status: gtk::Label,
    /// Below the status line: what can be done.
    pub toolbar: gtk::CenterBox,
    pub panel: gtk::ScrolledWindow,
    /// The panel's contents, above its list of keys.
    pub sections: gtk::Box,
    /// The lines of news that a screen reader already has.
    told: RefCell<Vec<String>>,
}

impl PageLayout {
    pub fn new(canvas: Canvas, keys: &[KeyHelp]) -> Self {
        let status = gtk::Label::builder()
            .wrap(true)
            .wrap_mode(gtk::pango::WrapMode::WordChar)
            .lines(2)
            .ellipsize(gtk::pango::EllipsizeMode::End)
            .justify(gtk::Justification::Center)
            .css_classes(["status-line"])
            .build();
        relm4::view! {
            root = gtk::Box {
                set_orientation: gtk::Orientation::Vertical,
                #[name = "bar"]
                gtk::CenterBox { add_css_class: "stage-bar" },
                #[name = "banner"]
                adw::Bin {},
                #[name = "overlay"]
                gtk::Overlay { set_child: Some(&canvas.area) },
                append: &status,
                #[name = "toolbar"]
                gtk::CenterBox { add_css_class: "stage-bar" },
            },
            panel = gtk::ScrolledWindow {
                set_hscrollbar_policy: gtk::PolicyType::Never,
                gtk::Box {
                    set_orientation: gtk::Orientation::Vertical,
                    set_spacing: 12,
                    set_margin_all: 12,
                    #[name = "sections"]
                    gtk::Box { set_orientation: gtk::Orientation::Vertical, set_spacing: 12 },
                    append: &Self::section(&tr!("Keys"), &KeyHelp::list(keys)),
                },
            }
        }
        Self {
            root,
            canvas,
            bar,
            banner,
            overlay,
            status,
            toolbar,
            panel,
            sections,
            told: RefCell::default(),
        }
    }

    /// Keeps the canvas square. Each frame repaints all of it, so it should be no larger than its board.
    pub fn square_canvas(&self) {
        self.overlay.set_child(gtk::Widget::NONE);
        let frame = gtk::AspectFrame::new(0.5, 0.5, 1.0, false);
        frame.set_child(Some(&self.canvas.area));
        self.overlay.set_child(Some(&frame));
    }

    /// A part of the panel, under its heading.
    pub fn section(title: &str, content: &impl IsA<gtk::Widget>) -> gtk::Box {
        let section = gtk::Box::new(gtk::Orientation::Vertical, 6);
        section.append(
            &gtk::Label::builder().label(title).xalign(0.0).css_classes(["heading"]).build(),
        );
        section.append(content);
        section
    }

    /// A label for the bar that names what is being played.
    pub fn title() -> gtk::Label {
        let title = gtk::Label::builder().css_classes(["heading"]).margin_start(6);
        title.ellipsize(gtk::pango::EllipsizeMode::End).build()
    }

    /// Small print for the panel.
    pub fn caption(text: &str) -> gtk::Label {
        let caption = gtk::Label::builder().label(text).css_classes(["caption"]);
        caption.wrap(true).max_width_chars(1).xalign(0.0).build()
    }

    /// A run of controls for one end of a bar.
    pub fn row() -> gtk::Box {
        gtk::Box::builder().css_classes(["controls"]).build()
    }

    /// Tells a screen reader the lines of `news` that have changed. It finds the `whole` state on
    /// coming to the board, and at any time on the status line.
    pub fn narrate(&self, announcer: &Rc<Announcer>, news: &str, whole: String) {
        let told = self.told.replace(news.lines().map(String::from).collect());
        let is_new = |line: &&str| !line.is_empty() && !told.iter().any(|old| old == line);
        if self.root.is_mapped() && !told.is_empty() {
            news.lines().filter(is_new).for_each(|line| announcer.remark(line));
        }
        self.status.set_accessible_description(&whole);
        if !self.canvas.area.has_focus() {
            self.canvas.describe(whole);
        }
    }

    pub fn set_status(&self, text: &str, tone: Tone) {
        self.status.set_label(text);
        self.status.set_class_active("error", tone == Tone::Refusal);
        self.status.set_class_active("result", tone == Tone::Result);
    }
}

/// Shows a widget only while its window is narrow, or only while it is not.
pub fn show_when_narrow(widget: &impl IsA<gtk::Widget>, narrow: bool) {
    widget.connect_root_notify(move |widget| {
        let Some(window) = widget.root() else { return };
        let fits = move |_: &glib::Binding, classes: Vec<String>| {
            Some(classes.iter().any(|class| class == "narrow") == narrow)
        };
        window
            .bind_property("css-classes", widget, "visible")
            .transform_to(fits)
            .sync_create()
            .build();
    });
}
