//! Diagrams in the signs of other programs.

use pavilion_core::game::Game;
use pavilion_core::pegs::{Answer, Board, Budget, Coach, Pegs, Problem};

fn read(text: &str) -> Result<Problem, String> {
    Problem::decode(text.as_bytes()).map_err(|fault| fault.to_string())
}

fn field_file(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/field");
    std::fs::read_to_string(format!("{folder}/pegs-{name}.txt")).unwrap()
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn spaced(text: &str) -> String {
    each_line(text, |line| line.chars().map(|sign| format!("{sign} ")).collect())
}

#[test]
fn each_sample_is_a_solvable_problem_on_the_english_board() {
    for (name, pegs, peg, goal) in [
        ("hash-corners", 19, "c1", ""),
        ("dots-outside", 8, "d1", ""),
        ("dots-border", 12, "c2", ""),
        ("ringed-finish", 10, "d1", "d4"),
        ("middle-dots", 32, "c1", ""),
        ("tatham-id", 14, "c1", ""),
    ] {
        let text = field_file(name);
        let problem = read(&text).unwrap();
        let options = problem.options().unwrap();
        assert_eq!((options.board, problem.pegs.len()), (Board::default(), pegs), "{name}");
        assert!(problem.pegs.contains(peg.parse().unwrap()), "{name}");
        assert_eq!(problem.goal.to_string(), goal);
        let start = Pegs::start(&options);
        let answer = Coach::default().solve(&start.unwrap(), None, &Budget::default());
        assert!(matches!(answer, Answer::Solved(_)), "{name}");

        let indented = each_line(&text, |line| format!("    {line}"));
        let mut copies = vec![
            text.to_uppercase().replace('\n', "\r\n"),
            format!("# A remark\n#\n```\n{text}```\n"),
            indented.trim().to_owned(),
            indented,
        ];
        if !["middle-dots", "tatham-id"].contains(&name) {
            copies.push(spaced(&text));
        }
        for copy in copies {
            assert_eq!(read(&copy), Ok(problem), "{copy}");
        }
    }
}

#[test]
fn other_signs_mean_what_they_mean_in_their_programs() {
    let notched = "square\no o .\n    .\n  o .";
    for (theirs, ours) in [
        ("oox\n##x\n#ox", notched),
        ("#####\n#oox#\n###x#\n##ox#\n#####", notched),
        ("oo.\n##.\n#o.", notched),
        ("●●○\n..○\n.●○", notched),
        ("●●○\n  ○\n ●○", notched),
        ("3x3:PPHOOHOPH", notched),
        ("4x3random:OPPHOOOHOOPH", notched),
        ("**-\n  -\n *-", notched),
        ("2x4:PPHOHOPH", "square\no o\n.\n.\no ."),
        ("3x3:POOPHOPPH", "square\no\no .\no o ."),
        ("oox\n###\n#ox", "square\no o .\n#\n  o ."),
        ("●.○\n●.●\n○.●", "square\no   .\no   o\n.   o"),
        (".●.\n●◎●\n.●.", "square\n  o\no . o\n  o\ngoal b2"),
        (".○.\n●◉○\n.●.", "square\n  .\no o .\n  o\ngoal b2"),
        ("· · o\n· · ·", "square\no o .\no o o"),
    ] {
        assert_eq!(read(theirs), Ok(read(ours).unwrap()), "{theirs}");
    }
}

#[test]
fn pavilions_own_signs_keep_their_meanings() {
    for text in
        ["xxo\nooo", "●●.\n...", "o o ·\n· · ·", "#ooo\n# o.o\n####\noo.\n...", "xx.\n#\n..."]
    {
        assert_eq!(read(text).unwrap().to_string(), "square\no o .\n. . .\n", "{text}");
    }
    for stored in ["square\n. o .\n", "square\no\n#\no\n"] {
        assert_eq!(read(stored).unwrap().to_string(), stored);
    }
}

#[test]
fn what_could_be_misread_is_refused_with_the_cause() {
    for (text, said) in [
        ("##oox##\nxxoooox\n##oox#", "line 3: where # stands for no hole"),
        ("##oox\nxxoooox\n##oox", "line 1: where # stands for no hole"),
        ("##oox##\nxxoooox\n##o?x##", "line 3, column 4: '?'"),
        ("####\noxxo\nxxxx", "line 1: this could be a remark or a row"),
        ("3x3:PPHOOHOP", "needs 9 letters"),
        ("3x1:PPX", "needs 3 letters"),
        ("oo.\n---\noo.", "line 2, column 1: '-'"),
        (&format!("9x9:{}", "P".repeat(81)), "at most 64 holes"),
    ] {
        let refusal = read(text).unwrap_err();
        assert!(refusal.contains(said), "{text}: {refusal}");
    }
}
