//! The widgets of the page of sets, and what they show.

use std::rc::Rc;

use pavilion_core::text::shortened;
use pavilion_sets::{Outcome, Task};
use relm4::adw::prelude::*;
use relm4::{RelmWidgetExt, adw, gtk};
use tr::tr;

use super::checking::Checking;
use super::editing::OpenSet;
use super::page::Message;
use super::{SetAction, words};
use crate::page::Playable;
use crate::page::learn::from_set::{heading, in_book};
use crate::page::learn::themes;
use crate::storage::{Label, Profile};
use crate::widgets::{
    Accessible, Canvas, Control, NumberedList, NumberedRow, PageLayout, ToolMenu, allow_short_text,
    bind_keys, button, children, drop_down, linked, show_with_panel, text_button, text_rows,
    wrapping_label,
};

/// In the list of sets, which is as wide as its longest.
const LONGEST_TITLE: usize = 40;

pub struct Panel {
    pub layout: PageLayout,
    chooser: gtk::DropDown,
    choosing: glib::SignalHandlerId,
    titles: gtk::StringList,
    top: gtk::Box,
    card: gtk::Box,
    /// The problem's heading, its words and its check, and then the set's remark.
    labels: [gtk::Label; 4],
    check: (gtk::Box, gtk::Label, gtk::ProgressBar),
    list: NumberedList,
    empty: adw::StatusPage,
    /// Each is shown only while it can be used.
    buttons: Vec<(SetAction, gtk::Button)>,
    /// In place of a board, the ways to a first set.
    first_steps: gtk::Box,
}

impl Panel {
    pub fn new(canvas: Canvas, sender: &relm4::Sender<Message>) -> Self {
        use SetAction::*;
        let (layout, send) = (PageLayout::new(canvas), sender.clone());
        let (press, mut buttons) = (move |action: SetAction| send.emit(action.into()), Vec::new());
        bind_keys(&layout.root, &SetAction::BOUND, press.clone());
        show_with_panel(&layout.status_row);
        layout.dock_toolbar();
        let menu = ToolMenu::new();
        menu.root.set_direction(gtk::ArrowType::Down);
        for action in [Rename, Check, SaveSet, CopyProblem, Duplicate, Open, Delete] {
            buttons.push((action, menu.add(action, press.clone())));
        }
        let mut make = |action: SetAction| {
            buttons.push((action, button(action, press.clone())));
            buttons[buttons.len() - 1].1.clone()
        };
        let (titles, top, chosen) = (gtk::StringList::new(&[]), PageLayout::row(), sender.clone());
        let chooser = drop_down(&tr!("Set"), &titles);
        chooser.set_list_factory(chooser.factory().as_ref());
        chooser.set_factory(Some(&text_rows()));
        chooser.set_hexpand(true);
        let choosing = chooser.connect_selected_notify(move |it| {
            chosen.emit(Message::ChooseSet(it.selected() as usize))
        });
        top.append(&chooser);
        top.append(&make(New));
        top.append(&menu.root);
        top.set_hexpand(false);
        top.add_css_class("set-chooser");

        let labels = [&["heading"][..], &[], &["answer"], &[]].map(wrapping_label);
        let ([title, task, verdict, remark], card) = (&labels, PageLayout::card());
        let (head, ways) = (PageLayout::row(), PageLayout::button_row());
        title.set_hexpand(true);
        head.set_hexpand(false);
        head.append(title);
        head.append(&make(Edit));
        ways.append(&make(Present));
        ways.append(&make(SaveAnswers));
        ways.append(&make(Solve));
        for (label, lines) in [(title, 2), (task, 4)] {
            label.set_lines(lines);
            label.set_ellipsize(gtk::pango::EllipsizeMode::End);
        }

        task.add_css_class("set-task");
        task.set_yalign(0.0);
        for part in [
            head.upcast_ref::<gtk::Widget>(),
            task.upcast_ref(),
            verdict.upcast_ref(),
            ways.upcast_ref(),
        ] {
            card.append(part);
        }
        allow_short_text(&card);
        layout.cards.append(&top);
        layout.cards.append(&card);

        let check = (PageLayout::column(), wrapping_label(&["caption"]), gtk::ProgressBar::new());
        let found = PageLayout::row();
        check.1.set_hexpand(true);
        check.2.set_accessible_name(&Check.spec().label);
        found.set_hexpand(false);
        found.append(&check.1);
        found.append(&make(NextFlaw));
        check.0.append(&found);
        check.0.append(&check.2);
        let (chosen, activated) = (sender.clone(), sender.clone());
        let list = NumberedList::new(
            &tr!("Problems"),
            move |index| chosen.emit(Message::ChooseProblem(index)),
            move || activated.emit(Solve.into()),
        );
        let (edits, add) = (PageLayout::row(), make(AddPuzzles));
        add.set_hexpand(true);
        edits.set_hexpand(false);
        edits.append(&add);
        edits.append(&linked([MoveUp, MoveDown, Remove].map(&mut make)));
        let notes =
            gtk::ScrolledWindow::builder().hscrollbar_policy(gtk::PolicyType::Never).child(remark);
        let notes = notes.min_content_height(120).build();
        remark.set_yalign(0.0);
        let about = gtk::Expander::builder().label(tr!("About This Book")).child(&notes).build();
        about.set_accessible_name(&tr!("About This Book"));
        remark.bind_property("visible", &about, "visible").build();
        layout.sections.append(&about);
        layout.sections.append(&check.0);
        layout.sections.append(&list.root);
        // Under the toasts, so that these stay under the pointer.
        layout.foot.append(&edits);
        let outputs = PageLayout::button_row();
        for action in [Give, Class, Print] {
            outputs.append(&make(action));
        }
        outputs.set_hexpand(true);
        layout.toolbar.set_hexpand(false);
        layout.toolbar.set_center_widget(Some(&outputs));

        let (first_steps, empty) = (PageLayout::column(), adw::StatusPage::new());
        first_steps.set_halign(gtk::Align::Center);
        for action in [New, AddPuzzles, Open] {
            let step = text_button(action, press.clone());
            step.add_css_class("pill");
            step.set_class_active("suggested-action", action != Open);
            first_steps.append(&step);
        }
        empty.set_icon_name(Some("pavilion-puzzle-symbolic"));
        empty.set_child(Some(&first_steps));
        empty.add_css_class("compact");
        layout.overlay.add_overlay(&empty);
        Self {
            layout,
            chooser,
            choosing,
            titles,
            top,
            card,
            labels,
            check,
            list,
            empty,
            buttons,
            first_steps,
        }
    }

