//! Tasks, outcomes and checks, in words.

use crate::storage::Profile;
use pavilion_core::game::Game;
use pavilion_sets::{Check, Outcome, Task};
use tr::tr;

pub fn task_name<G: Game>(task: Task) -> String {
    let is_puzzle = G::players(&G::Options::default()).is_none();
    match task {
        Task::Win if is_puzzle => tr!("Finish it"),
        Task::Win => tr!("lesson" => "Win"),
        Task::WinIn(_) => tr!("Win in a few moves"),
        Task::WinByFours => tr!("Win by fours"),
        Task::WinByThreats => tr!("Win by threats"),
        Task::WinInThree => tr!("Win with three threats"),
        Task::BestMoves(_) => tr!("Make the best moves"),
        Task::Defend if is_puzzle => tr!("Keep it solvable"),
        Task::Defend => tr!("Defend"),
        Task::MarkForbidden(_) => tr!("Mark the forbidden points"),
        Task::MarkDefences => tr!("Mark the defences"),
        Task::Answer => tr!("Play the author’s answer"),
        Task::Discuss => tr!("Only look at it"),
    }
}

/// Its sign, its name and its style class.
pub fn outcome(outcome: Outcome) -> (&'static str, String, &'static str) {
    match outcome {
        Outcome::Right => ("✓", tr!("answer" => "Right"), "success"),
        Outcome::Helped => ("(✓)", tr!("Right with help"), "warning"),
        Outcome::Wrong => ("✗", tr!("answer" => "Wrong"), "error"),
        Outcome::NotTried => ("–", tr!("Not tried"), "dim-label"),
        Outcome::Unjudged => ("?", tr!("Cannot be judged"), "dim-label"),
    }
}

/// A word or two with its style class, and a sentence.
pub fn check(check: &Check) -> (String, &'static str, String) {
    match check {
        Check::Sound => (tr!("problem" => "Sound"), "success", tr!("This problem is sound.")),
        Check::SecondSolution(first, second) => (
            tr!("Other solutions"),
            "warning",
            tr!("{first} solves it, and {second} does so as well.", first, second),
        ),
        Check::WrongAnswer(place) => (
            tr!("Wrong answer"),
            "error",
            tr!("It has a solution, but the author’s answer goes wrong at {place}.", place),
        ),
        Check::Unsound => (tr!("Unsound"), "error", tr!("This problem has no solution.")),
        Check::Undecided => (
            tr!("Undecided"),
            "",
            tr!("Pavilion could neither solve this problem nor rule a solution out."),
        ),
        Check::NotJudged => (String::new(), "", String::new()),
    }
}

pub fn problems(count: usize) -> String {
    tr!("{n} problem" | "{n} problems" % count)
}

pub fn no_room(left_out: usize) -> String {
    tr!(
        "A set holds at most {limit} problems, so {n} was not added."
            | "A set holds at most {limit} problems, so {n} were not added." % left_out,
        limit = pavilion_sets::MOST_PROBLEMS
    )
}

pub fn unreadable() -> String {
    tr!("This set cannot be read. It was left untouched.")
}

/// For a new set.
pub fn unused_title(profile: &Profile, game: &str) -> String {
    let labels = profile.labels();
    let is_unused = |title: &String| labels.iter().all(|it| it.game != game || it.title != *title);
    (1..).map(|number: u32| tr!("Set {number}", number)).find(is_unused).unwrap_or_default()
}
