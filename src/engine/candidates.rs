//! The best few moves of a position, each with its own verdict and line.
//!
//! Every plausible move gets a small search. Each round then gives the better half four times the
//! nodes, so the answer is there at once and keeps improving.

use std::collections::HashSet;

use pavilion_core::gomoku::{Action, Analysis, Colour, Memory, Position, Step, Twins, Zone};
use pavilion_core::grid::Point;
use pavilion_core::stop::Stop;

use crate::{Engine, Limit, Verdict};

const FIRST_NODES: u64 = 400;
/// Days of work.
const MOST_NODES: u64 = 1 << 38;
/// Moves this far from every stone are not looked at, unless the engine's own choice is one.
const REACH: u8 = 2;
/// Up to this many stones, an even move may lie anywhere.
const OPENING_STONES: usize = 4;
const NODES_FOR_LENGTH: u64 = 400_000;
/// For the fourth move that a choice after three stones is judged by.
const FOURTH_NODES: u64 = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    /// For the player who makes the move or the choice.
    pub verdict: Verdict,
    /// The move, and the play expected after it.
    pub line: Vec<Action>,
    /// How many moves of both sides were searched, with this one.
    pub depth: u8,
}

impl Candidate {
    /// `reply` is about the position after `action`.
    pub fn of(action: Action, reply: &Analysis) -> Self {
        let (verdict, depth) = (reply.verdict.before_move(), reply.depth.saturating_add(1));
        Self { verdict, depth, line: [&[action], &reply.line[..]].concat() }
    }

    /// The winner's moves in a proved win or loss, if the line is just that long.
    pub fn length(&self) -> Option<usize> {
        let (Verdict::Win { plies } | Verdict::Loss { plies }) = self.verdict else { return None };
        (self.line.len() == usize::from(plies)).then(|| self.line.len().div_ceil(2))
    }
}

/// Which moves are asked for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wish {
    pub count: usize,
    /// The most even come first, in place of the best.
    pub by_balance: bool,
    pub points: Points,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Points {
    #[default]
    Any,
    Only(Vec<Point>),
    Except(Vec<Point>),
}

impl Points {
    pub fn allow(&self, action: Action) -> bool {
        let has = |points: &[Point]| action.point().is_some_and(|it| points.contains(&it));
        match self {
            Self::Any => true,
            Self::Only(points) => has(points),
            Self::Except(points) => !has(points),
        }
    }
}

/// The state of the search between rounds.
#[derive(Clone, Debug)]
pub struct Candidates {
    position: Position,
    wish: Wish,
    /// The stones whose next move is searched, without any opening rule.
    searched: Position,
    /// Each move with what is known of the position after it, best first.
    ranked: Vec<(Action, Analysis)>,
    nodes: u64,
    /// How many moves the next round searches.
    breadth: usize,
}

/// It is proved, and its length is known or has been sought long enough.
fn is_final(analysis: &Analysis) -> bool {
    match analysis.verdict {
        Verdict::Win { plies } | Verdict::Loss { plies } => {
            analysis.line.len() == usize::from(plies) || analysis.nodes >= NODES_FOR_LENGTH
        }
        verdict => verdict.is_proved(),
    }
}

/// What `memory` has, unless that is an estimate of fewer nodes.
pub(crate) fn analyse_once(
    engine: &mut Engine,
    position: &Position,
    nodes: u64,
    memory: &mut impl Memory,
    stop: &Stop,
) -> Option<Analysis> {
    let known = memory.recall(position);
    if known.as_ref().is_some_and(|it| is_final(it) || it.nodes >= nodes) {
        return known;
    }
    let found =
        Some(engine.analyse(position, Limit::Nodes(nodes), stop)).filter(|_| !stop.is_raised())?;
    let surer = Analysis { nodes, ..known.filter(|it| it.rank() > found.rank()).unwrap_or(found) };
    if surer.verdict.is_proved() || nodes > FIRST_NODES {
        memory.keep(position, &surer);
    }
    Some(surer)
}

impl Candidates {
    pub fn new(position: Position, wish: Wish) -> Self {
        let searched = position.without_opening();
        Self {
            position,
            wish,
            searched,
            ranked: Vec::new(),
            nodes: FIRST_NODES,
            breadth: usize::MAX,
        }
    }

