//! The quick searches of fours and threats against the one that leaves nothing out.

use pavilion_core::stop::Stop;

use super::*;
use crate::board::tests::crowded_positions;

/// Each crowded Renju position in which neither side has a four.
fn each_search(games: u64, mut check: impl FnMut(&mut Search)) {
    for position in crowded_positions(Rule::Renju, games) {
        let (board, table) = (Board::new(&position), Table::new(1 << 16));
        let sides = [board.to_move(), board.to_move().other()];
        if sides.iter().all(|&side| !board.tally(side).has(Threat::Five)) {
            let budget = Budget::new(Limit::Nodes(u64::MAX), &Stop::default());
            check(&mut Search::new(board, &table, budget, Style::ANALYTIC));
        }
    }
}

#[test]
fn proof_numbers_find_a_win_by_fours_wherever_there_is_one() {
    let mut wins = 0;
    each_search(60, |search| {
        let is_refuted = search.seek_win(Attack::Fours, 1_000_000);
        // The other way round need not hold, since a plain win may end with a double three.
        if search.shortest_win(By::Fours, MAX_PLY).is_ok() {
            assert!(!is_refuted);
            wins += 1;
        }
    });
    assert!(wins > 100, "{wins}");
}

#[test]
fn moves_left_out_as_no_defence_against_fours_lose() {
    let mut left_out = 0;
    each_search(150, |search| {
        let Some(danger) = search.danger_from_fours() else { return };
        for cell in search.board.allowed(search.board.vacancies() & !danger.defences) {
            search.board.play(cell);
            let plies = danger.plies as usize - 1;
            let wins = search.shortest_win(By::Fours, plies).is_ok()
                || search.shortest_win(By::Threats, plies).is_ok();
            assert!(wins, "{:?} after {cell:?}", search.board.stones());
            search.board.undo();
            left_out += 1;
        }
    });
    assert!(left_out > 1000, "{left_out}");
}

#[test]
fn a_win_by_a_quiet_move_survives_every_reply_and_a_pass() {
    let mut wins = 0;
    each_search(40, |search| {
        if !search.seek_win(Attack::Threats, 2000) {
            return;
        }
        search.seek_win(Attack::QuietFirst, 20_000);
        let Some((quiet, plies @ ..=13)) = search.stored_win(search.board.hash()) else { return };
        search.board.play(quiet);
        let replies = search.board.allowed(search.board.vacancies());
        for reply in replies.into_iter().chain([Cell::NONE]) {
            search.board.play(reply);
            let win = search.shortest_win(By::Threats, plies - 2);
            assert!(win.is_ok(), "{:?} after {reply:?}", search.board.stones());
            search.board.undo();
        }
        wins += 1;
    });
    assert!(wins >= 10, "{wins}");
}
