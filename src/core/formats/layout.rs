//! Which format a text is in.

use std::iter::once;

use super::{
    BadRecord, Cause, Doubt, GameRecord, Reading, bdt, contest, diagram, letter_pairs, links,
    moves, numbers, playok, psq, renjunet, sgf, stones,
};

pub type Games<'a> = Box<dyn Iterator<Item = Result<GameRecord, BadRecord>> + Send + 'a>;

#[derive(Clone, Debug)]
pub enum Layout {
    RenjuNet,
    Psq,
    Sgf,
    PlayOk,
    Contest,
    Bdt,
    Links,
    Rec,
    Ban,
    Yixin,
    Diagram(diagram::Layout),
    Stones,
    LetterPairs,
    Moves(moves::Layout),
}

impl Layout {
    pub fn of(text: &str, reading: Reading) -> Result<Self, Cause> {
        if is_json(text) {
            return Err(if text.contains("\"puzzles\"") {
                Cause::ProblemBook
            } else {
                Cause::Json
            });
        }
        // A name or a comment in one format may look like the start of another.
        let sgf_start = sgf::find_game(text);
        let before_sgf = &text[..sgf_start.unwrap_or(text.len())];
        Ok(match sgf_start {
            _ if renjunet::has_root(before_sgf) => Self::RenjuNet,
            _ if before_sgf.lines().any(psq::is_header) => Self::Psq,
            _ if before_sgf.lines().any(playok::is_tag) => Self::PlayOk,
            _ if contest::has_game(before_sgf) => Self::Contest,
            Some(_) => Self::Sgf,
            None if bdt::has_game(text) => Self::Bdt,
            None if links::games(text).next().is_some() => Self::Links,
            None if psq::is_rec(text) => Self::Rec,
            None if numbers::is_ban(text) => Self::Ban,
            None if numbers::is_sav(text) => Self::Yixin,
            None if playok::has_choices(text) => Self::PlayOk,
            None if stones::has_list(text) => Self::Stones,
            None if letter_pairs::has_game(text) => Self::LetterPairs,
            None => match diagram::Layout::of(text, reading) {
                Some(layout) => Self::Diagram(layout),
                None => Self::Moves(moves::Layout::of(text, reading)),
            },
        })
    }

    pub fn doubts(&self) -> &[Doubt] {
        match self {
            Self::Moves(layout) => &layout.doubts,
            Self::Diagram(layout) => layout.doubt.as_slice(),
            _ => &[],
        }
    }

    pub fn games<'a>(&self, text: &'a str) -> Games<'a> {
        match self {
            Self::RenjuNet => Box::new(renjunet::games(text)),
            Self::Psq => Box::new(psq::games(text)),
            Self::Sgf => Box::new(sgf::games(text)),
            Self::PlayOk => Box::new(playok::games(text)),
            Self::Contest => Box::new(contest::games(text)),
            Self::Bdt => Box::new(bdt::games(text)),
            Self::Links => Box::new(links::games(text)),
            Self::Rec => Box::new(once(psq::read_rec(text))),
            Self::Ban => Box::new(once(numbers::read_ban(text))),
            Self::Yixin => Box::new(once(numbers::read_sav(text))),
            Self::Diagram(layout) => Box::new(layout.games(text)),
            Self::Stones => Box::new(stones::games(text)),
            Self::LetterPairs => Box::new(letter_pairs::games(text)),
            Self::Moves(layout) => Box::new(layout.games(text)),
        }
    }

    /// About how many games `text` holds.
    pub fn estimate_games(&self, text: &str) -> usize {
        let sign = match self {
            Self::RenjuNet => "<game ",
            Self::Psq => "Piskvorky",
            Self::Sgf => "SZ[",
            Self::PlayOk => "[Result",
            Self::Contest => "{[",
            _ => "\n",
        };
        text.matches(sign).count().max(1)
    }
}

/// Whether a line near the start opens an object with a key, alone or in a list.
fn is_json(text: &str) -> bool {
    let mut rest = text;
    for line in text.split_inclusive('\n').take(10).take_while(|line| !line.contains("(;")) {
        let object = rest.trim_start_matches(|c: char| c.is_whitespace() || c == '[');
        if object.strip_prefix('{').is_some_and(|it| it.trim_start().starts_with('"')) {
            return true;
        }
        rest = &rest[line.len()..];
    }
    false
}
