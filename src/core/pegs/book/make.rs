//! Making the book.

use std::thread;

use rustc_hash::FxHashSet;

use super::{UNDECIDED, lines, look_up, reflections};
use crate::pegs::layout::{Layout, SYMMETRIES};
use crate::pegs::solver::Search;
use crate::pegs::{Answer, Board, Budget, Figure, Holes, Options, Solution, Start};

const HEADING: &str = "\
# Made by `cargo run --release -p pavilion-core --example pegs_book`. A problem without a line cannot be solved.
# board/start/finish ; exact, best-known or undecided ; moves
";
const WIDTHS: [usize; 3] = [1 << 8, 1 << 12, 1 << 14];
/// A last search of this width, on the boards where it usually ends in a proof.
const PROOF_WIDTH: usize = 1 << 21;

/// The text of the book, with `boards` searched anew. A stored line that is not beaten is kept.
pub fn remake_book(boards: &[Board]) -> String {
    let chapter = |board: Board| {
        if boards.contains(&board) {
            remake(board)
        } else {
            lines(board).map(String::from).collect()
        }
    };
    let lines = Board::ALL.into_iter().flat_map(chapter);
    lines.fold(HEADING.to_owned(), |text, line| text + &line + "\n")
}

/// Every vacancy and figure with every finish, one of each set that symmetry makes equal.
pub(super) fn problems(board: Board) -> Vec<Options> {
    let (layout, mut seen) = (Layout::of(board), FxHashSet::default());
    let figures = Figure::ALL.into_iter().filter(|_| board == Board::ENGLISH).map(Start::Figure);
    let starts = board.holes().map(Start::Vacancy).chain(figures);
    let all = starts.flat_map(|start| {
        let finishes = board.holes().map(Holes::one).chain([Holes::NONE]);
        finishes.map(move |finish| Options { board, start: start.clone(), finish })
    });
    let is_new = |options: &Options| {
        let start = options.position().expect("it is on the board");
        let image = |symmetry| [start.bits, start.goal].map(|it| layout.reflect_all(symmetry, it));
        seen.insert((0..SYMMETRIES).map(image).min())
    };
    all.filter(is_new).collect()
}

fn remake(board: Board) -> Vec<String> {
    let problems = problems(board);
    let starts = Vec::from_iter(problems.chunk_by(|one, next| one.start == next.start));
    thread::scope(|scope| {
        let workers = Vec::from_iter(starts.iter().map(|it| scope.spawn(|| solve_start(it))));
        workers.into_iter().flat_map(|worker| worker.join().expect("a search ends")).collect()
    })
}

/// The problems of one start, which end with the one that finishes anywhere.
fn solve_start(problems: &[Options]) -> Vec<String> {
    let mut answers: Vec<Answer> = Vec::new();
    for options in problems {
        let start = options.position().expect("it is on the board");
        let solved = answers.iter().filter(|_| start.goal == 0).filter_map(|answer| match answer {
            Answer::Solved(solution) => Some(solution),
            Answer::Unsolvable | Answer::Unknown => None,
        });
        let known = look_up(options.board, start.bits, start.goal).into_iter().chain(solved);
        let known = known.min_by_key(|solution| solution.moves.count());
        let unproved = known.map(|solution| Solution::new(solution.jumps.clone(), None, false));
        let mut best = unproved.map_or(Answer::Unknown, Answer::Solved);
        let is_provable = options.board.holes().count() <= 33 || options.board == Board::FRENCH;
        let budget = Budget::default();
        let search = Search::new(&start, None, &budget);
        for width in WIDTHS.into_iter().chain(is_provable.then_some(PROOF_WIDTH)) {
            if !best.is_settled() {
                best = search.improve(best, width);
            }
        }
        answers.push(best);
    }
    if let Some(Answer::Solved(anywhere)) = answers.last().cloned() {
        problems.iter().zip(&mut answers).for_each(|(options, it)| share(&anywhere, options, it));
    }
    problems.iter().zip(&answers).filter_map(|(options, answer)| line(options, answer)).collect()
}

/// The best line that finishes anywhere may also be the best for the hole that it ends in.
fn share(anywhere: &Solution, options: &Options, answer: &mut Answer) {
    let start = options.position().expect("it is on the board");
    for ((pegs, _), image) in reflections(start, anywhere.clone()) {
        let ends_there = image.jumps.last().is_some_and(|jump| options.finish.contains(jump.to));
        let is_beaten =
            !matches!(answer, Answer::Solved(it) if it.moves.count() <= image.moves.count());
        if pegs == start.bits && ends_there && is_beaten {
            *answer = Answer::Solved(image);
        }
    }
}

fn line(options: &Options, answer: &Answer) -> Option<String> {
    let key = options.key()?;
    match answer {
        Answer::Unsolvable => None,
        Answer::Unknown => Some(format!("{key} ; {UNDECIDED}")),
        Answer::Solved(solution) => {
            let status = if solution.moves.is_exact() { "exact" } else { "best-known" };
            let chains = Vec::from_iter(solution.chains().map(|chain| chain.to_string()));
            Some(format!("{key} ; {status} ; {}", chains.join(" ")))
        }
    }
}
