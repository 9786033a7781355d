//! What a game supplies for reviews and hints: the work, and its findings in words and on the board.

use pavilion_core::coach::{Finding, GraphPoint, Hint, Kind, Review, Reviewer};
use pavilion_core::game::Game;
use pavilion_core::players::Seat;
use pavilion_core::session::Session;
use pavilion_core::tree::Ply;
use tr::tr;

use super::Explanation;
use crate::time::Task;

pub trait Coach: Game {
    const SCALE: Scale;

    /// The best way on from the position on show, or why none was found.
    fn hint(session: &Session<Self>) -> Task<Result<Hint<Self>, String>>;
    /// Runs on a worker thread, and ends with [`Reviewer::finish`].
    fn review(reviewer: Reviewer<Self>) -> Review<Self>;
    /// What the graph measures.
    fn graph_title() -> String;
    /// How a position that is not the end of the game stands.
    fn standing(point: GraphPoint) -> String;
    /// What was wrong with `ply`.
    fn explain(ply: &Ply<Self>, finding: &Finding<Self>) -> Explanation;
    /// What a move of a refutation or of a better line does.
    fn comment(_ply: &Ply<Self>) -> Option<Explanation> {
        None
    }
    /// The idea, then where to look, and last the move if there is one.
    fn hint_steps(position: &Self::Position, hint: &Hint<Self>) -> Vec<Explanation>;
    /// The side that `seat` has in a position, as `pavilion review` names it. A puzzle has none.
    fn side_key(_position: &Self::Position, _seat: Seat) -> Option<&'static str> {
        None
    }
    /// Who lost, if the game came from a record that says so.
    fn recorded_loser(_session: &Session<Self>) -> Option<Seat> {
        None
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    /// Waste, from 0 up.
    Waste,
    /// From 0, where the second side wins, to 1, where the first does.
    Balance,
}

/// The game's explanation of a finding, which says if all of it is proved.
pub fn explain_finding<G: Coach>(ply: &Ply<G>, finding: &Finding<G>) -> Explanation {
    let Explanation { text: sentence, highlights } = G::explain(ply, finding);
    let text = if finding.proved { tr!("Proved: {sentence}", sentence) } else { sentence };
    Explanation { text, highlights }
}

/// The sentence that names the better move of a finding which has not named it already.
pub fn better_move<G: Game>(finding: &Finding<G>, wins: bool) -> String {
    match finding.better.first() {
        Some(better) if wins => tr!("Playing {better} instead would have won.", better),
        Some(better) if finding.proved && finding.kind == Kind::Loses => {
            tr!("Playing {better} instead would have held.", better)
        }
        Some(better) => tr!("Playing {better} was better.", better),
        None => String::new(),
    }
}
