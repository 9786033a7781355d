//! The records of sites and other programs.

use pavilion_core::formats::{self, Doubt, Format, GameResult, Reading, Remark, stated};
use pavilion_core::game::Game;
use pavilion_core::gomoku::Gomoku;
use pavilion_core::gomoku::{Colour, Foul, Rule};
use pavilion_core::tree::NodeId;

use crate::*;

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../tests/records/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn won_by(colour: Colour) -> Option<GameResult> {
    Some(GameResult::won_by(colour))
}

#[test]
fn playok_names_and_results_follow_the_swap() {
    for (moves, black, winner) in [
        ("1. h8 i9 2. g7 black 3. i7 1-0", "south", Colour::White),
        ("1. h8 i9 2. g7 white 3. -- i7 1-0", "north", Colour::Black),
        ("1. h8 i9 2. g7 a1 3. b2 -- 4. white -- 5. i7 1-0", "south", Colour::White),
        ("1. h8 i9 2. g7 a1 3. b2 -- 4. black i7 1-0", "north", Colour::Black),
    ] {
        let record = record(format!("[Black \"north\"]\n[White \"south\"]\n{moves}"));
        assert_eq!((&*record.names[0], record.result), (black, won_by(winner)), "{moves}");
    }
    let tagged = record(sample("playok-tags.txt"));
    assert_eq!((tagged.date.as_deref(), tagged.rule), (Some("2024-03-03"), Some(Rule::Standard)));
    assert_eq!(read(&sample("playok-two-games.txt"), None).unwrap().games().flatten().count(), 2);
    assert_eq!(outcome("playok.com/p/?g=gm+h8i9g7white--i7"), "h8 i9 g7 take-white i7");
}

#[test]
fn gomocup_results_are_reversed_after_an_odd_opening_unless_a_five_decides() {
    assert_eq!(record(sample("gomocup-odd-opening.psq")).result, won_by(Colour::Black));
    assert_eq!(record(sample("gomocup-other-league.psq")).result, won_by(Colour::White));
    let psq = |times: [u8; 3]| {
        let [first, second, third] = times;
        format!(
            "Piskvorky 15x15, 11:11, 0\n8,8,{first}\n9,9,{second}\n1,1,{third}\na\nb\n-1\n2,Renju\n"
        )
    };
    let results = [[0, 5, 5], [0, 0, 5], [0, 0, 0]].map(|times| record(psq(times)).result);
    assert_eq!(results, [Colour::Black, Colour::White, Colour::White].map(won_by));
    let mistimed = text_of(sample("gomocup-odd-opening.psq")).replace("1011", "0");
    assert_eq!(record(mistimed).result, won_by(Colour::Black));
}

#[test]
fn piskvork_is_told_that_both_players_are_people() {
    let game = checked("(;GM[4]PB[Mei];B[hh])");
    let psq = text_of(game.record.write(Format::Psq, &game.tree()).unwrap().bytes);
    assert!(psq.ends_with("8,8,0\r\nhomo-1 Mei\r\nhomo-2\r\n-1\r\n"), "{psq}");
    assert_eq!(record(psq).names, ["Mei", ""]);
}

#[test]
fn a_contest_record_keeps_its_chinese() {
    let record = record(sample("ccgc-c5.txt"));
    assert_eq!(
        (&*record.names[0], record.event(), record.result),
        ("甲队 B", Some("练习赛"), won_by(Colour::Black))
    );
    assert_eq!(record.date.as_deref(), Some("2024-05-04"));
}

#[test]
fn renjunet_games_are_joined_with_their_tables_and_no_entity_is_expanded() {
    let xml = r#"<?xml version="1.0"?>
<!DOCTYPE database [<!ENTITY big "expanded">]>
<database><rules><rule id="9" name="Gomoku - Swap 2"><info>x</info></rule></rules>
<games>
<game tournament="1" round="2" rule="25" black="1" white="2" bresult="0.5"><move>h8 h9</move><info>a &amp; &big;</info></game>
<game rule="9" bresult="0"><move>h8 h8 h9</move></game>
<game rule="9" bresult="0"><move/></game>
</games>
<players><player id="1" name="A&amp;B" surname="Ito" native_name="伊藤"/><player id="2" name="&big;"/></players>
<tournaments><tournament id="1" name="Cup" year="2020" start="2020-02-03"/></tournaments></database>"#;
    let document = read(xml.as_bytes(), None).unwrap();
    let games: Vec<_> = document.games().map(|game| game?.check(None)).collect();
    let [Ok(first), Err(second), Ok(third)] = &games[..] else { panic!("{games:?}") };
    let record = &first.record;
    assert_eq!(record.names, ["A&B Ito (伊藤)", "&big;"]);
    assert_eq!(
        (record.event(), record.round(), record.date.as_deref()),
        (Some("Cup"), Some("2"), Some("2020-02-03"))
    );
    assert_eq!((record.rule, record.result), (Some(Rule::Renju), Some(GameResult::Draw)));
    assert_eq!(stated(first.tree().notes(NodeId::ROOT), "GC").unwrap(), "a & &big;");
    assert_eq!(second.to_string(), "line 6, move 2: h8 is already occupied");
    assert_eq!((third.record.rule, third.result()), (Some(Rule::Standard), won_by(Colour::White)));
}

