//! The Tower of Hanoi in words.

use pavilion_core::hanoi::{Hanoi, Move, Options, Peg, Position, Refusal, Transfer, Variant};
use pavilion_core::play::Play;
use tr::tr;

use super::inside::Step;
use super::kit::best_possible;
use super::picture::TowerPicture;
use crate::page::{GameText, Rules};

pub fn step((number, disk, Move { from, to }): Step) -> String {
    tr!("Step {number}: disk {disk}, {from} → {to}", number, disk, from, to)
}

pub fn step_at(play: &Play<Hanoi>, index: usize) -> Option<Step> {
    let entry = play.history().entries().get(index)?;
    Some((index as u128 + 1, entry.after.tower.top(entry.action.to)?, entry.action))
}

pub fn name(variant: Variant) -> String {
    match variant {
        Variant::Classic => tr!("Classic"),
        Variant::FourPegs => tr!("Four pegs"),
        Variant::Adjacent => tr!("Adjacent pegs only"),
        Variant::Cyclic => tr!("Cyclic moves"),
    }
}

pub fn summary(variant: Variant) -> String {
    match variant {
        Variant::Classic => tr!("Three pegs, and a disk may go to any of them."),
        Variant::FourPegs => tr!("A second spare peg makes the way far shorter."),
        Variant::Adjacent => tr!("A disk may go only to the peg next to it."),
        Variant::Cyclic => tr!("One way round: A to B, B to C, and C to A."),
    }
}

fn variant_rules() -> [(String, String); 4] {
    [
        (
            name(Variant::FourPegs),
            tr!(
                "The classic rule, with a peg D. Park the top of the tower on one spare peg, carry the rest with the other three, and bring the top back. Ten disks take 49 steps instead of 1,023."
            ),
        ),
        (
            name(Variant::Adjacent),
            tr!(
                "A disk goes only between A and B, or between B and C, as the arrows on the stand show. From A to C, three disks take 26 steps and pass through every position there is."
            ),
        ),
        (
            name(Variant::Cyclic),
            tr!(
                "A disk goes only the way the arrows point: from A to B, from B to C, and from C back to A. Three disks take 15 steps from A to B, and 21 from A to C."
            ),
        ),
        (
            tr!("Scrambled start"),
            tr!(
                "The largest disk starts on the start peg and the others at random. Gather them all on the goal. Restart keeps the scramble, and New Game deals another. It sets no record. Choose this and the other variants in New Game."
            ),
        ),
    ]
}

impl GameText for Hanoi {
    fn title() -> String {
        tr!("Tower of Hanoi")
    }

    fn tagline() -> String {
        tr!("Move the tower, one disk at a time")
    }

    fn rules() -> Rules {
        let (variant, goal) = (Variant::Classic, Peg::C);
        let tower = Transfer::new(variant, 4, Peg::A, goal).tower_after(2);
        let mut picture = TowerPicture::new(Position { variant, tower, goal });
        picture.hint = Some(Move { from: Peg::B, to: Peg::C });
        let mut sections = vec![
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
        sections.extend(variant_rules());
        Rules {
            picture: Box::new(picture),
            caption: tr!("Disk 1 may go on disk 2, because it is smaller."),
            sections,
        }
    }

    fn setup(&Options { disks, from, to, variant, scramble }: &Options) -> String {
        let tower = match scramble {
            Some(_) => {
                tr!("{n} scrambled disk, to {to}" | "{n} scrambled disks, to {to}" % disks, to)
            }
            None => tr!("{n} disk, {from} to {to}" | "{n} disks, {from} to {to}" % disks, from, to),
        };
        match variant {
            Variant::Classic => tower,
            _ => tr!("{variant}: {tower}", variant = name(variant), tower),
        }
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
        let (steps, Options { to: goal, scramble, variant, .. }) = (play.steps(), *play.options());
        let Some(best) = best_possible(play) else {
            return match play.outcome() {
                Some(_) => Self::progress(play),
                None => tr!("Gather the disks on peg {goal}.", goal),
            };
        };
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
                let aim = match scramble {
                    Some(_) => tr!("Gather the disks on peg {goal}.", goal),
                    None => tr!("Move the tower to peg {goal}.", goal),
                };
                let how = match variant {
                    Variant::Adjacent | Variant::Cyclic => summary(variant),
                    _ => tr!("Drag a disk, or click two pegs."),
                };
                tr!("two sentences" => "{aim} {how}", aim, how)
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
            Refusal::NoSuchPeg(peg) => tr!("There is no peg {peg} in this game.", peg),
            Refusal::NotAdjacent(Move { from, to }) => {
                tr!("Pegs {from} and {to} are not adjacent. Go by way of B.", from, to)
            }
            Refusal::AgainstCycle { from, next } => {
                tr!("Disks go one way round: from {from}, only to {next}.", from, next)
            }
        }
    }

    fn entry(play: &Play<Self>, index: usize) -> String {
        step_at(play, index).map(step).unwrap_or_default()
    }

    fn hint(position: &Position, Move { from, to }: Move) -> String {
        let disk = position.tower.top(from).map_or(0, |disk| disk.0);
        // The search that found the hint is kept, so its solution is known.
        let left = position.known_solution().map_or(0, |solution| solution.length());
        tr!(
            "Move disk {disk} from {from} to {to}. {n} move to go."
                | "Move disk {disk} from {from} to {to}. {n} moves to go." % left,
            disk,
            from,
            to
        )
    }
}
