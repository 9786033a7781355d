//! The quick searches of fours and threats against the one that leaves nothing out.

use pavilion_core::gomoku::{Colour, Position, Rule, read_position};
use pavilion_core::stop::Stop;

use super::*;
use crate::board::tests::crowded_positions;

fn search_of(position: &Position, table_bytes: usize, check: impl FnOnce(&mut Search)) {
    let budget = Budget::new(Limit::Nodes(u64::MAX), &Stop::default());
    check(&mut Search::new(
        Board::new(position),
        &Table::new(table_bytes),
        budget,
        Style::ANALYTIC,
    ));
}

/// Each crowded Renju position in which neither side has a four.
fn each_search(games: u64, mut check: impl FnMut(&mut Search)) {
    for position in crowded_positions(Rule::Renju, games) {
        search_of(&position, 1 << 16, |search| {
            if Colour::BOTH.iter().all(|&side| !search.board.tally(side).has(Threat::Five)) {
                check(search);
            }
        });
    }
}

#[test]
fn proof_numbers_find_a_win_by_fours_wherever_there_is_one() {
    let mut wins = 0;
    each_search(60, |search| {
        let is_refuted = search.seek_win(Attack::Fours, 1_000_000);
        // The other way round need not hold, since a plain win may end with a double three.
        if search.shortest_win(WinKind::Fours, MAX_PLY).is_ok() {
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
            let wins = search.shortest_win(WinKind::Fours, plies).is_ok()
                || search.shortest_win(WinKind::Threats, plies).is_ok();
            assert!(wins, "{:?} after {cell:?}", search.board.vacancies());
            search.board.undo();
            left_out += 1;
        }
    });
    assert!(left_out > 1000, "{left_out}");
}

#[test]
fn a_win_by_a_quiet_move_survives_every_reply_and_a_pass() {
    for game in [
        "b15e11f11f10g9d10e9d9d11d7c10e12c9e7f7d6d8c7c12b7a7c8e10f9e13c13b13",
        "h8i9h6f6k6h9g9g8f7i7i6g6k5k7l6j6j4i3i5g7g5h5k3l2m7n8m5j7",
    ] {
        search_of(&read_position(game, 15, Rule::Renju).unwrap(), 1 << 20, |search| {
            assert!(search.seek_win(Attack::Threats, 10_000), "threats alone win {game}");
            search.seek_win(Attack::OneQuietMove, 20_000);
            let (quiet, plies) = search.stored_win(search.board.hash()).expect(game);
            search.board.play(quiet);
            let replies = search.board.allowed(search.board.vacancies());
            for reply in replies.into_iter().chain([Cell::NONE]) {
                search.board.play(reply);
                assert!(
                    search.shortest_win(WinKind::Threats, plies - 2).is_ok(),
                    "{game} {reply:?}"
                );
                search.board.undo();
            }
        });
    }
}
