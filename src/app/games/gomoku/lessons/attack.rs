//! Double threats and chains, and how to meet them.

use pavilion_core::gomoku::Gomoku;
use tr::tr;

use super::{Goal, as_black, as_white, rows, win_in};
use crate::page::learn::Exercise;

pub fn all() -> Vec<Exercise<Gomoku>> {
    [double_four, four_three, double_three, see_it_coming, fours, more_fours, threats, counter_four]
        .map(|lesson| lesson())
        .into()
}

fn double_four() -> Exercise<Gomoku> {
    Exercise::lesson("double-four", tr!("Two fours at once"), [
        as_black("f8 g8 h8 i9 i10 i11 ; e8 i12 g9 h6 k9 f11", tr!("You are Black, with two closed threes. Play where they meet, to make two fours with one stone. Then make five."))
            .lighting(rows("f8-h8 i9-i11"))
            .nudge(tr!("Find the empty point that lies on both of your rows.")).task(win_in(2), tr!("One stone cannot block two fours.")),
    ])
}

fn four_three() -> Exercise<Gomoku> {
    Exercise::lesson("four-three", tr!("The four-three"), [
        as_black("f8 g8 h8 i9 i10 ; e8 g9 h6 k9 f11", tr!("You are Black. Make a four and an open three with one stone. White must block the four, and the three then wins."))
            .lighting(rows("f8-h8 i9-i10"))
            .task(win_in(3), tr!("That is a four-three, the most common way to win.")),
        as_black("g7 i7 g8 g6 h8 f6 e6 i8 f7 h9 e7 d7 e8 e9 c5 f8 d5 c4", tr!("Real games are more crowded. You are Black: find the four-three, and win in three moves."))
            .task(win_in(3), tr!("Look for the point where a closed three meets two stones that have room at both ends.")),
    ])
}

fn double_three() -> Exercise<Gomoku> {
    Exercise::lesson("double-three", tr!("The double three"), [
        as_black("g8 h8 i9 i10 ; g9 h6 k9 f11", tr!("You are Black. Make two open threes with one stone. White can block only one, and the other wins."))
            .lighting(rows("g8-h8 i9-i10"))
            .nudge(tr!("Find the empty point that lies on both of your rows.")).task(win_in(3), tr!("That is a double three.")),
        as_white("h8 i6 f9 k9 e5 ; g6 h7 j7 k6", tr!("You are White. Your two pairs point at the same place. Make a double three there, and win in three moves."))
            .task(win_in(3), tr!("A double three makes no four, so check first that your opponent has no fours to play.")),
    ])
}

fn see_it_coming() -> Exercise<Gomoku> {
    Exercise::lesson("see-it-coming", tr!("See it coming"), [
        as_white("f8 g8 h8 i9 i10 ; e8 h9 g7 k10", tr!("You are White. Black has no open three, but is ready to make a four-three. Find the place, and spoil it."))
            .task(Goal::Defend, tr!("Before you move, ask what your opponent wants to play next.")),
    ])
}

fn fours() -> Exercise<Gomoku> {
    Exercise::lesson("chain-of-fours", tr!("A chain of fours"), [
        as_black("f6 g6 h6 i7 i8 j10 k11 ; e6 i5 g9 l7 c10 c11 c12", tr!("You are Black. White has an open three, but must block your fours first. Play i6, where column i meets row 6. Then play i9, and go on to win."))
            .task(win_in(4), tr!("White never had a choice. Players call this VCF: victory by continuous fours.")),
    ])
}

fn more_fours() -> Exercise<Gomoku> {
    Exercise::lesson("longer-chain", tr!("Think the chain through"), [
        as_black("e4 e8 k8 j9 f5 g8 f4 f8 h8 g6 g4 h4 e6 d7 f6 d8 c8 f7", tr!("You are Black. Find all your closed threes, and picture each four and its block before you play. Win in four moves."))
            .task(win_in(4), tr!("A four that leads nowhere is wasted, so think to the end first.")),
        as_white("k11 e6 f4 f7 e5 d7 d5 f5 g4 c7 b7 c6 c5 f6 b5 a5 d6", tr!("You are White, and this chain is longer. Start at e7, and keep making fours. Win in five moves."))
            .task(win_in(5), tr!("Each four left a stone for a later one to use.")),
    ])
}

fn threats() -> Exercise<Gomoku> {
    Exercise::lesson("chain-of-threats", tr!("A chain of threats"), [
        as_black("i8 i7 i11 g9 h8 h7 j8 k8 j7 g8 j10 j9 g10 h9", tr!("An open three must be answered too. You are Black: block White’s three at i9, which makes a threat of your own. Keep threatening, and win in four moves."))
            .task(win_in(4), tr!("Players call this VCT: victory by continuous threats.")),
        as_black("f8 k10 i10 k11 f10 k12 k9 k13 k14 l12 f9 f11 g8 f7", tr!("A three can be blocked in more than one way, so you need an answer to each. You are Black: start at g10, and win in four moves."))
            .task(win_in(4), tr!("As long as you threaten, your opponent only gets to answer.")),
    ])
}

fn counter_four() -> Exercise<Gomoku> {
    Exercise::lesson("counter-four", tr!("Defend with a four"), [
        as_black("f4 f5 f6 g8 h6 j9 ; f3 g7 h7 i7 m10 m11 m12", tr!("White has two open threes, and a plain block is too slow. You are Black: block one with a stone that also makes a four. Then block the other."))
            .lighting(rows("g7-i7 m10-m12"))
            .task(Goal::Defend, tr!("The four won you the time to block twice.")),
    ])
}
