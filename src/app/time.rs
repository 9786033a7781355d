//! The clock, one-shot timers, and work off the main thread.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use pavilion_core::stop::Stop;
use relm4::gtk::gio;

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

/// A task under way. Dropping it stops the task and discards its result.
pub struct Job(Stop);

impl Job {
    /// Calls `done` on the main thread.
    pub fn start<T: Send + 'static>(task: Task<T>, done: impl FnOnce(T) + 'static) -> Self {
        let stop = Stop::default();
        let (for_task, for_result) = (stop.clone(), stop.clone());
        let work = move || {
            // On Linux this is for the thread alone. If it fails, the work is no less wanted.
            let _ = rustix::process::setpriority_process(None, WORKER_NICENESS);
            task(&for_task)
        };
        glib::spawn_future_local(async move {
            if let Ok(result) = gio::spawn_blocking(work).await
                && !for_result.is_raised()
            {
                done(result);
            }
        });
        Self(stop)
    }

    /// Calls `heard` on the main thread with whatever the task reports, and then with its result.
    pub fn reporting<T: Send + 'static>(
        task: impl FnOnce(&Stop, &dyn Fn(T)) -> T + Send + 'static,
        heard: impl Fn(T) + 'static,
    ) -> Self {
        let (sender, reports) = relm4::channel();
        let work = move |stop: &Stop| {
            let report = |news: T| _ = sender.send(news);
            report(task(stop, &report));
        };
        let job = Self::start(Box::new(work), |()| {});
        let stop = job.0.clone();
        glib::spawn_future_local(async move {
            while let Some(news) = reports.recv().await.filter(|_| !stop.is_raised()) {
                heard(news);
            }
        });
        job
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.0.raise();
    }
}
