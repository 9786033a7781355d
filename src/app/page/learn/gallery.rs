//! The window that shows a game's puzzles as boards.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashSet};
use std::rc::Rc;

use relm4::adw::prelude::*;
use relm4::{adw, gtk};
use tr::tr;

use super::{Collection, Exercise, catalogue};
use crate::page::{Playable, Services};
use crate::storage::new_id;
use crate::widgets::{Canvas, Dialog, Gallery, NARROW, Tile, drop_down, paragraph};

const PICTURE_SIZE: i32 = 132;

/// `start` is given the chosen puzzle, and then the rest of its group.
pub fn ask<G: Playable>(
    services: &Services,
    title: &str,
    collections: Vec<Collection<G>>,
    start: impl Fn(Vec<Exercise<G>>) + 'static,
) {
    let (dialog, start) = (Dialog::new(&services.window, title, 840), Rc::new(start));
    show(services, dialog, collections, move |button, puzzles, index| {
        let (start, puzzles) = (start.clone(), puzzles.clone());
        button.connect_clicked(move |button| {
            start(puzzles[index..].to_vec());
            button.activate_action("window.close", None).ok();
        });
    });
}

/// Lets the player pick any number of a game's puzzles. Closing the dialog picks none.
pub fn choose_puzzles<G: Playable>(
    services: &Services,
    chosen: impl Fn(Vec<Exercise<G>>) + 'static,
) {
    let dialog = Dialog::new(&services.window, &tr!("Choose Puzzles"), 840);
    let (picked, add) =
        (Rc::<RefCell<Vec<Exercise<G>>>>::default(), gtk::Button::with_mnemonic(&tr!("_Add")));
    add.add_css_class("suggested-action");
    add.set_sensitive(false);
    dialog.header.pack_start(&add);
    let taken = picked.clone();
    let accepted = Rc::<RefCell<Vec<Exercise<G>>>>::default();
    let kept = accepted.clone();
    add.connect_clicked(move |button| {
        kept.replace(taken.take());
        button.activate_action("window.close", None).ok();
    });
    dialog.window.connect_close_request(move |_| {
        chosen(accepted.take());
        glib::Propagation::Proceed
    });
    let collections = catalogue::collections(&services.storage.profile);
    show(services, dialog, collections, move |button, puzzles, index| {
        let (picked, puzzle, add) = (picked.clone(), puzzles[index].clone(), add.clone());
        button.set_group(gtk::ToggleButton::NONE);
        button.set_active(picked.borrow().iter().any(|other| other.id == puzzle.id));
        button.connect_toggled(move |button| {
            let mut picked = picked.borrow_mut();
            picked.retain(|other| other.id != puzzle.id);
            picked.extend(button.is_active().then(|| puzzle.clone()));
            add.set_label(&tr!("_Add {count}", count = picked.len()));
            add.set_sensitive(!picked.is_empty());
        });
    });
}

