//! The layout that every page shares, so that controls sit in the same place in each.

use std::cell::RefCell;
use std::rc::Rc;

use pavilion_controller::Tone;
use relm4::gtk::prelude::*;
use relm4::{RelmWidgetExt, gtk};

use super::{
    Accessible, Announcer, Canvas, allow_short_text, children, dock, follow_narrow, wrapping_label,
};

/// Style classes of the status line.
const BRIEF: &str = "brief";
const TALL: &str = "tall";

fn limit_lines(status: &gtk::Label) {
    let usual = if status.has_css_class(TALL) { 5 } else { 3 };
    status.set_lines(if status.has_css_class(BRIEF) { 2 } else { usual });
}

pub struct PageLayout {
    pub root: gtk::Box,
    pub canvas: Canvas,
    /// Above a board that leaves room for it. It is hidden until it is given something.
    pub bar: gtk::CenterBox,
    /// Holds the board, and what replaces it during a pause.
    pub overlay: gtk::Overlay,
    /// The status line, and whatever stands after it.
    pub status_row: gtk::Box,
    status: gtk::Label,
    /// Results and questions: at the top of the panel or, without one, under the status line.
    pub cards: gtk::Box,
    pub toolbar: gtk::CenterBox,
    pub panel: gtk::Box,
    pub sections: gtk::Box,
    /// Under the sections, for the window's toasts, and then for what stays at the panel's foot.
    pub toast_place: gtk::Box,
    pub foot: gtk::Box,
    /// The toolbar's places under the board and in the panel.
    toolbar_places: [gtk::Box; 2],
    /// The lines of news that a screen reader already has.
    told: RefCell<Vec<String>>,
}

impl PageLayout {
    pub fn new(canvas: Canvas) -> Self {
        let status = gtk::Label::builder()
            .wrap(true)
            .wrap_mode(gtk::pango::WrapMode::WordChar)
            .lines(3)
            .ellipsize(gtk::pango::EllipsizeMode::End)
            .justify(gtk::Justification::Center)
            .hexpand(true)
            .css_classes(["status-line"])
            .build();
        allow_short_text(&status);
        let [cards, cards_below, cards_beside, toolbar_below, toolbar_beside] =
            [(); 5].map(|()| gtk::Box::new(gtk::Orientation::Vertical, 0));
        let (toolbar, sections) = (gtk::CenterBox::new(), Self::column());
        toolbar.add_css_class("page-bar");
        toolbar_below.append(&toolbar);
        cards_below.add_css_class("below");
        sections.set_vexpand(true);
        let (toast_place, foot) = (gtk::Box::new(gtk::Orientation::Vertical, 0), Self::column());
        toast_place.set_margin_bottom(8);
        relm4::view! {
            root = gtk::Box {
                set_orientation: gtk::Orientation::Vertical,
                #[name = "bar"]
                gtk::CenterBox { add_css_class: "page-bar", set_visible: false },
                #[name = "overlay"]
                gtk::Overlay { set_child: Some(&canvas.area) },
                #[name = "status_row"]
                gtk::Box { add_css_class: "status-row", append: &status },
                append: &cards_below,
                append: &toolbar_below,
            },
            panel = gtk::Box {
                set_orientation: gtk::Orientation::Vertical,
                #[name = "scroller"]
                gtk::ScrolledWindow {
                    set_hscrollbar_policy: gtk::PolicyType::Never,
                    set_overlay_scrolling: false,
                    add_css_class: "panel-scroller",
                    set_vexpand: true,
                    gtk::Box {
                        set_orientation: gtk::Orientation::Vertical,
                        add_css_class: "panel-body",
                        append: &cards_beside,
                        append: &sections,
                        append: &toast_place,
                        append: &foot,
                    },
                },
                append: &toolbar_beside,
            }
        }
        // While the panel has a scrollbar, the lists in it show none.
        scroller.vscrollbar().connect_map(|bar| mark_parent(bar, true));
        scroller.vscrollbar().connect_unmap(|bar| mark_parent(bar, false));
        let line = status.clone();
        follow_narrow(&status, move |narrow| {
            line.set_class_active(TALL, narrow);
            limit_lines(&line);
        });
        dock(&cards, &cards_below, &cards_beside);
        let (toolbar_places, told) = ([toolbar_below, toolbar_beside], RefCell::default());
        Self {
            root,
            canvas,
            bar,
            overlay,
            status_row,
            status,
            cards,
            toolbar,
            panel,
            sections,
            toast_place,
            foot,
            toolbar_places,
            told,
        }
    }

    /// Moves the toolbar to the foot of the panel whenever that stands beside the board, which
    /// leaves the height to the board.
    pub fn dock_toolbar(&self) {
        let [below, beside] = &self.toolbar_places;
        dock(&self.toolbar, below, beside);
    }

    /// Keeps the canvas square. Each frame repaints all of it, so it should be no larger than its board.
    pub fn square_canvas(&self) {
        self.overlay.set_child(gtk::Widget::NONE);
        let frame = gtk::AspectFrame::new(0.5, 0.5, 1.0, false);
        frame.set_child(Some(&self.canvas.area));
        self.overlay.set_child(Some(&frame));
    }

    /// Parts of the panel, one under the other.
    pub fn column() -> gtk::Box {
        gtk::Box::new(gtk::Orientation::Vertical, 8)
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

    /// A box for [`PageLayout::cards`], hidden at first.
    pub fn card() -> gtk::Box {
        let card = gtk::Box::builder().orientation(gtk::Orientation::Vertical).visible(false);
        card.css_classes(["card", "page-card"]).build()
    }

    /// Small print for the panel.
    pub fn caption(text: &str) -> gtk::Label {
        let caption = wrapping_label(&["caption"]);
        caption.set_label(text);
        caption
    }

    /// A run of controls for one end of a bar.
    pub fn row() -> gtk::Box {
        gtk::Box::builder().css_classes(["controls"]).build()
    }

    /// Buttons that share the panel's width.
    pub fn button_row() -> gtk::Box {
        let row =
            gtk::Box::builder().css_classes(["controls", "button-row"]).hexpand(false).build();
        // Not homogeneous, since one long word would then set the width of all.
        row.connect_map(|row| {
            children(row).for_each(|it| it.set_hexpand(!it.is::<gtk::MenuButton>()))
        });
        row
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
        if !self.canvas.area.has_focus() || told.is_empty() {
            self.canvas.describe(whole);
        }
    }

    /// Keeps the status line to the room that it always has, so that the board keeps its size.
    pub fn set_status_brief(&self, is_brief: bool) {
        self.status.set_class_active(BRIEF, is_brief);
        limit_lines(&self.status);
    }

    pub fn set_status(&self, text: &str, tone: Tone) {
        if self.status.label() != text {
            self.status.set_label(text);
        }
        self.status.set_class_active("error", tone == Tone::Refusal);
        self.status.set_class_active("result", tone == Tone::Result);
    }
}

fn mark_parent(scrollbar: &gtk::Widget, scrolls: bool) {
    if let Some(scroller) = scrollbar.parent() {
        scroller.set_class_active("scrolls", scrolls);
    }
}
