//! Pavilion as a "brain": it answers a manager's commands.

use std::io::{self, Read, Write};
use std::process::ExitCode;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use pavilion_core::gomoku::{Action, Colour, Opening, Options, Position, Refusal, SetUp};
use pavilion_core::grid::Point;
use pavilion_core::stop::Stop;

use super::command::{Command, Complaint, Owner};
use super::settings::Settings;
use super::wire::{self, write_point};
use crate::{Engine, Limit};

/// Thinking goes on this long after `END` arrives. A manager waits a second, and a script that
/// pipes all its commands at once still gets a considered move.
const GRACE_AFTER_END: Duration = Duration::from_millis(500);

/// The whole of `pbrain-pavilion`.
pub fn serve_standard_streams() -> ExitCode {
    match serve(io::stdin(), io::stdout()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("pbrain-pavilion: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Answers commands until `END` or the end of the input.
pub fn serve(input: impl Read + Send + 'static, mut output: impl Write) -> io::Result<()> {
    let mut brain = Brain::default();
    let (sender, commands) = mpsc::sync_channel(64);
    let stop = brain.stop.clone();
    thread::Builder::new().spawn(move || {
        let mut lines = wire::lines(input);
        while let Some(command) = Command::read(&mut lines) {
            let is_end = matches!(command, Ok(Command::End));
            if sender.send(command).is_err() || is_end {
                thread::sleep(GRACE_AFTER_END);
                stop.raise();
                break;
            }
        }
    })?;
    for command in commands.iter().take_while(|command| !matches!(command, Ok(Command::End))) {
        let started = Instant::now();
        let reply = command.and_then(|command| brain.handle_command(command));
        if let Some(reply) = reply.unwrap_or_else(|complaint| Some(complaint.to_string())) {
            writeln!(output, "{reply}")?;
            output.flush()?;
        }
        brain.settings.spend(started.elapsed());
    }
    Ok(())
}

#[derive(Default)]
struct Brain {
    settings: Settings,
    size: Option<u8>,
    stones: Vec<(Point, Owner)>,
    engine: Engine,
    stop: Stop,
}

impl Brain {
    /// The reply, if the command has one. A command that fails changes nothing.
    fn handle_command(&mut self, command: Command) -> Result<Option<String>, Complaint> {
        Ok(Some(match command {
            Command::Info { key, value } => {
                self.settings.set(&key, &value);
                return Ok(None);
            }
            Command::End => return Ok(None),
            Command::About => {
                format!(r#"name="Pavilion", version="{}""#, env!("CARGO_PKG_VERSION"))
            }
            Command::Start { size } => self.start(size),
            Command::Restart => self.start(self.size.ok_or(Complaint::NotStarted)?),
            Command::Begin if !self.stones.is_empty() => return Err(Complaint::AlreadyBegun),
            Command::Begin => self.reply_to(Vec::new())?,
            Command::Turn(point) => self.reply_to(self.with_stone(point, Owner::Opponent)?)?,
            Command::Board(stones) => self.reply_to(stones)?,
            Command::Swap2Board(points) => self.reply_to_swap2(&points)?,
            Command::Play(point) => {
                self.stones = self.with_stone(point, Owner::Own)?;
                write_point(point)
            }
            Command::Takeback(point) => {
                let index = self.stones.iter().position(|&(stone, _)| stone == point);
                self.stones.remove(index.ok_or(Complaint::NoStone)?);
                "OK".into()
            }
        }))
    }

    fn start(&mut self, size: u8) -> String {
        self.size = Some(size);
        self.stones.clear();
        self.settings.begin_match();
        // Better now than out of the first move's time.
        if let Ok(rule) = self.settings.rule() {
            crate::engine::prepare(rule);
        }
        "OK".into()
    }

    fn with_stone(&self, point: Point, owner: Owner) -> Result<Vec<(Point, Owner)>, Complaint> {
        if !point.is_within(self.size.ok_or(Complaint::NotStarted)?) {
            return Err(Refusal::OffBoard.into());
        }
        if self.stones.iter().any(|&(stone, _)| stone == point) {
            return Err(Refusal::Occupied.into());
        }
        Ok(self.stones.iter().copied().chain([(point, owner)]).collect())
    }

    fn reply_to(&mut self, mut stones: Vec<(Point, Owner)>) -> Result<String, Complaint> {
        let position =
            Position::start(&Options { set_up: Some(set_up(&stones)), ..self.options()? })?;
        let point = self.choose_point(&position, self.settings.limit())?;
        stones.push((point, Owner::Own));
        self.stones = stones;
        Ok(write_point(point))
    }

    fn reply_to_swap2(&mut self, points: &[Point]) -> Result<String, Complaint> {
        let mut actions: Vec<Action> = points.iter().copied().map(Action::Place).collect();
        match points.len() {
            0 | 3 => {}
            5 => actions.insert(3, Action::AddTwo),
            _ => return Err(Complaint::Swap2Count),
        }
        let start = Position::start(&Options { opening: Opening::Swap2, ..self.options()? })?;
        let mut position = actions.into_iter().try_fold(start, |at, action| at.play(action))?;
        // A turn takes two searches at most: one for the choice, and one for the stones.
        let (seat, limit) = (position.turn(), self.settings.limit().share(2));
        while position.turn() == seat {
            position = position.play(self.choose(&position, limit)?)?;
        }
        // While the colours are open, a TURN could only come from an opponent who took White.
        let own = position.colour_of(seat).unwrap_or(Colour::Black);
        let owner = |colour| if colour == own { Owner::Own } else { Owner::Opponent };
        self.stones = position.stones().iter().map(|it| (it.point, owner(it.colour))).collect();
        let added: Vec<_> =
            self.stones[points.len()..].iter().map(|it| write_point(it.0)).collect();
        Ok(if added.is_empty() { "SWAP".into() } else { added.join(" ") })
    }

    fn options(&self) -> Result<Options, Complaint> {
        Ok(Options::new(self.size.ok_or(Complaint::NotStarted)?, self.settings.rule()?))
    }

    fn choose(&mut self, position: &Position, limit: Limit) -> Result<Action, Complaint> {
        self.engine.set_memory(self.settings.table_bytes()?);
        self.engine.set_threads(self.settings.threads);
        Ok(self
            .engine
            .best(position, limit, rand::random(), &self.stop)
            .ok_or(Refusal::GameOver)?)
    }

    /// The protocol has no pass, so some point must do, if need be a forbidden one.
    fn choose_point(&mut self, position: &Position, limit: Limit) -> Result<Point, Complaint> {
        if let Action::Place(point) = self.choose(position, limit)? {
            return Ok(point);
        }
        let point = position.board().vacancies().min_by_key(|&at| position.forbidden(at).is_some());
        Ok(point.ok_or(Refusal::GameOver)?)
    }
}

/// The protocol names no colours, so they come from the counts or, failing that, the first stone.
fn set_up(stones: &[(Point, Owner)]) -> SetUp {
    let of = |wanted| -> Vec<Point> {
        stones.iter().filter(|&&(_, owner)| owner == wanted).map(|&(point, _)| point).collect()
    };
    let (own, other) = (of(Owner::Own), of(Owner::Opponent));
    let is_black = match other.len().checked_sub(own.len()) {
        Some(0) => true,
        Some(1) => false,
        _ => matches!(stones, [(_, Owner::Own), ..]),
    };
    if is_black {
        SetUp { black: own, white: other, to_move: Colour::Black }
    } else {
        SetUp { black: other, white: own, to_move: Colour::White }
    }
}
