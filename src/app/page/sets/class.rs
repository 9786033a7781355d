//! Results: pupils against problems, with the moves behind each cell.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use std::sync::Arc;

use pavilion_core::text::shortened;
use pavilion_core::tree::Mark;
use pavilion_sets::{Answers, Class, Outcome, Problem, Set, Style};
use relm4::adw::prelude::*;
use relm4::{adw, gtk};
use tr::tr;

use super::presenter::{Slide, actions, present};
use super::{files, words};
use crate::page::diagram::Figure;
use crate::page::dialogs::save_as;
use crate::page::learn::from_set::heading;
use crate::page::{Playable, Report, Services};
use crate::storage::Label;
use crate::widgets::{
    Accessible, Canvas, Dialog, PageLayout, accept_files, choose_files, paragraph, short_label,
    wrapping_label,
};

/// More buttons than this are slow to make, so a wider table is shown in parts.
const MOST_CELLS: usize = 900;
const MOST_COLUMNS: usize = 30;
const PICTURE_SIZE: i32 = 170;

type Handler<G> = fn(&Rc<ClassTable<G>>, &gtk::Button);

pub struct ClassTable<G: Playable> {
    services: Rc<Services>,
    pub label: Label,
    set: Arc<Set>,
    class: RefCell<Class>,
    /// The index of the first problem on show.
    first: Cell<usize>,
    table: adw::Bin,
    parts: [gtk::Button; 2],
    news: gtk::Label,
    /// What is said of the cell or the column that was chosen.
    detail: gtk::Box,
    picture: adw::Bin,
    words: gtk::Label,
    /// The problem and the wrong try that Present would show.
    chosen: RefCell<Option<(usize, Option<String>)>>,
    game: std::marker::PhantomData<G>,
}

pub fn show<G: Playable>(
    services: &Rc<Services>,
    label: Label,
    set: &Arc<Set>,
) -> Weak<ClassTable<G>> {
    let dialog = Dialog::new(&services.window, &tr!("Results: {title}", title = set.title), 940);
    dialog.hold_height(680);
    let parts = [
        ("go-previous-symbolic", tr!("Earlier Problems")),
        ("go-next-symbolic", tr!("Later Problems")),
    ];
    let table = Rc::new(ClassTable::<G> {
        services: services.clone(),
        label,
        set: set.clone(),
        class: RefCell::default(),
        first: Cell::default(),
        table: adw::Bin::new(),
        parts: parts.map(|(icon, name)| {
            let button = gtk::Button::builder().icon_name(icon).tooltip_text(&name).build();
            button.set_accessible_name(&name);
            button
        }),
        news: wrapping_label(&["caption"]),
        detail: gtk::Box::builder().spacing(12).visible(false).build(),
        picture: adw::Bin::new(),
        words: wrapping_label(&[]),
        chosen: RefCell::default(),
        game: std::marker::PhantomData,
    });
    let [add, export, project] = [tr!("_Add Answers…"), tr!("_Export as CSV…"), tr!("_Present")]
        .map(|label| gtk::Button::with_mnemonic(&label));
    let (said, buttons, foot) = (PageLayout::column(), PageLayout::row(), PageLayout::column());
    let words = gtk::ScrolledWindow::builder().hscrollbar_policy(gtk::PolicyType::Never);
    said.append(&words.child(&table.words).vexpand(true).build());
    table.words.set_valign(gtk::Align::Start);
    project.set_halign(gtk::Align::Start);
    project.add_css_class("suggested-action");
    said.append(&project);
    said.set_hexpand(true);
    table.detail.set_vexpand(false);
    table.detail.append(&table.picture);
    table.detail.append(&said);
    for button in [&add, &export].into_iter().chain(&table.parts) {
        buttons.append(button);
    }
    table.news.set_hexpand(true);
    buttons.append(&table.news);
    foot.append(&table.detail);
    foot.append(&buttons);
    dialog.body.append(&table.table);
    dialog.add_bottom_bar(&foot);
    dialog.scroll_across();
    let opener = services.clone();
    let open = move |paths| opener.report(Report::OpenFiles(paths));
    accept_files(&dialog.window, open.clone());
    add.connect_clicked(move |button| {
        choose_files(button, &tr!("Add Answers"), false, open.clone())
    });
    let actions: [(_, Handler<G>); 4] = [
        (&export, |it, button| it.export(button)),
        (&project, |it, _| it.project()),
        (&table.parts[0], |it, _| it.turn_to(it.first.get().saturating_sub(it.columns()))),
        (&table.parts[1], |it, _| it.turn_to(it.first.get() + it.columns())),
    ];
    for (button, action) in actions {
        let table = Rc::downgrade(&table);
        button.connect_clicked(move |button| _ = table.upgrade().map(|it| action(&it, button)));
    }
    table.reload();
    // The window keeps the table alive until it closes.
    let (weak, held) = (Rc::downgrade(&table), Cell::new(Some(table)));
    dialog.window.connect_unmap(move |_| drop(held.take()));
    dialog.present();
    weak
}

