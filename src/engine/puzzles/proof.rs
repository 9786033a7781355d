//! Proves that a puzzle is what it says.

use pavilion_core::gomoku::{Action, Attack, Position, Rule, Shape};
use pavilion_core::stop::Stop;

use super::threats::line;
use super::{
    Breadth, Judgement, Puzzle, THINKING, Theme, hint, judge, loss_within, refutation,
    shortest_win, win_within,
};
use crate::{Engine, Limit, Verdict, WinKind};

/// In a defence, the opponent threatens to win within this many moves.
const THREAT: u8 = 4;
/// For the win after each wrong defence.
const QUICK: Limit = Limit::Nodes(20_000);
const THOROUGH: Limit = Limit::Nodes(300_000);
/// That a defence holds cannot be proved, so it must leave chances as good as this.
const LEAST_CHANCE: f32 = 0.2;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("the main search proves no win")]
    NoWin,
    #[error("it cannot be played out in the moves stated")]
    Longer,
    #[error("there is a quicker win")]
    Shorter,
    #[error("it has another theme")]
    OtherTheme,
    #[error("there is not just one defence")]
    NotOneDefence,
    #[error("the defence is not shown to hold")]
    DefenceFails,
}

pub fn prove(puzzle: &Puzzle) -> Result<(), Flaw> {
    let (position, stop) = (puzzle.position(), Stop::default());
    let check = |holds: bool, flaw: Flaw| holds.then_some(()).ok_or(flaw);
    if puzzle.theme == Theme::Defence {
        // Its length is that of the longest win first found, and is not told to the solver.
        let (defence, _) = only_defence(&position).ok_or(Flaw::NotOneDefence)?;
        let after = position.play(defence).map_err(|_| Flaw::DefenceFails)?;
        let verdict = Engine::new().analyse(&after, THOROUGH, &stop).verdict;
        let holds = verdict.before_move().chance() >= LEAST_CHANCE;
        return check(holds && refutation(&after, &stop).is_none(), Flaw::DefenceFails);
    }
    let verdict = Engine::new().analyse(&position, THINKING, &stop).verdict;
    check(matches!(verdict, Verdict::Win { .. }), Flaw::NoWin)?;
    check(theme_of_win(&position, puzzle.moves) == puzzle.theme, Flaw::OtherTheme)?;
    play_out(position.clone(), puzzle.moves).ok_or(Flaw::Longer)?;
    let is_exhaustible = puzzle.is_exact() && position.rule() == Rule::Freestyle;
    let has_quicker = if is_exhaustible {
        shortest_win(&position, puzzle.moves - 1, Breadth::EVERY_MOVE, &stop).is_some()
    } else {
        win_within(&position, puzzle.moves - 1, &stop).is_some()
    };
    check(!has_quicker, Flaw::Shorter)
}

/// The theme of a win in `moves` for the side to move.
pub fn theme_of_win(position: &Position, moves: u8) -> Theme {
    let stop = Stop::default();
    let is_trap = |line: Vec<Action>| {
        let attack = Attack::of(position, &line, line.len(), |_| true);
        attack.is_some_and(|attack| matches!(attack.shape, Shape::Trap(_)))
    };
    let fours = line(Engine::new().forced_win(position, WinKind::Fours, THOROUGH, &stop));
    if position.rule() == Rule::Renju && win_within(position, moves, &stop).is_some_and(is_trap) {
        Theme::Trap
    } else if fours.is_some_and(|line| line.len() < 2 * usize::from(moves)) {
        Theme::Fours
    } else {
        Theme::Threats
    }
}

/// The one move that is not proved to lose, and the length of the longest win after any other.
pub fn only_defence(position: &Position) -> Option<(Action, u8)> {
    let (mut defence, mut longest) = (None, 0);
    let threat = win_within(&position.play(Action::Pass).ok()?, THREAT, &Stop::default())?;
    let mut actions: Vec<Action> = position.board().vacancies().map(Action::Place).collect();
    // A second defence ends the search, so the likeliest go first.
    actions.sort_by_cached_key(|action| {
        let makes_line = action.point().is_some_and(|at| !position.lines_made(at).is_empty());
        (!threat.contains(action), !makes_line)
    });
    for action in actions {
        let after = position.play(action).ok()?;
        let is_foul = action.point().is_some_and(|point| position.forbidden(point).is_some());
        let win = Engine::new().forced_win(&after, WinKind::Threats, QUICK, &Stop::default());
        match line(win).or_else(|| (!is_foul).then(|| refutation(&after, &Stop::default()))?) {
            Some(line) => longest = longest.max(line.len().div_ceil(2)),
            None if is_foul => {}
            None if defence.replace(action).is_some() => return None,
            None => {}
        }
    }
    Some((defence?, longest as u8))
}

/// Plays the hinted moves against the longest defence, by the rules, to the five.
fn play_out(mut position: Position, mut moves: u8) -> Option<()> {
    let stop = Stop::default();
    loop {
        let quick = win_within(&position, moves, &stop).map(|line| line[0]);
        let attack = quick.or_else(|| Some(hint(&position, THINKING, &stop)?.action))?;
        position = position.play(attack).ok()?;
        moves = moves.checked_sub(1)?;
        let defence = match loss_within(&position, moves, &stop) {
            Some(line) => line[0],
            None => match judge(&position, THINKING, &stop)? {
                Judgement::Solved => return Some(()),
                Judgement::Winning { defence, .. } => defence,
                _ => return None,
            },
        };
        position = position.play(defence).ok()?;
    }
}
