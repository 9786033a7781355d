//! Help: the manual, open at the page for what is on show.

mod markdown;

use std::cell::RefCell;
use std::rc::Rc;

use markdown::Block;
use pavilion_core::session::Mode;
use relm4::adw;
use relm4::adw::prelude::*;
use relm4::{RelmRemoveAllExt, gtk};
use tr::tr;

use crate::bundle::MANUAL;
use crate::language;
use crate::page::PageKind;
use crate::widgets::{Accessible, Control, Dialog, Spec, bind_keys, button, drop_down, paragraph};

/// Below this width, the cells of a table's row stand one under the other.
const NARROW_TABLES: i32 = 600;

#[derive(Clone, Copy)]
enum HelpAction {
    Back,
    Contents,
}

impl Control for HelpAction {
    fn spec(self) -> Spec {
        match self {
            Self::Back => {
                Spec { label: tr!("lesson" => "Back"), icon: "go-previous", keys: &["<Alt>Left"] }
            }
            Self::Contents => Spec { label: tr!("Contents"), icon: "", keys: &["<Alt>c"] },
        }
    }
}

/// `place` is the game, its page and its mode, or `None` on Home.
pub fn help(
    parent: &adw::ApplicationWindow,
    place: Option<(&str, PageKind, Option<Mode>)>,
) -> adw::Window {
    let dialog = Dialog::new(parent, &tr!("Help"), 760);
    dialog.hold_height(900);
    dialog.body.add_css_class("manual");
    let titles = MANUAL
        .iter()
        .map(|(_, page)| page.lines().next().unwrap_or_default().trim_start_matches("# "));
    let contents = drop_down(&tr!("Contents"), &titles.collect());
    contents.set_list_factory(contents.factory().as_ref());
    // The page shows its own title, for which a narrow header has no room.
    let button_face = gtk::SignalListItemFactory::new();
    button_face.connect_setup(|_, item| {
        item.set_property("child", gtk::Label::new(Some(&tr!("Contents"))))
    });
    contents.set_factory(Some(&button_face));
    contents.set_tooltip_text(Some(&HelpAction::Contents.spec().tooltip()));
    dialog.header.set_title_widget(Some(&contents));
    let help = Rc::new_cyclic(|help: &std::rc::Weak<Help>| {
        let help = help.clone();
        let act = move |action| _ = help.upgrade().map(|help| help.act(action));
        bind_keys(&dialog.window, &[HelpAction::Back, HelpAction::Contents], act.clone());
        let back = button(HelpAction::Back, act);
        dialog.header.pack_start(&back);
        Help { dialog: dialog.clone(), contents, back, visited: RefCell::default() }
    });
    help.open(page_for(place));
    let chooser = Rc::downgrade(&help);
    help.contents.connect_selected_notify(move |contents| {
        let (Some(help), (name, _)) = (chooser.upgrade(), MANUAL[contents.selected() as usize])
        else {
            return;
        };
        if help.page() != Some(name) {
            help.open(name);
        }
    });
    let owner = RefCell::new(Some(help));
    dialog.window.connect_unrealize(move |_| drop(owner.take()));
    dialog.present_for_reading()
}

fn page_for(place: Option<(&str, PageKind, Option<Mode>)>) -> &'static str {
    match place {
        None | Some((_, PageKind::Path | PageKind::Learn, _)) => "learn.md",
        Some((_, PageKind::Sets, _)) => "sets.md",
        Some((_, PageKind::Library, _)) => "library.md",
        Some((_, PageKind::Book | PageKind::Quiz, _)) => "books.md",
        Some((_, PageKind::Game, Some(Mode::Study | Mode::SetUp))) => "study.md",
        Some(("hanoi", ..)) => "hanoi.md",
        Some(("pegs", ..)) => "pegs.md",
        Some(("gomoku" | "tictactoe", ..)) => "two-player-games.md",
        Some(_) => "playing.md",
    }
}

struct Help {
    dialog: Dialog,
    contents: gtk::DropDown,
    back: gtk::Button,
    /// Pages by their index, each with how far down it was left. The last is on show.
    visited: RefCell<Vec<(usize, f64)>>,
}