/// `connect` is given each tile, with its group and its place there.
fn show<G: Playable>(
    services: &Services,
    dialog: Dialog,
    collections: Vec<Collection<G>>,
    connect: impl Fn(&gtk::ToggleButton, &Rc<[Exercise<G>]>, usize) + 'static,
) {
    if collections.is_empty() {
        let text =
            tr!("Review a game that you lost, and its losing position becomes a puzzle here.");
        dialog.body.append(&paragraph(&text, &["dim-label"]));
        dialog.present();
        return;
    }
    let [titles, names] = [(); 2].map(|()| gtk::StringList::new(&[]));
    let (kinds, groups) = (drop_down(&tr!("Theme"), &titles), drop_down(&tr!("Group"), &names));
    let all = collections.iter().flat_map(|it| &it.groups).flat_map(|(_, puzzles)| puzzles);
    let rule_names = BTreeSet::from_iter(all.map(rule_of::<G>));
    let rule_names = Vec::from_iter([tr!("Any rule")].into_iter().chain(rule_names));
    let rules = drop_down(&tr!("Rule"), &rule_names.iter().cloned().collect());
    let bar = gtk::Box::builder().spacing(6).halign(gtk::Align::Center).margin_bottom(6).build();
    if services.window.has_css_class(NARROW) {
        bar.set_orientation(gtk::Orientation::Vertical);
    }
    let narrower = gtk::Box::builder().spacing(6).halign(gtk::Align::Center).build();
    rules.set_visible(rule_names.len() > 2);
    narrower.append(&groups);
    narrower.append(&rules);
    bar.append(&kinds);
    bar.append(&narrower);
    // The lessons are one group with no name.
    if !collections[0].title.is_empty() {
        dialog.add_top_bar(&bar);
    }
    let (solved, shelf) = (paragraph("", &["dim-label"]), adw::Bin::new());
    solved.set_xalign(0.5);
    dialog.body.set_spacing(4);
    dialog.body.append(&solved);
    dialog.body.append(&shelf);

    let ticks = services.storage.profile.ticks(G::ID);
    // Those that have puzzles of the chosen rule.
    let listed = Rc::<RefCell<Vec<Collection<G>>>>::default();
    let (shown, chosen_kind) = (listed.clone(), kinds.downgrade());
    groups.connect_selected_item_notify(move |groups| {
        let shown = shown.borrow();
        let collection = chosen_kind.upgrade().and_then(|it| shown.get(it.selected() as usize));
        let group = collection.and_then(|it| it.groups.get(groups.selected() as usize));
        let Some((_, puzzles)) = group else { return };
        let count = puzzles.iter().filter(|puzzle| ticks.contains(&puzzle.id)).count();
        solved.set_label(&tr!(
            "{solved} of {total} solved.",
            solved = count,
            total = puzzles.len()
        ));
        let (gallery, puzzles) = (boards(puzzles, &ticks), puzzles[..].into());
        gallery
            .buttons
            .iter()
            .enumerate()
            .for_each(|(index, button)| connect(button, &puzzles, index));
        shelf.set_child(Some(&gallery.root));
    });
    let shown = listed.clone();
    kinds.connect_selected_item_notify(move |kinds| {
        if let Some(Collection { groups, .. }) = shown.borrow().get(kinds.selected() as usize) {
            replace(&names, groups.iter().map(|(title, _)| title));
        }
    });
    let list_kinds = move |rules: &gtk::DropDown| {
        let rule = rule_names.get(rules.selected() as usize).filter(|_| rules.selected() > 0);
        let before = titles.string(kinds.selected());
        listed.replace(collections.iter().filter_map(|it| of_rule(it, rule)).collect());
        let listed = listed.borrow();
        replace(&titles, listed.iter().map(|it| &it.title));
        let same = listed.iter().position(|it| before.as_deref() == Some(&it.title));
        kinds.set_selected(same.unwrap_or(0) as u32);
    };
    list_kinds(&rules);
    rules.connect_selected_notify(list_kinds);
    dialog.present();
}

fn replace<'a>(list: &gtk::StringList, names: impl Iterator<Item = &'a String>) {
    list.splice(0, list.n_items(), &Vec::from_iter(names.map(String::as_str)));
}

/// `None` if it has no puzzle of that rule.
fn of_rule<G: Playable>(all: &Collection<G>, rule: Option<&String>) -> Option<Collection<G>> {
    let mut groups = all.groups.clone();
    groups.retain_mut(|(_, puzzles)| {
        puzzles.retain(|it| rule.is_none_or(|rule| rule_of::<G>(it) == *rule));
        !puzzles.is_empty()
    });
    (!groups.is_empty()).then(|| Collection { title: all.title.clone(), groups })
}

fn rule_of<G: Playable>(puzzle: &Exercise<G>) -> String {
    G::rule_name(&puzzle.steps[0].options)
}

fn boards<G: Playable>(puzzles: &[Exercise<G>], ticks: &HashSet<String>) -> Gallery {
    let tile = |puzzle: &Exercise<G>| Tile {
        picture: puzzle.steps[0].session(new_id()).map(|session| {
            Canvas::of_picture(&puzzle.title, G::thumbnail(session.position().clone()))
        }),
        title: puzzle.title.clone(),
        subtitle: puzzle.caption.clone(),
        ticked: ticks.contains(&puzzle.id),
    };
    Gallery::new(puzzles.iter().map(tile), usize::MAX, PICTURE_SIZE)
}
