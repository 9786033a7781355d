//! Files as people have them.

use encoding_rs::{GBK, SHIFT_JIS, UTF_8, UTF_16LE, WINDOWS_1251, WINDOWS_1252};
use pavilion_core::formats::{GameResult, Victory};
use pavilion_core::game::{Game, Outcome};
use pavilion_core::gomoku::{Colour, Gomoku, Rule};
use pavilion_core::players::{Player, Seat};

use crate::{game, outcome, outcomes, read, record};

const FORMS: &[&str] = &[
    "(;GM[4]FF[4]SZ[15];B[hh];W[ig];B[jf])",
    "(;GM[1]CA[gb2312]SZ[15]KM[6.5]\n;B[hh]\n;W[ig]\n;B[jf])",
    "(\n; GM[5] AP[x]\n;B[hh];W[ig];B[jf]\n;)",
    "(;SZ[15]SZ[15:15];B[hh]B[hh]C[a \\] (;b];W[ig]LB[aa:1]LB[bb:2];B[jf])",
    "(;GM[4](;B[hh](;W[ig];B[jf])(;W[aa]))(;B[bb]))",
    "(;GM[4];B[hh];W[ig];B[jf])(;GM[4];B[aa])",
    "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,120\n10,6,3\n",
    "Piskvorky 15x15, 11:11, 0\n8,8\n9,7\n10,6",
    "Piskvorky 15x15, 7:7, 0\n8,8,0\n9, 7, 1\n10,6,3\n-1",
    "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,1\n10,6,3\none.zip\n2nd.zip\n-1\n2,Fastgame\n",
    "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,1\n10,6,3\n2,Fastgame",
    "h8i9j10",
    "h8 i9 j10\n",
    "h8,i9, j10,",
    "h8\ni9\nj10",
    "1. h8 i9 2. j10",
    "1.h8 2.i9 3.j10",
    "1) h8 i9\n2) j10 1-0",
    "1. h8 1... i9 2. j10",
    "1\th8\n2\ti9\n3\tj10",
    "ｈ８， i9、 j10",
    "# a note\nh8 i9\n# another\nj10",
    "Position: `h8i9j10`\nRule: Renju",
    "What do you think of this opening that I played: h8 i9 j10",
    "Look at h8 i9 j10 and tell me what you think",
    "```\nh8_i9_j10\n```\nSent from my phone",
    "棋谱：h8i9j10黑先",
    "H8I9J10\n{}{}",
    "see https://www.gomocalc.com/#/h8i9j10.",
    "<https://www.playok.com/p/?g=gm+h8i9j10#3>",
    "renjuportal.com/board?mvs=778695&x=1",
    "https://v1.renjuportal.com/board/?mv=778695",
    "[Event \"?\"]\n[Result \"1-0\"]\n[GameType \"61,15\"]\n\n1. h8 i9 2.\nj10 -- 1-0",
    "{[C5][a][b][先手胜][2024.05.04][c];B(H,8);W(I,9)MARK[1];\nB(J,10)}",
    "15\n15\n3\n7 7\n6 8\n5 9\n",
    "1-H8,2-I9,3-J10",
    "五子棋对局记录\n第1手 h8 第2手 i9 第3手 j10",
    "(h8, i9), (j10)",
    "1. h8 i9; 2. j10",
    "h8;i9\nj10;",
    "[\"h8\", \"i9\", \"j10\"]",
    "hhigjf",
    "hh ig\njf\n",
    "808\n907\n1006\n",
    "cup=[a,b,+,8899AA,,,a remark, with a comma]",
    "https://renju-note.com/#gid:3,g:H8I9J10,c:2",
    "2024-05-01\nRound 3, table b2\nh8; i9; j10",
];

#[test]
fn every_form_gives_the_same_game_however_it_is_saved() {
    for &form in FORMS {
        let texts = [
            form.to_owned(),
            form.to_uppercase(),
            form.to_lowercase(),
            form.replace('\n', "\r\n"),
            form.replace('\n', "\r"),
            format!("\n \n{}\n\n", form.replace('\n', " \n\n")),
            format!("Club final (game 2), 五子棋\n{form}"),
        ];
        for text in texts {
            let marked = format!("\u{feff}{text}");
            let mut files = vec![GBK.encode(&text).0.into_owned()];
            files.extend([text.clone().into_bytes(), marked.clone().into_bytes()]);
            files.push(marked.encode_utf16().flat_map(u16::to_le_bytes).collect());
            files.push(marked.encode_utf16().flat_map(u16::to_be_bytes).collect());
            for (index, file) in files.iter().enumerate() {
                assert_eq!(outcome(file), "h8 i9 j10", "encoding {index} of {text:?}");
                assert_eq!(record(file).size, 15);
            }
        }
    }
}

