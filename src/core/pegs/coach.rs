//! The coach: whether a position can be won, and how.

mod memory;

use std::sync::{Mutex, OnceLock, PoisonError};

use self::memory::Memory;
use super::solver::{Aim, Budget, CentralTable, Search};
use super::{Board, Jump, Position, Solution};
use crate::grid::Point;

/// Searches up to this width take a few milliseconds, and are tried before anything costly.
const QUICK_WIDTH: usize = 256;
/// Holds a search of a larger board to about 150 MB. On the small boards it stands for no limit.
const WIDEST: usize = 1 << 17;
const BRIEF_WIDTH: usize = 1 << 15;
/// A search that only proves losses may be this much wider in the same memory.
const LOSS_WIDENING: usize = 24;
const WIDTHS: [usize; 6] = [32, QUICK_WIDTH, 1 << 10, 1 << 12, BRIEF_WIDTH, WIDEST];
/// Questions about several positions give each a narrow search before any gets a wide one.
const ROUNDS: [usize; 3] = [QUICK_WIDTH, 1 << 12, WIDEST];
/// The table of the central game is built after searches whose widths add up to this, or at once
/// for a game that began with this many pegs. A figure or a lone query is quicker without it.
const TABLE_EFFORT: usize = 1 << 15;
const CROWDED: u32 = 28;
/// On a board of so few holes, every position fits in memory.
const SMALL_BOARD: usize = 21;

/// Whether a position can be won. `Winnable` and `Lost` are proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Winnable,
    Lost,
    NotSure,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Solved(Solution),
    Unsolvable,
    /// The budget ran out first.
    Unknown,
}

impl Answer {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Solved(_) => Verdict::Winnable,
            Self::Unsolvable => Verdict::Lost,
            Self::Unknown => Verdict::NotSure,
        }
    }

    /// Whether no further search could change it.
    pub fn is_settled(&self) -> bool {
        self.satisfies(Aim::FewestMoves)
    }

    fn satisfies(&self, aim: Aim) -> bool {
        match self {
            Self::Solved(solution) => aim == Aim::AnyWin || solution.moves.is_exact(),
            Self::Unsolvable => true,
            Self::Unknown => false,
        }
    }
}

/// The latest position of a game that is known to be winnable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LastWinnable {
    pub index: usize,
    /// False if the position after it could not be proved lost.
    pub is_certain: bool,
}

/// Answers questions on a worker thread, and remembers what it finds. Share one between threads.
///
/// On the English board and those of up to 21 holes it takes the time that an exact answer needs, unless it
/// is stopped. The budget's time limits the larger boards. Where a method takes `open`, that is
/// the peg whose chain is in progress, and which therefore jumps on for free.
#[derive(Debug, Default)]
pub struct Coach {
    table: OnceLock<CentralTable>,
    /// The summed widths of the searches that the table might have spared. Locked while the table
    /// is built, so that two threads do not both build it.
    effort: Mutex<usize>,
    memory: Memory,
}

