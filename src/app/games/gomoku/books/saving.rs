//! Writing a book to its file, and exporting it or a branch of it.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::{Arc, Mutex, PoisonError};

use pavilion_core::book::Book;
use pavilion_core::formats::{self, Format, Written};
use pavilion_core::gomoku::{Gomoku, Options};
use pavilion_core::session::{GameId, Session};
use pavilion_library::books::{Books, Label, Tie, is_changed_elsewhere, make_way_for_backup};
use relm4::gtk::gio;
use relm4::gtk::prelude::*;
use tr::tr;

use super::Source;
use super::tools::Message;
use crate::games::gomoku::export::{left_out, misfit};
use crate::games::gomoku::saving::Record;
use crate::page::learn::from_set::joined;
use crate::page::text::file_name;
use crate::page::{Contents, ContentsFor, Document, Handover, PageSender};
use crate::time::Job;
use crate::widgets::{Dialog, PageLayout, choose_file, paragraph};

/// The size of the only board that RenLib has.
const RENLIB_SIZE: u8 = 15;

/// A book as it was when the player asked to save it.
#[derive(Clone)]
pub struct Saving {
    handover: Rc<Handover<Gomoku>>,
    sender: PageSender<Gomoku>,
    label: Label,
    options: Options,
    book: Book<Gomoku>,
}

enum Outcome {
    /// With what the player is told.
    Written(Label, String),
    ChangedElsewhere,
}

impl Saving {
    pub fn of(
        handover: &Rc<Handover<Gomoku>>,
        sender: &PageSender<Gomoku>,
        session: &Session<Gomoku>,
    ) -> Option<Self> {
        let (label, book) = (handover.services.storage.books.label()?, session.book()?.clone());
        Some(Self {
            handover: handover.clone(),
            sender: sender.clone(),
            label,
            options: session.options().clone(),
            book,
        })
    }

    pub fn save(self) {
        match self.label.path().zip(self.label.tie.as_ref().map(|tie| tie.is_renlib)) {
            Some((path, is_renlib)) => self.write(path, is_renlib, true),
            None => self.save_as(),
        }
    }

    pub fn save_as(self) {
        let is_renlib =
            self.label.tie.as_ref().map_or(self.label.size == RENLIB_SIZE, |tie| tie.is_renlib);
        let name = format!(
            "{}.{}",
            self.label.name.replace('/', "-"),
            if is_renlib { "lib" } else { "sgf" }
        );
        choose_file(
            &self.handover.services.window.clone(),
            &tr!("Save As"),
            Some(&name),
            move |path| {
                let is_renlib = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("lib"));
                self.clone().write(path, is_renlib, false);
            },
        );
    }

    /// Unless it `is_careful`, the player has agreed to replace whatever is there.
    fn write(self, path: PathBuf, is_renlib: bool, is_careful: bool) {
        let (services, file) = (self.handover.services.clone(), file_name(&path));
        let (folder, id) = (services.storage.books.folder.clone(), self.label.id.clone());
        let (options, book) = (self.options.clone(), self.book.clone());
        let work = move || write((&folder, &id), (&options, &book), &path, is_renlib, is_careful);
        glib::spawn_future_local(async move {
            match gio::spawn_blocking(work).await.unwrap_or_else(|_| Err(Job::failure())) {
                Ok(Outcome::Written(label, remark)) => {
                    let mut open = services.storage.books.open.borrow_mut();
                    if let Some(open) = open.as_mut().filter(|open| open.label.id == label.id) {
                        (open.label.tie, open.saved) =
                            (label.tie, Some(self.book.tree().revision()));
                    }
                    services.toasts.tell(&joined([tr!("Saved {file}.", file), remark]));
                    self.sender.send(Message::Changed);
                }
                Ok(Outcome::ChangedElsewhere) => self.ask_about_changes(&file),
                Err(reason) => {
                    services.toasts.notify(&tr!("Cannot write {file}: {reason}", file, reason))
                }
            }
        });
    }

    fn ask_about_changes(self, file: &str) {
        let dialog = Dialog::new(&self.handover.services.window, &tr!("The File Has Changed"), 440);
        let words = tr!(
            "Another program has changed {file}, so it was not written over. Merge its changes into this book and save again, or save to another file.",
            file
        );
        let [merge, save_as] = [tr!("_Merge"), tr!("_Save As…")].map(|label| {
            let button = relm4::gtk::Button::with_mnemonic(&label);
            button.connect_clicked(|button| _ = button.activate_action("window.close", None));
            button
        });
        let (row, handover, id) =
            (PageLayout::button_row(), self.handover.clone(), self.label.id.clone());
        merge.add_css_class("suggested-action");
        merge.connect_clicked(move |_| super::open(&handover, Source::Kept(id.clone()).into()));
        save_as.connect_clicked(move |_| self.clone().save_as());
        row.append(&save_as);
        row.append(&merge);
        dialog.body.append(&paragraph(&words, &[]));
        dialog.body.append(&row);
        dialog.present();
        merge.grab_focus();
    }
}

