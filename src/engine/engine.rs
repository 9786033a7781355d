//! What the engine is asked: to choose an action, or to judge a position.

use std::thread;

use pavilion_core::game::Outcome;
use pavilion_core::gomoku::{Action, Analysis, Position, Rule, Verdict};
use pavilion_core::grid::Point;
use pavilion_core::stop::Stop;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::board::{Board, Cell, Tables};
use crate::level::Level;
use crate::network::Evaluator;
use crate::search::score::{self, Score};
use crate::search::{Budget, Defences, Forced, Found, Limit, Search, Style, Table, WinKind};
use crate::{Strength, novice, opening};

const HELPER_NICENESS: i32 = 5;

/// A Gomoku player and analyst. Its calls block, so they belong on a worker thread.
///
/// Keeping one from move to move lets a timed search build on the last.
///
/// ```
/// use pavilion_core::gomoku::{Rule, read_position};
/// use pavilion_core::stop::Stop;
/// use pavilion_engine::{Engine, Limit, Verdict};
///
/// let position = read_position("h8 a1 i8 a3 j8 a5", 15, Rule::Freestyle)?;
/// let analysis = Engine::new().analyse(&position, Limit::Nodes(1000), &Stop::default());
/// assert_eq!(analysis.verdict, Verdict::Win { plies: 3 });
/// # Ok::<(), pavilion_core::gomoku::BadPosition>(())
/// ```
pub struct Engine {
    memory: usize,
    threads: usize,
    table: Option<Table>,
    /// Searches by nodes share the table too.
    remembers: bool,
    offers: Option<opening::Plan>,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    pub const DEFAULT_MEMORY: usize = 64 << 20;

    /// Allocates nothing until it first thinks.
    pub fn new() -> Self {
        Self {
            memory: Self::DEFAULT_MEMORY,
            threads: 1,
            table: None,
            remembers: false,
            offers: None,
        }
    }

    /// One whose searches by nodes build on each other, and repeat only as a whole series.
    pub(crate) fn remembering() -> Self {
        Self { remembers: true, ..Self::new() }
    }

    /// Keeps the table of searched positions within `bytes`.
    pub fn set_memory(&mut self, bytes: usize) {
        if bytes != self.memory {
            (self.memory, self.table) = (bytes, None);
        }
    }

