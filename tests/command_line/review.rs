//! `pavilion review`, and the options of `solve gomoku` that go with it.

use crate::*;

const TRAP: &str = "d5 e8 f7 e5 f9 f5 g3 c4 g4 g5 g6 h7 h6 f6 e7 f4 g7";
const TWO_PEOPLE: &str = r#""players":[{"kind":"person","name":"a"},{"kind":"person","name":"b"}]"#;

fn save(game: &str, options: &str, actions: &str) -> String {
    let (steps, actions) = (actions.split(' ').count(), actions.replace(' ', "\",\""));
    format!(
        r#"{{"version":2,"game":"{game}","id":"1-1","options":{options},"tree":"","notes":[],
        "contest":{{"origin":"played","actions":["{actions}"],"chained":[],"chain_ended":false,
        "head":{steps},"steps":{steps},"clock_ms":0,"assisted":false,"counted":"no"}}}}"#
    )
}

fn findings(arguments: &str, input: &str) -> Vec<serde_json::Value> {
    answer(arguments, input).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_record_is_reviewed_a_finding_a_line() {
    let found = findings("review - --rule freestyle --json", "h8 a1 i8 a3 j8 a5 k8 a7 c3");
    let mut last = found.last().unwrap().clone();
    assert!(["g8", "l8"].contains(&last["better"].take().as_str().unwrap()));
    assert!(
        last["text"]
            .take()
            .as_str()
            .unwrap()
            .starts_with("Proved: c3 wins more slowly. Black had five")
    );
    let expected = serde_json::json!({
        "move": 9, "side": "black", "played": "c3", "kind": "slower", "proved": true,
        "better": null, "text": null,
    });
    assert_eq!(last, expected);
}

#[test]
fn a_save_of_any_game_is_reviewed_and_the_computer_is_not_judged() {
    let tower = save("hanoi", r#"{"disks":4,"from":"A","to":"C"}"#, "AC AB CB AC BA BC");
    assert_eq!(
        answer("review -", &tower),
        "1. Proved: Moves 1 to 6 build 1 to 3 on C, the wrong peg, which costs 6 extra moves. \
         Disk 4 must reach C, so first build 1 to 3 on B.\n"
    );
    let sides = |second: &str| {
        let options = format!(r#"{{"players":[{{"kind":"person","name":"a"}},{second}]}}"#);
        let found = findings("review - --json", &save("tictactoe", &options, "b2 b1 b3"));
        Vec::from_iter(
            found.iter().map(|it| format!("{} {}", it["side"], it["kind"]).replace('"', "")),
        )
    };
    assert_eq!(sides(r#"{"kind":"person","name":"b"}"#), ["o loses", "x misses-win"]);
    assert_eq!(sides(r#"{"kind":"computer","level":1}"#), ["x misses-win"]);
}

#[test]
fn what_cannot_be_reviewed_is_refused_with_its_cause() {
    let tower = save("hanoi", r#"{"disks":4,"from":"A","to":"C"}"#, "AC");
    assert_refused("review - --rule renju", &tower, "a save has its own");
    assert_refused("review -", &tower[..40], "the save cannot be read");
    assert_refused("review -", &tower.replace("hanoi", "chess"), "there is no game");
    assert_refused("review -", &tower.replace(":2,", ":99,"), "newer version");
    assert_refused("review - --rule renju", "h8 h8 a1", "h8");
    assert_refused("review missing.sgf", "", "missing.sgf");
}

#[test]
fn a_win_by_fours_or_threats_is_printed_or_ruled_out() {
    assert!(answer("solve gomoku --rule renju --by fours -", TRAP).starts_with("win f3 f2 h5 "));
    assert_eq!(answer("solve gomoku --rule renju --brief -", TRAP), "win f3\n");
    let two_twos = "h8 i8 k9 k10 ;";
    assert_refused("solve gomoku -", two_twos, "Black has 4 stones");
    assert_eq!(answer("solve gomoku --to-move black --by fours -", two_twos), "none\n");
    assert_eq!(answer("solve gomoku --to-move black --by threats --brief -", two_twos), "win k8\n");
    assert_eq!(answer("solve gomoku --to-move white --by threats -", two_twos), "none\n");
}

#[test]
fn the_choice_that_lost_an_opening_is_a_finding() {
    let options = format!(r#"{{"size":15,"rule":"renju","opening":"rif",{TWO_PEOPLE}}}"#);
    let game = save("gomoku", &options, "h8 i9 j6 take-white h9 offer-a1 offer-g9 a1 resign-first");
    let [found] = &findings("review - --json", &game)[..] else { panic!("one was expected") };
    let fields = ["move", "side", "played", "kind"].map(|name| found[name].to_string());
    assert_eq!(fields.join(" ").replace('"', ""), "4 black offer-a1 loses");
    let text = "Offering a1 loses: the opponent, as White, has a forced win. Offering ";
    assert!(found["text"].as_str().unwrap().starts_with(text), "{found}");
}

/// What is said beside a review that has no findings.
fn remark(game: &str) -> String {
    let output = run("review - --json", game);
    assert!(output.status.success() && output.stdout.is_empty(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_loss_with_no_losing_move_is_remarked_on_apart_from_the_findings() {
    let three = |size: u8, actions| {
        save("tictactoe", &format!(r#"{{"size":{size},"line":3,{TWO_PEOPLE}}}"#), actions)
    };
    let late = three(3, "b2 a1")
        .replace(r#""assisted""#, r#""termination":{"out-of-time":"first"},"assisted""#);
    for (game, cause) in [
        (three(4, "b2 c3 b3 b1 b4"), "The game was lost from its first position."),
        (three(3, "b2 a1 resign-first"), "The game was resigned."),
        (late, "The game was lost on time."),
        ("(;GM[4]SZ[15]RU[renju]RE[W+T];B[hh])".into(), "The record names a winner"),
    ] {
        let said = remark(&game);
        assert!(said.contains(&format!("No single move is to blame. {cause}")), "{game}: {said}");
    }
    assert_eq!(remark(&three(3, "b2 a1")), "");
    // The computer's moves are not judged, so nothing is known of them.
    let players = r#"{"players":[{"kind":"person","name":""},{"kind":"computer","level":1}]}"#;
    assert_eq!(remark(&save("tictactoe", players, "b2 b1 a1 a2 c3")), "");
}

#[test]
fn a_review_kept_by_an_earlier_release_is_read_and_made_again() {
    let game = save("tictactoe", &format!("{{{TWO_PEOPLE}}}"), "b2 b1");
    let kept = |revision: &str| {
        let review =
            format!(r#""graph":["unknown","unknown","unknown"],"findings":{{}}{revision}"#);
        game.replace(r#""notes""#, &format!(r#""review":{{{review}}},"notes""#))
    };
    assert_eq!(answer("review -", &kept(r#","revision":1"#)), "");
    assert!(answer("review -", &kept("")).starts_with("2. Proved: b1 loses."));
}

#[test]
fn a_forbidden_move_that_was_not_claimed_is_a_loss_and_proves_no_win() {
    let record = include_str!("../field/unclaimed-forbidden.rif");
    let text = String::from_utf8(run("review -", record).stdout).unwrap();
    let finding = |number: &str| text.lines().find(|line| line.starts_with(number));
    assert!(finding("14. ").is_none_or(|line| !line.contains("starting at k10")), "{text}");
    assert!(finding("15. ").is_some_and(|line| line.contains("forbidden")), "{text}");
}