fn write(
    (folder, id): (&Books, &GameId),
    (options, book): (&Options, &Book<Gomoku>),
    path: &Path,
    is_renlib: bool,
    is_careful: bool,
) -> Result<Outcome, String> {
    // A second save must not take the first for another program's.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
    let failed = |error| super::error(&error);
    let old = folder.label(id).map_err(failed)?.tie.filter(|_| is_careful);
    if old.as_ref().map(is_changed_elsewhere).transpose().map_err(failed)? == Some(true) {
        return Ok(Outcome::ChangedElsewhere);
    }
    let format = if is_renlib { Format::RenLib } else { Format::Sgf };
    let Written { bytes, left_out: details } =
        formats::write_book(format, options, book.tree()).map_err(misfit)?;
    if !is_careful && holds_several_games(path) {
        return Err(tr!("It holds several games, which would be lost. Choose another name."));
    }
    // The first time, what another program wrote stays beside it as FILE~.
    let (keeps_backup, flags) = (!old.is_some_and(|tie| tie.is_ours), gio::FileCreateFlags::NONE);
    if keeps_backup && path.exists() {
        make_way_for_backup(path).map_err(|error| error.to_string())?;
    }
    let written = gio::File::for_path(path).replace_contents(
        &bytes,
        None,
        keeps_backup,
        flags,
        gio::Cancellable::NONE,
    );
    written.map_err(|error| error.to_string())?;
    let tie = Tie::written(path, &bytes, (book, options.rule), is_renlib, details.is_empty());
    for other in folder.labels().into_iter().filter(|it| it.id != *id && it.path() == tie.path()) {
        folder.relabel(&other.id, |label| label.tie = None).map_err(failed)?;
    }
    let label = folder.relabel(id, |label| label.tie = Some(tie)).map_err(failed)?;
    Ok(Outcome::Written(label, left_out(&details)))
}

fn holds_several_games(path: &Path) -> bool {
    let old =
        path.is_file().then(|| std::fs::File::open(path).and_then(formats::load).ok()).flatten();
    old.and_then(|old| formats::read(&old, Default::default()).ok())
        .is_some_and(|it| it.games().nth(1).is_some())
}

/// The branch on show and the whole book. None is written out until it is chosen.
pub fn documents(session: &Session<Gomoku>, book: &Book<Gomoku>) -> Vec<Document> {
    let document = |title: String, format: Format, line: Option<Vec<_>>| {
        let (options, book) = (session.options().clone(), book.clone());
        let fits = format == Format::Sgf || book.size() == RENLIB_SIZE;
        let contents: ContentsFor = Arc::new(move |path| {
            let tree = line.as_ref().map_or_else(|| book.tree().clone(), |line| book.branch(line));
            let Written { bytes, left_out: details } =
                formats::write_book(format, &options, &tree).map_err(misfit)?;
            let placed =
                Record { format, bytes, copies: Vec::new(), encoding: None }.contents_for(path)?;
            let remark = joined([left_out(&details), placed.remark.unwrap_or_default()]);
            Ok(Contents {
                bytes: placed.bytes,
                remark: Some(remark).filter(|it| !it.is_empty()),
                copy: None,
            })
        });
        let contents = if fits { Ok(contents) } else { Err(misfit(formats::CannotWrite::Size)) };
        let extension = if format == Format::Sgf { "sgf" } else { "lib" };
        Document { title, extension, contents, left_out: String::new() }
    };
    let branch = [
        (tr!("This Branch, for RenLib"), Format::RenLib),
        (tr!("This Branch, as SGF"), Format::Sgf),
    ];
    let whole = [
        (tr!("The Whole Book, for RenLib"), Format::RenLib),
        (tr!("The Whole Book, as SGF"), Format::Sgf),
    ];
    let branch = branch.into_iter().filter(|_| session.viewed() > 0);
    let branch =
        branch.map(|(title, format)| document(title, format, Some(session.current_actions())));
    branch.chain(whole.map(|(title, format)| document(title, format, None))).collect()
}
