//! Reads what an engine says of its search, in the forms of Rapfi, Embryo and Yixin.

use pavilion_core::gomoku::{Action, Position};
use pavilion_core::grid::Point;

use crate::Verdict;
use crate::protocol::wire;

/// A move that an outside engine favours, with as much as it has said about it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OutsideLine {
    /// The move, and the play expected after it. The rules accept them all.
    pub line: Vec<Action>,
    /// For the colour that makes the move. A win or a loss is the engine's word, and no proof.
    pub verdict: Option<Verdict>,
    /// On the engine's own scale, where more is better for that colour.
    pub score: Option<i32>,
    pub depth: Option<u8>,
}

/// Where the lines come from, the poorest first. A poorer source is ignored once a better one speaks.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Source {
    BestMove,
    Messages,
    Detail,
}

pub struct Lines<'a> {
    position: &'a Position,
    /// By the engine's rank. One with no moves is not known yet.
    ranked: Vec<OutsideLine>,
    /// The last line for each move that has lost its rank. The engine may yet come back to one.
    displaced: Vec<OutsideLine>,
    /// The rank and the line that it is in the middle of describing.
    draft: Option<(usize, OutsideLine)>,
    /// How many lines it describes at each depth.
    count: usize,
    source: Source,
}

impl<'a> Lines<'a> {
    pub fn new(position: &'a Position, wanted: usize) -> Self {
        let ranked = vec![OutsideLine::default(); wanted.max(1)];
        Self {
            position,
            ranked,
            displaced: Vec::new(),
            draft: None,
            count: 1,
            source: Source::BestMove,
        }
    }

    /// Best first, with no move twice.
    pub fn best(&self) -> Vec<OutsideLine> {
        let mut best: Vec<OutsideLine> = Vec::new();
        for line in self.ranked.iter().filter(|it| !it.line.is_empty()) {
            if best.iter().all(|better| better.line[0] != line.line[0]) {
                best.push(line.clone());
            }
        }
        // Rapfi gives each line as it is found, and a later one may turn out better.
        let merit = |it: &OutsideLine| it.verdict.unwrap_or(Verdict::Draw).merit();
        best.sort_by(|a, b| merit(b).total_cmp(&merit(a)).then(b.score.cmp(&a.score)));
        best
    }

    /// The lines once the engine has chosen its move, which comes first whatever it said before.
    pub fn ending_with(&self, chosen: Action) -> Vec<OutsideLine> {
        let mut best = self.best();
        let known = best.iter().position(|it| it.line[0] == chosen).map(|rank| best.remove(rank));
        let known =
            known.or_else(|| self.displaced.iter().find(|it| it.line[0] == chosen).cloned());
        // Messages are for people, so they are believed only if they bear the move out.
        best.retain(|_| known.is_some() || self.source == Source::Detail);
        best.insert(0, known.unwrap_or(OutsideLine { line: vec![chosen], ..Default::default() }));
        best.truncate(self.ranked.len());
        best
    }

    /// Takes in one line of output, and tells whether there is something new to show.
    pub fn read(&mut self, text: &str) -> bool {
        if let Some(point) = text.strip_prefix("MESSAGE REALTIME BEST ") {
            let line = self.legal_line(point, wire::read_point);
            let is_news =
                self.source == Source::BestMove && !line.is_empty() && line != self.ranked[0].line;
            if is_news {
                self.ranked[0].line = line;
            }
            return is_news;
        }
        if text.starts_with("MESSAGE depth ") && self.source <= Source::Messages {
            return self.read_message(text).is_some();
        }
        let Some((key, value)) = text.strip_prefix("INFO ").map(wire::split_keyword) else {
            return false;
        };
        match (key.as_str(), self.draft.take()) {
            ("PV", Some((rank, line))) if value == "DONE" => return self.finish(rank, line),
            ("PV", _) => self.draft = value.parse().ok().map(|rank| (rank, OutsideLine::default())),
            (key, Some((rank, mut line))) => {
                self.describe(&mut line, key, value);
                self.draft = Some((rank, line));
            }
            (_, None) => {}
        }
        false
    }

    fn describe(&mut self, line: &mut OutsideLine, key: &str, value: &str) {
        match key {
            "NUMPV" => self.count = value.parse().unwrap_or(1),
            "DEPTH" => line.depth = value.parse().ok(),
            "BESTLINE" => line.line = self.legal_line(value, wire::read_point),
            "EVAL" => {
                (line.verdict, line.score) = (mate(value).or(line.verdict), value.parse().ok())
            }
            "WINRATE" => {
                let chance = value.parse().ok().filter(|chance| (0.0..=1.0).contains(chance));
                line.verdict = line.verdict.or(chance.map(|chance| Verdict::Estimate { chance }));
            }
            _ => {}
        }
    }

    /// Embryo's form: `MESSAGE depth 13-24 multipv 2 ev 46 n 572k pv j8 i8`.
    fn read_message(&mut self, text: &str) -> Option<()> {
        let (head, moves) = text.split_once(" pv ").filter(|(head, _)| !head.contains("bound"))?;
        let after = |key| head.split(' ').skip_while(|&word| word != key).nth(1);
        let rank = after("multipv").unwrap_or("1").parse::<usize>().ok()?.checked_sub(1)?;
        let (verdict, score) = (mate(after("ev")?), after("ev")?.parse().ok());
        let depth = after("depth")?.split('-').next()?.parse().ok();
        // The labels are Yixin-Board's. Rapfi's, which are in capitals, are not.
        let point = |label: &str| {
            let seen: Point = label.parse().ok().filter(|_| !label.contains(char::is_uppercase))?;
            Some(Point::new((self.position.size() - 1).checked_sub(seen.row)?, seen.column))
        };
        let line = self.legal_line(moves, point);
        let is_sound = !line.is_empty() && (verdict.is_some() || score.is_some());
        is_sound.then(|| {
            self.put(rank, OutsideLine { line, verdict, score, depth }, Source::Messages)
        })?
    }

    fn finish(&mut self, rank: usize, line: OutsideLine) -> bool {
        self.put(rank, line, Source::Detail).is_some()
            && rank + 1 >= self.count.min(self.ranked.len())
    }

    /// `None` for a rank that was not asked for.
    fn put(&mut self, rank: usize, line: OutsideLine, source: Source) -> Option<()> {
        let old = std::mem::replace(self.ranked.get_mut(rank)?, line);
        if let Some(&first) = old.line.first() {
            self.displaced.retain(|it| it.line[0] != first);
            self.displaced.push(old);
        }
        self.source = source;
        Some(())
    }

    /// As far as the rules accept it.
    fn legal_line(&self, points: &str, read: impl Fn(&str) -> Option<Point>) -> Vec<Action> {
        let mut position = self.position.clone();
        let play = |point| {
            let action = Action::Place(read(point)?);
            position = position.play(action).ok()?;
            Some(action)
        };
        points.split_whitespace().map_while(play).collect()
    }
}

fn mate(value: &str) -> Option<Verdict> {
    let plies = |sign| value.strip_prefix(sign)?.parse().ok();
    let win = plies("+M").map(|plies| Verdict::Win { plies });
    win.or(plies("-M").map(|plies| Verdict::Loss { plies }))
}