    /// Best first. Empty before the first round, and once the game is over.
    pub fn best(&self) -> Vec<Candidate> {
        let moves = self.ranked.iter().map(|(action, reply)| Candidate::of(*action, reply));
        let mut best: Vec<Candidate> = match self.position.opening_step() {
            Some(Step::Choose { or }) => self.choices(or),
            Some(Step::Declare { most }) => {
                let counts = (1..=most).zip(moves);
                let mut all =
                    Vec::from_iter(counts.map(|(n, it)| self.choice(Action::Declare(n), it)));
                all.sort_by(|a, b| evenness(b.verdict).total_cmp(&evenness(a.verdict)));
                all
            }
            Some(Step::Keep) => {
                moves.map(|it| Candidate { verdict: it.verdict.reversed(), ..it }).collect()
            }
            _ => moves.take(self.wish.count).collect(),
        };
        best.truncate(self.wish.count);
        for Candidate { line, .. } in best.iter_mut().filter(|_| self.position.is_in_opening()) {
            line[0] = line[0].point().map_or(line[0], |point| self.position.action_at(point));
            let mut position = self.position.clone();
            line.truncate(
                line.iter().take_while(|&&action| position.apply(action).is_ok()).count(),
            );
        }
        best
    }

    /// `action` in place of a stone, judged for whoever acts by the move `by`.
    fn choice(&self, action: Action, by: Candidate) -> Candidate {
        let held = self.position.colour_of(self.position.turn()).unwrap_or(Colour::Black);
        let colour = if let Action::Take(colour) = action { colour } else { held };
        let verdict =
            if colour == self.searched.to_move() { by.verdict } else { by.verdict.reversed() };
        // A choice proves nothing, since the steps after it are not searched.
        let chance = verdict.chance().clamp(0.001, 0.999);
        Candidate { verdict: Verdict::Estimate { chance }, line: vec![action], ..by }
    }

    /// White keeps the worst of the fifth moves, so that one decides.
    fn choices(&self, or: Option<Action>) -> Vec<Candidate> {
        let nth = |count: u8| {
            let (action, reply) = self.ranked.iter().take(count.into()).next_back()?;
            Some(Candidate::of(*action, reply))
        };
        let colours =
            Colour::BOTH.map(|it| (Action::Take(it), self.position.fifths().unwrap_or(1)));
        let all =
            colours.into_iter().chain(or.filter(|&it| it == Action::OfferTen).map(|it| (it, 10)));
        let mut all =
            Vec::from_iter(all.filter_map(|(it, count)| Some(self.choice(it, nth(count)?))));
        all.sort_by(|a, b| b.verdict.merit().total_cmp(&a.verdict.merit()));
        all
    }

    /// How many of the ranked moves the answer depends on.
    fn needed(&self) -> usize {
        match self.position.opening_step() {
            Some(Step::Choose { or: Some(Action::OfferTen) }) => 10,
            Some(Step::Choose { .. }) => self.position.fifths().unwrap_or(1).into(),
            Some(Step::Declare { most }) => most.into(),
            _ => self.wish.count,
        }
    }

    fn is_choice(&self) -> bool {
        matches!(self.position.opening_step(), Some(Step::Choose { .. } | Step::Declare { .. }))
    }

    /// More rounds would change nothing.
    pub fn is_settled(&self) -> bool {
        let is_proved = self.ranked.iter().take(self.needed()).all(|it| is_final(&it.1));
        self.position.ending().is_some()
            || self.nodes > FIRST_NODES && is_proved
            || self.nodes > MOST_NODES
    }

    /// How many moves are proved.
    pub fn proofs(&self) -> usize {
        self.ranked.iter().filter(|(_, reply)| reply.verdict.is_proved()).count()
    }

