//! What is known of each position of a game, and which search to make next.
//!
//! One table serves all the searches, so what is proved late in the game helps earlier on.

use pavilion_core::coach::Kind;
use pavilion_core::gomoku::{Action, Gomoku, Position};
use pavilion_core::stop::Stop;
use pavilion_core::tree::Line;

use crate::{Analysis, Engine, Limit, Verdict};

/// With chances no better than this, a position counts as lost though it is not proved so.
pub const HOPELESS: f32 = 0.06;
/// Below these chances, a move may hide a loss, and gets a long search and then the longest.
pub const POOR: f32 = 0.27;
const NEARLY_LOST: f32 = 0.15;
/// With fewer stones than this, the longest search proves no more than a short one.
const FEW_STONES: usize = 5;
/// The fall in chances that makes a move doubtful.
pub const DOUBTFUL: f32 = 0.2;
/// A win of up to this many plies should be seen, even by a side that is far ahead.
const PLAIN_WIN: u16 = 9;
/// Up to this many plies, the length of a win is exact.
pub const EXACT_WIN: u16 = 3;
/// How many better moves are tried, when one after another turns out to be worse than it seemed.
const TRIES: usize = 4;

/// In nodes, so that a review is the same on every machine.
#[derive(Clone, Copy)]
pub struct Effort {
    /// For every position.
    pub quick: u64,
    /// For a doubtful move and its better one.
    pub doubtful: u64,
    /// Where a game is won or lost.
    pub decisive: u64,
    /// Where a loss is likely and still not proved.
    pub longest: u64,
    /// For all the searches for hidden losses together, and again for those after a better move.
    pub spare: u64,
}

impl Effort {
    pub const USUAL: Self = Self {
        quick: 15_000,
        doubtful: 40_000,
        decisive: 150_000,
        longest: 700_000,
        spare: 500_000,
    };

    pub fn times(self, factor: u64) -> Self {
        let all = [self.quick, self.doubtful, self.decisive, self.longest, self.spare];
        let [quick, doubtful, decisive, longest, spare] = all.map(|nodes| nodes * factor);
        Self { quick, doubtful, decisive, longest, spare }
    }

    pub fn for_kind(self, kind: Kind) -> u64 {
        match kind {
            Kind::Loses | Kind::MissesWin => self.decisive,
            Kind::Slower | Kind::Doubtful => self.doubtful,
        }
    }
}

/// One position, for its side to move.
#[derive(Clone, Copy)]
pub struct Known {
    pub verdict: Verdict,
    pub best: Option<Action>,
    /// The longest search that it has had.
    nodes: u64,
    /// The search that `best` has had as a rival to the move played.
    compared: u64,
}

pub struct Assessment<'a> {
    pub line: &'a Line<Gomoku>,
    pub stop: &'a Stop,
    pub effort: Effort,
    pub engine: Engine,
    pub known: Vec<Known>,
    /// The nodes searched so far.
    pub spent: u64,
}

impl<'a> Assessment<'a> {
    pub fn new(line: &'a Line<Gomoku>, effort: Effort, stop: &'a Stop) -> Self {
        let verdict = Verdict::Estimate { chance: 0.5 };
        let known = vec![Known { verdict, best: None, nodes: 0, compared: 0 }; line.end() + 1];
        Self { line, stop, effort, engine: Engine::remembering(), known, spent: 0 }
    }

    pub fn assess(&mut self, position: &Position, nodes: u64) -> Analysis {
        let analysis = self.engine.assess(position, Limit::Nodes(nodes), false, self.stop);
        self.spent += analysis.nodes;
        analysis
    }

    /// Gives a position a search of `nodes`, unless it has had one or is proved.
    pub fn search(&mut self, index: usize, nodes: u64) {
        let known = self.known[index];
        if known.nodes < nodes && !known.verdict.is_proved() {
            let Analysis { verdict, line, nodes: used, .. } =
                self.assess(self.line.position(index), nodes);
            // A proof ends the search early.
            let nodes = if verdict.is_proved() { used.clamp(1, nodes) } else { nodes };
            self.known[index] = Known { verdict, best: line.first().copied(), nodes, compared: 0 };
            self.spread(index);
        }
    }

