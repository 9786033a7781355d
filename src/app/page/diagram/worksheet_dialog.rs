//! The Worksheet dialog: what is on the sheet, its paper, and printing it.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use relm4::adw::prelude::*;
use relm4::gtk::gio;
use relm4::{RelmRemoveAllExt, adw, gtk};
use tr::tr;

use super::figure::fit_page;
use super::pages::LAYOUTS;
use super::worksheet::{Paper, Problem, Worksheet};
use crate::page::dialogs::save_as;
use crate::page::learn::choose_puzzles;
use crate::page::{Playable, Services, text};
use crate::paint::{Drawn, PaintContext, Picture};
use crate::widgets::{
    Accessible, Canvas, Dialog, OptionsDialog, PageLayout, allow_short_text, limit_length,
    paragraph, untitled_group,
};

const PREVIEW_HEIGHT: i32 = 210;
const LONGEST_TITLE: i32 = 100;

struct Form<G: Playable> {
    services: Rc<Services>,
    sheet: RefCell<Worksheet<G>>,
    /// What Clear has taken off it.
    cleared: RefCell<Vec<Problem<G>>>,
    preview: adw::Bin,
    list: gtk::ListBox,
    title: adw::EntryRow,
    papers: Vec<gtk::ToggleButton>,
    layouts: Vec<gtk::ToggleButton>,
    answers: gtk::Switch,
    /// The buttons that need something on the sheet.
    outputs: [gtk::Button; 3],
}

pub fn show_worksheet<G: Playable>(services: &Rc<Services>) {
    let (dialog, sheet) =
        (Dialog::new(&services.window, &tr!("Worksheet"), 480), Worksheet::<G>::load(services));
    let title = adw::EntryRow::builder().title(tr!("Title")).text(&sheet.title).build();
    limit_length(&title, LONGEST_TITLE);
    let names = ["A4".to_owned(), tr!("paper" => "Letter")];
    let (paper_row, papers) =
        OptionsDialog::choice_row(&tr!("Paper"), &names, sheet.paper as usize);
    let chosen = LAYOUTS.iter().position(|it| it.0 == sheet.to_a_page).unwrap_or(0);
    let (layout_row, layouts) =
        OptionsDialog::choice_row(&tr!("To a page"), &LAYOUTS.map(|it| it.0.to_string()), chosen);
    let (answer_row, answers) = OptionsDialog::switch_row(&tr!("Answers on their own page"));
    answers.set_active(sheet.has_answers);
    let group = untitled_group(&tr!("Worksheet"));
    group.add(&title);
    for row in [&paper_row, &layout_row, &answer_row] {
        group.add(row);
    }
    let list = gtk::ListBox::builder()
        .selection_mode(gtk::SelectionMode::None)
        .css_classes(["boxed-list"])
        .build();
    list.set_accessible_name(&tr!("Positions"));
    let (preview, add) = (adw::Bin::new(), gtk::Button::with_mnemonic(&tr!("_Add Puzzles…")));
    dialog.body.append(&preview);
    dialog.body.append(&group);
    dialog.body.append(&list);
    let outputs = [tr!("_Clear"), tr!("_Save as PDF…"), tr!("_Print…")]
        .map(|it| gtk::Button::with_mnemonic(&it));
    let (bar, rows) = (PageLayout::column(), [(); 2].map(|()| PageLayout::button_row()));
    for (index, button) in [&add].into_iter().chain(&outputs).enumerate() {
        rows[index / 2].append(button);
    }
    for row in rows.iter() {
        bar.append(row);
    }
    outputs[2].add_css_class("suggested-action");
    dialog.add_bottom_bar(&bar);

    let (services, sheet) = (services.clone(), RefCell::new(sheet));
    let form = Rc::new(Form {
        services,
        sheet,
        cleared: RefCell::default(),
        preview,
        list,
        title,
        papers,
        layouts,
        answers,
        outputs,
    });
    form.connect();
    form.fill();
    // This is what keeps the form alive, which does not hold the button.
    add.connect_clicked(move |button| {
        button.activate_action("window.close", None).ok();
        add_puzzles::<G>(&form.services);
    });
    GtkWindowExt::set_focus(&dialog.window, Some(&add));
    dialog.present();
}

fn add_puzzles<G: Playable>(services: &Rc<Services>) {
    let own = services.clone();
    choose_puzzles::<G>(services, move |puzzles| {
        let services = own.clone();
        services.toasts.tell(&text::working());
        glib::spawn_future_local(async move {
            let solve = move || puzzles.iter().filter_map(Problem::of_puzzle).collect();
            let problems: Vec<Problem<G>> = gio::spawn_blocking(solve).await.unwrap_or_default();
            services.toasts.withdraw();
            Worksheet::add(&services, problems);
            show_worksheet::<G>(&services);
        });
    });
}

