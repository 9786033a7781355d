//! Positions as lists of stones: `black ; white`, `black/white`, or `Black: …` and `White: …`.

use super::moves::{self, count_moves, has_stray_point, named_rule, plain, words};
use super::record::{read_rule, size_for};
use super::{BadRecord, Cause, GameRecord, Move};
use crate::gomoku::{Colour, SetUp};
use crate::grid::Point;
use crate::text::excerpt;

/// In small letters.
const LABELS: [(Colour, &[&str]); 2] = [
    (Colour::Black, &["black", "b", "чёрные", "черные", "黑棋", "黑子", "黑方", "黑", "黒"]),
    (Colour::White, &["white", "w", "белые", "白棋", "白子", "白方", "白"]),
];
const TO_MOVE: [(Colour, &[&str]); 2] = [
    (Colour::Black, &["black to ", "黑先", "黒先", "ход чёрных", "ход черных"]),
    (Colour::White, &["white to ", "白先", "ход белых"]),
];

/// What one line holds.
enum Line {
    /// Both colours, after any title.
    Position(String, [Vec<Point>; 2]),
    /// Colours by name, each with its stones. Without a name, more of the last colour's.
    Labelled(Vec<(Option<Colour>, Vec<Point>)>),
    Other,
}

pub fn has_list(text: &str) -> bool {
    let has_stones = |text: &str| match Line::read(text) {
        Line::Position(..) => true,
        Line::Labelled(lists) => lists.iter().any(|it| it.0.is_some() && !it.1.is_empty()),
        Line::Other => false,
    };
    // A label may stand on the line above its stones.
    let labels = text.lines().take(moves::SAMPLE).filter(|text| !text.trim().is_empty());
    let bare = labels.map(Line::read).map(|line| match line {
        Line::Labelled(lists) => lists.first().map(|it| (it.0.is_some(), it.1.is_empty())),
        _ => None,
    });
    let (label, stones) = (Some((true, true)), Some((false, false)));
    text.lines().take(moves::SAMPLE).any(has_stones)
        || bare
            .collect::<Vec<_>>()
            .windows(4)
            .any(|it| it[..2] == [label, stones] && it[2..].contains(&label))
}

/// The side that a line such as `White to move` names, unless both are named.
pub fn stated_side(text: &str) -> Option<Colour> {
    let text = text.to_lowercase();
    let mut named = TO_MOVE.into_iter().filter(|(_, all)| all.iter().any(|it| text.contains(it)));
    named.next().filter(|_| named.next().is_none()).map(|(colour, _)| colour)
}

/// A record without moves. Unless `side` is stated, the counts must tell who moves.
pub fn position(
    [mut black, mut white]: [Vec<Point>; 2],
    side: Option<Colour>,
    line: usize,
) -> Result<GameRecord, BadRecord> {
    let by_count = black.len().checked_sub(white.len()).and_then(|it| Colour::BOTH.get(it));
    let counts = Cause::Counts { black: black.len(), white: white.len() };
    let to_move = side.or(by_count.copied()).ok_or(counts.on_line(line))?;
    black.sort();
    white.sort();
    let size = size_for(black.iter().chain(&white).copied());
    Ok(GameRecord { set_up: Some(SetUp { black, white, to_move }), ..GameRecord::of_size(size) })
}

pub fn games(text: &str) -> impl Iterator<Item = Result<GameRecord, BadRecord>> {
    let heading = || text.lines().take(moves::SAMPLE);
    let rule = heading().find_map(|text| named_rule(&plain(text)).map(read_rule)).transpose();
    let side =
        stated_side(&heading().filter(|it| count_moves(it) == 0).collect::<Vec<_>>().join("\n"));
    let mut lines = text.lines().zip(1..).map(|(text, line)| (Line::read(text), text, line));
    let (mut lists, mut ready) = (Vec::<List>::new(), Vec::new().into_iter());
    let games = std::iter::from_fn(move || {
        while ready.len() == 0 {
            let next = lines.next();
            let last = match next {
                None if lists.is_empty() => return None,
                None => None,
                Some((Line::Position(title, stones), _, line)) => {
                    let record = position(stones, stated_side(&title).or(side), line);
                    Some(record.map(|mut record| {
                        record.inform("GN", &title);
                        record
                    }))
                }
                Some((Line::Labelled(more), text, line)) => match add(&mut lists, more, line) {
                    Some(()) => continue,
                    None => Some(Err(Cause::NotUnderstood(excerpt(text)).on_line(line))),
                },
                Some((Line::Other, text, _)) if !has_stray_point(&plain(text)) => continue,
                Some((Line::Other, text, line)) => {
                    // The lists so far may lack the stones of this line.
                    lists.clear();
                    Some(Err(Cause::NotUnderstood(excerpt(text)).on_line(line)))
                }
            };
            let mut records = labelled(&std::mem::take(&mut lists), side);
            records.extend(last);
            ready = records.into_iter();
        }
        ready.next()
    });
    games.map(move |game| Ok(GameRecord { rule: rule.clone()?.flatten(), ..game? }))
}

