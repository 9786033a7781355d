//! The Yixin extension, as Yixin-Board uses it.

use super::{keywords, replies};

/// Black's h8 would be a double three, as `YXBOARD` gives it with Black to move.
const DOUBLE_THREE: &str = "7,5,1/0,0,2/7,6,1/0,2,2/5,7,1/0,4,2/6,7,1/0,6,2";
/// The side to move has an open three.
const OPEN_THREE: &str = "7,5,1/0,0,2/7,6,1/0,2,2/7,7,1/0,4,2";

/// The replies without the messages.
fn answers(commands: &str) -> Vec<String> {
    replies(commands).into_iter().filter(|line| !line.starts_with("MESSAGE")).collect()
}

#[test]
fn what_yixin_board_says_at_the_start_gets_no_complaint() {
    let opening = "info show_detail 1/yxshowinfo/START 15 15/INFO caution_factor 1/\
        INFO hash_size 524288/yxquerydatabaseall/7,7/done/yxblockreset/yxhashclear/yxstop";
    assert_eq!(keywords(opening), "MESSAGE MESSAGE OK");
    assert_eq!(
        keywords("START 15 20/yxblock/1,1/done/yxsoosorvstep2/7,7/done"),
        "ERROR ERROR ERROR"
    );
}

#[test]
fn rule_two_is_renju_only_in_this_dialect() {
    let forbidden =
        |rule| format!("INFO rule {rule}/start 15 15/yxboard/{DOUBLE_THREE}/done/yxshowforbid");
    assert_eq!(replies(&forbidden(2)), ["OK", "FORBID 0707."]);
    assert_eq!(replies(&forbidden(4)), ["OK", "FORBID 0707."]);
    assert_eq!(replies(&forbidden(1)), ["OK", "FORBID ."]);
    assert_eq!(keywords("INFO rule 2/INFO show_detail 3/START 15/BEGIN"), "OK ERROR");
}

#[test]
fn forbidden_points_are_given_after_the_engines_own_move_as_white() {
    let stones = "7,5,2/0,0,1/7,6,2/0,2,1/5,7,2/0,4,1/6,7,2";
    let session = format!("INFO rule 2/start 15 15/yxboard/{stones}/done/play 0,6/yxshowforbid");
    assert_eq!(replies(&session)[2], "FORBID 0707.");
}

#[test]
fn messages_come_only_in_this_dialect_and_mark_the_move_played() {
    assert_eq!(keywords("INFO show_detail 3/START 15/TURN 7,7"), "OK move");
    let mut said = replies(&format!("info show_detail 1/start 15 15/board/{OPEN_THREE}/done"));
    let played = said.pop().unwrap();
    assert!(said.contains(&format!("MESSAGE REALTIME BEST {played}")), "{said:?}");
    // Yixin-Board takes any line that it does not know for a move.
    assert!(said[1..].iter().all(|line| line.starts_with("MESSAGE ")), "{said:?}");
}

#[test]
fn several_lines_are_given_best_first_and_the_best_is_played() {
    let session = format!("INFO show_detail 2/start 15 15/yxboard/{OPEN_THREE}/done/yxnbest 3");
    let said = answers(&session);
    let values = |key| said.iter().filter_map(move |line| line.strip_prefix(key));
    let firsts: Vec<_> = values("INFO BESTLINE ").map(|line| &line[..3]).take(3).collect();
    assert!(matches!(firsts[..], ["7,4", "7,8", _] | ["7,8", "7,4", _]), "{said:?}");
    assert_eq!(values("INFO EVAL ").next(), Some("+M3"));
    assert!(matches!(said.last().unwrap().as_str(), "7,4" | "7,8"));
}

#[test]
fn stop_and_a_depth_each_end_an_endless_search() {
    let endless = "INFO max_node -1/INFO timeout_turn 2000000/start 15 15/yxboard/7,7,2/done";
    for search in ["yxnbest 1", "yxnbest 3", "board/7,7,2/done"] {
        assert_eq!(answers(&format!("{endless}/{search}/yxstop")).len(), 2);
        assert_eq!(answers(&format!("INFO max_depth 2/{endless}/{search}")).len(), 2);
    }
}

#[test]
fn a_turn_after_yxboard_is_by_the_side_that_was_to_move() {
    let fours = "7,5,1/0,0,2/7,6,1/0,1,2/7,7,1/0,2,2/9,9,1/0,3,2";
    assert_eq!(answers(&format!("start 15 15/yxboard/{fours}/done/turn 7,8"))[1], "0,4");
}

#[test]
fn swap2_is_answered_in_messages() {
    let step =
        |stones, step| replies(&format!("start 15 15/yxboard/{stones}done/yxswap2step{step}"));
    let offer = step("", 1);
    assert!((1..=3).all(|n| offer[n].starts_with(&format!("MESSAGE SWAP2 MOVE{n} "))), "{offer:?}");
    assert_eq!(step("7,7,2/0,0,1/7,8,2/", 2)[1..], ["MESSAGE SWAP2 SWAP1 YES"]);
    assert_eq!(step("0,0,2/7,7,1/14,14,2/7,8,1/0,14,2/", 3)[1..], ["MESSAGE SWAP2 SWAP2 NO"]);
    assert!(step("7,7,2/", 2)[1].starts_with("ERROR"));
}

#[test]
fn questions_for_the_database_are_read_to_their_end_and_get_no_reply() {
    for question in ["all", "allt", "one", "text"] {
        for moves in ["", "7,7/8,8/"] {
            let session = format!("start 15 15/yxquerydatabase{question}/{moves}done/begin");
            assert_eq!(answers(&session), ["OK", "7,7"], "{question}");
            assert!(!replies(&session).concat().contains("database"), "{question}");
        }
    }
}

#[test]
fn any_other_use_of_the_database_is_told_once_that_there_is_none() {
    let with_moves = [
        "yxedittvddatabase 2 -1 40 0",
        "yxeditlabeldatabase 3,4 A",
        "yxdeletedatabaseone",
        "yxdeletedatabaseall",
        "yxdeletedatabaseall wlinstep 9",
        "yxsetbestmovedatabase",
        "yxclearbestmovedatabase",
    ];
    let with_file = [
        "setdatabase",
        "dbmerge",
        "dbsplit",
        "dbtolib",
        "dbtopos",
        "dbtotxt",
        "dbtotxtall",
        "libtodb",
        "txttodb",
    ];
    let others = [
        "yxsavedatabase",
        "yxdbcheck",
        "yxdbfix",
        "yxsetdatabase games.db",
        r#"yxedittextdatabase ""done"#,
        r#"yxedittextdatabase "a \"trap\" \\"7,7/8,8/done"#,
        r#"yxedittextdatabase "well/done/end/"/7,7/done"#,
    ];
    let commands = (with_moves.iter().map(|it| format!("{it}/7,7/8,8/done")))
        .chain(with_file.map(|it| format!("yx{it}/my games.db")))
        .chain(others.map(String::from));
    for command in commands {
        let session = format!("start 15 15/{command}/{command}/play 1,1");
        assert_eq!(keywords(&session), "OK MESSAGE move", "{command}");
    }
    assert_eq!(keywords("start 15 15/yxhashdump/a.hash/yxhashload/a.hash"), "OK ERROR ERROR");
}