impl<G: Playable> ClassTable<G> {
    pub fn tell(&self, news: &str) {
        self.news.set_label(news);
        self.services.announcer.say(news);
    }

    pub fn reload(self: &Rc<Self>) {
        self.class.replace(self.services.storage.profile.class(&self.label));
        self.turn_to(self.first.get());
    }

    fn columns(&self) -> usize {
        (MOST_CELLS / self.class.borrow().0.len().max(1)).clamp(1, MOST_COLUMNS)
    }

    fn turn_to(self: &Rc<Self>, first: usize) {
        let (count, class) = (self.set.problems.len(), self.class.borrow());
        let shown = first..count.min(first + self.columns());
        self.first.set(first);
        for (button, is_of_use) in self.parts.iter().zip([first > 0, shown.end < count]) {
            button.set_visible(shown.len() < count);
            button.set_sensitive(is_of_use);
        }
        if class.0.is_empty() {
            let text = tr!(
                "No answers yet. Give the set to the players here, or drop your pupils’ files of answers on this window."
            );
            return self.table.set_child(Some(&paragraph(&text, &["dim-label"])));
        }
        let grid =
            gtk::Grid::builder().css_classes(["class-table"]).halign(gtk::Align::Start).build();
        let cell = |text: &str, name: String, class: &str, index: usize, pupil: Option<usize>| {
            let (button, table) = (
                gtk::Button::builder().label(text).css_classes(["flat", class]).build(),
                Rc::downgrade(self),
            );
            button.set_accessible_name(&name);
            button.set_tooltip_text(Some(&name));
            button.connect_clicked(move |_| _ = table.upgrade().map(|it| it.choose(index, pupil)));
            button
        };
        let name = |text: &str, class: &str, row: i32| {
            let label = short_label(&[class]);
            label.set_label(text);
            label.set_width_chars(text.chars().count().min(18) as i32);
            label.set_max_width_chars(24);
            grid.attach(&label, 0, row, 1, 1);
        };
        name(&tr!("Commonest mistake"), "dim-label", 1);
        for (row, pupil) in (2..).zip(&class.0) {
            name(&pupil.name, "body", row);
            let total = gtk::Label::builder()
                .label(score(&self.set, pupil).map(|it| it.to_string()).join("/"))
                .css_classes(["numeric", "dim-label"]);
            grid.attach(&total.build(), 1, row, 1, 1);
        }
        for (column, index) in (2..).zip(shown) {
            let (problem, title) = (&self.set.problems[index], heading(&self.set, index));
            grid.attach(
                &cell(&(index + 1).to_string(), title.clone(), "heading", index, None),
                column,
                0,
                1,
                1,
            );
            if let Some(mistake) = class.commonest_mistake(problem) {
                let shown =
                    format!("{}\u{a0}×{}", shortened(mistake.shown(problem), 7), mistake.pupils);
                let name = tr!(
                    "{problem}: the commonest mistake is {moves}",
                    problem = title,
                    moves = mistake.shown(problem)
                );
                grid.attach(&cell(&shown, name, "accent", index, None), column, 1, 1, 1);
            }
            for (row, (number, pupil)) in (2..).zip(class.0.iter().enumerate()) {
                let (sign, outcome, style) = words::outcome(pupil.outcome(&problem.id));
                let name = tr!(
                    "{name}, {problem}: {outcome}",
                    name = pupil.name,
                    problem = title,
                    outcome
                );
                grid.attach(&cell(sign, name, style, index, Some(number)), column, row, 1, 1);
            }
        }
        let outcomes = outcomes(&class, &self.set.problems).map(words::outcome);
        let legend =
            outcomes.map(|(sign, name, _)| format!("{sign} {name}").replace(' ', "\u{a0}"));
        let legend = Vec::from_iter(legend).join("     ");
        let whole = PageLayout::column();
        whole.append(&paragraph(&legend, &["caption", "dim-label"]));
        whole.append(&grid);
        self.table.set_child(Some(&whole));
    }

