//! Timed games, and draws that are offered at one computer.

use crate::games::{against_computer, timed};
use crate::*;

fn bo_to_move(seconds: u32) -> Page<TicTacToe> {
    let mut page = Page::new(timed(1000 * seconds));
    page.play("a1");
    page
}

#[test]
fn a_clock_warns_once_and_then_loses_the_game() {
    let mut page = bo_to_move(60);
    page.wait(30 * SECOND);
    assert_eq!((page.remark(), page.alerts), (None, 0));
    page.wait(29 * SECOND);
    assert_eq!((page.remark(), page.alerts), (Some(Notice::TimeRunningOut), 1));
    page.wait(2 * SECOND);
    page.relaunch();
    assert_eq!(page.session().outcome(), Some(Outcome::Won(Seat::First)));
    assert_eq!(page.counted.len(), 1);
}

#[test]
fn a_clock_stands_still_behind_a_dialog_after_the_window_is_minimised_and_restored() {
    let mut page = bo_to_move(600);
    page.wait(5 * SECOND);
    for event in [Event::BehindDialog(true), Event::OnShow(false), Event::OnShow(true)] {
        page.send(event);
        page.wait(60 * SECOND);
        assert_eq!(page.time_left(Seat::Second), 595);
    }
    page.send(Event::BehindDialog(false));
    page.wait(5 * SECOND);
    assert_eq!(page.time_left(Seat::Second), 590);
}

#[test]
fn a_clock_stands_still_while_the_game_is_paused_and_is_saved_so() {
    let mut page = bo_to_move(600);
    page.wait(5 * SECOND);
    page.send(Event::TogglePause);
    page.wait(60 * SECOND);
    assert_eq!((page.view().waiting, page.time_left(Seat::Second)), (Some(Waiting::Paused), 595));
    page.relaunch();
    assert_eq!(page.time_left(Seat::Second), 595);
}

#[test]
fn a_program_that_is_frozen_for_longer_than_its_clock_does_not_lose_by_it() {
    let mut page = bo_to_move(20);
    page.skip(21 * SECOND);
    page.play("b2");
    assert_eq!((page.session().viewed(), page.session().outcome()), (2, None));
}

#[test]
fn a_kill_gives_back_at_most_a_second_of_a_turn() {
    let mut page = bo_to_move(600);
    page.wait(100 * SECOND);
    page.relaunch();
    assert!((500..=501).contains(&page.time_left(Seat::Second)));
}

#[test]
fn nothing_is_woken_while_nothing_changes() {
    let mut page = Page::<Hanoi>::new(Default::default());
    page.play("AC");
    assert_eq!(page.view().wake_at, None);
    page.context.shows_stopwatch = true;
    page.send(Event::Refresh);
    assert_eq!(page.view().wake_at, Some(SECOND));
    page.send(Event::OnShow(false));
    assert_eq!(page.view().wake_at, None);
}

#[test]
fn two_people_agree_to_a_draw_or_play_on() {
    let mut page = Page::<TicTacToe>::new(people());
    page.intend(Intent::Offer(Offer::Draw));
    assert_eq!(page.view().question, Some(Question::Draw));
    page.play("a1");
    assert_eq!(page.view().question, None);
    page.send(Event::Answer(Answer::Accept));
    assert_eq!(page.session().outcome(), None);
    page.intend(Intent::Offer(Offer::Draw));
    page.send(Event::Answer(Answer::Accept));
    assert!(matches!(page.counted[..], [(_, Outcome::Draw, None)]));
}

#[test]
fn the_computer_weighs_a_draw_and_its_answer_lapses_with_the_next_move() {
    let mut page = Page::<TicTacToe>::new(against_computer());
    page.intend(Intent::Offer(Offer::Draw));
    page.finish(Finished::Draw(false));
    assert_eq!(page.remark(), Some(Notice::DrawDeclined));
    page.intend(Intent::Offer(Offer::Draw));
    let job = page.view().jobs[0];
    page.play("a1");
    page.send(Event::Finished(job, Finished::Draw(true)));
    assert_eq!(page.session().outcome(), None);
}
