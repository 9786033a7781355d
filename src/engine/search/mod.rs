//! Looks ahead from one position, deeper and deeper, until the budget is spent.

mod budget;
mod defences;
mod forced;
mod fours;
mod guesses;
mod margins;
mod moves;
mod node;
mod order;
mod proof_line;
mod rough;
pub mod score;
mod selectivity;
mod shortest;
mod table;
#[cfg(test)]
mod tests;
mod threats;

pub use budget::{Budget, Limit};
pub use defences::Defences;
pub use forced::Forced;
pub use margins::{BadMargin, Margins};
pub use shortest::WinKind;
pub use table::Table;

use self::fours::DeadEnds;
use self::guesses::Expansions;
use self::node::Node;
use self::order::{History, Moves};
use self::score::{ALL_BUT_PROVED, ESTIMATE_LIMIT, INFINITE, PROVED, Score};
use self::shortest::Shortest;
use self::threats::Attack;
use crate::board::{Board, Cell, Threat};
use crate::network::Evaluator;

const MAX_PLY: usize = 120;
const MAX_DEPTH: u8 = 80;
/// Deepening goes on this long after a proof, in case there is a quicker win or a longer defence.
const DEPTHS_AFTER_PROOF: u8 = 2;
const NODES_FOR_FOURS: u64 = 5000;
/// What an analysis tries between depths, each with so many times the style's share of nodes.
/// Among many threes, a very long win by fours would never be reached. An attack that has been
/// refuted costs nothing more, but quiet moves are too many to be refuted.
const THOROUGH_ATTACKS: [(Attack, f32); 3] =
    [(Attack::Fours, 3.0), (Attack::HiddenThreats, 6.0), (Attack::OneQuietMove, 0.7)];

/// The ways a search can be made to play differently, or worse.
#[derive(Clone, Copy)]
pub struct Style {
    /// Evaluations are out by up to this much, in a way that depends on the seed.
    pub noise: Score,
    pub seed: u64,
    /// How many fours in a row are followed at the leaves.
    pub longest_fours: u8,
    /// The nodes spent seeking a win by continuous threats, for each node of the main search.
    pub threat_share: f32,
    /// Without it, only the tables judge positions and order moves.
    pub uses_network: bool,
}

impl Style {
    pub const BEST: Self =
        Self { noise: 0, seed: 0, longest_fours: 20, threat_share: 0.2, uses_network: true };
    /// For when a proof matters more than the last ounce of strength.
    pub const ANALYTIC: Self = Self { threat_share: 1.5, ..Self::BEST };
}

#[derive(Clone, Copy)]
pub struct Found {
    /// [`Cell::NONE`] to pass.
    pub best: Cell,
    pub score: Score,
    pub depth: u8,
}

/// What a node leaves for those below it.
#[derive(Clone, Default)]
struct Frame {
    moves: Moves,
    evaluation: Score,
    /// The move that last won at this ply of a search of threats.
    killer: Cell,
}

pub struct Search<'a> {
    board: Board,
    evaluator: Option<Evaluator>,
    margins: Margins,
    table: &'a Table,
    budget: Budget,
    style: Style,
    history: History,
    dead_ends: DeadEnds,
    expansions: Expansions,
    shortest: Shortest,
    frames: Vec<Frame>,
    /// The move that last raised the score at the root, with that score.
    root_best: Option<(Cell, Score)>,
}

impl<'a> Search<'a> {
    pub fn new(board: Board, table: &'a Table, budget: Budget, style: Style) -> Self {
        Self {
            evaluator: style.uses_network.then(|| Evaluator::new(board.rule())),
            margins: Margins::built_in(board.rule()),
            board,
            table,
            budget,
            style,
            history: History::new(),
            dead_ends: DeadEnds::new(),
            expansions: Expansions::beside(table),
            shortest: Shortest::new(),
            frames: vec![Frame::default(); MAX_PLY],
            root_best: None,
        }
    }

    pub fn set_margins(&mut self, margins: Margins) {
        self.margins = margins;
    }

    pub fn nodes(&self) -> u64 {
        self.budget.nodes()
    }

    /// The best move, without thinking about one that is forced.
    pub fn choose(&mut self) -> Cell {
        let other = self.board.to_move().other();
        if self.board.tally(other).has(Threat::Five) {
            self.likeliest_move()
        } else if self.style.threat_share > 0.0 {
            self.analyse().best
        } else {
            self.run().best
        }
    }

    /// Searches a position that has stones and a vacant point.
    pub fn run(&mut self) -> Found {
        self.run_past_proof(DEPTHS_AFTER_PROOF)
    }

    fn run_past_proof(&mut self, extra_depths: u8) -> Found {
        let mut found = Found { best: self.likeliest_move(), score: self.evaluate(), depth: 0 };
        if self.board.tally(self.board.to_move()).has(Threat::Five) {
            return Found { score: score::win_in(1), ..found };
        }
        let mut depths_proved = 0;
        while found.depth < MAX_DEPTH && depths_proved <= extra_depths {
            let nodes_before = self.nodes();
            let mut deeper = self.deepen(found);
            if self.style.threat_share > 0.0
                && deeper.score.abs() < PROVED
                && !self.budget.is_spent()
            {
                deeper = self.follow_threats(deeper, self.nodes() - nodes_before);
            }
            // A proof stands even if a later search, pruned differently, does not find it again.
            let keep = match found.score {
                PROVED.. => deeper.score < found.score,
                score => score <= -PROVED && deeper.score > -PROVED,
            };
            if !keep {
                found = deeper;
            }
            found.depth = deeper.depth;
            if self.budget.is_spent() {
                break;
            }
            depths_proved += u8::from(found.score.abs() >= PROVED);
        }
        found
    }

