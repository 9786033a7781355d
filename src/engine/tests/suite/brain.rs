//! Pavilion's side of the protocol, command by command.

mod yixin;

use std::io::Cursor;

use pavilion_engine::protocol::serve;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The replies to some commands, written with `/` between the lines.
fn replies(commands: &str) -> Vec<String> {
    let input = format!("INFO max_node 500/{commands}").replace('/', "\r\n");
    let mut output = Vec::new();
    serve(Cursor::new(input), &mut output).unwrap();
    String::from_utf8(output).unwrap().lines().map(String::from).collect()
}

fn keywords(commands: &str) -> String {
    let keyword = |reply: &String| match reply.split(' ').next().unwrap() {
        word if word.contains(',') => "move".to_owned(),
        word => word.to_owned(),
    };
    replies(commands).iter().map(keyword).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_game_starts_restarts_and_ends() {
    assert_eq!(replies("START 20/BEGIN/restart//BEGIN/END/ABOUT"), ["OK", "10,10", "OK", "10,10"]);
    assert_eq!(replies("RECTSTART 9,9\nBEGIN\rTAKEBACK 4,4/PLAY 1,2"), ["OK", "4,4", "OK", "1,2"]);
    assert!(replies("ABOUT")[0].starts_with(r#"name="Pavilion", version=""#));
}

#[test]
fn board_tells_own_stones_from_the_opponents() {
    let board = |own, other| {
        let stones =
            (0..4).map(|row| format!("0,{row},{own}/9,{row},{other}/")).collect::<String>();
        replies(&format!("START 15/BOARD/{stones}DONE"))
    };
    assert_eq!(board(1, 2), ["OK", "0,4"]);
    assert_eq!(board(2, 1), ["OK", "9,4"]);
}

#[test]
fn the_rule_decides_whether_six_in_a_row_is_played() {
    let stones = "0,0,1/9,9,2/0,1,1/9,11,2/0,2,1/11,3,2/0,4,1/13,9,2/0,5,1/6,13,2";
    let reply = |rule| replies(&format!("INFO rule {rule}/START 15/BOARD/{stones}/DONE")).remove(1);
    assert_eq!(reply(0), "0,3");
    assert_ne!(reply(1), "0,3");
    assert_ne!(reply(4), "0,3");
}

#[test]
fn swap2_is_answered_in_all_three_cases() {
    let reply = |stones| replies(&format!("START 15/SWAP2BOARD/{stones}DONE")).remove(1);
    assert_eq!(reply("").split(' ').count(), 3);
    assert_eq!(reply("7,7/0,0/7,8/"), "SWAP");
    assert_eq!(reply("7,7/0,0/7,8/14,0/8,8/"), "SWAP");
    let as_white = reply("0,0/7,7/14,14/7,8/0,14/");
    assert!(as_white.contains(',') && !as_white.contains(' '), "{as_white}");
}

#[test]
fn a_bad_command_gets_one_complaint_and_changes_nothing() {
    let too_long = "x".repeat(200_000);
    for bad in [
        "START 8",
        "START 21",
        "START",
        "RECTSTART 15,20",
        "BEGIN",
        "TURN 7,7",
        "TURN 15,0",
        "TURN -1,2",
        "TURN 1",
        "TAKEBACK 0,0",
        "PLAY 7,7",
        "BOARD/1,1,3/2,2,1/DONE",
        "BOARD/1,1,1/1,1,2/DONE",
        "BOARD/99,1,1/DONE",
        "SWAP2BOARD/1,1/DONE",
        &too_long,
    ] {
        let session = keywords(&format!("START 15/BEGIN/{bad}/TAKEBACK 7,7/BEGIN"));
        assert_eq!(session, "OK move ERROR OK move", "{bad:.40}");
    }
    assert_eq!(keywords("BEGIN/RESTART/HELLO/INFO colour blue"), "ERROR ERROR UNKNOWN");
}

#[test]
fn what_cannot_be_done_is_reported_at_the_next_move() {
    for (bad, good) in
        [("rule 2", "rule 1"), ("rule 8", "rule 4"), ("max_memory 1", "max_memory 0")]
    {
        let session = keywords(&format!("INFO {bad}/START 15/TURN 1,1/INFO {good}/TURN 1,1"));
        assert_eq!(session, "OK ERROR move", "{bad}");
    }
}

#[test]
fn end_cuts_a_long_think_short() {
    let session = "INFO max_node 0/INFO timeout_turn 999999999/START 15/TURN 1,1/END";
    assert_eq!(keywords(session), "OK move");
}

#[test]
fn whichever_of_nodes_and_time_comes_first_ends_the_search() {
    for limits in [
        "max_node 999999999999999/INFO timeout_turn 20",
        "max_node 999999999999999/INFO time_left 500",
        "max_node 500/INFO timeout_turn 999999999",
    ] {
        assert_eq!(keywords(&format!("START 15/INFO {limits}/TURN 7,7")), "OK move");
    }
}

#[test]
fn nodes_that_come_first_give_the_same_game_as_nodes_alone() {
    let game = "INFO max_node 3000/START 15/TURN 7,7/TURN 2,3/TURN 12,11/TURN 2,12";
    assert_eq!(replies(&format!("INFO timeout_turn 999999999/{game}")), replies(game));
}

#[test]
fn a_turn_time_of_zero_during_thinking_means_move_now() {
    let session =
        "INFO max_node 0/INFO timeout_turn 999999999/START 15/TURN 1,1/INFO timeout_turn 0";
    assert_eq!(keywords(session), "OK move");
    // The next move is thought about as usual.
    let next = "INFO timeout_turn 999999999/INFO max_node 20000/BOARD/7,7,2/8,8,1/8,7,2/DONE";
    assert_eq!(
        replies(&format!("{session}/{next}")).pop(),
        replies(&format!("START 15/{next}")).pop()
    );
}

#[test]
fn under_renju_the_first_stone_is_blacks_whatever_the_counts() {
    // Only White wins at 0,3, by an overline.
    let (own, other) = ("0,0,1/0,1,1/0,2,1/0,4,1/0,5,1", "9,9,2/9,11,2/11,3,2/13,9,2/6,13,2");
    let reply =
        |stones: String| replies(&format!("INFO rule 4/START 15/BOARD/{stones}/DONE")).remove(1);
    assert_eq!(reply(format!("{other}/{own}")), "0,3");
    assert_eq!(reply(format!("-1,-1,2/{own}")), "0,3");
    assert_ne!(reply(format!("{own}/{other}/13,13,2")), "0,3");
}

#[test]
fn any_jumble_of_commands_leaves_it_answering() {
    let words = [
        "START 9",
        "RESTART",
        "BEGIN",
        "TURN #,#",
        "TURN #,#",
        "TURN #,#",
        "PLAY #,#",
        "TAKEBACK #,#",
        "BOARD",
        "SWAP2BOARD",
        "#,#,1",
        "#,#,2",
        "#,#",
        "DONE",
        "DONE",
        "INFO rule #",
        "棋",
        "START 9 9",
        "YXBOARD",
        "YXNBEST #",
        "YXSHOWFORBID",
        "YXSWAP2STEP#",
        "-1,-1,#",
    ];
    let mut random = ChaCha8Rng::seed_from_u64(0);
    for _ in 0..40 {
        let lines: Vec<_> = (0..60).map(|_| *words.choose(&mut random).unwrap()).collect();
        let digit = |c| if c == '#' { random.random_range('0'..='9') } else { c };
        let session: String = lines.join("/").chars().map(digit).collect();
        assert_eq!(replies(&format!("{session}/DONE/START 15")).pop().unwrap(), "OK", "{session}");
    }
}
