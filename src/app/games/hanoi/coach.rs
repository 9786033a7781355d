//! The Tower of Hanoi's reasons in words and as outlines on the tower.

use pavilion_core::coach::{Finding, GraphPoint, Hint, Review, Reviewer};
use pavilion_core::grid::Point;
use pavilion_core::hanoi::{self, Disk, Hanoi, Move, Peg, Position, Reason, Subgoal, WrongPeg};
use pavilion_core::session::Session;
use pavilion_core::tree::Ply;
use tr::tr;

use crate::page::text::{sentences, stopped};
use crate::page::{Coach, Explanation, Highlight, Scale};
use crate::time::Task;

pub fn subgoal(Subgoal { disk, to, is_blocked, smaller_to }: Subgoal) -> Explanation {
    let rest = disk.0.saturating_sub(1);
    let text = match smaller_to {
        Some(peg) if rest == 1 => {
            tr!("Disk {disk} must reach {to}, so first put disk 1 on {peg}.", disk, to, peg)
        }
        Some(peg) => {
            tr!(
                "Disk {disk} must reach {to}, so first build 1 to {rest} on {peg}.",
                disk,
                to,
                rest,
                peg
            )
        }
        None if is_blocked => {
            tr!(
                "Disk {disk} must reach {to}, so first clear the smaller disks out of its way.",
                disk,
                to
            )
        }
        None => tr!("Disk {disk} must reach {to}, and its way is clear.", disk, to),
    };
    let outline = |peg: Peg, size: u8| Highlight::Outline(Point::new(peg.index() as u8, size));
    let smaller = smaller_to.into_iter().flat_map(|peg| (1..=rest).map(move |it| outline(peg, it)));
    Explanation::new(text, smaller.chain([outline(to, disk.0)]))
}

impl Coach for Hanoi {
    const SCALE: Scale = Scale::Waste;

    fn hint(session: &Session<Self>) -> Task<Result<Hint<Self>, String>> {
        let position = *session.position();
        Box::new(move |stop| Ok(position.hint(&position.solve(stop).map_err(|_| stopped())?)))
    }

    fn review(reviewer: Reviewer<Self>) -> Review<Self> {
        hanoi::review(reviewer)
    }

    fn graph_title() -> String {
        tr!("Extra moves")
    }

    fn standing(point: GraphPoint) -> String {
        match point {
            GraphPoint::Proved(0.0) => tr!("No move wasted so far."),
            GraphPoint::Proved(extra) => {
                tr!("{n} extra move so far." | "{n} extra moves so far." % extra as u64)
            }
            _ => String::new(),
        }
    }

    fn explain(ply: &Ply<Self>, finding: &Finding<Self>) -> Explanation {
        let Reason::Strays { moves, cost, subgoal: aim, wrong_peg } = finding.reason else {
            return Explanation::default();
        };
        let (first, last) = (ply.number, (ply.number as usize).saturating_add(moves) - 1);
        let fault = match wrong_peg {
            Some(WrongPeg { disk, peg }) if moves > 1 => tr!(
                "Moves {first} to {last} build 1 to {disk} on {peg}, the wrong peg, which costs {n} extra move."
                    | "Moves {first} to {last} build 1 to {disk} on {peg}, the wrong peg, which costs {n} extra moves."
                        % cost,
                first,
                last,
                disk,
                peg
            ),
            _ if moves > 1 => tr!(
                "Moves {first} to {last} cost {n} extra move."
                    | "Moves {first} to {last} cost {n} extra moves." % cost,
                first,
                last
            ),
            _ => tr!(
                "{played} costs {n} extra move." | "{played} costs {n} extra moves." % cost,
                played = format!("{} → {}", ply.action.from, ply.action.to)
            ),
        };
        let Explanation { text, highlights } = subgoal(aim);
        Explanation::new(sentences(&fault, &text), highlights)
    }

    fn comment(ply: &Ply<Self>) -> Option<Explanation> {
        let aims = ply.before.subgoals(&ply.before.known_solution()?);
        Some(subgoal(*aims.iter().rev().nth(1).or(aims.last())?))
    }

    fn hint_steps(position: &Position, hint: &Hint<Self>) -> Vec<Explanation> {
        let (Reason::Aims(aims), Some(&Move { from, to })) = (&hint.reason, hint.line.first())
        else {
            return Vec::new();
        };
        let mut steps = Vec::from_iter(aims.first().copied().map(subgoal));
        // The last aim is the move itself, and the one before it is what the move is for.
        if let [.., nearest, _] = aims[..] {
            let Explanation { text, highlights } = subgoal(nearest);
            let look = tr!("The disk to move is on {from}.", from);
            steps.push(match aims.len() {
                2 => Explanation::new(look, highlights),
                _ => Explanation::new(sentences(&text, &look), highlights),
            });
        }
        let text = tr!(
            "Move disk {disk} from {from} to {to}. {n} move to go."
                | "Move disk {disk} from {from} to {to}. {n} moves to go." % hint.line.len(),
            disk = position.tower.top(from).unwrap_or(Disk(0)),
            from,
            to
        );
        steps.push(text.into());
        steps
    }
}