    /// The play expected from `best` on, as far as the table knows it.
    pub fn expected_line(&mut self, best: Cell) -> Vec<Cell> {
        let mut line = Vec::new();
        let mut next = Some(best);
        while let Some(cell) = next.filter(|_| line.len() < MAX_PLY) {
            line.push(cell);
            if cell == Cell::NONE || self.board.threat(self.board.to_move(), cell) == Threat::Five {
                break;
            }
            self.board.play(cell);
            next = self.reply_to_four().or_else(|| {
                let stored = self.table.get(self.board.hash()).map(|entry| entry.best);
                stored.filter(|&cell| self.board.is_vacant(cell))
            });
        }
        line
    }

    /// Like [`Search::run`], but it first tries every order of fours, which the search does not.
    pub fn analyse(&mut self) -> Found {
        let fours =
            self.within(NODES_FOR_FOURS, |it| it.shortest_win(WinKind::Fours, MAX_PLY)).ok();
        let Some(line) = fours else { return self.run() };
        let (best, score) = (line[0], score::win_in(line.len() as i32));
        Found { best, score, depth: line.len() as u8 }
    }

    /// Does `work` with a few nodes of its own.
    fn within<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let small = self.budget.fresh(nodes);
        let own = std::mem::replace(&mut self.budget, small);
        let result = work(self);
        self.budget = own;
        result
    }

    /// Searches one ply deeper, in a narrow window around the last score that widens on failure.
    fn deepen(&mut self, mut found: Found) -> Found {
        let depth = found.depth + 1;
        let mut margin = (self.margins.aspiration as Score).max(1);
        let (mut alpha, mut beta) = if depth < 4 || found.score.abs() >= ALL_BUT_PROVED {
            (-INFINITE, INFINITE)
        } else {
            (found.score - margin, found.score + margin)
        };
        loop {
            self.root_best = None;
            let score = self.search(Node::root(depth, alpha, beta));
            if let Some((best, score)) = self.root_best {
                // Unless every move was tried, the best so far is only a floor, and no loss is proved.
                if !self.budget.is_spent() || score > -ALL_BUT_PROVED {
                    found = Found { best, score, ..found };
                }
            }
            margin *= 2;
            if self.budget.is_spent() {
                return found;
            } else if score <= alpha {
                alpha = if score < -ESTIMATE_LIMIT { -INFINITE } else { score - margin };
            } else if score >= beta {
                beta = if score > ESTIMATE_LIMIT { INFINITE } else { score + margin };
            } else {
                return Found { score, depth, ..found };
            }
        }
    }

    /// Looks for a long forced win here, then for one against the best move, which the next depth
    /// would avoid. The work is in proportion to the `nodes` of the last depth.
    fn follow_threats(&mut self, found: Found, nodes: u64) -> Found {
        let share = |share: f32| (nodes as f32 * share) as u64;
        let (usual, in_play) = (self.style.threat_share, [(Attack::Threats, 1.0)]);
        let is_thorough = usual > Style::BEST.threat_share;
        for &(by, times) in if is_thorough { &THOROUGH_ATTACKS[..] } else { &in_play } {
            self.seek_win(by, share(times * usual));
        }
        let stored = self.table.get(self.board.hash());
        if let Some(win) =
            stored.filter(|it| it.is_proof() && it.score > 0 && it.best != Cell::NONE)
        {
            return Found { best: win.best, score: win.score, ..found };
        }
        let (by, answer_share) = if is_thorough {
            (Attack::HiddenThreats, usual)
        } else {
            (Attack::Threats, self.margins.threat_answer_share)
        };
        self.play(found.best);
        self.seek_win(by, share(answer_share));
        self.board.undo();
        found
    }

    /// The allowed move that looks best without searching, or a pass if there is none.
    fn likeliest_move(&mut self) -> Cell {
        let (own, other) = (self.board.to_move(), self.board.to_move().other());
        let cells = self.board.allowed(self.board.vacancies());
        let board = &self.board;
        let urgency = |&cell: &Cell| {
            let [makes, blocks] = [own, other].map(|side| board.threat(side, cell) == Threat::Five);
            (makes, blocks, board.appeal(cell))
        };
        cells.into_iter().max_by_key(urgency).unwrap_or(Cell::NONE)
    }

    fn evaluate(&mut self) -> Score {
        let worth = match &mut self.evaluator {
            Some(evaluator) => self.table.worth(self.board.hash(), || {
                evaluator.evaluate(&self.board).clamp(-ESTIMATE_LIMIT, ESTIMATE_LIMIT)
            }),
            None => self.board.evaluate(),
        };
        let Style { noise, seed, .. } = self.style;
        let scrambled = (self.board.hash() ^ seed).wrapping_mul(0x2545_f491_4f6c_dd1d) >> 48;
        let error = ((scrambled as Score * (2 * noise + 1)) >> 16) - noise;
        (worth + error).clamp(-ESTIMATE_LIMIT, ESTIMATE_LIMIT)
    }

    fn play(&mut self, cell: Cell) {
        self.budget.count_node();
        self.board.play(cell);
    }
}
