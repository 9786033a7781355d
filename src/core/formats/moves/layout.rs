//! What move text leaves unsaid: whether each line is a game, and whether the columns skip I.

use super::words::{Line, count_moves, named_rule};
use super::{narrow, plain, read};
use crate::formats::record::size_for;
use crate::formats::{BadRecord, Cause, Doubt, GameRecord, Reading};

/// How many lines are looked at.
pub const SAMPLE: usize = 40;
/// A line with fewer moves is no game.
const SHORTEST_GAME: usize = 3;
/// So many stones on both sides of column I, and none on it, are hardly chance.
const STONES_AROUND_I: usize = 12;
const COLUMN_I: u8 = 8;

#[derive(Clone, Debug)]
pub struct Layout {
    game_per_line: bool,
    skips_i: bool,
    pub doubts: Vec<Doubt>,
}

impl Layout {
    /// In doubt, the text is one game with a column I, unless that reading breaks the rules.
    pub fn of(text: &str, reading: Reading) -> Self {
        let mut layout = Self { game_per_line: false, skips_i: false, doubts: Vec::new() };
        match reading.game_per_line {
            Some(said) => layout.game_per_line = said,
            None => layout.judge_lines(text),
        }
        let sample: Vec<GameRecord> = layout.games(text).take(SAMPLE).flatten().collect();
        if reading.skips_i.is_none() && may_skip_i(&sample) {
            layout.doubts.push(Doubt::SkipsI(false));
        }
        Self { skips_i: reading.skips_i == Some(true), ..layout }
    }

    fn judge_lines(&mut self, text: &str) {
        let lines: Vec<_> = lines_with_moves(text).take(SAMPLE).collect();
        let games =
            lines.iter().filter_map(|&line| read([line].into_iter()).ok()?.check(None).ok());
        let starts: Vec<_> =
            games.filter(|it| it.actions.len() >= SHORTEST_GAME).map(|it| it.actions[0]).collect();
        if starts.len() < 2 || 2 * starts.len() <= lines.len() {
            return;
        }
        let whole = read(text.lines().zip(1..)).and_then(|record| record.check(None));
        self.game_per_line = whole.is_err();
        let repeats_a_start = (1..starts.len()).any(|it| starts[..it].contains(&starts[it]));
        if !self.game_per_line || !repeats_a_start {
            self.doubts.push(Doubt::GamePerLine(self.game_per_line));
        }
    }

    pub fn games<'a>(
        &self,
        text: &'a str,
    ) -> impl Iterator<Item = Result<GameRecord, BadRecord>> + Send + use<'a> {
        let Self { game_per_line, skips_i, .. } = *self;
        let whole = (!game_per_line).then(|| read(text.lines().zip(1..)));
        let lines = game_per_line.then(|| lines_with_moves(text)).into_iter().flatten();
        let rule =
            text.lines().zip(1..).take(SAMPLE).find(|(it, _)| named_rule(&narrow(it)).is_some());
        let games =
            whole.into_iter().chain(lines.map(move |it| read(rule.into_iter().chain([it]))));
        games.map(move |game| if skips_i { without_column_i(game?) } else { game })
    }
}

fn lines_with_moves(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let has_moves = |line: &str| match Line::of(&plain(line), true) {
        Line::Moves { text, .. } => count_moves(text) > 0,
        Line::Remark => false,
        Line::Unclear => true,
    };
    text.lines().zip(1..).filter(move |(line, _)| has_moves(line))
}

fn may_skip_i(games: &[GameRecord]) -> bool {
    let stones = games.iter().flat_map(GameRecord::played);
    let has = |column: u8| stones.clone().any(|point| point.column == column);
    if has(COLUMN_I) {
        return false;
    }
    let is_avoided =
        has(COLUMN_I - 1) && has(COLUMN_I + 1) && stones.clone().count() >= STONES_AROUND_I;
    is_avoided
        || games.iter().any(|game| {
            without_column_i(game.clone()).is_ok_and(|other| {
                other.size < game.size
                    || other.winner_by_five().is_some() && game.winner_by_five().is_none()
            })
        })
}

fn without_column_i(mut record: GameRecord) -> Result<GameRecord, BadRecord> {
    for (played, number) in record.moves.iter_mut().zip(1..) {
        match &mut played.point {
            Some(point) if point.column == COLUMN_I => {
                return Err(Cause::OffBoard(format!("'{point}'")).at_move(played.line, number));
            }
            Some(point) if point.column > COLUMN_I => point.column -= 1,
            _ => {}
        }
    }
    Ok(GameRecord { size: size_for(record.played()), ..record })
}
