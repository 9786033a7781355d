//! Sets on paper and in Learn, which need a game to be tried with.

use std::process::Command;
use std::sync::Arc;

use pavilion_core::gomoku::{Gomoku, Options, Position, Rule, SetUp, read_position};
use pavilion_core::grid::Point;
use pavilion_core::hanoi::Hanoi;
use pavilion_core::pegs::Pegs;
use pavilion_core::stop::Stop;
use pavilion_core::tictactoe::TicTacToe;
use pavilion_sets::{Paper, Problem, Set, Style, Task};

use crate::page::Playable;
use crate::page::diagram::{Figure, PictureFormat};
use crate::page::learn::from_set::{Solving, demand};
use crate::page::learn::judging::{Judged, rule};
use crate::page::learn::marking;
use crate::page::learn::proof::play_by_hints;
use crate::page::sets::answer::Answer;
use crate::page::sets::presenter::actions;
use crate::page::sets::print::Worksheet;
use crate::page::sets::upgrade::read_worksheet;

/// Black wins by fours from k8, and has an open three to play with at h10.
const FOURS: &str = "h8 i8 j8 k6 k7 ; g8 h9 i7 e5 f12";
const QUIET: &str = "h8 a1 ; o15 o1";

/// A board that is full but for five points, so that a search soon ends with nothing proved.
fn crowded() -> String {
    let points = (0..15).flat_map(|row| (0..15).map(move |column| Point::new(column, row)));
    let stones = points.filter(|it| !["i9", "a15", "j10", "g7", "e5"].contains(&&*it.to_string()));
    let (black, white): (Vec<_>, _) = stones.partition(|it| (it.column / 2 + it.row) % 2 == 0);
    [black, white].map(|side| String::from_iter(side.iter().map(|it| format!("{it} ")))).join("; ")
}

fn problem<G: Playable>(moves: &str, answer: &str, words: &str) -> Problem {
    let problem = Problem::new::<G>(&G::Options::default(), &actions::<G>(moves), Task::Answer);
    Problem { words: words.into(), ..problem.with_answer::<G>(&actions::<G>(answer)) }
}

fn stones(text: &str, task: Task, answer: &str) -> Problem {
    let position = read_position(text, 15, Rule::Renju).unwrap();
    let [black, white] =
        pavilion_core::gomoku::Colour::BOTH.map(|it| position.board().points_of(it).collect());
    let set_up = Some(SetUp { black, white, to_move: position.to_move() });
    let options = Options { set_up, ..Options::new(15, Rule::Renju) };
    Problem::new::<Gomoku>(&options, &[], task).with_answer::<Gomoku>(&actions::<Gomoku>(answer))
}

fn set<G: Playable>(title: &str, problems: Vec<Problem>) -> Arc<Set> {
    let mut set = Set::new(1, G::ID, title.into());
    set.append(problems);
    set.into()
}

fn without_spaces(text: &str) -> String {
    text.replace(|it: char| it.is_whitespace() || it == '\u{2060}', "")
}

fn words_of(pdf: Result<Vec<u8>, String>) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, pdf.unwrap()).unwrap();
    let output = Command::new("pdftotext").arg("-raw").arg(file.path()).arg("-").output();
    without_spaces(&String::from_utf8(output.unwrap().stdout).unwrap())
}

fn printed<G: Playable>(
    set: &Arc<Set>,
    paper: Paper,
    to_a_page: usize,
    has_answers: bool,
) -> String {
    let mut sheet =
        Worksheet::<G>::new(set.clone(), paper, to_a_page, 0..set.problems.len(), has_answers);
    let answers = sheet.to_answer().map(|(index, it)| (index, Answer::of(&it, &Stop::default())));
    sheet.answers = answers.collect();
    words_of(sheet.pdf())
}

