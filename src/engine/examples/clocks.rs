//! Plays Master against itself on the session's own clocks, and fails if a game is lost on time.
//!
//! `cargo run --release -p pavilion-engine --example clocks` plays 200 games at 10 s + 0.1 s.

use std::error::Error;
use std::time::{Duration, Instant};

use clap::Parser;
use pavilion_core::gomoku::{Gomoku, LEVELS, Opening, Options, Rule};
use pavilion_core::players::{Player, Players, TimeControl};
use pavilion_core::session::{Command, GameId, Session};
use pavilion_core::stop::Stop;
use pavilion_engine::Engine;

#[derive(Parser)]
struct Arguments {
    #[arg(long, default_value_t = 200)]
    games: u64,
    #[arg(long, default_value_t = 10_000)]
    initial_ms: u32,
    #[arg(long, default_value_t = 100)]
    increment_ms: u32,
    /// Begin no game after this many seconds
    #[arg(long)]
    seconds: Option<u64>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { games, initial_ms, increment_ms, seconds } = Arguments::parse();
    let player =
        Player { time: Some(TimeControl { initial_ms, increment_ms }), ..Player::computer(LEVELS) };
    let (began, mut engine) = (Instant::now(), Engine::new());
    let (mut played, mut lost, mut least, mut overruns) = (0, 0, Duration::MAX, Vec::new());
    while played < games && seconds.is_none_or(|most| began.elapsed().as_secs() < most) {
        let rule = Rule::ALL[played as usize % Rule::ALL.len()];
        let openings = Opening::usual_for(rule);
        let options = Options {
            // Opening rules take many actions and make long games, which is hard on a clock.
            opening: openings[1 + played as usize % (openings.len() - 1)],
            players: Players([player.clone(), player.clone()]),
            ..Options::new(15, rule)
        };
        let mut session = Session::<Gomoku>::new(GameId::new(0, 0), options)?;
        let mut command = Command::SetInSight(true);
        while session.apply(command, began.elapsed()).is_ok()
            && let Some((ticket, time)) =
                session.awaited_reply().zip(session.move_time(began.elapsed()))
        {
            let (asked, position) = (Instant::now(), session.contest().position());
            let action =
                engine.choose_within(position, LEVELS, time.budget(), played, &Stop::default());
            overruns.push(asked.elapsed().saturating_sub(time.budget()));
            least = least.min(time.left.saturating_sub(asked.elapsed()));
            command = Command::Reply(ticket, action.ok_or("no move")?);
        }
        let contest = session.contest();
        let outcome = contest.outcome().ok_or("an illegal move")?;
        played += 1;
        lost += u64::from(contest.termination().is_some());
        let opening = session.options().opening;
        println!(
            "game {played}, {rule:?}, {opening:?}: {outcome:?} after {} actions",
            contest.head()
        );
    }
    overruns.sort_unstable();
    let rank = |percent: usize| overruns.get(overruns.len().saturating_sub(1) * percent / 100);
    let [median, high, most] = [50, 99, 100].map(|it| rank(it).copied().unwrap_or_default());
    println!(
        "{played} games, {} actions, {lost} lost on time, least time left {least:.2?}",
        overruns.len()
    );
    println!("over budget: median {median:.1?}, 99th percentile {high:.1?}, most {most:.1?}");
    if lost == 0 { Ok(()) } else { Err("a game was lost on time".into()) }
}
