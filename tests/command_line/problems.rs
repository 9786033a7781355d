//! `pavilion problems`.

use serde_json::Value;

fn problems(arguments: &[&str]) -> Vec<Value> {
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_pavilion"))
        .arg("problems")
        .args(arguments)
        .output()
        .unwrap();
    let lines = String::from_utf8(output.stdout).unwrap();
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn solve_takes_each_games_problems_as_they_are_printed() {
    for (game, theme, answer) in [
        ("hanoi", "other-rules", None),
        ("pegs", "small-board", Some("")),
        ("gomoku", "forbidden", Some("win")),
        ("tictactoe", "long-win", Some("win")),
    ] {
        let all = problems(&["--game", game]);
        let problem = all.iter().find(|it| it["theme"] == theme).unwrap();
        let arguments = problem["arguments"].as_array().unwrap().iter().filter_map(Value::as_str);
        let output = std::process::Command::new(env!("CARGO_BIN_EXE_pavilion"))
            .args(["solve", game, "--brief"])
            .args(arguments)
            .args(problem["position"].as_str())
            .output()
            .unwrap();
        let (moves, printed) =
            (problem["moves"].to_string(), String::from_utf8(output.stdout).unwrap());
        assert!(output.status.success() && !printed.starts_with("unsolvable"), "{game}: {printed}");
        assert!(printed.starts_with(answer.unwrap_or(&moves)), "{game}: {printed}");
    }
}

#[test]
fn check_proves_each_again() {
    let all = problems(&["--game", "hanoi", "--check"]);
    assert!(all.len() >= 120 && all.iter().all(|it| it["sound"] == true));
}

#[test]
fn a_book_is_listed_and_checked_and_what_is_left_out_is_named() {
    let book =
        "fours ; h8 i8 j8 k6 k7 ; g8 h9 i7 e5 f12\nOdd ; h8 h8 ; a1 a2\nVCF <1> ; h8 a1 ; o1 o15\n";
    let output = crate::run("problems - --check", book);
    let rows = Vec::from_iter(
        serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>().flatten(),
    );
    let shown = |row: &Value| {
        ["title", "grade", "task", "to_move", "sound"].map(|it| row[it].to_string()).join(" ")
    };
    let expected = [
        r#"null null "win-by-fours" "black" true"#,
        r#""VCF <1>" null "win-by-fours" "black" false"#,
    ];
    assert_eq!(Vec::from_iter(rows.iter().map(shown)), expected);
    let notices = String::from_utf8(output.stderr).unwrap();
    assert!(
        notices.contains("read as Renju") && notices.contains("1 left out for no position"),
        "{notices}"
    );
    crate::assert_refused("problems -", "h8 i9 j10", "no problem was found");
    crate::assert_refused("problems -", "{\"puzzles\": [{", "cut short");
}
