//! A private sound session: its own process, home folder and PulseAudio server.

use std::io::Read;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

const INSIDE: &str = "PAVILION_SOUND_TEST_HOME";
const RATE: usize = 48_000;

/// Runs the calling test again in a process of its own, where it can reach no real sound device
/// and where any message on standard error fails it.
pub fn in_private_session(test: impl FnOnce()) {
    if env::var_os(INSIDE).is_some() {
        return test();
    }
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join(".asoundrc"), "pcm.!default { type pulse }\n").unwrap();
    let output = Command::new(env::current_exe().unwrap())
        .args(["--exact", thread::current().name().unwrap(), "--nocapture"])
        .env_clear()
        .env("PATH", env::var_os("PATH").unwrap())
        .envs([INSIDE, "HOME", "XDG_RUNTIME_DIR"].map(|name| (name, home.path())))
        .env("PULSE_SERVER", format!("unix:{}/socket", home.path().display()))
        .output()
        .unwrap();
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
    assert!(stdout.contains("1 passed") && stderr.is_empty(), "{stdout}{stderr}");
}

pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(45), "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(50));
    }
}

/// A child process that ends with the test.
struct Process(Child);

impl Process {
    fn start(command: &mut Command) -> Self {
        let child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        Self(child.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}")))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// PulseAudio with a null sink. Dropping it kills it.
pub struct Server(Process);

impl Server {
    pub fn start() -> Self {
        let socket = PathBuf::from(env::var_os(INSIDE).unwrap()).join("socket");
        let server = Self(Process::start(
            Command::new("pulseaudio")
                .args(["-n", "--daemonize=no", "--exit-idle-time=-1", "--disable-shm"])
                .args(["--use-pid-file=no", "--realtime=no", "--high-priority=no"])
                .args(["-L", &format!("module-null-sink sink_name=t rate={RATE} norewinds=1")])
                .args(["-L", &format!("module-native-protocol-unix socket={}", socket.display())]),
        ));
        wait_until("the server answers", || list("sinks").is_some());
        server
    }

    /// How many streams are open on the server.
    pub fn streams(&self) -> usize {
        list("sink-inputs").expect("the server answers").lines().count()
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.0.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// The peak level of the `seconds` that begin just before `action`.
    pub fn peak_after(&self, seconds: f32, action: impl FnOnce()) -> f32 {
        let mut recorder = Process::start(
            Command::new("parec")
                .args(["-d", "t.monitor", "--format=s16le", "--channels=1", "--latency-msec=30"])
                .arg(format!("--rate={RATE}")),
        );
        let recording = recorder.0.stdout.as_mut().unwrap();
        recording.read_exact(&mut [0; 2]).unwrap();
        action();
        let mut bytes = vec![0; 2 * (seconds * RATE as f32) as usize];
        recording.read_exact(&mut bytes).unwrap();
        let level = |pair: &[u8]| f32::from(i16::from_le_bytes([pair[0], pair[1]])).abs() / 32768.0;
        bytes.chunks_exact(2).map(level).fold(0.0, f32::max)
    }

    pub fn peak(&self, seconds: f32) -> f32 {
        self.peak_after(seconds, || ())
    }
}

fn list(kind: &str) -> Option<String> {
    let output = Command::new("pactl").args(["list", "short", kind]).output();
    let output = output.expect("pactl is installed");
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned())
}
