//! The arguments that every `solve` shares: one position, or one a line from standard input.

use std::io::{self, BufRead, Read, Write};

use clap::Args;

use super::{Failure, Output};

const LONGEST_LINE: u64 = 64 * 1024;

#[derive(Debug, Args)]
pub struct Positions {
    /// Print one line a position: its value, then a best move if there is one
    #[arg(long)]
    pub brief: bool,
    /// The position to solve, or - to read one a line from standard input
    pub position: Option<String>,
}

impl Positions {
    /// Calls `answer` for each position in turn, or once with `None` if none was given.
    pub fn answer_each(
        &self,
        output: &mut Output,
        mut answer: impl FnMut(Option<&str>, &mut Output) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        if self.position.as_deref() != Some("-") {
            return answer(self.position.as_deref().map(str::trim), output);
        }
        let mut input = io::stdin().lock();
        for number in 1.. {
            let mut line = Vec::new();
            let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
            if length == 0 {
                break;
            } else if length as u64 == LONGEST_LINE {
                return Err(format!("line {number}: too long for a position").into());
            }
            let line = String::from_utf8_lossy(&line);
            let position = line.trim_start_matches('\u{feff}').trim();
            if position.is_empty() {
                continue;
            }
            answer(Some(position), output).map_err(|failure| match failure {
                _ if failure.is::<io::Error>() => failure,
                _ => format!("line {number}: {failure}").into(),
            })?;
            // A program at the other end may be waiting for this answer before it asks again.
            output.flush()?;
        }
        Ok(())
    }

    /// Prints a two-player position's value, then its best line or, in brief, its best move.
    pub fn write_verdict(
        &self,
        output: &mut Output,
        value: &str,
        line: &[impl ToString],
    ) -> Result<(), Failure> {
        let moves =
            line.iter().take(if self.brief { 1 } else { line.len() }).map(ToString::to_string);
        Ok(writeln!(output, "{}", spaced([value.to_owned()].into_iter().chain(moves)))?)
    }
}

pub fn spaced(words: impl Iterator<Item = impl ToString>) -> String {
    words.map(|word| word.to_string()).collect::<Vec<_>>().join(" ")
}