    pub fn show_sets(&self, labels: &[Label], chosen: Option<usize>) {
        let title = |label: &Label| match label.homework {
            Some(_) => tr!("Homework: {title}", title = shortened(&label.title, LONGEST_TITLE)),
            None => shortened(&label.title, LONGEST_TITLE),
        };
        let titles = Vec::from_iter(labels.iter().map(title));
        let shown = (0..self.titles.n_items()).filter_map(|index| self.titles.string(index));
        self.chooser.block_signal(&self.choosing);
        if !shown.map(String::from).eq(titles.clone()) {
            self.titles.splice(
                0,
                self.titles.n_items(),
                &Vec::from_iter(titles.iter().map(String::as_str)),
            );
        }
        self.chooser.set_selected(chosen.map_or(gtk::INVALID_LIST_POSITION, |it| it as u32));
        self.chooser.unblock_signal(&self.choosing);
        self.top.set_visible(!labels.is_empty());
    }

    /// Shows a message in place of the board, with the steps that can be taken.
    pub fn show_empty(&self, message: Option<(String, String)>, steps: [bool; 3]) {
        self.layout.canvas.area.set_opacity(if message.is_some() { 0.0 } else { 1.0 });
        self.empty.set_visible(message.is_some());
        self.card.set_visible(message.is_none());
        self.list.root.set_visible(message.is_none());
        let (title, description) = message.unwrap_or_default();
        self.empty.set_title(&title);
        self.empty.set_description(Some(&glib::markup_escape_text(&description)));
        for (step, is_shown) in children(&self.first_steps).zip(steps) {
            step.set_visible(is_shown);
        }
    }

    pub fn show_buttons(
        &self,
        is_allowed: impl Fn(SetAction) -> bool,
        suggested: SetAction,
        is_checking: bool,
    ) {
        for (action, button) in &self.buttons {
            button.set_visible(is_allowed(*action));
            button.set_class_active("suggested-action", *action == suggested);
            if *action == SetAction::Check {
                let label = if is_checking { tr!("Stop Checking") } else { action.spec().label };
                button.set_accessible_name(&label);
                let words =
                    button.child().and_then(|row| row.first_child()).and_downcast::<gtk::Label>();
                words.inspect(|words| words.set_label(&label));
            }
        }
    }

    pub fn show_set<G: Playable>(
        &self,
        open: Option<&OpenSet>,
        words: &str,
        checking: &Checking,
        profile: &Rc<Profile>,
    ) {
        let [title, task, verdict, remark] = &self.labels;
        let summary = open.and_then(|open| checking.summary(&open.set));
        self.check.0.set_visible(summary.is_some());
        self.check.2.set_visible(checking.is_running());
        if let Some((fraction, text)) = summary {
            self.check.2.set_fraction(fraction);
            self.check.1.set_label(&text);
        }
        remark.set_visible(open.is_some_and(|open| !open.set.remark.is_empty()));
        let Some(OpenSet { set, index, .. }) = open else { return };
        remark.set_label(&set.remark);
        title.set_label(&heading(set, *index));
        task.set_label(words);
        let check = set.problems.get(*index).and_then(|problem| checking.found.get(&problem.id));
        let said = check.map(|it| words::check(it).2).filter(|it| !it.is_empty());
        verdict.set_visible(said.is_some());
        verdict.set_label(&said.unwrap_or_default());
        let tone = match check.map(|it| words::check(it).1) {
            Some("success") => "right",
            Some("error") => "wrong",
            _ => "hint",
        };
        verdict.set_css_classes(&["answer", tone]);
        let (set, found, profile) = (set.clone(), Rc::downgrade(&checking.found), profile.clone());
        self.list.show(set.problems.len(), *index, move |index| {
            let Some(problem) = set.problems.get(index) else { return NumberedRow::default() };
            let theme = problem.own::<G>().map(|own| themes::name(own.theme));
            let name = set.title_of(index).map(String::from).or(theme);
            let name = name.or_else(|| Some(problem.words.clone()).filter(|it| !it.is_empty()));
            let text = format!(
                "{}. {}",
                index + 1,
                name.unwrap_or_else(|| words::task_name::<G>(problem.task))
            ) + &in_book(&set, index);
            let check = found.upgrade().and_then(|it| it.get(&problem.id).map(words::check));
            let attempt = profile.attempt(&set.id, &problem.id);
            let note = match (check, attempt.outcome()) {
                (Some((word, class, _)), _) => (word, class),
                _ if problem.task == Task::Discuss => Default::default(),
                (None, Outcome::NotTried) => Default::default(),
                (None, Outcome::Wrong) if attempt.solution.is_some() => {
                    (tr!("Solved later"), "warning")
                }
                (None, outcome) => {
                    let (sign, name, class) = words::outcome(outcome);
                    (format!("{sign} {name}"), class)
                }
            };
            NumberedRow { text: text.replace('\n', " "), note }
        });
    }
}
