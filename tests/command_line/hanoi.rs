//! `pavilion solve hanoi`.

use std::io::{BufRead, BufReader};

use crate::*;

#[test]
fn it_agrees_with_the_reference() {
    let cases = cases(include_str!("../oracles/hanoi.txt"));
    for goal in ["A", "B", "C"] {
        let chosen: Vec<_> = cases
            .iter()
            .filter(|case| case[..2] == ["3", "classic"] && case[3].starts_with(goal))
            .collect();
        let input: String = chosen.iter().map(|case| format!("{}\r\n", case[2])).collect();
        let output = answer(&format!("solve hanoi --brief --to {goal} -"), &input);
        let lengths: Vec<_> = output.lines().map(|line| line.split(' ').next().unwrap()).collect();
        assert!(!chosen.is_empty());
        assert_eq!(lengths, chosen.iter().map(|case| case[4]).collect::<Vec<_>>());
    }
}

fn recursive(disks: u8, from: char, to: char, spare: char, text: &mut String) {
    if disks > 0 {
        recursive(disks - 1, from, spare, to, text);
        *text += &format!("move {disks} from {from} to {to}\n");
        recursive(disks - 1, spare, to, from, text);
    }
}

#[test]
fn it_prints_what_a_recursive_program_prints() {
    let mut expected = String::new();
    recursive(15, 'B', 'A', 'C', &mut expected);
    assert!(answer("solve hanoi --disks 15 --from b --to A", "") == expected);
    assert_eq!(answer("solve hanoi --brief", ""), "7 AC\n");
    assert_eq!(answer("solve hanoi --brief --to A AAA", ""), "0\n");
    assert_eq!(answer("solve hanoi --brief --disks 64", ""), "18446744073709551615 AB\n");
}

#[test]
fn it_streams_and_ends_quietly_when_the_pipe_closes() {
    let mut child = pavilion("solve hanoi --disks 64").spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap(), "move 1 from A to B");
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn bad_input_gets_one_line_that_names_the_cause() {
    assert_refused("solve hanoi --disks 65", "", "--disks");
    assert_refused("solve hanoi --disks -1", "", "--disks");
    assert_refused("solve hanoi --from C", "", "must differ");
    assert_refused("solve hanoi --to X", "", "'X' is not a peg");
    assert_refused("solve hanoi --brief -", "AAA\nAXA\n", "line 2: 'X' is not a peg");
}
