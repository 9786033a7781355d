//! The Tower of Hanoi's lessons.

use pavilion_core::grid::Point;
use pavilion_core::hanoi::{Disk, Hanoi, Options, Peg, Tower, Variant};
use tr::tr;

use super::teacher::FINISH;
use super::teacher::Goal::{AnyWay, BestMoves};
use crate::page::Highlight;
use crate::page::learn::{Exercise, Step};

pub fn all() -> Vec<Exercise<Hanoi>> {
    [
        legend,
        two,
        three,
        smaller_tower,
        odd_and_even,
        rhythm,
        five,
        count,
        scrambled_start,
        other_rules,
    ]
    .map(|lesson| lesson())
    .into()
}

fn tower(disks: u8, text: String) -> Step<Hanoi> {
    Step::new(Options { disks, ..Options::default() }, text)
}

/// `pegs` has each disk's peg, smallest first. The largest must not be on C.
fn scrambled(pegs: &str) -> Options {
    let tower: Tower = pegs.parse().unwrap_or_default();
    let (disks, usual) = (tower.disks(), Options::default());
    let from = tower.peg_of(Disk(disks)).unwrap_or(usual.from);
    Options { disks, from, scramble: Some(tower), ..usual }
}

/// Outlines of the disks up to `largest`, on a peg.
fn outlines(peg: Peg, largest: u8) -> impl Iterator<Item = Highlight> {
    (1..=largest).map(move |disk| Highlight::Outline(Point::new(peg.index() as u8, disk)))
}

fn legend() -> Exercise<Hanoi> {
    Exercise::lesson("legend", tr!("The legend"), [
        tower(10, tr!("A story tells of monks who must move a tower of 64 golden disks to another peg. When they finish, the world will end.")),
        tower(1, tr!("Start with one disk. Move it to peg C: click the disk, then click peg C. You can also drag it, or type A and C."))
            .task(AnyWay, tr!("The disk is on C. The monks have 63 disks more.")),
        tower(2, tr!("There are two rules. Only one disk moves at a time, and a disk never goes on a smaller one. Watch."))
            .showing("AB AC BC"),
    ])
}

fn two() -> Exercise<Hanoi> {
    Exercise::lesson("two-disks", tr!("Two disks"), [
        tower(2, tr!("The big disk must go to C, but the small one is on top. Put the small disk where it is out of the way."))
            .task(BestMoves(1), tr!("Now the big disk is free, and C is empty for it.")),
        tower(2, tr!("Move the big disk to C, and put the small one back on top.")).after("AB")
            .task(FINISH, tr!("Three moves: out of the way, across, and back on top.")),
        Step::new(Options { disks: 2, to: Peg::B, ..Options::default() }, tr!("This time the tower must go to B. Use the same three steps."))
            .task(FINISH, tr!("The small disk waits on the peg that the big one does not need.")),
    ])
}

fn three() -> Exercise<Hanoi> {
    Exercise::lesson("three-disks", tr!("Three disks"), [
        tower(3, tr!("Disk 3 must go to C, so disks 1 and 2 must wait on B. Move that little tower to B, as you did before."))
            .lighting(outlines(Peg::B, 2))
            .task(BestMoves(3), tr!("Disk 3 is free.")),
        tower(3, tr!("Move disk 3 to C. Then bring the little tower on top of it.")).after("AC AB CB")
            .task(FINISH, tr!("You moved a tower of two, then one disk, then the tower of two again.")),
    ])
}

fn smaller_tower() -> Exercise<Hanoi> {
    Exercise::lesson("smaller-tower", tr!("A smaller tower and one disk"), [
        tower(4, tr!("A tower of four is a tower of three on one big disk. Forget the big disk, and move the tower of three to B."))
            .lighting(outlines(Peg::B, 3))
            .task(BestMoves(7), tr!("That was the puzzle that you had already solved.")),
        tower(4, tr!("Move the big disk to C. Then move the tower of three again, from B to C."))
            .after("AB AC BC AB CA CB AB")
            .task(FINISH, tr!("Every tower works like this: the smaller tower aside, the big disk across, the smaller tower on top.")),
    ])
}

