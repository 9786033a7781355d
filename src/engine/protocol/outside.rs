//! Any program that speaks the protocol, as a player of Pavilion's positions.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use pavilion_core::gomoku::{Action, Colour, Position, Rule, Swap2};
use pavilion_core::grid::Point;
use pavilion_core::stop::Stop;
use pavilion_core::text::excerpt;

use super::conversation::{Conversation, Fault};
use super::wire::{self, write_point};

/// Time to load a large network.
const START_TIME: Duration = Duration::from_secs(2);
/// The usual allowance in tournaments.
const MEMORY: usize = 350 << 20;
const LONGEST_NAME: usize = 40;

/// An engine in another program. Its calls block, so they belong on a worker thread, though not
/// always the same one.
///
/// The program starts when it is first asked. It is ended by any fault, by the stop flag, by
/// dropping this value and by the death of this process, and starts afresh if asked again.
pub struct OutsideEngine {
    path: PathBuf,
    game: Option<Game>,
    /// A Swap2 answer is several actions. These are still to be given, each in its position.
    planned: VecDeque<(Position, Action)>,
    time_used: Duration,
    threads: Option<usize>,
}

/// A running engine, and the position after its last move.
struct Game {
    conversation: Conversation,
    position: Position,
}

impl OutsideEngine {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            game: None,
            planned: VecDeque::new(),
            time_used: Duration::ZERO,
            threads: None,
        }
    }

    /// Asks for this many threads, by an extension of the protocol that an engine may ignore.
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Checks that the program speaks the protocol, and gives its name for itself or else its file's.
    pub fn name(&self, stop: &Stop) -> Result<String, Fault> {
        let conversation = Conversation::open(&self.path)?;
        // Not every engine answers ABOUT, but all must answer this START, and in order.
        conversation.say("ABOUT");
        conversation.say("START 20");
        let mut name = None;
        let started = conversation.hear(START_TIME, stop, |line| {
            name = name.take().or_else(|| name_in(line));
            is_ok(line)
        });
        match started {
            Ok(()) | Err(Fault::Refused(_)) => Ok(name.unwrap_or_else(|| {
                self.path.file_name().unwrap_or_default().to_string_lossy().into()
            })),
            Err(fault) => Err(fault),
        }
    }

    /// The engine's action in a game that is not over, with `time` to think. The rules accept it,
    /// though it may be a forbidden point.
    pub fn choose(
        &mut self,
        position: &Position,
        time: Duration,
        stop: &Stop,
    ) -> Result<Action, Fault> {
        if self.planned.front().is_none_or(|(expected, _)| expected != position) {
            self.planned.clear();
            self.ask(position, time, stop)?;
        }
        self.planned.pop_front().map(|(_, action)| action).ok_or(Fault::Crashed)
    }

    /// All the time it has spent on moves, without the time taken to start.
    pub fn time_used(&self) -> Duration {
        self.time_used
    }

    fn ask(&mut self, position: &Position, time: Duration, stop: &Stop) -> Result<(), Fault> {
        // Engines differ on RESTART and TAKEBACK, but every one can be started again.
        let game = self.game.take().and_then(|game| Some((game.move_to(position)?, game)));
        let is_first_question = game.is_none();
        let (conversation, request) = match game {
            Some((point, game)) => (game.conversation, format!("TURN {}", write_point(point))),
            None => (self.start(position, stop)?, whole_board(position)),
        };
        conversation.say(&format!("INFO timeout_turn {}", time.as_millis()));
        conversation.say(&format!("INFO time_left {}", i32::MAX));
        conversation.say(&request);
        let asked = Instant::now();
        let answer = conversation.hear(time, stop, |line| answer_in(line, &conversation));
        self.time_used += asked.elapsed();
        let answer = answer.map_err(|fault| match fault {
            Fault::Refused(_) if is_swap2_question(position) => Fault::UnsupportedOpening,
            Fault::Refused(_) if position.rule() != Rule::Freestyle && is_first_question => {
                Fault::UnsupportedRule(position.rule())
            }
            fault => fault,
        })?;

        let illegal = || Fault::IllegalMove(excerpt(&answer));
        let (mut after, mut planned) = (position.clone(), VecDeque::new());
        for action in actions(&answer, position).ok_or_else(illegal)? {
            let next = after.play(action).map_err(|_| illegal())?;
            planned.push_back((std::mem::replace(&mut after, next), action));
        }
        self.planned = planned;
        self.game = position.swap2().is_none().then_some(Game { conversation, position: after });
        Ok(())
    }

    fn start(&self, position: &Position, stop: &Stop) -> Result<Conversation, Fault> {
        let conversation = Conversation::open(&self.path)?;
        // First, so that setting the memory aside is part of starting, not of the first move.
        conversation.say(&format!("INFO max_memory {MEMORY}"));
        conversation.say(&format!("START {}", position.size()));
        conversation.hear(START_TIME, stop, is_ok).map_err(|fault| match fault {
            Fault::Refused(_) => Fault::UnsupportedSize(position.size()),
            fault => fault,
        })?;
        conversation.say(&format!("INFO rule {}", wire::rule_number(position.rule())));
        if let Some(threads) = self.threads {
            conversation.say(&format!("INFO thread_num {threads}"));
        }
        // Some engines take the protocol's 0, for no limit, as no time.
        conversation.say(&format!("INFO timeout_match {}", i32::MAX));
        Ok(conversation)
    }
}

