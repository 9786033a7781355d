//! Gomoku's problems: wins, defences, and points to mark.

use pavilion_core::game::Outcome;
use pavilion_core::gomoku::{Action, Foul, Gomoku, Position, Reason, Rule};
use pavilion_core::grid::Point;
use pavilion_core::stop::Stop;
use pavilion_core::tree::Mark;
use pavilion_engine::puzzles::{self, Breadth, Judgement, THINKING};
use pavilion_engine::{Defences, Engine, Forced, Limit, Verdict, WinKind};

use super::{Points, Solution, Solver};
use crate::Task;
use crate::problem::play;

const EFFORT: u64 = 1_000_000;
/// For a proposal, which someone waits for, and for each of many points.
const GLANCE: u64 = 50_000;
/// Within so many moves, trying every move is quick.
const EXHAUSTIVE: u8 = 4;
/// The longest win, with its replies, for which every other first move is tried in a moment.
const QUICKLY_LISTED: usize = 5;

fn forced(position: &Position, by: WinKind, nodes: u64, stop: &Stop) -> Forced<Action> {
    Engine::new().forced_win(position, by, Limit::Nodes(nodes), stop)
}

/// The point on which the side to move must block a four, and may.
fn block(position: &Position) -> Option<Point> {
    let passed = position.play(Action::Pass).ok()?;
    let five = forced(&passed, WinKind::Fours, 1, &Stop::default());
    let Forced::Win { line, .. } = five else { return None };
    line[0].point().filter(|&point| line.len() == 1 && position.forbidden(point).is_none())
}

/// The rest of a win by fours that begins with `action`: the reply first, unless it is the five.
pub fn fours_after(position: &Position, action: Action, stop: &Stop) -> Forced<Action> {
    let won = |line| Forced::Win { line, is_shortest: true };
    let (Ok(after), Some(point)) = (position.play(action), action.point()) else {
        return Forced::None;
    };
    match after.outcome() {
        Some(outcome) if outcome == Outcome::Won(position.turn()) => return won(Vec::new()),
        None if position.makes_four(point) => {}
        _ => return Forced::None,
    }
    if let Some(line) = puzzles::loss_within(&after, 1, stop) {
        return won(line);
    }
    let blocked = block(&after).map(Action::Place).and_then(|it| Some((it, after.play(it).ok()?)));
    let can_make_five = puzzles::win_within(&after, 1, stop).is_some();
    let Some((block, blocked)) = blocked.filter(|_| !can_make_five) else { return Forced::None };
    match forced(&blocked, WinKind::Fours, EFFORT, stop) {
        Forced::Win { line, .. } => won([vec![block], line].concat()),
        other => other,
    }
}

fn any_win(position: &Position, stop: &Stop) -> Solution<Gomoku> {
    if let Forced::Win { line, .. } = forced(position, WinKind::Threats, EFFORT, stop) {
        return Solution::Line(line);
    }
    let analysis = Engine::new().analyse(position, THINKING, stop);
    match analysis.verdict {
        Verdict::Win { .. } => Solution::Line(analysis.line),
        Verdict::Loss { .. } | Verdict::Draw => Solution::None,
        Verdict::Estimate { .. } => Solution::Unknown,
    }
}

fn win_in(position: &Position, moves: u8, stop: &Stop) -> Solution<Gomoku> {
    if let Some(line) = puzzles::win_within(position, moves, stop) {
        return Solution::Line(line);
    } else if moves > EXHAUSTIVE {
        return Solution::Unknown;
    }
    match puzzles::shortest_win(position, moves, Breadth::EVERY_MOVE, stop) {
        Some((point, _)) => Solution::Line(vec![Action::Place(point)]),
        None if stop.is_raised() => Solution::Unknown,
        None => Solution::None,
    }
}

/// The moves after which no win is found for the opponent, as Learn judges a defence.
fn holding<'a>(position: &'a Position, stop: &'a Stop) -> impl Iterator<Item = Action> + 'a {
    let best = Engine::new().best(position, Limit::Nodes(GLANCE), 0, stop);
    let others = std::iter::once(()).flat_map(move |()| {
        match Engine::defences(position, WinKind::Threats, GLANCE, stop) {
            Defences::NoThreat => Vec::from_iter(position.board().vacancies()),
            Defences::Moves { holding, undecided } => [holding, undecided].concat(),
        }
    });
    // A four only puts the question off.
    let others = others.filter(|&point| !position.makes_four(point)).map(Action::Place);
    let all = best.into_iter().chain(others.filter(move |&action| Some(action) != best));
    all.filter(move |&action| !Gomoku::fails(Task::Defend, position, action, stop))
}

/// A four that only puts the win off is a defence for one move, so it is allowed but not needed.
fn defences(position: &Position, stop: &Stop) -> Solution<Gomoku> {
    let (holding, undecided) = match Engine::defences(position, WinKind::Fours, EFFORT, stop) {
        Defences::Moves { holding, undecided } => (holding, undecided),
        Defences::NoThreat => return Solution::None,
    };
    let lasts = |&point: &Point| {
        let after = position.play(Action::Place(point)).ok().filter(|_| position.makes_four(point));
        let passed = after.and_then(|after| {
            let block = Action::Place(block(&after)?);
            play::<Gomoku>(after, &[block, Action::Pass])
        });
        passed.is_none_or(|it| forced(&it, WinKind::Fours, EFFORT, stop) == Forced::None)
    };
    match holding.into_iter().partition(lasts) {
        _ if !undecided.is_empty() || stop.is_raised() => Solution::Unknown,
        (needed, _) if Vec::is_empty(&needed) => Solution::None,
        (needed, allowed) => Solution::Points(Points { needed, allowed }),
    }
}

