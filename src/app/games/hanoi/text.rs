//! The Tower of Hanoi in words.

use pavilion_core::hanoi::{Disk, Hanoi, Move, Options, Peg, Position, Refusal, Transfer, Variant};
use pavilion_core::session::Session;
use pavilion_core::tree::Ply;
use tr::tr;

use super::par::par;
use super::picture::TowerPicture;
use crate::page::text::{against_par, sentences};
use crate::page::{Rules, Words};

/// A move with its number.
pub type Step = (u128, Disk, Move);

pub fn step((number, disk, Move { from, to }): Step) -> String {
    tr!("{number}. Disk {disk}, {from} → {to}", number, disk, from, to)
}

pub fn step_of(ply: &Ply<Hanoi>) -> Step {
    (ply.number.into(), ply.before.tower.top(ply.action.from).unwrap_or(Disk(0)), ply.action)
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
                "The classic rule, with a peg D. Park the top of the tower on one spare peg, carry the rest with the other three, and bring the top back. Ten disks take 49 moves instead of 1,023."
            ),
        ),
        (
            name(Variant::Adjacent),
            tr!(
                "A disk goes only between A and B, or between B and C, as the arrows on the stand show. From A to C, three disks take 26 moves and pass through every position there is."
            ),
        ),
        (
            name(Variant::Cyclic),
            tr!(
                "A disk goes only the way the arrows point: from A to B, from B to C, and from C back to A. Three disks take 15 moves from A to B, and 21 from A to C."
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

impl Words for Hanoi {
    fn title() -> String {
        tr!("Tower of Hanoi")
    }

    fn tagline() -> String {
        tr!("Move the tower, one disk at a time")
    }

    fn aim() -> String {
        tr!("Move the tower a disk at a time, never a larger on a smaller.")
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
                tr!("Moves and records"),
                tr!(
                    "An undo or a redo counts as a move too. Three disks can be done in 7 moves, which is their par, and each further disk doubles that and adds one. Records rank by moves, then by time. A game with a hint or Show Me sets no record."
                ),
            ),
            (
                tr!("The secret"),
                tr!(
                    "To move a tower, first move everything above its largest disk to the spare peg. Move the largest disk. Then move the smaller tower on top of it, in just the same way. Choose Watch and Inside to see this recursion at work."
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

    fn progress(session: &Session<Self>) -> String {
        let moves = session.contest().steps();
        match session.contest().outcome() {
            Some(_) => tr!("Solved in {n} move" | "Solved in {n} moves" % moves),
            None => tr!("{n} move so far" | "{n} moves so far" % moves),
        }
    }

    fn status(session: &Session<Self>) -> String {
        let (steps, Options { to: goal, scramble, variant, .. }) =
            (session.steps_on_show(), *session.options());
        let Some(best) = par(session) else {
            return match session.outcome() {
                Some(_) => tr!("Solved in {n} move" | "Solved in {n} moves" % steps),
                None => tr!("Gather the disks on peg {goal}.", goal),
            };
        };
        match session.outcome() {
            Some(_) => {
                let solved = tr!("Solved in {n} move!" | "Solved in {n} moves!" % steps);
                sentences(&solved, &against_par(steps, best))
            }
            None if steps == 0 => {
                let aim = match scramble {
                    Some(_) => tr!("Gather the disks on peg {goal}.", goal),
                    None => tr!("Move the tower to peg {goal}.", goal),
                };
                let how = match variant {
                    Variant::Adjacent | Variant::Cyclic => summary(variant),
                    _ => tr!("Drag a disk, or click two pegs."),
                };
                sentences(&aim, &how)
            }
            None => {
                tr!(
                    "Move the tower to peg {goal}. Moves: {steps}, fewest: {best}.",
                    goal,
                    steps,
                    best
                )
            }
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

    fn entry(_: &Options, ply: &Ply<Self>) -> String {
        step(step_of(ply))
    }
}
