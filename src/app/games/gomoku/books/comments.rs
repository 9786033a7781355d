//! Searching the comments of a book or a game.

use std::cell::RefCell;
use std::rc::Rc;

use pavilion_core::gomoku::{Action, Gomoku};
use pavilion_core::session::{Command, Session};
use pavilion_core::stop::Stop;
use pavilion_core::symmetry::Symmetry;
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

/// A book is read in any orientation, so there a point among the words is sought in each of `turns`.
fn search(
    tree: &GameTree<Gomoku>,
    (turns, size): (&[Symmetry], u8),
    words: &str,
    stop: &Stop,
) -> Found {
    let mut queries: Vec<(Symmetry, Vec<String>)> = Vec::new();
    for turn in turns {
        let words =
            Vec::from_iter(turn.text(&fold(words), size).split_whitespace().map(String::from));
        if queries.iter().all(|(_, earlier)| *earlier != words) {
            queries.push((turn.inverse(), words));
        }
    }
    let mut found = Found::default();
    for node in tree.nodes().take_while(|_| !stop.is_raised()) {
        let comment = tree.notes(node).comment.trim();
        let folded = fold(comment);
        let matches =
            |(_, words): &&(_, Vec<String>)| words.iter().all(|word| folded.contains(word));
        let Some((back, words)) = queries.iter().filter(|_| !comment.is_empty()).find(matches)
        else {
            continue;
        };
        found.count += 1;
        if found.count <= MOST_LISTED {
            let has_word = |line: &&str| words.first().is_none_or(|word| fold(line).contains(word));
            let excerpt = back.text(comment.lines().find(has_word).unwrap_or(comment), size);
            let line =
                tree.actions_until(node).into_iter().map(|it| back.action::<Gomoku>(it, size));
            found.listed.push((line.collect(), shortened(&excerpt, EXCERPT)));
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
    let ways =
        (&Symmetry::ALL[..if session.book().is_some() { 8 } else { 1 }], session.options().size);
    let running = job.clone();
    let look = move |field: &gtk::SearchEntry, goes_to_first: bool| {
        let (tree, words) = (tree.clone(), field.text().to_string());
        let (list, count, sender) = (list.clone(), count.clone(), sender.clone());
        let show = move |found| {
            fill(&list, &count, found, &sender);
            list.row_at_index(0)
                .filter(|_| goes_to_first)
                .inspect(|row| _ = WidgetExt::activate(row));
        };
        running.replace(Some(Job::start(
            Box::new(move |stop| search(&tree, ways, &words, stop)),
            show,
        )));
    };
    look(&field, false);
    let look_again = look.clone();
    field.connect_changed(move |field| look(field, false));
    // The list may still be that of earlier words.
    field.connect_activate(move |field| look_again(field, true));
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
