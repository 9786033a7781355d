//! The books of lfz084/renju: a list `puzzles`, and `defaultSettings` for what an entry lacks.

use pavilion_core::gomoku::{Action, Colour, Foul, Gomoku, Options, Position, Rule, SIZES, SetUp};
use pavilion_core::grid::Point;
use pavilion_core::text::shortened;
use pavilion_core::tree::Mark;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{BadBook, Book, LeftOut, OtherTask, remark, title};
use crate::file::{bounded, is_too_many};
use crate::{Problem, Task};

/// A smaller board is the top left corner of one of this size.
const FULL_SIZE: u8 = 15;
const COVER: u32 = 0;
const FREE_PLAY: u32 = 96;
/// A pass, among alternating stones.
const PASS: &str = "a0";
const LONGEST_LABEL: usize = 8;
/// In bytes. It is copied into every entry, or is more than a board can hold.
const LONGEST_FIELD: usize = 2000;

#[derive(Deserialize)]
struct File<'a> {
    #[serde(default, rename = "defaultSettings")]
    defaults: Entry,
    #[serde(borrow, deserialize_with = "bounded")]
    puzzles: Vec<&'a RawValue>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    title: Option<String>,
    comment: Option<String>,
    mode: Option<u32>,
    size: Option<u8>,
    rule: Option<u8>,
    side: Option<u8>,
    level: Option<u8>,
    stones: Option<String>,
    black_stones: Option<String>,
    white_stones: Option<String>,
    /// The points that answer it.
    options: Option<String>,
    labels: Option<Vec<String>>,
}

pub fn read(text: &str) -> Result<Book, BadBook> {
    let File { defaults, puzzles } = serde_json::from_str(text).map_err(|error| {
        if is_too_many(&error) { BadBook::TooMany } else { BadBook::Json(error.line()) }
    })?;
    let entry =
        |json: &RawValue| serde_json::from_str(json.get()).map(|it: Entry| it.or(&defaults));
    let (mut book, mut cover) = (Book::default(), None);
    let entries = puzzles.into_iter().filter_map(|json| match entry(json) {
        Ok(entry) if entry.mode == Some(COVER) => {
            cover.get_or_insert(entry);
            None
        }
        Ok(entry) => Some(entry.problem()),
        Err(_) => Some(Err(LeftOut::Unreadable)),
    });
    book.fill((1..).zip(entries));
    let cover = cover.unwrap_or_default();
    book.set.title = title(&defaults.title.or(cover.title).unwrap_or_default());
    book.set.remark = remark(&cover.comment.unwrap_or_default());
    Ok(book)
}

impl Entry {
    fn or(self, defaults: &Self) -> Self {
        let text = |own: Option<String>, default: &Option<String>| {
            own.or_else(|| Some(shortened(default.as_ref()?, LONGEST_FIELD)))
        };
        let few_labels =
            || defaults.labels.as_ref().filter(|it| it.len() < LONGEST_FIELD / LONGEST_LABEL);
        Self {
            title: text(self.title, &defaults.title),
            comment: text(self.comment, &defaults.comment),
            mode: self.mode.or(defaults.mode),
            size: self.size.or(defaults.size),
            rule: self.rule.or(defaults.rule),
            side: self.side.or(defaults.side),
            level: self.level.or(defaults.level),
            stones: text(self.stones, &defaults.stones),
            black_stones: text(self.black_stones, &defaults.black_stones),
            white_stones: text(self.white_stones, &defaults.white_stones),
            options: text(self.options, &defaults.options),
            labels: self.labels.or_else(|| {
                Some(few_labels()?.iter().map(|it| shortened(it, 2 * LONGEST_LABEL)).collect())
            }),
        }
    }

