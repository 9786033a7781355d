//! Three in a row's lessons, all on the 3×3 board.

use pavilion_core::tictactoe::{Options, TicTacToe};
use tr::tr;

use super::teacher::Goal;
use crate::page::learn::{Exercise, Step};

const TO_THE_END: Goal = Goal::Hold(u8::MAX);

pub fn all() -> Vec<Exercise<TicTacToe>> {
    [win, block, fork, stop_a_fork, never_lose].map(|lesson| lesson()).into()
}

fn after(moves: &str, text: String) -> Step<TicTacToe> {
    Step::new(Options::default(), text).after(moves)
}

fn win() -> Exercise<TicTacToe> {
    Exercise::lesson(
        "win",
        tr!("lesson" => "Win"),
        [
            after(
                "a1 a2 b1 b2",
                tr!("You are X. Three in a row wins. Click the cell that completes your row."),
            )
            .task(Goal::Win, tr!("Three across.")),
            after(
                "a1 c1 c3 a3",
                tr!("A line can also go down or on a slant. You are X: complete one."),
            )
            .task(Goal::Win, tr!("On every turn, look first for a line of your own to complete.")),
        ],
    )
}

fn block() -> Exercise<TicTacToe> {
    Exercise::lesson(
        "block",
        tr!("lesson" => "Block"),
        [
            after(
                "a1 b2 b1",
                tr!("You are O. X has two in a row, and will win next turn. Get in the way."),
            )
            .task(Goal::Hold(1), tr!("If you cannot win at once, block.")),
            after("a1 b2 a3", tr!("The gap can be in the middle. You are O: block X.")).task(
                Goal::Hold(1),
                tr!("Check every line that has two of your opponent’s marks."),
            ),
        ],
    )
}

fn fork() -> Exercise<TicTacToe> {
    Exercise::lesson("fork", tr!("lesson" => "Fork"), [
        after("a1 b1 b2 c3", tr!("You are X. Put one X where it gives you two ways to win. O can block only one, and you complete the other."))
            .task(Goal::Win, tr!("Two threats at once are called a fork.")),
        after("a1 b2 c3 c1", tr!("You are X, and must block. Can your block make a fork too? Go on to win."))
            .task(Goal::Win, tr!("A corner lies on three lines, so corners make good forks.")),
    ])
}

fn stop_a_fork() -> Exercise<TicTacToe> {
    Exercise::lesson("stop-a-fork", tr!("Stop a fork"), [
        after("b2 a1 c3", tr!("You are O. X would like to fork from an empty corner. Find a move that does not lose."))
            .task(Goal::Hold(1), tr!("X must now block your line, and that block makes no fork.")),
        after("a1 b2 c3", tr!("You are O. Both empty corners would give X a fork. Make two in a row, so that X has to block on a side."))
            .task(Goal::Hold(1), tr!("Against opposite corners, play on a side.")),
    ])
}

fn never_lose() -> Exercise<TicTacToe> {
    Exercise::lesson("never-lose", tr!("Never lose"), [
        after("a1", tr!("You are O. If X starts in a corner, take the centre. Then win if you can, block if you must, and stop forks. Play to the end."))
            .task(TO_THE_END, tr!("A draw is the best there is against good play.")),
        after("b2", tr!("You are O. If X starts in the centre, take a corner. Play to the end without losing."))
            .task(TO_THE_END, tr!("Another draw.")),
        after("b1", tr!("You are O. If X starts on a side, the centre is safe. Play to the end without losing."))
            .task(TO_THE_END, tr!("You can now answer every first move. For a harder game, choose a bigger board in New Game.")),
    ])
}
