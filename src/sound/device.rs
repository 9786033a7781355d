//! The system's sound output, guarded against the ways in which it dies, hangs and complains.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use rodio::cpal::BufferSize;
use rodio::{ChannelCount, OutputStream, OutputStreamBuilder, SampleRate, Source, StreamError};

use crate::mix::Mix;
use crate::signal::{BLOCK_FRAMES, Block, SAMPLE_RATE, SILENCE};

const CHANNELS: ChannelCount = 2;
/// 64 ms: short enough for an effect to go with its move, long enough to outlast a busy moment.
const BUFFER_FRAMES: u32 = 3072;
/// A device that asks for no sound for this long is dead or frozen. Errors prove nothing: a
/// healthy stream has bursts of them, and a frozen one has none.
const STALL: Duration = Duration::from_millis(2500);
/// How long to wait for a stream to close before leaving it to finish alone.
const CLOSING: Duration = Duration::from_millis(500);

/// The mix, as the worker and the device's own thread share it.
#[derive(Clone)]
pub struct SharedMix(Arc<Mutex<Mix>>);

impl SharedMix {
    pub fn new() -> Self {
        Self(Arc::new(Mutex::new(Mix::new())))
    }

    pub fn lock(&self) -> MutexGuard<'_, Mix> {
        lock(&self.0)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Health {
    last_fed: Mutex<Instant>,
    closed: AtomicBool,
}

pub struct Device {
    /// `None` only while it is being dropped.
    stream: Option<OutputStream>,
    health: Arc<Health>,
}

impl Device {
    /// Opens the default output. Blocks for as long as a frozen sound server makes it.
    pub fn open() -> Result<Self, StreamError> {
        hush_alsa();
        let health = Arc::new(Health {
            last_fed: Mutex::new(Instant::now()),
            closed: AtomicBool::new(false),
        });
        let mut stream = OutputStreamBuilder::from_default_device()?
            .with_channels(CHANNELS)
            .with_sample_rate(SAMPLE_RATE)
            .with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES))
            .with_error_callback(brake(health.clone()))
            .open_stream_or_fallback()?;
        stream.log_on_drop(false);
        Ok(Self { stream: Some(stream), health })
    }

    pub fn play(&self, mix: SharedMix) {
        *lock(&self.health.last_fed) = Instant::now();
        if let Some(stream) = &self.stream {
            let health = self.health.clone();
            stream.mixer().add(Feed { mix, health, block: SILENCE, taken: 0 });
        }
    }

    pub fn has_stalled(&self) -> bool {
        lock(&self.health.last_fed).elapsed() > STALL
    }
}

impl Drop for Device {
    /// Closing a stream waits for its thread and its server, either of which may never answer.
    fn drop(&mut self) {
        self.health.closed.store(true, Ordering::Relaxed);
        let stream = self.stream.take();
        let (closed, wait) = mpsc::channel();
        let close = move || {
            hush_alsa();
            drop(stream);
            closed.send(()).ok();
        };
        if thread::Builder::new().name("sound-close".into()).spawn(close).is_ok() {
            wait.recv_timeout(CLOSING).ok();
        }
    }
}

/// The error callback. cpal retries at once after an error, which would spin a core; and it
/// retries a failed write for ever, even when told to close, so that thread is put to sleep.
fn brake(health: Arc<Health>) -> impl FnMut(rodio::cpal::StreamError) + Clone + Send {
    const PAUSE: Duration = Duration::from_millis(5);
    const HOPELESS: u32 = 100;
    let mut errors_since_closing = 0;
    move |_| {
        hush_alsa();
        thread::sleep(PAUSE);
        errors_since_closing += u32::from(health.closed.load(Ordering::Relaxed));
        if errors_since_closing > HOPELESS {
            loop {
                thread::park();
            }
        }
    }
}

/// Stops ALSA printing the calling thread's errors, which run to pages when there is no device.
#[allow(unsafe_code)]
fn hush_alsa() {
    use std::ffi::{c_char, c_int};

    type Text = *const c_char;
    extern "C" fn ignore<Arguments>(
        _: Text,
        _: c_int,
        _: Text,
        _: c_int,
        _: Text,
        _: *mut Arguments,
    ) {
    }

    // SAFETY: this only stores a thread-local pointer to a function that reads no argument.
    unsafe { alsa_sys::snd_lib_error_set_local(Some(ignore)) };
}

/// The mix, one sample at a time.
struct Feed {
    mix: SharedMix,
    health: Arc<Health>,
    block: Block,
    taken: usize,
}

impl Iterator for Feed {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.taken == BLOCK_FRAMES * usize::from(CHANNELS) {
            // An abandoned stream that comes back to life must not take its successor's sound.
            if self.health.closed.load(Ordering::Relaxed) {
                return None;
            }
            hush_alsa();
            *lock(&self.health.last_fed) = Instant::now();
            self.block = self.mix.lock().next_block();
            self.taken = 0;
        }
        self.taken += 1;
        Some(self.block.as_flattened()[self.taken - 1])
    }
}

impl Source for Feed {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        CHANNELS
    }

    fn sample_rate(&self) -> SampleRate {
        SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
