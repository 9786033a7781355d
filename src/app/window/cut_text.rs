//! Tells translators and tests which labels are too long for their room, which AT-SPI does not.

use std::io::Write;

use relm4::gtk;
use relm4::gtk::prelude::*;

use crate::widgets::children;

/// With this variable set, each frame prints a line with the text of every label that is cut short.
const WANTED: &str = "PAVILION_SHOW_CUT_TEXT";

pub fn report_if_wanted() {
    if std::env::var_os(WANTED).is_none() {
        return;
    }
    gtk::Window::toplevels().connect_items_changed(|windows, first, _, added| {
        let windows = (first..first + added).filter_map(|index| windows.item(index));
        for window in windows.filter_map(|window| window.downcast::<gtk::Window>().ok()) {
            window.connect_realize(|window| {
                if let Some(clock) = window.frame_clock() {
                    clock.connect_after_paint(|_| report());
                }
            });
        }
    });
}

fn report() {
    let (mut waiting, mut cut) = (gtk::Window::list_toplevels(), Vec::new());
    while let Some(widget) = waiting.pop() {
        waiting.extend(children(&widget).filter(WidgetExt::is_mapped));
        let label = widget.downcast_ref::<gtk::Label>().filter(|it| it.layout().is_ellipsized());
        cut.extend(label.map(|label| label.text().to_string()));
    }
    writeln!(std::io::stdout(), "{}", serde_json::json!(cut)).ok();
}