    /// Runs one round, or as much of it as `stop` allows. `show` is called after each search but those
    /// of the first round. What `memory` knows already is not searched again.
    pub fn improve(
        &mut self,
        engine: &mut Engine,
        memory: &mut impl Memory,
        stop: &Stop,
        mut show: impl FnMut(&Self),
    ) -> Option<()> {
        let mut waiting = Vec::new();
        if self.nodes == FIRST_NODES {
            let awaits_fifths = self.position.fifths().is_some()
                || matches!(self.position.opening_step(), Some(Step::Declare { .. }));
            if self.is_choice() && awaits_fifths && self.searched.stones().len() == 3 {
                let fourth = analyse_once(engine, &self.searched, FOURTH_NODES, memory, stop)?;
                self.searched = self.searched.play(*fourth.line.first()?).ok()?;
            }
            waiting = self.plausible().into_iter().map(Action::Place).collect();
        }
        if self.is_choice() || !matches!(self.wish.points, Points::Only(_)) {
            let own = analyse_once(engine, &self.searched, self.nodes, memory, stop)?;
            waiting.extend(own.line.first().filter(|&&it| self.is_allowed(it)));
        }
        let key = |action| self.searched.play(action).map(|it| it.hashes().key()).ok();
        let mut seen: HashSet<_> = self.ranked.iter().map(|it| key(it.0)).collect();
        waiting.retain(|&action| seen.insert(key(action)));
        for action in waiting {
            let reply =
                analyse_once(engine, &self.searched.play(action).ok()?, FIRST_NODES, memory, stop)?;
            self.ranked.push((action, reply));
        }
        self.sort();
        // A move that rises among the better ones catches up a step at a time.
        while let Some(index) = self.least_searched() {
            let (action, old) = self.ranked[index].clone();
            let nodes = 4 * old.nodes.max(FIRST_NODES / 4);
            self.ranked[index].1 =
                analyse_once(engine, &self.searched.play(action).ok()?, nodes, memory, stop)?;
            self.sort();
            show(self);
        }
        self.breadth = (self.breadth.min(self.ranked.len()) / 2).max(self.needed() + 1);
        self.nodes *= 4;
        Some(())
    }

    fn least_searched(&self) -> Option<usize> {
        let better = self.ranked.iter().take(self.breadth).map(|it| &it.1).enumerate();
        let open = better.filter(|(_, it)| !is_final(it) && it.nodes < self.nodes);
        Some(open.min_by_key(|(_, it)| it.nodes)?.0)
    }

    fn sort(&mut self) {
        let merit: fn(Verdict) -> f32 = match self.position.opening_step() {
            _ if self.wish.by_balance && !self.is_choice() => evenness,
            Some(Step::Keep) => Verdict::merit,
            _ => |reply| reply.before_move().merit(),
        };
        self.ranked.sort_by(|a, b| merit(b.1.verdict).total_cmp(&merit(a.1.verdict)));
    }

    fn is_allowed(&self, action: Action) -> bool {
        let meant = action.point().map_or(action, |point| self.position.action_at(point));
        self.is_choice() || self.wish.points.allow(action) && self.position.play(meant).is_ok()
    }

    /// The nearest to the last stone come first, which settles ties where every move loses.
    fn plausible(&self) -> Vec<Point> {
        let (stones, middle) = (self.searched.stones(), Zone::centre(self.searched.size()));
        let last = stones.last().map_or(middle, |stone| stone.point);
        let distance = |a: Point, b: Point| a.column.abs_diff(b.column).max(a.row.abs_diff(b.row));
        let reach = match (&self.wish.points, self.position.opening_step()) {
            _ if self.is_choice() => REACH,
            (Points::Only(_), _) | (_, Some(Step::Keep)) => u8::MAX,
            _ if self.wish.by_balance && stones.len() <= OPENING_STONES => u8::MAX,
            (_, Some(Step::Place(Zone::Outside(side)))) => side / 2 + 1,
            (Points::Any, _) if stones.is_empty() => 0,
            _ => REACH,
        };
        let is_near = |&point: &Point| {
            stones.iter().map(|it| it.point).chain([last]).any(|it| distance(point, it) <= reach)
        };
        let mut points = Vec::from_iter(self.searched.board().vacancies().filter(is_near));
        points.retain(|&point| self.is_allowed(Action::Place(point)));
        // Of mirror images, books show the one that is up and to the right.
        points.sort_by_key(|&it| (distance(it, last), std::cmp::Reverse((it.row, it.column))));
        // Fifth moves count as one if they make the same shape, wherever the edges are.
        if self.is_choice() || self.position.opening_step() == Some(Step::Offer) {
            points = Twins::of(self.searched.board()).unlike(points);
        }
        points
    }
}

/// Higher is nearer to equal chances.
fn evenness(verdict: Verdict) -> f32 {
    -(verdict.chance() - 0.5).abs()
}
