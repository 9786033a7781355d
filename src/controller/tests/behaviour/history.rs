//! One game after another: what is kept, how it is dated and described, and what it counts for.

use pavilion_core::session::GameId;
use pavilion_core::tree::GameTree;

use crate::games::{against_computer, three_pegs, timed};
use crate::*;

#[test]
fn a_player_who_has_won_is_never_told_that_there_is_no_game_yet() {
    let mut page = Page::<TicTacToe>::new(people());
    assert_eq!(page.progress(), Progress::NoGameYet);
    page.play("a1");
    assert_eq!(page.progress(), Progress::UnderWay);
    page.play("b1 a2 b2 a3");
    assert_eq!(page.progress(), Progress::Over);
    page.intend(Intent::Restart);
    assert_eq!(page.progress(), Progress::NewGame);
    assert!(!page.progress().can_be_continued());
}

#[test]
fn a_peg_game_with_no_jump_left_cannot_be_continued_until_a_jump_is_undone() {
    let mut page = Page::<Pegs>::new(three_pegs());
    page.play("d4-d2");
    assert_eq!(page.session().outcome(), Some(Outcome::Stuck));
    assert!(!page.progress().can_be_continued());
    page.command(Command::Undo);
    assert!(page.progress().can_be_continued());
}

#[test]
fn a_challenge_goes_on_while_it_can_be_won_and_starts_again_once_it_is_stuck() {
    let figure = Pegs::kinds().pop().unwrap();
    let mut page = Page::<Pegs>::new(figure.clone());
    while let Some(&jump) = Pegs::actions(page.session().position()).last() {
        let made = page.session().viewed();
        page.send(Event::Challenge(figure.clone()));
        assert_eq!(page.session().viewed(), made);
        page.command(Command::Act(jump));
    }
    assert_eq!(page.session().outcome(), Some(Outcome::Stuck));
    page.send(Event::Challenge(figure));
    assert_eq!(page.session().viewed(), 0);
}

#[test]
fn a_game_is_dated_by_its_first_move_and_has_one_save() {
    let mut page = Page::<Hanoi>::new(Default::default());
    page.intend(Intent::Restart);
    page.skip(90_000 * SECOND);
    page.play("AC");
    page.skip(90_000 * SECOND);
    page.play("AB");
    assert_eq!(Vec::from_iter(page.saves.keys().map(GameId::unix_time)), [Some(90_000)]);
}

#[test]
fn undo_never_brings_back_an_older_copy_of_a_game() {
    let mut page = Page::<TicTacToe>::new(people());
    page.play("a1");
    let first = page.id();
    page.intend(Intent::Restart);
    page.send(Event::Open(first.clone(), Purpose::Resume));
    page.command(Command::Study);
    page.send(Event::Comment("Kept".into()));
    page.send(Event::Undo(Undo::NewGame));
    page.command(Command::Play);
    page.play("b2");
    let saved = page.saved(&first).unwrap();
    assert!(saved.contest().is_assisted() && page.saves[&first].contains("Kept"));
}

#[test]
fn a_restart_can_be_taken_back_even_after_a_second_one() {
    let mut page = Page::<Hanoi>::new(Default::default());
    page.play("AC AB");
    for disks in [4, 5] {
        page.intend(Intent::Start(pavilion_core::hanoi::Options { disks, ..Default::default() }));
    }
    page.undo_from_toast();
    assert_eq!(
        (page.session().options().disks, page.session().viewed(), page.saves.len()),
        (3, 2, 1)
    );
}

#[test]
fn a_deleted_game_is_not_saved_again_or_brought_back() {
    let mut page = Page::<TicTacToe>::new(timed(60_000));
    page.play("a1");
    let deleted = page.id();
    page.saves.remove(&deleted);
    page.send(Event::Deleted(deleted.clone()));
    page.send(Event::Undo(Undo::NewGame));
    assert!(page.id() != deleted && !page.saves.contains_key(&deleted));
}

#[test]
fn a_win_that_was_staged_in_study_counts_for_nothing() {
    let mut page = Page::<TicTacToe>::new(against_computer());
    page.command(Command::Study);
    page.play("a1 b1 a2 b2");
    page.send(Event::Study(StudyAction::PlayFromHere));
    page.play("a3");
    assert_eq!(page.session().outcome(), Some(Outcome::Won(Seat::First)));
    assert!(page.counted.is_empty() && page.scores.is_empty());
}

#[test]
fn a_set_up_that_is_started_again_counts_for_nothing() {
    let draft = Gomoku::draft(&Gomoku::kinds()[0], "h8".parse().unwrap());
    let mut page = Page::<Gomoku>::new(draft.unwrap());
    page.play("a1 h9 a2 h10 a3 h11 a4 h12");
    assert!(page.session().outcome().is_some() && page.counted.is_empty());
}

#[test]
fn a_move_in_an_opened_record_begins_a_game_without_its_names() {
    let mut page = Page::<TicTacToe>::new(against_computer());
    let played = ["a1", "b2"].map(|action| action.parse().unwrap());
    let record = Session::opened(GameId::new(1, 1), people(), GameTree::default(), &played);
    page.send(Event::OpenUnsaved(record.unwrap().into(), String::new()));
    page.command(Command::Play);
    page.play("c3");
    assert_eq!(page.session().contest().origin(), Origin::Continued);
    assert!(!page.saves[&page.id()].contains("Mei"));
    assert_eq!(page.saved(&GameId::new(1, 1)).unwrap().contest().head(), 2);
}

#[test]
fn undo_in_a_game_that_goes_on_from_another_does_not_bring_back_its_clocks() {
    let mut page = Page::<TicTacToe>::new(timed(600_000));
    for action in ["a1", "b1", "a2", "b2"] {
        page.wait(100 * SECOND);
        page.play(action);
    }
    page.command(Command::Study);
    page.send(Event::Study(StudyAction::PlayFromHere));
    page.command(Command::Undo);
    assert!(Seat::BOTH.into_iter().all(|seat| page.time_left(seat) >= 600));
}

#[test]
fn the_tally_follows_the_final_result() {
    let mut page = Page::<TicTacToe>::new(people());
    page.play(X_WINS);
    page.command(Command::Undo);
    page.relaunch();
    page.play("c3 b3");
    let results = Vec::from_iter(page.counted.iter().map(|&(_, new, old)| (new, old)));
    let [x, o] = Seat::BOTH.map(Outcome::Won);
    assert_eq!(results, [(x, None), (o, Some(x))]);
}

#[test]
fn a_replay_steps_to_the_end_and_any_key_stops_it() {
    let mut page = Page::<TicTacToe>::new(people());
    page.play(X_WINS);
    page.send(Event::Open(page.id(), Purpose::Replay));
    page.wait(10 * SECOND);
    assert_eq!((page.session().viewed(), page.counted.len()), (5, 1));
    page.send(Event::Open(page.id(), Purpose::Replay));
    page.wait(SECOND);
    page.press(Key::Space);
    page.wait(10 * SECOND);
    assert_eq!(page.session().viewed(), 1);
}