#[test]
fn old_long_property_names_are_read() {
    assert_eq!(outcome("(;GaMe[4]SiZe[9];Black[ee];White[aa])"), "e5 a9");
}

#[test]
fn names_are_decoded_by_what_the_bytes_are() {
    let cases = [
        (UTF_8, "CA[gb2312]", "棋手"),
        (GBK, "CA[UTF-8]", "全国五子棋锦标赛冠军"),
        (SHIFT_JIS, "", "連珠の名人が発表"),
        (WINDOWS_1251, "", "Иван Петров"),
        (WINDOWS_1252, "", "José"),
    ];
    for (encoding, declared, name) in cases {
        let text = format!("(;GM[4]{declared}PB[{name}];B[hh])");
        let document = read(&encoding.encode(&text).0, None).unwrap();
        assert_eq!(document.first_game().unwrap().names[0], name);
        assert_eq!(document.legacy_encoding(), Some(encoding).filter(|&it| it != UTF_8));
    }
}

#[test]
fn a_cyrillic_name_does_not_swallow_the_first_move() {
    assert_eq!(outcome(include_bytes!("../../../../tests/records/cyrillic-name.sgf")), "h8 i9 g9");
}

#[test]
fn an_encoding_that_cannot_be_guessed_can_be_named() {
    // In GBK the last character ends in the byte of `]`.
    let text = "(;GM[4]PB[乚];B[hh])";
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(outcome(&wide).contains("encoding must be named"));
    for (bytes, encoding) in [(&GBK.encode(text).0[..], GBK), (&wide, UTF_16LE)] {
        assert_eq!(read(bytes, Some(encoding)).unwrap().first_game().unwrap().names[0], "乚");
    }
}

#[test]
fn a_later_set_up_property_overrides_an_earlier_one() {
    let set_up = record("(;GM[4]AB[aa][bb]AW[aa][cc];AB[cc]AE[bb])").set_up.unwrap();
    let [black, white] = ["c13", "a15"].map(|point| vec![point.parse().unwrap()]);
    assert_eq!((set_up.black, set_up.white), (black, white));
}

#[test]
fn what_a_file_says_about_the_game_is_kept() {
    let sgf = record(
        "(;SZ[20]RU[RIF]PB[a\\]\\\\\tb]PW[<&>]DT[2024-04-25]RE[W+Time];B[tt](;W[])(;W[aa]))",
    );
    assert_eq!((sgf.size, sgf.rule), (20, Some(Rule::Renju)));
    assert_eq!(sgf.names, ["a]\\ b", "<&>"]);
    assert_eq!(sgf.date.as_deref(), Some("2024-04-25"));
    assert_eq!(sgf.result, Some(GameResult::Won(Colour::White, Victory::Time)));
    assert_eq!(sgf.moves.iter().map(|it| it.point).collect::<Vec<_>>(), ["t1".parse().ok(), None]);

    let psq = record("Piskvorky 20x20, 11:11, 1\n1,1,0\nfirst\nsecond\n-1\n1,Standard2\n");
    assert_eq!((psq.size, psq.rule), (20, Some(Rule::Standard)));
    assert_eq!(psq.names, ["second", "first"]);
    assert_eq!((record("h8 p3").size, record("t20").size, record("h8").rule), (19, 20, None));
}

#[test]
fn passes_and_resignations_become_actions() {
    assert_eq!(outcome("(;GM[4]RE[B+Resign];B[hh];W[tt];B[ig])"), "h8 pass i9 resign-second");
    assert_eq!(outcome("(;GM[4]RE[B+R];W[hh])"), "h8 resign-first");
    let five = "(;GM[4]RE[B+R]AB[aa:ad];B[ae];W[];B[])";
    assert_eq!(outcome(five), "a11");
}

