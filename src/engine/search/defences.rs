//! Every move that stops the other side's forced win. Each point is tried, so none is guessed.

use rustc_hash::FxHashSet;

use super::Search;
use super::shortest::WinKind;
use super::threats::Attack;
use crate::board::{Cell, CellSet, Threat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Defences<Move> {
    /// A pass would do.
    NoThreat,
    /// After any other move, the other side is proved to have a win of that kind.
    Moves { holding: Vec<Move>, undecided: Vec<Move> },
}

/// The attacker's moves in wins by fours that have been found. Most defences leave one standing.
type Chains = Vec<Vec<Cell>>;

impl WinKind {
    /// What [`Engine::defences`](crate::Engine::defences) should spend on each point. By fours it is
    /// far more than any real position needs.
    pub fn nodes_a_defence(self) -> u64 {
        if self == Self::Fours { 5_000_000 } else { 50_000 }
    }
}

impl Search<'_> {
    /// Spends at most `nodes` on each point.
    pub fn all_defences(&mut self, by: WinKind, nodes: u64) -> Defences<Cell> {
        let mut chains = Chains::new();
        if self.loses(Cell::NONE, by, nodes, &mut chains) == Some(false) {
            return Defences::NoThreat;
        }
        let (mut holding, mut undecided) = (Vec::new(), Vec::new());
        for cell in self.board.allowed(self.board.vacancies()) {
            let wins = self.board.threat(self.board.to_move(), cell) == Threat::Five;
            match if wins { Some(false) } else { self.loses(cell, by, nodes, &mut chains) } {
                Some(true) => {}
                Some(false) => holding.push(cell),
                None => undecided.push(cell),
            }
        }
        Defences::Moves { holding, undecided }
    }

    /// `None` if `nodes` are too few to tell.
    fn loses(&mut self, cell: Cell, by: WinKind, nodes: u64, chains: &mut Chains) -> Option<bool> {
        self.budget.extend(nodes);
        self.play(cell);
        let loses = if chains.iter().any(|chain| self.still_wins(chain)) {
            Some(true)
        } else if let Some(chain) = self.any_chain(&mut FxHashSet::default()) {
            chains.insert(0, chain);
            Some(true)
        } else if by == WinKind::Fours {
            (!self.budget.is_spent()).then_some(false)
        } else {
            self.budget.extend(nodes);
            let is_refuted = self.seek_win(Attack::Threats, nodes) && !self.budget.is_spent();
            self.stored_win(self.board.hash()).map(|_| true).or(is_refuted.then_some(false))
        };
        self.board.undo();
        loses
    }

    /// The allowed fours of the side to move, which must also block any four of the other's.
    fn playable_fours(&mut self) -> CellSet {
        let own = self.board.to_move();
        let fours = match self.board.tally(own.other()).count(Threat::Five) {
            0 => self.board.fours(own),
            1 => {
                self.board.fours(own)
                    & self.board.find(own.other(), Threat::Five).into_iter().collect()
            }
            _ => CellSet::default(),
        };
        self.board.allowed(fours)
    }

    /// Plays a four and its block. Gives `won` if there can be no block, and otherwise asks `rest`.
    fn after_four<T>(&mut self, four: Cell, won: T, rest: impl FnOnce(&mut Self) -> T) -> T {
        let attacker = self.board.to_move();
        self.play(four);
        let is_single = self.board.tally(attacker).count(Threat::Five) == 1;
        let block = self.board.find(attacker, Threat::Five);
        let result = match block.filter(|&block| is_single && !self.board.is_forbidden(block)) {
            Some(block) => {
                self.play(block);
                let result = rest(self);
                self.board.undo();
                result
            }
            None => won,
        };
        self.board.undo();
        result
    }

    fn still_wins(&mut self, chain: &[Cell]) -> bool {
        self.board.tally(self.board.to_move()).has(Threat::Five)
            || chain.split_first().is_some_and(|(&four, rest)| {
                self.playable_fours().contains(four)
                    && self.after_four(four, true, |search| search.still_wins(rest))
            })
    }

    /// The attacker's fours in some win by fours. `seen` has the positions that lead to none.
    fn any_chain(&mut self, seen: &mut FxHashSet<u64>) -> Option<Vec<Cell>> {
        let own = self.board.to_move();
        if self.board.tally(own).has(Threat::Five) {
            return Some(Vec::new());
        } else if self.budget.is_spent() || !seen.insert(self.board.hash()) {
            return None;
        }
        let mut fours = Vec::from_iter(self.playable_fours());
        fours.sort_by_key(|&four| std::cmp::Reverse(self.board.threat(own, four)));
        fours.into_iter().find_map(|four| {
            let rest = self.after_four(four, Some(Vec::new()), |search| search.any_chain(seen))?;
            Some([vec![four], rest].concat())
        })
    }
}
