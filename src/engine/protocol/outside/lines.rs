//! Reads what an engine says of its search, in the extensions of Rapfi and Yixin.

use pavilion_core::gomoku::{Action, Position};

use crate::Verdict;
use crate::protocol::wire;

/// A move that an outside engine favours, with as much as it has said about it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OutsideLine {
    /// The move, and the play expected after it. The rules accept them all.
    pub line: Vec<Action>,
    /// For the colour that makes the move. A win or a loss is the engine's word, and no proof.
    pub verdict: Option<Verdict>,
    pub depth: Option<u8>,
}

pub struct Lines<'a> {
    position: &'a Position,
    /// By the engine's rank. One with no moves is not known yet.
    ranked: Vec<OutsideLine>,
    /// The rank and the line that it is in the middle of describing.
    draft: Option<(usize, OutsideLine)>,
    /// How many lines it describes at each depth.
    count: usize,
    has_detail: bool,
}

impl<'a> Lines<'a> {
    pub fn new(position: &'a Position, wanted: usize) -> Self {
        let ranked = vec![OutsideLine::default(); wanted.max(1)];
        Self { position, ranked, draft: None, count: 1, has_detail: false }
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
        let merit = |it: &OutsideLine| it.verdict.map_or(f32::MIN, Verdict::merit);
        best.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        best
    }

    /// The lines once the engine has chosen its move, which comes first whatever it said before.
    pub fn ending_with(&self, chosen: Action) -> Vec<OutsideLine> {
        let mut best = self.best();
        let known = best.iter().position(|it| it.line[0] == chosen).map(|rank| best.remove(rank));
        best.retain(|_| self.has_detail);
        best.insert(0, known.unwrap_or(OutsideLine { line: vec![chosen], ..Default::default() }));
        best.truncate(self.ranked.len());
        best
    }

    /// Takes in one line of output, and tells whether there is something new to show.
    pub fn read(&mut self, text: &str) -> bool {
        if let Some(point) = text.strip_prefix("MESSAGE REALTIME BEST ") {
            let line = self.legal_line(point);
            let is_news = !self.has_detail && !line.is_empty() && line != self.ranked[0].line;
            if is_news {
                self.ranked[0].line = line;
            }
            return is_news;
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
            "BESTLINE" => line.line = self.legal_line(value),
            // Any other score is on the engine's own scale.
            "EVAL" => line.verdict = mate(value).or(line.verdict),
            "WINRATE" => {
                let chance = value.parse().ok().filter(|chance| (0.0..=1.0).contains(chance));
                line.verdict = line.verdict.or(chance.map(|chance| Verdict::Estimate { chance }));
            }
            _ => {}
        }
    }

    fn finish(&mut self, rank: usize, line: OutsideLine) -> bool {
        let Some(slot) = self.ranked.get_mut(rank) else { return false };
        (*slot, self.has_detail) = (line, true);
        rank + 1 >= self.count.min(self.ranked.len())
    }

    /// As far as the rules accept it.
    fn legal_line(&self, points: &str) -> Vec<Action> {
        let mut position = self.position.clone();
        let play = |point| {
            let action = Action::Place(wire::read_point(point)?);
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
