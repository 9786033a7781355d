//! Making a book, and adding a game or other files to one.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use pavilion_core::formats::{self, Reading};
use pavilion_core::game::Game;
use pavilion_core::gomoku::{Gomoku, Rule};
use pavilion_core::session::Session;
use pavilion_core::tree::GameTree;
use pavilion_library::books::{Error, Label};
use relm4::adw::prelude::*;
use relm4::gtk::gio;
use relm4::{adw, gtk};
use tr::tr;

use super::{Errand, Source, open};
use crate::games::gomoku::options::{chosen_rule, rule_row};
use crate::games::gomoku::record_text::problem;
use crate::page::Handover;
use crate::page::text::file_name;
use crate::storage::new_id;
use crate::time::Job;
use crate::widgets::{OptionsDialog, choose_files, combo_row, limit_length};

const LONGEST_NAME: i32 = 100;
const USUAL_SIZE: u8 = 15;

fn name_row(labels: &[Label]) -> (adw::EntryRow, impl Fn() -> String + use<>) {
    let is_unused = |name: &String| labels.iter().all(|label| label.name != *name);
    let usual =
        (1..).map(|number: u32| tr!("Book {number}", number)).find(is_unused).unwrap_or_default();
    let row =
        adw::EntryRow::builder().title(tr!("Name")).text(&usual).activates_default(true).build();
    limit_length(&row, LONGEST_NAME);
    (row.clone(), move || {
        Some(row.text().trim().to_owned()).filter(|it| !it.is_empty()).unwrap_or(usual.clone())
    })
}

pub fn ask_for_new(handover: &Rc<Handover<Gomoku>>) {
    let (dialog, handover) = (OptionsDialog::new(&handover.services.window, 420), handover.clone());
    dialog.set_title(&tr!("New Book"));
    dialog.set_action(&tr!("C_reate"));
    let ((row, name), rule) =
        (name_row(&handover.services.storage.books.folder.labels()), rule_row(Rule::Renju));
    let group = dialog.add_untitled_group();
    group.add(&row);
    group.add(&rule);
    dialog.present(move || {
        open(
            &handover,
            Source::New(Label::new(new_id(), name(), USUAL_SIZE, chosen_rule(&rule))).into(),
        )
    });
    row.grab_focus();
}

/// The game on the board with its branches and notes, or only the moves that lead to the position on show.
pub fn ask_to_add(handover: &Rc<Handover<Gomoku>>, session: &Session<Gomoku>) {
    let (dialog, handover) = (OptionsDialog::new(&handover.services.window, 460), handover.clone());
    dialog.set_title(&tr!("Add to a Book"));
    dialog.set_action(&tr!("_Add"));
    let (store, options) = (&handover.services.storage.books, session.options().clone());
    let mut labels = store.folder.labels();
    let (row, name) = name_row(&labels);
    labels.retain(|label| label.size == options.size);
    let names = labels.iter().map(|label| label.name.clone()).chain([tr!("A new book")]);
    let book = combo_row(&tr!("Book"), &names.collect::<gtk::StringList>());
    let (shown, count) = (row.clone(), labels.len() as u32);
    book.connect_selected_notify(move |book| shown.set_visible(book.selected() == count));
    row.set_visible(count == 0);
    book.set_selected(
        labels.iter().position(|it| Some(&it.id) == store.last().as_ref()).unwrap_or(0) as u32,
    );
    let (parts, line) = ([tr!("Up to Here"), tr!("Everything")], session.current_actions());
    let is_whole = line.is_empty() || session.viewed() == session.line().end();
    let (part_row, part) = OptionsDialog::choice_row(&tr!("Moves"), &parts, is_whole.into());
    let group = dialog.add_untitled_group();
    group.add(&book);
    group.add(&row);
    group.add(&part_row);
    let whole = session.tree().clone();
    dialog.present(move || {
        let source = match labels.get(book.selected() as usize) {
            Some(label) => Source::Kept(label.id.clone()),
            None => Source::New(Label::new(new_id(), name(), options.size, options.rule)),
        };
        let tree =
            if OptionsDialog::chosen(&part) == 1 { whole.clone() } else { whole.only_line(&line) };
        let line = line.iter().copied().filter(|&it| Gomoku::is_move(it)).collect();
        open(
            &handover,
            Errand { additions: vec![(options.size, tree)], line: Some(line), ..source.into() },
        );
    });
}

/// Every game and book in the file.
fn trees_in(path: &Path, label: &Label) -> Result<Vec<(u8, GameTree<Gomoku>)>, String> {
    let bytes = std::fs::File::open(path).and_then(formats::load).map_err(|it| it.to_string())?;
    let document = formats::read(&bytes, Reading::default()).map_err(|bad| problem(&bad))?;
    let trees = document.games().map(|game| match game.and_then(|it| it.check(None)) {
        Err(bad) => Err(problem(&bad)),
        Ok(game) if game.options.size != label.size => Err(super::error(&Error::OtherSize)),
        Ok(game) if game.options.set_up.is_some() => Err(begins_with_stones()),
        Ok(game) => Ok((label.size, game.tree())),
    });
    trees.collect()
}

pub fn begins_with_stones() -> String {
    tr!("A book begins on the empty board, and this begins with stones set up.")
}

pub fn ask_to_merge(handover: &Rc<Handover<Gomoku>>, label: Label) {
    let (window, handover) = (handover.services.window.clone(), handover.clone());
    choose_files(&window, &tr!("Merge Files into This Book"), false, move |paths: Vec<PathBuf>| {
        let (handover, label, id) = (handover.clone(), label.clone(), label.id.clone());
        let read = move || {
            let refusal = |path: &Path, reason| {
                tr!("Cannot open {source}. {reason}", source = file_name(path), reason)
            };
            let all = paths
                .iter()
                .map(|path| trees_in(path, &label).map_err(|reason| refusal(path, reason)));
            all.collect::<Result<Vec<_>, String>>().map(|all| all.concat())
        };
        glib::spawn_future_local(async move {
            match gio::spawn_blocking(read).await.unwrap_or_else(|_| Err(Job::failure())) {
                Ok(additions) => open(&handover, Errand { additions, ..Source::Kept(id).into() }),
                Err(reason) => handover.services.toasts.notify(&reason),
            }
        });
    });
}
