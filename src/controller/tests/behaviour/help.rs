//! Hints, solutions and the computer's moves.

use crate::games::against_computer;
use crate::*;

fn advice<Goal>(line: &str) -> Finished<Hanoi, Goal> {
    let line = line.split(' ').map(|action| action.parse().unwrap()).collect();
    let steps = ["idea", "move"].map(|text| Explanation::from(text.to_owned())).into();
    Finished::Advice(Ok(Advice { line, steps }))
}

#[test]
fn a_hints_idea_is_free_and_the_next_step_says_its_cost_and_is_not_forgotten() {
    let mut page = Page::<Hanoi>::new(Default::default());
    page.play("AC");
    // The second press comes before the cost can have been read.
    page.send(Event::Hint);
    page.send(Event::Hint);
    page.finish(advice("AB"));
    assert_eq!(page.view().hint.map(SteppedHint::action), Some(None));
    assert_eq!(page.view().hint_cost, Some(Cost::Record));
    assert!(!page.session().contest().is_assisted());
    page.send(Event::Hint);
    assert_eq!(
        (page.view().hint.unwrap().action(), page.view().hint_cost),
        ("AB".parse().ok(), None)
    );
    page.send(Event::Challenge(Default::default()));
    assert_eq!(page.session().viewed(), 1);
    page.relaunch();
    page.play("AB CB AC BA BC AC");
    assert!(page.counted.len() == 1 && page.scores.is_empty());
}

#[test]
fn a_hint_for_a_position_that_has_been_left_is_dropped() {
    let mut page = Page::<Hanoi>::new(Default::default());
    page.send(Event::HintMove);
    let job = page.view().jobs[0];
    page.play("AB");
    page.send(Event::Finished(job, advice("AC")));
    assert!(page.view().hint.is_none() && page.view().jobs.is_empty());
}

#[test]
fn at_speed_zero_a_solution_waits_for_enter_and_goes_on_at_a_new_speed() {
    let mut page = Page::<Hanoi>::new(Default::default());
    page.context.speed.level = 0;
    page.intend(Intent::Solve);
    page.intend(Intent::Solve);
    page.finish(advice("AC AB CB AC BA BC AC"));
    page.wait(60 * SECOND);
    page.press(Key::Enter);
    assert_eq!((page.session().viewed(), page.view().waiting), (1, Some(Waiting::Enter)));
    page.context.speed.level = Speed::FASTEST;
    page.send(Event::Refresh);
    page.wait(2 * SECOND);
    assert_eq!(page.session().outcome(), Some(Outcome::Solved));
}

#[test]
fn the_computer_waits_for_the_last_move_to_be_seen_and_can_be_asked_again() {
    let mut page = Page::<TicTacToe>::new(against_computer());
    page.play("a1");
    page.finish(Finished::Reply(Err("It crashed.".into())));
    assert!(matches!(page.view().waiting, Some(Waiting::Stalled(_))));
    page.press(Key::Enter);
    page.finish(Finished::Reply(Ok("b2".parse().ok())));
    assert!(page.view().is_thinking && page.session().viewed() == 1);
    page.wait(SECOND);
    assert_eq!(page.session().viewed(), 2);
}

#[test]
fn a_refusal_costs_nothing_and_fades() {
    let mut page = Page::<Hanoi>::new(Default::default());
    page.command(Command::Undo);
    assert_eq!(page.remark(), Some(Notice::Denied(Denied::NothingToUndo)));
    page.wait(10 * SECOND);
    assert!(page.remark().is_none() && !page.session().is_worth_keeping());
}
