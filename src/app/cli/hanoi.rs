//! `pavilion solve hanoi`.

use std::collections::HashMap;
use std::io::{self, Write};

use clap::Args;
use pavilion_core::hanoi::{Disk, MOST_DISKS, Move, Options, Peg, Solution, Tower, Transfer};

use super::positions::Positions;
use super::{Failure, Output};

/// Transfers of this many disks are written out once and then reused; each is about 78 kB.
const BLOCK_DISKS: u8 = 12;
const PIPE_BYTES: usize = 1 << 20;

#[derive(Debug, Args)]
#[command(after_help = "POSITION gives each disk's peg, smallest disk first, as in CAB.")]
pub struct Arguments {
    /// The number of disks, from 1 to 64
    #[arg(long, value_name = "N", default_value_t = 3, allow_negative_numbers = true,
        value_parser = clap::value_parser!(u8).range(1..=i64::from(MOST_DISKS)))]
    disks: u8,
    /// The peg that the tower starts on
    #[arg(long, value_name = "PEG", default_value = "A")]
    from: Peg,
    /// The peg that it must reach
    #[arg(long, value_name = "PEG", default_value = "C")]
    to: Peg,
    /// The number of pegs
    #[arg(long, default_value = "3", value_parser = ["3"])]
    pegs: String,
    /// Which moves are allowed
    #[arg(long, default_value = "classic", value_parser = ["classic"])]
    rule: String,
    #[command(flatten)]
    positions: Positions,
}

pub fn solve(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    // A larger pipe means fewer switches between writer and reader. Other outputs refuse.
    rustix::pipe::fcntl_setpipe_size(output.get_ref(), PIPE_BYTES).ok();
    let &Arguments { disks, from, to, .. } = arguments;
    let mut blocks = Blocks::default();
    arguments.positions.answer_each(output, |position, output| {
        let tower: Tower = match position {
            Some(position) => position.parse()?,
            None => Options { disks, from, to }.transfer(MOST_DISKS)?.tower_after(0),
        };
        let solution = Solution::new(&tower, to);
        if arguments.positions.brief {
            let best = solution.moves().next().map(|(_, best)| format!(" {best}"));
            return Ok(writeln!(output, "{}{}", solution.length(), best.unwrap_or_default())?);
        }
        for &(first, cover) in &solution.stages {
            write_move(output, first)?;
            blocks.write(output, cover)?;
        }
        Ok(())
    })
}

fn write_move(output: &mut impl Write, (disk, Move { from, to }): (Disk, Move)) -> io::Result<()> {
    writeln!(output, "move {disk} from {from} to {to}")
}

#[derive(Default)]
struct Blocks(HashMap<Transfer, Vec<u8>>);

impl Blocks {
    fn write(&mut self, output: &mut Output, transfer: Transfer) -> io::Result<()> {
        if transfer.disks > BLOCK_DISKS {
            let (clear, largest, cover) = transfer.parts();
            self.write(output, clear)?;
            write_move(output, largest)?;
            return self.write(output, cover);
        }
        let block = self.0.entry(transfer).or_default();
        if block.is_empty() {
            transfer.moves().try_for_each(|step| write_move(block, step))?;
        }
        output.write_all(block)
    }
}