impl Solver for Gomoku {
    fn tasks(position: &Position) -> Vec<Task> {
        use Task::*;
        let mut tasks = vec![WinByFours, WinByThreats, WinIn(3), Defend, MarkDefences];
        tasks.extend((position.rule() == Rule::Renju).then_some(MarkForbidden(None)));
        tasks.retain(|_| !position.is_in_opening());
        tasks
    }

    fn propose(position: &Position, stop: &Stop) -> Option<Task> {
        let win = |position: &Position, by| match forced(position, by, 6 * GLANCE, stop) {
            Forced::Win { line, .. } => Some(line.len()),
            _ => None,
        };
        let passed = position.play(Action::Pass).ok().filter(|_| !position.is_in_opening())?;
        match win(position, WinKind::Fours) {
            Some(1) => Some(Task::WinIn(1)),
            Some(_) => Some(Task::WinByFours),
            None if win(position, WinKind::Threats).is_some() => Some(Task::WinByThreats),
            None => {
                win(&passed, WinKind::Threats)?;
                holding(position, stop).next().map(|_| Task::Defend)
            }
        }
    }

    fn solve(task: Task, position: &Position, stop: &Stop) -> Solution<Self> {
        match task {
            Task::WinByFours => match forced(position, WinKind::Fours, 3 * EFFORT, stop) {
                Forced::Win { line, .. } => Solution::Line(line),
                Forced::None => Solution::None,
                Forced::Unknown => Solution::Unknown,
            },
            Task::Win | Task::WinByThreats | Task::WinInThree => any_win(position, stop),
            Task::WinIn(moves) => win_in(position, moves, stop),
            Task::Defend => {
                holding(position, stop).next().map_or(Solution::None, |it| Solution::Line(vec![it]))
            }
            Task::MarkDefences => defences(position, stop),
            Task::MarkForbidden(foul) => {
                let fouls = foul.as_ref().map_or(&Foul::ALL[..], std::slice::from_ref);
                let forbidden = position.board().forbidden_as(fouls);
                let needed = Vec::from_iter(forbidden.into_iter().map(|it| it.point));
                Solution::Points(Points { needed, allowed: Vec::new() })
            }
            Task::BestMoves(_) | Task::Answer | Task::Discuss => Solution::Unknown,
        }
    }

    fn fails(task: Task, position: &Position, action: Action, stop: &Stop) -> bool {
        let Ok(after) = position.play(action) else { return true };
        match (task, after.outcome()) {
            (_, Some(outcome)) => outcome != Outcome::Won(position.turn()),
            (Task::WinByFours, _) => fours_after(position, action, stop) == Forced::None,
            (Task::WinIn(1), _) => true,
            (Task::Defend, _) => puzzles::refutation(&after, stop).is_some(),
            _ => matches!(puzzles::judge(&after, THINKING, stop), Some(Judgement::Refuted { .. })),
        }
    }

    /// A win can nearly always begin with a spare four, so only one that is as quick counts.
    fn other_solutions(
        task: Task,
        position: &Position,
        line: &[Action],
        most: usize,
        stop: &Stop,
    ) -> Vec<Action> {
        if task == Task::Defend {
            return holding(position, stop)
                .filter(|&action| action != line[0])
                .take(most)
                .collect();
        }
        // A book may give only the first move.
        let length = match Self::solve(task, position, stop) {
            Solution::Line(whole) => whole.len().max(line.len()),
            _ => line.len(),
        };
        let left = (length / 2) as u8;
        let others = position.board().vacancies().map(Action::Place).filter(|&action| {
            let Some(after) = position.play(action).ok().filter(|_| action != line[0]) else {
                return false;
            };
            match (task, after.outcome()) {
                (_, Some(outcome)) => outcome == Outcome::Won(position.turn()),
                (Task::WinByFours, _) => {
                    let rest = fours_after(position, action, stop);
                    matches!(rest, Forced::Win { line: rest, .. } if rest.len() < length)
                }
                _ => puzzles::loss_within(&after, left, stop).is_some(),
            }
        });
        others.take(most).collect()
    }

    fn lists_quickly(task: Task, line: &[Action]) -> bool {
        task != Task::Defend && line.len() <= QUICKLY_LISTED
    }

    /// In a trap it ends with White's four, and the block that Black may not make is crossed.
    fn illustrate(position: &Position, line: &mut Vec<Action>) -> Vec<Mark> {
        let trap = (1..=line.len()).rev().take(3).find_map(|length| {
            let end = play::<Self>(position.clone(), &line[..length])?;
            match Reason::of_unstoppable_five(&end).filter(|_| end.ending().is_none())? {
                Reason::ForbiddenBlock { block, .. } => Some((length, block.point)),
                _ => None,
            }
        });
        let Some((length, block)) = trap else { return Vec::new() };
        line.truncate(length);
        vec![Mark::Cross(block)]
    }
}
