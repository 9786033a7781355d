//! The Print dialog: a set's paper, a preview, and the printer or a PDF.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use pavilion_sets::{Paper, Set, Sheet};
use relm4::adw::prelude::*;
use relm4::{adw, gtk};
use tr::tr;

use super::pages::{LAYOUTS, Worksheet};
use crate::page::diagram::fit_page;
use crate::page::dialogs::save_as;
use crate::page::sets::answer::Answer;
use crate::page::sets::files::file_name;
use crate::page::{Playable, Services};
use crate::paint::{Drawn, PaintContext, Picture};
use crate::storage::Label;
use crate::time::Job;
use crate::widgets::{Accessible, Canvas, Dialog, OptionsDialog, PageLayout, untitled_group};

const PREVIEW_HEIGHT: i32 = 250;
/// A larger set may be printed in part.
const SMALL_SET: usize = 12;

struct Form<G: Playable> {
    services: Rc<Services>,
    label: Label,
    set: Arc<Set>,
    /// By index. They are kept while other choices change.
    answers: RefCell<HashMap<usize, Answer<G>>>,
    search: RefCell<Option<Job>>,
    preview: adw::Bin,
    progress: gtk::ProgressBar,
    papers: Vec<gtk::ToggleButton>,
    layouts: Vec<gtk::ToggleButton>,
    with_answers: gtk::Switch,
    /// The numbers of the first problem and the last.
    range: [gtk::SpinButton; 2],
    outputs: [gtk::Button; 2],
}

pub fn ask<G: Playable>(services: &Rc<Services>, label: Label, set: &Arc<Set>) {
    let (dialog, sheet) = (Dialog::new(&services.window, &tr!("Print"), 480), set.sheet);
    let is_letter =
        sheet.paper.map_or(gtk::PaperSize::default() == "na_letter", |it| it == Paper::Letter);
    let names = ["A4".to_owned(), tr!("paper" => "Letter")];
    let (paper_row, papers) = OptionsDialog::choice_row(&tr!("Paper"), &names, is_letter.into());
    let chosen = LAYOUTS.iter().position(|it| it.0 == sheet.to_a_page).unwrap_or(0);
    let (layout_row, layouts) =
        OptionsDialog::choice_row(&tr!("To a page"), &LAYOUTS.map(|it| it.0.to_string()), chosen);
    let (answer_row, with_answers) = OptionsDialog::switch_row(&tr!("Answers on their own page"));
    with_answers.set_active(sheet.has_answers && label.homework.is_none());
    answer_row.set_visible(label.homework.is_none());
    let (group, count) = (untitled_group(&tr!("Print")), set.problems.len() as u32);
    for row in [&paper_row, &layout_row, &answer_row] {
        group.add(row);
    }
    let range = [(tr!("From problem"), 1), (tr!("To problem"), count)].map(|(title, value)| {
        let (row, number) = OptionsDialog::number_row(&title, (1, count), value);
        row.set_visible(set.problems.len() > SMALL_SET);
        group.add(&row);
        number
    });
    let (preview, progress) =
        (adw::Bin::new(), gtk::ProgressBar::builder().show_text(true).build());
    progress.set_accessible_name(&tr!("Answers"));
    dialog.body.append(&preview);
    dialog.body.append(&group);
    let outputs = [tr!("_Save as PDF…"), tr!("_Print…")].map(|it| gtk::Button::with_mnemonic(&it));
    let (bar, row) = (PageLayout::column(), PageLayout::button_row());
    for button in &outputs {
        row.append(button);
    }
    bar.append(&progress);
    bar.append(&row);
    outputs[1].add_css_class("suggested-action");
    dialog.add_bottom_bar(&bar);
    let (services, set, answers, search) =
        (services.clone(), set.clone(), RefCell::default(), RefCell::default());
    let form = Rc::new(Form::<G> {
        services,
        label,
        set,
        answers,
        search,
        preview,
        progress,
        papers,
        layouts,
        with_answers,
        range,
        outputs,
    });
    form.connect();
    form.follow_choices();
    GtkWindowExt::set_focus(&dialog.window, Some(&form.layouts[chosen]));
    // The window keeps the form alive until it closes.
    let held = RefCell::new(Some(form));
    dialog.window.connect_unmap(move |_| _ = held.take().map(|form| form.keep_choices()));
    dialog.present();
}

impl<G: Playable> Form<G> {
    fn connect(self: &Rc<Self>) {
        let calling = |action: fn(&Rc<Self>)| {
            let form = Rc::downgrade(self);
            move || _ = form.upgrade().map(|form| action(&form))
        };
        let toggles = self.papers.iter().chain(&self.layouts).map(Cast::upcast_ref::<gtk::Widget>);
        for toggle in toggles.chain([self.with_answers.upcast_ref()]) {
            let changed = calling(Self::follow_choices);
            toggle.connect_notify_local(Some("active"), move |_, _| changed());
        }
        for number in &self.range {
            let changed = calling(Self::follow_choices);
            number.connect_value_changed(move |_| changed());
        }
        for (button, action) in self.outputs.iter().zip([calling(Self::save), calling(Self::print)])
        {
            button.connect_clicked(move |_| action());
        }
    }

