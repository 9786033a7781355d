//! Add to Set: a position from a board, or a problem from another set.

use std::cell::RefCell;
use std::rc::Rc;

use pavilion_core::coach::Kind;
use pavilion_core::text::shortened;
use pavilion_players::shelf;
use pavilion_sets::{Problem, Set, Task};
use relm4::adw;
use relm4::adw::prelude::*;
use tr::tr;

use super::problem_form::ProblemForm;
use super::words::unused_title;
use super::{SetsRequest, upgrade, words};
use crate::page::dialogs::naming::LONGEST_NAME;
use crate::page::{Playable, Report, Services, ViewState};
use crate::time::Job;
use crate::widgets::{OptionsDialog, combo_row, limit_length};

/// In moves. The rest of a long game is no answer.
const LONGEST_ANSWER: usize = 64;

/// The position on show. Its answer is a review's better move, or else the moves that follow it.
/// Also tells whether its task is known.
pub fn problem_on_show<G: Playable>(view: &ViewState<G>) -> (Problem, bool) {
    let (session, finding) = (view.session, view.review.as_ref().and_then(|it| it.finding));
    let mut answer = match finding {
        Some((_, finding)) => finding.better.clone(),
        None => session.line().actions(usize::MAX).skip(session.viewed()).collect(),
    };
    answer.truncate(answer.iter().take(LONGEST_ANSWER).take_while(|&&it| G::is_move(it)).count());
    let is_defence =
        finding.is_some_and(|(_, it)| it.kind == Kind::Loses && G::goal_before(it).is_some());
    let task = match (is_defence, answer.is_empty()) {
        (true, _) => Task::Defend,
        (_, false) => Task::Answer,
        (_, true) => Task::Discuss,
    };
    let problem = Problem::new::<G>(session.options(), &session.current_actions(), task);
    let marks = session.tree().notes(session.node()).marks.clone();
    (Problem { marks, ..problem.with_answer::<G>(&answer) }, is_defence)
}

pub fn new_set<G: Playable>(title: String) -> Set {
    Set::new(rand::random(), G::ID, title)
}

/// Unless the task `is_known`, the solver proposes one.
pub fn ask<G: Playable>(services: &Rc<Services>, problem: Problem, is_known: bool) {
    let problem = Problem { entry: None, ..problem };
    upgrade::make_sets::<G>(services);
    let (dialog, profile) = (OptionsDialog::new(&services.window, 520), &services.storage.profile);
    dialog.set_title(&tr!("Add to Set"));
    dialog.set_action(&tr!("_Add"));
    let mut labels = profile.labels();
    labels.retain(|label| label.game == G::ID && label.homework.is_none());
    let titles = labels.iter().map(|label| shortened(&label.title, 36)).chain([tr!("A new set")]);
    let (chooser, group) = (combo_row(&tr!("Set"), &titles.collect()), dialog.add_untitled_group());
    let title =
        adw::EntryRow::builder().title(tr!("Name of the set")).text(unused_title(profile, G::ID));
    let title = title.activates_default(true).build();
    limit_length(&title, LONGEST_NAME);
    group.add(&chooser);
    group.add(&title);
    let last = profile.text(shelf::LAST_SETS, G::ID);
    let (new, field) = (labels.len() as u32, title.clone());
    chooser.set_selected(
        labels.iter().position(|it| Some(&it.name) == last.as_ref()).map_or(new, |it| it as u32),
    );
    title.set_visible(chooser.selected() == new);
    chooser.connect_selected_notify(move |chooser| field.set_visible(chooser.selected() == new));
    let Some(form) = ProblemForm::<G>::new(&dialog, problem) else { return };
    dialog.add_note();
    let search = RefCell::new((!is_known).then(|| propose(&dialog, &form)).flatten());
    let services = services.clone();
    dialog.present(move || {
        search.take();
        let profile = &services.storage.profile;
        let (name, mut set) = match labels.get(chooser.selected() as usize) {
            Some(label) => match profile.set(&label.name) {
                Some(set) => (label.name.clone(), Set::clone(&set)),
                None => return services.toasts.notify(&words::unreadable()),
            },
            None => {
                let typed = Some(title.text().trim().to_owned()).filter(|it| !it.is_empty());
                let set = new_set::<G>(typed.unwrap_or_else(|| unused_title(profile, G::ID)));
                (set.id.clone(), set)
            }
        };
        let (problem, title) = (form.problem(), set.title.clone());
        let news = if set.problems.iter().any(|other| problem.is_like(other)) {
            tr!("“{title}” has this problem already.", title)
        } else if set.append([problem]) > 0 {
            words::no_room(1)
        } else {
            let number = profile.keep_set(&name, set).problems.len();
            tr!("Added to “{title}” as problem {number}.", title, number)
        };
        profile.put(shelf::LAST_SETS, G::ID, &name);
        let shown = services.clone();
        services.toasts.offer(&news, &tr!("_Show"), move || {
            shown.report(Report::Sets(G::ID, SetsRequest::Open(name.clone())))
        });
    });
}

/// The dialog waits for it, so that no problem is added with a task that is about to change.
fn propose<G: Playable>(dialog: &OptionsDialog, form: &Rc<ProblemForm<G>>) -> Option<Job> {
    let position = Some(form.position().clone()).filter(|it| G::outcome(it).is_none())?;
    let (dialog, form) = (dialog.clone(), Rc::downgrade(form));
    dialog.remark(Ok(tr!("Looking for what can be asked here…")));
    dialog.allow_start(false);
    Some(Job::start_or(Box::new(move |stop| G::propose(&position, stop)), None, move |task| {
        if let Some((form, task)) = form.upgrade().zip(task) {
            form.propose(task);
        }
        dialog.remark(Ok(String::new()));
    }))
}