    /// Lets a timed search use up to this many threads, and no more than there are processors.
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads.clamp(1, thread::available_parallelism().map_or(1, usize::from));
    }

    /// What the computer does at `level`, from 1 to 5, or `None` once the game is over.
    /// After `stop` it returns at once, with an action that is legal but may be poor.
    pub fn choose(
        &mut self,
        position: &Position,
        level: u8,
        seed: u64,
        stop: &Stop,
    ) -> Option<Action> {
        self.act(position, Level::numbered(level), seed, stop)
    }

    /// The same for the level that adapts to its opponent.
    pub fn choose_at(
        &mut self,
        position: &Position,
        strength: Strength,
        seed: u64,
        stop: &Stop,
    ) -> Option<Action> {
        let mut random = ChaCha8Rng::seed_from_u64(!seed);
        random.set_stream(position.stones().len() as u64);
        self.act(position, strength.level(random.random()), seed, stop)
    }

    /// The best action it can find within `limit`, openings included: a hint. The seed varies
    /// only the steps of an opening rule.
    pub fn best(
        &mut self,
        position: &Position,
        limit: Limit,
        seed: u64,
        stop: &Stop,
    ) -> Option<Action> {
        self.act(position, Level::best_within(limit), seed, stop)
    }

    /// Judges the stones for the colour to move. Any opening rule is ignored.
    pub fn analyse(&mut self, position: &Position, limit: Limit, stop: &Stop) -> Analysis {
        self.assess(position, limit, true, stop)
    }

    /// The shortest win of this kind that the colour to move has.
    pub fn forced_win(
        &mut self,
        position: &Position,
        by: WinKind,
        limit: Limit,
        stop: &Stop,
    ) -> Forced<Action> {
        let nodes = limit.nodes();
        self.search_apart(position, nodes, stop, |search| search.forced_win(by, nodes))
    }

    /// Every move of the colour to move after which the other has no win of this kind. It spends
    /// at most `nodes` on each point.
    pub fn defences(position: &Position, by: WinKind, nodes: u64, stop: &Stop) -> Defences<Point> {
        if position.ending().is_some() {
            return Defences::NoThreat;
        }
        let points = |cells: Vec<Cell>| {
            let mut points = Vec::from_iter(cells.into_iter().filter_map(Cell::point));
            points.sort();
            points
        };
        // A search by fours stores nothing in the table.
        let table = Limit::Nodes(if by == WinKind::Fours { 1 } else { 16 * nodes });
        let ask = |search: &mut Search| search.all_defences(by, nodes);
        match Self::new().search(position, table, Style::ANALYTIC, stop, ask) {
            Defences::NoThreat => Defences::NoThreat,
            Defences::Moves { holding, undecided } => {
                Defences::Moves { holding: points(holding), undecided: points(undecided) }
            }
        }
    }

    pub(crate) fn search_apart(
        &self,
        position: &Position,
        nodes: u64,
        stop: &Stop,
        ask: impl FnOnce(&mut Search) -> Forced<Cell>,
    ) -> Forced<Action> {
        if position.ending().is_some() {
            return Forced::None;
        }
        // What other searches have proved may be a win of another kind.
        let mut apart = Self { table: None, remembers: false, offers: None, ..*self };
        match apart.search(position, Limit::Nodes(nodes), Style::ANALYTIC, stop, ask) {
            Forced::Win { line, is_shortest } => Forced::Win { line: actions(line), is_shortest },
            Forced::None => Forced::None,
            Forced::Unknown => Forced::Unknown,
        }
    }

    /// Unless `with_line`, a proof's line is only its first move, which saves playing it out.
    pub(crate) fn assess(
        &mut self,
        position: &Position,
        limit: Limit,
        with_line: bool,
        stop: &Stop,
    ) -> Analysis {
        let unsearched = |verdict, line| Analysis { verdict, line, depth: 0, nodes: 0 };
        match position.outcome() {
            Some(Outcome::Won(seat)) if seat == position.turn() => {
                unsearched(Verdict::Win { plies: 0 }, Vec::new())
            }
            Some(Outcome::Won(_)) => unsearched(Verdict::Loss { plies: 0 }, Vec::new()),
            Some(_) => unsearched(Verdict::Draw, Vec::new()),
            None if position.stones().is_empty() => {
                unsearched(Verdict::Estimate { chance: 0.5 }, vec![centre(position)])
            }
            None => self.search(position, limit, Style::ANALYTIC, stop, |search| {
                let Found { best, mut score, depth } = search.analyse();
                let nodes = search.nodes();
                if score <= -score::PROVED && position.follows_pass() {
                    return unsearched(Verdict::Draw, vec![Action::Pass]);
                }
                let mut line = vec![best];
                if score.abs() < score::PROVED {
                    line = search.expected_line(best);
                } else if with_line {
                    let proof = search.proof_line(best, score, limit.nodes());
                    score = score.signum() * score::win_in(proof.plies as i32);
                    line = if proof.cells.is_empty() { line } else { proof.cells };
                }
                Analysis { verdict: verdict(score), line: actions(line), depth, nodes }
            }),
        }
    }

    fn act(&mut self, position: &Position, level: Level, seed: u64, stop: &Stop) -> Option<Action> {
        if position.ending().is_some() {
            return None;
        }
        // One seed may serve a whole game, so each move draws from a stream of its own.
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(position.stones().len() as u64);
        let style = Style { seed: random.random(), ..level.style };
        if let Some(step) = position.opening_step() {
            let mut offers = self.offers.take();
            let mut judge = opening::Judge::new(self, level.limit, style, stop);
            let action = opening::act(position, step, &mut judge, &mut offers, &mut random);
            self.offers = offers;
            return action;
        }
        Some(if position.stones().is_empty() {
            centre(position)
        } else if let Some(alertness) = level.novice {
            action(novice::choose(&mut Board::new(position), alertness, &mut random))
        } else {
            action(self.search(position, level.limit, style, stop, |search| search.choose()))
        })
    }

    /// A search on this thread only.
    pub(crate) fn search_alone<T>(
        &mut self,
        position: &Position,
        limit: Limit,
        style: Style,
        stop: &Stop,
        ask: impl FnOnce(&mut Search) -> T,
    ) -> T {
        let threads = std::mem::replace(&mut self.threads, 1);
        let answer = self.search(position, limit, style, stop, ask);
        self.threads = threads;
        answer
    }

    pub(crate) fn search<T>(
        &mut self,
        position: &Position,
        limit: Limit,
        style: Style,
        stop: &Stop,
        ask: impl FnOnce(&mut Search) -> T,
    ) -> T {
        let budget = Budget::new(limit, stop);
        let table = if limit.is_timed() || self.remembers {
            self.table.get_or_insert_with(|| Table::new(self.memory))
        } else {
            // A table of its own makes the search repeatable, and keeps the easy levels small.
            let nodes = usize::try_from(limit.nodes()).unwrap_or(usize::MAX).max(1 << 12);
            &mut Table::new(nodes.saturating_mul(Table::BYTES_PER_NODE).min(self.memory))
        };
        table.begin_search();
        let (table, answered) = (&*table, &Stop::default());
        let helpers = if limit.is_timed() { self.threads - 1 } else { 0 };
        thread::scope(|scope| {
            // Helpers search the same position, and pass on what they learn through the table.
            let help = move |style| {
                // The window comes first. Failing to yield to it is no reason to stop.
                let _ = rustix::process::nice(HELPER_NICENESS);
                Search::new(Board::new(position), table, Budget::new(limit, answered), style).run();
            };
            // An analysis gives the main search few nodes, so every other helper makes up for that.
            let threat_share = style.threat_share.min(Style::BEST.threat_share);
            for style in [Style { threat_share, ..style }, style].into_iter().cycle().take(helpers)
            {
                let _ = thread::Builder::new().spawn_scoped(scope, move || help(style));
            }
            let answer = ask(&mut Search::new(Board::new(position), table, budget, style));
            answered.raise();
            answer
        })
    }
}

/// Builds the tables that the first search under `rule` would otherwise have to.
pub(crate) fn prepare(rule: Rule) {
    Tables::of(rule);
    Evaluator::new(rule);
}

fn centre(position: &Position) -> Action {
    Action::Place(Point::new(position.size() / 2, position.size() / 2))
}

pub(crate) fn action(cell: Cell) -> Action {
    cell.point().map_or(Action::Pass, Action::Place)
}

fn actions(cells: Vec<Cell>) -> Vec<Action> {
    cells.into_iter().map(action).collect()
}

fn verdict(score: Score) -> Verdict {
    match score::plies_to_end(score) {
        Some(plies) if score > 0 => Verdict::Win { plies: plies as u16 },
        Some(plies) => Verdict::Loss { plies: plies as u16 },
        None => Verdict::Estimate { chance: score::chance(score).clamp(0.001, 0.999) },
    }
}
