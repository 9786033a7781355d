//! Plays a proved win out, so that its length is that of its line.
//!
//! A proof says only that a win takes at most so many plies. The defence that seems to last
//! longest is followed to the five, and then the next, until none could outlast the line in hand.
//! When the nodes run out, a defence is still followed if a glance shows that it lasts longer.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::shortest::{Defences, WinKind};
use super::{MAX_PLY, Search, score};
use crate::board::{Cell, Threat};

/// The fewest nodes for each look for a short win, and for proving again what the table has lost.
const NODES_FOR_SHORT_WIN: u64 = 2000;
const NODES_TO_PROVE_AGAIN: u64 = 200_000;
/// For a glance at a defence, when the nodes have run out.
const NODES_FOR_GLANCE: u64 = 4000;
/// In one position, so many glances may end without an answer.
const MOST_IDLE_GLANCES: usize = 4;
/// Up to this many plies a player can see a longer defence, so every other is searched through.
const SHORT_LINE: usize = 8;

/// The win takes at most `plies`. The line is as long, unless the work ran out.
#[derive(Clone)]
pub struct ProofLine {
    pub cells: Vec<Cell>,
    pub plies: usize,
    /// It ends with the five.
    is_whole: bool,
}

impl ProofLine {
    fn whole(cells: Vec<Cell>) -> Self {
        Self { plies: cells.len(), cells, is_whole: true }
    }

    fn unknown(plies: usize) -> Self {
        Self { cells: Vec::new(), plies, is_whole: false }
    }

    /// How long the defence in it is taken to last.
    fn length(&self) -> usize {
        if self.is_whole { self.cells.len() } else { self.plies }
    }
}

struct Tracing {
    /// After this node, most defences only get a glance.
    last_node: u64,
    known: HashMap<u64, ProofLine>,
}

/// What a short search tells of a defence, beside the line in hand.
enum Glance {
    NoLonger,
    Longer,
    Unknown,
}

impl Search<'_> {
    /// The line of a proved `score`, whose move is `best`. About `nodes` go to making it exact.
    pub fn proof_line(&mut self, best: Cell, score: score::Score, nodes: u64) -> ProofLine {
        let most = score::plies_to_end(score).unwrap_or(0) as usize;
        let mut tracing = Tracing { last_node: self.nodes() + nodes, known: HashMap::new() };
        if score > 0 {
            self.trace_attack(&mut tracing, most, Some(best))
        } else {
            self.trace_defence(&mut tracing, most)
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
        for by in [WinKind::Fours, WinKind::Threats] {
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
                None => ProofLine::unknown(most),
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
        let (cells, ignored) = match self.reply_to_four() {
            Some(reply) => (vec![reply], None),
            None => match self.defences(most.min(MAX_PLY)) {
                Ok(Defences { cells, ignored }) => (cells, Some(ProofLine::whole(ignored))),
                Err(_) => (self.in_order(self.board.vacancies()), None),
            },
        };
        let defended = self.longest_defence(tracing, cells, most);
        let lines = Vec::from_iter(ignored.into_iter().chain(defended));
        let plies = lines.iter().map(|line| line.plies).max().unwrap_or(most);
        // A real defence is the one to show, unless it loses sooner.
        let longest = lines.into_iter().max_by_key(ProofLine::length);
        ProofLine { plies, ..longest.unwrap_or(ProofLine::unknown(most)) }
    }

    /// Of `cells`, which come likeliest first, the one that is found to last longest.
    fn longest_defence(
        &mut self,
        tracing: &mut Tracing,
        cells: Vec<Cell>,
        most: usize,
    ) -> Option<ProofLine> {
        let mut waiting = Vec::from_iter(cells.into_iter().map(|it| (self.bound(it, most), it)));
        waiting.sort_by_key(|&(bound, _)| Reverse(bound));
        let mut longest: Option<ProofLine> = None;
        let (mut idle_glances, mut plies) = (0, 0);
        for (bound, cell) in waiting {
            let length = longest.as_ref().map_or(0, ProofLine::length);
            if bound <= length {
                break;
            }
            if longest.is_some() && self.nodes() > tracing.last_node {
                let may_glance = idle_glances < MOST_IDLE_GLANCES || length <= SHORT_LINE;
                let glance = if may_glance { self.glance(cell, length) } else { Glance::Unknown };
                match glance {
                    Glance::NoLonger => continue,
                    Glance::Longer => {}
                    Glance::Unknown => {
                        idle_glances += 1;
                        plies = plies.max(bound);
                        continue;
                    }
                }
            }
            let line = self.trace(cell, |search| search.trace_attack(tracing, bound - 1, None));
            plies = plies.max(line.plies);
            if line.length() > length {
                longest = Some(line);
            }
        }
        longest.map(|line| ProofLine { plies, ..line })
    }

    /// The most plies that the defence at `cell` can last. The table does not hold the wins by
    /// fours, and without them a move that ignores the threat would seem the hardest to beat.
    fn bound(&mut self, cell: Cell, most: usize) -> usize {
        let stored = self.stored_win(self.board.hash_after(cell));
        let most = stored.map_or(most, |(_, plies)| most.min(plies + 1));
        self.budget.extend(NODES_FOR_SHORT_WIN);
        self.play(cell);
        let fours = self.shortest_win(WinKind::Fours, most - 1);
        self.board.undo();
        fours.map_or(most, |line| line.len() + 1)
    }

    /// Whether the defence at `cell` holds against threats for more than `plies`.
    fn glance(&mut self, cell: Cell, plies: usize) -> Glance {
        let nodes = if plies <= SHORT_LINE { NODES_TO_PROVE_AGAIN } else { NODES_FOR_GLANCE };
        self.budget.extend(nodes);
        self.play(cell);
        let win = self.shortest_win(WinKind::Threats, plies - 1);
        self.board.undo();
        match win {
            Ok(_) => Glance::NoLonger,
            Err(_) if self.budget.is_spent() => Glance::Unknown,
            Err(_) => Glance::Longer,
        }
    }

    /// `cell`, and then the line that `rest` gives.
    fn trace(&mut self, cell: Cell, rest: impl FnOnce(&mut Self) -> ProofLine) -> ProofLine {
        if cell != Cell::NONE && self.board.threat(self.board.to_move(), cell) == Threat::Five {
            return ProofLine::whole(vec![cell]);
        }
        self.play(cell);
        let ProofLine { cells, plies, is_whole } = rest(self);
        self.board.undo();
        ProofLine { cells: [&[cell], &cells[..]].concat(), plies: plies + 1, is_whole }
    }
}
