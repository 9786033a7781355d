//! `pavilion solve hanoi`.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};

use crate::*;

#[test]
fn it_agrees_with_the_reference() {
    let mut groups = BTreeMap::<String, (String, Vec<&str>)>::new();
    for case in cases(include_str!("../oracles/hanoi.txt")) {
        let [pegs, rule, start, goal, fewest] = case[..] else { panic!("{case:?}") };
        let arguments = format!("--pegs {pegs} --rule {rule} --to {}", &goal[..1]);
        let (input, expected) = groups.entry(arguments).or_default();
        *input += &format!("{start}\r\n");
        expected.push(fewest);
    }
    assert_eq!(groups.len(), 13);
    for (arguments, (input, expected)) in groups {
        let output = answer(&format!("solve hanoi --brief {arguments} -"), &input);
        let lengths: Vec<_> = output.lines().map(|line| line.split(' ').next().unwrap()).collect();
        assert_eq!(lengths, expected, "{arguments}");
    }
}

#[test]
fn the_variants_print_every_move_and_count_sixty_four_disks() {
    assert_eq!(
        answer("solve hanoi --rule cyclic --to B C", ""),
        "move 1 from C to A\nmove 1 from A to B\n"
    );
    assert_eq!(answer("solve hanoi --rule adjacent --disks 10", "").lines().count(), 59_048);
    assert_eq!(answer("solve hanoi --pegs 4 --disks 64 --to D", "").lines().count(), 18_433);
    let brief = answer("solve hanoi --brief --rule adjacent --disks 64", "");
    assert_eq!(brief, format!("{} AB\n", 3u128.pow(64) - 1));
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
    assert_refused("solve hanoi --pegs 4 --rule cyclic", "", "only the classic rule");
    assert_refused("solve hanoi --to D AB", "", "no peg D");
    assert_refused("solve hanoi ADA", "", "no peg D");
    assert_refused("solve hanoi --pegs 4 BAAAAAAAAAAAA", "", "too large to solve exactly");
    assert_refused("solve hanoi --from C", "", "must differ");
    assert_refused("solve hanoi --to X", "", "'X' is not a peg");
    assert_refused("solve hanoi --brief -", "AAA\nAXA\n", "line 2: 'X' is not a peg");
}