impl Help {
    fn page(&self) -> Option<&'static str> {
        Some(MANUAL[self.visited.borrow().last()?.0].0)
    }

    fn act(self: &Rc<Self>, action: HelpAction) {
        match action {
            HelpAction::Contents => _ = WidgetExt::activate(&self.contents),
            HelpAction::Back if self.visited.borrow().len() > 1 => {
                self.visited.borrow_mut().pop();
                self.show("");
            }
            HelpAction::Back => {}
        }
    }

    /// Follows a link: a page's file, a heading's anchor after `#`, or both.
    fn open(self: &Rc<Self>, target: &str) {
        let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
        let file = self.page().filter(|_| file.is_empty()).unwrap_or(file);
        let Some(index) = MANUAL.iter().position(|(name, _)| *name == file) else { return };
        if let Some((_, depth)) = self.visited.borrow_mut().last_mut() {
            *depth = self.dialog.scrolling().value();
        }
        self.visited.borrow_mut().push((index, 0.0));
        self.show(anchor);
    }

    fn show(self: &Rc<Self>, wanted: &str) {
        let (body, Some(&(index, depth))) = (&self.dialog.body, self.visited.borrow().last())
        else {
            return;
        };
        self.dialog.focus_text();
        body.remove_all();
        if language::shown().code != "en" {
            body.append(&paragraph(&tr!("The manual is in English."), &["dim-label"]));
        }
        let mut heading = None;
        for block in markdown::blocks(MANUAL[index].1, |target| !target.contains('/')) {
            body.append(&self.widget(&block));
            if matches!(&block, Block::Heading { anchor, .. } if anchor == wanted) {
                heading = body.last_child();
            }
        }
        self.contents.set_selected(index as u32);
        self.back.set_sensitive(self.visited.borrow().len() > 1);
        // The page has no heights until the frame after this one.
        let (scrolling, frames) = (self.dialog.scrolling(), std::cell::Cell::new(0));
        body.add_tick_callback(move |_, _| {
            scrolling.set_value(heading.as_ref().map_or(depth, |it| it.allocation().y().into()));
            (frames.replace(1) == 0).into()
        });
    }

    fn widget(self: &Rc<Self>, block: &Block) -> gtk::Widget {
        match block {
            Block::Heading { level: 1, text, .. } => self.label(text, &["title-1"]).upcast(),
            Block::Heading { text, .. } => self.label(text, &["title-3"]).upcast(),
            Block::Paragraph(text) => self.label(text, &["body"]).upcast(),
            Block::Code(text) => self.label(text, &["monospace", "card", "code"]).upcast(),
            Block::Item(bullet, text) => {
                let item = gtk::Box::builder().spacing(8).css_classes(["item"]).build();
                item.append(&gtk::Label::builder().label(bullet).yalign(0.0).build());
                item.append(&self.label(text, &["body"]));
                item.upcast()
            }
            Block::Table(rows) => self.table(rows).upcast(),
        }
    }

    fn table(self: &Rc<Self>, rows: &[Vec<String>]) -> gtk::Box {
        let table = gtk::Box::builder()
            .orientation(gtk::Orientation::Vertical)
            .css_classes(["card", "table"])
            .build();
        let is_narrow = self.dialog.window.default_width() < NARROW_TABLES;
        // Each column's share of the width grows with the root of its longest text.
        let share = |column: usize| {
            let longest =
                rows.iter().filter_map(|row| row.get(column)).map(|it| it.len().min(200)).max();
            (longest.unwrap_or(0) as i32).isqrt() / 2 + 1
        };
        for (index, cells) in rows.iter().enumerate() {
            let row = gtk::Grid::builder().column_homogeneous(true).row_spacing(2).build();
            let mut across = 0;
            for (column, cell) in cells.iter().enumerate() {
                let is_strong = index == 0 || (is_narrow && column == 0);
                let label = self.label(cell, &[if is_strong { "heading" } else { "body" }]);
                label.set_yalign(0.0);
                if is_narrow {
                    row.attach(&label, 0, column as i32, 1, 1);
                } else {
                    row.attach(&label, across, 0, share(column), 1);
                    across += share(column);
                }
            }
            table.append(&row);
        }
        table
    }

    fn label(self: &Rc<Self>, markup: &str, classes: &[&str]) -> gtk::Label {
        let label = paragraph("", classes);
        label.set_markup(markup);
        label.set_wrap_mode(gtk::pango::WrapMode::WordChar);
        label.set_max_width_chars(1);
        label.set_hexpand(true);
        label.set_accessible_name(&label.text());
        // GTK 4.22 puts a label that already has links on the accessibility bus twice, and crashes
        // when a screen reader later asks for it.
        if markup.contains("<a ") {
            let markup = markup.to_owned();
            label.set_text(&label.text());
            label.connect_map(move |label| label.set_markup(&markup));
        }
        // Commands are for copying.
        label.set_selectable(classes.contains(&"code"));
        let help = Rc::downgrade(self);
        label.connect_activate_link(move |_, target| {
            // The label is still in use, so the page is replaced afterwards.
            let (help, target) = (help.clone(), target.to_owned());
            glib::idle_add_local_once(move || _ = help.upgrade().map(|help| help.open(&target)));
            glib::Propagation::Stop
        });
        label
    }
}
