//! The engine's puzzles as exercises.

use pavilion_core::gomoku::{Gomoku, Rule};
use pavilion_engine::puzzles::{self, Grade, Puzzle, Theme};
use tr::tr;

use super::teacher::Goal;
use super::text;
use crate::page::learn::{Collection, Exercise, Step};
use crate::page::text::sentences;
use crate::time::Day;

/// Daily puzzles come from so many at the start of the collection, however much it grows.
const DAILY_POOL: usize = 1000;
/// A prime, so that a puzzle comes again only after all the others.
const DAILY_STRIDE: i64 = 7919;
/// More boards than this are slow to show together, and to look through.
const GROUP: usize = 60;

fn aim(puzzle: &Puzzle) -> String {
    match (puzzle.theme, puzzle.moves) {
        (Theme::Defence, _) => tr!("defend"),
        (_, moves) if puzzle.is_exact() => tr!("win in {moves}", moves),
        (_, moves) => tr!("win within {moves}", moves),
    }
}

fn step(puzzle: &Puzzle) -> Step<Gomoku> {
    let (colour, moves) = (text::colour(puzzle.position().to_move()), puzzle.moves);
    let (text, goal, praise) = match puzzle.theme {
        Theme::Defence => (
            tr!("You are {colour}. Only one move saves you. Find it.", colour),
            Goal::Defend,
            tr!("Solved! That is the only defence."),
        ),
        _ => (
            tr!(
                "You are {colour}. Make five in a row within {n} move, whatever the reply."
                    | "You are {colour}. Make five in a row within {n} moves, whatever the replies."
                        % moves,
                colour
            ),
            Goal::Win { moves, may_be_slower: true },
            tr!("Solved!"),
        ),
    };
    let rule = match puzzle.options.rule {
        Rule::Renju => tr!("This is Renju: Black has forbidden points."),
        _ => tr!("No point is forbidden."),
    };
    Step::new(puzzle.options.clone(), sentences(&text, &rule)).task(goal, praise)
}

fn exercise((number, puzzle): (usize, &Puzzle)) -> Exercise<Gomoku> {
    let (title, rule) = (tr!("Puzzle {number}", number), text::rule(puzzle.options.rule));
    let caption = format!("{rule} · {}", aim(puzzle));
    let exercise = Exercise::puzzle(puzzle.id.clone(), title, caption, step(puzzle));
    Exercise { rating: Some(puzzle.rating()), ..exercise }
}

pub fn daily(day: Day) -> Step<Gomoku> {
    // A defence's length changes with the engine, which would move every day's puzzle.
    let suits = |it: &&Puzzle| it.theme != Theme::Defence && (3..=5).contains(&it.moves);
    let pool: Vec<&Puzzle> = puzzles::all().iter().take(DAILY_POOL).filter(suits).collect();
    step(pool[(day.0 * DAILY_STRIDE).rem_euclid(pool.len() as i64) as usize])
}

pub fn collections() -> Vec<Collection<Gomoku>> {
    let groups = |theme: Theme, grade: Grade| {
        let all = (1..).zip(puzzles::all());
        let mut own: Vec<_> =
            all.filter(|(_, it)| (it.theme, it.grade()) == (theme, grade)).collect();
        own.sort_by_key(|(_, puzzle)| (puzzle.moves, puzzle.options.rule == Rule::Renju));
        let parts = own.len().div_ceil(GROUP).max(1);
        let group = |(part, puzzles): (usize, &[(usize, &Puzzle)])| {
            let name =
                grade_name(grade) + &if parts > 1 { format!(" {part}") } else { String::new() };
            (name, puzzles.iter().copied().map(exercise).collect())
        };
        (1..).zip(own.chunks(own.len().div_ceil(parts).max(1))).map(group).collect::<Vec<_>>()
    };
    let collection = |theme: Theme| Collection {
        title: theme_name(theme),
        groups: Grade::ALL.into_iter().flat_map(|grade| groups(theme, grade)).collect(),
    };
    Theme::ALL.map(collection).into()
}

fn theme_name(theme: Theme) -> String {
    match theme {
        Theme::Fours => tr!("Chains of fours"),
        Theme::Threats => tr!("Chains of threats"),
        Theme::Trap => tr!("Trapping Black"),
        Theme::Defence => tr!("The only defence"),
    }
}

fn grade_name(grade: Grade) -> String {
    match grade {
        Grade::Beginner => tr!("Beginner"),
        Grade::Easy => tr!("Easy"),
        Grade::Medium => tr!("Medium"),
        Grade::Hard => tr!("Hard"),
        Grade::Expert => tr!("Expert"),
    }
}
