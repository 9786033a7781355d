//! Lessons and puzzles.

use crate::page::Goal;
use crate::*;

/// A rated puzzle of two moves.
pub fn puzzle<G: Tested>() -> Queue<G, Goal> {
    let step = Step::new(G::kinds().remove(0), String::new()).task(2, String::new());
    let puzzle = Exercise::puzzle("puzzle".into(), String::new(), String::new(), step);
    Queue {
        exercises: [Exercise { rating: Some(1000), ..puzzle }].into(),
        after: AfterQueue::Practice,
    }
}

pub fn page<G: Tested>() -> Page<G> {
    Page::of(Controller::of_exercises(puzzle(), 1, Context::default()).unwrap())
}

pub fn wrong<G: Game>() -> Finished<G, Goal> {
    Finished::Ruling(Err(Refuted { why: Explanation::default(), follows: Vec::new() }))
}

fn solve(page: &mut Page<Gomoku>) {
    page.play("h8");
    page.finish(Finished::Ruling(Ok(Accepted::new("a1".parse().ok(), Some(1)))));
    page.wait(SECOND);
    page.play("h9");
    page.finish(Finished::Ruling(Ok(Accepted::new(None, None))));
    assert!(page.view().exercise.unwrap().is_finished());
}

#[test]
fn a_click_needs_confirming_in_an_exercise_as_in_a_game() {
    for mut page in [page::<Gomoku>(), Page::new(Gomoku::kinds().remove(0))] {
        page.context.confirms_clicks = true;
        for point in ["h8", "h9"] {
            page.intend(Intent::Choose(point.parse().unwrap(), Aim::SmallClick));
            assert_eq!((page.view().proposal, page.session().viewed()), (point.parse().ok(), 0));
        }
        assert!(page.view().jobs.is_empty() && page.attempts.is_empty());
        page.intend(Intent::Choose("h9".parse().unwrap(), Aim::SmallClick));
        assert_eq!((page.view().proposal, page.session().viewed()), (None, 1));
    }
}

#[test]
fn without_the_preference_only_a_touch_needs_confirming() {
    for (aim, moves) in [(Aim::SmallClick, 1), (Aim::SmallTouch, 0), (Aim::Sure, 1)] {
        let mut page = page::<Gomoku>();
        page.intend(Intent::Choose("h8".parse().unwrap(), aim));
        assert_eq!(page.session().viewed(), moves);
    }
}

#[test]
fn a_clean_solution_earns_a_tick_and_saves_no_game() {
    let mut page = page();
    solve(&mut page);
    assert_eq!(
        (page.ticks, page.attempts, page.saves.len()),
        (vec!["puzzle".into()], vec![true], 0)
    );
}

#[test]
fn a_wrong_move_is_the_one_attempt_and_costs_the_tick() {
    let mut page = page();
    page.play("c3");
    page.finish(wrong());
    page.press(Key::Enter);
    solve(&mut page);
    assert_eq!((page.ticks, page.attempts), (vec![], vec![false]));
}

#[test]
fn a_move_that_could_not_be_judged_is_taken_back_at_no_cost() {
    let mut page = page();
    page.play("c3");
    page.finish(Finished::Failed);
    solve(&mut page);
    assert_eq!(page.attempts, [true]);
}

/// The program is killed, and Learn is opened again on `queue`.
fn relaunch(page: &mut Page<Gomoku>, queue: Queue<Gomoku, Goal>) {
    page.controller = Controller::of_exercises(queue, 2, page.context).unwrap();
    page.send(Event::OnShow(true));
}

fn moves(page: &Page<Gomoku>) -> String {
    Vec::from_iter(page.session().current_actions().iter().map(ToString::to_string)).join(" ")
}

#[test]
fn a_puzzle_resumes_with_a_reply_that_was_still_to_come_and_earns_its_tick() {
    let mut page = page();
    page.play("h8");
    page.finish(Finished::Ruling(Ok(Accepted::new("a1".parse().ok(), Some(1)))));
    relaunch(&mut page, puzzle());
    assert_eq!((&*moves(&page), page.view().exercise.unwrap().goal()), ("h8 a1", Some(&1)));
    page.play("h9");
    page.finish(Finished::Ruling(Ok(Accepted::new(None, None))));
    assert_eq!((page.ticks.len(), page.attempts, page.places.len()), (1, vec![true], 0));
}

