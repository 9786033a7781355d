//! What this process's threads cost, as Linux reports it.

use std::time::Duration;
use std::{fs, thread};

/// The status of each thread but the test harness's and the caller's.
fn others() -> Vec<String> {
    let own = fs::read_link("/proc/thread-self").unwrap();
    let main = std::process::id().to_string();
    fs::read_dir("/proc/self/task")
        .unwrap()
        .flatten()
        .filter(|task| !own.ends_with(task.file_name()) && task.file_name() != main.as_str())
        .filter_map(|task| fs::read_to_string(task.path().join("status")).ok())
        .collect()
}

pub fn count() -> usize {
    others().len()
}

/// Whether none of the other threads runs at all for a second.
pub fn all_asleep() -> bool {
    let switches = || {
        let all = others().concat();
        all.lines().filter(|line| line.contains("ctxt_switches")).collect::<String>()
    };
    let before = switches();
    assert!(!before.is_empty(), "the kernel reports no context switches");
    thread::sleep(Duration::from_secs(1));
    before == switches()
}

/// The process's processor time so far.
pub fn processor_time() -> Duration {
    const TICK: Duration = Duration::from_millis(10);
    let stat = fs::read_to_string("/proc/self/stat").unwrap();
    let user_and_system = stat.rsplit_once(')').unwrap().1.split_whitespace().skip(11).take(2);
    TICK * user_and_system.map(|ticks| ticks.parse::<u32>().unwrap()).sum()
}
