//! Reviewing peg solitaire: moves above par, and the jump that lost the game.

use pavilion_core::pegs::{Answer, Jump, Pegs, Position, Solution};
use pavilion_core::play::Play;
use pavilion_core::stop::Stop;
use tr::tr;

use super::coaching::{self, ask};
use crate::page::{Evaluator, Finding, GraphPoint, Scale};

impl Evaluator for Pegs {
    type Assessment = Answer;
    const SCALE: Scale = Scale::Waste;

    fn graph_title() -> String {
        tr!("Moves above par")
    }

    fn assess(&position: &Position, last: Option<Jump>, stop: &Stop) -> Answer {
        ask(move |coach, budget| coach.solve(&position, last.map(|jump| jump.to), budget))(stop)
    }

    fn reading(play: &Play<Self>, so_far: &[Answer]) -> GraphPoint {
        let jumps = &play.history().entries()[..so_far.len() - 1];
        let made = jumps.chunk_by(|previous, next| next.action.continues(previous.action)).count();
        match (so_far.first(), so_far.last()) {
            (Some(Answer::Solved(start)), Some(Answer::Solved(now))) => {
                let above = (made + usize::from(now.moves.count()))
                    .saturating_sub(start.moves.count().into());
                let words = if above == 0 {
                    tr!("On course for par.")
                } else {
                    tr!("{n} move above par." | "{n} moves above par." % above)
                };
                GraphPoint {
                    value: above as f64,
                    proved: start.moves.is_exact() && now.moves.is_exact(),
                    words,
                }
            }
            (_, Some(Answer::Unsolvable)) => {
                GraphPoint { value: f64::INFINITY, proved: true, words: coaching::lost() }
            }
            _ => GraphPoint { value: f64::INFINITY, proved: false, words: coaching::not_sure() },
        }
    }

    fn finding(
        play: &Play<Self>,
        index: usize,
        before: &Answer,
        after: &Answer,
    ) -> Option<Finding<Self>> {
        let (entries, Answer::Solved(Solution { jumps, moves })) =
            (play.history().entries(), before)
        else {
            return None;
        };
        let (played, better) = (entries[index].action, *jumps.first()?);
        let (sentence, proved) = match after {
            Answer::Unsolvable => {
                (tr!("{played} lost the game. {better} kept the win.", played, better), true)
            }
            Answer::Solved(rest) if played != better => {
                let is_free = index > 0 && played.continues(entries[index - 1].action);
                let cost = (rest.moves.count() + u8::from(!is_free))
                    .checked_sub(moves.count())
                    .filter(|&cost| cost > 0)?;
                let sentence = tr!(
                    "{played} takes {n} move more than {better}."
                        | "{played} takes {n} moves more than {better}." % cost,
                    played,
                    better
                );
                (sentence, rest.moves.is_exact() && moves.is_exact())
            }
            _ => return None,
        };
        Some(Finding { better, line: Vec::new(), sentence, proved })
    }
}
