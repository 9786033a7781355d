//! Add Puzzles: Pavilion's own problems, so many of a theme and grade, or one by one.

use std::collections::{BTreeSet, HashSet};
use std::rc::Rc;

use pavilion_problems::{GRADES, Theme};
use pavilion_sets::{Problem, Set, Task};
use rand::seq::IteratorRandom;
use relm4::adw::prelude::*;
use relm4::{adw, gtk};
use tr::tr;

use crate::page::learn::{Exercise, choose_puzzles, problems, themes};
use crate::page::{Playable, Services};
use crate::widgets::{OptionsDialog, combo_row};

const USUAL_COUNT: u8 = 10;
const MOST_AT_ONCE: u8 = 200;

struct Form<G: Playable> {
    dialog: OptionsDialog,
    /// Those that the set does not have yet, easiest first.
    unused: Vec<(&'static pavilion_problems::Problem<G>, Problem)>,
    themes: Vec<Theme>,
    rules: Vec<String>,
    /// The theme, the grade and the rule. The first choice of the last two is any.
    rows: [adw::ComboRow; 3],
    count: gtk::SpinButton,
}

pub fn ask<G: Playable>(
    services: &Rc<Services>,
    set: &Set,
    add: impl Fn(Vec<Problem>) + Clone + 'static,
) {
    let dialog = OptionsDialog::new(&services.window, 460);
    dialog.set_title(&tr!("Add Puzzles"));
    dialog.set_action(&tr!("_Add"));
    let taken: HashSet<&str> = set.problems.iter().map(|problem| &*problem.id).collect();
    let themes = Vec::from_iter(BTreeSet::from_iter(G::problems().iter().map(|it| it.theme)));
    let all = themes.iter().flat_map(|&theme| problems::of_theme::<G>(theme));
    let unused =
        all.map(|(_, own)| (own, Problem::of_own(own))).filter(|(_, it)| !taken.contains(&*it.id));
    let rules = Vec::from_iter(BTreeSet::from_iter(
        G::problems().iter().map(|it| G::rule_name(&it.options)),
    ));
    let grades = [tr!("Any grade")].into_iter().chain((1..=GRADES).map(themes::grade));
    let rows = [
        combo_row(&tr!("Theme"), &themes.iter().copied().map(themes::name).collect()),
        combo_row(&tr!("Grade"), &grades.collect()),
        combo_row(&tr!("Rule"), &[tr!("Any rule")].into_iter().chain(rules.clone()).collect()),
    ];
    rows[2].set_visible(rules.len() > 1);
    let (count_row, count) =
        OptionsDialog::number_row(&tr!("How many"), (1, MOST_AT_ONCE), USUAL_COUNT);
    let group = dialog.add_untitled_group();
    for row in &rows {
        group.add(row);
    }
    group.add(&count_row);
    dialog.add_note();
    let (one_by_one, services, chosen) =
        (gtk::Button::with_mnemonic(&tr!("Choose _One by One…")), services.clone(), add.clone());
    one_by_one.connect_clicked(move |button| {
        button.activate_action("window.close", None).ok();
        let add = chosen.clone();
        choose_puzzles::<G>(&services, move |puzzles| {
            add(puzzles.iter().filter_map(of_puzzle).collect())
        });
    });
    dialog.add(&one_by_one);
    let unused = unused.collect();
    let form = Rc::new(Form::<G> { dialog: dialog.clone(), unused, themes, rules, rows, count });
    form.tell_count();
    for row in &form.rows {
        let changed = OptionsDialog::callback(&form, Form::tell_count);
        row.connect_selected_notify(move |_| changed());
    }
    dialog.present(move || {
        form.count.update();
        let mut picked = form
            .matches()
            .enumerate()
            .choose_multiple(&mut rand::rng(), form.count.value() as usize);
        picked.sort_by_key(|&(order, _)| order);
        add(picked.into_iter().map(|(_, problem)| problem.clone()).collect());
    });
}

impl<G: Playable> Form<G> {
    fn matches(&self) -> impl Iterator<Item = &Problem> {
        let [theme, grade, rule] = self.rows.each_ref().map(|row| row.selected() as usize);
        let (theme, rule) =
            (self.themes.get(theme), rule.checked_sub(1).and_then(|it| self.rules.get(it)));
        let fits = move |own: &pavilion_problems::Problem<G>| {
            Some(&own.theme) == theme
                && [0, own.grade().into()].contains(&grade)
                && rule.is_none_or(|rule| G::rule_name(&own.options) == *rule)
        };
        self.unused.iter().filter(move |(own, _)| fits(own)).map(|(_, problem)| problem)
    }

    fn tell_count(&self) {
        self.dialog.remark(match self.matches().count() {
            0 => Err(tr!("There is no such puzzle left. Try another grade.")),
            count => {
                Ok(tr!("There is {n} such puzzle."
                    | "There are {n} such puzzles to pick from." % count))
            }
        });
    }
}

/// One of the game's own problems, or a position from the player's games.
fn of_puzzle<G: Playable>(puzzle: &Exercise<G>) -> Option<Problem> {
    let step = puzzle.steps.first()?;
    let own = || {
        G::problems().iter().find(|it| (&it.options, &it.played) == (&step.options, &step.played))
    };
    match &step.known_loss {
        Some((_, finding)) => {
            let problem = Problem::new::<G>(&step.options, &step.played, Task::Defend);
            Some(problem.with_answer::<G>(finding.better.get(..1).unwrap_or_default()))
        }
        None => problems::with_id::<G>(&puzzle.id).or_else(own).map(Problem::of_own),
    }
}
