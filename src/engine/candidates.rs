//! The best few moves of a position, each with its own verdict and line.
//!
//! Every plausible move gets a small search. Each round then drops the worse half and gives the
//! rest four times the nodes, so the answer is there at once and keeps improving.

use pavilion_core::gomoku::{Action, Position};
use pavilion_core::grid::Point;
use pavilion_core::stop::Stop;

use crate::{Engine, Limit, Verdict};

const FIRST_NODES: u64 = 400;
const MOST_NODES: u64 = 2_000_000;
/// Moves this far from every stone are not looked at, unless the engine's own choice is one.
const REACH: u8 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    /// For the colour that makes the move.
    pub verdict: Verdict,
    /// The move, and the play expected after it.
    pub line: Vec<Action>,
    /// How many moves of both sides were searched, with this one.
    pub depth: u8,
}

impl Candidate {
    /// The winner's moves in a proved win or loss, if the line is just that long.
    pub fn length(&self) -> Option<usize> {
        let (Verdict::Win { plies } | Verdict::Loss { plies }) = self.verdict else { return None };
        (self.line.len() == usize::from(plies)).then(|| self.line.len().div_ceil(2))
    }
}

/// The state of the search between rounds.
#[derive(Clone, Debug)]
pub struct Candidates {
    position: Position,
    wanted: usize,
    ranked: Vec<Candidate>,
    nodes: u64,
}

impl Candidates {
    pub fn new(position: Position, wanted: usize) -> Self {
        Self { position, wanted, ranked: Vec::new(), nodes: FIRST_NODES }
    }

    /// Best first. Empty before the first round, during an opening rule, and once the game is over.
    pub fn best(&self) -> &[Candidate] {
        &self.ranked[..self.wanted.min(self.ranked.len())]
    }

    pub fn is_settled(&self) -> bool {
        self.nodes > MOST_NODES || self.position.ending().is_some() || self.position.is_in_opening()
    }

    /// Runs one round. If `stop` is raised, it changes nothing.
    pub fn improve(&mut self, engine: &mut Engine, stop: &Stop) {
        if self.position.is_in_opening() {
            return;
        }
        let limit = Limit::Nodes(self.nodes);
        let kept = (self.ranked.len() / 2).max(self.wanted + 1);
        let mut moves: Vec<Action> = if self.ranked.is_empty() {
            self.plausible().map(Action::Place).collect()
        } else {
            self.ranked.iter().take(kept).map(|candidate| candidate.line[0]).collect()
        };
        let own_choice = engine.analyse(&self.position, limit, stop).line.first().copied();
        moves.extend(own_choice.filter(|choice| !moves.contains(choice)));
        let weigh = |action: Action| {
            let reply = engine.analyse(&self.position.play(action).ok()?, limit, stop);
            Some(Candidate {
                verdict: reply.verdict.before_move(),
                depth: reply.depth.saturating_add(1),
                line: [vec![action], reply.line].concat(),
            })
        };
        let mut ranked: Vec<Candidate> =
            moves.into_iter().take_while(|_| !stop.is_raised()).filter_map(weigh).collect();
        if !stop.is_raised() {
            ranked.sort_by(|a, b| b.verdict.merit().total_cmp(&a.verdict.merit()));
            (self.ranked, self.nodes) = (ranked, 4 * self.nodes);
        }
    }

    /// The nearest to the last stone come first, which settles ties where every move loses.
    fn plausible(&self) -> impl Iterator<Item = Point> {
        let (stones, middle) = (self.position.stones(), self.position.size() / 2);
        let last = stones.last().map_or(Point::new(middle, middle), |stone| stone.point);
        let distance = |a: Point, b: Point| a.column.abs_diff(b.column).max(a.row.abs_diff(b.row));
        let is_near = |&point: &Point| {
            stones
                .iter()
                .map(|stone| stone.point)
                .chain([last])
                .any(|it| distance(point, it) <= REACH)
        };
        let mut points: Vec<Point> = self.position.board().vacancies().filter(is_near).collect();
        points.sort_by_key(|&point| distance(point, last));
        points.into_iter()
    }
}

#[cfg(test)]
mod tests {
    use pavilion_core::gomoku::{Rule, read_position};

    use super::*;

    #[test]
    fn both_ends_of_an_open_three_come_first_as_proved_wins() {
        let position = read_position("h8 a1 i8 a3 j8 a5", 15, Rule::Freestyle).unwrap();
        let (mut candidates, mut engine) = (Candidates::new(position, 3), Engine::new());
        (0..3).for_each(|_| candidates.improve(&mut engine, &Stop::default()));
        let [first, second, third] = candidates.best() else { panic!("three were wanted") };
        let mut ends = [first, second].map(|candidate| candidate.line[0].to_string());
        ends.sort();
        assert_eq!(ends, ["g8", "k8"]);
        assert_eq!([first.verdict, second.verdict], [Verdict::Win { plies: 3 }; 2]);
        assert!(third.verdict.merit() < second.verdict.merit());
    }

    #[test]
    fn where_every_move_loses_those_at_the_threat_come_first() {
        let position = read_position("a1 h8 a3 i8 a5 j8 o15 k8", 15, Rule::Freestyle).unwrap();
        let mut candidates = Candidates::new(position, 3);
        candidates.improve(&mut Engine::new(), &Stop::default());
        let columns = candidates.best().iter().map(|it| it.line[0].point().unwrap().column);
        assert_eq!(columns.filter(|column| (9..=11).contains(column)).count(), 3);
    }
}
