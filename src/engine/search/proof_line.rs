//! Plays a proved win out, so that its length is that of its line.
//!
//! A proof says only that a win takes at most so many plies. The defence that seems to last
//! longest is followed to the five, and then the next, until none could outlast the line in hand.

use std::collections::HashMap;

use super::shortest::{By, Defences};
use super::{MAX_PLY, Search, score};
use crate::board::{Cell, Threat};

/// The fewest nodes for each look for a short win, and for proving again what the table has lost.
const NODES_FOR_SHORT_WIN: u64 = 2000;
const NODES_TO_PROVE_AGAIN: u64 = 200_000;

/// The win takes at most `plies`. The line is as long, unless the work ran out.
#[derive(Clone)]
pub struct ProofLine {
    pub cells: Vec<Cell>,
    pub plies: usize,
}

impl ProofLine {
    fn whole(cells: Vec<Cell>) -> Self {
        Self { plies: cells.len(), cells }
    }
}

struct Tracing {
    /// After this node, only one defence is followed.
    last_node: u64,
    known: HashMap<u64, ProofLine>,
}

impl Search<'_> {
    /// The line of a proved `score`, whose move is `best`. About `nodes` go to making it exact.
    pub fn proof_line(&mut self, best: Cell, score: score::Score, nodes: u64) -> ProofLine {
        let most = score::plies_to_end(score).unwrap_or(0) as usize;
        let mut tracing = Tracing { last_node: self.nodes() + nodes, known: HashMap::new() };
        match score > 0 {
            true => self.trace_attack(&mut tracing, most, Some(best)),
            false => self.trace_defence(&mut tracing, most),
        }
    }

    fn trace_attack(
        &mut self,
        tracing: &mut Tracing,
        most: usize,
        best: Option<Cell>,
    ) -> ProofLine {
        if let Some(known) = tracing.known.get(&self.board.hash()) {
            return known.clone();
        }
        let mut short: Option<Vec<Cell>> = None;
        for by in [By::Fours, By::Threats] {
            // The first moves get the most, since they are the ones that are read.
            let share = tracing.last_node.saturating_sub(self.nodes()) / 6;
            self.budget.extend(share.max(NODES_FOR_SHORT_WIN));
            let most = short.as_ref().map_or(most, |line| line.len() - 1);
            short = self.shortest_win(by, most).ok().or(short);
        }
        let line = match short {
            Some(cells) => ProofLine::whole(cells),
            None => match best.map(|best| (best, most)).or_else(|| self.proved_move(most)) {
                Some((cell, most)) => {
                    self.trace(cell, |search| search.trace_defence(tracing, most.max(3) - 1))
                }
                None => ProofLine { cells: Vec::new(), plies: most },
            },
        };
        tracing.known.insert(self.board.hash(), line.clone());
        line
    }

    /// A winning move for the side to move, and the plies that it takes at most.
    fn proved_move(&mut self, most: usize) -> Option<(Cell, usize)> {
        if let Some(block) = self.reply_to_four() {
            return Some((block, most));
        }
        self.stored_win(self.board.hash()).or_else(|| {
            self.budget.extend(NODES_TO_PROVE_AGAIN);
            let found = self.run_past_proof(0);
            Some((
                found.best,
                score::plies_to_end(found.score).filter(|_| found.score > 0)? as usize,
            ))
        })
    }

    pub(super) fn stored_win(&self, hash: u64) -> Option<(Cell, usize)> {
        let entry = self.table.get(hash).filter(|it| it.is_proof() && it.score > 0)?;
        (entry.best != Cell::NONE)
            .then_some((entry.best, score::plies_to_end(entry.score)? as usize))
    }

    fn trace_defence(&mut self, tracing: &mut Tracing, most: usize) -> ProofLine {
        self.budget.extend(NODES_FOR_SHORT_WIN);
        let (cells, mut longest) = match self.reply_to_four() {
            Some(reply) => (vec![reply], None),
            None => match self.defences(most.min(MAX_PLY)) {
                Ok(Defences { cells, ignored }) => (cells, Some(ProofLine::whole(ignored))),
                Err(_) => (self.in_order(self.board.vacancies()), None),
            },
        };
        let bound = |cell: Cell| {
            let stored = self.stored_win(self.board.hash_after(cell));
            stored.map_or(most, |(_, plies)| most.min(plies + 1))
        };
        let mut waiting: Vec<(usize, Cell)> = cells.into_iter().map(|it| (bound(it), it)).collect();
        waiting.sort_by_key(|&(bound, _)| std::cmp::Reverse(bound));
        let mut has_defence = false;
        for (bound, cell) in waiting {
            if let Some(line) = longest.as_mut().filter(|_| has_defence)
                && (bound <= line.plies || self.nodes() > tracing.last_node)
            {
                line.plies = line.plies.max(bound);
                break;
            }
            let line = self.trace(cell, |search| search.trace_attack(tracing, bound - 1, None));
            // A real defence is the one to show, unless it loses sooner.
            if longest.as_ref().is_none_or(|it| line.plies + usize::from(!has_defence) > it.plies) {
                longest = Some(line);
            }
            has_defence = true;
        }
        longest.unwrap_or(ProofLine { cells: Vec::new(), plies: most })
    }

    /// `cell`, and then the line that `rest` gives.
    fn trace(&mut self, cell: Cell, rest: impl FnOnce(&mut Self) -> ProofLine) -> ProofLine {
        if cell != Cell::NONE && self.board.threat(self.board.to_move(), cell) == Threat::Five {
            return ProofLine::whole(vec![cell]);
        }
        self.play(cell);
        let ProofLine { cells, plies } = rest(self);
        self.board.undo();
        ProofLine { cells: [&[cell], &cells[..]].concat(), plies: plies + 1 }
    }
}
