//! A win by continuous threats, found by depth-first proof-number search.
//!
//! The attacker plays only moves that leave few defences, and the search always turns to the line
//! that looks cheapest to settle. That reaches wins far beyond the main search's depth. What it
//! proves goes into the shared table, where the main search finds it.

use pavilion_core::gomoku::Colour;

use super::guesses::{Child, Expansion};
use super::score::{self, Score, loss_in, win_in};
use super::table::{Bound, Effort, Entry};
use super::{MAX_PLY, Search};
use crate::board::{Cell, CellSet, Danger, Shape, Threat};

/// The moves that an attacker may use. Each kind includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Attack {
    Fours,
    /// As in [`super::WinKind::Threats`].
    Threats,
    /// Also a move that makes only an open two, if that threatens a win by fours. What the main
    /// search has proved counts too, and so does any move that it finds [`PROMISING`].
    HiddenThreats,
    /// Also one move that threatens nothing yet, so that every reply to it must be tried.
    OneQuietMove,
}

/// One attempt at a proof, at some ply.
#[derive(Clone, Copy)]
struct Attempt {
    attacker: Colour,
    by: Attack,
    last_node: u64,
    ply: usize,
}

const UNBOUNDED: u32 = Effort::MOST;
/// With a score above this, from at least this depth, a quiet move is worth trying every reply to.
const PROMISING: Score = 500;
const PROMISING_DEPTH: f32 = 2.0;
/// The guess for a defence that the main search has chosen.
const CHOSEN_DEFENCE: u32 = 5;

/// The mover has won in so many plies or, as the defender, has escaped.
fn success(plies: i32) -> Effort {
    Effort { mover: 0, opponent: UNBOUNDED, plies: plies as u16 }
}

fn failure(plies: i32) -> Effort {
    Effort { mover: UNBOUNDED, opponent: 0, plies: plies as u16 }
}

