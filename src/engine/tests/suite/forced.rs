//! The shortest wins by fours and by threats, and the lengths that are stated for wins.

use pavilion_core::game::Outcome;
use pavilion_core::gomoku::{Action, Colour, Options, Position, Rule, read_position};
use pavilion_core::stop::Stop;
use pavilion_engine::{Candidates, Engine, Forced, Limit, Verdict, WinKind, Wish, puzzles};

use crate::{place, set_up};

fn forced(position: &Position, by: WinKind) -> Forced<Action> {
    Engine::new().forced_win(position, by, Limit::Nodes(100_000), &Stop::default())
}

fn assert_wins(position: &Position, line: &[Action]) {
    let end = line.iter().fold(position.clone(), |at, &action| at.play(action).unwrap());
    assert_eq!(end.outcome(), Some(Outcome::Won(position.turn())), "{line:?}");
}

/// Every position of some games between the gentler levels, on a small board.
pub fn played_positions(rule: Rule, games: u64) -> Vec<Position> {
    let game = |seed: u64| {
        let next = move |at: &Position| {
            at.play(Engine::new().choose(at, 1 + seed as u8 % 2, seed, &Stop::default())?).ok()
        };
        std::iter::successors(Position::start(&Options::new(11, rule)).ok(), next).take(36)
    };
    (0..games).flat_map(game).filter(|it| it.ending().is_none()).collect()
}

fn fives(position: &Position) -> Vec<Action> {
    let wins = |&action: &Action| {
        position.play(action).unwrap().outcome() == Some(Outcome::Won(position.turn()))
    };
    position.board().vacancies().map(Action::Place).filter(wins).collect()
}

/// Whether there is a win by fours within `moves`, by the rules alone.
fn wins_by_fours(position: &Position, moves: usize) -> bool {
    let succeeds = |attacked: Position| match fives(&attacked.play(Action::Pass).unwrap())[..] {
        [] => false,
        _ if !fives(&attacked).is_empty() => false,
        [block] => match attacked.play(block).unwrap() {
            blocked if blocked.ending().is_some() => blocked.outcome() != Some(Outcome::Draw),
            blocked => wins_by_fours(&blocked, moves - 1),
        },
        _ => true,
    };
    let threats = position.board().vacancies().filter(|&it| !position.lines_made(it).is_empty());
    let attacks = threats.map(|point| position.play(Action::Place(point)).unwrap());
    !fives(position).is_empty()
        || moves > 1 && attacks.filter(|it| it.ending().is_none()).any(succeeds)
}

#[test]
fn a_forced_block_can_make_the_next_block_forbidden() {
    let game = "d5 e8 f7 e5 f9 f5 g3 c4 g4 g5 g6 h7 h6 f6 e7 f4 g7";
    let position = read_position(game, 15, Rule::Renju).unwrap();
    let analysis = Engine::new().analyse(&position, Limit::Nodes(300), &Stop::default());
    assert_eq!(analysis.verdict, Verdict::Win { plies: 5 });
    assert_eq!(analysis.line[..3], ["f3", "f2", "h5"].map(place));
    let chosen = Engine::new().best(&position, Limit::Nodes(3000), 0, &Stop::default()).unwrap();
    let answer = Engine::new().analyse(
        &position.play(chosen).unwrap(),
        Limit::Nodes(3000),
        &Stop::default(),
    );
    assert!(matches!(answer.verdict, Verdict::Loss { .. }), "{chosen}");
}

#[test]
fn the_shortest_win_by_fours_is_that_of_a_plain_search() {
    const MOST: usize = 4;
    let mut long_wins = 0;
    for position in Rule::ALL.into_iter().flat_map(|rule| played_positions(rule, 12)) {
        let expected = (1..=MOST).find(|&moves| wins_by_fours(&position, moves));
        let found = match forced(&position, WinKind::Fours) {
            Forced::Win { line, is_shortest } => {
                assert_wins(&position, &line);
                assert!(is_shortest);
                Some(line.len().div_ceil(2))
            }
            Forced::None => None,
            Forced::Unknown => panic!("{position:?}"),
        };
        assert_eq!(found.filter(|&moves| moves <= MOST), expected, "{position:?}");
        long_wins += usize::from(expected > Some(2));
    }
    assert!(long_wins >= 10, "{long_wins}");
}

