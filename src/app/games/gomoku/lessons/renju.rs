//! Black's forbidden moves, and why openings have swaps.

use pavilion_core::gomoku::{Colour, Gomoku, Rule};
use tr::tr;

use super::{Goal, as_black, as_white, rows, set_out, win_in};
use crate::page::learn::{Exercise, Step};

pub fn all() -> Vec<Exercise<Gomoku>> {
    [double_three, double_four, overline, five_first, false_three, trap, swaps]
        .map(|lesson| lesson())
        .into()
}

fn black(stones: &str, text: String) -> Step<Gomoku> {
    set_out(Rule::Renju, Colour::Black, stones, text)
}

fn white(stones: &str, text: String) -> Step<Gomoku> {
    set_out(Rule::Renju, Colour::White, stones, text)
}

fn double_three() -> Exercise<Gomoku> {
    Exercise::lesson("forbidden-double-three", tr!("Renju: no double three"), [
        black("g8 h8 i9 i10 ; g9 h6 k9 f11", tr!("Renju is Gomoku with extra rules. Black goes first, so to be fair three kinds of move are forbidden to Black. One is the double three, marked in red."))
            .lighting(rows("g8-h8 i9-i10")),
        black("g8 h8 i6 i7 h9 ; j7 k6 l5 f11 e6", tr!("You are Black. Block White’s open three, without playing a forbidden point."))
            .task(Goal::Defend, tr!("A point is forbidden even when you only want to block there.")),
    ])
}

fn double_four() -> Exercise<Gomoku> {
    Exercise::lesson("forbidden-double-four", tr!("Renju: no double four"), [
        black("f8 g8 h8 i9 i10 i11 k7 ; e8 i12 g9 h5 l10 f11 m8", tr!("Black may not make two fours with one stone either: that point is marked 4·4. A four-three is allowed. Find one, and win in three moves."))
            .task(win_in(3), tr!("The four-three is the only double threat that Black may make.")),
    ])
}

fn overline() -> Exercise<Gomoku> {
    Exercise::lesson("overline", tr!("Renju: no more than five"), [
        black("e8 h8 i8 j8 ; g9 i6 k10 f6", tr!("Six or more in a row is an overline, and is forbidden to Black. So only one end of your three gives a real open four. You are Black: win in two moves."))
            .nudge(tr!("On the left, filling f8 would make six.")).task(win_in(2), tr!("On the other side, one of your two ways to finish would have made six.")),
        white("d8 g9 h7 i10 j6 f10 ; e8 f8 g8 i8 j8", tr!("Nothing is forbidden to White. You are White: win with six in a row."))
            .nudge(tr!("Look at the gap in your row.")).task(win_in(1), tr!("White may play double threes, double fours and overlines.")),
    ])
}

fn five_first() -> Exercise<Gomoku> {
    Exercise::lesson("five-first", tr!("Renju: five always wins"), [
        black("f8 g8 h8 j8 i9 i10 j9 k10 ; e8 k8 g9 h6 l9 f11 j6 h11", tr!("You are Black. One point makes two open threes, but has no red mark, because it also makes exactly five. Play it."))
            .task(win_in(1), tr!("Exactly five wins, whatever else the stone makes.")),
    ])
}

fn false_three() -> Exercise<Gomoku> {
    Exercise::lesson("false-three", tr!("Renju: the false three"), [
        black("f8 g8 h8 i9 i10 j7 k6 ; e8 g10 m4 h5 l9 f12 k11", tr!("The point i8 seems to make two threes. But the shaded one has no room to become an open four, so it does not count. You are Black: win in three moves."))
            .lighting(rows("h9-l5"))
            .task(win_in(3), tr!("A three counts only if it can really become an open four.")),
    ])
}

fn trap() -> Exercise<Gomoku> {
    Exercise::lesson("trap", tr!("Renju: trap Black"), [
        white("g8 h8 i9 i10 m4 ; j7 k6 l5 f11", tr!("You are White. Make a four whose only block is the point forbidden to Black. Then make five there."))
            .nudge(tr!("Leave the forbidden point empty, as the gap in your four.")).task(win_in(2), tr!("Black could not block without losing.")),
        white("j10 k12 k10 l10 k9 j12 i11 l8 k11 l12 i12", tr!("You are White. First make Black play a stone that creates a new forbidden point, then aim a four at it. Win in three moves."))
            .task(win_in(3), tr!("Black’s own strong shapes are where the traps lie.")),
    ])
}

fn swaps() -> Exercise<Gomoku> {
    Exercise::lesson("swaps", tr!("Why openings have swaps"), [
        as_black("h8 i8 j9 j10 ; e5 m5 d11 m13", tr!("This is not Renju, so a double three is allowed again. Black went first, and White has played too far away. You are Black: win in three moves."))
            .task(win_in(3), tr!("With no extra rules, a perfect Black player always wins. A computer has proved it.")),
        as_white("h8 l11 ; i9", tr!("So tournaments use swaps. One player sets out three stones, and the other chooses a colour. Whoever sets them out must make them fair, or be handed the worse side. Try Swap2 in New Game.")),
    ])
}