#[test]
fn white_may_begin_and_keeps_its_name() {
    let (options, _) = game("(;GM[4]PB[b]PW[w]AB[aa:bb]AE[ab];AW[cc];W[hh])").unwrap();
    assert_eq!(options.players[Seat::First], Player::person("w"));
    let set_up = options.set_up.unwrap();
    assert_eq!((set_up.black.len(), set_up.white.len(), set_up.to_move), (3, 1, Colour::White));
}

#[test]
fn equal_names_still_make_a_game() {
    let (options, _) = game("(;GM[4]PB[Guest]PW[Guest\u{7}];B[hh])").unwrap();
    assert!(Gomoku::start(&options).is_ok());
    assert_eq!(options.players[Seat::Second], Player::person("Guest (2)"));
}

#[test]
fn a_forbidden_last_move_is_a_loss() {
    let game = record("g8 a1 i8 a3 h7 a5 h9 a7 h8").check(Some(Rule::Renju)).unwrap();
    assert_eq!(game.end.outcome(), Some(Outcome::Won(Seat::Second)));
}

#[test]
fn play_after_an_overline_suggests_the_standard_rule() {
    assert_eq!(record("a1 o1 b1 o3 c1 o5 e1 o7 f1 o9 d1").likely_rule(), Rule::Freestyle);
    assert_eq!(record("a1 o1 b1 o3 c1 o5 e1 o7 f1 o9 d1 h8").likely_rule(), Rule::Standard);
}

#[test]
fn a_bad_game_does_not_lose_the_others() {
    let sgf = "(;GM[4];B[hh])\n(;GM[3])\n(;GM[4];B[h?])\n(;GM[4];B[aa]\n(;GM[4];B[bb])\n(;B[cc";
    let psq = "Piskvorky 15x15, 0:0, 0\n8,99,0\n1,1,0\nPiskvorky 15x15, 0:0, 0\n8,8,0\n";
    let faults = |text: &str| -> Vec<Option<usize>> {
        read(text.as_bytes(), None).unwrap().games().map(|game| game.err()?.line).collect()
    };
    assert_eq!(faults(sgf), [None, Some(2), Some(3), Some(4), None, Some(6)]);
    assert_eq!(faults(psq), [Some(2), None]);
}

#[test]
fn a_game_that_is_cut_anywhere_takes_no_other_with_it() {
    for header in ["GM[4]FF[4]SZ[15]", "SZ[15]", "FF[4]GM[4]", "PB[a]"] {
        let whole = format!("(;{header}C[see (this)];B[hh](;W[ig];B[gg])(;W[aa]))");
        for (end, gap) in (2..whole.len()).flat_map(|end| [(end, "\n"), (end, "")]) {
            let text = format!(
                "(;{header};B[aa]){gap}{}{gap}(;{header};B[bb])(;{header};B[cc])",
                &whole[..end]
            );
            let found = outcomes(&text);
            assert_eq!([&found[0], &found[2], &found[3]], ["a15", "b14", "c13"], "{text}");
            assert!(found[1].ends_with("cut off"), "{text}: {}", found[1]);
        }
    }
    let game = "[Black \"a\"]\n[Result \"1-0\"]\n";
    assert_eq!(outcomes(format!("{game}\n{game}h8 1-0")), ["line 3: the record is cut off", "h8"]);
    let rif = "<database><games><game><move>h8 i9\n<game><move>a1</move></game>";
    assert_eq!(outcomes(rif)[..2], ["line 1: the record is cut off", "a1"]);
}

#[test]
fn game_information_in_a_variation_or_a_comment_is_no_second_game() {
    assert_eq!(
        outcomes("(;GM[4];B[hh](;W[ig]PB[a]SZ[15])(;W[aa]PB[b]))(;B[aa])"),
        ["h8 i9", "a15"]
    );
    assert_eq!(outcomes(r"(;GM[4];B[hh]C[as in (;GM[4\];B[aa\]) ];W[ig])"), ["h8 i9"]);
}

#[test]
fn gomoku_on_a_go_board_is_not_taken_for_go() {
    assert_eq!(outcome("(;GM[1]SZ[19];B[jj];W[ji])"), "j10 j11");
    let five = "(;GM[1]SZ[9]KM[6.5];B[aa];W[ba];B[ab];W[bb];B[ac];W[bc];B[ad];W[bd];B[ae])";
    assert_eq!(outcome(five), "a9 b9 a8 b8 a7 b7 a6 b6 a5");
}
