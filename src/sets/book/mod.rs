//! Other people's books of Gomoku problems.

mod json;
mod records;
mod wording;

use std::collections::BTreeMap;

use pavilion_core::formats::{self, BadRecord, Cause, Encoding, Reading};
use pavilion_core::game::Game;
use pavilion_core::gomoku::{Gomoku, Rule};
use pavilion_core::hash::hash_bytes;
use pavilion_core::text::shortened;

use crate::file::{LONGEST_TEXT, LONGEST_TITLE};
use crate::{MOST_PROBLEMS, Problem, Set};

/// Nearly every book that names no rule is of Renju.
pub const USUAL_RULE: Rule = Rule::Renju;

#[derive(Debug, Default)]
pub struct Book {
    /// Its title is empty if the file gives none. Its ID comes from its problems.
    pub set: Set,
    /// The numbers of the entries that are no problems of the set, by the reason.
    pub left_out: BTreeMap<LeftOut, Vec<usize>>,
    /// Some problem names no rule.
    pub lacks_rule: bool,
    pub legacy_encoding: Option<&'static Encoding>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LeftOut {
    OtherTask(OtherTask),
    /// With its lines.
    SmallBoard(u8),
    /// A game, with no stones set up.
    NoPosition,
    /// Its stones or fields make no position that can be played from.
    Unreadable,
}

/// What Pavilion does not judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum OtherTask {
    FreePlay,
    Quiz,
    Shapes,
    TrapDefences,
    Threats,
    CounterDefences,
    Unknown,
}

#[derive(Debug, thiserror::Error)]
pub enum BadBook {
    #[error("it has more than {MOST_PROBLEMS} problems")]
    TooMany,
    /// With the line.
    #[error("line {0}: the JSON is damaged or cut short")]
    Json(usize),
    /// It holds games, or one position, and was not asked to be a book.
    #[error("this is no book of problems")]
    NotABook,
    #[error(transparent)]
    Record(#[from] BadRecord),
}

/// `rule` is for the problems that name none. Unless the file `is_meant` as a book, it must look
/// like one: two positions or more, and hardly any games.
pub fn read(bytes: &[u8], reading: Reading, rule: Rule, is_meant: bool) -> Result<Book, BadBook> {
    let mut book = match formats::read(bytes, reading) {
        Ok(document) => records::read(&document, rule, is_meant)?,
        Err(BadRecord { cause: Cause::ProblemBook, .. }) => {
            json::read(&formats::decode(bytes, reading).0)?
        }
        Err(_) if !is_meant => return Err(BadBook::NotABook),
        Err(bad) => return Err(bad.into()),
    };
    book.set.game = Gomoku::ID.into();
    book.set.id = format!("{:016x}", hash_bytes(0, book.set.to_text().as_bytes()));
    Ok(book)
}

impl Book {
    /// Takes the entries, which count from 1.
    fn fill(&mut self, entries: impl Iterator<Item = (usize, Result<Problem, LeftOut>)>) {
        let kept = entries.filter_map(|(number, entry)| {
            let problem =
                entry.map_err(|reason| self.left_out.entry(reason).or_default().push(number));
            Some(Problem { entry: Some(number), ..problem.ok()? })
        });
        self.set.append(kept);
    }
}

fn title(text: &str) -> String {
    shortened(text.replace(char::is_control, " ").trim(), LONGEST_TITLE - 1)
}

fn remark(text: &str) -> String {
    shortened(
        text.replace("\r\n", "\n").replace("<br>", "\n").replace('\0', "").trim(),
        LONGEST_TEXT - 1,
    )
}