    fn task(&self) -> Result<Task, OtherTask> {
        // With both, only the labelled points are asked about.
        let is_quiz = self.options.is_some() && self.labels.as_ref().is_some_and(|it| it.len() > 1);
        match self.mode.unwrap_or(FREE_PLAY) {
            32 => Ok(Task::WinByFours),
            64 => Ok(Task::WinByThreats),
            67 => Ok(Task::WinInThree),
            mode @ 163..=165 => Ok(Task::WinIn(mode as u8 - 160)),
            199..=202 | 207 if is_quiz => Err(OtherTask::Quiz),
            199 => Ok(Task::MarkForbidden(None)),
            200 => Ok(Task::MarkForbidden(Some(Foul::DoubleThree))),
            201 => Ok(Task::MarkForbidden(Some(Foul::DoubleFour))),
            202 => Ok(Task::MarkForbidden(Some(Foul::Overline))),
            207 => Ok(Task::MarkDefences),
            FREE_PLAY => Err(OtherTask::FreePlay),
            192 | 193 => Err(OtherTask::Quiz),
            194..=198 => Err(OtherTask::Shapes),
            203 => Err(OtherTask::TrapDefences),
            204..=206 | 209 | 211 => Err(OtherTask::Threats),
            208 | 210 => Err(OtherTask::CounterDefences),
            _ => Err(OtherTask::Unknown),
        }
    }

    fn problem(self) -> Result<Problem, LeftOut> {
        let size = self.size.unwrap_or(FULL_SIZE);
        if size < *SIZES.start() {
            return Err(LeftOut::SmallBoard(size));
        }
        let task = self.task().map_err(LeftOut::OtherTask)?;
        let options = self.options(size).ok_or(LeftOut::Unreadable)?;
        let mark = |label: &String| {
            let (place, text) = label.split_once(',')?;
            Some(Mark::Label(
                point(place, size)?,
                shortened(title(text).as_str(), LONGEST_LABEL).into(),
            ))
        };
        let answer = self.options.as_deref().filter(|_| task.is_marking());
        let answer = answer.and_then(|text| points(text, size)).unwrap_or_default();
        let answer = Vec::from_iter(answer.into_iter().flatten().map(Action::Place));
        Ok(Problem {
            title: title(&self.title.unwrap_or_default()),
            remark: remark(&self.comment.unwrap_or_default()),
            grade: self.level.filter(|level| (1..=5).contains(level)),
            marks: self
                .labels
                .iter()
                .flatten()
                .filter_map(mark)
                .take(usize::from(size).pow(2))
                .collect(),
            ..Problem::new::<Gomoku>(&options, &[], task).with_answer::<Gomoku>(&answer)
        })
    }

    fn options(&self, size: u8) -> Option<Options> {
        let read = |text: &Option<String>| points(text.as_deref().unwrap_or_default(), size);
        let (mut black, mut white) = (read(&self.black_stones)?, read(&self.white_stones)?);
        for pair in read(&self.stones)?.chunks(2) {
            black.push(pair[0]);
            white.extend(pair.get(1));
        }
        let [black, white] = [black, white].map(|stones| {
            Vec::from_iter(std::collections::BTreeSet::from_iter(stones.into_iter().flatten()))
        });
        let to_move = match self.side {
            Some(1) => Colour::Black,
            Some(2) => Colour::White,
            Some(_) => return None,
            None => *Colour::BOTH.get(black.len().checked_sub(white.len())?)?,
        };
        let rule = match self.rule {
            Some(0) => Rule::Freestyle,
            Some(2) | None => Rule::Renju,
            Some(_) => return None,
        };
        let set_up = Some(SetUp { black, white, to_move });
        let options = Options { set_up, ..Options::new(size, rule) };
        let position = Position::start(&options).ok().filter(|_| size <= FULL_SIZE)?;
        (position.ending().is_none() && !position.stones().is_empty()).then_some(options)
    }
}

fn point(word: &str, size: u8) -> Option<Point> {
    let point: Point = word.trim().parse().ok()?;
    Some(Point::new(point.column, point.row.checked_sub(FULL_SIZE.checked_sub(size)?)?))
        .filter(|point| point.is_within(size))
}

/// Points that are run together, as in `H8G10`. `None` among them is a pass.
fn points(text: &str, size: u8) -> Option<Vec<Option<Point>>> {
    let text = Some(text).filter(|it| it.len() <= LONGEST_FIELD)?.replace([' ', ','], "");
    let words = text.as_bytes().chunk_by(|_, next| next.is_ascii_digit()).map(str::from_utf8);
    let read = |word: &str| {
        if word.eq_ignore_ascii_case(PASS) { Some(None) } else { point(word, size).map(Some) }
    };
    words.map(|word| read(word.ok()?)).collect()
}