#[test]
fn a_win_by_threats_keeps_its_length_against_every_reply() {
    let mut checked = 0;
    for position in Rule::ALL.into_iter().flat_map(|rule| played_positions(rule, 12)) {
        let glance = Engine::new().forced_win(
            &position,
            WinKind::Threats,
            Limit::Nodes(8000),
            &Stop::default(),
        );
        let Forced::Win { line, is_shortest: true } = glance else { continue };
        assert_wins(&position, &line);
        let attacked = position.play(line[0]).unwrap();
        let replies =
            attacked.board().vacancies().filter_map(|it| attacked.play(Action::Place(it)).ok());
        for replied in replies.filter(|it| it.ending().is_none()) {
            let rest = forced(&replied, WinKind::Threats);
            assert!(
                matches!(&rest, Forced::Win { line: rest, .. } if rest.len() <= line.len() - 2),
                "{replied:?}"
            );
        }
        checked += usize::from(line.len() > 5);
    }
    assert!(checked > 10, "{checked}");
}

#[test]
fn it_is_said_when_there_is_no_such_win() {
    let double_three = set_up(Rule::Freestyle, "h8 i8 k9 k10", "a1", Colour::Black);
    assert_eq!(forced(&double_three, WinKind::Fours), Forced::None);
    assert!(
        matches!(forced(&double_three, WinKind::Threats), Forced::Win { line, .. } if line.len() == 5)
    );
    assert_eq!(
        forced(&set_up(Rule::Freestyle, "h8 i8", "g8", Colour::Black), WinKind::Threats),
        Forced::None
    );
}

#[test]
fn a_stated_length_is_that_of_the_line_and_the_shorter_win_ranks_first() {
    for puzzle in &puzzles::all()[..101] {
        let position = Position::start(&puzzle.options).unwrap();
        let analysis = Engine::new().analyse(&position, Limit::Nodes(200_000), &Stop::default());
        assert_eq!(analysis.verdict, Verdict::Win { plies: analysis.line.len() as u16 });
        assert_wins(&position, &analysis.line);
    }
    let position = Position::start(&puzzles::all()[100].options).unwrap();
    let (mut candidates, mut engine) =
        (Candidates::new(position.clone(), Wish { count: 3, ..Wish::default() }), Engine::new());
    for _ in 0..5 {
        candidates.improve(&mut engine, &mut (), &Stop::default(), |_| {});
    }
    let best = candidates.best();
    let wins = best.iter().filter(|it| matches!(it.verdict, Verdict::Win { .. }));
    let wins: Vec<_> = wins.collect();
    assert!(!wins.is_empty() && wins.is_sorted_by_key(|it| it.line.len()));
    for win in wins {
        assert_eq!(win.length(), Some(win.line.len().div_ceil(2)));
        assert_wins(&position, &win.line);
    }
}

#[test]
fn a_long_win_is_proved_for_a_side_that_seems_to_be_losing() {
    let stones = "d5 e10 f8 g4 g6 g9 g11 h4 h7 h8 i7 i8 i10 j10 k6 l6 l9 m9 ; \
        e6 f5 f7 f10 g8 g10 h9 h10 i5 i9 j6 j8 j9 k7 k8 k9 l10";
    let position = pavilion_core::gomoku::read_position(stones, 15, Rule::Renju).unwrap();
    let analysis = Engine::new().analyse(&position, Limit::Nodes(2_000_000), &Stop::default());
    assert!(matches!(analysis.verdict, Verdict::Win { .. }), "{:?}", analysis.verdict);
    assert_wins(&position, &analysis.line);
}
