//! The widgets within a widget of any kind.

use relm4::gtk;
use relm4::gtk::prelude::*;

pub fn children(widget: &impl IsA<gtk::Widget>) -> impl Iterator<Item = gtk::Widget> + 'static {
    std::iter::successors(widget.first_child(), WidgetExt::next_sibling)
}
