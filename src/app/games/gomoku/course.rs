//! What there is to learn in Gomoku.

use pavilion_core::coach::Finding;
use pavilion_core::gomoku::{Action, Foul, Gomoku, Options, Position, Reason, Rule};
use pavilion_core::stop::Stop;
use pavilion_problems::{Problem, Theme};
use pavilion_sets::Task;
use tr::tr;

use super::teacher::{self, Goal};
use super::{lessons, text};
use crate::games::duel::scoring::{self, beat, beat_on, challenge};
use crate::page::Explanation;
use crate::page::learn::{Accepted, Course, Exercise, Refuted, Station};
use crate::page::text::sentences;
use crate::storage::Profile;

const SMALL: u8 = 9;

impl Course for Gomoku {
    type Goal = Goal;

    fn lessons() -> Vec<Exercise<Self>> {
        lessons::all()
    }

    fn accept(goal: &Goal, at: &Position, action: Action, stop: &Stop) -> Option<Accepted<Self>> {
        teacher::accept(goal, at, action, stop)
    }

    fn refute(goal: &Goal, at: &Position, action: Action, stop: &Stop) -> Refuted<Self> {
        teacher::refute(goal, at, action, stop)
    }

    fn guide(goal: &Goal, at: &Position, stop: &Stop) -> Option<(Action, Vec<Explanation>)> {
        teacher::guide(goal, at, stop)
    }

    fn describe(position: &Position) -> String {
        teacher::describe(position)
    }

    fn pose(problem: &Problem<Self>) -> Option<(Goal, String)> {
        let (colour, moves) =
            (text::colour(problem.options.set_up.as_ref()?.to_move), problem.moves);
        let task = match problem.theme {
            Theme::Five => tr!("You are {colour}. Make five in a row.", colour),
            Theme::BlockFour => tr!("You are Black. White is about to make five. Block it."),
            Theme::BlockThree => tr!("You are Black. Find White’s open three, and block it."),
            Theme::OnlyDefence => {
                tr!("You are {colour}. Only one move saves you. Find it.", colour)
            }
            _ => tr!(
                "You are {colour}. Make five in a row within {n} move, whatever the reply."
                    | "You are {colour}. Make five in a row within {n} moves, whatever the replies."
                        % moves,
                colour
            ),
        };
        let is_first_step = matches!(problem.theme, Theme::Five | Theme::OpenFour);
        let win = Goal::Win { moves, may_be_slower: !is_first_step };
        let task = match (problem.options.rule, problem.theme) {
            (Rule::Renju, _) => {
                sentences(&task, &tr!("This is Renju: Black has forbidden points."))
            }
            (_, Theme::Fours | Theme::Threats | Theme::OnlyDefence) => {
                sentences(&task, &tr!("No point is forbidden."))
            }
            _ => task,
        };
        Some((if problem.theme.is_defence() { Goal::Defend } else { win }, task))
    }

    fn goal_for(task: Task, _: &Position) -> Option<Goal> {
        match task {
            Task::Win | Task::WinByThreats | Task::WinInThree => Some(Goal::AnyWin),
            Task::WinIn(moves) => Some(Goal::Win { moves, may_be_slower: false }),
            Task::WinByFours => Some(Goal::Fours),
            Task::Defend => Some(Goal::Defend),
            _ => None,
        }
    }

    fn task_words(task: Task, _: &Position) -> Option<String> {
        let Task::MarkForbidden(Some(foul)) = task else { return None };
        Some(match foul {
            Foul::DoubleThree => {
                tr!("Mark every point where Black would make a forbidden double three.")
            }
            Foul::DoubleFour => {
                tr!("Mark every point where Black would make a forbidden double four.")
            }
            Foul::Overline => tr!("Mark every point where Black would make a forbidden overline."),
        })
    }

    fn situation(position: &Position) -> String {
        let rule = match position.rule() {
            Rule::Freestyle => tr!("No point is forbidden."),
            Rule::Standard => tr!("Only exactly five in a row wins."),
            Rule::Renju => tr!("This is Renju."),
        };
        sentences(&rule, &tr!("{side} to move.", side = text::colour(position.to_move())))
    }

    fn how_to_write() -> String {
        crate::games::duel::text::how_to_write()
    }

    fn goal_before(loss: &Finding<Self>) -> Option<Goal> {
        let is_proved = matches!(
            loss.reason,
            Reason::Threat { .. }
                | Reason::Allows(_)
                | Reason::Foul(_)
                | Reason::WrongEnd { attack: Some(_), .. }
        );
        (is_proved && loss.better.first()?.point().is_some()).then_some(Goal::Defend)
    }

    fn path() -> Vec<Station<Self>> {
        let small = |level| challenge(&Options::new(SMALL, Rule::Freestyle), level, beat_on(SMALL));
        let usual = |level| challenge(&Options::default(), level, beat);
        let renju = |level| {
            challenge(&Options::new(15, Rule::Renju), level, |name| {
                tr!("Beat {name} at Renju", name)
            })
        };
        let stops: [(_, &[_], _); 9] = [
            (Theme::Five, &["five"], challenge(&Options::new(SMALL, Rule::Freestyle), 0, beat)),
            (Theme::BlockFour, &["four", "win-first"], small(1)),
            (Theme::OpenFour, &["open-four"], usual(1)),
            (
                Theme::BlockThree,
                &["open-three", "closed-three", "be-quicker", "which-end"],
                small(2),
            ),
            (
                Theme::FourThree,
                &["double-four", "four-three", "double-three", "see-it-coming"],
                usual(2),
            ),
            (Theme::Fours, &["chain-of-fours", "longer-chain", "counter-four"], usual(3)),
            (Theme::Threats, &["chain-of-threats"], usual(4)),
            (
                Theme::Forbidden,
                &[
                    "forbidden-double-three",
                    "forbidden-double-four",
                    "overline",
                    "five-first",
                    "false-three",
                ],
                renju(2),
            ),
            (Theme::Trap, &["trap", "swaps"], renju(3)),
        ];
        stops.map(Station::new).into()
    }

    fn has_met(profile: &Profile, options: &Options) -> bool {
        scoring::has_beaten::<Self>(profile, options)
    }
}
