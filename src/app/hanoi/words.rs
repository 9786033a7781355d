//! The Tower of Hanoi in words.

use pavilion_core::hanoi::{Hanoi, Move, Options, Peg, Position, Refusal, Transfer};
use pavilion_core::play::Play;
use tr::tr;

use super::inside::Step;
use super::kit::best_possible;
use super::picture::TowerPicture;
use crate::shell::page::{Rules, Words};

pub fn step((number, disk, Move { from, to }): Step) -> String {
    tr!("Step {number}: disk {disk}, {from} → {to}", number, disk, from, to)
}

pub fn step_at(play: &Play<Hanoi>, index: usize) -> Option<Step> {
    let entry = play.history().entries().get(index)?;
    Some((index as u128 + 1, entry.after.tower.top(entry.action.to)?, entry.action))
}

impl Words for Hanoi {
    fn title() -> String {
        tr!("Tower of Hanoi")
    }

    fn tagline() -> String {
        tr!("Move the tower, one disk at a time")
    }

    fn rules() -> Rules {
        let tower = Transfer { disks: 4, from: Peg::A, to: Peg::C }.tower_after(2);
        let mut picture = TowerPicture::new(tower, Peg::C);
        picture.hint = Some(Move { from: Peg::B, to: Peg::C });
        let sections = vec![
            (
                tr!("The aim"),
                tr!(
                    "Move the whole tower to the goal peg. Take one disk at a time, always from the top of a stack, and never put a larger disk on a smaller one."
                ),
            ),
            (
                tr!("Moving a disk"),
                tr!(
                    "Drag it, or click its peg and then another. With the keyboard, type the two pegs, as AC or 13, or use the arrows and Space. Choosing the same peg twice puts the disk back."
                ),
            ),
            (
                tr!("Steps and records"),
                tr!(
                    "Every move, undo and redo is a step. Three disks can be done in 7 steps, and each further disk doubles that and adds one. Records rank by steps, then by time. A game with a hint or Finish for Me sets no record."
                ),
            ),
            (
                tr!("The secret"),
                tr!(
                    "To move a tower, first move everything above its largest disk to the spare peg. Move the largest disk. Then move the smaller tower on top of it, in just the same way. Choose Watch and the inside view to see this recursion at work."
                ),
            ),
        ];
        Rules {
            picture: Box::new(picture),
            caption: tr!("Disk 1 may go on disk 2, because it is smaller."),
            sections,
        }
    }

    fn setup(&Options { disks, from, to }: &Options) -> String {
        tr!("{n} disk, {from} to {to}" | "{n} disks, {from} to {to}" % disks, from, to)
    }

    fn score_heading() -> String {
        tr!("Steps")
    }

    fn progress(play: &Play<Self>) -> String {
        match play.outcome() {
            Some(_) => tr!("Solved in {n} step" | "Solved in {n} steps" % play.steps()),
            None => tr!("{n} step so far" | "{n} steps so far" % play.steps()),
        }
    }

    fn status(play: &Play<Self>) -> String {
        let (steps, best, goal) = (play.steps(), best_possible(play), play.options().to);
        match play.outcome() {
            Some(_) if u128::from(steps) == best => {
                tr!("Solved in {n} step, the best possible!"
                    | "Solved in {n} steps, the best possible!" % steps)
            }
            Some(_) => tr!(
                "Solved in {n} step. The best possible is {best}."
                    | "Solved in {n} steps. The best possible is {best}." % steps,
                best
            ),
            None if steps == 0 => {
                tr!("Move the tower to peg {goal}. Drag a disk, or click two pegs.", goal)
            }
            None => tr!(
                "Move the tower to peg {goal}. Steps: {steps}, best possible: {best}.",
                goal,
                steps,
                best
            ),
        }
    }

    fn refusal(refusal: &Refusal) -> String {
        match *refusal {
            Refusal::EmptyPeg(peg) => tr!("Peg {peg} has no disk to take.", peg),
            Refusal::TooLarge { disk, onto } => {
                tr!("Disk {disk} is larger than disk {onto}, so it cannot go on top.", disk, onto)
            }
            Refusal::SamePeg => tr!("The disk is already on that peg."),
        }
    }

    fn entry(play: &Play<Self>, index: usize) -> String {
        step_at(play, index).map(step).unwrap_or_default()
    }

    fn hint(position: &Position, Move { from, to }: Move) -> String {
        let disk = position.tower.top(from).map_or(0, |disk| disk.0);
        let left = position.solution().length();
        tr!(
            "Move disk {disk} from {from} to {to}. {n} move to go."
                | "Move disk {disk} from {from} to {to}. {n} moves to go." % left,
            disk,
            from,
            to
        )
    }
}
