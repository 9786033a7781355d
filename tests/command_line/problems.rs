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
