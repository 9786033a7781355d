//! Another program as a child process that can neither block this one nor outlive it.

use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions};

use crate::protocol::wire::{self, LineTooLong};

/// A child that says more than this while nobody listens is held up by its own full pipe.
const LINES_BUFFERED: usize = 64;
/// The protocol gives an engine this long to save its files and quit.
const TIME_TO_END: Duration = Duration::from_secs(1);
const POLL: Duration = Duration::from_millis(2);

/// Text for a child's input, or `None` to close it.
type Input = Sender<Option<String>>;

/// Every child that has not yet been waited for.
static CHILDREN: Mutex<Vec<(Pid, Input)>> = Mutex::new(Vec::new());

/// Dropping it ends the child, which may block for a second.
pub struct Process {
    child: Child,
    input: Input,
    output: Receiver<Result<String, LineTooLong>>,
}

impl Process {
    /// Runs the file itself, with no shell and no search of `PATH`, in the folder that holds it.
    pub fn spawn(path: &Path) -> io::Result<Self> {
        let mut command = command(&std::path::absolute(path)?);
        let (input, to_write) = mpsc::channel::<Option<String>>();
        let (report, spawned) = mpsc::channel();
        // The death signal comes when the spawning *thread* ends, so that must be a thread which
        // lasts as long as this value, and not whichever worker happens to call.
        thread::Builder::new().name("engine input".into()).spawn(move || {
            let mut child = command.spawn();
            let mut pipe = child.as_mut().ok().and_then(|child| child.stdin.take());
            let _ = report.send(child);
            for text in to_write {
                // A broken pipe shows soon enough, as the end of the child's output.
                pipe.take_if(|pipe| text.is_none_or(|it| pipe.write_all(it.as_bytes()).is_err()));
            }
        })?;
        let mut child = spawned.recv().map_err(io::Error::other)??;

        let pipe = child.stdout.take();
        let (heard, output) = mpsc::sync_channel(LINES_BUFFERED);
        children().push((Pid::from_child(&child), input.clone()));
        let process = Self { child, input, output };
        thread::Builder::new().name("engine output".into()).spawn(move || {
            pipe.into_iter().flat_map(wire::lines).try_for_each(|line| heard.send(line)).ok()
        })?;
        Ok(process)
    }

    pub fn send(&self, line: &str) {
        let _ = self.input.send(Some(format!("{line}\r\n")));
    }

    pub fn receive(&self, wait: Duration) -> Result<Result<String, LineTooLong>, RecvTimeoutError> {
        self.output.recv_timeout(wait)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let (pid, asked) = (Pid::from_child(&self.child), Instant::now());
        ask_to_end(&self.input);
        while is_running(pid) && asked.elapsed() < TIME_TO_END {
            // Its last words must not hold it up.
            if matches!(self.receive(POLL), Err(RecvTimeoutError::Disconnected)) {
                thread::sleep(POLL);
            }
        }
        kill_group(pid);
        let _ = self.child.kill();
        children().retain(|&(child, _)| child != pid);
        let _ = self.child.wait();
    }
}

/// Ends every outside engine, for a program that is about to exit. It may block for a second.
pub fn end_all_engines() {
    // While the list is held no child is waited for, so no ID can pass to another process.
    let (children, asked) = (children(), Instant::now());
    children.iter().for_each(|(_, input)| ask_to_end(input));
    while children.iter().any(|&(pid, _)| is_running(pid)) && asked.elapsed() < TIME_TO_END {
        thread::sleep(POLL);
    }
    children.iter().for_each(|&(pid, _)| kill_group(pid));
}

fn children() -> MutexGuard<'static, Vec<(Pid, Input)>> {
    CHILDREN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn ask_to_end(input: &Input) {
    let _ = input.send(Some("END\r\n".into()));
    let _ = input.send(None);
}

/// It leaves a child that has quit to be waited for, which keeps its ID from being used again.
fn is_running(pid: Pid) -> bool {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    matches!(rustix::process::waitid(WaitId::Pid(pid), options), Ok(None))
}

/// The whole group, in case the file was a script that started the real engine.
fn kill_group(pid: Pid) {
    let _ = rustix::process::kill_process_group(pid, Signal::KILL);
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
