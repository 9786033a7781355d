//! The positions that have been chosen for printing. Each game has one worksheet, which is kept.

use pavilion_core::game::Game;
use pavilion_core::session::Session;
use pavilion_core::stop::Stop;
use relm4::gtk;
use serde::{Deserialize, Serialize};
use tr::tr;

use super::{Figure, Style};
use crate::page::learn::Exercise;
use crate::page::{Playable, Services};
use crate::storage::{key, new_id};

const MOST_PROBLEMS: usize = 120;
const LONGEST_ANSWER: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Paper {
    A4,
    Letter,
}

#[derive(Clone, Serialize, Deserialize)]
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

    pub fn is_answered_on_board(&self) -> bool {
        self.answer.iter().any(|&action| G::numbered_point(action).is_some())
    }

    /// Plays the puzzle through by its hints, so it belongs on a worker thread.
    pub fn of_puzzle(puzzle: &Exercise<G>) -> Option<Self> {
        let (step, stop, mut answer) = (puzzle.steps.first()?, Stop::default(), Vec::new());
        let session = step.session()?;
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
    pub fn load(services: &Services) -> Self {
        services.preferences().of_game(key::WORKSHEETS, G::ID).unwrap_or_else(|| Self {
            title: G::title(),
            paper: if gtk::PaperSize::default() == "na_letter" { Paper::Letter } else { Paper::A4 },
            to_a_page: 6,
            has_answers: true,
            problems: Vec::new(),
        })
    }

    pub fn store(&self, services: &Services) {
        services.preferences().set_of_game(key::WORKSHEETS, G::ID, self);
    }

    pub fn add(services: &Services, problems: Vec<Problem<G>>) {
        let mut sheet = Self::load(services);
        for problem in problems {
            sheet.problems.retain(|old| old.figure != problem.figure);
            sheet.problems.push(problem);
        }
        if sheet.problems.len() > MOST_PROBLEMS {
            sheet.problems.truncate(MOST_PROBLEMS);
            services
                .toasts
                .tell(&tr!("A worksheet holds at most {limit} positions.", limit = MOST_PROBLEMS));
        }
        sheet.store(services);
    }
}
