//! Widgets side by side, in as many rows as the width needs.

use relm4::gtk;
use relm4::gtk::prelude::*;

/// A box of at most `columns` equal columns. Fill it with [`add_to_flow`].
pub fn flow_box(columns: u32) -> gtk::FlowBox {
    let flow = gtk::FlowBox::builder().selection_mode(gtk::SelectionMode::None).homogeneous(true);
    let flow = flow.max_children_per_line(columns).build();
    // Before its first layout it has no columns, and on an arrow key GTK would look for the row
    // above for ever. So it is laid out once, around a stand-in.
    let stand_in = gtk::FlowBoxChild::builder().width_request(1).height_request(1).build();
    flow.insert(&stand_in, -1);
    let (size, _) = flow.preferred_size();
    flow.allocate(size.width(), size.height(), -1, None);
    flow.remove(&stand_in);
    flow
}

/// The keyboard goes straight to `child`.
pub fn add_to_flow(flow: &gtk::FlowBox, child: &impl IsA<gtk::Widget>) {
    flow.insert(&gtk::FlowBoxChild::builder().child(child).focusable(false).build(), -1);
}
