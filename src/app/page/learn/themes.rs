//! The themes and grades of problems, in words.

use pavilion_problems::Theme;
use tr::tr;

pub fn name(theme: Theme) -> String {
    match theme {
        Theme::LastMoves => tr!("The last moves"),
        Theme::FreeDisk => tr!("Free the big disk"),
        Theme::NextMove => tr!("Which move is next?"),
        Theme::Halfway => tr!("From halfway"),
        Theme::Scramble => tr!("Scrambled towers"),
        Theme::OtherRules => tr!("Other rules"),
        Theme::FewPegs => tr!("A few pegs"),
        Theme::SmallBoard => tr!("Small boards"),
        Theme::OnlyJump => tr!("The only jump"),
        Theme::PackageOfThree => tr!("The package of three"),
        Theme::PackageOfSix => tr!("The package of six"),
        Theme::PackageL => tr!("The L package"),
        Theme::ManyPegs => tr!("Many pegs"),
        Theme::Five => tr!("Five in a row"),
        Theme::BlockFour => tr!("Block a four"),
        Theme::OpenFour => tr!("The open four"),
        Theme::BlockThree => tr!("Block an open three"),
        Theme::FourThree => tr!("The four-three"),
        Theme::Fours => tr!("Chains of fours"),
        Theme::Threats => tr!("Chains of threats"),
        Theme::Forbidden => tr!("Renju’s forbidden points"),
        Theme::Trap => tr!("Trapping Black"),
        Theme::OnlyDefence => tr!("The only defence"),
        Theme::Win => tr!("lesson" => "Win"),
        Theme::Block => tr!("lesson" => "Block"),
        Theme::Fork => tr!("lesson" => "Fork"),
        Theme::StopFork => tr!("Stop a fork"),
        Theme::LongWin => tr!("Think ahead"),
    }
}

pub fn grade(number: u8) -> String {
    tr!("Grade {number}", number)
}
