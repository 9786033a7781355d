//! The Tower of Hanoi's problems. A position is a variant and a tower, as in `classic CAB`.

use std::collections::HashSet;
use std::sync::LazyLock;

use pavilion_core::game::Game;
use pavilion_core::hanoi::{Disk, Hanoi, Move, Options, Peg, Position, Tower, Variant};
use pavilion_core::stop::Stop;
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::making::{Random, along};
use crate::{Maker, Problem, Problems, Theme, Written, arguments, read_all};

const VARIANTS: [&str; 4] = ["classic", "four-pegs", "adjacent", "cyclic"];
/// How many moves each limited solver looks ahead.
const DEPTHS: [u8; 8] = [0, 1, 2, 3, 4, 6, 8, 12];
const TRIES: usize = 12;

fn goal(variant: Variant) -> Peg {
    if variant == Variant::FourPegs { Peg::D } else { Peg::C }
}

fn solution(position: &Position) -> Vec<(Disk, Move)> {
    position.solve(&Stop::default()).map(|it| it.moves().collect()).unwrap_or_default()
}

fn next(position: &Position) -> impl Iterator<Item = Position> {
    let all = Peg::ALL.into_iter().flat_map(|from| Peg::ALL.map(|to| Move { from, to }));
    all.filter_map(|step| Hanoi::play(position, step).ok())
}

/// The positions that each further move reaches first, from `start` itself on.
fn layers(start: Position) -> impl Iterator<Item = Vec<Position>> {
    let mut seen = HashSet::from([start.tower.to_string()]);
    std::iter::successors(Some(vec![start]), move |layer| {
        let new = layer.iter().flat_map(next).filter(|it| seen.insert(it.tower.to_string()));
        Some(Vec::from_iter(new)).filter(|layer| !layer.is_empty())
    })
}

/// How many of the largest disks are on the goal, which is all that a limited solver sees.
fn settled(Position { tower, goal, .. }: &Position) -> usize {
    (1..=tower.disks()).rev().take_while(|&size| tower.peg_of(Disk(size)) == Some(*goal)).count()
}

impl Problems for Hanoi {
    fn problems() -> &'static [Problem<Self>] {
        static ALL: LazyLock<Vec<Problem<Hanoi>>> =
            LazyLock::new(|| read_all(include_str!("hanoi.txt")));
        &ALL
    }

    /// By a search of the rules, which shares nothing with the solver.
    fn is_sound(problem: &Problem<Self>) -> bool {
        let start = problem.position();
        let is_done = |it: &Position| match problem.theme {
            Theme::FreeDisk => settled(it) > 0,
            _ => Self::outcome(it).is_some(),
        };
        let needed = layers(start).position(|layer| layer.iter().any(is_done));
        match problem.theme {
            Theme::NextMove => problem.moves == 1 && needed > Some(1),
            _ => needed == Some(problem.moves.into()),
        }
    }

    fn written(options: &Options, played: &[Move]) -> Option<Written> {
        let Position { variant, tower, goal } = crate::position_after::<Self>(options, played)?;
        let (pegs, rule) = (variant.pegs().len(), variant.rule());
        let arguments = arguments(&format!("--pegs {pegs} --rule {rule} --to {goal}"));
        Some(Written { position: tower.to_string(), arguments, to_move: None })
    }
}

impl Maker for Hanoi {
    const WANTED: &[(Theme, usize)] = &[
        (Theme::LastMoves, 24),
        (Theme::FreeDisk, 24),
        (Theme::NextMove, 24),
        (Theme::Halfway, 12),
        (Theme::Scramble, 24),
        (Theme::OtherRules, 36),
    ];

    fn read(position: &str) -> Option<(Options, Vec<Move>)> {
        let (name, tower) = position.split_once(' ')?;
        let variant = Variant::ALL[VARIANTS.iter().position(|it| *it == name)?];
        let (tower, to): (Tower, _) = (tower.parse().ok()?, goal(variant));
        let (disks, from) = (tower.disks(), tower.peg_of(Disk(tower.disks()))?);
        if from != to {
            return Some((Options { disks, from, to, variant, scramble: Some(tower) }, Vec::new()));
        }
        // No game starts with the largest disk on its goal, so a full tower is played to here.
        let back = solution(&Position { variant, tower, goal: Peg::A });
        let played = back.into_iter().rev().map(|(_, step)| step.reversed()).collect();
        (variant == Variant::Classic).then_some((Options { disks, ..Options::default() }, played))
    }

    fn propose(theme: Theme, progress: f64, random: &mut Random) -> Option<(String, u8)> {
        let variant = if theme == Theme::OtherRules { random.random_range(1..4) } else { 0 };
        let (name, variant) = (VARIANTS[variant], Variant::ALL[variant]);
        let disks = match theme {
            Theme::LastMoves => random.random_range(2..=5),
            Theme::Halfway => along(4..=5, progress),
            _ => along(2..=4, progress) + random.random_range(0..=1) + u8::from(progress > 0.1),
        };
        let pegs = (0..disks).filter_map(|_| variant.pegs().choose(random).map(Peg::to_string));
        let mut position =
            Position { variant, tower: String::from_iter(pegs).parse().ok()?, goal: goal(variant) };
        if theme == Theme::Halfway {
            position.tower = Tower::full(disks, Peg::A);
            let way = solution(&position).into_iter().take(random.random_range(1..1 << disks));
            position = way.map(|it| it.1).try_fold(position, |at, it| Self::play(&at, it)).ok()?;
        }
        let way = solution(&position);
        let (moves, wanted) = match theme {
            Theme::LastMoves => (way.len(), along(1..=4, progress)..=2 + along(0..=3, progress)),
            Theme::FreeDisk => (1 + way.iter().position(|it| it.0 == Disk(disks))?, 2..=12),
            Theme::NextMove => (1, 1..=1),
            Theme::Halfway => (way.len(), 6..=22),
            _ => (way.len(), 3..=8 + along(0..=16, progress)),
        };
        let moves = u8::try_from(moves).ok().filter(|it| wanted.contains(it))?;
        Some((format!("{name} {}", position.tower), moves))
    }

    fn tries(problem: &Problem<Self>, random: &mut Random) -> Vec<bool> {
        let mut solves = |depth: u8| {
            let (mut position, mut before) = (problem.position(), None);
            (0..problem.moves).all(|_| {
                let mut options = Vec::from_iter(next(&position).filter(|it| Some(*it) != before));
                options.shuffle(random);
                let outlook = |&it: &Position| {
                    let ahead = layers(it).take(depth.into()).zip(0_i32..);
                    ahead.map(|(layer, far)| (layer.iter().map(settled).max(), -far)).max()
                };
                let Some(choice) = options.into_iter().max_by_key(outlook) else { return false };
                let is_shortest = solution(&choice).len() < solution(&position).len();
                (before, position) = (Some(position), choice);
                is_shortest
            })
        };
        DEPTHS.into_iter().flat_map(|depth| [depth; TRIES]).map(&mut solves).collect()
    }
}
