//! A win by continuous threats, found by depth-first proof-number search.
//!
//! The attacker plays only moves that leave few defences, and the search always turns to the line
//! that looks cheapest to settle. That reaches wins far beyond the main search's depth. What it
//! proves goes into the shared table, where the main search finds it.

use pavilion_core::gomoku::{Colour, Rule};

use super::score::{self, PER_LOG_ODDS, loss_in, win_in};
use super::table::{Bound, Effort, Entry};
use super::{MAX_PLY, Search, rough};
use crate::board::{Cell, CellSet, Shape, Threat};

/// The moves that an attacker may use. Each kind includes those before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Attack {
    Fours,
    /// As in [`super::WinKind::Threats`].
    Threats,
    /// The same moves, tried without regard to the evaluation, which can be far out where a long
    /// win ends on a forbidden point.
    UnlikelyThreats,
    /// Also a first move that threatens nothing yet, so that every reply to it must be tried.
    QuietFirst,
}

/// The moves to consider in a position.
struct Choice {
    moves: CellSet,
    /// The plies that all other moves lose in.
    plies_of_others: i32,
    /// The defender faces no threat, and may also pass.
    is_free: bool,
}

impl Choice {
    fn among(moves: CellSet, plies_of_others: i32) -> Self {
        Self { moves, plies_of_others, is_free: false }
    }
}

/// One attempt at a proof, at some ply.
#[derive(Clone, Copy)]
struct Attempt {
    attacker: Colour,
    by: Attack,
    last_node: u64,
    ply: usize,
}

/// A move, and the effort left after it as the side that replies sees it.
type Child = (Cell, Effort);

