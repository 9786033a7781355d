//! How often a beginner's losing jump gets a reason that can be seen on the board.
//!
//! The beginner jumps at random. Takes the number of games on each start.

use std::collections::BTreeMap;
use std::time::Instant;

use pavilion_core::game::Game;
use pavilion_core::pegs::{Board, Budget, Coach, Figure, Loss, Options, Pegs, Position, Reason};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

fn main() {
    let games: usize = std::env::args().nth(1).and_then(|it| it.parse().ok()).unwrap_or(200);
    let (coach, budget) = (Coach::default(), Budget::default());
    let starts = [
        ("the figures", Vec::from(Figure::ALL.map(Options::figure))),
        ("the triangle", vec![Options::usual(Board::TRIANGLE)]),
        ("the English board", vec![Options::default()]),
    ];
    for (name, options) in starts {
        let (mut random, mut kinds) = (ChaCha8Rng::seed_from_u64(1), BTreeMap::new());
        let mut seconds = Vec::new();
        for options in options.iter().cycle().take(games) {
            let jump = |it: &Position| Pegs::play(it, it.jumps().choose(&mut random)?).ok();
            let game = Vec::from_iter(std::iter::successors(Pegs::start(options).ok(), jump));
            let last = coach.last_winnable(&game, &budget).expect("every start can be won").index;
            let Some(lost) = game.get(last + 1) else { continue };
            let began = Instant::now();
            let kind = match coach.losing_jump(&game[last], lost, Vec::new(), &budget).reason {
                Reason::Lost(Loss::Stranded(_)) => "stranded".into(),
                Reason::Lost(Loss::Corner(_)) => "corner".into(),
                Reason::Lost(Loss::LeftBehind(all)) => format!("left in {} corners", all.len()),
                Reason::Lost(Loss::LeftOn(_)) => "left on a few holes".into(),
                Reason::Lost(Loss::MissedPackage(..)) => "package".into(),
                _ => "none".into(),
            };
            seconds.push(began.elapsed().as_secs_f64());
            *kinds.entry(kind).or_insert(0) += 1;
        }
        seconds.sort_by(f64::total_cmp);
        let (lost, unseen) = (seconds.len(), kinds.get("none").unwrap_or(&0));
        let (median, most) = (seconds[lost / 2], seconds[lost - 1]);
        println!("{name}: {} of {lost}, median {median:.2} s, at most {most:.2} s", lost - unseen);
        println!("  {kinds:?}");
    }
}
