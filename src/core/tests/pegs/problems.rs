//! Drawn boards, patterns and diagrams.

use pavilion_core::game::Game;
use pavilion_core::grid::Point;
use pavilion_core::pegs::{
    Answer, Board, Budget, Coach, Holes, Lattice, Options, Pegs, Problem, SHEET,
};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::{BruteForce, replayed};

const ENGLISH: &str = "  ooo\n  ooo\nooooooo\nooo.ooo\nooooooo\n  ooo\n  ooo\n";

fn read(text: &str) -> Result<Options, String> {
    let problem = Problem::decode(text.as_bytes()).map_err(|fault| fault.to_string())?;
    problem.options().map_err(|fault| fault.to_string())
}

/// Small boards are often symmetrical, and large scattered ones have no linear bits.
fn random_problem(random: &mut ChaCha8Rng) -> Problem {
    let lattice = *Lattice::ALL.choose(random).unwrap();
    let (size, share) =
        *[(4, 1.0), (5, 0.9), (6, 1.0), (8, 1.0), (SHEET, 0.7)].choose(random).unwrap();
    let places = Point::all(size).filter(|&it| lattice.has_room_for(it));
    let holes: Holes = places.filter(|_| random.random_bool(share)).take(64).collect();
    let count = random.random_range(1..4);
    let pegs = Holes::from_iter(holes.iter().choose_multiple(random, count));
    let goal = if count == 1 && random.random() { Holes::NONE } else { pegs };
    let mut problem = Problem { lattice, holes, pegs, goal };
    for _ in 0..random.random_range(1..7) {
        let now = problem;
        let jump = now.pegs.iter().flat_map(|peg| now.jumps_to(peg)).choose(random);
        if let Some(jump) = jump {
            problem.take_back(jump);
        }
    }
    problem
}

#[test]
fn the_coach_agrees_with_brute_force_on_any_board_and_goal() {
    let (mut random, coach, mut lost) = (ChaCha8Rng::seed_from_u64(1), Coach::default(), 0);
    for round in 0..600 {
        let mut problem = random_problem(&mut random);
        let is_spoiled = round % 2 == 0;
        if is_spoiled {
            let (from, to) = (problem.pegs.iter(), problem.holes.iter());
            problem.pegs.set(from.choose(&mut random).unwrap(), false);
            problem.pegs.set(to.choose(&mut random).unwrap(), true);
        }
        let start = Pegs::start(&problem.options().unwrap()).unwrap();
        let listed = start.pegs().flat_map(|peg| {
            let board = start.board();
            board.directions().iter().filter(move |&&way| {
                let [over, to] = [1, 2].map(|steps| board.along(peg, way, steps));
                over.zip(to).is_some_and(|(over, to)| start.has_peg(over) && !start.has_peg(to))
            })
        });
        assert_eq!(listed.count(), start.jumps().count(), "{problem}");
        let answer = coach.solve(&start, None, &Budget::default());
        match BruteForce::default().fewest_moves(&start, None) {
            Some(moves) => {
                let solution = replayed(&start, None, answer);
                assert!(solution.moves.is_exact() && solution.moves.count() == moves, "{problem}");
            }
            None => {
                assert!(is_spoiled && answer == Answer::Unsolvable, "{problem}");
                lost += 1;
            }
        }
    }
    assert!(lost > 100);
}

#[test]
fn a_problem_survives_its_diagram_its_save_and_a_move_across_the_sheet() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for _ in 0..500 {
        let problem = random_problem(&mut random);
        let options = problem.options().unwrap();
        assert_eq!(read(&problem.to_string()).as_ref(), Ok(&options), "{problem}");
        assert_eq!(problem.centred().options().as_ref(), Ok(&options), "{problem}");
        let stored = serde_json::to_string(&options).unwrap();
        assert_eq!(serde_json::from_str::<Options>(&stored).unwrap(), options);
    }
}

#[test]
fn diagrams_are_read_as_people_type_them() {
    let each = |change: fn(&str) -> String| ENGLISH.lines().map(change).collect::<String>();
    let mut texts = vec![
        ENGLISH.replace('\n', "\r\n"),
        ENGLISH.replace('\n', "\r"),
        ENGLISH.trim().to_owned(),
        format!("\u{feff}# The central game\n```\n\n{ENGLISH}```\n"),
        ENGLISH.replace('o', "x").replace('.', "o"),
        ENGLISH.replace('o', "●").replace('.', "○").replace(' ', "\u{3000}"),
        ENGLISH.replace('o', "1").replace('.', "0"),
        ENGLISH.replace(' ', ""),
        each(|line| format!("\t{line}  \n\n")),
        each(|line| format!("    {line}\n")),
        each(|line| line.chars().map(|mark| format!("{mark} ")).collect::<String>() + "\n"),
        each(|line| line.replace(' ', "\t").replace('o', "o\t").replace('.', ".\t") + "\n"),
    ];
    texts.extend(["o", "O", "x", "X", "*", "●", "1"].map(|peg| ENGLISH.replace('o', peg)));
    for text in texts {
        assert_eq!(read(&text), Ok(Options::default()), "{text}");
    }
    for text in [
        "    .\n   o o\n  o o o\n o o o o\no o o o o",
        ".\noo\nooo\noooo\nooooo",
        "Triangle\n.\noo\nooo\noooo\nooooo",
    ] {
        assert_eq!(read(text), Ok(Options::usual(Board::TRIANGLE)), "{text}");
    }
    assert_eq!(read(&format!("{ENGLISH}Goal: D4")).unwrap().finish.to_string(), "d4");
}

#[test]
fn a_bad_diagram_is_refused_with_the_place_and_the_cause() {
    for (text, said) in [
        ("ooo\no?o", "line 2, column 2: '?' is neither"),
        ("xo.\nxxx", "line 1, column 2: both 'x' and 'o'"),
        ("o o o\no o o\n o o", "line 3: these holes are not in line"),
        (".\noo\nooo\noooo", "'triangular' or 'square'"),
        ("oo.\ngoal d1", "line 2: the goal 'd1' is not a hole"),
        ("oooooooooooo", "within 11 rows"),
        (&"ooooooooo\n".repeat(8), "at most 64 holes"),
        (&" ".repeat(20_000), "at most 16384 bytes"),
        ("", "no diagram"),
        ("...", "no pegs"),
    ] {
        let refusal = read(text).unwrap_err();
        assert!(refusal.contains(said), "{text}: {refusal}");
    }
}
