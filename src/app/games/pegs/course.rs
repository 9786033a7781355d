//! What there is to learn in peg solitaire.

use pavilion_core::coach::Finding;
use pavilion_core::game::Game;
use pavilion_core::pegs::{Board, Figure, Jump, Lattice, Options, Pegs, Position, Start};
use pavilion_core::stop::Stop;
use pavilion_problems::{Problem, Theme};
use pavilion_sets::Task;
use tr::tr;

use super::teacher::{self, Goal};
use super::{lessons, text};
use crate::page::Explanation;
use crate::page::learn::{Accepted, Challenge, Course, Exercise, Refuted, Station};
use crate::page::text::sentences;
use crate::storage::Profile;

impl Course for Pegs {
    type Goal = Goal;

    fn lessons() -> Vec<Exercise<Self>> {
        lessons::all()
    }

    fn accept(goal: &Goal, at: &Position, action: Jump, stop: &Stop) -> Option<Accepted<Self>> {
        teacher::accept(goal, at, action, stop)
    }

    fn refute(goal: &Goal, at: &Position, action: Jump, stop: &Stop) -> Refuted<Self> {
        teacher::refute(goal, at, action, stop)
    }

    fn guide(goal: &Goal, at: &Position, stop: &Stop) -> Option<(Jump, Vec<Explanation>)> {
        teacher::guide(goal, at, stop)
    }

    fn describe(position: &Position) -> String {
        teacher::describe(position)
    }

    fn goal_before(_: &Finding<Self>) -> Option<Goal> {
        Some(Goal::KeepWin)
    }

    fn pose(problem: &Problem<Self>) -> Option<(Goal, String)> {
        Some(match problem.theme {
            Theme::OnlyJump => {
                (Goal::KeepWin, tr!("Only one jump lets you go on to leave one peg. Find it."))
            }
            Theme::PackageOfThree | Theme::PackageOfSix | Theme::PackageL => {
                (Goal::Win, tr!("A package is hiding here. Leave just one peg."))
            }
            _ => (Goal::Win, tr!("Leave just one peg.")),
        })
    }

    fn goal_for(task: Task, _: &Position) -> Option<Goal> {
        match task {
            Task::Win => Some(Goal::Win),
            Task::Defend => Some(Goal::KeepWin),
            _ => None,
        }
    }

    fn task_words(task: Task, position: &Position) -> Option<String> {
        let aim = text::finish(position).unwrap_or_else(|| tr!("Leave just one peg."));
        match task {
            Task::Win => Some(aim),
            Task::Defend => Some(sentences(&aim, &tr!("Find a first jump that still allows it."))),
            _ => None,
        }
    }

    fn situation(position: &Position) -> String {
        let has_diagonals = position.board().lattice() == Lattice::Diagonal;
        if has_diagonals { tr!("Diagonal jumps are allowed.") } else { String::new() }
    }

    fn how_to_write() -> String {
        tr!("Write a jump in each box: d2-d4 would jump from d2 to the empty hole d4.")
    }

    fn boxes(task: Task, position: &Position) -> usize {
        if task == Task::Win {
            position.pegs_left().saturating_sub(position.pegs_wanted())
        } else {
            1
        }
    }

    fn path() -> Vec<Station<Self>> {
        let solve = |setup, options| Challenge {
            text: tr!("Solve: {setup}", setup),
            opponent: None,
            options,
        };
        let figure = |figure| solve(text::figure(figure), Options::figure(figure));
        let full = Challenge {
            text: tr!("Solve the full board"),
            opponent: None,
            options: Options::usual(Board::ENGLISH),
        };
        let stops: [(_, &[_], _); 6] = [
            (Theme::FewPegs, &["jump", "chain"], figure(Figure::Cross)),
            (Theme::OnlyJump, &["stranded", "cross"], figure(Figure::Plus)),
            (Theme::PackageOfThree, &["package-of-three", "catalyst"], figure(Figure::Tent)),
            (Theme::PackageOfSix, &["package-of-six"], figure(Figure::Fireplace)),
            (Theme::PackageL, &["package-l"], figure(Figure::Pyramid)),
            (Theme::ManyPegs, &["central-game", "from-memory", "five-holes"], full),
        ];
        stops.map(Station::new).into()
    }

    fn has_met(profile: &Profile, options: &Options) -> bool {
        match (&options.start, Self::table(options)) {
            (Start::Figure(figure), _) => profile.ticks(Self::ID).contains(figure.key()),
            (_, key) => key.is_some_and(|key| profile.progress().tables(Self::ID).contains(&*key)),
        }
    }
}
