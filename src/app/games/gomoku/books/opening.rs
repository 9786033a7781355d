//! Putting a book on the board. The one before is closed first, so that nothing is edited meanwhile.

use std::cell::Cell;
use std::rc::Rc;

use pavilion_core::book::Book;
use pavilion_core::game::Game;
use pavilion_core::gomoku::{Action, Gomoku, Rule};
use pavilion_core::session::{GameId, Session};
use pavilion_core::tree::GameTree;
use pavilion_library::books::{self, Books, Change, Incoming, Label, Opened};
use relm4::gtk::gio;
use tr::tr;

use super::old_copies;
use crate::page::learn::from_set::joined;
use crate::page::{Handover, Report, Request};
use crate::storage::{Archive, EditBacklog, OpenBook, new_id};
use crate::time::Job;

pub enum Source {
    Kept(GameId),
    File(Box<Incoming>),
    New(Label),
}

pub struct Errand {
    pub source: Source,
    /// To be merged into it, each with the size of its board.
    pub additions: Vec<(u8, GameTree<Gomoku>)>,
    /// What to show, in place of where the player last was.
    pub line: Option<Vec<Action>>,
    /// In place of the one that it had.
    pub rule: Option<Rule>,
    pub remark: String,
}

impl From<Source> for Errand {
    fn from(source: Source) -> Self {
        Self { source, additions: Vec::new(), line: None, rule: None, remark: String::new() }
    }
}

thread_local! {
    static IS_BUSY: Cell<bool> = const { Cell::new(false) };
}

struct Loaded {
    opened: Opened,
    is_saved: bool,
    news: String,
}

pub fn open(handover: &Rc<Handover<Gomoku>>, mut errand: Errand) {
    let (handover, services) = (handover.clone(), handover.services.clone());
    if IS_BUSY.replace(true) {
        return services.toasts.tell(&tr!("Another book is still being opened."));
    }
    let (store, player) = (&services.storage.books, services.storage.profile.key());
    let (folder, backlog, line) = (store.folder.clone(), store.backlog(), errand.line.take());
    let archive = services.storage.saves.archive(Gomoku::ID);
    store.open.take();
    handover.show_book(None);
    glib::spawn_future_local(async move {
        let work =
            move || load(&folder, errand, &backlog, &archive).map_err(|it| super::error(&it));
        let loaded = gio::spawn_blocking(work).await.unwrap_or_else(|_| Err(Job::failure()));
        IS_BUSY.set(false);
        let shown =
            loaded.and_then(|Loaded { opened: Opened { label, book, lock }, is_saved, news }| {
                let (store, saved) =
                    (&services.storage.books, is_saved.then(|| book.tree().revision()));
                let line = line
                    .or_else(|| store.place::<Gomoku>(&label.id))
                    .unwrap_or_else(|| book.trunk());
                let session = Session::of_book(label.id.clone(), label.options(), book, line);
                let session = session.map_err(|bad| bad.to_string())?;
                if services.storage.profile.key() == player {
                    store.open.replace(Some(OpenBook { label, saved, _lock: lock }));
                    services.preferences().set_tools(true);
                    handover.show_book(Some(session));
                }
                Ok(news)
            });
        if shown.is_err() {
            services.report(Report::Library(Gomoku::ID, Request::FocusBoard));
        }
        let (Ok(news) | Err(news)) = shown;
        if !news.is_empty() {
            services.report(Report::Say(news));
        }
    });
}

fn load(
    folder: &Books,
    Errand { source, additions, rule, remark, .. }: Errand,
    backlog: &EditBacklog,
    history: &Archive,
) -> books::Result<Loaded> {
    backlog.flush();
    let (mut opened, change) = match source {
        Source::Kept(id) => folder.open_with_file(&id)?,
        Source::File(file) => folder.take_file(&file, new_id())?,
        Source::New(label) => {
            let book = Book::new(label.size, GameTree::default());
            (folder.add(label, book)?, Change::None)
        }
    };
    if let Some(rule) = rule {
        opened.label = folder.relabel(&opened.label.id, |label| label.rule = rule)?;
    }
    opened.book.read_edits(&backlog.unwritten(&opened.label.id));
    let mut news = vec![match change {
        Change::None => String::new(),
        Change::Added => tr!("“{name}” is now a book in the Library.", name = opened.label.name),
        Change::Replaced => {
            tr!("Another program has changed the file, and the book now has those changes.")
        }
        Change::Merged => tr!(
            "Another program has changed the file. The book now has both its changes and yours."
        ),
        Change::Repaired => tr!(
            "Pavilion’s copy of this book was damaged and is set aside. This is what its file has."
        ),
    }];
    let copies =
        if change == Change::Added { old_copies::find(history, &opened.book) } else { Vec::new() };
    for (trees, is_asked_for) in
        [(copies, false), (additions, true)].into_iter().filter(|it| !it.0.is_empty())
    {
        let (before, digest) = (opened.book.tree().size(), opened.book.digest());
        opened = folder.merge(opened, trees)?;
        let added = opened.book.tree().size() - before;
        if is_asked_for {
            news.push(tr!("Merged, with {n} new move." | "Merged, with {n} new moves." % added));
        } else if opened.book.digest() != digest {
            news.push(tr!("It has what you added to its copy in History."));
        }
    }
    let is_saved = opened.label.is_saved(&opened.book);
    // It is about how the file was read, which only a new book depends on.
    news.extend((change != Change::None).then_some(remark));
    Ok(Loaded { opened, is_saved, news: joined(news) })
}
