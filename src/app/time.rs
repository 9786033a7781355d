//! The clock, one-shot timers, and work off the main thread.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::thread;
use std::time::Duration;

use pavilion_core::stop::Stop;
use tr::tr;

/// For every component's messages. A key that is already queued then goes to the page that the
/// key before it opened.
pub const BEFORE_INPUT: glib::Priority = glib::Priority::HIGH;

/// A reading of the clock that never goes back.
pub fn now() -> Duration {
    Duration::from_micros(glib::monotonic_time().unsigned_abs())
}

/// `1:05`, or `1:02:05` from an hour up.
pub fn clock_text(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A date, as the days since the start of 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day(pub i64);

impl Day {
    const SECONDS: i64 = 24 * 60 * 60;

    pub fn today() -> Self {
        Self::of(glib::real_time() / 1_000_000).unwrap_or(Self(0))
    }

    /// By the local calendar.
    pub fn of(unix_time: i64) -> Option<Self> {
        let offset = glib::DateTime::from_unix_local(unix_time).ok()?.utc_offset().as_seconds();
        Some(Self((unix_time + offset).div_euclid(Self::SECONDS)))
    }

    /// `format` is that of `g_date_time_format`.
    pub fn text(self, format: &str) -> String {
        let date = glib::DateTime::from_unix_utc(self.0 * Self::SECONDS);
        date.and_then(|date| date.format(format)).map(String::from).unwrap_or_default()
    }
}

/// A GLib timeout that rings once, and exists only while it is set.
#[derive(Default)]
pub struct Alarm(Rc<RefCell<Option<glib::SourceId>>>);

impl Alarm {
    /// Replaces whatever was set before.
    pub fn set(&self, delay: Duration, ring: impl FnOnce() + 'static) {
        self.clear();
        let slot = self.0.clone();
        // GLib counts whole milliseconds, and ringing early would find nothing due yet.
        let source = glib::timeout_add_local_once(delay + Duration::from_millis(1), move || {
            slot.take();
            ring();
        });
        self.0.replace(Some(source));
    }

    pub fn clear(&self) {
        if let Some(source) = self.0.take() {
            source.remove();
        }
    }
}

impl Drop for Alarm {
    fn drop(&mut self) {
        self.clear();
    }
}

/// Lets the window have a processor whenever it wants one.
const WORKER_NICENESS: i32 = 5;

/// Work for another thread, which should give up soon after its flag is raised.
pub type Task<T> = Box<dyn FnOnce(&Stop) -> T + Send>;

type Teller = Box<dyn Fn(&str)>;
type Callback = Box<dyn FnOnce()>;

thread_local! {
    static TELL_PLAYER: RefCell<Teller> = RefCell::new(Box::new(|_| {}));
}

/// A task under way. Dropping it stops the task and discards its result.
///
/// If the task panics, the player is told. A caller that shows that it is waiting also needs
/// [`Job::start_or`] or [`Job::on_failure`].
pub struct Job {
    stop: Stop,
    failed: Rc<Cell<Option<Callback>>>,
}

impl Job {
    /// Sets how the player is told of a job that failed.
    pub fn report_failures(tell: impl Fn(&str) + 'static) {
        TELL_PLAYER.set(Box::new(tell));
    }

    /// What the player is told of a job that failed.
    pub fn failure() -> String {
        tr!("Something went wrong, and Pavilion could not work that out.")
    }

    /// Calls `done` on the main thread.
    pub fn start<T: Send + 'static>(task: Task<T>, done: impl FnOnce(T) + 'static) -> Self {
        Self::reporting(move |stop, _| task(stop), at_most_once(done))
    }

    /// Calls `done` on the main thread, with `fallback` if the task fails.
    pub fn start_or<T: Send + 'static>(
        task: Task<T>,
        fallback: T,
        done: impl FnOnce(T) + 'static,
    ) -> Self {
        let done = at_most_once(done);
        Self::start(task, done.clone()).on_failure(move || done(fallback))
    }

    /// Calls `heard` on the main thread with whatever the task reports, and then with its result.
    pub fn reporting<T: Send + 'static>(
        task: impl FnOnce(&Stop, &dyn Fn(T)) -> T + Send + 'static,
        heard: impl Fn(T) + 'static,
    ) -> Self {
        let job = Self { stop: Stop::default(), failed: Rc::default() };
        let (stop, for_task, failed) = (job.stop.clone(), job.stop.clone(), job.failed.clone());
        let (sender, reports) = relm4::channel();
        let work = move || {
            // On Linux this is for the thread alone. If it fails, the work is no less wanted.
            let _ = rustix::process::setpriority_process(None, WORKER_NICENESS);
            let result = task(&for_task, &|news| _ = sender.send((news, false)));
            _ = sender.send((result, true));
        };
        // Not a pool's thread, since niceness cannot be taken back. A thread that panics, or does
        // not start, closes the channel with no result.
        _ = thread::Builder::new().name("job".into()).spawn(work);
        glib::spawn_future_local(async move {
            while let Some((news, is_result)) = reports.recv().await.filter(|_| !stop.is_raised()) {
                heard(news);
                if is_result {
                    return;
                }
                // A run of reports must not keep the window from drawing.
                glib::timeout_future_with_priority(glib::Priority::DEFAULT_IDLE, Duration::ZERO)
                    .await;
            }
            if !stop.is_raised() {
                TELL_PLAYER.with_borrow(|tell| tell(&Self::failure()));
                if let Some(failed) = failed.take() {
                    failed();
                }
            }
        });
        job
    }

    /// Calls `failed` on the main thread if the task ends with no result.
    #[must_use]
    pub fn on_failure(self, failed: impl FnOnce() + 'static) -> Self {
        self.failed.set(Some(Box::new(failed)));
        self
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

fn at_most_once<T>(call: impl FnOnce(T)) -> impl Fn(T) + Clone {
    let call = Rc::new(Cell::new(Some(call)));
    move |value| {
        if let Some(call) = call.take() {
            call(value);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// All that the player and the caller hear of a task, up to its result.
    fn heard_of(task: Task<String>) -> Vec<String> {
        let context = glib::MainContext::new();
        let (sender, heard) = relm4::channel();
        let (player, (done, result)) = (sender, relm4::channel());
        Job::report_failures(move |text| player.emit(text.to_owned()));
        context.block_on(async {
            let _job = Job::start_or(task, "fallback".into(), move |it| done.emit(it));
            let result = result.recv().await;
            Job::report_failures(|_| {});
            heard.recv().await.into_iter().chain(result).collect()
        })
    }

    #[test]
    fn a_task_that_panics_tells_the_player_and_gives_its_fallback() {
        assert_eq!(heard_of(Box::new(|_| "result".into())), ["result"]);
        assert_eq!(heard_of(Box::new(|_| panic!("a bug"))), [Job::failure(), "fallback".into()]);
    }

    #[test]
    fn a_task_leaves_no_thread_with_its_niceness() {
        let own_thread = |_: &Stop| {
            let thread = std::fs::canonicalize("/proc/thread-self").unwrap();
            thread.display().to_string()
        };
        let thread = heard_of(Box::new(own_thread)).remove(0);
        let pooled = relm4::gtk::gio::spawn_blocking(move || own_thread(&Stop::default()));
        assert_ne!(glib::MainContext::new().block_on(pooled).unwrap(), thread);
        pavilion_harness::wait_until("its thread ends", || !std::path::Path::new(&thread).exists());
    }
}
