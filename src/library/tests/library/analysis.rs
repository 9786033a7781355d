//! Kept analysis.

use pavilion_core::gomoku::{Analysis, Memory, Verdict};

use super::*;

fn result(verdict: Verdict, line: &str, depth: u8) -> Analysis {
    Analysis {
        verdict,
        line: line.split(' ').map(|it| it.parse().unwrap()).collect(),
        depth,
        nodes: 1000,
    }
}

#[test]
fn a_result_is_found_again_in_any_orientation_and_only_a_surer_one_replaces_it() {
    let folder = tempfile::tempdir().unwrap();
    let (file, even) = (folder.path().join("analysis"), Verdict::Estimate { chance: 0.5 });
    let (played, mirrored) = (position("h8 h9 j10"), position("f10 h9 h8"));
    let keep = |it: Analysis| Kept::open(&file, "").keep(&played, &it);
    let recall = || Kept::open(&file, "").recall(&mirrored).unwrap();
    keep(result(even, "i9 g7", 12));
    keep(result(even, "a1", 11));
    assert_eq!(recall(), result(even, "g9 i7", 12));
    keep(result(Verdict::Loss { plies: 20 }, "a1", 3));
    keep(result(even, "i9", 40));
    keep(result(Verdict::Loss { plies: 22 }, "a2", 9));
    assert_eq!(recall(), result(Verdict::Loss { plies: 20 }, "o1", 3));

    assert_eq!(Kept::open(&file, "").proofs(Rule::Standard).unwrap().len(), 1);
    assert_eq!(Kept::open(&file, "another").recall(&played), None);
    assert_eq!(
        Kept::open(&file, "").recall(&read_position("h8 h9 j10", 15, Rule::Renju).unwrap()),
        None
    );
    assert_eq!(Kept::open(&file, "").recall(&position("h8 h9 j10 pass")), None);
}

#[test]
fn a_damaged_file_of_results_is_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    let (file, found) = (folder.path().join("analysis.sqlite"), result(Verdict::Draw, "a1", 1));
    std::fs::write(&file, [7; 5000]).unwrap();
    Kept::open(&file, "").keep(&position("h8 h9 j10"), &found);
    assert_eq!(Kept::open(&file, "").recall(&position("h8 h9 j10")), Some(found));
    assert_eq!(std::fs::read(file.with_extension("damaged")).unwrap(), [7; 5000]);
}
