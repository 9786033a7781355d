//! What a player, or a file, says about one position.

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use crate::grid::Point;
use crate::symmetry::Symmetry;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub comment: String,
    /// Of the move that led here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub judgement: Option<Judgement>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<Mark>,
    /// What the move that led here left on its player's clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_left_ms: Option<u64>,
    /// SGF properties that are kept only to be written back.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub properties: Vec<Property>,
    /// SGF variations from here that a tree cannot hold, kept as text for the same reason.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unread: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Judgement {
    VeryGood,
    Good,
    Interesting,
    Doubtful,
    Bad,
    VeryBad,
}

/// In the Tower of Hanoi, a point's column is a peg and its row a level on that peg.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    /// A library may have millions, so short text takes no memory of its own.
    Label(Point, CompactString),
    Triangle(Point),
    Circle(Point),
    Square(Point),
    Cross(Point),
    Arrow(Point, Point),
}

/// Its values are as the file has them, escapes and all.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Property {
    pub name: String,
    pub values: Vec<String>,
}

impl Notes {
    pub const NONE: &Self = &Self {
        comment: String::new(),
        judgement: None,
        marks: Vec::new(),
        time_left_ms: None,
        properties: Vec::new(),
        unread: Vec::new(),
    };

    pub fn is_empty(&self) -> bool {
        self == Self::NONE
    }

    pub fn is_empty_but_for_time(&self) -> bool {
        *self == Self { time_left_ms: self.time_left_ms, ..Self::default() }
    }

    /// The last value of a kept property.
    pub fn property(&self, name: &str) -> Option<&str> {
        Some(self.properties.iter().find(|property| property.name == name)?.values.last()?)
    }

    /// Adds `mark` in place of any other on its point. If the same kind is there, it is removed.
    pub fn toggle(&mut self, mark: Mark) {
        let kind = std::mem::discriminant(&mark);
        let rivals: Vec<Mark> =
            self.marks.extract_if(.., |it| it.place() == mark.place()).collect();
        if !rivals.iter().any(|rival| std::mem::discriminant(rival) == kind) {
            self.marks.push(mark);
        }
    }

    /// Adds `mark` in place of any other on its point.
    pub fn put_mark(&mut self, mark: Mark) {
        self.marks.retain(|own| own.place() != mark.place());
        self.marks.push(mark);
    }

    pub fn take_label(&mut self, point: Option<Point>) -> Option<Mark> {
        let is_there = |mark: &mut Mark| matches!(mark, Mark::Label(at, _) if Some(*at) == point);
        self.marks.extract_if(.., is_there).next()
    }

    /// Adds `mark`, unless its place is taken.
    pub fn add_mark(&mut self, mark: Mark) {
        if self.marks.iter().all(|own| own.place() != mark.place()) {
            self.marks.push(mark);
        }
    }

    /// Takes in what the player has since said of the same position.
    pub fn merge(&mut self, later: Self) {
        if later.comment.contains(&self.comment) {
            self.comment = later.comment;
        } else if !self.comment.contains(&later.comment) {
            self.comment = format!("{}\n\n{}", self.comment, later.comment).trim_start().into();
        }
        self.judgement = later.judgement.or(self.judgement);
        for mark in later.marks {
            self.add_mark(mark);
        }
    }

    /// What is said of the same position when it lies otherwise. Kept SGF text cannot be turned.
    pub fn turned(&self, turn: Symmetry, size: u8) -> Self {
        Self {
            comment: turn.text(&self.comment, size),
            judgement: self.judgement,
            marks: self.marks.iter().map(|mark| mark.turned(turn, size)).collect(),
            ..Self::default()
        }
    }

    /// Whether they say all that `other` says.
    pub fn includes(&self, other: &Self) -> bool {
        self.comment.contains(&other.comment)
            && (other.judgement.is_none() || self.judgement == other.judgement)
            && other.marks.iter().all(|mark| self.marks.contains(mark))
            && other.properties.iter().all(|property| self.properties.contains(property))
            && other.unread.iter().all(|text| self.unread.contains(text))
    }

    /// The first letter that no label here has, until all are used.
    pub fn free_letter(&self) -> Option<String> {
        let is_used = |letter: &String| {
            self.marks.iter().any(|mark| matches!(mark, Mark::Label(_, text) if text == letter))
        };
        ('A'..='Z').chain('a'..='z').map(String::from).find(|letter| !is_used(letter))
    }
}

impl Judgement {
    pub fn sign(self) -> &'static str {
        match self {
            Self::VeryGood => "!!",
            Self::Good => "!",
            Self::Interesting => "!?",
            Self::Doubtful => "?!",
            Self::Bad => "?",
            Self::VeryBad => "??",
        }
    }
}

impl Mark {
    pub fn turned(&self, turn: Symmetry, size: u8) -> Self {
        let mut mark = self.clone();
        match &mut mark {
            Self::Label(point, _)
            | Self::Triangle(point)
            | Self::Circle(point)
            | Self::Square(point)
            | Self::Cross(point) => *point = turn.apply(*point, size),
            Self::Arrow(from, to) => {
                (*from, *to) = (turn.apply(*from, size), turn.apply(*to, size))
            }
        }
        mark
    }

    /// Its point and, for an arrow, the point that it leads to.
    pub fn place(&self) -> (Point, Option<Point>) {
        match *self {
            Self::Label(point, _)
            | Self::Triangle(point)
            | Self::Circle(point)
            | Self::Square(point)
            | Self::Cross(point) => (point, None),
            Self::Arrow(from, to) => (from, Some(to)),
        }
    }
}