/// One colour's stones under one label.
struct List {
    colour: Colour,
    points: Vec<Point>,
    line: usize,
}

/// `None` if stones come before any label.
fn add(lists: &mut Vec<List>, more: Vec<(Option<Colour>, Vec<Point>)>, line: usize) -> Option<()> {
    for (colour, points) in more {
        match colour {
            Some(colour) => lists.push(List { colour, points, line }),
            None => lists.last_mut()?.points.extend(points),
        }
    }
    Some(())
}

/// With a label before each stone they are a game. Otherwise each two lists are a position.
fn labelled(lists: &[List], side: Option<Colour>) -> Vec<Result<GameRecord, BadRecord>> {
    if lists.len() > 2 && lists.iter().all(|list| list.points.len() == 1) {
        let mut record = GameRecord::of_size(size_for(lists.iter().map(|list| list.points[0])));
        let mut moves = lists.iter().map(|it| Move {
            colour: it.colour,
            point: Some(it.points[0]),
            line: it.line,
        });
        return vec![moves.try_for_each(|played| record.push(played)).map(|()| record)];
    }
    let pair = |pair: &[List]| {
        let of = |colour: Colour| {
            pair.iter()
                .filter(|it| it.colour == colour)
                .flat_map(|it| &it.points)
                .copied()
                .collect()
        };
        position(Colour::BOTH.map(of), side, pair[0].line)
    };
    lists.chunks(2).map(pair).collect()
}

impl Line {
    fn read(text: &str) -> Self {
        let text = plain(text);
        if text.trim_start().starts_with('#') {
            return Self::Other;
        }
        Self::position(&text).or_else(|| Self::labelled(&text)).unwrap_or(Self::Other)
    }

    fn position(text: &str) -> Option<Self> {
        let separator = [';', '/'].into_iter().find(|&it| text.contains(it))?;
        let text = if text.matches(';').count() > 1 {
            text.trim_end().trim_end_matches(';')
        } else {
            text
        };
        let (rest, white) = text.rsplit_once(separator)?;
        let (title, black) = rest.rsplit_once([separator, ':']).unwrap_or(("", rest));
        let [black, white] = [points(black)?, points(white)?];
        // Semicolons also stand between single moves, and after the last.
        let is_moves = separator == ';' && (white.is_empty() || black.len() < 2 && white.len() < 2);
        let is_list =
            !is_moves && !black.is_empty() && count_moves(title) == 0 && label(title).is_none();
        // A spreadsheet may put each cell in quotes.
        let quoted = title.trim().strip_prefix('"').and_then(|it| it.strip_suffix('"'));
        let title = quoted.map_or(title.into(), |it| it.replace("\"\"", "\""));
        is_list.then(|| Self::Position(title.trim().into(), [black, white]))
    }

    fn labelled(text: &str) -> Option<Self> {
        let (text, mut lists) = (text.to_lowercase(), Vec::<(Option<Colour>, Vec<Point>)>::new());
        let mut has_number = false;
        for word in words(&text).filter(|word| !["stones", "stone", "/", "-", "="].contains(word)) {
            if let Some(colour) = label(word) {
                lists.push((Some(colour), Vec::new()));
                has_number = false;
            } else if word.parse::<usize>().is_ok() {
                has_number = true;
            } else if has_number {
                // Only a label may follow a number: numbered points are moves.
                return None;
            } else if let Some((_, points)) = lists.last_mut() {
                points.push(word.parse().ok()?);
            } else {
                lists.push((None, vec![word.parse().ok()?]));
            }
        }
        // A label among moves, as in PlayOK's swaps, lists no stones.
        let is_list = lists.len() == 1 || lists.iter().all(|it| it.0.is_some());
        (is_list && !lists.is_empty() && !has_number).then_some(Self::Labelled(lists))
    }
}

fn label(word: &str) -> Option<Colour> {
    let word = word.trim().to_lowercase();
    LABELS.into_iter().find(|(_, labels)| labels.contains(&&*word)).map(|(colour, _)| colour)
}

/// `None` if the text holds anything else.
pub fn points(text: &str) -> Option<Vec<Point>> {
    words(text).map(|word| word.parse().ok()).collect()
}