    /// The stone or pass that was played in a position, and what it is worth to its player.
    pub fn played(&self, index: usize) -> Option<(Action, Verdict)> {
        let ply = self.line.plies().get(index).filter(|ply| !ply.before.is_in_opening())?;
        let is_move = matches!(ply.action, Action::Place(_) | Action::Pass);
        // White could have claimed the game, however it went on.
        let claim =
            self.line.position(index + 1).unclaimed_foul().map(|_| Verdict::Win { plies: 0 });
        is_move.then(|| (ply.action, claim.unwrap_or(self.known[index + 1].verdict).before_move()))
    }

    /// Passes what has been learnt of a position on to its neighbours.
    fn spread(&mut self, index: usize) {
        let Known { verdict, best, nodes, .. } = self.known[index];
        if let Some((played, _)) = self.played(index)
            && let next = &mut self.known[index + 1]
            && best == Some(played)
            && !next.verdict.is_proved()
            && verdict.chance() >= 1.0 - HOPELESS
            && (verdict.is_proved() || nodes > next.nodes)
        {
            next.verdict = verdict.after_move();
        }
        for index in (0..=index).rev() {
            let Some((action, verdict)) = self.played(index) else { continue };
            let (next_nodes, known) = (self.known[index + 1].nodes, &mut self.known[index]);
            // A position is at least as good as the move that was played in it.
            let is_better = verdict.merit() > known.verdict.merit();
            let is_surer = known.best == Some(action) && next_nodes >= known.nodes;
            let is_news = match verdict {
                _ if known.nodes == 0 => false,
                Verdict::Win { .. } => is_better,
                Verdict::Loss { .. } => false,
                _ => {
                    !known.verdict.is_proved()
                        && (is_better && next_nodes >= known.nodes / 4 || is_surer)
                }
            };
            if is_news {
                (known.verdict, known.best) = (verdict, Some(action));
            }
        }
    }

    /// What is wrong with a move, by what is known so far.
    pub fn kind(&self, index: usize) -> Option<Kind> {
        let (played, now) = self.played(index)?;
        let Known { verdict: was, best, compared, nodes } = self.known[index];
        let is_lost = |verdict: Verdict| verdict.chance() <= HOPELESS;
        match (was, now) {
            _ if nodes == 0 || is_lost(was) => None,
            _ if best == Some(played) && (compared > 0 || !is_lost(now)) => None,
            _ if is_lost(now) => Some(Kind::Loses),
            (Verdict::Win { plies: fast }, Verdict::Win { plies: slow }) => {
                let is_slower = slow > fast + if fast <= EXACT_WIN { 0 } else { 2 };
                (is_slower && fast <= PLAIN_WIN).then_some(Kind::Slower)
            }
            (Verdict::Win { plies }, _) => {
                (plies <= PLAIN_WIN || !is_lost(now.before_move())).then_some(Kind::MissesWin)
            }
            _ => (was.chance() - now.chance() >= DOUBTFUL).then_some(Kind::Doubtful),
        }
    }

    /// The search that a move and the better one must both have before it is blamed, if they
    /// have not had it.
    pub fn unchecked(&self, index: usize) -> Option<u64> {
        let nodes = self.effort.for_kind(self.kind(index)?).max(self.known[index + 1].nodes);
        (self.known[index].compared < nodes).then_some(nodes)
    }

    /// Checks the last judged move that seems to be at fault. Tells whether there was one.
    pub fn check_next(&mut self, judges: impl Fn(usize) -> bool) -> bool {
        let mut judged = (0..self.line.end()).rev().filter(|&index| judges(index));
        let Some((index, nodes)) = judged.find_map(|it| Some((it, self.unchecked(it)?))) else {
            return false;
        };
        self.search(index + 1, nodes);
        if self.kind(index).is_some() {
            self.compare(index, nodes);
        }
        !self.stop.is_raised()
    }