    /// Shows one pupil's moves or, without a pupil, how everyone did.
    fn choose(&self, index: usize, pupil: Option<usize>) {
        let (class, problem, title) =
            (self.class.borrow(), &self.set.problems[index], heading(&self.set, index));
        let mut lines = Vec::new();
        let (wrong, right) = match pupil.and_then(|number| class.0.get(number)) {
            Some(pupil) => {
                let attempt = pupil.attempts.get(&problem.id).cloned().unwrap_or_default();
                let outcome = words::outcome(attempt.outcome()).1;
                lines.push(tr!(
                    "{name}, {problem}: {outcome}",
                    name = pupil.name,
                    problem = title,
                    outcome
                ));
                lines.extend(attempt.wrong.iter().map(|moves| tr!("Wrong try: {moves}", moves)));
                lines.extend(attempt.unjudged.iter().map(|moves| tr!("Tried: {moves}", moves)));
                lines.extend(attempt.helped.then(|| tr!("A hint was used.")));
                lines.extend(
                    attempt.solution.iter().map(|moves| tr!("Solved with: {moves}", moves)),
                );
                (attempt.wrong.into_iter().next(), attempt.solution.or(attempt.unjudged))
            }
            None => {
                let outcomes = outcomes(&class, &self.set.problems[index..=index]);
                let count = |it| {
                    tr!(
                        "{name}: {value}",
                        name = words::outcome(it).1,
                        value = class.count(problem, it)
                    )
                };
                let mistake = class.commonest_mistake(problem);
                lines.extend([title, Vec::from_iter(outcomes.map(count)).join(" · ")]);
                lines.extend(mistake.iter().map(|it| {
                    tr!(
                        "The commonest mistake, by {n} pupil: {moves}"
                            | "The commonest mistake, by {n} pupils: {moves}" % it.pupils,
                        moves = it.moves
                    )
                }));
                (mistake.map(|it| it.moves), None)
            }
        };
        self.words.set_label(&lines.join("\n"));
        self.services.announcer.say(&lines.join("\n"));
        let moves = actions::<G>(wrong.as_deref().or(right.as_deref()).unwrap_or_default());
        let picture =
            self.drawing(index, moves).map(|it| Canvas::of_picture(&tr!("Diagram"), it).area);
        picture.as_ref().inspect(|area| area.set_size_request(PICTURE_SIZE, PICTURE_SIZE));
        self.picture.set_child(picture.as_ref());
        self.picture.set_hexpand(false);
        self.detail.set_visible(true);
        self.chosen.replace(Some((index, wrong)));
    }

