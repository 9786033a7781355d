//! Judging a learner's stones.

use pavilion_core::coach::Hint;
use pavilion_core::gomoku::{
    Action, Attack, Ending, Gomoku, LineKind, Position, Reason, Shape, ThreatLine,
};
use pavilion_core::stop::Stop;
use pavilion_engine::puzzles::{self, Judgement, THINKING};
use pavilion_engine::{Engine, Forced, Limit, Verdict, WinKind, coach};
use pavilion_sets::fours_after;
use serde::{Deserialize, Serialize};
use tr::tr;

use super::{attacks, hints, text};
use crate::games::duel;
use crate::page::Explanation;
use crate::page::learn::{Accepted, Refuted};
use crate::page::text::sentences;

/// For the reply to a wrong move, and for a hint in defence.
const GLANCE: Limit = Limit::Nodes(100_000);
/// After a four and its block, a threat of this many moves still has to be answered.
const LASTING_THREAT: u8 = 3;
/// In moves. No search proves a longer win by threats.
const LONGEST_WIN: u8 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// Five in a row within so many moves.
    Win { moves: u8, may_be_slower: bool },
    /// Five in a row, in a number of moves that is not known.
    AnyWin,
    /// The same, with a four at every move.
    Fours,
    /// Leave the opponent no forced win.
    Defend,
}

pub fn accept(
    goal: &Goal,
    position: &Position,
    action: Action,
    stop: &Stop,
) -> Option<Accepted<Gomoku>> {
    let after = position.play(action).ok()?;
    match (after.ending(), *goal) {
        (Some(Ending::Five { .. }), _) => Some(Accepted::new(None, None)),
        (Some(_), _) => None,
        (None, Goal::Win { moves, may_be_slower }) => {
            attack(&after, moves - 1, may_be_slower, stop)
        }
        (None, Goal::AnyWin) => attack(&after, LONGEST_WIN, true, stop),
        (None, Goal::Fours) => {
            let Forced::Win { line, .. } = fours_after(position, action, stop) else { return None };
            let remark = Some(to_go(line.len().div_ceil(2) as u8));
            Some(Accepted { reply: line.first().copied(), rest: Some(Goal::Fours), remark })
        }
        (None, Goal::Defend) => defence(&after, stop),
    }
}

pub fn refute(goal: &Goal, position: &Position, played: Action, stop: &Stop) -> Refuted<Gomoku> {
    let after = position.play(played).unwrap_or_else(|_| position.clone());
    if let Some(Ending::Forbidden(foul)) = after.ending() {
        return Refuted { why: attacks::foul(foul), follows: Vec::new() };
    }
    let makes_four = played.point().is_some_and(|at| position.makes_four(at));
    let analysis = Engine::new().analyse(&after, GLANCE, stop);
    let missed_five = matches!(goal, Goal::Win { moves: 1, .. });
    let is_lost = matches!((goal, analysis.verdict), (Goal::Defend, _) | (_, Verdict::Win { .. }));
    if let Some(line) =
        (is_lost && !missed_five).then(|| puzzles::refutation(&after, stop)).flatten()
        && let Some(attack) = coach::attack_in(&after, &line, stop)
    {
        return Refuted { why: loss(played, &attack), follows: line };
    }
    // A reply that leaves the five to be made would refute nothing.
    let is_still_won = match analysis.verdict {
        Verdict::Loss { plies } if missed_five => plies <= 2,
        Verdict::Loss { .. } => *goal == Goal::Fours && !makes_four,
        _ => false,
    };
    let reply = analysis.line.first().copied().filter(|_| !is_still_won);
    let colour = text::colour(after.to_move());
    let answer = reply.map(|reply| tr!("{colour} answers at {reply}.", colour, reply));
    let is_quiet = played.point().is_none_or(|point| position.lines_made(point).is_empty());
    let fault = match *goal {
        _ if missed_five => tr!("{played} does not make five in a row.", played),
        Goal::Win { moves, may_be_slower: false } => tr!(
            "After {played}, you cannot force five in a row within {n} move."
                | "After {played}, you cannot force five in a row within {n} moves." % moves,
            played
        ),
        Goal::Fours if makes_four => tr!("After {played}, no chain of fours wins.", played),
        Goal::Fours => tr!("{played} makes no four, and here every move must.", played),
        _ if is_quiet => {
            tr!(
                "{played} makes no four or open three, and no forced win was found after it.",
                played
            )
        }
        _ => tr!("{played} makes a threat, but no forced win was found after it.", played),
    };
    let why = answer.map_or(fault.clone(), |answer| sentences(&fault, &answer));
    Refuted { why: why.into(), follows: Vec::from_iter(reply) }
}

