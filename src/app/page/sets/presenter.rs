//! Problems or positions on the whole screen, for a class.

use std::cell::{OnceCell, RefCell};
use std::rc::{Rc, Weak};
use std::sync::Arc;

use pavilion_core::session::Motion;
use pavilion_core::tree::Mark;
use pavilion_sets::{Problem, Set, Task};
use relm4::adw::prelude::*;
use relm4::{adw, gtk};
use tr::tr;

use super::adding::problem_on_show;
use super::answer::Answer;
use super::still_board::StillBoard;
use super::words::task_name;
use crate::page::learn::from_set::{heading, words};
use crate::page::{Board, Overlay, Playable, Services, ViewState, text};
use crate::time::Job;
use crate::widgets::{
    Control, PageLayout, Spec, bind_own_key, dialog_window, present_dialog, text_button,
    wrapping_label,
};

pub struct Slide {
    pub heading: String,
    pub problem: Arc<Problem>,
    /// A pupil's wrong try, which stands on the board. Reveal then shows it failing.
    pub mistake: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PresentAction {
    Back,
    Reveal,
    Next,
    Leave,
}

impl PresentAction {
    pub const ALL: [Self; 4] = [Self::Back, Self::Reveal, Self::Next, Self::Leave];
}

impl Control for PresentAction {
    fn spec(self) -> Spec {
        let (label, keys): (_, &[_]) = match self {
            Self::Back => (tr!("lesson" => "Back"), &["Left", "Page_Up", "BackSpace"]),
            // A clicker's third button sends one of the last two.
            Self::Reveal => (tr!("Reveal"), &["Down", "b", "period"]),
            Self::Next => (tr!("problem" => "Next"), &["Right", "Page_Down"]),
            Self::Leave => (tr!("Stop Presenting"), &["Escape"]),
        };
        Spec { label, icon: "", keys }
    }
}

struct Presenter<G: Playable> {
    services: Rc<Services>,
    count: usize,
    slide: Box<dyn Fn(usize) -> Slide>,
    /// Called whenever something is given away.
    revealed: Box<dyn Fn()>,
    state: RefCell<State<G>>,
    board: StillBoard<G>,
    labels: [gtk::Label; 4],
    buttons: [gtk::Button; 4],
    window: OnceCell<glib::WeakRef<adw::Window>>,
}

struct State<G: Playable> {
    index: usize,
    answer: Option<Answer<G>>,
    /// How often Reveal has been pressed.
    steps: usize,
    _search: Option<Job>,
}

pub fn present_set<G: Playable>(services: &Rc<Services>, set: &Arc<Set>, first: usize) {
    let (count, set) = (set.problems.len(), set.clone());
    let slide = move |index| Slide {
        heading: heading(&set, index),
        problem: set.problems[index].clone(),
        mistake: None,
    };
    present::<G>(services, count, first, slide, || {});
}

/// The position on show, with a review's better move as its answer. Back and Next go along its line.
pub fn present_line<G: Playable>(
    services: &Rc<Services>,
    view: &ViewState<G>,
    revealed: impl Fn() + 'static,
) {
    let (first, session) = (view.session.viewed(), view.session.clone());
    let has_finding = view.review.as_ref().is_some_and(|review| review.finding.is_some());
    let mistake = has_finding.then(|| problem_on_show(view).0.with_task(Task::Answer));
    let count = session.line().end() + 1;
    let slide = move |index| {
        let (line, notes) = (session.line(), session.tree().notes(session.line().node(index)));
        let problem = Problem::new::<G>(
            session.options(),
            &Vec::from_iter(line.actions(index)),
            Task::Discuss,
        );
        let problem = mistake.clone().filter(|_| index == first).unwrap_or(problem);
        let problem =
            Problem { marks: notes.marks.clone(), remark: notes.comment.clone(), ..problem };
        let heading =
            line.ply_before(index).map_or_else(G::title, |ply| G::entry(session.options(), ply));
        Slide { heading, problem: problem.into(), mistake: None }
    };
    present::<G>(services, count, first, slide, revealed);
}

pub fn present<G: Playable>(
    services: &Rc<Services>,
    count: usize,
    first: usize,
    slide: impl Fn(usize) -> Slide + 'static,
    revealed: impl Fn() + 'static,
) {
    let presenter = Rc::new_cyclic(|weak: &Weak<Presenter<G>>| {
        let weak = weak.clone();
        let press = move |action| _ = weak.upgrade().map(|it| it.press(action));
        Presenter {
            services: services.clone(),
            count,
            slide: Box::new(slide),
            revealed: Box::new(revealed),
            state: RefCell::new(State { index: first, answer: None, steps: 0, _search: None }),
            board: StillBoard::new(|_| {}),
            labels: [
                &["present-title"][..],
                &["present-text"],
                &["present-text", "answer", "hint"],
                &["numeric"],
            ]
            .map(wrapping_label),
            buttons: PresentAction::ALL.map(|action| text_button(action, press.clone())),
            window: OnceCell::new(),
        }
    });
    let window = presenter.lay_out();
    window.set_transient_for(Some(&services.window));
    for action in PresentAction::ALL {
        // These keep the presenter alive, which does not hold its window.
        let presenter = presenter.clone();
        bind_own_key(&window, &action.spec().keys.join("|"), move || {
            presenter.press(action);
            true
        });
    }
    presenter.go_to(first);
    let leaving = Rc::downgrade(&presenter);
    window.connect_unmap(move |_| {
        _ = leaving.upgrade().map(|it| it.state.borrow_mut()._search.take())
    });
    GtkWindowExt::set_focus(&window, Some(&presenter.buttons[PresentAction::Reveal as usize]));
    window.fullscreen();
    present_dialog(&window);
}

impl<G: Playable> Presenter<G> {
    fn lay_out(&self) -> adw::Window {
        let ([title, task, answer, place], [back, reveal, next, leave]) =
            (&self.labels, &self.buttons);
        let (words, bar, middle) = (PageLayout::column(), gtk::CenterBox::new(), PageLayout::row());
        for label in [title, task, answer] {
            words.append(label);
        }
        let scroller = gtk::ScrolledWindow::builder().hscrollbar_policy(gtk::PolicyType::Never);
        let scroller = scroller.child(&words).focusable(false).build();
        let area = &self.board.canvas.area;
        area.set_focusable(false);
        // The board keeps its size, whatever is said beside it.
        let stage = gtk::Grid::builder().row_homogeneous(true).column_homogeneous(true);
        let stage = stage.column_spacing(24).vexpand(true).css_classes(["stage"]).build();
        if G::Board::IS_SQUARE {
            words.set_valign(gtk::Align::Center);
            stage.attach(area, 0, 0, 3, 1);
            stage.attach(&scroller, 3, 0, 2, 1);
        } else {
            stage.attach(&scroller, 0, 0, 1, 3);
            stage.attach(area, 0, 3, 1, 5);
        }
        for button in [back, reveal, next] {
            middle.append(button);
        }
        reveal.add_css_class("suggested-action");
        leave.add_css_class("flat");
        place.set_wrap(false);
        place.set_max_width_chars(-1);
        bar.set_start_widget(Some(place));
        bar.set_center_widget(Some(&middle));
        bar.set_end_widget(Some(leave));
        bar.set_css_classes(&["page-bar", "presenting"]);
        let (content, window) =
            (gtk::Box::new(gtk::Orientation::Vertical, 0), dialog_window(&tr!("Present")));
        content.append(&stage);
        content.append(&bar);
        window.set_content(Some(&content));
        window.set_destroy_with_parent(true);
        window.set_default_size(self.services.window.width(), self.services.window.height());
        window.add_css_class("table");
        self.window.get_or_init(|| window.downgrade());
        window
    }

