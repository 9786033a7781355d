//! Choosing a file, with the desktop's own chooser where there is one.

use std::cell::RefCell;
use std::path::PathBuf;

use relm4::gtk;
use relm4::gtk::prelude::*;

/// Asks for a file to open or, given a name to suggest, for one to write.
pub fn choose_file(
    near: &impl IsA<gtk::Widget>,
    title: &str,
    save_as: Option<&str>,
    chosen: impl Fn(PathBuf) + 'static,
) {
    let action =
        if save_as.is_some() { gtk::FileChooserAction::Save } else { gtk::FileChooserAction::Open };
    let parent = near.root().and_downcast::<gtk::Window>();
    let chooser = gtk::FileChooserNative::new(Some(title), parent.as_ref(), action, None, None);
    chooser.set_modal(true);
    if let Some(name) = save_as {
        chooser.set_current_name(name);
    }
    // Nothing else keeps a native dialog alive.
    let alive = RefCell::new(Some(chooser.clone()));
    chooser.connect_response(move |chooser, response| {
        let path = chooser.file().and_then(|file| file.path());
        alive.take();
        if let Some(path) = path.filter(|_| response == gtk::ResponseType::Accept) {
            chosen(path);
        }
    });
    chooser.show();
}
