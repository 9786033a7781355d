//! The Diagram dialog: a preview, its style, and where it goes.

use std::cell::Cell;
use std::rc::Rc;

use pavilion_core::session::Session;
use pavilion_players::shelf;
use relm4::adw;
use relm4::adw::prelude::*;
use relm4::gtk;
use tr::tr;

use super::{Figure, PictureFormat, Style};
use crate::page::dialogs::save_as;
use crate::page::{Playable, Services};
use crate::widgets::{
    Accessible, Canvas, Dialog, OptionsDialog, PageLayout, add_to_flow, flow_box, limit_length,
    untitled_group,
};

const PREVIEW_HEIGHT: i32 = 250;
const LONGEST_CAPTION: i32 = 300;

thread_local! {
    /// Diagrams for one purpose come one after another.
    static LAST_STYLE: Cell<Style> = Cell::default();
}

struct Form<G: Playable> {
    figure: Figure<G>,
    preview: adw::Bin,
    styles: Vec<gtk::ToggleButton>,
    /// Move numbers, marks and the crop.
    switches: [gtk::CheckButton; 3],
    caption: adw::EntryRow,
}

/// `add_to_set` is given the caption and the style.
pub fn ask<G: Playable>(
    services: &Rc<Services>,
    session: &Session<G>,
    add_to_set: impl Fn(String, Style) + 'static,
) {
    let dialog = Dialog::new(&services.window, &tr!("Diagram"), 460);
    let last = LAST_STYLE.get();
    let names = [tr!("Black and White"), tr!("Wood")];
    let (style_row, styles) =
        OptionsDialog::choice_row(&tr!("Style"), &names, last.is_wooden.into());
    let shown = flow_box(3);
    shown.set_homogeneous(false);
    let switches = [
        (tr!("Move _numbers"), last.numbers_from.is_some()),
        (tr!("_Marks"), last.has_marks),
        (tr!("C_rop"), last.crops),
    ];
    let switches = switches.map(|(label, is_on)| {
        let switch =
            gtk::CheckButton::builder().label(label).use_underline(true).active(is_on).build();
        add_to_flow(&shown, &switch);
        switch
    });
    let (profile, game) = (services.storage.profile.clone(), session.id().to_string());
    let kept = profile.text(shelf::CAPTIONS, &game).unwrap_or_else(|| G::caption(session));
    let caption = adw::EntryRow::builder().title(tr!("Caption")).text(kept).build();
    caption.connect_changed(move |row| profile.put(shelf::CAPTIONS, &game, &row.text()));
    limit_length(&caption, LONGEST_CAPTION);
    let (group, preview) = (untitled_group(&tr!("Diagram")), adw::Bin::new());
    group.add(&style_row);
    group.add(&caption);
    dialog.body.set_spacing(8);
    dialog.body.append(&preview);
    dialog.body.append(&shown);
    dialog.body.append(&group);

    let figure = Figure::of(session, String::new());
    switches[1].set_sensitive(!figure.marks.is_empty());
    switches[2].set_sensitive(!G::sketch(session.position()).pieces.is_empty());
    let form = Rc::new(Form { figure, preview, styles, switches, caption });
    let refresh = OptionsDialog::callback(&form, Form::refresh);
    for toggle in form
        .switches
        .iter()
        .map(Cast::upcast_ref::<gtk::Widget>)
        .chain([form.styles[0].upcast_ref()])
    {
        let refresh = refresh.clone();
        toggle.connect_notify_local(Some("active"), move |_, _| refresh());
    }
    form.caption.connect_changed(move |_| refresh());
    form.refresh();
    dialog.add_bottom_bar(&buttons(services, &form, add_to_set));
    GtkWindowExt::set_focus(&dialog.window, Some(&form.styles[usize::from(last.is_wooden)]));
    dialog.present();
}

fn buttons<G: Playable>(
    services: &Rc<Services>,
    form: &Rc<Form<G>>,
    add_to_set: impl Fn(String, Style) + 'static,
) -> gtk::Box {
    let (column, formats) = (PageLayout::column(), PageLayout::button_row());
    for (label, format) in
        [("_PNG", PictureFormat::Png), ("_SVG", PictureFormat::Svg), ("P_DF", PictureFormat::Pdf)]
    {
        let (button, services, form) =
            (gtk::Button::with_mnemonic(label), services.clone(), form.clone());
        let name = tr!("Save as {format}", format = label.replace('_', ""));
        button.set_accessible_name(&name);
        button.set_tooltip_text(Some(&name));
        button.add_css_class("suggested-action");
        button.connect_clicked(move |button| {
            let (figure, style) = (form.figure(), form.style());
            let file = format!("{}.{}", G::ID, format.extension());
            save_as(&services, Some(button.upcast_ref()), &file, move || {
                figure.file(style, format)
            });
        });
        formats.append(&button);
    }
    formats.prepend(&gtk::Label::new(Some(&tr!("Save as"))));
    let (add, form) = (gtk::Button::with_mnemonic(&tr!("_Add to Set…")), form.clone());
    add.connect_clicked(move |button| {
        button.activate_action("window.close", None).ok();
        add_to_set(form.figure().caption, form.style());
    });
    column.append(&formats);
    column.append(&add);
    column
}

impl<G: Playable> Form<G> {
    fn figure(&self) -> Figure<G> {
        Figure { caption: self.caption.text().trim().to_owned(), ..self.figure.clone() }
    }

    fn style(&self) -> Style {
        let [has_numbers, has_marks, crops] =
            self.switches.each_ref().map(gtk::CheckButton::is_active);
        Style {
            is_wooden: self.styles[1].is_active(),
            numbers_from: has_numbers.then_some(0),
            has_marks,
            crops,
        }
    }

    fn refresh(&self) {
        LAST_STYLE.set(self.style());
        let Some(drawing) = self.figure().drawing(self.style()) else { return };
        let Canvas { area, .. } = Canvas::of_picture(&tr!("Preview"), Box::new(drawing));
        area.set_content_height(PREVIEW_HEIGHT);
        self.preview.set_child(Some(&area));
    }
}
