//! Reviewing Gomoku: winning chances, and what each mistake overlooked.

use pavilion_core::coach::{Evaluator, Finding, GraphPoint, Scale};
use pavilion_core::game::Outcome;
use pavilion_core::gomoku::{Action, Colour, Ending, Gomoku, Position, ThreatLine};
use pavilion_core::stop::Stop;
use pavilion_core::tree::Line;
use pavilion_engine::{Analysis, Limit, Verdict};
use tr::tr;

use super::solver::with_engine;
use super::text;
use crate::games::duel::Duel;

/// By nodes, so that a review says the same on every machine.
const EFFORT: Limit = Limit::Nodes(200_000);
/// The fall in winning chances that counts as a mistake.
const MISTAKE: f64 = 0.2;

/// The winning chances of `colour`, and whether they are proved.
fn chances(position: &Position, analysis: &Analysis, colour: Colour) -> (f64, bool) {
    let (for_mover, proved) = match (position.outcome(), analysis.verdict) {
        (Some(Outcome::Won(seat)), _) => (f64::from(seat == position.turn()), true),
        (Some(_), _) | (_, Verdict::Draw) => (0.5, true),
        (_, Verdict::Win { .. }) => (1.0, true),
        (_, Verdict::Loss { .. }) => (0.0, true),
        (_, Verdict::Estimate { chance }) => (f64::from(chance).clamp(0.01, 0.99), false),
    };
    (if colour == position.to_move() { for_mover } else { 1.0 - for_mover }, proved)
}

fn percent(chance: f64) -> u8 {
    (100.0 * chance).round() as u8
}

/// The opponent's strongest threat that a move left standing.
fn unanswered(before: &Position, after: &Position) -> Option<ThreatLine> {
    let still = after.threats().lines;
    let theirs = before.threats().lines.into_iter().filter(|line| line.colour != before.to_move());
    theirs.filter(|line| still.contains(line)).max_by_key(|line| line.kind as u8)
}

#[derive(Debug)]
pub struct GomokuEvaluator;

impl Evaluator for GomokuEvaluator {
    type Game = Gomoku;
    type Assessment = Analysis;
    const SCALE: Scale = Scale::Balance;

    fn graph_title() -> String {
        tr!("Black’s winning chances")
    }

    fn assess(position: &Position, _: Option<Action>, stop: &Stop) -> Analysis {
        with_engine(|engine| engine.analyse(position, EFFORT, stop))
    }

    fn graph_point(game: &Line<Gomoku>, so_far: &[Analysis]) -> GraphPoint {
        let index = so_far.len() - 1;
        let position = game.position(index);
        let (value, proved) = chances(position, &so_far[index], Colour::Black);
        let leader = text::colour(if value > 0.5 { Colour::Black } else { Colour::White });
        let words = match proved {
            false => tr!("Black’s chances are estimated at {percent}%.", percent = percent(value)),
            true if value == 0.5 => tr!("It is a draw."),
            true if position.ending().is_some() => tr!("{colour} has won.", colour = leader),
            true => tr!("{colour} has a proved win.", colour = leader),
        };
        GraphPoint { value, proved, words }
    }

    fn finding(
        game: &Line<Gomoku>,
        index: usize,
        before: &Analysis,
        after: &Analysis,
    ) -> Option<Finding<Gomoku>> {
        let (position, ply) = (game.position(index), &game.plies()[index]);
        let (mover, &better) = (position.to_move(), before.line.first()?);
        let ((was, _), (now, proved)) =
            (chances(position, before, mover), chances(game.position(index + 1), after, mover));
        let newly_lost = now == 0.0 && was > 0.0;
        if position.swap2().is_some()
            || ply.action == better
            || !(newly_lost || was - now >= MISTAKE)
        {
            return None;
        }
        let (played, best) = (Gomoku::placed(ply.action)?, Gomoku::placed(better)?);
        let (colour, opponent) = (text::colour(mover), text::colour(mover.other()));
        let refutation = || [&[ply.action], &after.line[..]].concat();
        let (sentence, line) = match (
            game.position(index + 1).ending(),
            unanswered(position, game.position(index + 1)),
        ) {
            (Some(Ending::Forbidden(forbidden)), _) => (
                tr!(
                    "{point} is forbidden to Black: {foul}.",
                    point = played,
                    foul = text::foul(forbidden.foul)
                ),
                Vec::new(),
            ),
            _ if was == 1.0 => (
                tr!(
                    "{played} passes up {colour}’s forced win, which starts at {best}.",
                    played,
                    colour,
                    best
                ),
                before.line.clone(),
            ),
            (_, Some(ThreatLine { kind, stones, .. })) if newly_lost => {
                let (threat, place) = (text::line_kind(kind), stones[stones.len() / 2]);
                (
                    tr!(
                        "{played} leaves {opponent}’s {threat} at {place} unanswered.",
                        played,
                        opponent,
                        threat,
                        place
                    ),
                    refutation(),
                )
            }
            _ if newly_lost => (
                tr!(
                    "{played} lets {opponent} force a win. {better} was better.",
                    played,
                    opponent,
                    better = best
                ),
                refutation(),
            ),
            _ => (
                tr!(
                    "{played} lowers {colour}’s chances from {was}% to {now}%. {best} was better.",
                    played,
                    colour,
                    was = percent(was),
                    now = percent(now),
                    best
                ),
                Vec::new(),
            ),
        };
        Some(Finding { better, line, sentence, proved })
    }
}
