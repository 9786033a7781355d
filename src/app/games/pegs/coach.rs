//! Peg solitaire's reasons in words and on the board.

use pavilion_core::coach::{Finding, GraphPoint, Hint, Review, Reviewer};
use pavilion_core::grid::Point;
use pavilion_core::pegs::{self, Jump, Loss, Package, Pegs, Position, Reason};
use pavilion_core::session::Session;
use pavilion_core::tree::Ply;
use tr::tr;

use super::solver;
use super::text::lost;
use crate::page::text::{list, sentences};
use crate::page::{Coach, Explanation, Highlight, Scale};
use crate::time::Task;

/// Why a position is lost, after the sentence that says so.
pub fn loss(verdict: &str, loss: &Loss) -> Explanation {
    let names = |holes: &[Point]| list(holes.iter().map(Point::to_string));
    let (text, holes) = match *loss {
        Loss::Stranded(ref pegs) => (
            tr!(
                "The peg on {holes} is stranded: it can never jump or be taken."
                    | "The pegs on {holes} are stranded: they can never jump or be taken."
                        % pegs.len(),
                holes = names(pegs)
            ),
            pegs.clone(),
        ),
        Loss::Corner(ref holes) => (
            tr!("The corner of {holes} can never be cleared.", holes = names(holes)),
            holes.clone(),
        ),
        Loss::LeftBehind(ref corners) => (
            tr!("However you go on, a peg is left behind in the ringed corner."
                | "However you go on, a peg is left behind in one of the ringed corners."
                    % corners.len()),
            corners.concat(),
        ),
        Loss::LeftOn(ref holes) => (
            tr!("Even with the best play, a peg is left behind on the ringed hole."
                | "Even with the best play, a peg is left behind on one of the ringed holes."
                    % holes.len()),
            holes.clone(),
        ),
        Loss::MissedPackage(missed, ref pegs) => (
            tr!("The ringed pegs were {name}, ready to be cleared.", name = package(missed)),
            pegs.clone(),
        ),
        Loss::Finish(hole) => (tr!("The last peg can no longer end on {hole}.", hole), vec![hole]),
        Loss::Pattern => (tr!("The pegs cannot be left in the ringed holes."), Vec::new()),
        Loss::Fewest { pegs, is_exact: true } => {
            (tr!("At best {n} peg is left." | "At best {n} pegs are left." % pegs), Vec::new())
        }
        Loss::Fewest { pegs, is_exact: false } => (
            tr!("It can still be brought down to {n} peg."
                | "It can still be brought down to {n} pegs." % pegs),
            Vec::new(),
        ),
    };
    Explanation::new(sentences(verdict, &text), holes.into_iter().map(Highlight::point))
}

pub fn package(package: Package) -> String {
    match package {
        Package::Three => tr!("a package of three"),
        Package::Six => tr!("a package of six"),
        Package::Ell => tr!("an L package"),
    }
}

/// The same for a position that may be the end of its game.
pub fn loss_in(position: &Position, verdict: &str, why: &Loss) -> Explanation {
    if position.pegs_left() > 1 && position.jumps().next().is_none() {
        sentences(verdict, &tr!("It leaves no jump.")).into()
    } else {
        loss(verdict, why)
    }
}

/// The peg, and then its jump.
pub fn point_out(Jump { from, to }: Jump) -> [Explanation; 2] {
    [
        Explanation::new(tr!("Look at the peg on {from}.", from), [Highlight::point(from)]),
        tr!("Jump from {from} to {to}.", from, to).into(),
    ]
}

impl Coach for Pegs {
    const SCALE: Scale = Scale::Waste;

    fn hint(session: &Session<Self>) -> Task<Result<Hint<Self>, String>> {
        let (position, open) = solver::subject(session);
        solver::ask(move |coach, budget| {
            coach.explain(&position, open, budget).ok_or_else(solver::not_sure)
        })
    }

    fn review(reviewer: Reviewer<Self>) -> Review<Self> {
        pegs::review(reviewer)
    }

    fn graph_title() -> String {
        tr!("Extra moves")
    }

    fn standing(point: GraphPoint) -> String {
        match point {
            GraphPoint::Proved(0.0) => tr!("No move wasted so far."),
            GraphPoint::Proved(above) => {
                tr!("{n} extra move so far." | "{n} extra moves so far." % above as u64)
            }
            GraphPoint::Estimate(_) => tr!("This position can still be won."),
            GraphPoint::Lost => lost(),
            GraphPoint::Unknown => solver::not_sure(),
        }
    }

    fn explain(ply: &Ply<Self>, finding: &Finding<Self>) -> Explanation {
        let (played, Some(better)) = (ply.action, finding.better.first()) else {
            return Explanation::default();
        };
        match finding.reason {
            Reason::Lost(ref why) => {
                let Explanation { text, highlights } = loss_in(
                    &ply.after().unwrap_or(*ply.before),
                    &tr!("{played} lost the game.", played),
                    why,
                );
                Explanation::new(
                    sentences(&text, &tr!("{better} would have kept the win.", better)),
                    highlights,
                )
            }
            Reason::Longer(cost) => tr!(
                "{played} still wins, but {better} saves {n} move."
                    | "{played} still wins, but {better} saves {n} moves." % cost,
                played,
                better
            )
            .into(),
            Reason::Chain { .. } => Explanation::default(),
        }
    }

    fn hint_steps(_: &Position, hint: &Hint<Self>) -> Vec<Explanation> {
        let idea = match hint.reason {
            Reason::Lost(ref why) => {
                let way_back = tr!("Undo some jumps, and try another way.");
                return vec![loss(&lost(), why), way_back.into()];
            }
            Reason::Chain { is_free: true, .. } => {
                tr!("It can be won. Carry the chain on, which costs no move.")
            }
            Reason::Chain { jumps: 1, .. } | Reason::Longer(_) => {
                tr!("It can be won, and the next move is a single jump.")
            }
            Reason::Chain { jumps, .. } => {
                tr!("It can be won. Look for a chain of {n} jump by one peg."
                    | "It can be won. Look for a chain of {n} jumps by one peg." % jumps)
            }
        };
        let Some(&jump) = hint.line.first() else { return Vec::new() };
        [idea.into()].into_iter().chain(point_out(jump)).collect()
    }
}
