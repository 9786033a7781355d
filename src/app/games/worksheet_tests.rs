//! Worksheets and diagrams, which need a game to be tried with.

use std::process::Command;

use pavilion_core::gomoku::Gomoku;
use pavilion_core::hanoi::Hanoi;

use crate::page::Playable;
use crate::page::diagram::{Figure, Paper, PictureFormat, Problem, Style, Worksheet};

fn problem<G: Playable>(moves: &str, answer: &str, caption: &str) -> Problem<G> {
    let read = |text: &str| text.split_whitespace().map(|it| G::read_action(it).unwrap()).collect();
    let (options, caption) = (G::Options::default(), caption.to_owned());
    let figure = Figure { options, actions: read(moves), marks: Vec::new(), caption };
    Problem { figure, style: Style::default(), answer: read(answer) }
}

fn sheet<G: Playable>(problems: Vec<Problem<G>>) -> Worksheet<G> {
    Worksheet { problems, ..Worksheet::blank(Paper::A4) }
}

fn without_spaces(text: &str) -> String {
    text.replace(|it: char| it.is_whitespace() || it == '\u{2060}', "")
}

fn printed(pdf: Result<Vec<u8>, String>) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, pdf.unwrap()).unwrap();
    let output = Command::new("pdftotext").arg("-raw").arg(file.path()).arg("-").output();
    without_spaces(&String::from_utf8(output.unwrap().stdout).unwrap())
}

#[test]
fn the_longest_caption_and_title_are_printed_whole() {
    for phrase in ["Why would White lose? ", "黑棋先走，怎样才能取胜？", "Почему белые проиграют? "]
    {
        let text = |length: usize| String::from_iter(phrase.chars().cycle().take(length - 1)) + "!";
        let (caption, title) = (text(300), text(100));
        let problem = problem::<Gomoku>("h8 i9", "", &caption);
        let diagram = printed(problem.figure.file(problem.style, PictureFormat::Pdf));
        assert!(diagram.contains(&without_spaces(&caption)), "{diagram}");
        for (to_a_page, paper) in
            [(2, Paper::A4), (4, Paper::A4), (6, Paper::A4), (12, Paper::A4), (12, Paper::Letter)]
        {
            let (title, problems) = (format!("?{title}"), vec![problem.clone(); to_a_page]);
            let sheet = Worksheet { title, paper, to_a_page, ..sheet(problems) };
            let page = printed(sheet.pdf());
            assert_eq!(page.matches(&without_spaces(&caption)).count(), to_a_page, "{page}");
            assert!(page.contains(&without_spaces(&sheet.title)), "{page}");
        }
    }
}

#[test]
fn the_longest_list_of_moves_is_printed_whole_in_a_problem_and_an_answer() {
    let moves = "AB BA ".repeat(32);
    let sheet = Worksheet { to_a_page: 12, ..sheet(vec![problem::<Hanoi>(&moves, &moves, "")]) };
    assert_eq!(printed(sheet.pdf()).matches("63.AB64.BA").count(), 2);
}

#[test]
fn every_problem_that_can_be_read_is_salvaged() {
    let problems = [("h8", "one {\"x\":1}"), ("g7", "two"), ("f6", "three")];
    let problems = problems.map(|(moves, caption)| problem::<Gomoku>(moves, "a1", caption));
    let whole = Worksheet { title: "Class 2".into(), to_a_page: 4, ..sheet(problems.to_vec()) };
    let json = serde_json::to_string(&whole).unwrap();
    assert!(Worksheet::<Gomoku>::read(&json).is_some_and(|it| it.problems == problems));
    for (damaged, kept) in [
        (json[..json.find("three").unwrap()].to_owned(), &[0, 1][..]),
        (json.replace("\"g7\"", "\"no point\""), &[0, 2]),
        (json.replace("\"g7\"", "\"g7\",\"g7\""), &[0, 2]),
        (json.replace("\"h8\"", "\"h8]}"), &[1, 2]),
        (json.replace("\"a4\"", "\"a3\""), &[0, 1, 2]),
        (json.replace("\"crops\"", "\"trims\""), &[0, 1, 2]),
    ] {
        assert!(Worksheet::<Gomoku>::read(&damaged).is_none(), "{damaged}");
        let salvaged = Worksheet::<Gomoku>::salvage(&damaged, sheet(Vec::new()));
        assert!(salvaged.problems.iter().eq(kept.iter().map(|&it| &problems[it])), "{damaged}");
        assert_eq!((&*salvaged.title, salvaged.to_a_page), ("Class 2", 4));
    }
}

#[test]
fn adding_to_a_worksheet_takes_nothing_off_it() {
    let [first, other_answer] = ["a1", "b2"].map(|answer| problem::<Gomoku>("h8", answer, ""));
    let mut sheet = sheet(vec![first.clone()]);
    assert_eq!(sheet.append(vec![other_answer.clone(), first.clone()]), 0);
    assert!(sheet.problems == [first, other_answer]);
    // Two stores that were merged can hold more than the limit.
    sheet.problems.extend((0..125).map(|number| problem("h8", "", &number.to_string())));
    assert_eq!(sheet.append(vec![problem("g7", "", "")]), 1);
    assert_eq!(sheet.problems.len(), 127);
}

#[test]
fn two_copies_of_a_worksheet_make_one_with_the_positions_of_both() {
    let [both, ours, theirs] = ["h8", "g7", "f6"].map(|moves| problem::<Gomoku>(moves, "", ""));
    let later = Worksheet { title: "Later".into(), ..sheet(vec![both.clone(), theirs.clone()]) };
    let combined = sheet(vec![both.clone(), ours.clone()]).combined(later);
    assert!(combined.problems == [both, ours, theirs] && combined.title == "Later");
}
