//! Pavilion as a "brain": it answers a manager's commands.

mod command;
mod database;
mod player;
mod report;
mod rounds;
mod settings;
mod stones;

use std::io::{self, Read, Write};
use std::process::ExitCode;
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use pavilion_core::stop::Stop;

use self::command::{Command, Complaint};
use self::player::{Player, Turn};
use super::wire;

/// Thinking goes on this long after `END` arrives. A manager waits a second, and a script that
/// pipes all its commands at once still gets a considered move.
const GRACE_AFTER_END: Duration = Duration::from_millis(500);
/// Enough that whatever a board sends during a long analysis does not hold up its `YXSTOP`.
const COMMANDS_QUEUED: usize = 1024;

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
    let mut player = Player::default();
    let (sender, commands) = mpsc::sync_channel(COMMANDS_QUEUED);
    thread::Builder::new().spawn(move || read_commands(input, &sender))?;
    let mut write = |text: &str| writeln!(output, "{text}").and_then(|()| output.flush());
    for (command, stop) in commands.iter().take_while(|(it, _)| !matches!(it, Ok(Command::End))) {
        let started = Instant::now();
        // With nobody listening, there is no point in thinking on.
        let mut tell = |news: &str| write(news).unwrap_or_else(|_| stop.raise());
        let turn = &mut Turn { stop: &stop, tell: &mut tell };
        let reply = command.and_then(|command| player.handle(command, turn));
        if let Some(reply) = reply.unwrap_or_else(|complaint| Some(complaint.to_string())) {
            write(&reply)?;
        }
        player.settings.spend(started.elapsed());
    }
    Ok(())
}

/// Reads on while the engine thinks. Each command goes with the flag that ends its thinking.
fn read_commands(input: impl Read, sender: &SyncSender<(Result<Command, Complaint>, Stop)>) {
    let (mut lines, mut stop) = (wire::lines(input), Stop::default());
    while let Some(command) = Command::read(&mut lines) {
        if command.as_ref().is_ok_and(Command::interrupts) {
            std::mem::take(&mut stop).raise();
        }
        let is_end = matches!(command, Ok(Command::End));
        if sender.send((command, stop.clone())).is_err() || is_end {
            thread::sleep(GRACE_AFTER_END);
            return stop.raise();
        }
    }
}