#[test]
fn the_longest_caption_and_title_are_printed_whole() {
    for phrase in ["Why would White lose? ", "黑棋先走，怎样才能取胜？", "Почему белые проиграют? "]
    {
        let text = |length: usize| String::from_iter(phrase.chars().cycle().take(length - 1)) + "!";
        let (caption, title) = (text(300), format!("?{}", text(99)));
        let (options, actions) = (Options::default(), actions::<Gomoku>("h8 i9"));
        let figure =
            Figure::<Gomoku> { options, actions, marks: Vec::new(), caption: caption.clone() };
        let diagram = words_of(figure.file(Style::default(), PictureFormat::Pdf));
        assert!(diagram.contains(&without_spaces(&caption)), "{diagram}");
        for (to_a_page, paper) in
            [(2, Paper::A4), (4, Paper::A4), (6, Paper::A4), (12, Paper::A4), (12, Paper::Letter)]
        {
            let problems = vec![problem::<Gomoku>("h8 i9", "", &caption); to_a_page];
            let page = printed::<Gomoku>(&set::<Gomoku>(&title, problems), paper, to_a_page, false);
            assert_eq!(page.matches(&without_spaces(&caption)).count(), to_a_page, "{page}");
            assert!(page.contains(&without_spaces(&title)), "{page}");
        }
    }
}

#[test]
fn the_longest_list_of_moves_is_printed_whole_in_a_problem_and_an_answer() {
    let moves = "AB BA ".repeat(32);
    let problem = Problem { style: Some(Style::default()), ..problem::<Hanoi>(&moves, &moves, "") };
    let pages = printed::<Hanoi>(&set::<Hanoi>("", vec![problem]), Paper::A4, 12, true);
    assert!(pages.contains("63.AB64.BA") && pages.contains(&without_spaces(&moves)), "{pages}");
}

fn own<G: Playable>(theme: &str) -> Problem {
    Problem::of_own(G::problems().iter().find(|it| it.theme.key() == theme).unwrap())
}

#[test]
fn a_sheet_says_who_moves_and_what_to_do_and_has_boxes_for_a_puzzles_moves() {
    fn sheet<G: Playable>(problem: Problem) -> String {
        printed::<G>(&set::<G>("Week 1", vec![problem]), Paper::A4, 6, true)
    }
    let tower = sheet::<Hanoi>(Problem::new::<Hanoi>(&Default::default(), &[], Task::Win));
    for expected in
        ["Writeamoveineachbox", "1234567", "toCinthefewestmoves", "7.AC", "ACABCBACBABCAC"]
    {
        assert!(tower.contains(expected), "{expected}: {tower}");
    }
    assert!(sheet::<Pegs>(own::<Pegs>("few-pegs")).contains("Writeajumpineachbox"));
    assert!(sheet::<TicTacToe>(own::<TicTacToe>("fork")).contains("YouareX."));
    let reworded = Problem { words: "Find it".into(), ..stones(FOURS, Task::WinByFours, "") };
    assert!(sheet::<Gomoku>(reworded).contains("Blacktomove.Findit"));
}

#[test]
fn the_answer_to_every_trap_ends_with_its_forbidden_point_marked() {
    use pavilion_problems::Problems;
    let traps = Gomoku::problems().iter().filter(|it| it.theme.key() == "trap" && it.moves <= 3);
    let mut count = 0;
    for own in traps.take(12) {
        let answer = Answer::<Gomoku>::of(&Problem::of_own(own), &Stop::default());
        let end = answer.line.iter().fold(own.position(), |it, &next| it.play(next).unwrap());
        assert!(end.forbidden(answer.marks[0].place().0).is_some(), "{}", own.id);
        count += 1;
    }
    assert_eq!(count, 12);
}

fn judged(problem: &Problem, action: &str) -> Judged<Gomoku> {
    let position: Position = problem.start.position::<Gomoku>().unwrap();
    let demand = demand::<Gomoku>(problem, &position).unwrap();
    if problem.task.is_marking() {
        let points = Vec::from_iter(action.split_whitespace().map(|it| it.parse().unwrap()));
        return marking::rule::<Gomoku>(&demand, &position, &points, &Stop::default());
    }
    rule::<Gomoku>(&demand, &position, action.parse().unwrap(), &Stop::default())
}

