//! Check Set.

use pavilion_core::hanoi::{self, Hanoi};
use pavilion_core::pegs::Pegs;
use pavilion_core::stop::Stop;
use pavilion_core::tictactoe::TicTacToe;

use crate::*;

fn checked(stones: &str, task: Task, answer: &str) -> Check {
    let problem = Problem::clone(&read(stones).set.problems[0]).with_task(task);
    let answers = Vec::from_iter((!answer.is_empty()).then(|| answer.to_owned()));
    check::<Gomoku>(&Problem { answers, ..problem }, true, &Stop::default())
}

#[test]
fn an_author_is_told_of_no_solution_of_a_second_and_of_a_wrong_answer() {
    let (four_three, three) = ("h8 i8 j8 k6 k7 ; g8 h9 i7 e5 f12", "g8 h8 i8 ; a1 a3 a5");
    let second = |first: &str, second: &str| {
        [
            Check::SecondSolution(first.into(), second.into()),
            Check::SecondSolution(second.into(), first.into()),
        ]
    };
    assert_eq!(checked(four_three, Task::WinByFours, "k8"), Check::Sound);
    assert_eq!(checked(four_three, Task::WinByFours, "l8"), Check::WrongAnswer("l8".into()));
    assert_eq!(checked(four_three, Task::WinIn(2), ""), Check::Unsound);
    assert!(second("f8", "j8").contains(&checked(three, Task::WinByFours, "")));
    assert!(second("f8", "j8").contains(&checked(three, Task::WinByThreats, "")));
    assert!(matches!(checked("h8 a1 ; o15 o1", Task::Defend, ""), Check::SecondSolution(..)));
    assert_eq!(checked("b1 c1 d1 e1 ; a1 h8 o15", Task::Defend, ""), Check::Sound);
    assert_eq!(checked("g8 h8 i8 j8 ; a1 a3 a5", Task::Defend, ""), Check::Unsound);
    assert_eq!(
        checked("g8 h8 i8 ; a1 a3", Task::MarkDefences, "f8"),
        Check::WrongAnswer("j8".into())
    );
    assert_eq!(checked("h8 a1 ; o15 o1", Task::WinByFours, ""), Check::Unsound);
    assert_eq!(checked("h8 a1 ; o15 o1", Task::Win, ""), Check::Undecided);
    assert_eq!(checked("h8 a1 ; o15 o1", Task::Answer, "i9"), Check::NotJudged);
}

#[test]
fn the_other_games_find_a_second_solution_too() {
    let stop = Stop::default();
    let tower = |variant| {
        Problem::new::<Hanoi>(&hanoi::Options { variant, ..Default::default() }, &[], Task::Win)
    };
    assert_eq!(check::<Hanoi>(&tower(hanoi::Variant::Classic), true, &stop), Check::Sound);
    assert!(matches!(
        check::<Hanoi>(&tower(hanoi::Variant::FourPegs), true, &stop),
        Check::SecondSolution(..)
    ));
    let empty = |task| {
        check::<TicTacToe>(&Problem::new::<TicTacToe>(&Default::default(), &[], task), true, &stop)
    };
    assert!(matches!(
        [Task::Win, Task::Defend].map(empty),
        [Check::Unsound, Check::SecondSolution(..)]
    ));
    let only = Pegs::problems().iter().find(|it| it.theme.key() == "only-jump").unwrap();
    assert_eq!(check::<Pegs>(&Problem::of_own(only), true, &stop), Check::Sound);
}

#[test]
fn our_own_problems_are_sound_in_a_set() {
    fn sample<G: Problems + Solver>() {
        for own in G::problems().iter().step_by(37) {
            assert_eq!(
                check::<G>(&Problem::of_own(own), false, &Stop::default()),
                Check::Sound,
                "{}",
                own.id
            );
        }
    }
    sample::<Hanoi>();
    sample::<Pegs>();
    sample::<TicTacToe>();
    sample::<Gomoku>();
}
