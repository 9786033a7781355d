//! Searching the comments of a book or a game.

use std::cell::RefCell;
use std::rc::Rc;

use pavilion_core::gomoku::{Action, Gomoku};
use pavilion_core::session::{Command, Session};
use pavilion_core::stop::Stop;
use pavilion_core::text::{fold, shortened};
use pavilion_core::tree::GameTree;
use relm4::adw::prelude::*;
use relm4::{RelmRemoveAllExt, adw, gtk};
use tr::tr;

use crate::page::{Intent, PageSender, Services};
use crate::time::Job;
use crate::widgets::{Accessible, Dialog, PageLayout, allow_short_text};

const MOST_LISTED: usize = 100;
const EXCERPT: usize = 120;

#[derive(Default)]
struct Found {
    count: usize,
    /// The first few, each with its moves and the line of its comment that matches.
    listed: Vec<(Vec<Action>, String)>,
}

fn search(tree: &GameTree<Gomoku>, words: &str, stop: &Stop) -> Found {
    let (words, mut found) = (fold(words), Found::default());
    let words = Vec::from_iter(words.split_whitespace());
    for node in tree.nodes().take_while(|_| !stop.is_raised()) {
        let comment = tree.notes(node).comment.trim();
        let folded = fold(comment);
        if !comment.is_empty() && words.iter().all(|word| folded.contains(word)) {
            found.count += 1;
            let has_word = |line: &&str| words.first().is_none_or(|word| fold(line).contains(word));
            let excerpt = || shortened(comment.lines().find(has_word).unwrap_or(comment), EXCERPT);
            found.listed.extend(
                (found.count <= MOST_LISTED).then(|| (tree.actions_until(node), excerpt())),
            );
        }
    }
    found
}

pub fn ask(services: &Services, sender: &PageSender<Gomoku>, session: &Session<Gomoku>) {
    let dialog = Dialog::new(&services.window, &tr!("Search Comments"), 520);
    let (field, count) = (gtk::SearchEntry::new(), PageLayout::caption(""));
    field.set_accessible_name(&tr!("Search"));
    let bar = PageLayout::column();
    bar.add_css_class("page-bar");
    bar.append(&field);
    bar.append(&count);
    let list = gtk::ListBox::builder().selection_mode(gtk::SelectionMode::None);
    let list = list.css_classes(["boxed-list"]).valign(gtk::Align::Start).build();
    list.set_accessible_name(&tr!("Comments"));
    dialog.add_top_bar(&bar);
    dialog.body.append(&list);
    dialog.hold_height(560);
    let (tree, sender, job) =
        (session.whole_tree().clone(), sender.clone(), Rc::new(RefCell::new(None)));
    let (first, running) = (list.clone(), job.clone());
    let look = move |field: &gtk::SearchEntry| {
        let (tree, words) = (tree.clone(), field.text().to_string());
        let (list, count, sender) = (list.clone(), count.clone(), sender.clone());
        let show = move |found| fill(&list, &count, found, &sender);
        running.replace(Some(Job::start(Box::new(move |stop| search(&tree, &words, stop)), show)));
    };
    look(&field);
    field.connect_search_changed(look);
    field.connect_activate(move |_| _ = first.row_at_index(0).map(|row| WidgetExt::activate(&row)));
    field.connect_stop_search(|field| _ = field.activate_action("window.close", None));
    dialog.present().connect_unmap(move |_| drop(job.take()));
    field.grab_focus();
}

fn fill(list: &gtk::ListBox, count: &gtk::Label, found: Found, sender: &PageSender<Gomoku>) {
    RelmRemoveAllExt::remove_all(list);
    list.set_visible(found.count > 0);
    count.set_label(&match found.count {
        0 => tr!("No comment has these words."),
        all @ ..=MOST_LISTED => tr!("{n} comment" | "{n} comments" % all),
        all => tr!("The first {listed} of {all} comments", listed = MOST_LISTED, all),
    });
    for (line, excerpt) in found.listed {
        let moves = Vec::from_iter(line.iter().map(Action::to_string)).join(" ");
        let row =
            adw::ActionRow::builder().title(glib::markup_escape_text(&excerpt)).title_lines(2);
        let moves = if line.is_empty() { tr!("position" => "Start") } else { moves };
        let (row, sender) =
            (row.subtitle(moves).subtitle_lines(1).activatable(true).build(), sender.clone());
        allow_short_text(&row);
        row.connect_activated(move |row| {
            sender.intend(Intent::Command(Command::Reach(line.clone())));
            row.activate_action("window.close", None).ok();
        });
        list.append(&row);
    }
}