    fn press(self: &Rc<Self>, action: PresentAction) {
        let (index, steps) = (self.state.borrow().index, self.state.borrow().steps);
        match action {
            PresentAction::Back if steps > 0 => self.reveal(steps - 1),
            PresentAction::Back if index > 0 => self.go_to(index - 1),
            PresentAction::Next if index + 1 < self.count => self.go_to(index + 1),
            PresentAction::Reveal if self.has_more() => {
                (self.revealed)();
                self.reveal(steps + 1);
            }
            PresentAction::Leave => {
                _ = self.window.get().and_then(glib::WeakRef::upgrade).map(|it| it.close())
            }
            _ => {}
        }
    }

    fn has_more(&self) -> bool {
        let State { answer, steps, .. } = &*self.state.borrow();
        *steps < answer.as_ref().map_or(1, |answer| answer.line.len().max(1))
    }

    fn go_to(self: &Rc<Self>, index: usize) {
        let (Slide { problem, mistake, .. }, weak) = ((self.slide)(index), Rc::downgrade(self));
        let search = Job::start(
            Box::new(move |stop| match mistake {
                Some(moves) => Answer::of_mistake(&problem, &actions::<G>(&moves), stop),
                None => Answer::<G>::of_any(&problem, stop),
            }),
            move |answer| {
                let Some(presenter) = weak.upgrade() else { return };
                presenter.state.borrow_mut().answer = Some(answer);
                presenter.show(true);
            },
        );
        self.state.replace(State { index, answer: None, steps: 0, _search: Some(search) });
        self.show(false);
    }

