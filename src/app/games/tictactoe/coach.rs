//! Three in a row's reasons in words and on the board.

use pavilion_core::coach::{Finding, GraphPoint, Hint, Kind, Review, Reviewer};
use pavilion_core::game::Game;
use pavilion_core::grid::Point;
use pavilion_core::players::Seat;
use pavilion_core::session::Session;
use pavilion_core::tictactoe::{
    self, Action, Budget, Position, Reason, Tactic, TacticKind, TicTacToe, Value,
};
use pavilion_core::tree::Ply;
use tr::tr;

use super::piece;
use crate::games::duel::{Duel, text};
use crate::page::text::{sentences, stopped};
use crate::page::{Coach, Explanation, Highlight, Scale, better_move};
use crate::time::Task;

fn side(seat: Seat) -> String {
    TicTacToe::piece_name(piece(seat))
}

pub fn rows(tactic: &Tactic) -> Vec<Highlight> {
    tactic.rows.iter().filter_map(Highlight::row).collect()
}

/// What the tactic's side can do, and where.
pub fn chance(&Tactic { seat, kind, point, .. }: &Tactic) -> String {
    let side = side(seat);
    match kind {
        TacticKind::Line => tr!("{side} can complete a line at {point}.", side, point),
        TacticKind::Fork => tr!("{side} can fork at {point}: two threats at once.", side, point),
        TacticKind::Other => tr!("{side} can force a win from {point}.", side, point),
    }
}

fn idea(reason: &Reason) -> String {
    match *reason {
        Reason::Wins(Tactic { kind, seat, .. }) => match kind {
            TacticKind::Line => tr!("Win: {side} can complete a line now.", side = side(seat)),
            TacticKind::Fork => {
                tr!("Fork: {side} can make two threats with one mark.", side = side(seat))
            }
            TacticKind::Other => tr!("{side} can force a win.", side = side(seat)),
        },
        Reason::Threat(Tactic { kind: TacticKind::Line, seat, .. }) => {
            tr!("Block: {side} is one mark from a line.", side = side(seat))
        }
        Reason::Threat(Tactic { seat, .. }) => {
            tr!("Stop a fork: {side} could make two threats with one mark.", side = side(seat))
        }
        Reason::Allows(Tactic { kind, seat, .. }) => match kind {
            TacticKind::Line => {
                tr!(
                    "The game is lost: {side} has two threats, and only one can be blocked.",
                    side = side(seat)
                )
            }
            TacticKind::Fork => {
                tr!("The game is lost: {side} will make a fork.", side = side(seat))
            }
            TacticKind::Other => {
                tr!("The game is lost: {side} can force a win.", side = side(seat))
            }
        },
        Reason::Quiet(Some(Value::Draw)) => tr!("Nothing is threatened, and best play draws."),
        Reason::Quiet(_) => tr!("No line or fork is threatened."),
    }
}

impl Coach for TicTacToe {
    const SCALE: Scale = Scale::Balance;

    fn hint(session: &Session<Self>) -> Task<Result<Hint<Self>, String>> {
        let position = session.position().clone();
        Box::new(move |stop| {
            tictactoe::hint(&position, Budget::seconds(1), stop).ok_or_else(stopped)
        })
    }

    fn review(reviewer: Reviewer<Self>) -> Review<Self> {
        tictactoe::review(reviewer)
    }

    fn graph_title() -> String {
        tr!("X wins above the line, O below")
    }

    fn standing(point: GraphPoint) -> String {
        match point {
            GraphPoint::Proved(0.5) => tr!("A draw with best play."),
            GraphPoint::Proved(value) => {
                let winner = if value > 0.5 { Seat::First } else { Seat::Second };
                tr!("{side} wins with best play.", side = side(winner))
            }
            _ => tr!("The result is not proved."),
        }
    }

    fn explain(ply: &Ply<Self>, finding: &Finding<Self>) -> Explanation {
        let played = ply.action;
        let (Reason::Wins(tactic) | Reason::Threat(tactic) | Reason::Allows(tactic)) =
            &finding.reason
        else {
            return Explanation::default();
        };
        let text = match finding.kind {
            Kind::Loses => {
                // Of the lines that are kept, only a win goes on past its first move, or ends the game.
                let ends = |&better: &Action| {
                    ply.before.place(Self::point_of(better)?).ok()?.ending()?.winner()
                };
                let wins =
                    finding.better.len() > 1 || finding.better.first().and_then(ends).is_some();
                let fault = sentences(&tr!("{played} loses.", played), &chance(tactic));
                sentences(&fault, &better_move(finding, wins))
            }
            Kind::Slower => sentences(&tr!("{played} wins more slowly.", played), &chance(tactic)),
            _ => sentences(&tr!("{played} misses a win.", played), &chance(tactic)),
        };
        Explanation::new(text, rows(tactic))
    }

    fn comment(ply: &Ply<Self>) -> Option<Explanation> {
        let (point, seat) = (Self::point_of(ply.action)?, ply.before.turn());
        let [own, theirs] = [seat, seat.other()].map(|it| Tactic::at(&ply.before, it, point));
        let (text, shown) = match (own.kind, theirs.kind) {
            (TacticKind::Fork, _) => (tr!("{point} makes a fork.", point), &own),
            (_, TacticKind::Line) => (tr!("{point} blocks a line.", point), &theirs),
            _ if !own.rows.is_empty() => {
                (tr!("{point} threatens to complete a line.", point), &own)
            }
            (_, TacticKind::Fork) => (tr!("{point} stops a fork.", point), &theirs),
            _ => return None,
        };
        Some(Explanation::new(text, rows(shown)))
    }

    fn hint_steps(position: &Position, hint: &Hint<Self>) -> Vec<Explanation> {
        let Some(&Action::Place(point)) = hint.line.first() else { return Vec::new() };
        let (highlights, last) = match &hint.reason {
            Reason::Wins(tactic) => (rows(tactic), text::sure_hint(point)),
            Reason::Threat(tactic) => (rows(tactic), text::sure_hint(point)),
            Reason::Allows(tactic) => {
                let blocked = Tactic::at(position, tactic.seat, point);
                let also = rows(&blocked).into_iter().filter(|_| blocked.kind == TacticKind::Line);
                (rows(tactic).into_iter().chain(also).collect(), text::lost_hint(point))
            }
            Reason::Quiet(_) => (Vec::new(), text::hint(point)),
        };
        let look = match highlights.len() {
            0 => {
                let ends = [0, position.setup().size() - 1].map(|it| Point::new(it, point.row));
                Explanation::new(text::look_at_area(), [Highlight::Area(ends[0], ends[1])])
            }
            count => Explanation::new(text::look_at_rows(count), highlights.clone()),
        };
        let idea = idea(&hint.reason);
        vec![idea.clone().into(), look, Explanation::new(sentences(&last, &idea), highlights)]
    }

    fn side_key(_: &Position, seat: Seat) -> Option<&'static str> {
        Some(["x", "o"][seat as usize])
    }
}
