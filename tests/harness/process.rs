//! Child processes that end with their owner, and what a process has used.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let child = command.stdin(Stdio::null()).spawn();
        Self(
            child.unwrap_or_else(|error| panic!("cannot run {:?}: {error}", command.get_program())),
        )
    }

    /// Starts a server that prints its address once it is ready.
    pub fn serve(command: &mut Command) -> (Self, String) {
        let mut server = Self::start(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut address = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut address).unwrap();
        assert!(!address.is_empty(), "{:?} did not start", command.get_program());
        (server, address.trim().to_owned())
    }

    pub fn signal(&self, name: &str) {
        let script = format!("kill -{name} {}", self.0.id());
        Command::new("sh").args(["-c", &script]).status().ok();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            self.signal("TERM");
            self.0.wait().ok();
        }
    }
}

/// Runs a command that must succeed, and gives what it printed.
#[track_caller]
pub fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
    assert!(output.status.success(), "{command:?} failed:\n{stdout}{stderr}");
    stdout.trim().to_owned()
}

/// Totals over the threads that a process has now.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// A thread has a processor or is waiting for one.
    pub is_running: bool,
    pub wake_ups: u64,
    pub resident_kb: u64,
}

impl Usage {
    pub fn of(pid: u32) -> Self {
        let field = |text: &str, name: &str| -> Option<u64> {
            text.lines()
                .find_map(|line| line.strip_prefix(name))?
                .split_whitespace()
                .next()?
                .parse()
                .ok()
        };
        let mut usage = Self::default();
        for thread in fs::read_dir(format!("/proc/{pid}/task")).expect("the app has gone").flatten()
        {
            let read =
                |name: &str| fs::read_to_string(thread.path().join(name)).unwrap_or_default();
            let status = read("status");
            usage.cpu += Duration::from_nanos(field(&read("schedstat"), "").unwrap_or(0));
            usage.is_running |= status.contains("State:\tR");
            usage.wake_ups += field(&status, "voluntary_ctxt_switches:").unwrap_or(0);
            usage.resident_kb = field(&status, "VmRSS:").unwrap_or(usage.resident_kb);
        }
        usage
    }
}
