//! Buttons made from one description, so that each has a name, a tooltip and a key.

use relm4::gtk::{self, prelude::*};

use super::key_help::key_label;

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

/// Gives a button the icon or text, the name and the tooltip of `control`.
pub fn apply_control(button: &impl IsA<gtk::Button>, control: impl Control) {
    apply_spec(button.as_ref(), &control.spec());
}

fn apply_spec(button: &gtk::Button, spec @ Spec { label, icon, .. }: &Spec) {
    if icon.is_empty() {
        button.set_label(label);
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
    apply_spec(&button, &Spec { icon: "", ..control.spec() });
    button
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

/// Buttons joined side by side.
pub fn linked(buttons: impl IntoIterator<Item = impl IsA<gtk::Widget>>) -> gtk::Box {
    let row = gtk::Box::builder().css_classes(["linked"]).valign(gtk::Align::Center).build();
    buttons.into_iter().for_each(|button| row.append(&button));
    row
}

/// Makes the controls' keys work anywhere in the window for as long as `widget` is on show.
pub fn bind_keys<C: Control>(
    widget: &impl IsA<gtk::Widget>,
    controls: &[C],
    pressed: impl Fn(C) + Clone + 'static,
) {
    for &control in controls {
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
