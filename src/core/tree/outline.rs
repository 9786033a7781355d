//! A tree as the rows of a list: each move, then its alternatives set in, then what follows it.

use std::collections::HashSet;
use std::sync::Arc;

use super::{GameTree, Line, NodeId, Ply};
use crate::game::Game;

/// A larger tree lists only the first move of each branch that the line on show is not in.
const LISTED_WHOLE: usize = 400;

#[derive(Clone, Debug, PartialEq)]
pub struct Row<G: Game> {
    pub ply: Ply<G>,
    /// How many branches it is within.
    pub indent: usize,
    pub starts_branch: bool,
    /// Moves follow it that are not listed.
    pub folded: bool,
}

/// The rows for `tree` while `line` is on show. The branches that begin with the `folded` nodes
/// are listed as in a large tree.
pub fn outline<G: Game>(
    tree: &GameTree<G>,
    line: &Line<G>,
    folded: &HashSet<NodeId>,
) -> Vec<Row<G>> {
    let mut rows = Vec::new();
    // What is still to do, last first.
    let mut waiting = Vec::new();
    let wait_for_children = |waiting: &mut Vec<_>, previous: Option<&Row<G>>, index: usize| {
        let ply = previous.map(|row| &row.ply);
        let parent = ply.map_or(NodeId::ROOT, |ply| ply.node);
        let before = match ply {
            _ if tree.first_child(parent).is_none() => return,
            Some(ply) if line.node(index) != parent => match ply.after() {
                Ok(after) => Arc::new(after),
                Err(_) => return,
            },
            _ => line.shared_position(index).clone(),
        };
        let first = waiting.len();
        for (order, node) in tree.children(parent).enumerate() {
            let Some(action) = tree.action(node) else { continue };
            let is_open = order == 0
                || line.node(index + 1) == node
                || tree.size() <= LISTED_WHOLE && !folded.contains(&node);
            let row = Row {
                ply: Ply::new(ply, before.clone(), node, action),
                indent: previous.map_or(0, |row| row.indent) + usize::from(order > 0),
                starts_branch: order > 0,
                folded: !is_open && tree.first_child(node).is_some(),
            };
            // The main move is listed before its alternatives, and what follows it after them.
            waiting.push(Step::List(row.clone()));
            if order > 0 && is_open {
                waiting.push(Step::Continue(row, index + 1));
            }
        }
        if let Some(Step::List(main)) = waiting.get(first) {
            waiting.push(Step::Continue(main.clone(), index + 1));
        }
        waiting[first..].reverse();
    };
    wait_for_children(&mut waiting, None, 0);
    while let Some(step) = waiting.pop() {
        match step {
            Step::List(row) => rows.push(row),
            Step::Continue(row, index) => wait_for_children(&mut waiting, Some(&row), index),
        }
    }
    rows
}

enum Step<G: Game> {
    List(Row<G>),
    /// List what follows this row, whose position has this number.
    Continue(Row<G>, usize),
}
