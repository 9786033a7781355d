//! What happens when someone does something on a board, in Play, Study, a set-up or an exercise.
//!
//! An [`Event`] goes in with a [`Context`], and [`Effect`]s come out. The [`ViewState`] then says
//! what to show, which [`Job`]s should be running and when to send [`Event::Wake`]. There are no
//! widgets, files, threads or translated words here.
//!
//! ```
//! use pavilion_controller::{Context, Controller, Effect, Event, Intent};
//! use pavilion_core::hanoi::Hanoi;
//! use pavilion_core::session::{Command, GameId, Session};
//!
//! let session = Session::<Hanoi>::new(GameId::new(0, 0), Default::default())?;
//! let mut controller = Controller::<Hanoi, ()>::of_game(session, 1, Context::default());
//! let event = Event::Intent(Intent::Command(Command::Act("AC".parse()?)));
//! let effects = controller.update(event, Context::default());
//! assert!(effects.iter().any(|effect| matches!(effect, Effect::Save(_))));
//! assert_eq!(controller.view().session.viewed(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod autoplay;
mod clocks;
mod context;
mod controller;
mod effect;
mod event;
mod exercise;
mod explanation;
mod help;
mod input;
mod network;
mod notice;
mod offers;
mod open_game;
mod places;
mod progress;
mod quiz;
mod study;
mod view;

pub use context::{Context, Speed};
pub use controller::Controller;
pub use effect::{Effect, Job, Redraw};
pub use event::{Aim, Answer, Event, Finished, Intent, Loading, Purpose, Undo};
pub use exercise::{
    Accepted, AfterQueue, Answered, Exercise, LearnAction, Mistake, Place, Queue, Race, Refuted,
    Ruling, Run, Step, Turn,
};
pub use explanation::{Explanation, Highlight};
pub use help::{Advice, Cost, SteppedHint, has_reward};
pub use input::{Direction, Input, Key};
pub use network::{Connection, Joining, local_options, own_name, remote_name};
pub use notice::{Notice, Remark, Toast, Tone, reading_time};
pub use places::Places;
pub use progress::Progress;
pub use quiz::{Quiz, QuizPlan, QuizScore, QuizTurn};
pub use study::{
    Marking, Pen, ReviewAction, ReviewLine, ReviewView, StudyAction, Way, branch_starts,
    judged_seat, kept_review,
};
pub use view::{Question, ViewState, Waiting};
