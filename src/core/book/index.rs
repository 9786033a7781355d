//! From a position's key to the nodes that may have it, in eight bytes a node.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::tree::NodeId;

/// An entry is the upper half of a key, and then a node's index.
#[derive(Clone, Debug, Default)]
pub struct Index {
    sorted: Arc<Vec<u64>>,
    added: BTreeSet<u64>,
}

const NODE: u64 = u32::MAX as u64;

fn entry(key: u64, node: NodeId) -> u64 {
    key & !NODE | node.index() as u64
}

impl Index {
    pub fn of(count: usize, nodes: impl Iterator<Item = (u64, NodeId)>) -> Self {
        let mut sorted = Vec::with_capacity(count);
        sorted.extend(nodes.map(|(key, node)| entry(key, node)));
        sorted.sort_unstable();
        Self { sorted: sorted.into(), added: BTreeSet::new() }
    }

    pub fn add(&mut self, key: u64, node: NodeId) {
        self.added.insert(entry(key, node));
    }

    /// They include deleted nodes, and now and then one of another position.
    pub fn nodes(&self, key: u64) -> impl Iterator<Item = NodeId> {
        let (first, last) = (key & !NODE, key | NODE);
        let sorted = &self.sorted[self.sorted.partition_point(|&it| it < first)..];
        let all =
            sorted.iter().take_while(move |&&it| it <= last).chain(self.added.range(first..=last));
        all.map(|entry| NodeId::at((entry & NODE) as usize))
    }
}
