//! Joining a friend's game: the code, and then the terms to accept.

use std::cell::RefCell;
use std::rc::Rc;

use pavilion_controller::Joining;
use pavilion_core::players::{Controller, Players};
use pavilion_lan::game::guest_options;
use pavilion_lan::message::{Fault, Terms};
use pavilion_lan::net::{Connection, End, Event};
use pavilion_lan::{BadCode, Code, Scope};
use relm4::adw::prelude::*;
use relm4::{RelmWidgetExt, adw, gtk};
use tr::tr;

use super::text::not_connected;
use crate::page::text::{remote_name, time_control};
use crate::page::{Playable, Report, Request, Services};
use crate::widgets::{
    Accessible, Dialog, OptionsDialog, paragraph, type_latin_letters, wrapping_label,
};

const NAME_KEY: &str = "guest-name";
const WIDTH: i32 = 420;

/// The terms, checked and put in words.
pub struct Invitation {
    rules: String,
    players: Players,
}

impl Invitation {
    pub fn read<G: Playable>(terms: &Terms) -> Option<Self> {
        let options = guest_options::<G>(terms, "").ok().filter(G::is_ordinary)?;
        // The players and clocks that follow have rows of their own.
        let rules = G::setup(&options).split(" · ").next()?.to_owned();
        Some(Self { rules, players: G::players(&options)?.clone() })
    }
}

struct CodeForm {
    services: Rc<Services>,
    window: adw::Window,
    field: gtk::Entry,
    next: gtk::Button,
    note: gtk::Label,
    call: RefCell<Option<(Code, Connection)>>,
}

pub fn ask_for_code(services: &Rc<Services>) {
    let dialog = Dialog::new(&services.window, &tr!("Join a Game"), WIDTH);
    let [cancel, next] = [tr!("_Cancel"), tr!("_Next")].map(|it| gtk::Button::with_mnemonic(&it));
    cancel.set_action_name(Some("window.close"));
    next.add_css_class("suggested-action");
    dialog.header.set_show_start_title_buttons(false);
    dialog.header.set_show_end_title_buttons(false);
    dialog.header.pack_start(&cancel);
    dialog.header.pack_end(&next);
    dialog.window.set_default_widget(Some(&next));
    let field = gtk::Entry::builder()
        .placeholder_text("XXXX-XXXX-XXXX")
        .input_purpose(gtk::InputPurpose::Terminal)
        .input_hints(gtk::InputHints::UPPERCASE_CHARS | gtk::InputHints::NO_SPELLCHECK)
        .css_classes(["invitation-code", "monospace"])
        .xalign(0.5)
        .max_length(40)
        .activates_default(true)
        .build();
    type_latin_letters(&field);
    field.set_accessible_name(&tr!("Invitation code"));
    let note = paragraph("", &[]);
    dialog.body.append(&field);
    dialog.body.append(&note);

    let (services, window) = (services.clone(), dialog.window.clone());
    let form = Rc::new(CodeForm { services, window, field, next, note, call: RefCell::default() });
    let check = OptionsDialog::callback(&form, CodeForm::check);
    form.field.connect_changed(move |_| check());
    let calling = Rc::downgrade(&form);
    form.next.connect_clicked(move |_| {
        if let Some(form) = calling.upgrade() {
            form.call();
        }
    });
    form.check();
    GtkWindowExt::set_focus(&dialog.window, Some(&form.field));
    // Closing the dialog drops the form, and so hangs up.
    let held = RefCell::new(Some(form));
    dialog.window.connect_unmap(move |_| drop(held.take()));
    dialog.present();
}

impl CodeForm {
    fn check(&self) {
        self.call.take();
        let code = self.field.text().parse::<Code>();
        self.next.set_sensitive(code.is_ok());
        match code {
            Ok(_) | Err(BadCode::TooShort) => {
                self.say(&tr!("Type the code that is on your friend’s screen."), false)
            }
            Err(BadCode::TooLong) => self.say(&tr!("A code has only 12 letters and digits."), true),
            Err(BadCode::Mistyped) => self
                .say(&tr!("There is a mistake in that code. Check each letter and digit."), true),
        }
    }

    fn say(&self, text: &str, is_error: bool) {
        self.note.set_label(text);
        self.note.set_class_active("error", is_error);
        self.note.set_class_active("dim-label", !is_error);
        self.field.set_accessible_description(text);
    }

