//! A fixed amount of search, for timing it and for noticing any change in what it does.

use std::io::{self, Write};
use std::time::Instant;

use pavilion_core::gomoku::{Rule, read_position};
use pavilion_core::stop::Stop;
use pavilion_engine::{Engine, Limit};

use crate::Fallible;

const POSITIONS: [(Rule, u8, &str); 6] = [
    (Rule::Freestyle, 15, "c3 e5 d6 f4"),
    (Rule::Freestyle, 15, "h2 h4 j3 g3 i5 f5 e6"),
    (Rule::Freestyle, 15, "h8 h9 b2 i8 g10 j9"),
    (Rule::Freestyle, 20, "c10 d11 b13 e9 d8"),
    (Rule::Standard, 15, "m12 k11 l9 j12 k13"),
    (Rule::Renju, 15, "h8 i9 j6 i7 i8 j8 k9"),
];

#[derive(clap::Args)]
pub struct Bench {
    /// Nodes for each position
    #[arg(long, default_value_t = 1_000_000)]
    nodes: u64,
}

impl Bench {
    pub fn run(self) -> Fallible {
        let mut out = io::stdout();
        let (mut nodes, mut signature) = (0, 0u32);
        let started = Instant::now();
        for (rule, size, moves) in POSITIONS {
            let position = read_position(moves, size, rule)?;
            let analysis =
                Engine::new().analyse(&position, Limit::Nodes(self.nodes), &Stop::default());
            let line: Vec<String> = analysis.line.iter().map(ToString::to_string).collect();
            let summary = format!("depth {:2}  {}", analysis.depth, line.join(" "));
            writeln!(out, "{:9} {summary}", rule.key())?;
            nodes += analysis.nodes;
            signature =
                summary.bytes().fold(signature, |sum, byte| sum.wrapping_mul(31) ^ u32::from(byte));
        }
        let speed = nodes as f64 / started.elapsed().as_secs_f64();
        Ok(writeln!(out, "{nodes} nodes, {speed:.0} nodes a second, signature {signature:08x}")?)
    }
}
