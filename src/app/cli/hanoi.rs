//! `pavilion solve hanoi`.

use std::collections::HashMap;
use std::io::{self, Write};

use clap::Args;
use pavilion_core::hanoi::{
    Disk, MOST_DISKS, Move, Options, Part, Peg, Position, Transfer, Variant,
};
use pavilion_core::stop::Stop;

use super::positions::Positions;
use super::{Failure, Output};

/// Transfers of up to this many moves, about 78 kB, are written out once and then reused.
const BLOCK_MOVES: u128 = 4096;
const PIPE_BYTES: usize = 1 << 20;

#[derive(Debug, Args)]
#[command(
    after_help = "POSITION gives each disk's peg, smallest disk first, as in CAB. On four pegs, \
    the disks that must move have to be one full tower, or at most 12."
)]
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
    #[arg(long, default_value = "3", value_parser = ["3", "4"])]
    pegs: String,
    /// Which moves are allowed: any, only to a neighbour, or only A to B to C to A
    #[arg(long, default_value = "classic", value_parser = ["classic", "adjacent", "cyclic"])]
    rule: String,
    #[command(flatten)]
    positions: Positions,
}

impl Arguments {
    fn variant(&self) -> Result<Variant, Failure> {
        let named =
            |it: &Variant| it.rule() == self.rule && it.pegs().len().to_string() == self.pegs;
        Variant::ALL.into_iter().find(named).ok_or("four pegs use only the classic rule".into())
    }
}

pub fn solve(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    // A larger pipe means fewer switches between writer and reader. Other outputs refuse.
    rustix::pipe::fcntl_setpipe_size(output.get_ref(), PIPE_BYTES).ok();
    let &Arguments { disks, from, to, .. } = arguments;
    let (variant, mut blocks) = (arguments.variant()?, Blocks::default());
    variant.check_peg(to)?;
    arguments.positions.answer_each(output, |position, output| {
        let tower = match position {
            Some(position) => position.parse()?,
            None => Options { disks, from, to, variant, scramble: None }.transfer()?.tower_after(0),
        };
        variant.check_tower(&tower)?;
        let solution = Position { variant, tower, goal: to }.solve(&Stop::default())?;
        if arguments.positions.brief {
            let best = solution.moves().next().map(|(_, best)| format!(" {best}"));
            return Ok(writeln!(output, "{}{}", solution.length(), best.unwrap_or_default())?);
        }
        Ok(blocks.write(output, &solution.parts)?)
    })
}

fn write_move(output: &mut impl Write, (disk, Move { from, to }): (Disk, Move)) -> io::Result<()> {
    writeln!(output, "move {disk} from {from} to {to}")
}

#[derive(Default)]
struct Blocks(HashMap<Transfer, Vec<u8>>);

impl Blocks {
    fn write(&mut self, output: &mut Output, parts: &[Part]) -> io::Result<()> {
        parts.iter().try_for_each(|&part| match part {
            Part::Move(disk, step) => write_move(output, (disk, step)),
            Part::Call(transfer) if transfer.length() > BLOCK_MOVES => {
                self.write(output, &transfer.parts())
            }
            Part::Call(transfer) => {
                let block = self.0.entry(transfer).or_default();
                if block.is_empty() {
                    part.moves().try_for_each(|step| write_move(block, step))?;
                }
                output.write_all(block)
            }
        })
    }
}