    fn call(self: &Rc<Self>) {
        let Ok(code) = self.field.text().parse::<Code>() else { return };
        let (report, answers) = relm4::channel();
        let connection =
            Connection::look(code, Scope::from_environment(), move |event| _ = report.send(event));
        self.call.replace(Some((code, connection)));
        self.next.set_sensitive(false);
        self.say(&tr!("Calling your friend’s computer…"), false);
        let form = Rc::downgrade(self);
        glib::spawn_future_local(async move {
            if let Some(answer) = answers.recv().await
                && let Some(form) = form.upgrade()
                && form.call.borrow_mut().take_if(|(called, _)| *called == code).is_some()
            {
                form.next.set_sensitive(true);
                if let Err(end) = form.take_answer(code, answer) {
                    form.say(&not_connected(end), true);
                }
            }
        });
    }

    fn take_answer(&self, code: Code, answer: Event) -> Result<(), End> {
        let terms = match answer {
            Event::Terms(terms) => terms,
            Event::Ended(end) => return Err(end),
            _ => return Err(End::Lost),
        };
        let game = self.services.game(&terms.game).ok_or(End::OtherVersion)?;
        let invitation = (game.read_terms)(&terms).ok_or(Fault::Malformed)?;
        self.window.close();
        let (services, is_taken) = (self.services.clone(), terms.is_taken);
        let join = move |name: String| {
            let joining = Joining { code, terms: terms.clone(), name };
            services.report(Report::Tell(game.id, Request::Join(Box::new(joining))));
        };
        // A game that has begun can only be returned to, and its terms were accepted before.
        if is_taken {
            join(String::new())
        } else {
            show_terms(&self.services, (game.title)(), invitation, join)
        }
        Ok(())
    }
}

fn show_terms(
    services: &Services,
    game: String,
    Invitation { rules, players }: Invitation,
    accept: impl Fn(String) + 'static,
) {
    let Some(host) = players.remote() else { return };
    let Controller::Remote { name } = &players[host].controller else { return };
    let (name, dialog) = (remote_name(name), OptionsDialog::new(&services.window, WIDTH));
    dialog.set_title(&tr!("Invitation"));
    dialog.set_action(&tr!("_Accept"));
    let clock = |seat| players[seat].time.map_or_else(|| tr!("clock" => "None"), time_control);
    let starter = if players.0[0].is_person() { tr!("You") } else { name.clone() };
    let mut rows = vec![
        (tr!("From"), name),
        (tr!("Game"), game),
        (tr!("Rules"), rules),
        (tr!("Who starts"), starter),
    ];
    if players[host].time == players[host.other()].time {
        rows.push((tr!("Clock"), clock(host)))
    } else {
        rows.extend([(tr!("Your clock"), clock(host.other())), (tr!("Their clock"), clock(host))])
    }
    let mut spoken = Vec::new();
    let card = gtk::Grid::builder()
        .css_classes(["card", "terms"])
        .column_spacing(18)
        .row_spacing(10)
        .build();
    for (row, (name, value)) in (0..).zip(rows) {
        let (title, text) = (gtk::Label::new(Some(&name)), wrapping_label(&["heading"]));
        title.add_css_class("dim-label");
        title.set_xalign(0.0);
        title.set_yalign(0.0);
        text.set_label(&value);
        text.set_hexpand(true);
        card.attach(&title, 0, row, 1, 1);
        card.attach(&text, 1, row, 1, 1);
        spoken.push(tr!("{name}: {value}", name, value));
    }
    dialog.add(&card);
    // The keyboard starts on Accept, so a screen reader would otherwise pass the terms by.
    if let Some(window) = card.root().and_downcast::<gtk::Window>() {
        window.set_accessible_description(&spoken.join("\n"));
    }
    let preferences = services.preferences().clone();
    let own = adw::EntryRow::builder().title(tr!("Your name")).activates_default(true);
    let name = Some(services.storage.profile.player().name).filter(|name| !name.is_empty());
    let own =
        own.text(name.unwrap_or_else(|| preferences.settings.string(NAME_KEY).into())).build();
    dialog.add_untitled_group().add(&own);
    dialog.add(&paragraph(&tr!("There are no hints until the game ends."), &["dim-label"]));
    dialog.present(move || {
        preferences.set(NAME_KEY, own.text().trim());
        accept(own.text().into());
    });
}
