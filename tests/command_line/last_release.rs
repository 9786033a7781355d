//! The commands of release 0.1 still give the answers that it gave.

use std::io::Write;

use serde::Deserialize;

use crate::*;

#[derive(Deserialize)]
struct Case {
    arguments: Vec<String>,
    input: String,
    status: i32,
    output: String,
}

/// Takes out the one correction: in PSQ, the signs without which Piskvork takes people for engines.
fn uncorrected(output: &str) -> String {
    let signs = ["homo-1 ", "homo-2 ", "homo-1\r\n", "homo-2\r\n"];
    signs.iter().fold(output.to_owned(), |output, sign| output.replace(sign, ""))
}

#[test]
fn every_command_prints_what_release_0_1_printed() {
    for line in include_str!("../fixtures/0.1-home/commands.jsonl").lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let mut child = pavilion("").args(&case.arguments).spawn().unwrap();
        child.stdin.take().unwrap().write_all(case.input.as_bytes()).unwrap();
        let answer = child.wait_with_output().unwrap();
        // An SGF file names the version that wrote it.
        let version = concat!("Pavilion:", env!("CARGO_PKG_VERSION"));
        let expected = case.output.replace("Pavilion:0.1.0", version);
        assert_eq!(uncorrected(&String::from_utf8(answer.stdout).unwrap()), expected, "{line}");
        assert_eq!(answer.status.code(), Some(case.status), "{line}");
    }
}
