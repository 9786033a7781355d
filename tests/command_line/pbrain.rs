//! `pbrain-pavilion` as a process, for what the protocol's own tests cannot show.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

#[test]
fn the_least_memory_is_enough_for_renju() {
    let mut engine = Command::new(env!("CARGO_BIN_EXE_pbrain-pavilion"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = engine.stdin.take().unwrap();
    let commands = "INFO max_memory 8388608\nINFO rule 4\nINFO max_node 100000\nSTART 15\nTURN 7,7";
    writeln!(input, "{commands}").unwrap();
    let reply = BufReader::new(engine.stdout.take().unwrap()).lines().nth(1).unwrap().unwrap();
    let status = std::fs::read_to_string(format!("/proc/{}/status", engine.id())).unwrap();
    drop(input);
    engine.wait().unwrap();

    assert!(reply.split(',').all(|number| number.parse::<u8>().is_ok()), "{reply}");
    // The program's own pages take the other half, and more than that in a debug build.
    let own = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
    let kilobytes: u32 = own.trim_end_matches("kB").trim().parse().unwrap();
    assert!(kilobytes < 4096, "{kilobytes}");
}
