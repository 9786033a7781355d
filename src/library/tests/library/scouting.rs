//! One player's games.

use pavilion_core::gomoku::Colour;

use super::*;

const GAMES: &str = "
(;GM[4]SZ[15]RU[Renju]PB[Jüri Li]PW[Li]DT[2019-03-01]RE[B+]BR[1800];B[hh];W[hg];B[ig])
(;GM[4]SZ[15]RU[Renju]PB[JURI LI]PW[Ann]DT[2021]RE[W+]BR[1950];B[hh];W[hg];B[gg];W[aa])
(;GM[4]SZ[15]RU[Renju]PB[Li]PW[Jüri Li]DT[2021-05-01]RE[0]WR[1990];B[hh];W[ig];B[ii])
(;GM[4]SZ[15]RU[Freestyle]PB[Ann]PW[Jüri Li]RE[W+];B[hh];W[aa])
(;GM[4]SZ[15]RU[Renju]PB[Ann]PW[Bo]EV[Jüri Li]DT[2020]RE[B+];B[hh];W[hg])";

fn of(name: &str) -> Scope {
    Scope { player: Some(name.into()), ..Scope::default() }
}

#[test]
fn moves_and_games_follow_the_player_the_colour_the_rule_and_the_years() {
    let (_folder, library) = library_of(GAMES);
    for (scope, games) in [
        (Scope::default(), 5),
        (of("juri li"), 4),
        (of("Li"), 2),
        (Scope { colour: Some(Colour::White), ..of("Li") }, 1),
        (Scope { colour: Some(Colour::Black), ..of("Jüri Li") }, 2),
        (Scope { rule: Some(Rule::Renju), ..of("Jüri Li") }, 3),
        (Scope { first_year: Some(2021), ..of("Jüri Li") }, 2),
        (Scope { last_year: Some(2020), ..Scope::default() }, 2),
    ] {
        assert_eq!(
            library.explore(&position("h8"), &scope).unwrap().all.games(),
            games,
            "{scope:?}"
        );
        assert_eq!(
            library.search(&Query { scope, ..Query::default() }, 9).unwrap().all.games(),
            games
        );
    }
}

#[test]
fn a_player_has_their_own_score_openings_and_ratings() {
    let (_folder, library) = library_of(GAMES);
    assert_eq!(library.players("LI").unwrap(), [("Li".into(), 2), ("Jüri Li".into(), 4)]);
    let Scouting { results, openings, ratings, years } = library.scout(&of("Jüri Li")).unwrap();
    assert_eq!(results.map(|it| [it.black_wins, it.draws, it.white_wins]), [[1, 0, 1], [0, 1, 1]]);
    let openings = Vec::from_iter(
        openings.iter().map(|(name, colour, it)| (name.to_string(), *colour, it.games())),
    );
    assert_eq!(openings, [("D4".into(), Colour::Black, 2), ("I7".into(), Colour::White, 1)]);
    assert_eq!(ratings, [("2019".into(), "1800".into()), ("2021".into(), "1990".into())]);
    assert_eq!(Vec::from_iter(years), [2019, 2021]);
}
