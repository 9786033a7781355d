//! A tree's actions as one string, such as `h8 (i9 j10) (g7)`.
//!
//! Nodes are numbered in the order they are written, from 1. The start is 0.

use super::{BadSave, damaged};
use crate::game::Game;
use crate::text::excerpt;
use crate::tree::{GameTree, NodeId, Visit};

pub fn write<G: Game>(tree: &GameTree<G>) -> String {
    let mut text = String::new();
    for visit in tree.walk() {
        if visit != Visit::Close && !text.is_empty() && !text.ends_with('(') {
            text.push(' ');
        }
        match visit {
            Visit::Open => text.push('('),
            Visit::Close => text.push(')'),
            Visit::Node(node) => text.extend(tree.action(node).map(G::write_action)),
        }
    }
    text
}

pub fn read<G: Game>(text: &str) -> Result<GameTree<G>, BadSave> {
    let (mut tree, mut node, mut forks) = (GameTree::default(), NodeId::ROOT, Vec::new());
    for word in text.split_ascii_whitespace() {
        let opened = word.strip_prefix('(').inspect(|_| forks.push(node)).unwrap_or(word);
        let written = opened.trim_end_matches(')');
        let action = G::read_action(written)
            .ok_or_else(|| damaged(format!("{} is no action", excerpt(word))))?;
        let number = tree.size();
        node = tree.add(node, action);
        if node.index() != number {
            return Err(damaged(format!("node {number} repeats a branch")));
        }
        for _ in written.len()..opened.len() {
            node = forks.pop().ok_or_else(|| damaged("a bracket closes no branch"))?;
        }
    }
    if forks.is_empty() { Ok(tree) } else { Err(damaged("a branch is not closed")) }
}