impl Search<'_> {
    /// Spends up to `nodes` on finding a win for the side to move, going on from earlier attempts.
    /// Tells whether every attack has been refuted.
    pub(super) fn seek_win(&mut self, by: Attack, nodes: u64) -> bool {
        let last_node = self.budget.nodes() + nodes;
        let attempt = Attempt { attacker: self.board.to_move(), by, last_node, ply: 0 };
        self.prove(attempt, [UNBOUNDED; 2]).opponent == 0
    }

    /// Works on a position until the mover's or the opponent's effort reaches its limit.
    fn prove(&mut self, attempt: Attempt, limits: [u32; 2]) -> Effort {
        let (key, is_attack) =
            (attempt.key(self.board.hash()), self.board.to_move() == attempt.attacker);
        if attempt.ply == MAX_PLY {
            return if is_attack { failure(0) } else { success(0) };
        }
        let expansion = match self.expansions.take(key) {
            Some(known) => Ok(known),
            None => self.threat_moves(attempt.by, is_attack),
        };
        let effort = match expansion {
            Ok(mut expansion) => {
                let effort = self.prove_by_moves(attempt, is_attack, limits, &mut expansion);
                if effort.mover > 0 && effort.opponent > 0 && !self.budget.is_spent() {
                    self.expansions.keep(key, expansion);
                }
                effort
            }
            Err(settled) => settled,
        };
        // A search of fours that was cut short looks like an escape, which must not be believed later.
        if !self.budget.is_spent() {
            self.table.put_effort(key, effort);
        }
        effort
    }

    /// Fails with the result, if that is settled without trying a move.
    fn threat_moves(&mut self, by: Attack, is_attack: bool) -> Result<Expansion, Effort> {
        let own = self.board.to_move();
        if let Some(plies) = self.board.plain_win() {
            return Err(success(plies));
        }
        if let Some(block) = self.board.find(own.other(), Threat::Five) {
            if self.board.tally(own.other()).count(Threat::Five) > 1 {
                return Err(failure(2));
            }
            let block = self.expand(CellSet::from_iter([block]), is_attack);
            return Ok(Expansion { plies_of_others: 2, ..block });
        }
        if by == Attack::Fours && !is_attack {
            return Err(success(0));
        }
        let searched = self.searched(by);
        if let Some(entry) = searched.filter(Entry::is_proof) {
            let plies = score::plies_to_end(entry.score).unwrap_or(0);
            return Err(if entry.score > 0 { success(plies) } else { failure(plies) });
        }
        let danger = self.board.danger();
        if !is_attack {
            let looks_lost =
                |it: Entry| it.score < -PROMISING && it.settles(0) && it.depth >= PROMISING_DEPTH;
            return match danger.or_else(|| self.danger_from_fours()) {
                Some(Danger { defences, plies }) => {
                    Ok(Expansion { plies_of_others: plies, ..self.expand(defences, false) })
                }
                None if by == Attack::OneQuietMove || searched.is_some_and(looks_lost) => {
                    Ok(self.expand(self.board.vacancies(), false).with_pass())
                }
                None => Err(success(0)),
            };
        }
        if let Some(plies) = self.win_by_fours() {
            return Err(success(plies));
        }
        if by == Attack::Fours {
            // The network has seen no chains as long as those that are left, and would mislead.
            return Ok(Expansion::unjudged(self.board.allowed(self.board.fours(own))));
        }
        // Even a closed three may threaten a win by fours.
        let cells = danger.map_or_else(|| self.board.candidates(), |danger| danger.defences);
        let least = if by >= Attack::HiddenThreats { Shape::NarrowTwo } else { Shape::Three };
        let builds = |&cell: &Cell| self.board.makes(own, cell, least);
        let promising = searched.filter(|it| it.score > PROMISING && it.settles(0));
        let promising = promising.map(|it| it.best).filter(|&cell| self.board.is_vacant(cell));
        Ok(self.expand(cells.into_iter().filter(builds).chain(promising).collect(), true))
    }

    /// What the main search knows of the position, if this kind of attack may use that.
    fn searched(&self, by: Attack) -> Option<Entry> {
        (by >= Attack::HiddenThreats).then(|| self.table.get(self.board.hash()))?
    }

    fn prove_by_moves(
        &mut self,
        attempt: Attempt,
        is_attack: bool,
        limits: [u32; 2],
        Expansion { children, plies_of_others, killer_cost, is_free }: &mut Expansion,
    ) -> Effort {
        let chosen =
            self.searched(attempt.by).filter(|it| it.bound != Bound::AtMost && it.depth >= 1.0);
        let attempt =
            if *is_free { Attempt { by: Attack::HiddenThreats, ..attempt } } else { attempt };
        let key = |cell| attempt.key(self.board.hash_after(cell));
        for &(cell, _) in &*children {
            self.table.prefetch_effort(key(cell));
        }
        // What beat one defence, here or before a delaying four, usually beats the next.
        let killers = [0, 2].map(|back| self.frames[attempt.ply.saturating_sub(back)].killer);
        for (cell, effort) in children.iter_mut().filter(|it| it.0 != Cell::NONE) {
            if let Some(known) = self.table.effort(key(*cell)) {
                *effort = known;
            } else if chosen.is_some_and(|it| it.best == *cell) {
                let cost = if is_attack { 1 + *killer_cost / 2 } else { CHOSEN_DEFENCE };
                effort.opponent = effort.opponent.min(cost);
            } else if is_attack && killers.contains(cell) {
                effort.opponent = effort.opponent.min(*killer_cost);
            }
        }
        loop {
            let Summary { easiest, mover, runner_up, opponent } = Summary::of(children, is_attack);
            if mover == 0 {
                let (best, child) = children[easiest];
                let plies = i32::from(child.plies) + 1;
                if is_attack {
                    self.frames[attempt.ply].killer = best;
                    self.record_proof(best, win_in(plies), Bound::AtLeast);
                }
                return success(plies);
            }
            if opponent == 0 {
                let longest = children.iter().max_by_key(|(_, child)| child.plies);
                let (best, plies) =
                    longest.map_or((Cell::NONE, 0), |(cell, it)| (*cell, it.plies + 1));
                let plies = (*plies_of_others).max(plies.into());
                if !is_attack {
                    self.record_proof(best, loss_in(plies), Bound::AtMost);
                }
                return failure(plies);
            }
            let is_tired = self.budget.is_spent() || self.budget.nodes() >= attempt.last_node;
            if mover >= limits[0] || opponent >= limits[1] || is_tired {
                return Effort { mover, opponent, plies: 0 };
            }
            let (cell, child) = children[easiest];
            // Staying until it is a quarter harder than the runner-up saves much coming and going.
            let limits =
                [limits[1] - opponent + child.mover, limits[0].min(runner_up + runner_up / 4 + 1)];
            self.play(cell);
            children[easiest].1 = self.prove(Attempt { ply: attempt.ply + 1, ..attempt }, limits);
            self.board.undo();
        }
    }

    fn record_proof(&mut self, best: Cell, score: Score, bound: Bound) {
        let depth = score::plies_to_end(score).unwrap_or(0) as f32;
        self.table.put(self.board.hash(), Entry { best, score, bound, depth });
    }
}

impl Attempt {
    /// The same position is a different question for each attacker and kind of win.
    fn key(self, hash: u64) -> u64 {
        hash ^ self.attacker as u64 ^ ((self.by as u64) << 1)
    }
}

/// The mover needs one move to work, and the opponent needs all of them to fail.
struct Summary {
    easiest: usize,
    mover: u32,
    runner_up: u32,
    opponent: u32,
}

impl Summary {
    fn of(children: &[Child], is_attack: bool) -> Self {
        let mut summary = Self { easiest: 0, mover: UNBOUNDED, runner_up: UNBOUNDED, opponent: 0 };
        let (mut hardest, mut total, mut open) = (0, 0u32, 0u32);
        for (index, (_, child)) in children.iter().enumerate() {
            summary.runner_up = summary.runner_up.min(child.opponent.max(summary.mover));
            if child.opponent < summary.mover {
                (summary.easiest, summary.mover) = (index, child.opponent);
            }
            hardest = hardest.max(child.mover);
            total = total.saturating_add(child.mover);
            open += u32::from(child.mover > 0);
        }
        // Moves transpose, so a plain sum would count the same work more than once.
        let others = if is_attack {
            open.saturating_sub(1)
        } else {
            total - hardest - (total - hardest) / 6
        };
        Self { opponent: hardest.saturating_add(others).min(UNBOUNDED - 1), ..summary }
    }
}
