//! Peg solitaire's problems. A position is a board and its holes, as in `triangle ..o.oo.........`.

use std::collections::HashSet;
use std::sync::LazyLock;

use pavilion_core::game::Game;
use pavilion_core::pegs::{
    self, Answer, Board, Budget, Coach, Holes, Jump, Options, Package, Pegs, Position, Start,
    Verdict,
};
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};

use crate::making::{Random, along};
use crate::{Maker, Problem, Problems, Theme, Written, read_all};

/// How many positions each limited solver looks at.
const NODES: [usize; 8] = [4, 8, 16, 32, 64, 160, 500, 2000];
const TRIES: usize = 12;

fn package(theme: Theme) -> Option<Package> {
    match theme {
        Theme::PackageOfThree => Some(Package::Three),
        Theme::PackageOfSix => Some(Package::Six),
        Theme::PackageL => Some(Package::Ell),
        _ => None,
    }
}

fn winning_jumps(position: &Position) -> Vec<Jump> {
    let judged = Coach::shared().judge_jumps(position, &Budget::default()).into_iter();
    judged.filter(|(_, verdict)| *verdict != Verdict::Lost).map(|(jump, _)| jump).collect()
}

/// The same with the package put back on the board somewhere.
fn with_package(position: &Position, package: Package, random: &mut Random) -> Option<Position> {
    let mut problem = pegs::Problem::of(position);
    for jump in package.placements(position.board()).choose(random)?.into_iter().rev() {
        problem.take_back(problem.jumps_to(jump.to).find(|it| *it == jump)?);
    }
    Pegs::start(&problem.options().ok()?).ok()
}

/// Tries jumps in a random order until it has seen `nodes` positions, and gives its longest line.
fn longest_line(
    position: &Position,
    nodes: usize,
    seen: &mut HashSet<String>,
    random: &mut Random,
) -> Vec<Jump> {
    let (mut jumps, mut longest) = (Vec::from_iter(position.jumps()), Vec::new());
    jumps.shuffle(random);
    for jump in jumps {
        if seen.len() < nodes
            && longest.len() + 1 < position.pegs_left()
            && let Ok(after) = Pegs::play(position, jump)
            && seen.insert(after.to_string())
        {
            let line = [vec![jump], longest_line(&after, nodes, seen, random)].concat();
            longest = std::cmp::max_by_key(line, longest, Vec::len);
        }
    }
    longest
}

impl Problems for Pegs {
    fn problems() -> &'static [Problem<Self>] {
        static ALL: LazyLock<Vec<Problem<Pegs>>> =
            LazyLock::new(|| read_all(include_str!("pegs.txt")));
        &ALL
    }

    fn is_sound(problem: &Problem<Self>) -> bool {
        let (start, budget) = (problem.position(), Budget::default());
        let Answer::Solved(solution) = Coach::shared().hint(&start, None, &budget) else {
            return false;
        };
        let end = solution.jumps.iter().try_fold(start, |it, &jump| Self::play(&it, jump));
        let fits_theme = match (problem.theme, package(problem.theme)) {
            (Theme::OnlyJump, _) => start.jumps().count() > 1 && winning_jumps(&start).len() == 1,
            (_, Some(wanted)) => Coach::shared()
                .winning_package(&start, &budget)
                .is_some_and(|it| it.package == wanted),
            _ => true,
        };
        fits_theme && end.is_ok_and(|end| end.pegs_left() == 1)
    }

    fn written(options: &Options, played: &[Jump]) -> Option<Written> {
        let position = crate::position_after::<Self>(options, played)?.to_string();
        let mut arguments = vec!["--board".into(), String::from(options.board)];
        if !options.finish.is_empty() {
            arguments.extend(["--finish".into(), options.finish.to_string()]);
        }
        Some(Written { position, arguments, to_move: None })
    }
}

impl Maker for Pegs {
    const WANTED: &[(Theme, usize)] = &[
        (Theme::FewPegs, 48),
        (Theme::SmallBoard, 60),
        (Theme::OnlyJump, 60),
        (Theme::PackageOfThree, 30),
        (Theme::PackageOfSix, 24),
        (Theme::PackageL, 24),
        (Theme::ManyPegs, 84),
    ];

    fn read(position: &str) -> Option<(Options, Vec<Jump>)> {
        let (board, holes) = position.split_once(' ')?;
        let board = board.parse().ok()?;
        let pegs = Position::read(board, holes, Holes::NONE).ok()?.pegs().collect();
        Some((Options { board, start: Start::Pegs(pegs), finish: Holes::NONE }, Vec::new()))
    }

    fn propose(theme: Theme, progress: f64, random: &mut Random) -> Option<(String, u8)> {
        let (board, pegs) = match theme {
            Theme::FewPegs => (Board::ENGLISH, 3..=6),
            Theme::SmallBoard => (*[Board::TRIANGLE, Board::TRIANGLE_21].choose(random)?, 3..=11),
            Theme::OnlyJump => (Board::ENGLISH, 3..=12),
            Theme::ManyPegs => (Board::ENGLISH, 7..=20),
            _ => (Board::ENGLISH, 3..=6),
        };
        let options = Options::random(board, along(pegs, progress).into(), None, random.random());
        let mut position = Self::start(&options.ok()?).ok()?;
        if let Some(package) = package(theme) {
            // The first ones have only two other pegs to hide among.
            if progress < 0.2 {
                position = Self::play(&position, *winning_jumps(&position).first()?).ok()?;
            }
            position = with_package(&position, package, random)?;
        }
        let moves = if theme == Theme::OnlyJump { 1 } else { position.pegs_left() as u8 - 1 };
        Some((format!("{} {position}", String::from(board)), moves))
    }

    fn tries(problem: &Problem<Self>, random: &mut Random) -> Vec<bool> {
        let start = problem.position();
        let only = (problem.theme == Theme::OnlyJump).then(|| winning_jumps(&start));
        let mut solves = |nodes: usize| {
            let line = longest_line(&start, nodes, &mut HashSet::new(), random);
            only.as_ref().map_or(line.len() + 1 == start.pegs_left(), |only| line[..1] == only[..])
        };
        NODES.into_iter().flat_map(|nodes| [nodes; TRIES]).map(&mut solves).collect()
    }
}
