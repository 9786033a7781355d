//! The problems that ship. `pavilion problems --check` proves all of them.

use std::collections::{BTreeSet, HashSet};

use pavilion_core::gomoku::Gomoku;
use pavilion_core::hanoi::Hanoi;
use pavilion_core::pegs::Pegs;
use pavilion_core::tictactoe::TicTacToe;
use pavilion_engine::puzzles;
use pavilion_problems::{Maker, Problem, Problems, Theme, make};

/// The last `least` and more are this crate's own, of which every `step`th is proved.
fn check<G: Problems>(first: usize, least: usize, step: usize) {
    let all = G::problems();
    assert!(all.len() - first >= least);
    assert_eq!(HashSet::<&String>::from_iter(all.iter().map(|it| &it.id)).len(), all.len());
    assert!(BTreeSet::from_iter(all.iter().map(Problem::grade)).len() >= 4);
    assert!(all.iter().all(|it| G::outcome(&it.position()).is_none()));
    for problem in all[first..].iter().step_by(step) {
        assert!(G::is_sound(problem), "{}", problem.id);
    }
}

#[test]
fn hanoi_has_its_problems_and_they_are_sound() {
    check::<Hanoi>(0, 120, 1);
}

#[test]
fn pegs_have_theirs_from_three_pegs_to_twenty() {
    check::<Pegs>(0, 300, 3);
    let pegs = BTreeSet::from_iter(Pegs::problems().iter().map(|it| it.position().pegs_left()));
    assert_eq!(pegs, (3..=20).collect());
}

#[test]
fn three_in_a_row_has_its_problems_and_they_are_sound() {
    check::<TicTacToe>(0, 120, 2);
}

#[test]
fn gomokus_first_grade_has_few_stones_and_the_engines_puzzles_keep_their_places() {
    let (all, old) = (Gomoku::problems(), puzzles::all());
    check::<Gomoku>(old.len(), 300, 16);
    let first = Vec::from_iter(all.iter().filter(|it| it.grade() == 1));
    assert!(first.len() >= 100 && first.iter().all(|it| it.position().stones().len() <= 12));
    assert!(all.iter().zip(old).all(|(own, old)| own.id == old.id));
    assert_eq!(include_str!("../gomoku/engine-failures.txt").lines().count(), old.len());
}

#[test]
fn a_misdescribed_problem_is_not_sound() {
    fn is_sound_as<G: Problems>(own: Theme, theme: Theme, more: u8) -> bool {
        let problem = G::problems().iter().rfind(|it| it.theme == own).unwrap();
        G::is_sound(&Problem { theme, moves: problem.moves + more, ..problem.clone() })
    }
    assert!(!is_sound_as::<Hanoi>(Theme::Scramble, Theme::Scramble, 1));
    assert!(!is_sound_as::<Pegs>(Theme::FewPegs, Theme::PackageOfSix, 0));
    assert!(!is_sound_as::<TicTacToe>(Theme::Fork, Theme::Fork, 1));
    assert!(!is_sound_as::<TicTacToe>(Theme::Win, Theme::Block, 0));
    assert!(!is_sound_as::<Gomoku>(Theme::OpenFour, Theme::OpenFour, 1));
    assert!(!is_sound_as::<Gomoku>(Theme::Five, Theme::BlockFour, 0));
}

#[test]
fn the_files_begin_as_the_generators_write_them() {
    fn begins<G: Maker>(file: &str) -> bool {
        make::<G>().take(3).eq(file.lines().take(3))
    }
    assert!(begins::<Hanoi>(include_str!("../hanoi.txt")));
    assert!(begins::<Pegs>(include_str!("../pegs.txt")));
    assert!(begins::<TicTacToe>(include_str!("../tictactoe.txt")));
    assert!(begins::<Gomoku>(include_str!("../gomoku/problems.txt")));
}