impl<G: Playable> Form<G> {
    fn connect(self: &Rc<Self>) {
        let changed = OptionsDialog::callback(self, Self::take_choices);
        let toggles = self.papers.iter().chain(&self.layouts).map(Cast::upcast_ref::<gtk::Widget>);
        for toggle in toggles.chain([self.answers.upcast_ref()]) {
            let changed = changed.clone();
            toggle.connect_notify_local(Some("active"), move |_, _| changed());
        }
        self.title.connect_changed(move |_| changed());
        let actions: [fn(&Rc<Self>); 3] = [Self::clear, Self::save, Self::print];
        for (button, action) in self.outputs.iter().zip(actions) {
            let form = Rc::downgrade(self);
            button.connect_clicked(move |_| {
                if let Some(form) = form.upgrade() {
                    action(&form);
                }
            });
        }
    }

    fn edit(&self, change: impl FnOnce(&mut Worksheet<G>)) {
        self.sheet.replace(Worksheet::edit(&self.services, change));
    }

    fn take_choices(&self) {
        self.edit(|sheet| {
            sheet.title = self.title.text().trim().to_owned();
            sheet.paper = [Paper::A4, Paper::Letter][OptionsDialog::chosen(&self.papers)];
            sheet.to_a_page = LAYOUTS[OptionsDialog::chosen(&self.layouts)].0;
            sheet.has_answers = self.answers.is_active();
        });
        self.show_preview(&self.sheet.borrow());
    }

    fn show_preview(&self, sheet: &Worksheet<G>) {
        self.outputs.iter().for_each(|button| button.set_sensitive(!sheet.problems.is_empty()));
        let is_cleared = !self.cleared.borrow().is_empty();
        self.outputs[0].set_label(&if is_cleared { tr!("_Undo") } else { tr!("_Clear") });
        self.outputs[0].set_sensitive(is_cleared || !sheet.problems.is_empty());
        if sheet.problems.is_empty() {
            let text = tr!(
                "Add puzzles here, or any position with Diagram in the main menu. A position’s answer is the moves that follow it."
            );
            return self.preview.set_child(Some(&paragraph(&text, &["dim-label"])));
        }
        let name = tr!("Preview of {n} page" | "Preview of {n} pages" % sheet.pages());
        let Canvas { area, .. } = Canvas::of_picture(&name, Box::new(sheet.clone()));
        area.set_content_height(PREVIEW_HEIGHT);
        self.preview.set_child(Some(&area));
    }

    fn fill(self: &Rc<Self>) {
        let sheet = self.sheet.borrow();
        RelmRemoveAllExt::remove_all(&self.list);
        self.list.set_visible(!sheet.problems.is_empty());
        for (index, problem) in sheet.problems.iter().enumerate() {
            let title =
                glib::markup_escape_text(&format!("({}) {}", index + 1, problem.figure.caption));
            let row =
                adw::ActionRow::builder().title(title).title_lines(2).focusable(false).build();
            allow_short_text(&row);
            row.set_subtitle(&if problem.answer.is_empty() {
                tr!("No answer")
            } else {
                String::new()
            });
            let remove =
                gtk::Button::builder().icon_name("user-trash-symbolic").css_classes(["flat"]);
            let (remove, form) = (remove.valign(gtk::Align::Center).build(), Rc::downgrade(self));
            remove.set_accessible_name(&tr!("Remove {name}", name = index + 1));
            let problem = problem.clone();
            remove.connect_clicked(move |_| {
                let Some(form) = form.upgrade() else { return };
                form.edit(|sheet| sheet.problems.retain(|other| *other != problem));
                form.fill();
            });
            row.add_suffix(&remove);
            self.list.append(&row);
        }
        self.show_preview(&sheet);
    }

    /// Clears the sheet or, straight after that, brings its positions back.
    fn clear(self: &Rc<Self>) {
        let cleared = self.cleared.take();
        self.edit(|sheet| {
            if cleared.is_empty() {
                self.cleared.replace(std::mem::take(&mut sheet.problems));
            } else {
                sheet.problems.splice(..0, cleared);
            }
        });
        self.fill();
    }

    fn save(self: &Rc<Self>) {
        let sheet = self.sheet.borrow().clone();
        save_as(&self.services, &self.title, &format!("{}.pdf", tr!("Worksheet")), move || {
            sheet.pdf()
        });
    }

    fn print(self: &Rc<Self>) {
        let (sheet, setup, services) =
            (self.sheet.borrow().clone(), gtk::PageSetup::new(), self.services.clone());
        setup.set_paper_size(&gtk::PaperSize::new(Some(
            ["iso_a4", "na_letter"][sheet.paper as usize],
        )));
        let printing =
            gtk::PrintOperation::builder().job_name(&sheet.title).n_pages(sheet.pages() as i32);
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
                self.title.root().and_downcast_ref::<gtk::Window>(),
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
