//! What the page's buttons, menu items and keys do.

use pavilion_sets::{Problem, Set};
use tr::tr;

use super::{Message, SetsPage};
use crate::page::sets::editing::OpenSet;
use crate::page::sets::{
    SetAction, adding, class, files, giving, own_problems, presenter, print, problem_form, words,
};
use crate::page::{Action, Playable, Report, Request, any_title, ask_name};
use crate::widgets::choose_files;

impl<G: Playable> SetsPage<G> {
    pub(super) fn perform(&mut self, action: Action) {
        let (profile, index) = (self.profile(), self.open.as_ref().map_or(0, |open| open.index));
        match (action, &mut self.open) {
            (Action::NewGame, _) => {
                self.services.report(Report::Tell(G::ID, Request::Perform(action)))
            }
            (Action::Undo | Action::Redo, Some(open)) => {
                self.services.toasts.withdraw();
                if action == Action::Undo && !open.undo(&profile) {
                    self.services.toasts.tell(&tr!("There is nothing to take back."));
                } else if action == Action::Redo && !open.redo(&profile) {
                    self.services.toasts.tell(&tr!("There is nothing to redo."));
                }
                self.load(None);
            }
            (Action::LookBack, _) => self.choose(index.saturating_sub(1)),
            (Action::LookForward, _) => self.choose(index + 1),
            (Action::Save | Action::Export, Some(open)) if open.is_homework() => {
                self.press(SetAction::SaveAnswers)
            }
            (Action::Save | Action::Export, _) => self.press(SetAction::SaveSet),
            (Action::AddToSet, _) => self.press(SetAction::CopyProblem),
            (Action::Present, _) => self.press(SetAction::Present),
            _ => {}
        }
    }

    pub(super) fn allows(&self, action: SetAction) -> bool {
        let Some(open) = &self.open else {
            return matches!(action, SetAction::New | SetAction::Open)
                || action == SetAction::Delete && !self.labels.is_empty();
        };
        let is_of_use = match action {
            SetAction::SaveAnswers => {
                open.is_homework() && self.profile().count_answered(&open.label) > 0
            }
            SetAction::Class => !open.is_homework() || self.profile().has_class(&open.label),
            SetAction::NextFlaw => self.checking.next_flaw(&open.set, open.index).is_some(),
            _ => true,
        };
        is_of_use
            && (action.is_for_pupils() || !open.is_homework())
            && !(action.needs_problem() && open.set.problems.is_empty())
    }

    pub(super) fn press(&mut self, action: SetAction) {
        if !self.allows(action) {
            return;
        }
        let (services, profile, sender) =
            (self.services.clone(), self.profile(), self.sender.clone());
        let (teller, send) = (sender.clone(), move |message| sender.emit(message));
        let refresh = move || teller.emit(Message::Refresh);
        match action {
            SetAction::New => {
                let titles = [tr!("New Set"), tr!("C_reate"), tr!("Name of the set")];
                let title = words::unused_title(&profile, G::ID);
                return ask_name(&services, titles, &title, any_title, move |it| {
                    send(Message::Create(it))
                });
            }
            SetAction::Open => {
                let opener = services.clone();
                let open = move |paths| opener.report(Report::OpenFiles(paths));
                return choose_files(
                    &services.window,
                    &tr!("Open Books, Sets or Answers"),
                    false,
                    open,
                );
            }
            SetAction::Delete => return self.delete(),
            _ => {}
        }
        let Some(OpenSet { label, set, index, .. }) = &self.open else { return };
        let (label, set, index) = (label.clone(), set.clone(), *index);
        match action {
            SetAction::Solve => services.report(Report::SolveSet(G::ID, label.name, index)),
            SetAction::Edit => {
                problem_form::ask_to_edit::<G>(&services, &set.problems[index], move |it| {
                    send(Message::Replace(it.into()))
                })
            }
            SetAction::AddPuzzles => {
                own_problems::ask::<G>(&services, &set, move |it| send(Message::Add(it)))
            }
            SetAction::MoveUp | SetAction::MoveDown => self.edit(None, |set, index| {
                let other =
                    if action == SetAction::MoveUp { index.saturating_sub(1) } else { index + 1 };
                let other = other.min(set.problems.len() - 1);
                set.problems.swap(index, other);
                other
            }),
            SetAction::Remove => self.edit(Some(tr!("Problem removed")), |set, index| {
                set.problems.remove(index);
                index
            }),
            SetAction::Give => {
                // So that the teacher finds a flaw before the pupils do.
                if giving::ask(&services, label, &set, refresh) && !self.checking.is_running() {
                    self.press(SetAction::Check);
                }
            }
            SetAction::Class => self.table = class::show(&services, label, &set),
            SetAction::Check if self.checking.is_running() => self.checking.take(&profile, None),
            SetAction::Check => {
                self.checking.start::<G>(&set, move |news| send(Message::Checked(news)))
            }
            SetAction::NextFlaw => {
                self.choose(self.checking.next_flaw(&set, index).unwrap_or(index))
            }
            SetAction::Rename => {
                let titles = [tr!("Rename Set"), tr!("_Rename"), tr!("Name of the set")];
                ask_name(&services, titles, &set.title, any_title, move |it| {
                    send(Message::Rename(it))
                });
            }
            SetAction::Duplicate => {
                let mut copy = Set::clone(&set);
                // A teacher's copy of what they sent takes the same answers. A copy of their own is another set.
                let name = adding::new_set::<G>(String::new()).id;
                if label.homework.is_none() {
                    (copy.id, copy.title) =
                        (name.clone(), tr!("{title} (copy)", title = copy.title));
                }
                profile.keep_set(&name, copy);
                self.load(Some(name));
            }
            SetAction::CopyProblem => {
                adding::ask::<G>(&services, Problem::clone(&set.problems[index]), true)
            }
            SetAction::Present => presenter::present_set::<G>(&services, &set, index),
            SetAction::Print => print::ask::<G>(&services, label, &set),
            SetAction::SaveSet => files::save_set(&services, None, &set),
            SetAction::SaveAnswers => files::save_answers(&services, &set, refresh),
            SetAction::New | SetAction::Open | SetAction::Delete => {}
        }
    }

    fn delete(&mut self) {
        let Some(label) = self.chosen().map(|place| self.labels[place].clone()) else { return };
        let (news, sender) =
            (tr!("“{title}” has been deleted.", title = label.title), self.sender.clone());
        self.profile().remove_set(&label.name);
        match self.open.take() {
            Some(OpenSet { set, .. }) => self.services.toasts.offer_undo(&news, move || {
                sender.emit(Message::Restore(label.clone(), set.clone()))
            }),
            None => self.services.toasts.tell(&news),
        }
        self.load(None);
    }
}
