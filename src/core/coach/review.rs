//! The review of one line, which is assessed a batch at a time on another thread.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::{Evaluator, Finding, GraphPoint};
use crate::game::Game;
use crate::stop::Stop;
use crate::tree::{Line, NodeId};

/// Quick assessments come back in batches of about this long, and of at most this many.
const BATCH_TIME: Duration = Duration::from_millis(80);
const BATCH_LENGTH: usize = 2048;

pub struct Review<E: Evaluator> {
    /// The node of each position that has been assessed.
    nodes: Vec<NodeId>,
    assessments: Vec<E::Assessment>,
    graph: Vec<GraphPoint>,
    findings: BTreeMap<usize, Finding<E::Game>>,
}

/// Positions to assess, each with its node and the action that led to it.
pub struct Batch<G: Game> {
    first: usize,
    positions: Vec<(NodeId, G::Position, Option<G::Action>)>,
}

#[derive(Debug)]
pub struct Assessed<E: Evaluator> {
    first: usize,
    assessments: Vec<(NodeId, E::Assessment)>,
}

impl<G: Game> Batch<G> {
    /// Assesses as many as there is time for, and at least one.
    pub fn assess<E: Evaluator<Game = G>>(self, stop: &Stop) -> Assessed<E> {
        let (started, mut assessments) = (Instant::now(), Vec::new());
        for (node, position, last) in self.positions {
            assessments.push((node, E::assess(&position, last, stop)));
            if started.elapsed() > BATCH_TIME || stop.is_raised() {
                break;
            }
        }
        Assessed { first: self.first, assessments }
    }
}

impl<E: Evaluator> Default for Review<E> {
    fn default() -> Self {
        Self {
            nodes: Vec::new(),
            assessments: Vec::new(),
            graph: Vec::new(),
            findings: BTreeMap::new(),
        }
    }
}

impl<E: Evaluator> Review<E> {
    pub fn graph(&self) -> &[GraphPoint] {
        &self.graph
    }

    /// By the index of the action.
    pub fn findings(&self) -> &BTreeMap<usize, Finding<E::Game>> {
        &self.findings
    }

    /// How much of `line` has been assessed, from 0 to 1.
    pub fn progress(&self, line: &Line<E::Game>) -> f64 {
        self.nodes.len() as f64 / (line.end() + 1) as f64
    }

    /// Forgets whatever `line` no longer holds.
    pub fn follow(&mut self, line: &Line<E::Game>) {
        // Two lines that share a node share all before it.
        let is_held = |&index: &usize| line.node(index) == self.nodes[index];
        let kept = (0..self.nodes.len()).rfind(is_held).map_or(0, |last| last + 1);
        self.nodes.truncate(kept);
        self.assessments.truncate(kept);
        self.graph.truncate(kept);
        self.findings.split_off(&kept.saturating_sub(1));
    }

    /// `None` once all of `line` has been assessed.
    pub fn next_batch(&self, line: &Line<E::Game>) -> Option<Batch<E::Game>> {
        let first = self.nodes.len();
        let entry = |index: usize| {
            let last = line.ply_before(index).map(|ply| ply.action);
            (line.node(index), line.position(index).clone(), last)
        };
        let positions: Vec<_> = (first..=line.end()).take(BATCH_LENGTH).map(entry).collect();
        (!positions.is_empty()).then_some(Batch { first, positions })
    }

    /// Takes in a batch, as far as it is still about `line`.
    pub fn learn(&mut self, line: &Line<E::Game>, Assessed { first, assessments }: Assessed<E>) {
        self.follow(line);
        for (index, (node, assessment)) in (first..).zip(assessments) {
            if index != self.nodes.len() || line.node(index) != node {
                return;
            }
            self.nodes.push(node);
            self.assessments.push(assessment);
            self.graph.push(E::graph_point(line, &self.assessments));
            if let [.., before, after] = &self.assessments[..]
                && let Some(finding) = E::finding(line, index - 1, before, after)
            {
                self.findings.insert(index - 1, finding);
            }
        }
    }
}
