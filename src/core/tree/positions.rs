//! Walking a tree of a game on a square board, with each node's position.

use super::{GameTree, NodeId};
use crate::game::Game;
use crate::grid::Point;
use crate::symmetry::{Hashes, WIDEST};

pub struct Step<G: Game> {
    pub node: NodeId,
    /// The position before it and its move, unless it is the first node or no move.
    pub before: Option<(Hashes, G::Action)>,
    pub after: Hashes,
    /// The actions since the first node.
    pub depth: u32,
}

/// `first` and all that follows it, in the tree's order, less the branches that begin on a point that
/// is taken. The position at `first` is `hashes`, with pieces on `taken`.
pub fn positions<G: Game>(
    tree: &GameTree<G>,
    first: NodeId,
    hashes: Hashes,
    taken: impl IntoIterator<Item = Point>,
) -> impl Iterator<Item = Step<G>> {
    let mut rows = [0u32; WIDEST as usize];
    for point in taken.into_iter().filter(|point| point.is_within(hashes.size())) {
        rows[usize::from(point.row)] |= 1 << point.column;
    }
    let mut waiting = vec![(first, hashes, rows, 0)];
    std::iter::from_fn(move || {
        loop {
            let (node, before, mut rows, depth) = waiting.pop()?;
            let action = tree.action(node).filter(|&it| node != first && G::is_move(it));
            if let Some(point) = action.and_then(G::point_of) {
                if !point.is_within(before.size())
                    || rows[usize::from(point.row)] >> point.column & 1 != 0
                {
                    continue;
                }
                rows[usize::from(point.row)] |= 1 << point.column;
            }
            let (after, start) = (action.map_or(before, |it| before.after::<G>(it)), waiting.len());
            waiting.extend(tree.children(node).map(|child| (child, after, rows, depth + 1)));
            waiting[start..].reverse();
            return Some(Step {
                node,
                before: action.map(|action| (before, action)),
                after,
                depth,
            });
        }
    })
}