pub fn guide(goal: &Goal, position: &Position, stop: &Stop) -> Option<(Action, Vec<Explanation>)> {
    let hint = match *goal {
        Goal::Win { moves, .. } => coach::puzzle_hint(position, moves, stop)?,
        Goal::AnyWin => coach::puzzle_hint(position, LONGEST_WIN, stop)?,
        Goal::Fours => {
            let Forced::Win { line, .. } =
                Engine::new().forced_win(position, WinKind::Fours, THINKING, stop)
            else {
                return None;
            };
            Hint { reason: Reason::Wins(coach::attack_in(position, &line, stop)?), line }
        }
        Goal::Defend => sound_defence(position, stop)?,
    };
    Some((*hint.line.first()?, hints::steps(position, &hint)))
}

pub fn describe(position: &Position) -> String {
    duel::text::pieces::<Gomoku>(position)
}

/// `after` is the position after the learner's stone, which leaves `left` moves.
fn attack(
    after: &Position,
    left: u8,
    may_be_slower: bool,
    stop: &Stop,
) -> Option<Accepted<Gomoku>> {
    let (reply, moves) = match puzzles::loss_within(after, left, stop) {
        Some(line) => (line[0], line.len().div_ceil(2) as u8),
        None if !may_be_slower => return None,
        None => match puzzles::judge(after, THINKING, stop)? {
            Judgement::Winning { defence, moves_left } => (defence, moves_left),
            _ => return None,
        },
    };
    let remark = if moves > left {
        tr!("That wins too, but the way found is slower: at most {n} move to go."
            | "That wins too, but the way found is slower: at most {n} moves to go." % moves)
    } else {
        to_go(moves)
    };
    let rest = Some(Goal::Win { moves, may_be_slower });
    Some(Accepted { reply: Some(reply), rest, remark: Some(remark) })
}

fn to_go(moves: u8) -> String {
    match moves {
        1 => tr!("Right. Now make five."),
        _ => tr!("Right. At most {n} move to go." | "Right. At most {n} moves to go." % moves),
    }
}

fn defence(after: &Position, stop: &Stop) -> Option<Accepted<Gomoku>> {
    if puzzles::refutation(after, stop).is_some() {
        return None;
    }
    let is_four =
        |line: &ThreatLine| line.colour != after.to_move() && line.kind != LineKind::OpenThree;
    if !after.threats().lines.iter().any(is_four) {
        return Some(Accepted::new(None, None));
    }
    let block = Engine::new().best(after, Limit::Nodes(1000), 0, stop)?;
    let passed = after.play(block).ok()?.play(Action::Pass).ok()?;
    let rest = puzzles::win_within(&passed, LASTING_THREAT, stop).map(|_| Goal::Defend);
    let remark = tr!(
        "Your four had to be blocked, so it is your turn again. Now stop the threat that is left."
    );
    Some(Accepted { reply: Some(block), rest, remark: Some(remark) })
}

/// The engine's hint or, if a longer search refutes that, one for a move that holds.
fn sound_defence(position: &Position, stop: &Stop) -> Option<Hint<Gomoku>> {
    let holds = |&action: &Action| accept(&Goal::Defend, position, action, stop).is_some();
    let mut hint = coach::defence_hint(position, GLANCE, stop)?;
    if !hint.line.first().is_some_and(holds) {
        let action = position.board().vacancies().map(Action::Place).find(holds)?;
        hint = Hint { line: vec![action], reason: Reason::Builds(Vec::new()) };
    }
    if let Reason::Threat { defences, .. } = &mut hint.reason {
        defences.retain(|&point| holds(&Action::Place(point)));
    }
    Some(hint)
}

/// A learner may not know the names of the longer wins yet.
fn loss(played: Action, attack: &Attack) -> Explanation {
    let (colour, point) = (text::colour(attack.colour), attack.point);
    let then = match attack.shape {
        Shape::Made(_) => attacks::has(attack),
        Shape::Trap(block) => {
            tr!("{colour} can then make a four whose block, {block}, is forbidden.", colour, block)
        }
        _ => tr!(
            "{colour} can then start an attack at {point} that cannot be stopped.",
            colour,
            point
        ),
    };
    Explanation::new(sentences(&tr!("{played} loses.", played), &then), attacks::highlights(attack))
}

