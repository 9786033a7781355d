//! Judging the points that a learner has marked, and hinting at those that are left.

use pavilion_controller::{Accepted, Advice, Explanation, Highlight, Refuted};
use pavilion_core::grid::Point;
use pavilion_core::stop::Stop;
use pavilion_sets::{Points, Solution, Task};
use tr::tr;

use super::Course;
use super::judging::{Demand, Judged, books_answer, undecided, unsound};

/// With a remark if they are the book's.
fn wanted<G: Course>(
    demand: &super::Demand<G>,
    position: &G::Position,
    stop: &Stop,
) -> Result<(Task, Points, Option<String>), String> {
    let Demand::Problem { task, book, .. } = demand else { return Err(undecided()) };
    match (G::solve(*task, position, stop), book.first()) {
        (Solution::Points(points), _) => Ok((*task, points, None)),
        (Solution::None, _) => Err(unsound()),
        (_, None) => Err(undecided()),
        (_, Some(line)) => {
            let needed = line.iter().copied().filter_map(G::point_of).collect();

            Ok((*task, Points { needed, allowed: Vec::new() }, Some(books_answer())))
        }
    }
}

fn action_at<G: Course>(point: Point) -> Option<G::Action> {
    G::read_action(&point.to_string())
}

fn left_to_find(count: usize) -> String {
    tr!("{n} point is still to be found." | "{n} points are still to be found." % count)
}

pub fn rule<G: Course>(
    demand: &super::Demand<G>,
    position: &G::Position,
    marked: &[Point],
    stop: &Stop,
) -> Judged<G> {
    let (task, Points { needed, allowed }, remark) = wanted::<G>(demand, position, stop)?;
    let missing = needed.iter().filter(|point| !marked.contains(point)).count();
    let Some(&point) = marked.iter().find(|it| !needed.contains(it) && !allowed.contains(it))
    else {
        let incomplete = Refuted { why: left_to_find(missing).into(), follows: Vec::new() };
        return Ok(if missing == 0 {
            Ok(Accepted { reply: None, rest: None, remark })
        } else {
            Err(incomplete)
        });
    };
    let failure = action_at::<G>(point).filter(|_| task == Task::MarkDefences).and_then(|action| {
        let after = G::play(position, action).ok().filter(|after| G::outcome(after).is_none())?;
        let Solution::Line(line) = G::solve(Task::WinByFours, &after, stop) else { return None };
        Some([vec![action], line].concat())
    });
    let why = match (task, &failure) {
        (Task::MarkForbidden(None), _) => tr!("{point} is not forbidden.", point),
        (_, Some(_)) => tr!("After {point}, the fours still win.", point),
        _ => tr!("{point} is not one of the points.", point),
    };
    let why = Explanation::new(why, [Highlight::point(point)]);
    Ok(Err(Refuted { why, follows: failure.unwrap_or_default() }))
}

pub fn advise<G: Course>(
    demand: &super::Demand<G>,
    position: &G::Position,
    marked: &[Point],
    stop: &Stop,
) -> Result<Advice<G>, String> {
    let (task, Points { needed, allowed }, _) = wanted::<G>(demand, position, stop)?;
    let idea = match task {
        Task::MarkDefences => tr!(
            "First find the fours that would win. Any stone that spoils one of them may defend."
        ),
        _ => tr!("Look along every line through each empty point, one line at a time."),
    };
    let extra = marked.iter().find(|it| !needed.contains(it) && !allowed.contains(it));
    let missing = Vec::from_iter(needed.iter().filter(|point| !marked.contains(point)));
    let (point, steps) = match (extra, missing.first()) {
        (Some(point), _) => (point, vec![idea, tr!("{point} is not one of the points.", point)]),
        (None, Some(&point)) => {
            (point, vec![idea, left_to_find(missing.len()), tr!("Mark {point}.", point)])
        }
        (None, None) => return Ok(Advice { line: Vec::new(), steps: vec![idea.into()] }),
    };
    let steps = steps.into_iter().map(Explanation::from).collect();
    Ok(Advice { line: Vec::from_iter(action_at::<G>(*point)), steps })
}
