//! The controls of Study and of a set-up.

use pavilion_controller::{Pen, StudyAction};
use pavilion_core::tree::Judgement;
use tr::tr;

use crate::page::text;
use crate::widgets::{Control, Spec};

pub const STEPS: [StudyAction; 4] =
    [StudyAction::Start, StudyAction::Back, StudyAction::Forward, StudyAction::End];
pub const JUDGEMENTS: [Judgement; 4] =
    [Judgement::Good, Judgement::Bad, Judgement::Interesting, Judgement::Doubtful];
pub const PENS: [Pen; 4] = [Pen::Letter, Pen::Triangle, Pen::Circle, Pen::Arrow];
pub const OF_SET_UP: [StudyAction; 2] = [StudyAction::CancelSetUp, StudyAction::FinishSetUp];

/// Those whose keys work wherever the keyboard is. The arrows work on the board and the list.
pub fn bound() -> Vec<StudyAction> {
    use StudyAction::{Comment, Delete, Draw, End, Judge, Promote, Restore, Start};
    [
        &[Start, End, Promote, Delete, Restore, Comment, Draw(Pen::Text)][..],
        &JUDGEMENTS.map(Judge),
        &PENS.map(Draw),
    ]
    .concat()
}

pub fn all() -> Vec<StudyAction> {
    use StudyAction::{Back, Forward, NextBranch, PlayFromHere, PreviousBranch};
    [&[Back, Forward, PreviousBranch, NextBranch][..], &bound(), &[PlayFromHere], &OF_SET_UP]
        .concat()
}

impl Control for StudyAction {
    fn spec(self) -> Spec {
        let (label, icon, keys): (_, _, &[_]) = match self {
            Self::Start => (tr!("Go to the Start"), "go-first", &["Home"]),
            Self::Back => (tr!("Previous Move"), "go-previous", &["Left"]),
            Self::Forward => (tr!("Next Move"), "go-next", &["Right"]),
            Self::End => (tr!("Go to the End"), "go-last", &["End"]),
            Self::PreviousBranch => (tr!("Previous Branch"), "", &["Up"]),
            Self::NextBranch => (tr!("Next Branch"), "", &["Down"]),
            Self::Promote => (tr!("Make Main Line"), "", &["<Alt>Up"]),
            Self::Delete => (tr!("Delete from Here"), "", &["Delete"]),
            Self::Restore => (tr!("Undo Deletion"), "", &["<Shift>Delete"]),
            Self::Comment => (tr!("Comment"), "", &["<Alt>c"]),
            Self::Judge(judgement) => (
                text::judgement(judgement),
                "",
                match judgement {
                    Judgement::Good | Judgement::VeryGood => &["<Alt>1"],
                    Judgement::Bad | Judgement::VeryBad => &["<Alt>2"],
                    Judgement::Interesting => &["<Alt>3"],
                    Judgement::Doubtful => &["<Alt>4"],
                },
            ),
            Self::Draw(Pen::Letter) => (tr!("Draw Letters"), "pavilion-letter", &["<Alt>5"]),
            Self::Draw(Pen::Triangle) => (tr!("Draw Triangles"), "pavilion-triangle", &["<Alt>6"]),
            Self::Draw(Pen::Circle) => (tr!("Draw Circles"), "pavilion-circle", &["<Alt>7"]),
            Self::Draw(Pen::Arrow) => (tr!("Draw Arrows"), "pavilion-arrow", &["<Alt>8"]),
            Self::Draw(Pen::Text) => (tr!("Write on Points"), "", &["<Alt>9"]),
            Self::PlayFromHere => (tr!("Play from Here"), "", &["<Ctrl>Return"]),
            Self::FinishSetUp => (tr!("Finish Set-up"), "", &["<Alt>f"]),
            Self::CancelSetUp => (tr!("Cancel"), "", &["<Alt>x"]),
        };
        Spec { label, icon, keys }
    }
}
