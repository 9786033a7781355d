//! The New Game dialog, which each game fills with its own rows.

use std::cell::RefCell;
use std::rc::Rc;

use relm4::adw;
use relm4::adw::prelude::*;
use relm4::{RelmWidgetExt, gtk};
use tr::tr;

use super::{Accessible, Dialog, linked, paragraph, radio_buttons, untitled_group};

#[derive(Clone)]
pub struct OptionsDialog {
    dialog: Dialog,
    cancel: gtk::Button,
    start: gtk::Button,
    note: gtk::Label,
}

impl OptionsDialog {
    pub fn new(parent: &adw::ApplicationWindow, width: i32) -> Self {
        let dialog = Dialog::new(parent, &tr!("New Game"), width);
        let Dialog { window, header, .. } = &dialog;
        let cancel = gtk::Button::with_mnemonic(&tr!("_Cancel"));
        cancel.set_action_name(Some("window.close"));
        let start = gtk::Button::with_mnemonic(&tr!("_Start"));
        start.add_css_class("suggested-action");
        header.set_show_start_title_buttons(false);
        header.set_show_end_title_buttons(false);
        header.pack_start(&cancel);
        header.pack_end(&start);
        window.set_default_widget(Some(&start));
        Self { dialog, cancel, start, note: paragraph("", &[]) }
    }

    /// For one that is opened from another dialog.
    pub fn stand_over(&self, window: &gtk::Window) {
        self.dialog.window.set_transient_for(Some(window));
    }

    /// For a dialog whose parts differ much in height.
    pub fn hold_height(&self, height: i32) {
        self.dialog.hold_height(height);
    }

    pub fn set_title(&self, title: &str) {
        self.dialog.window.set_title(Some(title));
    }

    /// Renames the Start button.
    pub fn set_action(&self, label: &str) {
        self.start.set_label(label);
    }

    /// Marks the action as one that loses something, so that Enter does not take it.
    pub fn warn_of_action(&self) {
        self.start.remove_css_class("suggested-action");
        self.start.add_css_class("destructive-action");
        self.dialog.window.set_default_widget(gtk::Widget::NONE);
    }

    pub fn add(&self, widget: &impl IsA<gtk::Widget>) {
        self.dialog.body.append(widget);
    }

    pub fn add_untitled_group(&self) -> adw::PreferencesGroup {
        let group = untitled_group(&self.dialog.window.title().unwrap_or_default());
        self.add(&group);
        group
    }

    /// Adds the line on which [`OptionsDialog::remark`] speaks.
    pub fn add_note(&self) {
        self.add(&self.note);
    }

    pub fn allow_start(&self, is_allowed: bool) {
        self.start.set_sensitive(is_allowed);
    }

    /// Says something about the present choice: an error keeps the game from starting.
    pub fn remark(&self, remark: Result<String, String>) {
        self.allow_start(remark.is_ok());
        self.note.set_class_active("error", remark.is_err());
        self.note.set_class_active("dim-label", remark.is_ok());
        let text = remark.unwrap_or_else(|error| error);
        self.note.set_visible(!text.is_empty());
        self.note.set_label(&text);
    }

    /// Calls `change` on the form, without keeping it alive from within its own widgets.
    pub fn callback<Form>(form: &Rc<Form>, change: fn(&Form)) -> impl Fn() + Clone + use<Form> {
        let form = Rc::downgrade(form);
        move || {
            if let Some(form) = form.upgrade() {
                change(&form);
            }
        }
    }

    pub fn present(&self, start: impl Fn() + 'static) {
        let starting = self.start.connect_clicked(move |button| {
            start();
            button.activate_action("window.close", None).ok();
        });
        // `start` holds the form, which may hold this dialog.
        let held = RefCell::new(Some((self.start.clone(), starting)));
        self.dialog.window.connect_unmap(move |_| {
            if let Some((button, starting)) = held.take() {
                button.disconnect(starting);
            }
        });
        if self.dialog.window.default_widget().is_none() {
            GtkWindowExt::set_focus(&self.dialog.window, Some(&self.cancel));
        } else if self.start.is_sensitive() {
            GtkWindowExt::set_focus(&self.dialog.window, Some(&self.start));
        } else {
            // It would otherwise fall on Cancel, and Enter would close the dialog.
            self.dialog.focus_text();
        }
        self.dialog.present();
    }

    /// A row with a whole number in `range`.
    pub fn number_row<N: Into<f64>>(
        title: &str,
        range: (N, N),
        value: N,
    ) -> (adw::ActionRow, gtk::SpinButton) {
        let spin = gtk::SpinButton::with_range(range.0.into(), range.1.into(), 1.0);
        spin.set_value(value.into());
        spin.set_valign(gtk::Align::Center);
        spin.set_accessible_name(title);
        if let Some(text) = spin.delegate().and_downcast::<gtk::Text>() {
            text.set_input_purpose(gtk::InputPurpose::Digits);
            text.set_activates_default(true);
        }
        let row = adw::ActionRow::builder().title(title).activatable_widget(&spin).build();
        row.add_suffix(&spin);
        (row, spin)
    }

    /// A row of a few choices, of which one is pressed in.
    pub fn choice_row(
        title: &str,
        names: &[String],
        chosen: usize,
    ) -> (adw::ActionRow, Vec<gtk::ToggleButton>) {
        let buttons = radio_buttons(names, chosen);
        for (button, value) in buttons.iter().zip(names) {
            button.set_accessible_name(&tr!("{name}: {value}", name = title, value));
        }
        let row = adw::ActionRow::builder().title(title).focusable(false).build();
        row.add_suffix(&linked(buttons.clone()));
        (row, buttons)
    }

    /// Adds a switch between the dialog's parts, and gives its buttons.
    pub fn add_tabs(&self, names: &[String], chosen: usize) -> Vec<gtk::ToggleButton> {
        let buttons = radio_buttons(names, chosen);
        let tabs = linked(buttons.clone());
        tabs.set_halign(gtk::Align::Center);
        self.add(&tabs);
        buttons
    }

    pub fn switch_row(title: &str) -> (adw::ActionRow, gtk::Switch) {
        let switch = gtk::Switch::builder().valign(gtk::Align::Center).build();
        switch.set_accessible_name(title);
        let row = adw::ActionRow::builder().title(title).activatable_widget(&switch).build();
        row.add_suffix(&switch);
        (row, switch)
    }

    /// The index of the button that is pressed in.
    pub fn chosen(buttons: &[gtk::ToggleButton]) -> usize {
        buttons.iter().position(gtk::ToggleButton::is_active).unwrap_or(0)
    }
}
