//! Bad files, and what is said about them.

use pavilion_core::formats::{Cause, DEEPEST_NESTING, LARGEST_FILE, LARGEST_TREE};

use crate::{checked, game, outcome, words};

#[test]
fn a_refusal_names_the_place_and_the_cause() {
    let psq = |body| format!("Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n{body}");
    let cases: &[(&str, &str)] = &[
        ("h8 i9\nh8 j10", "line 2, move 3: h8 is already occupied"),
        ("h8 i9 jj10\nk11", "line 1, move 3: 'jj10' is not a move"),
        ("hh8 i9 j10\nk11", "line 1, move 1: 'hh8' is not a move"),
        ("h8 9 j10", "line 1, move 2: '9' is not a move"),
        ("h8 z30 a1", "line 1, move 2: 'z30' is off the board"),
        ("h8 i9 j", "line 1, move 3: the record is cut off"),
        ("1. h8 i9\n2.", "line 2, move 3: the record is cut off"),
        (
            "a1b1a2b2a3b3a4b4a5b5c1",
            "line 1, move 10: the game has already ended with five in a row",
        ),
        ("(;GM[4]\n;B[hh]\n;B[ii];W[aa])", "line 3, move 2: Black moves twice in a row"),
        ("(;GM[4]SZ[15];B[hp])", "line 1, move 1: 'hp' is off the board"),
        ("(;GM[4];B[hh]\n;W[i", "line 2: the record is cut off"),
        ("(;GM[4];B[hh];W ii])", "line 1: 'W ii])' is not valid SGF"),
        ("(;GM[4];B[hh];AB[aa])", "line 1: stones are added or removed after play has begun"),
        ("(;GM[4]AB[aa:ea]AW[ab:eb])", "in the set-up, both sides have five in a row"),
        ("(;GM[3])", "line 1: this is game type '3', not Gomoku"),
        ("(;SZ[15:9])", "line 1: the board must be square with 9 to 20 lines, not '15:9'"),
        (&psq("16,1,0\r\n1,1,0\r\n"), "line 3, move 2: '16,1' is off the board"),
        (&psq("oops\r\n9,9,0\r\n"), "line 3, move 2: 'oops' is not a move"),
        (&psq("9,x,0\r\n"), "line 3, move 2: '9,x,0' is not a move"),
        ("h8 i9 如果 j10", "line 1, move 3: '如果' is not a move"),
        (
            "11-h8,12-i9",
            "line 1: the moves begin at number 11, so the stones before them are missing",
        ),
        ("{\"moves\": [\"h8\", \"i9\", \"j10\"]}", "this is JSON, not a game record"),
        ("[\n {\n \"black\": \"h8 g9 g7\"}]", "this is JSON, not a game record"),
        (
            "{\"puzzles\": []}",
            "this is a book of problems, not a game record; `pavilion problems` lists it",
        ),
        ("cup=[a,b,+,889,,,]", "line 1, move 2: the record is cut off"),
        ("h8 i9 oops j10", "line 1, move 3: 'oops' is not a move"),
        ("h8 i9\njj10", "line 2, move 3: 'jj10' is not a move"),
        ("(;GM[4]RU[Caro];B[hh])", "line 1: the rule 'Caro' is not played here"),
        ("h8 i9\nRule: Pente", "line 2: the rule 'Pente' is not played here"),
        ("{[C6][a][b][][][];B(J,10)}", "line 1: the rule 'Connect6' is not played here"),
        ("{[C5][a][b][][][];B(J,10)", "line 1: the record is cut off"),
        ("playok.com/p/?g=gm12345", "line 1: the link holds no moves, and links are never opened"),
        ("renjuportal.com/board?mvs=778", "line 1, move 2: the record is cut off"),
        ("[Result \"1-0\"]\n1. h8 i9", "line 2: the record is cut off"),
        ("[Result \"1-0\"]\n1. e4 e5 2. Nf3 1-0", "line 2, move 3: 'Nf3' is not a move"),
        ("15\n15\n2\n7 7\n", "move 2: the record is cut off"),
        ("<database><games>\n<game><move>h8", "line 2: the record is cut off"),
        (&psq("9"), "line 3, move 2: the record is cut off"),
        (&psq("9,"), "line 3, move 2: the record is cut off"),
        (&psq("9,1"), "line 3, move 2: the record is cut off"),
    ];
    for (text, message) in cases {
        assert_eq!(outcome(text), *message, "{text}");
    }
}

