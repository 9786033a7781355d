//! Times the peg solitaire solver. `docs/internals/pegs-solver.md` has the results.
//!
//! `cargo run --release -p pavilion-core --example pegs_bench -- [PEER COMMAND...]`
//!
//! The peer, if given, is run in turn with the first two measurements.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use pavilion_core::game::Game;
use pavilion_core::pegs::{
    Board, Budget, Coach, Holes, Options, Pegs, Position, Start, Verdict, WinningSet,
};
use pavilion_core::stop::Stop;
use rand::SeedableRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_chacha::ChaCha8Rng;

const ROUNDS: usize = 7;

fn main() {
    let peer: Vec<String> = env::args().skip(1).collect();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    cold_starts(&peer);
    reference_answers();
    central_answers(&mut random);
    searches(Board::ENGLISH, 600, &mut random);
    for (board, samples) in [(Board::FRENCH, 60), (Board::DIAMOND, 60), (Board::WIEGLEB, 240)] {
        searches(board, samples, &mut random);
    }
}

fn cold_starts(peer: &[String]) {
    let (mut peers, mut sets, mut colds) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        if let [program, arguments @ ..] = peer {
            let mut command = Command::new(program);
            command.args(arguments).stdout(Stdio::null()).stderr(Stdio::null());
            assert!(timed(&mut peers, || command.status()).is_ok_and(|status| status.success()));
        }
        timed(&mut sets, || WinningSet::compute(&Budget::default()));
        timed(&mut colds, coach_with_table);
    }
    report("peer", peers);
    report("winning set", sets);
    report("cold start", colds);
}

/// The start itself is in the book, so this asks about the position after one jump.
fn coach_with_table() -> Coach {
    let position = Position::read(Board::ENGLISH, "oooo.oooo.ooooooooooooooooooooooo", Holes::NONE);
    let coach = Coach::default();
    coach.solve(&position.expect("a position"), None, &Budget::default());
    coach
}

/// All the reference positions in turn with a new coach, as `pavilion solve pegs -` answers them.
fn reference_answers() {
    let (coach, mut times) = (Coach::default(), Vec::new());
    for line in include_str!("../../../tests/oracles/pegs-english.txt").lines() {
        let position =
            Position::read(Board::ENGLISH, &line[..33], Holes::NONE).expect("a position");
        timed(&mut times, || coach.solve(&position, None, &Budget::default()));
    }
    report(&format!("reference positions ({:.2?} in all)", times.iter().sum::<Duration>()), times);
}

/// Along games that follow winning jumps at random.
fn central_answers(random: &mut ChaCha8Rng) {
    let (coach, budget) = (coach_with_table(), Budget::default());
    let (mut solutions, mut judgements) = (Vec::new(), Vec::new());
    for _ in 0..300 {
        let mut next = Pegs::start(&Options::default()).ok();
        while let Some(position) = next {
            timed(&mut solutions, || coach.solve(&position, None, &budget));
            let jumps = timed(&mut judgements, || coach.judge_jumps(&position, &budget));
            let winning = jumps.into_iter().filter(|&(_, verdict)| verdict == Verdict::Winnable);
            next = winning.choose(random).and_then(|(jump, _)| Pegs::play(&position, jump).ok());
        }
    }
    report("central game: shortest solution", solutions);
    report("central game: every jump judged", judgements);
}

/// One to twelve random jumps from a vacancy, each with a new coach and two seconds a question.
fn searches(board: Board, samples: usize, random: &mut ChaCha8Rng) {
    let mut vacancies = board.vacancies();
    vacancies.retain(|&hole| board != Board::ENGLISH || (hole.column % 3, hole.row % 3) != (0, 0));
    let (mut hints, mut solutions, mut unsure) = (Vec::new(), Vec::new(), 0);
    for sample in 0..samples {
        let start = Start::Vacancy(*vacancies.choose(random).expect("a vacancy"));
        let mut position =
            Pegs::start(&Options { board, start, finish: Holes::NONE }).expect("a start");
        for _ in 0..=sample % 12 {
            let jump = position.jumps().choose(random);
            position = jump.and_then(|jump| Pegs::play(&position, jump).ok()).unwrap_or(position);
        }
        let coach = Coach::default();
        let budget = || Budget::new(Stop::default(), Duration::from_secs(2));
        let hint = timed(&mut hints, || coach.hint(&position, None, &budget()));
        unsure += usize::from(hint.verdict() == Verdict::NotSure);
        if board == Board::ENGLISH && hint.verdict() == Verdict::Winnable {
            timed(&mut solutions, || coach.solve(&position, None, &budget()));
        }
    }
    report(&format!("{}: won or lost ({unsure} not sure)", String::from(board)), hints);
    report(&format!("{}: fewest moves", String::from(board)), solutions);
}

fn timed<T>(times: &mut Vec<Duration>, work: impl FnOnce() -> T) -> T {
    let began = Instant::now();
    let result = work();
    times.push(began.elapsed());
    result
}

fn report(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let Some(worst) = times.last() else { return };
    let [best, median, high] = [0, 50, 99].map(|percent| times[times.len() * percent / 100]);
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("?").trim();
    println!(
        "{name}: {} runs, best {best:.2?}, median {median:.2?}, 99% {high:.2?}, worst {worst:.2?}; \
         this process's peak so far {peak}",
        times.len()
    );
}
