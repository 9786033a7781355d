//! "Win by force" puzzles: choosing one, and the engine's defence and comments.

use std::sync::{Arc, Mutex, PoisonError};

use pavilion_core::game::Game;
use pavilion_core::gomoku::{Gomoku, Options, Position};
use pavilion_core::session::Session;
use pavilion_engine::puzzles::{self, Grade, Judgement, LONGEST_EXACT, Puzzle, THINKING};
use tr::tr;

use super::text;
use crate::page::{Advice, Services};
use crate::time::Task;
use crate::widgets::{Gallery, OptionsDialog, Tile};

/// The puzzle that these options are, with its number.
pub fn find(options: &Options) -> Option<(usize, &'static Puzzle)> {
    options.set_up.as_ref()?;
    (1..).zip(puzzles::all()).find(|(_, puzzle)| puzzle.options == *options)
}

pub fn following(options: &Options) -> Option<Options> {
    Some(puzzles::all().get(find(options)?.0)?.options.clone())
}

/// A puzzle's name among the things that have been solved.
pub fn solved_id(puzzle: &Puzzle) -> String {
    format!("{}/{}", Gomoku::ID, puzzle.id)
}

fn aim(puzzle: &Puzzle) -> String {
    match puzzle.moves {
        moves @ ..=LONGEST_EXACT => tr!("win in {moves}", moves),
        moves => tr!("win within {moves}", moves),
    }
}

pub fn title(number: usize, puzzle: &Puzzle) -> String {
    tr!("Puzzle {number}: {aim}", number, aim = aim(puzzle))
}

pub fn ask(services: &Services, start: impl Fn(Options) + 'static) {
    let (dialog, all) = (OptionsDialog::new(&services.window, 560), puzzles::all());
    let is_solved = |puzzle: &Puzzle| services.storage.scores.is_ticked(&solved_id(puzzle));
    let next = all.iter().position(|puzzle| !is_solved(puzzle)).unwrap_or(0);
    dialog.set_title(&tr!("Puzzles"));
    dialog.add_note();
    dialog.remark(Ok(tr!(
        "{solved} of {total} solved.",
        solved = all.iter().filter(|puzzle| is_solved(puzzle)).count(),
        total = all.len()
    )));
    let mut buttons = Vec::new();
    for graded in all.chunk_by(|a, b| a.grade() == b.grade()) {
        let tile = |(number, puzzle): (usize, &Puzzle)| Tile {
            picture: None,
            title: number.to_string(),
            subtitle: aim(puzzle),
            ticked: is_solved(puzzle),
        };
        let gallery = Gallery::new((buttons.len() + 1..).zip(graded).map(tile), usize::MAX);
        relm4::adw::prelude::PreferencesGroupExt::add(
            &dialog.add_group(&grade(graded[0].grade())),
            &gallery.root,
        );
        gallery.join(&mut buttons);
    }
    relm4::gtk::prelude::ToggleButtonExt::set_active(&buttons[next], true);
    dialog.present(move || start(all[OptionsDialog::chosen(&buttons)].options.clone()));
}

fn grade(grade: Grade) -> String {
    match grade {
        Grade::Beginner => tr!("Beginner"),
        Grade::Easy => tr!("Easy"),
        Grade::Medium => tr!("Medium"),
        Grade::Hard => tr!("Hard"),
        Grade::Expert => tr!("Expert"),
    }
}

/// Defends, and remembers what it made of the solver's last move.
#[derive(Default)]
pub struct Referee(Arc<Mutex<Option<(Position, Judgement)>>>);

impl Referee {
    pub fn defend(&self, position: Position) -> Task<Advice<Gomoku>> {
        let memory = self.0.clone();
        Box::new(move |stop| {
            let Some(judgement) = puzzles::judge(&position, THINKING, stop) else {
                return Ok(Vec::new());
            };
            *memory.lock().unwrap_or_else(PoisonError::into_inner) = Some((position, judgement));
            Ok(match judgement {
                Judgement::Winning { defence, .. }
                | Judgement::Refuted { defence }
                | Judgement::NotProved { defence } => vec![defence],
                Judgement::Solved | Judgement::Failed => Vec::new(),
            })
        })
    }

    /// What to tell the solver, on their turn in a puzzle.
    pub fn comment(&self, session: &Session<Gomoku>) -> Option<String> {
        let (number, puzzle) = find(session.options()).filter(|_| session.awaits_person())?;
        let Some(last) = session.viewed().checked_sub(1) else {
            return Some(tr!(
                "{title}. {colour} to move.",
                title = title(number, puzzle),
                colour = text::colour(session.position().to_move())
            ));
        };
        let memory = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        match memory.as_ref().filter(|(judged, _)| judged == session.line().position(last))?.1 {
            Judgement::Winning { moves_left, .. } => {
                Some(tr!("Right. At most {n} move to go."
                    | "Right. At most {n} moves to go." % moves_left))
            }
            Judgement::Refuted { .. } => Some(tr!("That lets the win go. Restart to try again.")),
            _ => Some(tr!("No forced win was found after that. Play on, or restart.")),
        }
    }
}