#[test]
fn move_text_with_points_that_are_not_simply_its_moves_is_refused() {
    for text in [
        "h8 i9 (j10 k11) g7",
        "h8 i9 (j10) g7",
        "[[h8, g9, i8], [i9, i7]]",
        "h8 i9 g7 ; 5 ; j10",
        "X: h8 g9\nO: i9 i7",
        "I opened at h8, and he took the side\ni9 j10",
        "After `h8 i9` comes j10",
    ] {
        assert!(matches!(game(text).unwrap_err().cause, Cause::NotUnderstood(_)), "{text}");
    }
}

#[test]
fn go_is_refused() {
    for text in [
        "(;GM[1]SZ[19]KM[6.5];B[pd];W[qf])",
        "(;RU[Japanese];B[dd])",
        "(;GM[1]SZ[9]RE[W+3.5];B[ee])",
        "(;GM[1];B[pd];W[dp];B[pp];W[dd])",
        "(;SZ[9];B[de];W[ee];B[fe];W[aa];B[ed];W[ac];B[ef];W[ag];B[ee])",
    ] {
        assert_eq!(game(text).unwrap_err().cause, Cause::Go, "{text}");
    }
}

#[test]
fn other_files_hold_no_game() {
    for bytes in [&b""[..], b" \n", b"Dear all,\nsee you at 8."] {
        assert_eq!(game(bytes).unwrap_err().cause, Cause::NotARecord);
    }
    assert_eq!(game(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").unwrap_err().cause, Cause::NotText);
}

#[test]
fn an_sgf_file_cut_anywhere_is_refused() {
    let whole = "(;GM[4]PB[棋\\]手];B[hh](;W[ig])(;W[aa]C[)]))".as_bytes();
    for length in 2..whole.len() {
        assert_eq!(game(&whole[..length]).unwrap_err().cause, Cause::CutOff, "{length}");
    }
}

#[test]
fn the_limits_are_exact() {
    let nested = |depth| format!("{}B[hh]{}", "(;".repeat(depth), ")".repeat(depth));
    assert_eq!(outcome(nested(DEEPEST_NESTING)), "h8");
    assert_eq!(game(nested(DEEPEST_NESTING + 1)).unwrap_err().cause, Cause::TooDeep);

    let padded = |length: usize| format!("(;B[hh]){}", " ".repeat(length - 8));
    assert_eq!(outcome(padded(LARGEST_FILE)), "h8");
    assert_eq!(game(padded(LARGEST_FILE + 1)).unwrap_err().cause, Cause::TooLarge);
    let endless = format!("(;B[hh]{})", ";".repeat(LARGEST_TREE + 1));
    assert_eq!(game(endless).unwrap_err().cause, Cause::TooManyMoves);
}

#[test]
fn a_game_that_ends_in_an_illegal_move_opens_up_to_it() {
    for (text, moves, cause) in [
        ("h8 i9\nh8", "h8 i9", "line 2, move 3: h8 is already occupied"),
        ("h8 z30", "h8", "line 1, move 2: 'z30' is off the board"),
        ("(;GM[4]SZ[15];B[hh];W[hp])", "h8", "line 1, move 2: 'hp' is off the board"),
        ("(;GM[4];B[hh];B[ii])", "h8", "line 1, move 2: Black moves twice in a row"),
        (
            "Piskvorky 15x15, 0:0, 0\n8,8,0\n0,0,0\n-1",
            "h8",
            "line 3, move 2: '0,0' is off the board",
        ),
    ] {
        let game = checked(text);
        assert_eq!((&*words(&game.actions), game.tree().size()), (moves, game.actions.len() + 1));
        assert_eq!(game.record.illegal_end.unwrap().to_string(), cause);
    }
}
