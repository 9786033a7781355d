//! A set, or one pupil's answers, as a file: a JSON object that begins with its format and version.

use std::collections::HashSet;
use std::fmt;
use std::marker::PhantomData;

use pavilion_core::formats::UTF_8;
use pavilion_core::game::Game;
use serde::de::{DeserializeOwned, Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::{Answers, MOST_PROBLEMS, Problem, Set};

const VERSION: u32 = 1;
/// In bytes.
pub const LARGEST_SET: usize = 64 << 20;
pub const LARGEST_ANSWERS: usize = 4 << 20;
/// In characters: a title or a name, and any other text.
pub const LONGEST_TITLE: usize = 300;
pub const LONGEST_TEXT: usize = 20_000;
const MOST_MARKS: usize = 1600;
pub(crate) const MOST_ANSWERS: usize = 64;
const TOO_MANY: &str = "too many problems";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Set,
    Answers,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadFile {
    #[error("it was saved by a newer Pavilion")]
    Newer,
    #[error("it is damaged or cut short")]
    Damaged,
    /// With its number.
    #[error("problem {0} is damaged")]
    Problem(usize),
    /// With the limit in megabytes.
    #[error("it is larger than {0} MB")]
    TooLarge(usize),
    #[error("it has more than {MOST_PROBLEMS} problems")]
    TooMany,
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

impl Kind {
    /// It is also the name of its format.
    pub fn extension(self) -> &'static str {
        ["pavilion-set", "pavilion-answers"][self as usize]
    }

    /// By its start or else by its name.
    pub fn of(bytes: &[u8], name: &str) -> Option<Self> {
        let start = UTF_8.decode(&bytes[..bytes.len().min(200)]).0.replace(char::is_whitespace, "");
        let mut kinds = [Self::Set, Self::Answers].into_iter();
        let is_stated =
            |it: &Self| start.starts_with(&format!("{{\"format\":\"{}\"", it.extension()));
        kinds.clone().find(is_stated).or(kinds.find(|it| name.ends_with(it.extension())))
    }

    /// `body` must be an object.
    fn write(self, body: &impl Serialize) -> String {
        let body = serde_json::to_string(body).unwrap_or_default();
        let fields = body.strip_prefix('{').unwrap_or_default();
        format!("{{\"format\":\"{}\",\"version\":{VERSION},{fields}\n", self.extension())
    }

    fn read<T: DeserializeOwned>(self, text: &str) -> Result<T, BadFile> {
        match serde_json::from_str(text) {
            Ok(Header { version, .. }) if version > VERSION => Err(BadFile::Newer),
            Ok(Header { format, .. }) if format == self.extension() => {
                serde_json::from_str(text).map_err(|error| {
                    if is_too_many(&error) { BadFile::TooMany } else { BadFile::Damaged }
                })
            }
            _ => Err(BadFile::Damaged),
        }
    }

    fn read_bytes<T: DeserializeOwned>(self, bytes: &[u8], largest: usize) -> Result<T, BadFile> {
        if bytes.len() > largest {
            return Err(BadFile::TooLarge(largest >> 20));
        }
        match UTF_8.decode(bytes) {
            (text, _, false) if !text.contains("\\u0000") => self.read(&text),
            _ => Err(BadFile::Damaged),
        }
    }
}

fn fits(text: &str, longest: usize) -> bool {
    text.len() <= longest || text.chars().nth(longest).is_none()
}

impl Set {
    pub fn to_text(&self) -> String {
        Kind::Set.write(self)
    }

    /// For what [`Set::to_text`] gave.
    pub fn from_text(text: &str) -> Result<Self, BadFile> {
        Kind::Set.read(text)
    }

    /// Its game must then [`Set::validate`] it.
    pub fn from_file(bytes: &[u8]) -> Result<Self, BadFile> {
        let set: Self = Kind::Set.read_bytes(bytes, LARGEST_SET)?;
        let is_sound =
            is_id(&set.id) && fits(&set.title, LONGEST_TITLE) && fits(&set.remark, LONGEST_TEXT);
        is_sound.then_some(set).ok_or(BadFile::Damaged)
    }

    pub fn validate<G: Game>(&self) -> Result<(), BadFile> {
        let mut ids = HashSet::new();
        let is_damaged = |problem: &Problem| {
            let Problem { title, words, remark, explanation, answers, marks, .. } = problem;
            let mut texts = [words, remark, explanation].into_iter().chain(answers);
            !is_id(&problem.id)
                || !fits(title, LONGEST_TITLE)
                || answers.len() > MOST_ANSWERS
                || marks.len() > MOST_MARKS
                || texts.any(|text| !fits(text, LONGEST_TEXT))
                || !problem.is_legal::<G>()
        };
        let damaged = self.problems.iter().position(|it| is_damaged(it) || !ids.insert(&it.id));
        damaged.map_or(Ok(()), |index| Err(BadFile::Problem(index + 1)))
    }
}

fn is_id(text: &str) -> bool {
    (1..=32).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

impl Answers {
    pub fn to_text(&self) -> String {
        Kind::Answers.write(self)
    }

    pub fn from_file(bytes: &[u8]) -> Result<Self, BadFile> {
        let mut answers: Self = Kind::Answers.read_bytes(bytes, LARGEST_ANSWERS)?;
        answers.name = answers.name.replace(char::is_control, " ").trim().into();
        let mut moves = answers
            .attempts
            .values()
            .flat_map(|it| it.wrong.iter().chain(&it.solution).chain(&it.unjudged));
        let is_sound = is_id(&answers.set)
            && is_id(&answers.pupil)
            && [&answers.title, &answers.name].iter().all(|text| fits(text, LONGEST_TITLE))
            && moves.all(|text| fits(text, LONGEST_TEXT));
        is_sound.then_some(answers).ok_or(BadFile::Damaged)
    }
}

/// Reads a list, and gives up as soon as it is longer than a set can be.
pub(crate) fn bounded<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    source: D,
) -> Result<Vec<T>, D::Error> {
    struct List<T>(PhantomData<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for List<T> {
        type Value = Vec<T>;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str("a list")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Vec<T>, A::Error> {
            let mut list = Vec::new();
            while let Some(item) = items.next_element()? {
                if list.len() == MOST_PROBLEMS {
                    return Err(A::Error::custom(TOO_MANY));
                }
                list.push(item);
            }
            Ok(list)
        }
    }

    source.deserialize_seq(List(PhantomData))
}

pub(crate) fn is_too_many(error: &serde_json::Error) -> bool {
    error.to_string().starts_with(TOO_MANY)
}
