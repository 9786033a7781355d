//! Branches, notes and set-ups, none of which may change the contest.

use pavilion_core::game::Outcome;
use pavilion_core::gomoku::{self, Colour, SetUp};
use pavilion_core::players::Seat;
use pavilion_core::tree::{GameTree, Mark, NodeId, Notes, outline};

use crate::*;

fn won() -> Session<TicTacToe> {
    let mut session = two_people();
    play(&mut session, "a1 d1 a2 d2 a3");
    session
}

/// The rows of the move list, set in with dots.
fn rows<G: Game>(session: &Session<G>) -> String {
    let rows =
        outline(session.tree(), session.line(), &Default::default()).into_iter().map(|row| {
            let more = if row.folded { "+" } else { "" };
            format!("{}{}{more}", ".".repeat(row.indent), G::write_action(row.ply.action))
        });
    rows.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_move_in_an_earlier_position_of_a_finished_game_is_only_a_branch() {
    for enter in [Command::Play, Command::Study] {
        let mut session = won();
        let before = json(&session)["contest"].clone();
        apply(&mut session, enter);
        apply(&mut session, Command::Browse(4));
        let effects = play(&mut session, "c4 d3");
        assert_eq!(
            (session.mode(), session.outcome()),
            (Mode::Study, Some(Outcome::Won(Seat::Second)))
        );
        assert!(effects.iter().all(|it| matches!(it, Effect::Show(_) | Effect::Save)));
        assert_eq!(tree(&session), "a1 d1 a2 d2 (a3) (c4 d3)");
        assert_eq!(json(&session)["contest"], before);
    }
}

#[test]
fn studying_an_unfinished_contest_stops_it_and_counts_as_help() {
    let mut session = three_in_a_row([Player::person(""), Player::computer(1)]);
    apply(&mut session, Command::Study);
    apply(&mut session, Command::Play);
    play(&mut session, "a1");
    assert!(!session.contest().is_assisted() && session.awaited_reply().is_some());
    apply(&mut session, Command::Study);
    assert!(session.contest().is_assisted() && !session.contest().is_clock_running());
    play(&mut session, "b1 c1");
    assert!(session.awaited_reply().is_none());
    apply(&mut session, Command::Play);
    assert!(session.awaited_reply().is_some() && !session.can_redo());
}

#[test]
fn undo_and_take_back_keep_the_old_line() {
    let mut session = won();
    apply(&mut session, Command::Undo);
    apply(&mut session, Command::TakeBack);
    play(&mut session, "b2");
    assert_eq!(tree(&session), "a1 d1 (b2) (a2 d2 a3)");
    assert_eq!(rows(&session), "a1 d1 b2 .a2 .d2 .a3");
}

#[test]
fn a_branch_is_promoted_deleted_and_restored_but_the_game_is_not_deleted() {
    let mut session = won();
    apply(&mut session, Command::Browse(1));
    play(&mut session, "b1 c1");
    let (end, start, played) = (session.node(), session.line().node(2), session.line().node(1));
    apply(&mut session, Command::Promote(end));
    assert_eq!(tree(&session), "a1 (b1 c1) (d1 a2 d2 a3)");
    assert_eq!(session.apply(Command::Delete(played), Duration::ZERO), Err(Denied::PartOfContest));
    apply(&mut session, Command::Delete(start));
    assert_eq!((tree(&session), session.node()), ("a1 d1 a2 d2 a3".into(), played));
    apply(&mut session, Command::Undo);
    assert_eq!((tree(&session), session.node()), ("a1 (b1 c1) (d1 a2 d2 a3)".into(), start));
}

#[test]
fn playing_from_here_keeps_the_seats_and_the_old_line() {
    let mut session = three_in_a_row([Player::computer(1), Player::person("")]);
    play(&mut session, "a1 d1 a2 d2 a3");
    apply(&mut session, Command::Study);
    apply(&mut session, Command::Browse(3));
    let mut again = session.continued(GameId::new(1, rand::random()), session.options().clone());
    assert!(again.awaits_person() && again.contest().is_assisted());
    play(&mut again, "a3");
    assert_eq!(tree(&again), "a1 d1 a2 (a3) (d2 a3)");
}

#[test]
fn an_opened_record_counts_for_nothing_and_follows_its_main_line() {
    let actions = ["h8", "i9"].map(|word| word.parse().unwrap());
    let players = Players([Player::person(""), Player::person("")]);
    let options = gomoku::Options { players, ..Default::default() };
    let mut session = Session::<Gomoku>::opened(
        GameId::new(0, rand::random()),
        options,
        GameTree::default(),
        &actions,
    )
    .unwrap();
    let last = session.node();
    apply(&mut session, Command::Delete(last));
    apply(&mut session, Command::Play);
    let effects = play(&mut session, "resign-second");
    assert!(!effects.iter().any(|it| matches!(it, Effect::Count { .. })));
    assert_eq!(tree(&session), "h8 resign-second");
}

#[test]
fn an_illegal_branch_is_listed_and_kept_but_not_entered() {
    let [centre, side] = ["h8", "i9"].map(|word| word.parse().unwrap());
    let mut moves = GameTree::<Gomoku>::of_line(&[centre, side]);
    let illegal = moves.add(moves.node_at(1).unwrap(), centre);
    moves.add(illegal, side);
    let mut session =
        Session::opened(GameId::new(0, rand::random()), Default::default(), moves, &[centre, side])
            .unwrap();
    assert!(matches!(
        session.apply(Command::Visit(illegal), Duration::ZERO),
        Err(Denied::Rules(_))
    ));
    apply(&mut session, Command::Browse(1));
    assert_eq!((session.next_actions().count(), rows(&session)), (1, "h8 i9 .h8".into()));
    assert_eq!(tree(&reloaded(&session)), "h8 (i9) (h8 i9)");
}

#[test]
fn a_large_tree_unfolds_only_the_branch_on_show() {
    let mut session = begin::<Gomoku>(Default::default());
    apply(&mut session, Command::Study);
    for first in ["h8", "a1", "b1"] {
        apply(&mut session, Command::Browse(0));
        play(&mut session, &format!("{first} o15"));
    }
    for third in pavilion_core::grid::Point::all(15).skip(2).take(200) {
        play(&mut session, &format!("{third} n15"));
        apply(&mut session, Command::Browse(2));
    }
    let node = session.tree().children(NodeId::ROOT).nth(1).unwrap();
    apply(&mut session, Command::Visit(node));
    assert_eq!(rows(&session), "h8 .a1 .o15 .b1+ o15");
}

#[test]
fn a_mark_replaces_another_on_its_point_and_a_second_of_its_kind_removes_it() {
    let (mut notes, point) = (Notes::default(), "a1".parse().unwrap());
    notes.toggle(Mark::Label(point, notes.free_letter().unwrap().into()));
    assert_eq!(notes.free_letter().unwrap(), "B");
    notes.toggle(Mark::Circle(point));
    assert_eq!(notes.marks, [Mark::Circle(point)]);
    notes.toggle(Mark::Circle(point));
    assert!(notes.is_empty());
}

#[test]
fn a_set_up_survives_reloading_and_becomes_a_game_of_its_own() {
    let with = |black: &[&str]| gomoku::Options {
        set_up: Some(SetUp {
            black: black.iter().map(|point| point.parse().unwrap()).collect(),
            white: Vec::new(),
            to_move: Colour::Black,
        }),
        ..Default::default()
    };
    let mut session = begin::<Gomoku>(Default::default());
    play(&mut session, "h8");
    for draft in [&[][..], &["a1"], &["a1", "b2"]] {
        apply(&mut session, Command::SetUp(with(draft)));
    }
    let twice = session.apply(Command::SetUp(with(&["a1", "a1"])), Duration::ZERO);
    assert_eq!(twice, Err(Denied::BadSetUp));
    apply(&mut session, Command::Undo);
    let session = reloaded(&session);
    assert_eq!((session.mode(), session.options()), (Mode::SetUp, &with(&["a1"])));
    let made = session.continued(GameId::new(1, rand::random()), session.options().clone());
    assert!(made.is_worth_keeping() && made.position().stones().len() == 1);
    assert_eq!((tree(&session), tree(&made)), ("h8".into(), "".into()));
}