    fn reveal(&self, steps: usize) {
        let before = std::mem::replace(&mut self.state.borrow_mut().steps, steps);
        self.show(steps > before);
    }

    fn show(&self, is_forward: bool) -> Option<()> {
        let State { index, answer, steps, .. } = &*self.state.borrow();
        let Slide { heading, problem, mistake } = (self.slide)(*index);
        let ((options, mut played), start) =
            (problem.start.read::<G>()?, problem.start.position::<G>()?);
        let is_mistake = mistake.is_some();
        let (tried, mut marks) =
            (actions::<G>(&mistake.unwrap_or_default()), problem.marks.clone());
        if problem.task.is_marking() {
            marks.extend(tried.into_iter().filter_map(G::point_of).map(Mark::Circle));
        } else {
            played.extend(tried);
        }
        let answer = answer.as_ref().filter(|_| *steps > 0);
        let shown = answer.map_or(&[][..], |it| &it.line[..it.line.len().min(*steps)]);
        let whole = answer.filter(|it| it.line.len() == shown.len());
        marks.retain(|_| shown.is_empty());
        marks.extend(whole.iter().flat_map(|it| it.marks.clone()));
        let last = shown.last().filter(|_| is_forward);
        let motion = last.map_or(Motion::Leap, |&action| Motion::Forward(action));
        let overlay = Overlay {
            marks,
            asks_for_points: problem.task.is_marking(),
            needs_whole_board: problem.task.is_marking(),
            hides_forbidden: whole.is_none(),
            ..Overlay::default()
        };
        let position = self.board.show(&options, &[&played, shown].concat(), &motion, &overlay)?;
        self.board.canvas.describe(self.board.describe(&position));
        let moves =
            (1..).zip(shown).map(|(number, &it)| format!("{number}.\u{a0}{}", G::write_action(it)));
        let moves = Vec::from_iter(moves).join("  ").replace('-', "-\u{2060}");
        let said = match (answer, whole) {
            (None, _) if *steps > 0 => text::working(),
            (Some(answer), _) if is_mistake => format!("{}\n{moves}", answer.words).trim().into(),
            (_, Some(whole)) => format!("{moves}\n{}", whole.words.trim()).trim().into(),
            _ => moves,
        };
        // The wrong move is on the board, so the task in full would name the wrong side.
        let asked =
            if is_mistake { task_name::<G>(problem.task) } else { words::<G>(&problem, &start) };
        let texts = [heading, asked, said, format!("{}/{}", index + 1, self.count)];
        for (label, text) in self.labels.iter().zip(texts) {
            if label.label() != text && self.window.get().is_some() {
                self.services.announcer.remark(&text);
            }
            label.set_visible(!text.is_empty());
            label.set_label(&text);
        }
        let [back, reveal, next, _] = &self.buttons;
        back.set_sensitive(*index > 0 || *steps > 0);
        next.set_sensitive(index + 1 < self.count);
        reveal.set_opacity(if self.has_more() { 1.0 } else { 0.4 });
        Some(())
    }
}

/// Those at the start of `text` that can be read.
pub fn actions<G: Playable>(text: &str) -> Vec<G::Action> {
    text.split_whitespace().map_while(G::read_action).collect()
}
