//! Check Set: the solver's word on each problem, as it comes.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use pavilion_players::shelf;
use pavilion_sets::{Check, Set, check};
use tr::tr;

use crate::page::Playable;
use crate::page::text::list;
use crate::storage::Profile;
use crate::time::{Job, now};

/// What has been found, and the search if it is still going on.
#[derive(Default)]
pub struct Checking {
    /// By the problems' IDs, which change with their positions and tasks.
    pub found: Rc<HashMap<String, Check>>,
    /// That of its set.
    name: String,
    search: Option<Job>,
    /// When what was found was last stored.
    stored_at: Duration,
}

/// A large set's findings are too long to store after each of many quick checks.
const STORE_INTERVAL: Duration = Duration::from_secs(1);

/// One problem's ID and check, or the end.
pub type News = Option<(String, Check)>;

impl Checking {
    /// With what an earlier check found.
    pub fn load(profile: &Profile, name: String) -> Self {
        let found = profile
            .text(shelf::SET_CHECKS, &name)
            .and_then(|json| serde_json::from_str(&json).ok());
        Self { found: Rc::new(found.unwrap_or_default()), name, ..Self::default() }
    }

    pub fn start<G: Playable>(&mut self, set: &Set, heard: impl Fn(News) + Clone + 'static) {
        let unchecked = set.problems.iter().filter(|problem| !self.found.contains_key(&problem.id));
        let (problems, failed) = (Vec::from_iter(unchecked.map(Arc::clone)), heard.clone());
        let search = Job::reporting(
            move |stop, report| {
                for problem in problems.iter().take_while(|_| !stop.is_raised()) {
                    report(Some((problem.id.clone(), check::<G>(problem, true, stop))));
                }
                None
            },
            heard,
        );
        self.search = Some(search.on_failure(move || failed(None)));
    }

    pub fn is_running(&self) -> bool {
        self.search.is_some()
    }

    /// `None` also stops the search.
    pub fn take(&mut self, profile: &Profile, news: News) {
        if !self.is_running() {
            return;
        }
        match news {
            Some((id, check)) => _ = Rc::make_mut(&mut self.found).insert(id, check),
            None => self.search = None,
        }
        if !self.is_running() || now() > self.stored_at + STORE_INTERVAL {
            profile.put(
                shelf::SET_CHECKS,
                &self.name,
                &serde_json::to_string(&*self.found).unwrap_or_default(),
            );
            self.stored_at = now();
        }
    }

    fn is_flaw(check: &Check) -> bool {
        !matches!(check, Check::Sound | Check::NotJudged)
    }

    /// The next problem after `index` that its author should look at.
    pub fn next_flaw(&self, set: &Set, index: usize) -> Option<usize> {
        let mut onward =
            (index + 1..set.problems.len()).chain(0..set.problems.len().min(index + 1));
        onward.find(|&it| self.found.get(&set.problems[it].id).is_some_and(Self::is_flaw))
    }

    /// The share that is done, and how it stands in words. `None` before it has begun.
    pub fn summary(&self, set: &Set) -> Option<(f64, String)> {
        if self.found.is_empty() && !self.is_running() {
            return None;
        }
        let checks = Vec::from_iter(set.problems.iter().filter_map(|it| self.found.get(&it.id)));
        let count = |is_meant: fn(&Check) -> bool| checks.iter().filter(|it| is_meant(it)).count();
        let counts = [
            (count(|it| *it == Check::Unsound), tr!("Unsound")),
            (count(|it| matches!(it, Check::WrongAnswer(_))), tr!("Wrong answer")),
            (count(|it| matches!(it, Check::SecondSolution(..))), tr!("Other solutions")),
            (count(|it| *it == Check::Undecided), tr!("Undecided")),
        ];
        let flaws = counts.into_iter().filter(|&(count, _)| count > 0);
        let flaws = list(flaws.map(|(value, name)| tr!("{name}: {value}", name, value)));
        let flaws = if flaws.is_empty() { tr!("No flaw found.") } else { flaws };
        let (done, all) = (checks.len(), set.problems.len());
        Some((
            done as f64 / all.max(1) as f64,
            format!("{}\n{flaws}", tr!("Checked {done} of {all}.", done, all)),
        ))
    }
}
