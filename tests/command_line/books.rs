//! `pavilion merge`, `--defences`, and one player's moves.

use std::fs;

use crate::*;

#[test]
fn books_merge_in_the_first_ones_orientation_with_the_comments_of_both() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name).display().to_string()
    };
    let first = write("a.sgf", "(;GM[4]SZ[15]RU[Renju];B[hh](;W[hg];B[ig]C[Ours])(;W[ig]))");
    let second = write("b.sgf", "(;GM[4]SZ[15]PB[A]PW[B]RE[B+];B[hh];W[gh];B[gi]C[Theirs];W[ao])");
    let merged = answer(&format!("merge {first} {second} --to sgf"), "");
    assert!(
        merged.ends_with(";B[hh]\n(;W[hg];B[ig]C[Ours\n\nTheirs];W[oa])\n(;W[ig]))\n"),
        "{merged}"
    );
    assert!(!merged.contains("PB[") && merged.contains("RU[Renju]"));
    let library = run(&format!("merge {first} {second} --to lib"), "").stdout;
    assert!(library.starts_with(b"\xffRenLib") && library.windows(6).any(|it| it == b"Theirs"));

    let small = write("c.sgf", "(;GM[4]SZ[9];B[ee])");
    assert_refused(&format!("merge {first} {small} --to sgf"), "", "c.sgf: its board has 9 lines");
    let set_up = write("d.sgf", "(;GM[4]SZ[15]AB[aa][bb]AW[cc];W[ee])");
    assert_refused(
        &format!("merge {first} {set_up} --to sgf"),
        "",
        "d.sgf: it begins with stones set up",
    );
}

#[test]
fn defences_are_listed_on_one_line() {
    let positions = "h8 i8 j8 ; a1 a3\nh8 i8 j8 k8 ; a1 a3 a5\nh8 ; a1\n";
    let found = answer("solve gomoku --rule renju --defences --brief -", positions);
    assert_eq!(found, "g8 k8\nnone\nno-threat\n");
    let hurried =
        answer("solve gomoku --defences --by threats --time 1 --brief -", "h8 i9 j8 ; a1 o1\n");
    assert!(hurried.contains('?') || hurried == "none\n", "{hurried}");
}

#[test]
fn library_moves_follow_a_player_a_colour_and_a_rule() {
    let home = tempfile::tempdir().unwrap();
    let games = "(;GM[4]RU[Renju]PB[Li Wei]PW[Li Na]RE[B+];B[hh];W[hg])(;GM[4]RU[Freestyle]PB[Ann]PW[Li Wei]RE[W+];B[hh];W[ig])";
    fs::write(home.path().join("games.sgf"), games).unwrap();
    let library = |arguments: &str| {
        let output = pavilion(&format!("library {arguments}"))
            .env("HOME", home.path())
            .current_dir(&home)
            .output()
            .unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    library("add games.sgf");
    assert_eq!(library("find --player wei --as white h8"), "total\t1\t0\t0\t1\ni9\t1\t0\t0\t1\n");
    assert_eq!(library("find --player WEI --rule renju h8"), "total\t1\t1\t0\t0\nh9\t1\t1\t0\t0\n");
    assert_eq!(
        library("find --player li"),
        "pavilion: 'li' could mean 2 players, such as 'Li Wei' or 'Li Na'\n"
    );
    assert_eq!(library("find --player bo"), "pavilion: there is no player 'bo'\n");
}