#[test]
fn a_proved_move_is_right_whatever_the_book_says() {
    let problem = stones(FOURS, Task::WinByFours, "a1");
    assert_eq!(judged(&problem, "k8").unwrap().unwrap().reply, "l8".parse().ok());
    assert!(judged(&problem, "a1").unwrap().unwrap_err().why.text.contains("makes no four"));
    let spoilt = judged(&problem, "l8").unwrap().unwrap_err();
    assert_eq!(spoilt.follows, actions::<Gomoku>("k8"));
    assert!(judged(&stones(FOURS, Task::Answer, "a1"), "k8").unwrap().is_ok());
}

#[test]
fn where_the_solver_cannot_decide_the_books_answer_stands_and_is_called_so() {
    let problem = stones(&crowded(), Task::Win, "i9 a15 j10");
    let accepted = judged(&problem, "i9").unwrap().unwrap();
    assert!(accepted.remark.unwrap().contains("the book’s answer") && accepted.rest.is_some());
    assert_eq!(accepted.reply, "a15".parse().ok());
    assert!(
        judged(&problem, "g7").unwrap().unwrap_err().why.text.contains("not the book’s answer")
    );
    assert!(Answer::<Gomoku>::of(&problem, &Stop::default()).words.contains("the book’s answer"));
}

#[test]
fn no_answer_is_called_wrong_in_a_problem_that_has_no_known_solution() {
    assert!(
        judged(&stones(&crowded(), Task::Win, ""), "i9").unwrap_err().contains("cannot decide")
    );
    assert!(
        judged(&stones(QUIET, Task::WinByFours, "i9"), "i9").unwrap_err().contains("no solution")
    );
}

#[test]
fn marked_points_are_right_only_if_they_are_all_there_and_no_other() {
    let forbidden = stones("g8 h8 i9 i10 ; a1 a3 a5 a7", Task::MarkForbidden(None), "");
    assert!(judged(&forbidden, "i8").unwrap().is_ok());
    assert!(judged(&forbidden, "").unwrap().unwrap_err().why.text.contains("1 point is still"));
    assert!(
        judged(&forbidden, "c3 i8").unwrap().unwrap_err().why.text.contains("c3 is not forbidden")
    );
    let three = stones("g8 h8 i8 ; a1 a3", Task::MarkDefences, "");
    assert!(judged(&three, "f8 j8").unwrap().is_ok());
    let shown = judged(&three, "e8 f8 j8").unwrap().unwrap_err().follows;
    assert_eq!(shown[..2], actions::<Gomoku>("e8 j8"));
}

#[test]
fn hints_solve_a_problem_of_each_task_in_each_game() {
    fn solve<G: Playable>(problem: Problem) {
        let solving = Solving { name: String::new(), set: set::<G>("", vec![problem]) };
        play_by_hints::<G>(&solving.queue::<G>(0).unwrap().exercises[0]);
    }
    for task in [Task::WinByFours, Task::WinByThreats, Task::WinInThree, Task::WinIn(3)] {
        solve::<Gomoku>(stones(FOURS, task, ""));
    }
    solve::<Gomoku>(own::<Gomoku>("block-three").with_task(Task::Defend));
    solve::<Gomoku>(stones(QUIET, Task::Answer, "i9 a15 j10"));
    solve::<Hanoi>(problem::<Hanoi>("", "AB AC", ""));
    for task in [Task::Win, Task::BestMoves(2)] {
        solve::<Hanoi>(problem::<Hanoi>("AB", "", "").with_task(task));
    }
    for task in [Task::Win, Task::Defend] {
        solve::<Pegs>(own::<Pegs>("few-pegs").with_task(task));
        solve::<TicTacToe>(own::<TicTacToe>("fork").with_task(task));
    }
    let pattern =
        pavilion_core::pegs::Problem::decode(b"square\no o . o o .\ngoal c1 f1\n").unwrap();
    solve::<Pegs>(Problem::new::<Pegs>(&pattern.options().unwrap(), &[], Task::Win));
}