    fn paper(&self) -> Paper {
        [Paper::A4, Paper::Letter][OptionsDialog::chosen(&self.papers)]
    }

    fn to_a_page(&self) -> usize {
        LAYOUTS[OptionsDialog::chosen(&self.layouts)].0
    }

    fn keep_choices(&self) {
        let (paper, to_a_page) = (Some(self.paper()), self.to_a_page());
        let sheet = Sheet { paper, to_a_page, has_answers: self.with_answers.is_active() };
        if sheet != self.set.sheet && self.label.homework.is_none() {
            let set = Set { sheet, ..Set::clone(&self.set) };
            self.services.storage.profile.restore_set(self.label.clone(), &set.into());
        }
    }

    fn sheet(&self) -> Worksheet<G> {
        let [first, last] = self.range.each_ref().map(|number| number.value() as usize);
        let (range, has_answers) =
            (first.min(last) - 1..first.max(last), self.with_answers.is_active());
        let mut sheet =
            Worksheet::new(self.set.clone(), self.paper(), self.to_a_page(), range, has_answers);
        sheet.answers = self.answers.borrow().clone();
        sheet
    }

    /// Works out the answers that are wanted and not yet known.
    fn follow_choices(self: &Rc<Self>) {
        let sheet = self.sheet();
        let wanted = Vec::from_iter(
            sheet.to_answer().filter(|(index, _)| !sheet.answers.contains_key(index)),
        );
        let (all, left, form) =
            (sheet.to_answer().len(), std::cell::Cell::new(wanted.len()), Rc::downgrade(self));
        self.show_preview(sheet);
        self.show_progress(all, left.get());
        let search = Job::reporting(
            move |stop, report| {
                for (index, problem) in wanted.into_iter().take_while(|_| !stop.is_raised()) {
                    report(Some((index, Answer::<G>::of(&problem, stop))));
                }
                None
            },
            move |found| {
                let Some((form, (index, answer))) = form.upgrade().zip(found) else { return };
                form.answers.borrow_mut().insert(index, answer);
                left.set(left.get() - 1);
                form.show_progress(all, left.get());
                if left.get() == 0 {
                    form.show_preview(form.sheet());
                }
            },
        );
        self.search.replace(Some(search));
    }

    fn show_progress(&self, all: usize, left: usize) {
        self.progress.set_visible(left > 0);
        self.progress.set_fraction(1.0 - left as f64 / all.max(1) as f64);
        self.progress.set_text(Some(&tr!(
            "Working out the answers: {done} of {all}",
            done = all - left,
            all
        )));
        for button in &self.outputs {
            button.set_sensitive(left == 0);
        }
    }

    fn show_preview(&self, sheet: Worksheet<G>) {
        let name = tr!("Preview of {n} page" | "Preview of {n} pages" % sheet.pages());
        let Canvas { area, .. } = Canvas::of_picture(&name, Box::new(sheet));
        area.set_content_height(PREVIEW_HEIGHT);
        self.preview.set_child(Some(&area));
    }

    fn save(self: &Rc<Self>) {
        let (sheet, name) = (self.sheet(), file_name(&self.set.title, "pdf"));
        save_as(&self.services, Some(self.preview.upcast_ref()), &name, move || sheet.pdf());
    }

    fn print(self: &Rc<Self>) {
        let (sheet, setup, services) = (self.sheet(), gtk::PageSetup::new(), self.services.clone());
        setup.set_paper_size(&gtk::PaperSize::new(Some(
            ["iso_a4", "na_letter"][sheet.paper() as usize],
        )));
        let printing =
            gtk::PrintOperation::builder().job_name(sheet.title()).n_pages(sheet.pages() as i32);
        let printing =
            printing.default_page_setup(&setup).use_full_page(true).allow_async(true).build();
        printing.connect_draw_page(move |_, paper, number| {
            let (page, area) =
                (sheet.page(), PaintContext::printed(paper.width(), paper.height()).area);
            let paint = |cr: &cairo::Context| sheet.paint_page(cr, &page, number as usize);
            if let Err(reason) = fit_page(&paper.cairo_context(), area, &page, paint) {
                services.toasts.notify(&tr!("Cannot print: {reason}", reason));
            }
        });
        let services = self.services.clone();
        printing.connect_done(move |printing, result| {
            if result == gtk::PrintOperationResult::Error
                && let Some(reason) = printing.error()
            {
                services.toasts.notify(&tr!("Cannot print: {reason}", reason));
            }
        });
        // A failure is also given to `done`.
        printing
            .run(
                gtk::PrintOperationAction::PrintDialog,
                self.preview.root().and_downcast_ref::<gtk::Window>(),
            )
            .ok();
    }
}

/// The first page and, if there are more, the last.
impl<G: Playable> Picture for Worksheet<G> {
    fn paint(&mut self, cr: &cairo::Context, context: &PaintContext, _: Duration) -> Drawn {
        let (page, (left, right)) = (self.page(), context.area.split_across(0.5));
        let shown = match self.pages() {
            1 => vec![(context.area, 0)],
            pages => vec![(left, 0), (right, pages - 1)],
        };
        shown.into_iter().try_for_each(|(area, number)| {
            fit_page(cr, area.inset(2.0), &page, |cr| self.paint_page(cr, &page, number))
        })
    }
}
