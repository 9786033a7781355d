//! The positions that have been chosen for printing. Each game has one worksheet, which is kept.

use pavilion_core::game::Game;
use pavilion_core::hash::hash_bytes;
use pavilion_core::session::Session;
use pavilion_core::stop::Stop;
use pavilion_players::shelf;
use relm4::gtk;
use serde::{Deserialize, Serialize};
use tr::tr;

use super::{Figure, Style};
use crate::page::learn::Exercise;
use crate::page::{Playable, Services};
use crate::storage::{Trouble, new_id};

const MOST_PROBLEMS: usize = 120;
const LONGEST_ANSWER: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Paper {
    A4,
    Letter,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Problem<G: Game> {
    pub figure: Figure<G>,
    pub style: Style,
    pub answer: Vec<G::Action>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Worksheet<G: Game> {
    pub title: String,
    pub paper: Paper,
    pub to_a_page: usize,
    pub has_answers: bool,
    pub problems: Vec<Problem<G>>,
}

impl<G: Playable> Problem<G> {
    pub fn of_position(mut figure: Figure<G>, style: Style, mut answer: Vec<G::Action>) -> Self {
        answer.truncate(LONGEST_ANSWER);
        if figure.caption.is_empty() {
            let (options, tree) = (figure.options.clone(), Default::default());
            let session = Session::<G>::opened(new_id(), options, tree, &figure.actions);
            let is_duel = G::players(&figure.options).is_some();
            figure.caption =
                session.ok().filter(|_| is_duel).as_ref().map(G::status).unwrap_or_default();
        }
        Self { figure, style, answer }
    }

    /// The position after the answer.
    pub fn solved(&self) -> Figure<G> {
        let actions = [&self.figure.actions[..], &self.answer].concat();
        Figure { actions, ..self.figure.clone() }
    }

    pub fn is_legal(&self) -> bool {
        self.solved().line().is_some()
    }

    pub fn is_answered_on_board(&self) -> bool {
        self.answer.iter().any(|&action| G::point_of(action).is_some())
    }

    /// Plays the puzzle through by its hints, so it belongs on a worker thread.
    pub fn of_puzzle(puzzle: &Exercise<G>) -> Option<Self> {
        let (step, stop, mut answer) = (puzzle.steps.first()?, Stop::default(), Vec::new());
        let session = step.session(crate::storage::new_id())?;
        let (mut position, mut goal) =
            (session.position().clone(), step.task.clone().map(|it| it.0));
        while let Some(now) = goal.filter(|_| answer.len() < LONGEST_ANSWER) {
            let Some((action, _)) = G::guide(&now, &position, &stop) else { break };
            let Some(accepted) = G::accept(&now, &position, action, &stop) else { break };
            for action in [action].into_iter().chain(accepted.reply) {
                position = G::play(&position, action).ok()?;
                answer.push(action);
            }
            goal = accepted.rest;
        }
        Some(Self {
            figure: Figure { marks: step.marks.clone(), ..Figure::of(&session, step.text.clone()) },
            style: Style::unnumbered(),
            answer,
        })
    }
}

impl<G: Playable> Worksheet<G> {
    pub fn blank(paper: Paper) -> Self {
        Self { title: G::title(), paper, to_a_page: 6, has_answers: true, problems: Vec::new() }
    }

    /// Two running copies, or a player's file, may each have left a sheet. All their positions are kept.
    pub fn load(services: &Services) -> Self {
        let (profile, shelf) = (&services.storage.profile, shelf::worksheets(G::ID));
        let is_letter = gtk::PaperSize::default() == "na_letter";
        let blank = || Self::blank(if is_letter { Paper::Letter } else { Paper::A4 });
        let copies =
            profile.names(&shelf).into_iter().filter_map(|name| profile.text(&shelf, &name));
        let sheets = copies.map(|json| {
            Self::read(&json).unwrap_or_else(|| {
                services.preferences().set_aside(&shelf, &json, Trouble::UnreadableWorksheet);
                Self::salvage(&json, blank())
            })
        });
        sheets.reduce(Self::combined).unwrap_or_else(blank)
    }

    /// With the title and paper of `later`.
    pub fn combined(mut self, mut later: Self) -> Self {
        later.problems.retain(|problem| !self.problems.contains(problem));
        self.problems.append(&mut later.problems);
        Self { problems: self.problems, ..later }
    }

    /// Changes the sheet as it is stored now, since a copy on show may lack puzzles that were
    /// still being worked out.
    pub fn edit(services: &Services, change: impl FnOnce(&mut Self)) -> Self {
        let (profile, shelf) = (&services.storage.profile, shelf::worksheets(G::ID));
        let mut sheet = Self::load(services);
        change(&mut sheet);
        if let Ok(json) = serde_json::to_string(&sheet) {
            let name = format!("{:016x}", hash_bytes(0, json.as_bytes()));
            profile.put(&shelf, &name, &json);
            for old in profile.names(&shelf).into_iter().filter(|old| *old != name) {
                profile.remove(&shelf, &old);
            }
        }
        sheet
    }

    pub fn add(services: &Services, problems: Vec<Problem<G>>) {
        Self::edit(services, |sheet| {
            let left_out = sheet.append(problems);
            if left_out > 0 {
                services.toasts.notify(&tr!(
                    "A worksheet holds at most {limit} positions, so {n} was not added."
                        | "A worksheet holds at most {limit} positions, so {n} were not added."
                            % left_out,
                    limit = MOST_PROBLEMS
                ));
            }
        });
    }

    /// Adds those that it does not have, and tells for how many there was no room.
    pub fn append(&mut self, problems: Vec<Problem<G>>) -> usize {
        let mut left_out = 0;
        for problem in problems {
            if self.problems.contains(&problem) {
                continue;
            }
            if self.problems.len() < MOST_PROBLEMS {
                self.problems.push(problem);
            } else {
                left_out += 1;
            }
        }
        left_out
    }
}
