//! A set's file, a pupil's answers, and the class's table.

use pavilion_core::players::{Player, Players};
use pavilion_sets::file::{BadFile, Kind};

use crate::*;

fn set() -> Set {
    Set { title: "Week 1".into(), ..read("h8 i8 ; h9\nh8 i8 ; h9 a1\n").set }
}

fn pupil(pupil: &str, name: &str, wrong: &[&str], is_solved: bool) -> Answers {
    let (set, mut attempt) = (set(), Attempt::default());
    for moves in wrong {
        attempt.note_wrong((*moves).into());
    }
    if is_solved {
        attempt.note_solution("g8".into());
    }
    let attempts = [(set.problems[0].id.clone(), attempt)].into();
    Answers { set: set.id, title: set.title, pupil: pupil.into(), name: name.into(), attempts }
}

#[test]
fn both_files_come_back_whole_even_from_an_editor() {
    let (set, answers) = (set(), pupil("a", "美", &["a2"], true));
    let edited =
        |text: String| format!("\u{feff}{}", text.replacen(',', ",\r\n  ", 2)).into_bytes();
    assert_eq!(Kind::of(&edited(set.to_text()), "renamed.txt"), Some(Kind::Set));
    assert_eq!(Kind::of(answers.to_text().as_bytes(), ""), Some(Kind::Answers));
    assert_eq!(Set::from_file(&edited(set.to_text())), Ok(set));
    assert_eq!(Answers::from_file(&edited(answers.to_text())), Ok(answers));
}

#[test]
fn a_file_that_is_newer_cut_or_breaks_the_rules_is_refused() {
    let text = set().to_text();
    let read =
        |text: &str| Set::from_file(text.as_bytes()).and_then(|set| set.validate::<Gomoku>());
    assert_eq!(read(&text.replace("\"version\":1", "\"version\":2")), Err(BadFile::Newer));
    assert_eq!(read(&text.replace("\"a1\"", "\"h8\"")), Err(BadFile::Problem(2)));
    assert_eq!(read(&text.replace("Week", "\\u0000")), Err(BadFile::Damaged));
    assert_eq!(read(&pupil("a", "", &[], true).to_text()), Err(BadFile::Damaged));
    for length in 0..text.len() - 1 {
        assert_eq!(read(&text[..length]), Err(BadFile::Damaged));
    }
}

#[test]
fn a_set_keeps_no_names_from_the_game_that_a_position_came_from() {
    let players = Players([Player::person("maple"), Player::person("cedar")]);
    let options = pavilion_core::gomoku::Options { players, ..Default::default() };
    let mut set = set();
    set.append([Problem::new::<Gomoku>(&options, &[], Task::Discuss)]);
    assert!(!set.to_text().contains("maple"));
}

#[test]
fn rewording_keeps_a_problems_attempts_and_another_task_does_not() {
    let mut set = set();
    let first = Problem::clone(&set.problems[0]);
    set.replace(0, Problem { words: "Other words".into(), ..first.clone() });
    assert_eq!(set.index_of(&first.id), Some(0));
    set.replace(0, first.clone().with_task(Task::Defend));
    assert_eq!((set.index_of(&first.id), set.problems[0].task), (None, Task::Defend));
}

#[test]
fn the_first_answer_counts() {
    let outcome = |steps: &str| {
        let mut attempt = Attempt::default();
        for step in steps.chars() {
            match step {
                'w' => attempt.note_wrong("a1".into()),
                'h' => attempt.note_help(),
                'u' => attempt.note_unjudged("c3".into()),
                _ => attempt.note_solution("b2".into()),
            }
        }
        attempt.outcome()
    };
    use Outcome::*;
    assert_eq!(
        ["", "h", "s", "swh", "hs", "w", "ws", "hws"].map(outcome),
        [NotTried, NotTried, Right, Right, Helped, Wrong, Wrong, Wrong]
    );
    assert_eq!(["u", "hu", "us", "wu"].map(outcome), [Unjudged, Unjudged, Right, Wrong]);
}

#[test]
fn one_pupils_files_make_one_row_in_any_order_and_namesakes_stay_two() {
    let (earlier, later) =
        (pupil("a", "Mei", &["a2"], false), pupil("a", "Mei", &["a2", "a3"], true));
    for files in [[&earlier, &later, &later], [&later, &earlier, &earlier]] {
        let class =
            Class::from_iter(files.into_iter().cloned().chain([pupil("b", "Mei", &[], true)]));
        assert_eq!(Vec::from_iter(class.0.iter().map(|it| &*it.name)), ["Mei", "Mei (2)"]);
        assert_eq!(class.0[0], later);
    }
    assert!(!later.clone().merge(later) && !earlier.clone().merge(earlier));
}

#[test]
fn the_commonest_mistake_counts_each_pupil_once() {
    let class = Class::from_iter([
        pupil("a", "A", &["a2", "a2", "a2"], false),
        pupil("b", "B", &["b2 b3 b4"], false),
        pupil("c", "C", &["c2", "b2 b3 b4"], true),
    ]);
    let (set, expected) = (set(), CommonMistake { moves: "b2 b3 b4".into(), pupils: 2 });
    assert_eq!(class.commonest_mistake(&set.problems[0]), Some(expected.clone()));
    assert_eq!(
        (expected.shown(&set.problems[0]), class.commonest_mistake(&set.problems[1])),
        ("b4", None)
    );
}

#[test]
fn text_stays_text_in_a_spreadsheet() {
    let row = ["=1+1", "a;@b", "say \"hi\",\nthen", "美"].map(String::from);
    let csv = String::from_utf8(Class::csv([row.into()]).unwrap()).unwrap();
    assert_eq!(csv, "\u{feff}\"'=1+1\",\"a;'@b\",\"say \"\"hi\"\",\nthen\",\"美\"\n");
}