const UNBOUNDED: u32 = Effort::MOST;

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
        let effort = match self.threat_moves(attempt) {
            Ok(choice) => self.prove_by_moves(attempt, limits, choice),
            Err(settled) => settled,
        };
        // A search of fours that was cut short looks like an escape, which must not be believed later.
        if !self.budget.is_spent() {
            self.table.put_effort(attempt.key(self.board.hash()), effort);
        }
        effort
    }

    /// Fails with the result, if that is settled without trying a move.
    fn threat_moves(&mut self, attempt: Attempt) -> Result<Choice, Effort> {
        let own = self.board.to_move();
        if attempt.ply == MAX_PLY {
            return Err(if own == attempt.attacker { failure(0) } else { success(0) });
        }
        if let Some(plies) = self.board.plain_win() {
            return Err(success(plies));
        }
        if let Some(block) = self.board.find(own.other(), Threat::Five) {
            if self.board.tally(own.other()).count(Threat::Five) > 1 {
                return Err(failure(2));
            }
            return Ok(Choice::among(self.board.allowed(CellSet::from_iter([block])), 2));
        }
        if attempt.by == Attack::Fours && own != attempt.attacker {
            return Err(success(0));
        }
        let danger = self.board.danger();
        if own != attempt.attacker {
            return match danger.or_else(|| self.danger_from_fours()) {
                Some(danger) => {
                    Ok(Choice::among(self.board.allowed(danger.defences), danger.plies))
                }
                None if attempt.by == Attack::QuietFirst => {
                    let moves = self.board.allowed(self.board.vacancies());
                    Ok(Choice { is_free: true, ..Choice::among(moves, 0) })
                }
                None => Err(success(0)),
            };
        }
        if let Some(plies) = self.win_by_fours() {
            return Err(success(plies));
        }
        if attempt.by == Attack::Fours {
            return Ok(Choice::among(self.board.allowed(self.board.fours(own)), 0));
        }
        // Even a closed three may threaten a win by fours.
        let cells = danger.map_or_else(|| self.board.candidates(), |danger| danger.defences);
        let least = if attempt.by == Attack::QuietFirst { Shape::NarrowTwo } else { Shape::Three };
        let builds = |&cell: &Cell| self.board.makes(own, cell, least);
        Ok(Choice::among(self.board.allowed(cells.into_iter().filter(builds).collect()), 0))
    }

    fn prove_by_moves(
        &mut self,
        attempt: Attempt,
        limits: [u32; 2],
        Choice { moves, plies_of_others, is_free }: Choice,
    ) -> Effort {
        let is_attack = self.board.to_move() == attempt.attacker;
        let attempt = match attempt.by {
            Attack::QuietFirst if !is_attack => Attempt { by: Attack::Threats, ..attempt },
            _ => attempt,
        };
        let mut children = self.children(attempt, moves);
        if is_free {
            children.push((Cell::NONE, Effort { mover: 5, opponent: 50, plies: 0 }));
        }
        loop {
            let Summary { easiest, mover, runner_up, opponent } = Summary::of(&children, is_attack);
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
                let plies = plies_of_others.max(plies.into());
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
            // Staying until it is twice as hard as the runner-up saves much coming and going.
            let limits = [limits[1] - opponent + child.mover, limits[0].min(2 * runner_up + 1)];
            self.play(cell);
            children[easiest].1 = self.prove(Attempt { ply: attempt.ply + 1, ..attempt }, limits);
            self.board.undo();
        }
    }

    /// Each move's effort from the table or, for a new one, a guess from its appeal and the evaluation.
    fn children(&mut self, attempt: Attempt, moves: CellSet) -> Vec<Child> {
        let own = self.board.to_move();
        let is_attack = own == attempt.attacker;
        for cell in moves {
            self.table.prefetch_effort(attempt.key(self.board.hash_after(cell)));
        }
        let (worth, appeals) = self.opinion(moves);
        let top_appeal = appeals.iter().map(|&(_, appeal)| appeal).max().unwrap_or(0);
        let standing =
            if attempt.by == Attack::UnlikelyThreats { 0.0 } else { worth as f32 / PER_LOG_ODDS };
        let hardship =
            rough::exp((0.6 * if is_attack { -standing } else { standing }).clamp(-2.0, 3.0));
        // What beat one defence, here or before a delaying four, usually beats the next.
        let killers = [0, 2].map(|back| self.frames[attempt.ply.saturating_sub(back)].killer);

        let guess = |cell, appeal: i32| {
            let shortfall = (top_appeal - appeal) as f32 / 100.0;
            let to_prove = |cost: f32| 1 + (hardship * cost) as u32;
            if !is_attack {
                return Effort {
                    mover: to_prove(5.0),
                    opponent: 10 + (20.0 * shortfall) as u32,
                    plies: 0,
                };
            }
            let is_quiet = self.board.threat(own, cell) == Threat::None;
            let (to_refute, surcharge) = if is_quiet { (3, 15.0) } else { (10, 0.0) };
            let usual = 30.0 + surcharge + shortfall * (6.0 + 1.5 * shortfall);
            let cost = if killers.contains(&cell) { 10.0 } else { usual };
            Effort { mover: to_refute, opponent: to_prove(cost), plies: 0 }
        };
        let known = |cell| self.table.effort(attempt.key(self.board.hash_after(cell)));
        let child = |(cell, appeal)| (cell, known(cell).unwrap_or_else(|| guess(cell, appeal)));
        appeals.into_iter().map(child).collect()
    }

    /// The position's worth, and each move's appeal. The tables know little of forbidden points,
    /// so under Renju the network is asked.
    fn opinion(&mut self, moves: CellSet) -> (score::Score, Vec<(Cell, i32)>) {
        let board = &self.board;
        let Some(evaluator) = self.evaluator.as_mut().filter(|_| board.rule() == Rule::Renju)
        else {
            return (
                board.evaluate(),
                moves.into_iter().map(|it| (it, board.appeal(it))).collect(),
            );
        };
        let mut appeals = Vec::new();
        match moves.into_iter().nth(1) {
            Some(_) => evaluator.appeals(board, moves, |cell, appeal| appeals.push((cell, appeal))),
            None => appeals.extend(moves.into_iter().map(|only| (only, 0))),
        }
        (evaluator.evaluate(board), appeals)
    }

    fn record_proof(&mut self, best: Cell, score: score::Score, bound: Bound) {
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
        // Moves transpose, so a plain sum would count the same work many times over.
        let others = if is_attack { open.saturating_sub(1) } else { (total - hardest) / 3 };
        Self { opponent: (hardest + others).min(UNBOUNDED - 1), ..summary }
    }
}