#[test]
fn a_renjunet_game_keeps_every_field() {
    let remark = format!("{}\nlast] line", "word ".repeat(100));
    let game = checked(format!(
        r#"<database><country id="3" name="Estonia"/><player id="1" name="A" country="3"/>
        <game id="7" publisher="2" black="1" rule="25" btime="1.5" opening="14" alt="i8 51" swap="R--R-"
        new_field="x"><move>h8</move><info>{remark}</info></game></database>"#
    ));
    let sgf = game.sgf(&game.tree());
    let fields =
        "BT[Estonia] ID[7] PUBLISHER[2] BTIME[1.5] OPENING[14] ALT[i8 SWAP[R--R-] NEWFIELD[x]";
    assert!(fields.split(' ').all(|field| sgf.contains(field)), "{sgf}");
    let comment = formats::stated_in_full(checked(sgf).tree().notes(NodeId::ROOT), "GC");
    assert_eq!(comment, Some(remark));
}

#[test]
fn an_unclaimed_forbidden_move_is_kept_through_sgf_and_a_save_and_only_there() {
    let game = checked(field("unclaimed-forbidden.rif"));
    let again = checked(game.sgf(&game.tree()));
    for game in [&game, &again] {
        assert_eq!((game.actions.len(), game.result()), (18, Some(GameResult::Draw)));
        assert_eq!(game.remarks, [Remark::UnclaimedFoul(15, Foul::DoubleThree)]);
    }
    let options = serde_json::from_value(serde_json::to_value(&game.options).unwrap()).unwrap();
    let after = |actions: &[Action]| {
        let start = pavilion_core::gomoku::Position::start(&options).unwrap();
        actions.iter().fold(start, |position, &action| Gomoku::play(&position, action).unwrap())
    };
    let mut actions = game.actions[..15].to_vec();
    assert!(after(&actions[..14]).play(actions[14]).unwrap().ending().is_some());
    assert_eq!(
        (after(&actions).ending(), after(&actions).unclaimed_foul()),
        (None, Some(Foul::DoubleThree))
    );
    actions[13] = "a1".parse().unwrap();
    assert!(after(&actions).ending().is_some());
}

#[test]
fn a_forbidden_last_move_was_claimed_unless_the_result_says_otherwise() {
    let remarks = |result: &str| {
        checked(format!("Rule: Renju\ng8 a1 i8 a3 h7 a5 h9 a7 h8 {result}")).remarks.len()
    };
    assert_eq!(["", "0-1", "1-0", "1/2-1/2"].map(remarks), [0, 0, 1, 1]);
}

#[test]
fn orc_names_its_rule_in_the_title_and_keeps_the_other_fifth_moves() {
    let game = checked(field("orc.sgf"));
    assert_eq!(game.record.rule, Some(Rule::Renju));
    assert!(game.sgf(&game.tree()).contains("FA[ji][ih]"));
}

#[test]
fn a_pos_file_is_told_from_text_of_its_shape() {
    assert_eq!(outcome([4, 112, 98, 240, 84]), "h8 i9 pass j10");
    assert_eq!(outcome("\nh8i9j10k2\n"), "h8 i9 j10 k2");
}

#[test]
fn a_board_code_may_have_set_up_stones() {
    let set_up = record("H8I9\n{A1B2}{C3}").set_up.unwrap();
    assert_eq!((set_up.black.len(), set_up.white.len()), (2, 1));
}

#[test]
fn move_text_that_can_be_read_in_two_ways_says_so_and_can_be_told_which() {
    let doubts = |text: &[u8]| read(text, None).unwrap().doubts().to_vec();
    let told = |text: &[u8], reading| {
        let document = formats::read(text, reading).unwrap();
        assert_eq!(document.doubts(), []);
        document
            .games()
            .map(|game| words(&game.unwrap().check(None).unwrap().actions))
            .collect::<Vec<_>>()
    };
    let (lines, columns) = (sample("one-game-a-line.txt"), sample("skips-i.txt"));
    assert_eq!(
        (doubts(&lines), doubts(&columns)),
        (vec![Doubt::GamePerLine(false)], vec![Doubt::SkipsI(false)])
    );
    assert_eq!(
        told(&lines, Reading { game_per_line: Some(true), ..Reading::default() }),
        ["h8 i9 g7", "d12 e11 f12 e13"]
    );
    assert_eq!(
        told(&columns, Reading { skips_i: Some(true), ..Reading::default() }),
        ["h8 i9 k10 o8 g7 j6"]
    );
    assert_eq!(doubts(b"h8 i9 g7\na1 i9 a3\n"), [Doubt::GamePerLine(true)]);
    assert_eq!(doubts(b"f8 a1 g8 a3 h8 a5 j8 a7 k8"), [Doubt::SkipsI(false)]);
    assert_eq!(told(b"h8 i9 g7\nh8 h9 h10\n", Reading::default()).len(), 2);
    for plain in ["1. h8 i9 2. g7 a1\n3. a2 a3 4. b5 c5", "h8 i9\ng7 a1", "h8 j9 g7"] {
        assert_eq!(told(plain.as_bytes(), Reading::default()).len(), 1, "{plain}");
    }
}
