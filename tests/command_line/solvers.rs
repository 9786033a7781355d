//! `pavilion solve` for peg solitaire, three in a row and Gomoku.

use crate::*;

fn values(arguments: &str, positions: impl Iterator<Item = String>) -> Vec<String> {
    let output = answer(arguments, &positions.map(|position| position + "\n").collect::<String>());
    output.lines().map(|line| line.split(' ').next().unwrap().to_owned()).collect()
}

#[test]
fn pegs_agree_with_the_reference() {
    let cases = cases(include_str!("../oracles/pegs-english.txt"));
    let expected: Vec<_> =
        cases.iter().map(|case| if case[1] == "1" { case[2] } else { "unsolvable" }).collect();
    assert_eq!(values("solve pegs --brief -", cases.iter().map(|case| case[0].into())), expected);
}

#[test]
fn pegs_print_a_chain_a_line() {
    assert_eq!(answer("solve pegs --finish d4", "").lines().count(), 18);
    assert_eq!(answer("solve pegs --board triangle --vacancy a3", "").lines().count(), 9);
    assert_eq!(
        answer("solve pegs --brief oo..oo.....o.....................", "").split(' ').next(),
        Some("2")
    );
    assert_eq!(answer("solve pegs --brief --board french --vacancy d4", ""), "unsolvable\n");
    assert_refused("solve pegs --vacancy a1", "", "'a1' is not a hole");
    assert_refused("solve pegs oo.", "", "33 holes");
}

#[test]
fn pegs_read_a_problem_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("problem.txt");
    let command = format!("solve pegs {}", file.display());
    std::fs::write(&file, "square\r\n  . x .\r\n  . x .\r\n  x . .\r\ngoal c3").unwrap();
    assert_eq!(answer(&command, ""), "b1-b3\na3-c3\n");
    assert_refused(&format!("{command} --finish d4"), "", "its own board");
    std::fs::write(&file, "oo.\no-o").unwrap();
    assert_refused(&command, "", "line 2, column 2");
    assert_eq!(answer("solve pegs 4x2:OPPHOOOH", ""), "a1-c1\n");
    assert_refused("solve pegs -", "4x2:OPPH\n", "needs 8 letters");
}

#[test]
fn three_in_a_row_agrees_with_the_reference() {
    let cases = cases(include_str!("../oracles/tictactoe.txt"));
    let small: Vec<_> = cases.iter().filter(|case| case[..2] == ["4", "3"]).collect();
    assert!(!small.is_empty());
    let found =
        values("solve tictactoe --size 4 --brief -", small.iter().map(|case| case[2].into()));
    assert_eq!(found, small.iter().map(|case| case[3]).collect::<Vec<_>>());
    assert_eq!(answer("solve tictactoe xx.oo....", ""), "win c1\n");
    assert_refused("solve tictactoe xxx......", "", "impossible");
    assert_refused("solve tictactoe --line 4", "", "line");
}

#[test]
fn forbidden_points_agree_with_the_reference() {
    let cases = cases(include_str!("../oracles/renju-forbidden.txt"));
    let input: String = cases.iter().map(|case| format!("{} ; {}\n", case[0], case[1])).collect();
    let output = answer("solve gomoku --forbidden -", &input);
    assert!(output.lines().eq(cases.iter().map(|case| case[2])));
}

#[test]
fn gomoku_says_win_and_loss_only_when_proved() {
    let input = "h8 a1 i8 a3 j8 a5 k8 a7\nh8 i8 j8 k8 ; a1 a3 a5\nh8\n";
    assert_eq!(
        values("solve gomoku --brief --time 200 -", input.lines().map(String::from)),
        ["win", "loss", "unknown"]
    );
    assert_refused("solve gomoku h8h8", "", "h8");
    assert_refused("solve gomoku --size 8", "", "size");
}
