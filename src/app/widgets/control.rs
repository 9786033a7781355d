//! Buttons made from one description, so that each has a name, a tooltip and a key.

use relm4::gtk;
use relm4::gtk::prelude::*;

use super::key_help::key_label;
use super::{add_to_flow, flow_box};

/// In characters. Chinese and Japanese would break even within so short a word.
const LONGEST_UNBROKEN: usize = 4;

pub struct Spec {
    pub label: String,
    /// A symbolic icon's name without its ending, or empty.
    pub icon: &'static str,
    /// Accelerators, the best known first.
    pub keys: &'static [&'static str],
}

impl Spec {
    pub fn tooltip(&self) -> String {
        let key = self.keys.first().map(|key| format!(" ({})", key_label(key))).unwrap_or_default();
        format!("{}{key}", self.label)
    }
}

/// Something that the player can ask for.
pub trait Control: Copy + 'static {
    fn spec(self) -> Spec;
}

pub trait Accessible: IsA<gtk::Accessible> {
    fn set_accessible_name(&self, name: &str) {
        // GTK 4.8 labels a button by its icon, and so has "GtkImage" spoken before the name.
        self.reset_relation(gtk::AccessibleRelation::LabelledBy);
        self.update_property(&[gtk::accessible::Property::Label(name)]);
    }

    fn set_accessible_description(&self, description: &str) {
        self.update_property(&[gtk::accessible::Property::Description(description)]);
    }
}

impl<Widget: IsA<gtk::Accessible>> Accessible for Widget {}

pub fn apply_control(button: &impl IsA<gtk::Button>, control: impl Control) {
    relabel(button.as_ref(), &control.spec());
}

/// Gives a button the icon or text, the name and the tooltip of `spec`.
pub fn relabel(button: &gtk::Button, spec @ Spec { label, icon, .. }: &Spec) {
    if icon.is_empty() {
        button.set_label(label);
        // Where a language's words are long, a button grows taller and not the window wider.
        if let Some(words) = button.child().and_downcast::<gtk::Label>() {
            words.set_wrap(label.chars().count() > LONGEST_UNBROKEN);
            // Otherwise it asks only for the width that fills the height of its row.
            words.set_natural_wrap_mode(gtk::NaturalWrapMode::None);
            words.set_justify(gtk::Justification::Center);
        }
    } else {
        button.set_icon_name(&format!("{icon}-symbolic"));
    }
    button.set_tooltip_text(Some(&spec.tooltip()));
    button.set_accessible_name(label);
    button.set_valign(gtk::Align::Center);
    // A click leaves the keyboard on the board.
    button.set_focus_on_click(false);
}

pub fn button<C: Control>(control: C, clicked: impl Fn(C) + 'static) -> gtk::Button {
    let button = gtk::Button::new();
    apply_control(&button, control);
    button.connect_clicked(move |_| clicked(control));
    button
}

/// A button that shows its label even if the control has an icon.
pub fn text_button<C: Control>(control: C, clicked: impl Fn(C) + 'static) -> gtk::Button {
    let button = button(control, clicked);
    relabel(&button, &Spec { icon: "", ..control.spec() });
    button
}

pub fn switch(control: impl Control) -> gtk::Switch {
    let spec = control.spec();
    let switch = gtk::Switch::builder().valign(gtk::Align::Center).focus_on_click(false).build();
    switch.set_accessible_name(&spec.label);
    switch.set_tooltip_text(Some(&spec.tooltip()));
    switch
}

pub fn toggle(control: impl Control) -> gtk::ToggleButton {
    let toggle = gtk::ToggleButton::new();
    apply_control(&toggle, control);
    toggle
}

/// A toggle whose owner decides, after each click, whether it stays pressed in.
pub fn pressed_toggle<C: Control>(control: C, clicked: impl Fn(C) + 'static) -> gtk::ToggleButton {
    let toggle = toggle(control);
    toggle.connect_clicked(move |_| clicked(control));
    toggle
}

/// Buttons of which one is pressed in.
pub fn radio_buttons(names: &[String], chosen: usize) -> Vec<gtk::ToggleButton> {
    let mut buttons: Vec<gtk::ToggleButton> = Vec::new();
    for (index, name) in names.iter().enumerate() {
        // Not the button's own label, which would fix its accessible name.
        let label = gtk::Label::builder()
            .label(name)
            .wrap(true)
            .natural_wrap_mode(gtk::NaturalWrapMode::None)
            .justify(gtk::Justification::Center)
            .build();
        let button =
            gtk::ToggleButton::builder().child(&label).css_classes(["text-button"]).build();
        button.set_accessible_name(name);
        button.set_group(buttons.first());
        button.set_active(index == chosen);
        buttons.push(button);
    }
    buttons
}

/// Buttons joined side by side.
pub fn linked(buttons: impl IntoIterator<Item = impl IsA<gtk::Widget>>) -> gtk::Box {
    let row = gtk::Box::builder().css_classes(["linked"]).valign(gtk::Align::Center).build();
    for button in buttons {
        row.append(&button);
    }
    row
}

/// Four controls in a row or, where that does not fit, two above two.
pub fn in_pairs(controls: &[impl IsA<gtk::Widget>; 4]) -> gtk::FlowBox {
    let pairs = flow_box(2);
    pairs.add_css_class("pairs");
    for controls in controls.chunks(2) {
        let pair = gtk::Box::builder().spacing(6).homogeneous(true).width_request(290).build();
        for control in controls.iter() {
            pair.append(control);
        }
        add_to_flow(&pairs, &pair);
    }
    pairs
}

/// Makes the controls' keys work anywhere in the window for as long as `widget` is on show.
pub fn bind_keys<C: Control>(
    widget: &impl IsA<gtk::Widget>,
    controls: &[C],
    pressed: impl Fn(C) + Clone + 'static,
) {
    for &control in controls.iter().filter(|control| !control.spec().keys.is_empty()) {
        let pressed = pressed.clone();
        bind_key(widget, &control.spec().keys.join("|"), move || pressed(control));
    }
}

pub fn bind_key(widget: &impl IsA<gtk::Widget>, trigger: &str, pressed: impl Fn() + 'static) {
    let action = gtk::CallbackAction::new(move |_, _| {
        pressed();
        glib::Propagation::Stop
    });
    let controller = gtk::ShortcutController::new();
    if !widget.as_ref().is::<gtk::Window>() {
        controller.set_scope(gtk::ShortcutScope::Global);
    }
    let trigger = gtk::ShortcutTrigger::parse_string(trigger);
    controller.add_shortcut(gtk::Shortcut::new(trigger, Some(action)));
    widget.add_controller(controller);
}

/// A key that works only while the keyboard is in `widget`, and before the widget's own use of it.
/// `pressed` tells whether it has used the key.
pub fn bind_own_key(
    widget: &impl IsA<gtk::Widget>,
    trigger: &str,
    pressed: impl Fn() -> bool + 'static,
) {
    let action = gtk::CallbackAction::new(move |_, _| pressed().into());
    let controller = gtk::ShortcutController::new();
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    controller.add_shortcut(gtk::Shortcut::new(
        gtk::ShortcutTrigger::parse_string(trigger),
        Some(action),
    ));
    widget.add_controller(controller);
}
