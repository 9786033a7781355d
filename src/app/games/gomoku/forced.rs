//! Looking for the shortest win by fours or by threats, in Study.

use pavilion_core::gomoku::{Action, Analysis, Gomoku, Memory, Position, Verdict};
use pavilion_core::session::{Command, Mode, Session};
use pavilion_engine::{Engine, Forced, Limit, WinKind};
use tr::tr;

use super::text;
use crate::page::text::{game_over, not_here, sentences, working};
use crate::page::{Intent, PageSender, Slots};
use crate::time::{Job, Task};
use crate::widgets::{Control, Spec};

/// A few seconds.
const EFFORT: Limit = Limit::Nodes(3_000_000);

#[derive(Clone, Copy, Debug)]
pub struct Find(WinKind);

impl Find {
    pub const ALL: [Self; 2] = [Self(WinKind::Fours), Self(WinKind::Threats)];
}

impl Control for Find {
    fn spec(self) -> Spec {
        let (label, keys): (_, &[_]) = match self.0 {
            WinKind::Fours => (tr!("Find a Win by Fours (VCF)"), &["<Alt>v"]),
            WinKind::Threats => (tr!("Find a Win by Threats (VCT)"), &["<Shift><Alt>v"]),
        };
        Spec { label, icon: "", keys }
    }
}

#[derive(Debug)]
pub struct Found(Position, WinKind, Forced<Action>);

pub struct WinFinder {
    sender: PageSender<Gomoku>,
    search: Option<(Position, Job)>,
}

impl WinFinder {
    pub fn new(slots: &Slots<Gomoku>) -> Self {
        for find in Find::ALL {
            slots.study_menu.add(find, slots.sender.press());
        }
        slots.bind_keys(&Find::ALL);
        Self { sender: slots.sender.clone(), search: None }
    }

    pub fn start(&mut self, Find(by): Find, session: &Session<Gomoku>) -> Option<Intent<Gomoku>> {
        let (position, sender) = (session.position().clone(), self.sender.clone());
        if session.mode() != Mode::Study || position.is_in_opening() {
            return Some(Intent::Refuse(not_here()));
        } else if session.outcome().is_some() {
            return Some(Intent::Refuse(game_over()));
        }
        let unknown = Found(position.clone(), by, Forced::Unknown);
        let task: Task<Found> = Box::new(move |stop| {
            let forced = Engine::new().forced_win(&position, by, EFFORT, stop);
            if let Forced::Win { line, .. } = &forced {
                let verdict = Verdict::Win { plies: line.len() as u16 };
                super::analysis::kept("")
                    .keep(&position, &Analysis { verdict, line: line.clone(), depth: 0, nodes: 0 });
            }
            Found(position, by, forced)
        });
        let job = Job::start_or(task, unknown, move |found| sender.send(found));
        self.search = Some((session.position().clone(), job));
        Some(Intent::Command(Command::MarkAssisted))
    }

    pub fn finish(&mut self, Found(position, by, forced): Found) -> Option<Intent<Gomoku>> {
        self.search.take_if(|(searched, _)| *searched == position)?;
        let colour = text::colour(position.to_move());
        let (line, is_shortest) = match (forced, by) {
            (Forced::Win { line, is_shortest }, _) => (line, is_shortest),
            (Forced::None, WinKind::Fours) => {
                return Some(Intent::Tell(tr!("{colour} has no win by fours.", colour)));
            }
            (Forced::None, WinKind::Threats) => {
                return Some(Intent::Tell(tr!("{colour} has no win by threats.", colour)));
            }
            (Forced::Unknown, _) => {
                return Some(Intent::Tell(tr!(
                    "No such win was found for {colour}, nor ruled out.",
                    colour
                )));
            }
        };
        let first = *line.first()?;
        let found = tr!(
            "{colour} wins in {n} move, from {first}."
                | "{colour} wins in {n} moves, from {first}." % line.len().div_ceil(2),
            colour,
            first
        );
        let rank = if is_shortest {
            tr!("No win of this kind is shorter. Step forward to follow it.")
        } else {
            tr!("There may be a shorter one. Step forward to follow it.")
        };
        self.sender.intend(Intent::Tell(sentences(&found, &rank)));
        Some(Intent::AddLine(line))
    }

    /// Gives the search up once its position has gone, and gives a status line while it lasts.
    pub fn refresh(&mut self, session: &Session<Gomoku>) -> Option<String> {
        self.search.take_if(|(it, _)| it != session.position() || session.mode() != Mode::Study);
        self.search.as_ref().map(|_| working())
    }
}
