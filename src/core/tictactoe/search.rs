//! Proves or disproves that one side can force a line within a number of moves.

use rustc_hash::FxHashMap;

use super::cells::Cells;
use super::node::{Key, Node};
use super::position::Position;
use crate::players::Seat;
use crate::stop::Stop;

/// A table is emptied at this size, which it reaches in 26 MB.
const MOST_POSITIONS: usize = 450_000;
/// What a node costs besides its lines.
const NODE_COST: u64 = 80;

/// How much searching is allowed. It counts nodes, each by its number of open lines, so that it
/// takes about as long on every board and gives the same answer on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(pub(super) u64);

impl Budget {
    pub const UNLIMITED: Self = Self(u64::MAX);

    /// Roughly what a desktop computer searches in that time.
    pub const fn seconds(seconds: u32) -> Self {
        Self(seconds as u64 * 180_000_000)
    }
}

/// The budget ran out or the stop flag was raised.
#[derive(Debug)]
pub struct Interrupted;

/// The wins that a search looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    /// The most moves that the winner may take.
    pub moves: u8,
    /// Only wins in which every move threatens a line or a fork. These can be followed far deeper.
    pub forcing: bool,
}

impl Reach {
    pub const END: Self = Self::within(u8::MAX);

    pub const fn within(moves: u8) -> Self {
        Self { moves, forcing: false }
    }

    pub const fn forcing(moves: u8) -> Self {
        Self { moves, forcing: true }
    }
}

/// What has been proved about a position, in attacker's moves.
#[derive(Clone, Copy, Default)]
struct Proved {
    win_within: Option<u8>,
    no_win_within: u8,
    no_forcing_win_within: u8,
}

/// What a look at a node tells before any search.
enum Glance {
    Wins(bool),
    Try(Cells),
}

pub struct Search<'a> {
    /// With the defender to move, and with the attacker.
    tables: [FxHashMap<Key, Proved>; 2],
    pub budget: Budget,
    stop: &'a Stop,
}

impl<'a> Search<'a> {
    /// A search serves one set-up.
    pub fn new(budget: Budget, stop: &'a Stop) -> Self {
        Self { tables: Default::default(), budget, stop }
    }

    /// Whether `attacker` has a line, or can force one within `reach`.
    pub fn wins(
        &mut self,
        position: &Position,
        attacker: Seat,
        reach: Reach,
    ) -> Result<bool, Interrupted> {
        match position.ending() {
            Some(ending) => Ok(ending.winner() == Some(attacker)),
            None => self.prove(&Node::new(position, attacker, reach.moves), reach.forcing),
        }
    }

    fn prove(&mut self, node: &Node, forcing: bool) -> Result<bool, Interrupted> {
        let cost = NODE_COST + (node.attacker.len() + node.defender.len()) as u64;
        self.budget.0 = self.budget.0.saturating_sub(cost);
        if self.budget.0 == 0 || self.stop.is_raised() {
            return Err(Interrupted);
        }
        let glance = if node.attacker_to_move { attacks } else { defences };
        let cells = match glance(node, forcing) {
            Glance::Wins(wins) => return Ok(wins),
            Glance::Try(cells) => cells,
        };

        let (side, key) = (usize::from(node.attacker_to_move), node.key());
        let mut proved = self.tables[side].get(&key).copied().unwrap_or_default();
        if proved.win_within.is_some_and(|moves| moves <= node.moves) {
            return Ok(true);
        } else if node.moves <= proved.no_win_within
            || (forcing && node.moves <= proved.no_forcing_win_within)
        {
            return Ok(false);
        }

        // The attacker needs one move that wins, and the defender one that does not lose.
        let mut wins = !node.attacker_to_move;
        for cell in node.ordered(cells) {
            wins = self.prove(&node.after(cell), forcing)?;
            if wins == node.attacker_to_move {
                break;
            }
        }

        match (wins, forcing) {
            (true, _) => proved.win_within = Some(node.moves),
            (false, false) => proved.no_win_within = node.moves,
            (false, true) => proved.no_forcing_win_within = node.moves,
        }
        if self.tables[side].len() >= MOST_POSITIONS {
            self.tables[side].clear();
        }
        self.tables[side].insert(key, proved);
        Ok(wins)
    }
}

// A mark never harms its owner, so neither side need try a cell that is in no open line.

fn attacks(Node { attacker, defender, moves, .. }: &Node, forcing: bool) -> Glance {
    if !attacker.gaps(1).is_empty() {
        return Glance::Wins(true);
    }
    let threats = defender.gaps(1);
    if attacker.len() == 0 || threats.has_several() {
        Glance::Wins(false)
    } else if !threats.is_empty() {
        Glance::Try(threats)
    } else if attacker.fork_defences().is_some() {
        Glance::Wins(true)
    } else if *moves <= 2 {
        Glance::Wins(false)
    } else if forcing || *moves == 3 {
        Glance::Try(attacker.gaps(3))
    } else {
        Glance::Try(attacker.gaps(u8::MAX) | defender.gaps(u8::MAX))
    }
}

fn defences(Node { attacker, defender, moves, .. }: &Node, forcing: bool) -> Glance {
    if !defender.gaps(1).is_empty() {
        return Glance::Wins(false);
    }
    let threats = attacker.gaps(1);
    if threats.has_several() {
        Glance::Wins(true)
    } else if !threats.is_empty() {
        Glance::Try(threats)
    } else if let Some(cells) = attacker.fork_defences() {
        // A threat of the defender's own puts the fork off.
        Glance::Try(cells | defender.gaps(2))
    } else if forcing || *moves <= 2 || attacker.can_all_be_blocked() {
        Glance::Wins(false)
    } else {
        Glance::Try(attacker.gaps(u8::MAX) | defender.gaps(u8::MAX))
    }
}
