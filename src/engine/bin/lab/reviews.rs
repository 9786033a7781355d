//! How well reviews hold up against a search ten times as long, and their lines before a judge.

use std::cell::Cell;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use pavilion_core::coach::{Finding, Kind, Review, Reviewer};
use pavilion_core::game::Outcome;
use pavilion_core::gomoku::{Action, Gomoku, Options, Position, Reason, Rule};
use pavilion_core::grid::Point;
use pavilion_core::stop::Stop;
use pavilion_core::tree::{GameTree, Line};
use pavilion_engine::coach::{Effort, losing_move, review};
use pavilion_engine::{Engine, Limit, Verdict};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::Fallible;
use crate::shown_lines::ShownLines;

const LONGER: u64 = 10;
/// A game that is still open after this many moves is reviewed as it stands.
const MOST_MOVES: usize = 80;
/// The top level thinks by the clock, so this stands in for it and keeps the games repeatable.
const TOP_LEVEL: Limit = Limit::Nodes(30_000);

#[derive(clap::Args)]
pub struct Reviews {
    /// How many games. Each is made from its number, and the three rules take turns.
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// The number of the first
    #[arg(long, default_value_t = 0)]
    first: u64,
    /// Judge only the lines that are shown, without the longer searches
    #[arg(long)]
    lines_only: bool,
}

#[derive(Debug, Default)]
struct Totals {
    findings: usize,
    proofs: usize,
    /// The longer search, without the review's table, proved nothing either way.
    proofs_unconfirmed: usize,
    proofs_wrong: usize,
    better_moves_refuted: usize,
    decided_games: usize,
    same_losing_move: usize,
}

impl Reviews {
    pub fn run(self) -> Fallible {
        let (mut out, mut totals, stop) = (io::stdout(), Totals::default(), Stop::default());
        let mut shown = ShownLines::default();
        for number in self.first..self.first + self.games {
            let line = game(number)?;
            let (started, first) = (Instant::now(), Cell::new(None::<Duration>));
            let note_first = |review: &Review<Gomoku>| {
                first.set(first.get().or((!review.findings.is_empty()).then(|| started.elapsed())));
            };
            let review = review(Reviewer::new(&line, None, &stop, &note_first), Effort::USUAL);
            let (time, moves) = (started.elapsed(), line.end());
            writeln!(
                out,
                "{number}: {moves} moves, first finding {:.1?}, done {time:.1?}",
                first.get()
            )?;
            let mut faults = shown.check(&line, &review);
            if !self.lines_only {
                faults.extend(totals.check_losing_move(&line, &review));
                for (&index, finding) in &review.findings {
                    faults.extend(totals.check(&line, index, finding)?);
                }
                writeln!(out, "  {totals:?}")?;
            }
            if !faults.is_empty() {
                let moves: Vec<String> = line.actions(moves).map(|it| it.to_string()).collect();
                let rule = line.position(0).rule().key();
                writeln!(out, "  {rule} {}\n  {}", moves.join(" "), faults.join("\n  "))?;
            }
            writeln!(out, "  {shown:?}")?;
        }
        Ok(())
    }
}

impl Totals {
    fn check_losing_move(&mut self, line: &Line<Gomoku>, review: &Review<Gomoku>) -> Vec<String> {
        let end = line.position(line.end());
        let Some(Outcome::Won(winner)) = end.outcome() else { return Vec::new() };
        let Some(loser) = end.colour_of(winner.other()) else { return Vec::new() };
        let named = review.decisive(line).filter(|&index| {
            review.findings[&index].kind == Kind::Loses && line.position(index).to_move() == loser
        });
        let longer = losing_move(line, loser, Effort::USUAL.times(LONGER));
        self.decided_games += 1;
        self.same_losing_move += usize::from(named == longer);
        let [named, longer] = [named, longer].map(|index| index.map(|index| index + 1));
        Vec::from_iter((named != longer).then(|| format!("losing move {named:?}, or {longer:?}")))
    }

    /// Each check starts with an empty table.
    fn check(
        &mut self,
        line: &Line<Gomoku>,
        index: usize,
        finding: &Finding<Gomoku>,
    ) -> Fallible<Vec<String>> {
        let limit = Limit::Nodes(LONGER * Effort::USUAL.for_kind(finding.kind));
        let verdict =
            |position: &Position| Engine::new().analyse(position, limit, &Stop::default()).verdict;
        let mut faults = Vec::new();
        let after_better = verdict(&line.position(index).play(finding.better[0])?);
        self.findings += 1;
        if matches!(after_better, Verdict::Win { .. }) {
            self.better_moves_refuted += 1;
            faults.push(format!("move {}: {} is refuted", index + 1, finding.better[0]));
        }
        // Each claim, with the verdict on the position that it is about, whether that should win,
        // and in how many plies at least it should lose.
        let mut claims = Vec::new();
        if finding.better.len() > 1 {
            claims.push(("the better move wins", after_better, false, 0));
        }
        if let Reason::Allows(_)
        | Reason::Threat { .. }
        | Reason::WrongEnd { attack: Some(_), .. } = finding.reason
        {
            claims.push(("the move loses", verdict(line.position(index + 1)), true, 0));
        } else if finding.kind == Kind::Slower {
            let least = if finding.proved { finding.better.len() } else { 0 };
            claims.push((
                "the move wins more slowly",
                verdict(line.position(index + 1)),
                false,
                least,
            ));
        }
        self.proofs += claims.len();
        for (claim, verdict, should_win, least) in claims {
            let count = match verdict {
                Verdict::Win { .. } if should_win => continue,
                Verdict::Loss { plies } if !should_win && usize::from(plies) >= least => continue,
                Verdict::Estimate { .. } => &mut self.proofs_unconfirmed,
                _ => &mut self.proofs_wrong,
            };
            *count += 1;
            faults.push(format!("move {}: {claim}, but it is {verdict:?}", index + 1));
        }
        Ok(faults)
    }
}

/// Two levels chosen at random, after three stones at random near the centre.
fn game(number: u64) -> Fallible<Line<Gomoku>> {
    let (mut random, stop) = (ChaCha8Rng::seed_from_u64(number), Stop::default());
    let levels = [(); 2].map(|()| random.random_range(1..=5));
    let options = Options::new(15, Rule::ALL[number as usize % Rule::ALL.len()]);
    let (mut line, mut tree) = (Line::new(Position::start(&options)?), GameTree::default());
    while line.end() < MOST_MOVES {
        let position = line.position(line.end());
        let action = match levels[line.end() % 2] {
            _ if line.end() < 3 => {
                let [column, row] = [(); 2].map(|()| random.random_range(5..10));
                Some(Action::Place(Point::new(column, row)))
            }
            5 => Engine::new().best(position, TOP_LEVEL, number, &stop),
            level => Engine::new().choose(position, level, number, &stop),
        };
        let Some(action) = action else { break };
        // An opening stone may fall on another, and is then drawn again.
        line.play(&mut tree, line.end(), action).ok();
    }
    Ok(line)
}
