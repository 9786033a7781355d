//! Study, review and set-up.

use crate::*;

#[test]
fn a_deletion_is_undone_with_its_comment_after_other_moves_are_visited() {
    let mut page = Page::<TicTacToe>::new(people());
    page.play("a1");
    page.command(Command::Study);
    page.play("b2");
    page.send(Event::Comment("Kept".into()));
    page.send(Event::Study(StudyAction::Delete));
    assert!(!page.saves[&page.id()].contains("Kept"));
    page.send(Event::Study(StudyAction::Start));
    page.undo_from_toast();
    assert!(page.saves[&page.id()].contains("Kept"));
}

#[test]
fn a_move_in_a_finished_game_makes_a_branch_and_keeps_the_result() {
    let mut page = Page::<TicTacToe>::new(people());
    page.play(X_WINS);
    page.send(Event::Study(StudyAction::Back));
    page.play("c3");
    assert_eq!(
        (page.session().mode(), page.toast.clone().unwrap().notice),
        (Mode::Study, Notice::BranchMade)
    );
    assert_eq!(page.session().contest().outcome(), Some(Outcome::Won(Seat::First)));
}

#[test]
fn a_review_opens_on_the_losing_move_is_kept_and_closes_with_study() {
    let mut page = Page::<TicTacToe>::new(people());
    page.play(X_WINS);
    page.send(Event::Review(ReviewAction::Toggle));
    page.finish(Finished::Review(TicTacToe::review(page.session().contest().line())));
    let mistake = |page: &Page<TicTacToe>| Some(page.view().review?.finding?.0.action.to_string());
    assert_eq!(mistake(&page).unwrap(), "b1");
    page.send(Event::Review(ReviewAction::Show(Way::Why)));
    assert_eq!(page.view().review.unwrap().line.unwrap().way, Way::Why);
    page.command(Command::Play);
    assert!(page.view().review.is_none());
    page.relaunch();
    page.send(Event::Review(ReviewAction::Toggle));
    assert!(page.view().jobs.is_empty() && mistake(&page).unwrap() == "b1");
}

#[test]
fn a_pen_marks_in_place_of_moving_and_is_put_down_on_leaving_study() {
    let mut page = Page::<TicTacToe>::new(people());
    page.command(Command::Study);
    page.send(Event::Study(StudyAction::Draw(Pen::Circle)));
    page.intend(Intent::Choose("b2".parse().unwrap(), Aim::Sure));
    assert_eq!(page.session().tree().notes(page.session().node()).marks.len(), 1);
    page.command(Command::Play);
    page.command(Command::Study);
    assert_eq!((page.session().viewed(), page.view().marking.pen), (0, None));
}

#[test]
fn a_set_up_becomes_a_game_of_its_own_and_the_game_before_is_kept() {
    let mut page = Page::<Gomoku>::new(Gomoku::kinds().remove(0));
    page.play("h8");
    let before = page.id();
    page.command(Command::Study);
    page.command(Command::SetUp(page.session().options().clone()));
    page.intend(Intent::Choose("c3".parse().unwrap(), Aim::Sure));
    page.send(Event::Study(StudyAction::FinishSetUp));
    assert_eq!(page.session().contest().origin(), Origin::SetUp);
    assert_eq!(page.saved(&before).unwrap().contest().head(), 1);
}

#[test]
fn a_set_up_is_kept_once_when_its_game_is_replayed_or_reviewed() {
    for purpose in [Purpose::Replay, Purpose::Review] {
        let mut page = Page::<Gomoku>::new(Gomoku::kinds().remove(0));
        page.play("h8");
        page.command(Command::SetUp(page.session().options().clone()));
        page.intend(Intent::Choose("c3".parse().unwrap(), Aim::Sure));
        page.send(Event::Open(page.id(), purpose));
        assert_eq!(page.saves.values().filter(|save| save.contains("c3")).count(), 1);
        assert_eq!((page.saves.len(), page.current.clone()), (2, Some(page.id())));
    }
}
