//! A book on its board, a drill, and Guess the Move.

use pavilion_controller::{QuizPlan, QuizScore, QuizTurn};
use pavilion_core::book::Book;
use pavilion_core::gomoku::{Action, Gomoku, Options, Rule};
use pavilion_core::quiz::{QuizLine, QuizMove};
use pavilion_core::session::GameId;
use pavilion_core::tree::{GameTree, Mark};

use crate::*;

fn moves(text: &str) -> Vec<Action> {
    text.split_whitespace().map(|it| it.parse().unwrap()).collect()
}

#[test]
fn a_books_edits_are_kept_at_once_and_a_game_from_it_goes_to_another_board() {
    let book = Book::<Gomoku>::new(15, GameTree::of_line(&moves("h8 h9 i9")));
    let session =
        Session::of_book(GameId::new(1, 1), Options::default(), book, moves("h8")).unwrap();
    let mut page = Page::of(Controller::of_book(session, 1, Context::default()));
    page.play("g8 g7");
    assert_eq!(page.edits, 0);
    page.play("a1");
    page.send(Event::Comment("Mine".into()));
    page.send(Event::Label("b2".parse().unwrap(), " 胜 ".into()));
    assert_eq!(page.edits, 3);
    assert_eq!(
        page.session().tree().notes(page.session().node()).marks,
        [Mark::Label("b2".parse().unwrap(), "胜".into())]
    );

    page.intend(Intent::Restart);
    page.command(Command::Play);
    page.send(Event::Study(StudyAction::PlayFromHere));
    assert_eq!(page.handed_over.take().unwrap().current_actions(), moves("h8 g8 g7 a1"));
    assert!(page.saves.is_empty() && page.session().book().is_some());
}

/// Black's moves after the first are asked for, and `also` is as good as the second.
fn quiz(line: &str, also: &str, is_drill: bool) -> Page<Gomoku> {
    let moves = moves(line).into_iter().zip(0..).map(|(action, index)| {
        let (is_asked, also) = (index % 2 == 0, if index == 2 { moves(also) } else { Vec::new() });
        QuizMove { action, comment: String::new(), is_asked, card: is_drill.then_some(index), also }
    });
    let (lines, options) =
        (vec![QuizLine { start: 1, moves: moves.collect() }], Options::new(15, Rule::Renju));
    let plan = QuizPlan { title: String::new(), options, lines, is_drill, size: Some(15) };
    let mut page = Page::of(Controller::of_quiz(plan, 1, Context::default()).unwrap());
    page.wait(2 * SECOND);
    page
}

#[test]
fn a_drill_takes_a_mirror_image_shows_what_was_missed_and_plays_that_line_again() {
    let mut page = quiz("h8 h9 i9 j10 k11", "j8", true);
    page.play("g9");
    page.wait(2 * SECOND);
    page.play("a1");
    assert_eq!(page.session().current_actions(), moves("h8 h9 g9 f10"));
    page.play("b2 e11");
    assert_eq!((&page.cards[..], page.alerts), (&[(2, true), (4, false)][..], 1));
    assert!(!page.view().quiz.unwrap().is_finished(page.session()));

    page.press(Key::Enter);
    page.wait(2 * SECOND);
    page.play("f8");
    assert!(matches!(page.view().quiz.unwrap().turn, QuizTurn::Shown { is_as_good: true, .. }));
    page.press(Key::Enter);
    page.wait(2 * SECOND);
    page.send(Event::Hint);
    page.press(Key::Enter);
    let quiz = page.view().quiz.unwrap();
    assert!(quiz.is_finished(page.session()) && page.saves.is_empty());
    assert_eq!(quiz.score, QuizScore { same: 1, as_good: 1, missed: 2 });
}

#[test]
fn a_guess_that_differs_is_weighed_and_the_game_goes_on_as_it_was_played() {
    let mut page = quiz("h8 h9 i9 j10 k11", "", false);
    for (guess, is_as_good) in [("a1", false), ("i8", true)] {
        page.play(guess);
        page.finish(Finished::Guess(is_as_good));
        page.press(Key::Enter);
        page.wait(2 * SECOND);
    }
    assert_eq!(page.session().current_actions(), moves("h8 h9 i9 j10 k11"));
    assert_eq!(page.view().quiz.unwrap().score, QuizScore { same: 0, as_good: 1, missed: 1 });
    assert!(page.cards.is_empty());
}