    /// Searches on where a loss is most likely to be hidden. Tells whether there was such a place.
    pub fn seek_hidden_loss(&mut self, judges: impl Fn(usize) -> bool) -> bool {
        let suspects = (0..self.line.end()).filter(|&index| judges(index)).filter_map(|index| {
            let ((_, now), was) = (self.played(index)?, self.known[index].verdict);
            let (chance, had) = (now.chance(), self.known[index + 1].nodes);
            let nodes = match chance {
                _ if now.is_proved() || was.chance() <= HOPELESS => return None,
                ..POOR if had < self.effort.decisive => self.effort.decisive,
                ..NEARLY_LOST if had < self.effort.longest && self.is_provable(index + 1) => {
                    self.effort.longest
                }
                _ => return None,
            };
            Some((chance, index, nodes))
        });
        let Some((_, index, nodes)) = suspects.min_by(|a, b| a.0.total_cmp(&b.0)) else {
            return false;
        };
        self.search(index + 1, nodes);
        !self.stop.is_raised()
    }

    /// Gives the longest search to the better move of the last loss, which may only lose more
    /// slowly. Tells whether that was needed.
    pub fn doubt_better_move(&mut self, judges: impl Fn(usize) -> bool) -> bool {
        let loses = |&index: &usize| judges(index) && self.kind(index) == Some(Kind::Loses);
        let Some(index) = (0..self.line.end()).rfind(loses) else { return false };
        let Known { verdict, compared, .. } = self.known[index];
        let is_in_doubt = verdict.chance() < POOR
            && compared < self.effort.longest
            && self.is_provable(index + 1);
        if is_in_doubt {
            self.compare(index, self.effort.longest);
        }
        is_in_doubt && !self.stop.is_raised()
    }

    fn is_provable(&self, index: usize) -> bool {
        self.line.position(index).stones().len() >= FEW_STONES
    }

    /// Finds the best other move, and gives it the search that the one played has had.
    fn compare(&mut self, index: usize, nodes: u64) {
        let (position, played) = (self.line.position(index), self.line.plies()[index].action);
        let mut tried: Vec<(Action, Verdict)> = Vec::new();
        for _ in 0..TRIES {
            if self.known[index].verdict.is_proved() {
                break;
            }
            // The table has what the last try showed, so this one chooses differently.
            let Analysis { verdict, line, .. } =
                self.assess(position, nodes.min(self.effort.decisive) / 2);
            let known = &mut self.known[index];
            (known.verdict, known.best) = (verdict, line.first().copied());
            let is_new = |&best: &Action| best != played && tried.iter().all(|it| it.0 != best);
            let Some(best) = known.best.filter(is_new).filter(|_| !verdict.is_proved()) else {
                break;
            };
            let Ok(after) = position.play(best) else { break };
            let checked = self.assess(&after, nodes).verdict.before_move();
            tried.push((best, checked));
            let expected = verdict.chance();
            if expected <= HOPELESS
                || checked.chance() > (expected / 2.0).max(expected - DOUBTFUL / 2.0)
            {
                break;
            }
        }
        tried.extend(self.played(index));
        let known = &mut self.known[index];
        let best = tried.into_iter().max_by(|a, b| a.1.merit().total_cmp(&b.1.merit()));
        if let Some((best, verdict)) = best.filter(|_| !known.verdict.is_proved()) {
            // That every move tried loses does not prove that all do.
            let has_lost = verdict.chance() == 0.0;
            known.verdict = if has_lost { Verdict::Estimate { chance: 0.001 } } else { verdict };
            known.best = Some(best);
        }
        (known.nodes, known.compared) =
            (known.nodes.max(nodes.min(self.effort.decisive) / 2), nodes);
        self.spread(index);
    }
}