#[test]
fn quitting_wipes_out_no_wrong_move_before_or_after_its_ruling() {
    let mut page = page();
    page.play("c3");
    relaunch(&mut page, puzzle());
    assert_eq!(moves(&page), "c3");
    page.finish(wrong());
    relaunch(&mut page, puzzle());
    solve(&mut page);
    assert_eq!((page.ticks, page.attempts), (vec![], vec![false]));
}

#[test]
fn an_exercise_keeps_its_place_while_another_is_on_the_board_until_it_is_started_again() {
    let lesson = || {
        let steps = [0, 1, 2].map(|_| Step::new(Gomoku::kinds().remove(0), String::new()));
        let lesson = Exercise::lesson("a", String::new(), steps);
        Queue { exercises: [lesson].into(), after: AfterQueue::Path }
    };
    let mut page = page();
    page.play("c3");
    page.finish(wrong());
    page.send(Event::StartExercises(lesson()));
    page.press(Key::Enter);
    for _ in 0..2 {
        page.send(Event::StartExercises(lesson()));
        assert_eq!(page.view().exercise.unwrap().index, 1);
    }
    page.send(Event::StartExercises(puzzle()));
    assert_eq!(page.places.len(), 2);
    page.intend(Intent::Restart);
    assert_eq!(Vec::from_iter(page.places.keys()), ["lesson/a"]);
    relaunch(&mut page, lesson());
    assert_eq!(page.view().exercise.unwrap().index, 1);
}

#[test]
fn a_puzzle_run_counts_only_time_in_sight_charges_for_mistakes_and_ends_once() {
    let exercises = std::iter::repeat_n(puzzle::<Gomoku>().exercises, 9).flatten().collect();
    let mut page = page::<Gomoku>();
    page.send(Event::StartExercises(Queue { exercises, after: AfterQueue::Race(Race::default()) }));
    let race = |page: &Page<Gomoku>| page.view().exercise.unwrap().race().unwrap();
    page.wait(20 * SECOND);
    solve(&mut page);
    page.wait(SECOND);
    page.send(Event::Hint);
    assert!(page.view().jobs.is_empty() && page.session().viewed() == 0);
    page.play("c3");
    page.finish(wrong());
    page.send(Event::OnShow(false));
    page.wait(600 * SECOND);
    assert_eq!((race(&page).solved, race(&page).left().as_secs()), (1, 149));
    page.send(Event::OnShow(true));
    page.wait(148 * SECOND);
    assert!(!race(&page).is_over);
    page.wait(2 * SECOND);
    page.play("h8");
    assert!(race(&page).is_over && page.session().viewed() == 0 && page.view().jobs.is_empty());
    assert!(page.attempts.is_empty() && page.ticks.is_empty());
}

#[test]
fn every_wrong_move_help_and_solution_is_told_with_its_moves() {
    let mut page = page::<Gomoku>();
    page.play("c3");
    page.finish(wrong());
    page.send(Event::Learn(LearnAction::Proceed));
    page.send(Event::Learn(LearnAction::StudyPosition));
    solve(&mut page);
    let expected =
        [Answered::Wrong("c3".into()), Answered::TookHelp, Answered::Solved("h8 a1 h9".into())];
    assert_eq!(page.answers, expected);
}

#[test]
fn a_move_that_cannot_be_judged_is_taken_back_and_costs_nothing() {
    let mut page = page::<Gomoku>();
    page.play("c3");
    page.finish(Finished::NoRuling("Unsound".into()));
    assert!(page.session().viewed() == 0 && page.attempts.is_empty());
    assert_eq!(page.answers, [Answered::Unjudged("c3".into())]);
    assert_eq!(page.view().remark.unwrap().notice, Notice::Text("Unsound".into()));
}

#[test]
fn points_are_marked_and_unmarked_with_one_click_and_judged_together() {
    let mut queue = puzzle::<Gomoku>();
    queue.exercises[0].steps[0].is_marking = true;
    let mut page = Page::of(Controller::of_exercises(queue, 1, Context::default()).unwrap());
    page.context.confirms_clicks = true;
    for point in ["h8", "c3", "a1", "h8"] {
        page.intend(Intent::Choose(point.parse().unwrap(), Aim::SmallClick));
    }
    assert!(page.session().viewed() == 0 && page.view().jobs.is_empty());
    page.send(Event::Learn(LearnAction::Proceed));
    page.finish(wrong());
    page.send(Event::Learn(LearnAction::Proceed));
    page.play("a1");
    page.send(Event::Learn(LearnAction::Proceed));
    page.finish(Finished::Ruling(Ok(Accepted::new(None, None))));
    assert_eq!(page.answers, [Answered::Wrong("a1 c3".into()), Answered::Solved("c3".into())]);
}
