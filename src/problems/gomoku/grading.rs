//! The limited solvers, which play a problem through against the longest defence.

use std::collections::HashMap;

use pavilion_core::gomoku::{Action, Ending, Gomoku, PointKind, Position};
use pavilion_core::stop::Stop;
use pavilion_engine::gentle::beside_stones;
use pavilion_engine::puzzles::loss_within;
use pavilion_engine::{Engine, Forced, Limit, Strength, WinKind};
use rand::Rng;
use rand::seq::SliceRandom;

use super::stones;
use crate::Problem;
use crate::making::Random;

const TRIES: usize = 3;
/// For the win after a wrong defence.
const REFUTING: Limit = Limit::Nodes(20_000);

#[derive(Clone, Copy)]
enum Solver {
    /// Looks at so many points beside the stones, and no move ahead.
    Glance(usize),
    /// The computer as it plays.
    Level(f32),
    Search(u64),
}

const SOLVERS: [Solver; 9] = [
    Solver::Glance(20),
    Solver::Glance(40),
    Solver::Glance(usize::MAX),
    Solver::Level(1.0),
    Solver::Level(2.0),
    Solver::Level(3.0),
    Solver::Search(30),
    Solver::Search(200),
    Solver::Search(1500),
];

pub fn tries(problem: &Problem<Gomoku>, random: &mut Random) -> Vec<bool> {
    let (stop, mut rulings) = (Stop::default(), HashMap::new());
    let mut solves = |solver: Solver| {
        let (mut position, mut left) = (problem.position(), problem.moves);
        loop {
            let action = match solver {
                Solver::Glance(points) => glance(&position, points, random),
                Solver::Level(level) => {
                    Engine::new().choose_at(&position, Strength(level), random.random(), &stop)
                }
                Solver::Search(nodes) => {
                    Engine::new().best(&position, Limit::Nodes(nodes), random.random(), &stop)
                }
            };
            position.apply(action?).ok()?;
            if let Some(ending) = position.ending() {
                return matches!(ending, Ending::Five { .. }).then_some(());
            }
            left -= 1;
            // The opponent's line: a win after a wrong defence, or else the longest defence.
            let line = rulings.entry(stones(&position)).or_insert_with(|| {
                if !problem.theme.is_defence() {
                    return loss_within(&position, left, &stop);
                }
                match Engine::new().forced_win(&position, WinKind::Threats, REFUTING, &stop) {
                    Forced::Win { line, .. } => Some(line),
                    _ => None,
                }
            });
            if problem.theme.is_defence() {
                return line.is_none().then_some(());
            }
            position.apply(line.as_ref()?[0]).ok()?;
        }
    };
    SOLVERS.into_iter().flat_map(|it| [it; TRIES]).map(|it| solves(it).is_some()).collect()
}

fn glance(position: &Position, most: usize, random: &mut Random) -> Option<Action> {
    let (mut points, threats) = (beside_stones(position, |_| true), position.threats().points);
    points.shuffle(random);
    let urgency = |point| {
        let here = threats.iter().filter(|it| it.point == point);
        let rank = here.map(|it| {
            let is_own = it.colour == position.to_move();
            (it.kind == PointKind::Five, is_own && it.kind >= PointKind::FourThree, it.kind, is_own)
        });
        (rank.max(), position.lines_made(point).len())
    };
    points.into_iter().take(most).max_by_key(|&point| urgency(point)).map(Action::Place)
}
