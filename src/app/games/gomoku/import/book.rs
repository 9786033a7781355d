//! Opening a book of problems as a set.

use std::rc::Rc;
use std::sync::Arc;

use pavilion_core::formats::{Encoding, Reading};
use pavilion_core::game::Game;
use pavilion_core::gomoku::{Gomoku, Rule};
use pavilion_sets::book::{self, BadBook, Book, LeftOut, OtherTask, USUAL_RULE};
use relm4::adw::prelude::*;
use relm4::gtk::gio;
use tr::tr;

use super::{form, refuse, text};
use crate::games::gomoku::options::{chosen_rule, rule_row};
use crate::page::learn::from_set::joined;
use crate::page::sets::{SetsRequest, files};
use crate::page::text::list;
use crate::page::{Report, Services};
use crate::widgets::OptionsDialog;

/// So many entries are named for each reason.
const NAMED: usize = 8;

pub fn cause(bad: &BadBook) -> String {
    match bad {
        BadBook::TooMany => files::too_many(),
        BadBook::Json(line) => tr!("It is damaged, or cut short, at line {line}.", line),
        BadBook::NotABook => tr!("It is no book of problems."),
        BadBook::Record(bad) => text::problem(bad),
    }
}

/// Asks about whatever the book leaves open.
pub fn open(services: &Rc<Services>, source: String, bytes: Arc<Vec<u8>>, book: Book) {
    if !book.lacks_rule && book.legacy_encoding.is_none() {
        return take(services, &source, book);
    }
    let dialog = OptionsDialog::new(&services.window, 480);
    dialog.set_title(&tr!("Open a Book of Problems"));
    dialog.set_action(&tr!("_Open"));
    let (group, rule) = (dialog.add_untitled_group(), rule_row(USUAL_RULE));
    let (encoding, encodings) = form::encoding_row(book.legacy_encoding);
    let sample =
        book.set.problems.iter().flat_map(|it| [&it.title, &it.remark]).find(|it| !it.is_ascii());
    let sample = pavilion_core::text::shortened(sample.map_or("", |it| it), 40);
    encoding.set_subtitle(&glib::markup_escape_text(&tr!(
        "If “{sample}” looks wrong, choose another",
        sample
    )));
    encoding.set_visible(book.legacy_encoding.is_some());
    rule.set_visible(book.lacks_rule);
    group.add(&rule);
    group.add(&encoding);
    dialog.add_note();
    let note =
        book.lacks_rule.then(|| tr!("The book names no rule, so choose the one that it is for."));
    dialog.remark(Ok(note.unwrap_or_default()));
    let services = services.clone();
    dialog.present(move || {
        let encoding =
            encodings.get(encoding.selected() as usize).filter(|_| book.legacy_encoding.is_some());
        read_again(&services, source.clone(), bytes.clone(), chosen_rule(&rule), encoding.copied());
    });
}

fn read_again(
    services: &Rc<Services>,
    source: String,
    bytes: Arc<Vec<u8>>,
    rule: Rule,
    encoding: Option<&'static Encoding>,
) {
    let (services, reading) = (services.clone(), Reading { encoding, ..Reading::default() });
    glib::spawn_future_local(async move {
        let read = gio::spawn_blocking(move || book::read(&bytes, reading, rule, true)).await;
        match read.unwrap_or(Err(BadBook::NotABook)) {
            Ok(book) => take(&services, &source, book),
            Err(bad) => refuse(&services, &source, &cause(&bad)),
        }
    });
}

fn take(services: &Services, source: &str, Book { mut set, left_out, .. }: Book) {
    if set.title.is_empty() {
        set.title = source.rsplit_once('.').map_or(source, |(stem, _)| stem).into();
    }
    let reasons =
        Vec::from_iter(left_out.iter().map(|(&reason, numbers)| left_out_words(reason, numbers)));
    if set.problems.is_empty() {
        let reasons = [vec![tr!("It has no problem that Pavilion can set.")], reasons].concat();
        return services.toasts.notify(&tr!(
            "Cannot open {source}. {reason}",
            source,
            reason = reasons.join("\n")
        ));
    }
    let (title, count) = (set.title.clone(), set.problems.len());
    // It stays with the set, so that whoever looks for a problem later learns why it is missing.
    set.remark = [reasons.join("\n"), set.remark].join("\n").trim().into();
    let (name, is_new) = services.storage.profile.receive_book(set);
    services.report(Report::Sets(Gomoku::ID, SetsRequest::Open(name)));
    let missing: usize = left_out.values().map(Vec::len).sum();
    let missing = (missing > 0).then(|| {
        tr!("{n} more was left out: see About This Book."
            | "{n} more were left out: see About This Book." % missing)
    });
    services.report(Report::Say(joined(
        [files::opened(&title, count, is_new)].into_iter().chain(missing),
    )));
}

fn left_out_words(reason: LeftOut, numbers: &[usize]) -> String {
    let reason = match reason {
        LeftOut::OtherTask(OtherTask::FreePlay) => tr!("free play"),
        LeftOut::OtherTask(OtherTask::Quiz) => tr!("a quiz of the book’s own"),
        LeftOut::OtherTask(OtherTask::Shapes) => tr!("finding threes or fours"),
        LeftOut::OtherTask(OtherTask::TrapDefences) => tr!("finding the defences against a trap"),
        LeftOut::OtherTask(OtherTask::Threats) => tr!("finding threats"),
        LeftOut::OtherTask(OtherTask::CounterDefences) => {
            tr!("finding double or striking defences")
        }
        LeftOut::OtherTask(OtherTask::Unknown) => tr!("an unknown task"),
        LeftOut::SmallBoard(size) => tr!("a board of {size}×{size}", size),
        LeftOut::NoPosition => tr!("no stones set up"),
        LeftOut::Unreadable => tr!("cannot be read"),
    };
    let more = (numbers.len() > NAMED).then(|| "…".to_owned());
    let entries = list(numbers.iter().take(NAMED).map(ToString::to_string).chain(more));
    tr!(
        "{n} left out ({reason}): entry {entries}."
            | "{n} left out ({reason}): entries {entries}." % numbers.len(),
        reason,
        entries
    )
}