#[test]
fn every_problem_of_an_old_worksheet_that_can_be_read_is_kept() {
    let options = serde_json::to_string(&Options::default()).unwrap();
    let style = r#"{"is_wooden":true,"numbers_from":0,"has_marks":true,"crops":false}"#;
    let problems = [("h8", r#"one {\"x\":1}"#), ("g7", "two"), ("f6", "three")].map(|(moves, caption)| {
        let figure = format!(r#"{{"options":{options},"actions":["{moves}"],"marks":[{{"circle":"a2"}}],"caption":"{caption}"}}"#);
        format!(r#"{{"figure":{figure},"style":{style},"answer":["a1"]}}"#)
    });
    let head = r#""title":"Class 2","paper":"a4","to_a_page":4,"has_answers":true"#;
    let json = format!(r#"{{{head},"problems":[{}]}}"#, problems.join(","));
    let (whole, is_whole) = read_worksheet::<Gomoku>(&json);
    let first = &whole.problems[0];
    assert!(is_whole && whole.problems.len() == 3 && first.style.unwrap().is_wooden);
    assert_eq!((&*first.words, &*first.answers[0], first.marks.len()), ("one {\"x\":1}", "a1", 1));
    for (damaged, kept) in [
        (json[..json.find("three").unwrap()].to_owned(), &[0, 1][..]),
        (json.replace("\"g7\"", "\"no point\""), &[0, 2]),
        (json.replace("\"g7\"", "\"g7\",\"g7\""), &[0, 2]),
        (json.replace("\"h8\"", "\"h8]}"), &[1, 2]),
        (json.replace("\"a4\"", "\"a3\""), &[0, 1, 2]),
        (json.replace("\"crops\"", "\"trims\""), &[0, 1, 2]),
    ] {
        let (set, is_whole) = read_worksheet::<Gomoku>(&damaged);
        let ids = |problem: &Arc<Problem>| (problem.id.clone(), problem.words.clone());
        assert!(
            !is_whole
                && set.problems.iter().map(ids).eq(kept.iter().map(|&it| ids(&whole.problems[it]))),
            "{damaged}"
        );
        assert_eq!((&*set.title, set.sheet.to_a_page), ("Class 2", 4));
    }
}

#[test]
fn an_answer_is_the_authors_if_that_is_proved_and_names_the_others() {
    let shown = |answer: &str| {
        let problem = stones("g8 h8 i8 ; a1 a3 a5", Task::WinByFours, answer);
        Answer::<Gomoku>::of(&Problem { explanation: "Mine".into(), ..problem }, &Stop::default())
    };
    for (own, other) in [("f8", "j8"), ("j8", "f8")] {
        let Answer { line, words, .. } = shown(own);
        assert_eq!(
            (line, words),
            (actions::<Gomoku>(own), format!("Also right: {other}.\nThe author’s notes:\nMine"))
        );
    }
    assert!(!shown("c3").words.contains("Mine") && shown("c3").line.len() == 3);
}

#[test]
fn a_win_with_one_move_is_not_met_by_a_slower_one() {
    use pavilion_problems::Problems;
    for own in TicTacToe::problems().iter().filter(|it| it.theme.key() == "win") {
        let (problem, position) = (Problem::of_own(own), own.position());
        let demand = demand::<TicTacToe>(&problem, &position).unwrap();
        for point in position.moves() {
            let action = pavilion_core::tictactoe::Action::Place(point);
            let is_right =
                rule::<TicTacToe>(&demand, &position, action, &Stop::default()).unwrap().is_ok();
            assert_eq!(
                is_right,
                position.place(point).unwrap().ending().is_some(),
                "{} {point}",
                own.id
            );
        }
    }
}
