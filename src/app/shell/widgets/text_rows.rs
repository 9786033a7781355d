//! Rows of plain text for a list of strings.

use relm4::gtk::{self, prelude::*};

/// They are cut short rather than make their window wider.
pub fn text_rows() -> gtk::SignalListItemFactory {
    let factory = gtk::SignalListItemFactory::new();
    factory.connect_setup(|_, item| {
        let Some(item) = item.downcast_ref::<gtk::ListItem>() else { return };
        let label = gtk::Label::builder()
            .xalign(0.0)
            .hexpand(true)
            .max_width_chars(1)
            .css_classes(["numeric"]);
        let label = label.ellipsize(gtk::pango::EllipsizeMode::End).build();
        let text = item.property_expression("item").chain_property::<gtk::StringObject>("string");
        text.bind(&label, "label", gtk::Widget::NONE);
        item.set_child(Some(&label));
    });
    factory
}
