//! Reviewing peg solitaire: moves above par, and the jump that lost the game.

use pavilion_core::coach::{Evaluator, Finding, GraphPoint, Scale};
use pavilion_core::pegs::{Answer, Jump, Pegs, Position, Solution};
use pavilion_core::stop::Stop;
use pavilion_core::tree::Line;
use tr::tr;

use super::coaching::{self, ask};

#[derive(Debug)]
pub struct PegsEvaluator;

impl Evaluator for PegsEvaluator {
    type Game = Pegs;
    type Assessment = Answer;
    const SCALE: Scale = Scale::Waste;

    fn graph_title() -> String {
        tr!("Moves above par")
    }

    fn assess(&position: &Position, last: Option<Jump>, stop: &Stop) -> Answer {
        ask(move |coach, budget| coach.solve(&position, last.map(|jump| jump.to), budget))(stop)
    }

    fn graph_point(game: &Line<Pegs>, so_far: &[Answer]) -> GraphPoint {
        let made = game.moves_until(so_far.len() - 1) as usize;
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
        game: &Line<Pegs>,
        index: usize,
        before: &Answer,
        after: &Answer,
    ) -> Option<Finding<Pegs>> {
        let (plies, Answer::Solved(Solution { jumps, moves })) = (game.plies(), before) else {
            return None;
        };
        let (played, better) = (plies[index].action, *jumps.first()?);
        let (sentence, proved) = match after {
            Answer::Unsolvable => {
                (tr!("{played} lost the game. {better} kept the win.", played, better), true)
            }
            Answer::Solved(rest) if played != better => {
                let is_free = plies[index].continues;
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
