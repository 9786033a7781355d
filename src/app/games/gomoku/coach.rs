//! Gomoku's findings in words and on the board.

use pavilion_core::coach::{Finding, GraphPoint, Hint, Kind, Review, Reviewer};
use pavilion_core::formats::stated_result;
use pavilion_core::gomoku::{Colour, Gomoku, LineKind, PointKind, Position, Reason, Shape};
use pavilion_core::players::Seat;
use pavilion_core::session::{Origin, Session};
use pavilion_core::tree::{NodeId, Ply};
use pavilion_engine::coach::{self, Effort};
use pavilion_engine::{Limit, TOP_LEVEL_TIME};
use tr::tr;

use super::attacks::{foul, has, highlights, win};
use super::own_engine::with_engine;
use super::{hints, opening, text};
use crate::page::text::{sentences, stopped};
use crate::page::{Coach, Explanation, Highlight, Scale, better_move};
use crate::time::Task;

impl Coach for Gomoku {
    const SCALE: Scale = Scale::Balance;

    fn hint(session: &Session<Self>) -> Task<Result<Hint<Self>, String>> {
        let (position, limit) = (session.position().clone(), Limit::Time(TOP_LEVEL_TIME));
        Box::new(move |stop| {
            with_engine(|engine| coach::hint(engine, &position, limit, stop)).ok_or_else(stopped)
        })
    }

    fn review(reviewer: Reviewer<Self>) -> Review<Self> {
        coach::review(reviewer, Effort::USUAL)
    }

    fn graph_title() -> String {
        tr!("Black’s winning chances")
    }

    fn standing(point: GraphPoint) -> String {
        match point {
            GraphPoint::Estimate(value) => tr!(
                "Black’s chances are estimated at {percent}%.",
                percent = (100.0 * value).round().clamp(1.0, 99.0)
            ),
            GraphPoint::Proved(0.5) => tr!("It is a draw."),
            GraphPoint::Proved(value) => {
                let winner = if value > 0.5 { Colour::Black } else { Colour::White };
                tr!("{colour} has a proved win.", colour = text::colour(winner))
            }
            GraphPoint::Unknown | GraphPoint::Lost => String::new(),
        }
    }

    fn explain(ply: &Ply<Self>, finding: &Finding<Self>) -> Explanation {
        let (played, colour) = (ply.action, text::colour(ply.before.to_move()));
        let (fault, shown) = match &finding.reason {
            Reason::Wins(attack) => {
                let fault = match finding.kind {
                    Kind::Slower if finding.proved => tr!("{played} wins more slowly.", played),
                    Kind::Slower => tr!("{played} wins too, but seems slower.", played),
                    Kind::Loses => tr!("{played} misses a win, and probably loses.", played),
                    _ => tr!("{played} misses a win.", played),
                };
                let had = tr!("{colour} had {win}.", colour, win = win(attack));
                return Explanation::new(sentences(&fault, &had), highlights(attack));
            }
            Reason::Threat { attack, .. } => {
                let (colour, point) = (text::colour(attack.colour), attack.point);
                let fault = match attack.shape {
                    Shape::Made(PointKind::Five) => {
                        tr!(
                            "{played} loses: it leaves {colour}’s four unblocked at {point}.",
                            played,
                            colour,
                            point
                        )
                    }
                    Shape::Made(PointKind::OpenFour) => {
                        tr!(
                            "{played} loses: it leaves {colour}’s open three unblocked.",
                            played,
                            colour
                        )
                    }
                    _ => tr!(
                        "{played} loses: {colour} was threatening {win}.",
                        played,
                        colour,
                        win = win(attack)
                    ),
                };
                (fault, highlights(attack))
            }
            Reason::Allows(attack) => {
                (sentences(&tr!("{played} loses.", played), &has(attack)), highlights(attack))
            }
            Reason::WrongEnd { three, attack } => {
                let fault = match attack {
                    Some(attack) => sentences(
                        &tr!("{played} blocks the open three at the wrong end.", played),
                        &has(attack),
                    ),
                    None => tr!("{played} seems to block the open three at the wrong end.", played),
                };
                (fault, Vec::from_iter(Highlight::row(three)))
            }
            Reason::Foul(forbidden) => {
                let Explanation { text, highlights } = foul(forbidden);
                (text, highlights)
            }
            &Reason::Chances { was, now } => {
                let fault = match finding.kind {
                    Kind::Loses => tr!(
                        "{played} probably loses: {colour}’s estimated chances fall from {was}% to {now}%.",
                        played,
                        colour,
                        was,
                        now
                    ),
                    _ => tr!(
                        "{played} lowers {colour}’s estimated chances from {was}% to {now}%.",
                        played,
                        colour,
                        was,
                        now
                    ),
                };
                let reply =
                    finding.refutation.first().map(|reply| tr!("The reply is {reply}.", reply));
                (reply.map_or(fault.clone(), |reply| sentences(&fault, &reply)), Vec::new())
            }
            &Reason::Choice { opponent, chances } => {
                return opening::review::explain(ply, finding, opponent, chances).into();
            }
            Reason::TwoFives(_) | Reason::ForbiddenBlock { .. } | Reason::Builds(_) => {
                return Explanation::default();
            }
        };
        // The one proved way to hold is a pass that draws.
        let wins = finding.proved && finding.better.first().is_some_and(|it| it.point().is_some());
        Explanation::new(sentences(&fault, &better_move(finding, wins)), shown)
    }

    fn comment(ply: &Ply<Self>) -> Option<Explanation> {
        let (before, point, after) = (&ply.before, ply.action.point()?, ply.after().ok()?);
        let (made, left) = (before.lines_made(point), after.threats().lines);
        let theirs = before.threats().lines.into_iter().filter(|it| it.colour != before.to_move());
        let blocked = theirs.filter(|it| !left.iter().any(|line| line.stones == it.stones));
        let shape = match (before.point_kind(point), made.first()) {
            (Some(kind), _) => text::point_kind(kind),
            (None, Some(line)) if line.kind == LineKind::OpenThree => tr!("an open three"),
            (None, Some(_)) => tr!("a four"),
            (None, None) => {
                let line = blocked.max_by_key(|line| line.stones.len())?;
                let text =
                    tr!("{point} blocks the {shape}.", point, shape = text::line_kind(line.kind));
                return Some(Explanation::new(text, Highlight::row(&line.stones)));
            }
        };
        let rows = made.iter().filter_map(|line| Highlight::row(&line.stones));
        Some(Explanation::new(tr!("{point} makes {shape}.", point, shape), rows))
    }

    fn hint_steps(position: &Position, hint: &Hint<Self>) -> Vec<Explanation> {
        hints::steps(position, hint)
    }

    fn side_key(position: &Position, seat: Seat) -> Option<&'static str> {
        Some(["black", "white"][position.colour_of(seat)? as usize])
    }

    fn recorded_loser(session: &Session<Self>) -> Option<Seat> {
        let loser = stated_result(session.tree().notes(NodeId::ROOT))?.winner()?.other();
        let is_as_recorded = session.contest().origin() == Origin::Opened;
        is_as_recorded.then(|| session.contest().position().seat_of(loser))
    }
}
