//! PlayOK's text: tags as in chess, then numbered moves with the choices of Swap2 among them.
//!
//! Its tags and its result name the seats. "Black" is whoever set out the first stones.

use std::collections::HashSet;

use super::moves::{self, plain, words};
use super::opening::Choices;
use super::record::{dashed_date, known, read_size};
use super::{BadRecord, Cause, GameRecord};
use crate::gomoku::{Action, Colour, Opening, Rule};
use crate::grid::{BadPoint, Point};
use crate::text::excerpt;

const GOMOKU: &str = "61";
/// Keeps the turn of a seat that has nothing to do.
const WAIT: &str = "--";
const SGF_NAMES: [(&str, &str); 4] =
    [("event", "EV"), ("site", "PC"), ("round", "RO"), ("timecontrol", "TM")];

pub fn is_tag(line: &str) -> bool {
    tag(line).is_some()
}

/// Whether text without tags starts as a game with a choice of colour does.
pub fn has_choices(text: &str) -> bool {
    let start: Vec<&str> =
        words(text).filter(|word| word.parse::<usize>().is_err()).take(9).collect();
    let is_point = |word: &&str| word.parse::<Point>().is_ok();
    let stones = start.iter().take_while(|word| is_point(word)).count();
    let choice = start[stones..].iter().position(|&word| word != WAIT).map(|it| stones + it);
    [3, 5].contains(&stones)
        && choice.is_some_and(|at| colour(start[at]).is_some() && start[at..].iter().any(is_point))
}

/// Its name in small letters, and its value.
fn tag(line: &str) -> Option<(String, &str)> {
    let inner = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let (name, value) = inner.strip_prefix('[')?.strip_suffix(']')?.split_once(['"', '“'])?;
    let (name, value) = (name.trim(), value.trim_end().strip_suffix(['"', '”'])?);
    let is_name = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphabetic());
    is_name.then(|| (name.to_lowercase(), value))
}

fn colour(word: &str) -> Option<Colour> {
    let named = ["black", "white"].iter().position(|name| word.eq_ignore_ascii_case(name));
    named.map(|index| Colour::BOTH[index])
}

pub fn games(text: &str) -> impl Iterator<Item = Result<GameRecord, BadRecord>> {
    // Whatever stands before the first tag is a title.
    let title = text.lines().position(is_tag).unwrap_or(0);
    let lines = text.lines().zip(1..).skip(title);
    let mut lines = lines.filter(|(line, _)| !line.trim().is_empty()).peekable();
    std::iter::from_fn(move || {
        lines.peek()?;
        let (mut game, mut fault) = (Reader::new(), Ok(()));
        let mut names = HashSet::new();
        while let Some((name, line)) =
            lines.peek().and_then(|&(text, line)| Some((tag(text)?.0, line)))
        {
            // A tag that comes again is the next game's, so this one has no moves.
            if !names.insert(name) {
                return Some(Err(Cause::CutOff.on_line(line - 1)));
            }
            let (text, _) = lines.next()?;
            fault = fault.and_then(|()| game.read_tag(text).map_err(|cause| cause.on_line(line)));
        }
        while let Some((text, line)) = lines.next_if(|(text, _)| !is_tag(text)) {
            fault = fault.and_then(|()| game.read_moves(text, line));
        }
        Some(fault.and_then(|()| game.finish()))
    })
}

/// Until the end, the record's names and result go by seat.
pub struct Reader {
    record: GameRecord,
    ratings: [String; 2],
    /// The seats take turns at the words, whoever placed the stones.
    turns: usize,
    choices: Choices,
    has_swapped: bool,
    has_ended: bool,
}

impl Reader {
    pub fn new() -> Self {
        let (record, ratings) = (GameRecord::of_size(15), Default::default());
        let choices = Choices::default();
        Self { record, ratings, choices, turns: 0, has_swapped: false, has_ended: false }
    }

    fn read_tag(&mut self, line: &str) -> Result<(), Cause> {
        let (Some((name, value)), record) = (tag(line), &mut self.record) else { return Ok(()) };
        match &*name {
            "black" => record.names[0] = known(value).unwrap_or_default(),
            "white" => record.names[1] = known(value).unwrap_or_default(),
            "blackelo" => self.ratings[0] = value.into(),
            "whiteelo" => self.ratings[1] = value.into(),
            "date" => record.date = dashed_date(value),
            "result" => record.result = moves::result(value),
            "gametype" => {
                let mut fields = value.split(',').map(str::trim);
                if fields.next() != Some(GOMOKU) {
                    return Err(Cause::OtherGame(excerpt(value)));
                }
                record.size = fields.next().map_or(Ok(record.size), read_size)?;
                record.rule = Some(Rule::Standard);
            }
            _ => {
                if let Some((_, own)) = SGF_NAMES.iter().find(|(known, _)| *known == name) {
                    record.inform(own, value);
                }
            }
        }
        Ok(())
    }

    pub fn read_moves(&mut self, text: &str, line: usize) -> Result<(), BadRecord> {
        let text = plain(text);
        for word in words(&text).filter(|word| word.parse::<usize>().is_err()) {
            let (record, result) = (&mut self.record, moves::result(word));
            match (word.parse::<Point>(), colour(word)) {
                (Err(BadPoint::Unreadable), _) if self.has_ended => {}
                (_, Some(taken)) => {
                    self.has_swapped = Colour::BOTH[self.turns % 2] != taken;
                    // Adding two stones has no word of its own.
                    if record.moves.len() == 5 {
                        self.choices.push(3, Action::AddTwo);
                    }
                    self.choices.push(record.moves.len(), Action::Take(taken));
                }
                _ if word == WAIT => {}
                _ if result.is_some() => (record.result, self.has_ended) = (result, true),
                _ if word.eq_ignore_ascii_case("pass") => record.push_in_turn(None, line)?,
                (Ok(point), _) if !self.has_ended => record.push_in_turn(Some(point), line)?,
                _ => {
                    return Err(
                        Cause::NotAMove(excerpt(word)).at_move(line, record.moves.len() + 1)
                    );
                }
            }
            self.turns += 1;
        }
        Ok(())
    }

    pub fn finish(self) -> Result<GameRecord, BadRecord> {
        let Self { mut record, mut ratings, choices, has_swapped, has_ended, .. } = self;
        // A game with a result in its tags repeats it after the last move.
        if record.result.is_some() && !has_ended && record.winner_by_five().is_none() {
            return Err(Cause::CutOff.on_line(record.moves.last().map_or(0, |last| last.line)));
        }
        if choices.count() > 0 {
            record.adopt_opening(Opening::Swap2, choices);
        }
        if has_swapped {
            record.names.reverse();
            ratings.reverse();
            record.result = record.result.map(|result| result.reversed());
        }
        record.inform("BR", &ratings[0]);
        record.inform("WR", &ratings[1]);
        Ok(record)
    }
}