impl Game {
    /// The opponent's one move that leads from the engine's position to `position`.
    fn move_to(&self, position: &Position) -> Option<Point> {
        let last = position.last_move()?;
        (self.position.play(Action::Place(last)).ok()? == *position).then_some(last)
    }
}

/// The protocol cannot ask about an opening that is half placed, so that gets an ordinary move.
fn is_swap2_question(position: &Position) -> bool {
    match position.swap2() {
        Some(Swap2::PlaceThree) => position.stones().is_empty(),
        Some(Swap2::ChooseOrAdd | Swap2::Choose) => true,
        Some(Swap2::PlaceTwo) | None => false,
    }
}

fn whole_board(position: &Position) -> String {
    if is_swap2_question(position) {
        let points = position.stones().iter().map(|stone| write_point(stone.point) + "\r\n");
        return format!("SWAP2BOARD\r\n{}DONE", points.collect::<String>());
    }
    if position.stones().is_empty() {
        return "BEGIN".into();
    }
    // Engines tell the colours from the order, so set-up stones must alternate as moves do.
    let of = |colour| position.stones().iter().filter(move |stone| stone.colour == colour);
    let mut stones: Vec<_> = Colour::BOTH.into_iter().flat_map(|it| of(it).enumerate()).collect();
    stones.sort_by_key(|&(turn, _)| turn);
    let lines = stones.iter().map(|(_, stone)| {
        let owner = if stone.colour == position.to_move() { 1 } else { 2 };
        format!("{},{owner}\r\n", write_point(stone.point))
    });
    format!("BOARD\r\n{}DONE", lines.collect::<String>())
}

/// The line itself, if it is meant as a move. A suggestion is accepted, and comes back as one.
fn answer_in(line: &str, conversation: &Conversation) -> Option<String> {
    let (keyword, rest) = wire::split_keyword(line);
    if keyword == "SUGGEST" {
        conversation.say(&format!("PLAY {rest}"));
    }
    let is_points =
        line.contains(',') && line.chars().all(|c| c.is_ascii_digit() || ", -".contains(c));
    (is_points || keyword == "SWAP").then(|| line.into())
}

fn actions(answer: &str, position: &Position) -> Option<Vec<Action>> {
    if answer.eq_ignore_ascii_case("SWAP") {
        return Some(vec![Action::Take(Colour::Black)]);
    }
    let tight = answer.split(',').map(str::trim).collect::<Vec<_>>().join(",");
    let places = tight.split_whitespace().map(|point| wire::read_point(point).map(Action::Place));
    let places: Vec<Action> = places.collect::<Option<_>>()?;
    let choice = match (position.swap2().filter(|_| is_swap2_question(position)), places.len()) {
        (None, 1) | (Some(Swap2::PlaceThree), 3) => None,
        (Some(Swap2::ChooseOrAdd | Swap2::Choose), 1) => Some(Action::Take(Colour::White)),
        (Some(Swap2::ChooseOrAdd), 2) => Some(Action::AddTwo),
        _ => return None,
    };
    Some(choice.into_iter().chain(places).collect())
}

fn is_ok(line: &str) -> Option<()> {
    (wire::split_keyword(line).0 == "OK").then_some(())
}

fn name_in(about: &str) -> Option<String> {
    let (name, _) = about.split_once("name=\"")?.1.split_once('"')?;
    let name: String = name.trim().chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect();
    (!name.is_empty()).then_some(name)
}
