//! The best move with its reason: a win, a threat to answer, or why the game is lost.

use pavilion_core::coach::Hint;
use pavilion_core::gomoku::{Action, Gomoku, Position, Reason};
use pavilion_core::grid::Point;
use pavilion_core::stop::Stop;

use super::reasons::{attack, threat};
use crate::puzzles::{self, THINKING};
use crate::{Analysis, Engine, Limit, Verdict, WinKind};

/// Another defence is named only if its chances are within this of the best one's.
const NEARLY_AS_GOOD: f32 = 0.1;
const MOST_DEFENCES: usize = 3;
/// How many other defences are tried, and into how many shares the limit is cut for each.
const TRIED_DEFENCES: usize = 5;
const SHARES: u32 = 8;

/// `None` once the game is over.
pub fn hint(
    engine: &mut Engine,
    position: &Position,
    limit: Limit,
    stop: &Stop,
) -> Option<Hint<Gomoku>> {
    if position.is_in_opening() {
        let line = vec![engine.best(position, limit, 0, stop)?];
        return Some(Hint { line, reason: Reason::Builds(Vec::new()) });
    }
    let analysis = engine.analyse(position, limit, stop);
    explain(engine, position, analysis, limit, stop)
}

/// The same where the task is to defend. A defence that also wins is explained as a defence.
pub fn defence_hint(position: &Position, limit: Limit, stop: &Stop) -> Option<Hint<Gomoku>> {
    let engine = &mut Engine::new();
    let mut analysis = engine.analyse(position, limit, stop);
    let best = analysis.line.first()?.point();
    if matches!(analysis.verdict, Verdict::Win { .. })
        && best.is_some_and(|it| !position.makes_four(it))
    {
        analysis.verdict = Verdict::Estimate { chance: 0.5 };
    }
    explain(engine, position, analysis, limit, stop)
}

/// The same in a puzzle that is to be won in `moves`, whose referee may know a quicker win than
/// the engine.
pub fn puzzle_hint(position: &Position, moves: u8, stop: &Stop) -> Option<Hint<Gomoku>> {
    let engine = &mut Engine::new();
    if let Some(line) = puzzles::win_within(position, moves, stop) {
        let verdict = Verdict::Win { plies: line.len() as u16 };
        let analysis = Analysis { verdict, line, depth: 0, nodes: 0 };
        return explain(engine, position, analysis, THINKING, stop);
    }
    let mut analysis = engine.analyse(position, THINKING, stop);
    let puzzles::Hint { action, wins_in } = puzzles::hint(position, THINKING, stop)?;
    if let Some(moves) = wins_in.filter(|_| analysis.line.first() != Some(&action)) {
        let rest = engine.analyse(&position.play(action).ok()?, THINKING, stop);
        analysis.verdict = Verdict::Win { plies: 2 * u16::from(moves) - 1 };
        analysis.line = [vec![action], rest.line].concat();
    }
    explain(engine, position, analysis, THINKING, stop)
}

/// The reason for the first move of `analysis`, which took `limit`.
fn explain(
    engine: &mut Engine,
    position: &Position,
    analysis: Analysis,
    limit: Limit,
    stop: &Stop,
) -> Option<Hint<Gomoku>> {
    let best = *analysis.line.first()?;
    let reason = match analysis.verdict {
        Verdict::Win { .. } => attack(position, &analysis, stop).map(Reason::Wins),
        Verdict::Loss { .. } => Reason::of_unstoppable_five(position).or_else(|| {
            let (verdict, line) = (analysis.verdict.after_move(), analysis.line[1..].to_vec());
            let theirs = Analysis { verdict, line, ..analysis };
            attack(&position.play(best).ok()?, &theirs, stop).map(Reason::Allows)
        }),
        Verdict::Draw => None,
        Verdict::Estimate { chance } => {
            best.point().and_then(|best| answer(engine, position, (best, chance), limit, stop))
        }
    };
    let made = || best.point().map(|point| position.lines_made(point)).unwrap_or_default();
    let reason = reason.unwrap_or_else(|| Reason::Builds(made()));
    let is_over = matches!(reason, Reason::TwoFives(_) | Reason::ForbiddenBlock { .. });
    Some(Hint { line: if is_over { Vec::new() } else { analysis.line }, reason })
}

/// The opponent's threat, if there is one, with `best` and the defences that are nearly as good.
fn answer(
    engine: &mut Engine,
    position: &Position,
    (best, chance): (Point, f32),
    limit: Limit,
    stop: &Stop,
) -> Option<Reason> {
    let (attack, line) =
        [WinKind::Fours, WinKind::Threats].into_iter().find_map(|by| threat(position, by, stop))?;
    let is_four = |point| position.makes_four(point);
    let mut defences = vec![best];
    let others = line.iter().filter_map(|action| action.point());
    let others = others.filter(|&point| point != best && !is_four(point) && !is_four(best));
    for point in others.take(TRIED_DEFENCES) {
        let after = position.play(Action::Place(point)).ok()?;
        let verdict = engine.assess(&after, limit.share(SHARES), false, stop).verdict.before_move();
        let holds = verdict.chance() >= (chance - NEARLY_AS_GOOD).max(chance / 2.0);
        if holds && defences.len() < MOST_DEFENCES {
            defences.push(point);
        }
    }
    Some(Reason::Threat { attack, defences })
}
