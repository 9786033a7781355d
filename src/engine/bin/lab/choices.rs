//! What the engine's play of an opening rule is worth, and how even it leaves the game.

use std::io::{self, Write};

use pavilion_core::gomoku::{Action, Opening, Options, Position, Rule, Step};
use pavilion_core::players::Seat;
use pavilion_core::stop::Stop;
use pavilion_engine::tuning::play_out;
use pavilion_engine::{Engine, Limit, Verdict};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::results::{Results, points};
use crate::{Fallible, parse_rule};

/// A game that is still open with this many stones is a draw.
const MOST_STONES: usize = 120;

#[derive(clap::Args)]
struct Setting {
    /// Such as taraguchi-10 or soosorv-8
    #[arg(value_parser = parse_opening)]
    opening: Opening,
    #[arg(long, default_value = "renju", value_parser = parse_rule)]
    rule: Rule,
    /// The nodes for each step of the opening
    #[arg(long, default_value_t = 50_000)]
    step_nodes: u64,
    /// The seed of the first game. Each game has the next
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

#[derive(clap::Args)]
pub struct Choices {
    #[command(flatten)]
    setting: Setting,
    /// Pairs of games, one in each seat
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    pairs: u64,
    /// The nodes for each move after the opening
    #[arg(long, default_value_t = 2000)]
    nodes: u64,
    /// Let the engine place and offer the random side's stones, leaving it only the decisions
    #[arg(long)]
    good_stones: bool,
}

#[derive(clap::Args)]
pub struct Balance {
    #[command(flatten)]
    setting: Setting,
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The nodes for judging each opening
    #[arg(long, default_value_t = 500_000)]
    nodes: u64,
}

fn parse_opening(key: &str) -> Result<Opening, String> {
    let keys = || Opening::ALL.map(Opening::key).join(", ");
    Opening::from_key(key).ok_or_else(|| format!("expected one of {}", keys()))
}

impl Setting {
    fn start(&self) -> Fallible<Position> {
        let size = Options::default().size;
        Ok(Position::start(&Options { opening: self.opening, ..Options::new(size, self.rule) })?)
    }
}

impl Choices {
    pub fn run(self) -> Fallible {
        let (start, mut results) = (self.setting.start()?, Results::default());
        for pair in 0..self.pairs {
            results.add_pair(Seat::BOTH.map(|seat| {
                let seed = self.setting.seed.wrapping_add(2 * pair + seat as u64);
                let (mut engine, mut random) = (Engine::new(), ChaCha8Rng::seed_from_u64(!seed));
                let choose = |position: &Position| match position.opening_step() {
                    Some(step) if position.turn() != seat && self.is_random(step) => {
                        position.opening_actions().choose(&mut random).copied()
                    }
                    step => {
                        let nodes = step.map_or(self.nodes, |_| self.setting.step_nodes);
                        engine.best(position, Limit::Nodes(nodes), seed, &Stop::default())
                    }
                };
                points(play_out(start.clone(), Some(MOST_STONES), choose), seat)
            }));
        }
        Ok(writeln!(io::stdout(), "{} against random: {results}", self.setting.opening.key())?)
    }

    fn is_random(&self, step: Step) -> bool {
        !self.good_stones || !matches!(step, Step::Place(_) | Step::Offer)
    }
}

impl Balance {
    pub fn run(self) -> Fallible {
        let (mut out, mut engine, stop) = (io::stdout(), Engine::new(), Stop::default());
        let mut leads = Vec::new();
        for game in 0..self.games {
            let (mut position, mut actions) = (self.setting.start()?, Vec::<Action>::new());
            let (limit, seed) =
                (Limit::Nodes(self.setting.step_nodes), self.setting.seed.wrapping_add(game));
            while position.is_in_opening() {
                let action = engine.best(&position, limit, seed, &stop).ok_or("no action")?;
                position.apply(action)?;
                actions.push(action);
            }
            let chance = match engine.analyse(&position, Limit::Nodes(self.nodes), &stop).verdict {
                Verdict::Estimate { chance } => 100.0 * chance,
                Verdict::Win { .. } => 100.0,
                Verdict::Draw => 50.0,
                Verdict::Loss { .. } => 0.0,
            };
            let words = Vec::from_iter(actions.iter().map(Action::to_string));
            writeln!(out, "{} ; {chance:.0}% for the colour to move", words.join(" "))?;
            leads.push(chance.max(100.0 - chance));
        }
        leads.sort_by(f32::total_cmp);
        let (median, most) = (leads[leads.len() / 2], leads[leads.len() - 1]);
        Ok(writeln!(out, "the better side's chances: median {median:.0}%, at most {most:.0}%")?)
    }
}
