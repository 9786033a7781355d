//! Imports generated RenjuNet files, and times queries: `cargo bench -p pavilion-library -- FILES`.

use std::error::Error;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::time::Instant;

use pavilion_core::gomoku::{Action, Options, Pattern, Position, Rule, read_position};
use pavilion_core::stop::Stop;
use pavilion_library::{Library, Plan, Query, Scope};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};

const GAMES_A_FILE: usize = 160_000;

fn main() -> Result<(), Box<dyn Error>> {
    let files: u64 = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(1);
    let folder = tempfile::tempdir()?;
    let games = folder.path().join("games");
    std::fs::create_dir(&games)?;
    for seed in 0..files {
        generate(&games.join(format!("{seed}.rif")), seed)?;
    }
    let (file, plan) =
        (folder.path().join("library"), Plan { sources: vec![games.into()], ..Plan::default() });
    let start = Instant::now();
    let totals = Library::open(&file)?.import(&plan, &Stop::default(), &mut |_| {})?;
    println!(
        "{totals:?} in {:.1?}, to a file of {} MB",
        start.elapsed(),
        file.metadata()?.len() >> 20
    );
    let status = std::fs::read_to_string("/proc/self/status")?;
    status.lines().filter(|line| line.starts_with("VmHWM")).for_each(|line| println!("{line}"));
    for moves in ["", "h8", "h8 h9", "h8 h9 i9", "h8 h9 i9 g7 g9", "a1"] {
        let (position, start) = (read_position(moves, 15, Rule::Renju)?, Instant::now());
        let games = Library::open(&file)?.explore(&position, &Scope::default())?.all.games();
        println!("explore {moves:?}: {games} games in {:.1?}", start.elapsed());
    }
    let player = Scope { player: Some("Player7 棋手".into()), ..Scope::default() };
    let years = Scope {
        rule: Some(Rule::Renju),
        first_year: Some(1995),
        last_year: Some(2020),
        ..Scope::default()
    };
    for (name, scope) in [("one player", &player), ("a rule and years", &years)] {
        let (position, start) = (read_position("h8", 15, Rule::Renju)?, Instant::now());
        let games = Library::open(&file)?.explore(&position, scope)?.all.games();
        println!("explore {name}: {games} games in {:.1?}", start.elapsed());
    }
    let start = Instant::now();
    let scouting = Library::open(&file)?.scout(&player)?;
    println!("scout: {} openings in {:.1?}", scouting.openings.len(), start.elapsed());
    for words in ["", "player7 2003"] {
        let (query, start) = (Query { words: words.into(), ..Query::default() }, Instant::now());
        let games = Library::open(&file)?.search(&query, 1000)?.all.games();
        println!("search {words:?}: {games} games in {:.1?}", start.elapsed());
    }
    Ok(())
}

/// Games of 20 to 70 moves, each from one of the 26 openings and then near the stones.
fn generate(path: &Path, seed: u64) -> Result<(), Box<dyn Error>> {
    let (mut file, mut random) =
        (BufWriter::new(File::create(path)?), rand_chacha::ChaCha8Rng::seed_from_u64(seed));
    writeln!(file, "<?xml version=\"1.0\"?>\n<database>")?;
    for id in 0..5000 {
        let year = 1990 + id % 35;
        writeln!(
            file,
            r#"<player id="{id}" name="Player{id}" surname="棋手"/><tournament id="{id}" name="Cup {id}" year="{year}"/>"#
        )?;
    }
    for id in 0..GAMES_A_FILE {
        let [black, white, event] = [(); 3].map(|()| random.random_range(0..5000));
        let result = ["0", "0.5", "1"][id % 3];
        write!(
            file,
            r#"<game id="{id}" publisher="1" tournament="{event}" round="{seed}" rule="25" black="{black}" white="{white}" bresult="{result}" opening="1" alt="" swap="-R-R-"><move>"#
        )?;
        let mut position = Position::start(&Options::new(15, Rule::Renju))?;
        for point in Pattern::all().choose(&mut random).ok_or("no opening")?.stones() {
            position.apply(Action::Place(point))?;
        }
        let length = random.random_range(20..70);
        while position.stones().len() < length && position.ending().is_none() {
            let near = position.stones().choose(&mut random).ok_or("no stone")?.point;
            if let Some(point) =
                near.offset((random.random_range(-2..=2), random.random_range(-2..=2)), 15)
            {
                position.apply(Action::Place(point)).ok();
            }
        }
        position.stones().iter().try_for_each(|stone| write!(file, "{} ", stone.point))?;
        writeln!(file, "</move></game>")?;
    }
    Ok(writeln!(file, "</database>")?)
}
