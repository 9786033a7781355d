//! Fives, fours and threes.

use pavilion_core::gomoku::Gomoku;
use tr::tr;

use super::{Goal, as_black, as_white, rows, win_in};
use crate::page::learn::Exercise;

pub fn all() -> Vec<Exercise<Gomoku>> {
    [five, four, win_first, open_four, open_three, closed_three, be_quicker, which_end]
        .map(|lesson| lesson())
        .into()
}

fn five() -> Exercise<Gomoku> {
    Exercise::lesson("five", tr!("Five in a row"), [
        as_black("f8 g8 h8 i8 ; e8 g7 h9 i6", tr!("You are Black. Five stones in a row win. Click where two lines cross, to make five."))
            .task(win_in(1), tr!("Five across.")),
        as_black("f6 g7 i9 j10 ; g8 h7 j9 e6", tr!("A row can also go down or on a slant, and the last stone can fill a gap. Make five."))
            .task(win_in(1), tr!("Slants are the easiest rows to overlook.")),
    ])
}

fn four() -> Exercise<Gomoku> {
    Exercise::lesson(
        "four",
        tr!("Block a four"),
        [
            as_black(
                "e7 g8 h8 i10 ; f7 g7 h7 i7",
                tr!("White has a four: one more stone makes five. You are Black. Block it."),
            )
            .lighting(rows("f7-i7"))
            .task(Goal::Defend, tr!("A four must be blocked at once.")),
            as_black(
                "g8 i8 j7 f10 ; h5 h6 h8 h9",
                tr!("A four can have a gap in it. Find White’s four, and block it."),
            )
            .task(Goal::Defend, tr!("Count the stones on both sides of a gap.")),
        ],
    )
}

fn win_first() -> Exercise<Gomoku> {
    Exercise::lesson(
        "win-first",
        tr!("Win before you block"),
        [as_black(
            "f9 g9 h9 j9 k6 ; g6 h6 i6 j6 e9",
            tr!(
                "You both have a four, and it is your turn, as Black. What is better than blocking?"
            ),
        )
        .task(win_in(1), tr!("Look for your own five first, and only then for your opponent’s."))],
    )
}

fn open_four() -> Exercise<Gomoku> {
    Exercise::lesson("open-four", tr!("The open four"), [
        as_black("g8 h8 i8 ; g7 h9 j6", tr!("You are Black. Make a four that is open at both ends. White can block only one end, and you win at the other."))
            .nudge(tr!("Put your stone right next to your three, with no gap.")).task(win_in(2), tr!("An open four cannot be stopped.")),
        as_black("g7 h8 j10 ; g8 i7 j9", tr!("Your three black stones have a gap. Make an open four, and then five."))
            .task(win_in(2), tr!("Three stones that can become an open four are called an open three.")),
    ])
}

fn open_three() -> Exercise<Gomoku> {
    Exercise::lesson("open-three", tr!("Block an open three"), [
        as_black("g7 h9 j6 ; g8 h8 i8", tr!("White has an open three. If you wait, it becomes an open four. You are Black: block it now."))
            .lighting(rows("g8-i8"))
            .task(Goal::Defend, tr!("Block a three before it grows. Waiting for the four is too late.")),
        as_black("h7 i10 f9 ; g10 h9 j7", tr!("White has another open three, this time with a gap. Find it, and block it."))
            .task(Goal::Defend, tr!("A three with a gap can be blocked in the gap or at either end.")),
    ])
}

fn closed_three() -> Exercise<Gomoku> {
    Exercise::lesson("closed-three", tr!("Which three is the threat?"), [
        as_black("d12 g10 j8 j5 h7 ; e12 f12 g12 k5 k6 k7", tr!("White has two rows of three. One is closed at an end, so it can only become a four that you can block. You are Black: stop the other."))
            .task(Goal::Defend, tr!("A closed three can wait. An open three cannot.")),
    ])
}

fn be_quicker() -> Exercise<Gomoku> {
    Exercise::lesson("be-quicker", tr!("Get there first"), [
        as_black("g9 h9 i9 f5 ; h6 i6 j6 f10", tr!("You both have an open three, and it is your turn, as Black. Do not block: win in two moves."))
            .nudge(tr!("Turn your own three into an open four.")).task(win_in(2), tr!("A four is quicker than a three, so White had no time.")),
    ])
}

fn which_end() -> Exercise<Gomoku> {
    Exercise::lesson("which-end", tr!("Which end to block"), [
        as_black("g9 h7 i6 i9 j7 ; g8 h8 i8 k9 k10", tr!("White’s open three has two ends, and other white stones wait near one of them. You are Black: block on that side."))
            .lighting(rows("g8-i8"))
            .task(Goal::Defend, tr!("If you had blocked the other end, White would have played k8 and made two threats at once.")),
        as_white("h7 j11 h11 j10 g8 k10 f9 i6 g10", tr!("Black has an open three. You are White, and only one end is safe to block. Look for the block that also attacks."))
            .task(Goal::Defend, tr!("That block makes an open three of your own, so Black must stop and answer you.")),
    ])
}
