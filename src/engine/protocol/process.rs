//! Another program as a child process that can neither block this one nor outlive it.

use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use rustix::process::{Pid, Signal};

use super::wire::{self, LineTooLong};

/// A child that says more than this while nobody listens is held up by its own full pipe.
const LINES_BUFFERED: usize = 64;

pub struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<Result<String, LineTooLong>>,
}

impl Process {
    /// Runs the file itself, with no shell and no search of `PATH`, in the folder that holds it.
    pub fn spawn(path: &Path) -> io::Result<Self> {
        let mut command = command(&std::path::absolute(path)?);
        let (input, to_write) = mpsc::channel::<String>();
        let (report, spawned) = mpsc::channel();
        // The death signal comes when the spawning *thread* ends, so that must be a thread which
        // lasts as long as this value, and not whichever worker happens to call.
        thread::Builder::new().name("engine input".into()).spawn(move || {
            let mut child = command.spawn();
            let mut pipe = child.as_mut().ok().and_then(|child| child.stdin.take());
            let _ = report.send(child);
            for text in to_write {
                // A broken pipe shows soon enough, as the end of the child's output.
                pipe.take_if(|pipe| pipe.write_all(text.as_bytes()).is_err());
            }
        })?;
        let mut child = spawned.recv().map_err(io::Error::other)??;

        let pipe = child.stdout.take();
        let (heard, output) = mpsc::sync_channel(LINES_BUFFERED);
        let process = Self { child, input, output };
        thread::Builder::new().name("engine output".into()).spawn(move || {
            pipe.into_iter().flat_map(wire::lines).try_for_each(|line| heard.send(line)).ok()
        })?;
        Ok(process)
    }

    pub fn send(&self, line: &str) {
        let _ = self.input.send(format!("{line}\r\n"));
    }

    pub fn receive(&self, wait: Duration) -> Result<Result<String, LineTooLong>, RecvTimeoutError> {
        self.output.recv_timeout(wait)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // The whole group, in case the file was a script that started the real engine.
        let _ = rustix::process::kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[allow(unsafe_code, reason = "the death signal can only be asked for between fork and exec")]
fn command(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).process_group(0);
    if let Some(folder) = program.parent() {
        command.current_dir(folder);
    }
    let parent = rustix::process::getpid();
    let die_with_parent = move || {
        rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?;
        // The parent may have died just too early for that to take effect.
        let orphaned = rustix::process::getppid() != Some(parent);
        if orphaned { Err(rustix::io::Errno::SRCH.into()) } else { Ok(()) }
    };
    // SAFETY: the closure makes two system calls, and neither allocates nor takes a lock.
    unsafe { command.pre_exec(die_with_parent) };
    command
}
