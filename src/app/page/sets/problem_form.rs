//! The rows in which a problem is named, worded and given its task.

use std::cell::Cell;
use std::rc::Rc;

use pavilion_sets::file::{LONGEST_TEXT, LONGEST_TITLE};
use pavilion_sets::{Problem, Task};
use relm4::adw::prelude::*;
use relm4::{adw, gtk};
use tr::tr;

use super::words::task_name;
use crate::page::learn::from_set::{joined, usual_words};
use crate::page::{Playable, Services};
use crate::widgets::{Accessible, OptionsDialog, PageLayout, combo_row, limit_length};

const MOST_MOVES: u8 = 60;

pub struct ProblemForm<G: Playable> {
    problem: Problem,
    position: G::Position,
    tasks: Vec<Task>,
    task: adw::ComboRow,
    moves: (adw::ActionRow, gtk::SpinButton),
    title: gtk::Entry,
    /// The words, the remark and the explanation.
    texts: [adw::EntryRow; 3],
    /// The task whose usual words were last filled in.
    worded: Cell<Task>,
}

pub fn ask_to_edit<G: Playable>(
    services: &Services,
    problem: &Problem,
    edited: impl Fn(Problem) + 'static,
) {
    let dialog = OptionsDialog::new(&services.window, 520);
    dialog.set_title(&tr!("Edit Problem"));
    dialog.set_action(&tr!("_Save"));
    let Some(form) = ProblemForm::<G>::new(&dialog, problem.clone()) else { return };
    let title = form.title.clone();
    dialog.present(move || edited(form.problem()));
    title.grab_focus();
}

impl<G: Playable> ProblemForm<G> {
    /// `None` if the rules do not allow its position.
    pub fn new(dialog: &OptionsDialog, problem: Problem) -> Option<Rc<Self>> {
        let position = problem.start.position::<G>()?;
        let is_over = G::outcome(&position).is_some();
        let mut tasks = if is_over { Vec::new() } else { G::tasks(&position) };
        tasks.extend(
            (!problem.answers.is_empty() && !problem.task.is_marking()).then_some(Task::Answer),
        );
        tasks.push(Task::Discuss);
        let same =
            |task: &Task| std::mem::discriminant(task) == std::mem::discriminant(&problem.task);
        let chosen = tasks.iter().position(same).unwrap_or_else(|| {
            tasks.insert(0, problem.task);
            0
        });
        tasks[chosen] = problem.task;
        let task = combo_row(&tr!("Task"), &tasks.iter().copied().map(task_name::<G>).collect());
        task.set_selected(chosen as u32);
        let moves = problem.task.moves().or(tasks.iter().find_map(|it| it.moves())).unwrap_or(1);
        let moves = OptionsDialog::number_row(&tr!("Moves"), (1, MOST_MOVES.max(moves)), moves);
        let titles = [tr!("What to do"), tr!("Remark"), tr!("Shown with the answer")];
        let texts = titles
            .map(|title| adw::EntryRow::builder().title(title).activates_default(true).build());
        let Problem { title, words, remark, explanation, .. } = &problem;
        let title = gtk::Entry::builder().text(title).max_length(LONGEST_TITLE as i32);
        let title = title.activates_default(true).build();
        title.set_accessible_name(&tr!("Title"));
        dialog.add(&PageLayout::section(&tr!("Title"), &title));
        let group = dialog.add_untitled_group();
        group.add(&task);
        group.add(&moves.0);
        for (row, text) in texts.iter().zip([words, remark, explanation]) {
            limit_length(row, LONGEST_TEXT as i32);
            row.set_text(text);
            group.add(row);
        }
        let worded = problem.task.into();
        let form = Rc::new(Self { problem, position, tasks, task, moves, title, texts, worded });
        form.follow_task();
        let [chosen, counted] = [(); 2].map(|()| OptionsDialog::callback(&form, Self::follow_task));
        form.task.connect_selected_notify(move |_| chosen());
        form.moves.1.connect_value_changed(move |_| counted());
        Some(form)
    }

    pub fn position(&self) -> &G::Position {
        &self.position
    }

    fn task(&self) -> Task {
        let task = self.tasks.get(self.task.selected() as usize).copied().unwrap_or_default();
        task.with_moves(self.moves.1.value() as u8)
    }

    /// Chooses `task`, unless another has been chosen by hand.
    pub fn propose(&self, task: Task) {
        let same = |own: &Task| std::mem::discriminant(own) == std::mem::discriminant(&task);
        if let Some(index) =
            self.tasks.iter().position(same).filter(|_| self.task() == self.problem.task)
        {
            self.moves.1.set_value(task.moves().map_or(self.moves.1.value(), f64::from));
            self.task.set_selected(index as u32);
        }
    }

    fn usual_words(&self, task: Task) -> String {
        let own = self.problem.own::<G>().filter(|_| task == self.problem.task);
        let posed = own.and_then(|own| G::pose(&own)).map(|(_, words)| words);
        posed.unwrap_or_else(|| usual_words::<G>(task, &self.position))
    }

    fn follow_task(&self) {
        let (task, words) = (self.task(), &self.texts[0]);
        self.moves.0.set_visible(task.moves().is_some());
        if [String::new(), self.usual_words(self.worded.replace(task))]
            .contains(&words.text().into())
        {
            words.set_text(&self.usual_words(task));
        }
        let answer = self.problem.answers.first().filter(|_| task == Task::Answer);
        let answer = pavilion_core::text::shortened(&joined(answer.cloned()), 60);
        self.task.set_subtitle(&glib::markup_escape_text(&answer));
    }

    pub fn problem(&self) -> Problem {
        let title = self.title.text().trim().to_owned();
        let ([words, remark, explanation], task) =
            (self.texts.each_ref().map(|row| row.text().trim().to_owned()), self.task());
        // The usual words are not stored, so that each pupil reads them in their own language.
        let words = if words == self.usual_words(task) { String::new() } else { words };
        let mut problem = Problem { title, words, remark, explanation, ..self.problem.clone() };
        // Moves are no answer where points are asked for, nor points where moves are.
        problem.answers.retain(|_| {
            task.is_marking() == self.problem.task.is_marking()
                && (!task.is_marking() || task == self.problem.task)
        });
        if task == self.problem.task { problem } else { problem.with_task(task) }
    }
}
