//! What a problem practises.

/// Each game's are together, in the order in which they are taught.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Theme {
    /// Hanoi: a tower that is a few moves from its end.
    LastMoves,
    /// The shortest way until the largest disk has moved.
    FreeDisk,
    NextMove,
    /// The rest of a perfect solution.
    Halfway,
    Scramble,
    /// A scramble in one of the variants.
    OtherRules,
    /// Pegs.
    FewPegs,
    SmallBoard,
    OnlyJump,
    PackageOfThree,
    PackageOfSix,
    PackageL,
    ManyPegs,
    /// Gomoku.
    Five,
    BlockFour,
    OpenFour,
    BlockThree,
    FourThree,
    Fours,
    Threats,
    /// Black wins under Renju, on a board with forbidden points.
    Forbidden,
    /// White wins because Black's block is forbidden.
    Trap,
    OnlyDefence,
    /// Three in a row.
    Win,
    Block,
    Fork,
    StopFork,
    /// In three or four moves, on a larger board.
    LongWin,
}

/// In the order of the variants, each with its key and its task.
const ALL: [(Theme, &str, &str); 28] = [
    (Theme::LastMoves, "last-moves", "finish"),
    (Theme::FreeDisk, "free-disk", "free-disk"),
    (Theme::NextMove, "next-move", "next-move"),
    (Theme::Halfway, "halfway", "finish"),
    (Theme::Scramble, "scramble", "finish"),
    (Theme::OtherRules, "other-rules", "finish"),
    (Theme::FewPegs, "few-pegs", "leave-one"),
    (Theme::SmallBoard, "small-board", "leave-one"),
    (Theme::OnlyJump, "only-jump", "keep-win"),
    (Theme::PackageOfThree, "package-of-three", "leave-one"),
    (Theme::PackageOfSix, "package-of-six", "leave-one"),
    (Theme::PackageL, "package-l", "leave-one"),
    (Theme::ManyPegs, "many-pegs", "leave-one"),
    (Theme::Five, "five", "win-in-one"),
    (Theme::BlockFour, "block-four", "defend"),
    (Theme::OpenFour, "open-four", "win-by-fours"),
    (Theme::BlockThree, "block-three", "defend"),
    (Theme::FourThree, "four-three", "win-by-fours"),
    (Theme::Fours, "fours", "win-by-fours"),
    (Theme::Threats, "threats", "win-by-threats"),
    (Theme::Forbidden, "forbidden", "win-by-fours"),
    (Theme::Trap, "trap", "win-by-threats"),
    (Theme::OnlyDefence, "only-defence", "defend"),
    (Theme::Win, "win", "win-in-one"),
    (Theme::Block, "block", "defend"),
    (Theme::Fork, "fork", "win"),
    (Theme::StopFork, "stop-fork", "defend"),
    (Theme::LongWin, "long-win", "win"),
];

impl Theme {
    /// Its name in the files and on the command line.
    pub fn key(self) -> &'static str {
        ALL[self as usize].1
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Some(ALL.iter().find(|(_, own, _)| *own == key)?.0)
    }

    /// What is asked, as `pavilion problems` prints it.
    pub fn task(self) -> &'static str {
        ALL[self as usize].2
    }

    pub fn is_defence(self) -> bool {
        self.task() == "defend"
    }
}
