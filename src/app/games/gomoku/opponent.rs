//! Asking Pavilion's engine, or an outside one, for a move.

use std::cmp::Ordering;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use pavilion_core::game::Game;
use pavilion_core::gomoku::{Action, Gomoku, LEVELS, Position};
use pavilion_core::players::{Controller, Seat};
use pavilion_core::progress::GameResult;
use pavilion_core::session::{MoveTime, Session, within};
use pavilion_core::stop::Stop;
use pavilion_engine::protocol::{Allowance, Fault, GameClock, OutsideEngine};
use pavilion_engine::{Engine, Limit, Strength, gentle};
use tr::tr;

use super::engines::{self, Running};
use super::own_engine::with_engine;
use crate::page::{Opponent, Reply, Services};
use crate::storage::Profile;
use crate::time::{Task, now};

const GUESS_EFFORT: Limit = Limit::Nodes(150_000);
/// A guess may lose this much of the winning chances, and still be as good.
const GUESS_MARGIN: f32 = 0.03;

pub struct Computer {
    services: Rc<Services>,
    engines: [SeatedEngine; 2],
}

impl Opponent<Gomoku> for Computer {
    fn new(services: &Rc<Services>) -> Self {
        Self { services: services.clone(), engines: Default::default() }
    }

    fn reply(&mut self, session: &Session<Gomoku>) -> Task<Reply<Gomoku>> {
        let position = session.contest().position().clone();
        let time = session.move_time(now());
        let budget = time.map_or(Duration::MAX, MoveTime::budget);
        match session.controller() {
            Some(Controller::Engine { path }) => {
                self.engines[position.turn() as usize].choose(&self.services, path, position, time)
            }
            Some(&Controller::Computer { level }) => choose(position, level, budget),
            Some(Controller::Gentle) => {
                Box::new(move |_| Ok(gentle::choose(&position, rand::random())))
            }
            Some(Controller::Adaptive) => {
                let strength = adapted_strength(&self.services.storage.profile);
                Box::new(move |stop| {
                    let choice = within(budget, stop, |stop| {
                        Engine::new().choose_at(&position, strength, rand::random(), stop)
                    });
                    Ok(choice)
                })
            }
            _ => choose(position, LEVELS, budget),
        }
    }

    fn weigh_guess(&self, position: &Position, played: Action, guess: Action) -> Task<bool> {
        let position = position.without_opening();
        Box::new(move |stop| {
            let [played, guess] = [played, guess].map(|action| {
                let reply = Engine::new().analyse(&position.play(action).ok()?, GUESS_EFFORT, stop);
                Some(reply.verdict.before_move().chance())
            });
            played.zip(guess).is_some_and(|(played, guess)| guess >= played - GUESS_MARGIN)
        })
    }

    fn weigh_draw(&self, session: &Session<Gomoku>, seat: Seat) -> Task<bool> {
        let position = session.contest().position().clone();
        Box::new(move |stop| Engine::new().accepts_draw(&position, seat, stop))
    }

    fn release(&mut self, session: &Session<Gomoku>) {
        for (player, engine) in session.contest_options().players.0.iter().zip(&mut self.engines) {
            if !session.is_in_sight() || !matches!(player.controller, Controller::Engine { .. }) {
                engine.dismiss();
            }
        }
    }
}

fn adapted_strength(profile: &Profile) -> Strength {
    let results = profile.progress().results(Gomoku::ID).into_iter();
    Strength::after(results.filter(|(level, _)| level.is_none()).map(|(_, result)| match result {
        GameResult::Won => Ordering::Greater,
        GameResult::Drawn => Ordering::Equal,
        GameResult::Lost => Ordering::Less,
    }))
}

fn choose(position: Position, level: u8, budget: Duration) -> Task<Reply<Gomoku>> {
    Box::new(move |stop| {
        Ok(with_engine(|engine| {
            engine.choose_within(&position, level, budget, rand::random(), stop)
        }))
    })
}

/// The outside engine of one seat, which runs from its first move until it is dropped.
#[derive(Default)]
struct SeatedEngine(Option<Running<OutsideEngine>>);

impl SeatedEngine {
    fn choose(
        &mut self,
        services: &Rc<Services>,
        path: &Path,
        position: Position,
        clock: Option<MoveTime>,
    ) -> Task<Reply<Gomoku>> {
        // A save can name any file, so only one that the player has added is ever run.
        let Some(name) = engines::name(services.preferences(), path) else {
            let reason =
                tr!("{file} is not among the engines in Preferences.", file = path.display());
            return Box::new(|_| Err(reason));
        };
        let turn = engines::time(services.preferences());
        let time = Allowance {
            turn: clock.map_or(turn, |clock| turn.min(clock.budget())),
            clock: clock.map(|MoveTime { left, increment }| GameClock { left, increment }),
        };
        let engine = Running::lend(&mut self.0, path, || {
            OutsideEngine::new(path).watched_by(engines::watcher(services, &name))
        });
        Box::new(move |stop: &Stop| {
            let action = engine.with(|engine| engine.choose(&position, time, stop));
            let action = action.unwrap_or(Err(Fault::Stopped));
            action.map(Some).map_err(|fault| engines::fault(&name, &fault))
        })
    }

    fn dismiss(&mut self) {
        self.0 = None;
    }
}