fn odd_and_even() -> Exercise<Hanoi> {
    let first = BestMoves(1);
    Exercise::lesson("odd-and-even", tr!("Odd and even"), [
        tower(3, tr!("Where does the first move go? Count up from the bottom: disk 3 needs C, so disk 2 needs B, so disk 1 needs… Make that move."))
            .task(first, tr!("With an odd number of disks, the first move goes to the goal.")),
        tower(4, tr!("Now there are four. Disk 4 needs C, so disk 3 needs B, so disk 2 needs C, so disk 1 needs… Make that move."))
            .task(first, tr!("With an even number of disks, the first move goes to the other peg, not the goal.")),
        tower(7, tr!("Seven disks must go to C. Odd or even? Make the first move."))
            .task(first, tr!("Odd, so to the goal. Count a smaller tower in the same way: its goal is the peg where you want it.")),
    ])
}

fn rhythm() -> Exercise<Hanoi> {
    Exercise::lesson("rhythm", tr!("The rhythm of the smallest disk"), [
        tower(3, tr!("Watch disk 1. It makes every second move. With three disks it goes round A, C, B, A."))
            .showing("AC AB CB AC BA BC AC"),
        tower(3, tr!("Your turn. Move disk 1 round A, C, B, A. After each of its moves, move a different disk. Only one will be able to."))
            .task(FINISH, tr!("Small disk, other move, small disk, other move. That is all it takes.")),
        tower(4, tr!("With an even number of disks, disk 1 goes round the other way: A, B, C, A. Move the tower to C."))
            .task(FINISH, tr!("With the rhythm, you never need to look ahead.")),
    ])
}

fn five() -> Exercise<Hanoi> {
    Exercise::lesson(
        "five-disks",
        tr!("Five disks"),
        [
            tower(
                5,
                tr!("Five is odd, so disk 1 goes round A, C, B, A. Build the tower of four on B."),
            )
            .lighting(outlines(Peg::B, 4))
            .task(BestMoves(15), tr!("You are halfway there.")),
            tower(5, tr!("Disk 5 goes to C. Then keep the same rhythm to the end."))
                .after("AC AB CB AC BA BC AC AB CB CA BA CB AC AB CB")
                .task(FINISH, tr!("Five disks in 31 moves. Nobody can do it in fewer.")),
        ],
    )
}

fn count() -> Exercise<Hanoi> {
    Exercise::lesson("how-many-moves", tr!("Why 2ⁿ − 1 moves"), [
        tower(3, tr!("Two disks take 3 moves. For three disks, you move those two twice and the big disk once. Move the tower to C, and count."))
            .task(FINISH, tr!("3 + 1 + 3 makes 7. The big disk cannot move until the others are aside, so there is no shorter way.")),
        tower(6, tr!("Each new disk doubles the moves and adds one: 1, 3, 7, 15, 31. For three disks, that is 2 × 2 × 2 − 1. For n disks, multiply n twos and take one away. That is written 2ⁿ − 1.")),
        tower(10, tr!("The monks need 2⁶⁴ − 1 moves. At one move a second, that is about 585 billion years. The world is safe for now.")),
    ])
}

fn scrambled_start() -> Exercise<Hanoi> {
    Exercise::lesson("scrambled", tr!("From a scrambled start"), [
        Step::new(scrambled("BCA"), tr!("Look for the biggest disk that is not on C. It is disk 3, so all the smaller ones must gather on B. Get them there, and finish on C."))
            .task(FINISH, tr!("Always ask first what the biggest disk needs.")),
        Step::new(scrambled("CACB"), tr!("Disk 4 must go from B to C, so disks 1 to 3 must gather on A. Which disks are in the way of disk 3? Finish on C."))
            .task(FINISH, tr!("The same question solves any position, so a slip never spoils a game.")),
    ])
}

fn other_rules() -> Exercise<Hanoi> {
    let under = |variant, disks, to, text| {
        Step::new(Options { disks, to, variant, ..Options::default() }, text)
    };
    Exercise::lesson("other-rules", tr!("Other rules"), [
        under(Variant::FourPegs, 3, Peg::D, tr!("With four pegs, each small disk can wait on a peg of its own. Move the tower to D."))
            .task(FINISH, tr!("Five moves instead of seven.")),
        under(Variant::Adjacent, 2, Peg::C, tr!("Now a disk may go only to the peg next to it. Move the tower to C."))
            .task(FINISH, tr!("The big disk needed two steps, and the small one had to make way for both.")),
        under(Variant::Cyclic, 2, Peg::B, tr!("Now disks go only one way round: A to B, B to C, and C to A. Move the tower to B."))
            .task(FINISH, tr!("The rules change, but the question stays: what does the biggest disk need?")),
    ])
}
