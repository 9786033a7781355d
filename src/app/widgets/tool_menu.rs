//! A toolbar button that opens a list of further controls.

use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use super::{Accessible, Control, KeyHelp, popover};

pub struct ToolMenu {
    pub root: gtk::MenuButton,
    items: gtk::Box,
}

impl ToolMenu {
    pub fn new() -> Self {
        let items = gtk::Box::new(gtk::Orientation::Vertical, 0);
        let popover = popover(&items);
        popover.add_css_class("tool-menu");
        let root = gtk::MenuButton::builder().icon_name("view-more-symbolic").popover(&popover);
        let root = root
            .direction(gtk::ArrowType::Up)
            .focus_on_click(false)
            .tooltip_text(tr!("More"))
            .build();
        root.set_accessible_name(&tr!("More"));
        Self { root, items }
    }

    /// With words in place of its icon, for the top of a page.
    pub fn labelled(label: &str) -> Self {
        let menu = Self::new();
        menu.root.set_label(label);
        menu.root.set_tooltip_text(None);
        menu.root.set_accessible_name(label);
        menu.root.set_direction(gtk::ArrowType::Down);
        menu.root.set_valign(gtk::Align::Center);
        menu
    }

    /// For a menu within a panel.
    pub fn with_icon(icon: &str, name: &str) -> Self {
        let menu = Self::labelled(name);
        menu.root.set_icon_name(&format!("{icon}-symbolic"));
        menu.root.set_tooltip_text(Some(name));
        menu.root.set_accessible_name(name);
        menu
    }

    /// A control that is on or off. Its owner sets the tick.
    pub fn add_check<C: Control>(
        &self,
        control: C,
        chosen: impl Fn(C) + 'static,
    ) -> gtk::CheckButton {
        let (item, check) = (self.add(control, chosen), gtk::CheckButton::new());
        check.set_can_target(false);
        check.set_focusable(false);
        check.set_accessible_name(&control.spec().label);
        if let Some(row) = item.child().and_downcast::<gtk::Box>() {
            row.prepend(&check);
        }
        check
    }

    pub fn add<C: Control>(&self, control: C, chosen: impl Fn(C) + 'static) -> gtk::Button {
        let (row, label) = (gtk::Box::new(gtk::Orientation::Horizontal, 24), control.spec().label);
        row.append(&gtk::Label::builder().label(&label).xalign(0.0).hexpand(true).build());
        row.append(&KeyHelp::of(control).caps());
        let item = gtk::Button::builder().child(&row).css_classes(["flat"]).build();
        item.set_accessible_name(&label);
        let menu = self.root.clone();
        item.connect_clicked(move |_| {
            menu.popdown();
            chosen(control);
        });
        self.items.append(&item);
        item
    }
}