impl Coach {
    /// One for the program, so that its tables are built once.
    pub fn shared() -> &'static Self {
        static COACH: OnceLock<Coach> = OnceLock::new();
        COACH.get_or_init(Self::default)
    }

    /// The first solution found, which often comes far sooner than the shortest.
    pub fn hint(&self, position: &Position, open: Option<Point>, budget: &Budget) -> Answer {
        self.answer(position, open, Aim::AnyWin, WIDEST, budget)
    }

    /// A shortest solution, or the best found within the budget.
    pub fn solve(&self, position: &Position, open: Option<Point>, budget: &Budget) -> Answer {
        self.answer(position, open, Aim::FewestMoves, WIDEST, budget)
    }

    /// Whether each legal jump keeps the win.
    pub fn judge_jumps(&self, position: &Position, budget: &Budget) -> Vec<(Jump, Verdict)> {
        let is_lost = self.verdict_within(position, QUICK_WIDTH, budget) == Verdict::Lost;
        let initial = if is_lost { Verdict::Lost } else { Verdict::NotSure };
        let mut verdicts: Vec<_> = position.jumps().map(|jump| (jump, initial)).collect();
        for width in ROUNDS {
            for (jump, verdict) in &mut verdicts {
                if *verdict == Verdict::NotSure {
                    *verdict = self.verdict_within(&position.after(*jump), width, budget);
                }
            }
        }
        verdicts
    }

    /// Where to go back to in `game`, which lists positions from the start, a jump apart.
    pub fn last_winnable(&self, game: &[Position], budget: &Budget) -> Option<LastWinnable> {
        let (won, lost) = self.bounds_of_loss(game, budget);
        Some(LastWinnable { index: won.checked_sub(1)?, is_certain: won == lost })
    }

    /// The best solution that a search of about a second finds.
    pub(super) fn solve_briefly(
        &self,
        position: &Position,
        open: Option<Point>,
        budget: &Budget,
    ) -> Answer {
        self.answer(position, open, Aim::FewestMoves, BRIEF_WIDTH, budget)
    }

    /// All positions before the first index are winnable, and all from the second on are not.
    pub(super) fn bounds_of_loss(&self, game: &[Position], budget: &Budget) -> (usize, usize) {
        // Each round bisects with more effort, and takes a position that stays in doubt as lost.
        let (mut won, mut lost) = (0, game.len());
        for width in ROUNDS {
            let mut doubtful = lost;
            while won < doubtful {
                let middle = won.midpoint(doubtful);
                match self.verdict_within(&game[middle], width, budget) {
                    Verdict::Winnable => won = middle + 1,
                    Verdict::Lost => (lost, doubtful) = (middle, middle),
                    Verdict::NotSure => doubtful = middle,
                }
            }
        }
        (won, lost)
    }

    fn verdict_within(&self, position: &Position, widest: usize, budget: &Budget) -> Verdict {
        self.answer(position, None, Aim::AnyWin, widest, budget).verdict()
    }

    fn answer(
        &self,
        position: &Position,
        open: Option<Point>,
        aim: Aim,
        widest: usize,
        budget: &Budget,
    ) -> Answer {
        if position.is_won() {
            return Answer::Solved(Solution::new(Vec::new(), None, true));
        }
        if position.outcome().is_some() {
            return Answer::Unsolvable;
        }
        // A peg that cannot jump on has finished its move.
        let open = open.filter(|&peg| position.jumps_from(peg).next().is_some());
        if let Some(answer) = self.table.get().and_then(|table| table.answer(position, open)) {
            return answer;
        }
        let known = self.memory.recall(position, open);
        if known.satisfies(aim) {
            return known;
        }
        let answer = self.search(position, open, known, aim, widest, budget);
        self.memory.learn(position, open, &answer);
        answer
    }

    /// Improves on `best` with ever wider searches.
    fn search(
        &self,
        position: &Position,
        open: Option<Point>,
        mut best: Answer,
        aim: Aim,
        widest: usize,
        budget: &Budget,
    ) -> Answer {
        let is_small = position.board().holes().count() <= SMALL_BOARD
            || position.board() == Board::ENGLISH && position.pegs_wanted() == 1;
        let budget = if is_small { &budget.untimed() } else { budget };
        let search = Search::new(position, open, budget);
        for width in WIDTHS.into_iter().take_while(|&width| width <= widest) {
            if width > QUICK_WIDTH
                && let Some(answer) = self.ask_table(position, open, width, budget)
            {
                return answer;
            }
            // What narrower searches have not won is seldom won at all.
            if width == BRIEF_WIDTH
                && best == Answer::Unknown
                && search.proves_lost(widest * LOSS_WIDENING)
            {
                return Answer::Unsolvable;
            }
            let width = if is_small && width == WIDEST { usize::MAX } else { width };
            best = search.improve(best, width);
            if best.satisfies(aim) || budget.is_spent() {
                break;
            }
        }
        best
    }

    /// Asked before a search of `width`. Builds the table once that is the cheaper way.
    fn ask_table(
        &self,
        position: &Position,
        open: Option<Point>,
        width: usize,
        budget: &Budget,
    ) -> Option<Answer> {
        if !CentralTable::may_hold(position) {
            return None;
        }
        let mut effort = self.effort.lock().unwrap_or_else(PoisonError::into_inner);
        *effort = effort.saturating_add(width);
        let is_worthwhile = *effort > TABLE_EFFORT || position.origin.count_ones() >= CROWDED;
        if is_worthwhile && self.table.get().is_none() {
            let table = CentralTable::build(budget)?;
            self.table.get_or_init(|| table);
        }
        self.table.get()?.answer(position, open)
    }
}