    fn drawing(
        &self,
        index: usize,
        moves: Vec<G::Action>,
    ) -> Option<Box<dyn crate::paint::Picture>> {
        let problem = &self.set.problems[index];
        let (options, mut actions) = problem.start.read::<G>()?;
        let style = Style { numbers_from: Some(actions.len()), crops: true, ..Style::default() };
        let mut marks = Vec::new();
        if problem.task.is_marking() {
            marks.extend(moves.into_iter().filter_map(G::point_of).map(Mark::Circle));
        } else {
            actions.extend(moves);
        }
        Some(Box::new(
            Figure::<G> { options, actions, marks, caption: String::new() }.drawing(style)?,
        ))
    }

    /// The wrong try, with no name, and after it the problem for its right answer.
    fn project(&self) {
        let Some((index, wrong)) = self.chosen.borrow().clone() else { return };
        let (set, count) = (self.set.clone(), 1 + usize::from(wrong.is_some()));
        let slide = move |number: usize| {
            let (problem, mistake) =
                (set.problems[index].clone(), wrong.clone().filter(|_| number == 0));
            let heading = match &mistake {
                Some(_) if problem.task.is_marking() => tr!("What is wrong here?"),
                Some(moves) => tr!(
                    "Why does {played} fail?",
                    played = moves.rsplit(' ').next().unwrap_or_default()
                ),
                None => heading(&set, index),
            };
            Slide { heading, problem, mistake }
        };
        // The table has names in it, and must not be what the class sees afterwards.
        self.table.activate_action("window.close", None).ok();
        present::<G>(&self.services, count, 0, slide, || {});
    }

    fn export(&self, button: &gtk::Button) {
        let (class, set) = (self.class.borrow().clone(), self.set.clone());
        save_as(
            &self.services,
            Some(button.upcast_ref()),
            &files::file_name(&set.title, "csv"),
            move || csv(&class, &set),
        );
    }
}

/// Those that a legend or a summary names. An answer that cannot be judged is rare.
fn outcomes(class: &Class, problems: &[Arc<Problem>]) -> impl Iterator<Item = Outcome> + use<> {
    let is_met = problems.iter().any(|it| class.count(it, Outcome::Unjudged) > 0);
    let usual = [Outcome::Right, Outcome::Helped, Outcome::Wrong, Outcome::NotTried];
    usual.into_iter().chain(is_met.then_some(Outcome::Unjudged))
}

/// The problems that a pupil got right, with help or without, and all that they could have.
fn score(set: &Set, pupil: &Answers) -> [usize; 2] {
    let asked = set.problems.iter().filter(|it| it.task != pavilion_sets::Task::Discuss);
    let asked = asked.filter(|it| pupil.outcome(&it.id) != Outcome::Unjudged);
    let is_right = |id: &str| matches!(pupil.outcome(id), Outcome::Right | Outcome::Helped);
    [asked.clone().filter(|it| is_right(&it.id)).count(), asked.count()]
}

/// A row for each pupil, and a last one with each problem's commonest mistake.
fn csv(class: &Class, set: &Set) -> Result<Vec<u8>, String> {
    let row = |first: String, cells: &dyn Fn(usize) -> String, last: String| {
        Vec::from_iter([first].into_iter().chain((0..set.problems.len()).map(cells)).chain([last]))
    };
    let pupils = class.0.iter().map(|pupil| {
        let outcome = |index: usize| words::outcome(pupil.outcome(&set.problems[index].id)).1;
        row(pupil.name.clone(), &outcome, score(set, pupil)[0].to_string())
    });
    let mistake = |index: usize| {
        class.commonest_mistake(&set.problems[index]).map(|it| it.moves).unwrap_or_default()
    };
    let headings = row(tr!("Pupil"), &|index| heading(set, index), tr!("Score"));
    Class::csv([headings].into_iter().chain(pupils).chain([row(
        tr!("Commonest mistake"),
        &mistake,
        String::new(),
    )]))
}