#[cfg(test)]
mod tests {
    use pavilion_core::gomoku::{PointKind, Rule, WinningPoint};
    use pavilion_engine::puzzles::{Breadth, shortest_win};

    use super::*;
    use crate::page::learn::proof::{Oracle, prove_lessons, prove_path};
    use crate::paint::garden;

    /// By the rules alone: whether the side to move wins within `moves`.
    fn wins(position: &Position, moves: u8) -> bool {
        if position.rule() == Rule::Freestyle {
            return shortest_win(position, moves, Breadth::EVERY_MOVE, &Stop::default()).is_some();
        }
        let is_own_five =
            |it: &WinningPoint| (it.colour, it.kind) == (position.to_move(), PointKind::Five);
        let is_unstoppable = |at| {
            let after = position.play(Action::Place(at)).unwrap();
            after.ending().is_none() && Reason::of_unstoppable_five(&after).is_some()
        };
        let mut threats =
            position.board().vacancies().filter(|&at| !position.lines_made(at).is_empty());
        assert!(moves <= 2, "a Renju lesson is too long to check");
        position.threats().points.iter().any(is_own_five)
            || moves == 2 && threats.any(is_unstoppable)
    }

    fn succeeds(position: &Position, action: Action, moves: u8) -> bool {
        let after = position.play(action).unwrap();
        let replies = [Action::Pass].into_iter().chain(Gomoku::actions(&after));
        let mut replies = replies.map(|reply| after.play(reply).unwrap());
        match after.ending() {
            Some(ending) => matches!(ending, Ending::Five { .. }),
            None => {
                moves > 1
                    && replies.all(|next| match next.ending() {
                        Some(ending) => matches!(ending, Ending::Forbidden(_)),
                        None => wins(&next, moves - 1),
                    })
            }
        }
    }

    impl Oracle for Gomoku {
        fn actions(position: &Position) -> Vec<Action> {
            position.board().vacancies().map(Action::Place).collect()
        }

        fn is_right(goal: &Goal, position: &Position, action: Action) -> bool {
            let after = position.play(action).unwrap();
            match (*goal, after.ending()) {
                (Goal::Defend, None) => {
                    let limit = Limit::Nodes(200_000);
                    let verdict = || Engine::new().analyse(&after, limit, &Stop::default()).verdict;
                    !wins(&after, 2) && !matches!(verdict(), Verdict::Win { .. })
                }
                (Goal::Defend, _) => succeeds(position, action, 1),
                (Goal::Win { moves, .. }, _) => succeeds(position, action, moves),
                (Goal::AnyWin | Goal::Fours, _) => panic!("no lesson has {goal:?}"),
            }
        }
    }

    #[test]
    fn every_move_in_the_lessons_is_judged_rightly() {
        prove_lessons::<Gomoku>(20);
    }

    #[test]
    fn the_path_has_every_lesson_and_hints_solve_its_problems() {
        prove_path::<Gomoku>(garden::room()[2]);
    }

    #[test]
    fn a_missed_five_is_answered_only_if_the_answer_stops_it() {
        let goal = Goal::Win { moves: 1, may_be_slower: false };
        for (white, answers) in [("g8", 1), ("a1", 0)] {
            let text = format!("h8 i8 j8 k8 ; {white} o1 o4 a15");
            let position =
                pavilion_core::gomoku::read_position(&text, 15, Rule::Freestyle).unwrap();
            let refuted = refute(&goal, &position, "c3".parse().unwrap(), &Stop::default());
            assert_eq!(refuted.follows.len(), answers, "{}", refuted.why.text);
        }
    }

    #[test]
    fn a_slower_win_is_told_so_in_a_puzzle_and_refused_in_a_lesson() {
        let text = "h8 i8 j8 a1 b1 c1 ; e2 o1 o4 o15 l15 a15";
        let position = pavilion_core::gomoku::read_position(text, 15, Rule::Freestyle).unwrap();
        let (four, stop) = ("d1".parse().unwrap(), Stop::default());
        let goal = |may_be_slower| Goal::Win { moves: 2, may_be_slower };
        let remark = accept(&goal(true), &position, four, &stop).unwrap().remark.unwrap();
        assert!(remark.contains("slower: at most 2 moves"), "{remark}");
        assert!(accept(&goal(false), &position, four, &stop).is_none());
        let why = refute(&goal(false), &position, four, &stop).why.text;
        assert!(
            why.starts_with("After d1, you cannot force five in a row within 2 moves."),
            "{why}"
        );
    }
}
