//! Starting an engine's program, and learning what it is and what it understands.

use std::path::PathBuf;
use std::time::Duration;

use pavilion_core::gomoku::{Position, Rule};
use pavilion_core::stop::Stop;

use super::conversation::{Conversation, Due, is_move, is_ok, is_refusal};
use super::fault::Fault;
use super::listing::{Irregularity, Listing};
use super::{Allowance, trial};
use crate::protocol::wire;

/// The usual allowance in tournaments.
const MEMORY: usize = 350 << 20;
const LONGEST_NAME: usize = 40;

/// News of a start, which may be slow.
#[derive(Debug)]
pub enum Start {
    /// Raising the flag ends it with [`Fault::Cancelled`].
    Begun {
        cancel: Stop,
    },
    Over,
}

pub struct Program {
    pub path: PathBuf,
    pub threads: Option<usize>,
    pub watcher: Box<dyn Fn(Start) + Send>,
    /// The results of the trials so far.
    understood: Vec<(Irregularity, Rule, bool)>,
}

/// One run of the program.
pub struct Run {
    pub conversation: Conversation,
    pub name: Option<String>,
    pub speaks_yixin: bool,
    /// It has answered `START`.
    is_started: bool,
}

impl Program {
    pub fn new(path: PathBuf) -> Self {
        Self { path, threads: None, watcher: Box::new(drop), understood: Vec::new() }
    }

    /// Runs it, without waiting. `question` is one that not every engine answers, but all must
    /// answer the `START` that follows, and in order.
    pub fn launch(&self, question: &str, size: u8) -> Result<Run, Fault> {
        let conversation = Conversation::open(&self.path)?;
        // First, so that setting the memory aside is part of starting, not of the first move.
        conversation.say(&format!("INFO max_memory {MEMORY}"));
        conversation.say(question);
        conversation.say(&format!("START {size}"));
        Ok(Run { conversation, name: None, speaks_yixin: false, is_started: false })
    }

    /// Waits for the answer to `START`. After a stop it can be called again.
    pub fn wait_for(&self, run: &mut Run, stop: &Stop) -> Result<(), Fault> {
        let cancel = Stop::default();
        (self.watcher)(Start::Begun { cancel: cancel.clone() });
        let Run { conversation, name, speaks_yixin, is_started } = run;
        let mut hear = |is_question_open: bool| {
            conversation.read_until(Due::START, &[stop, &cancel], |line| {
                *name = name.take().or_else(|| name_in(line));
                *speaks_yixin |= line.starts_with("MESSAGE INFO MAX_");
                let is_declined = is_question_open && declines_the_question(line);
                (is_ok(line) || is_declined).then_some(is_declined)
            })
        };
        // To decline the question is not to refuse to start, so the wait begins anew.
        let heard =
            hear(true).and_then(|is_declined| if is_declined { hear(false) } else { Ok(false) });
        *is_started = heard.is_ok();
        (self.watcher)(Start::Over);
        if cancel.is_raised() { Err(Fault::Cancelled) } else { heard.map(drop) }
    }

    /// Waits for the start unless it is over, and then names the rule.
    pub fn prepare(&self, run: &mut Run, size: u8, rule: Rule, stop: &Stop) -> Result<(), Fault> {
        if run.is_started {
            return Ok(());
        }
        self.wait_for(run, stop).map_err(|fault| match fault {
            Fault::Refused(_) => Fault::UnsupportedSize(size),
            fault => fault,
        })?;
        run.conversation.say(&format!("INFO rule {}", wire::rule_number(rule)));
        if let Some(threads) = self.threads {
            run.conversation.say(&format!("INFO thread_num {threads}"));
        }
        // Some engines take the protocol's 0, for no limit, as no time.
        run.conversation.say(&format!("INFO timeout_match {}", i32::MAX));
        Ok(())
    }

    pub fn start(&self, size: u8, rule: Rule, stop: &Stop) -> Result<Run, Fault> {
        let mut run = self.launch("ABOUT", size)?;
        self.prepare(&mut run, size, rule, stop)?;
        Ok(run)
    }

    /// The position in a form that this engine is known to read rightly.
    pub fn listing(&mut self, position: &Position, stop: &Stop) -> Result<Listing, Fault> {
        let (listing, rule) = (Listing::of(position), position.rule());
        let Some(kind) = listing.irregularity() else { return Ok(listing) };
        let known = self.understood.iter().find(|it| (it.0, it.1) == (kind, rule));
        let is_understood = match known {
            Some(&(.., is_understood)) => is_understood,
            None => {
                let passed =
                    trial::passes(self.start(position.size(), rule, stop)?, kind, rule, stop)?;
                self.understood.push((kind, rule, passed));
                passed
            }
        };
        if is_understood { Ok(listing) } else { Err(Fault::UnsupportedPosition) }
    }
}

impl Run {
    pub fn is_started(&self) -> bool {
        self.is_started
    }

    pub fn allow(&self, Allowance { turn, clock }: Allowance) {
        let say = |key, time: Duration| {
            let milliseconds = time.as_millis().min(i32::MAX as u128);
            self.conversation.say(&format!("INFO {key} {milliseconds}"));
        };
        say("timeout_turn", turn);
        if let Some(clock) = clock {
            say("time_increment", clock.increment);
        }
        // Embryo waits for this even without a clock.
        say("time_left", clock.map_or(Duration::MAX, |clock| clock.left));
    }

    /// Whether all that it has said so far is read, with no spare move among it.
    pub fn is_in_step(&self, stop: &Stop) -> bool {
        if self.name.is_none() {
            return self.conversation.is_quiet();
        }
        // Answers come in order, so a spare one comes before this one, however late.
        self.conversation.say("ABOUT");
        let read = |line: &str| (is_move(line) || name_in(line).is_some()).then(|| !is_move(line));
        self.conversation.read_until(Due::AT_ONCE, &[stop], read) == Ok(true)
    }

    /// Whether it has cleared its board. Any spare move is passed over.
    pub fn restart(&self) -> bool {
        self.conversation.say("RESTART");
        self.conversation.read_until(Due::AT_ONCE, &[], |line| is_ok(line).then_some(())).is_ok()
    }
}

fn declines_the_question(line: &str) -> bool {
    let line = line.to_ascii_uppercase();
    is_refusal(&line) && ["UNKNOWN", "ABOUT", "YXSHOWINFO"].iter().any(|word| line.contains(word))
}

fn name_in(about: &str) -> Option<String> {
    let (name, _) = about.split_once("name=\"")?.1.split_once('"')?;
    let name: String = name.trim().chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect();
    (!name.is_empty()).then_some(name)
}
