//! Choosing a file, with the desktop's own chooser where there is one.

use std::cell::RefCell;
use std::path::PathBuf;

use relm4::gtk;
use relm4::gtk::gdk::DragAction;
use relm4::gtk::prelude::*;

/// Some file managers offer only to move or link. GTK answers with a copy whenever it may.
pub const DROP_ACTIONS: DragAction =
    DragAction::COPY.union(DragAction::MOVE).union(DragAction::LINK);

/// Asks for a file to open or, given a name to suggest, for one to write.
pub fn choose_file(
    near: &impl IsA<gtk::Widget>,
    title: &str,
    save_as: Option<&str>,
    chosen: impl Fn(PathBuf) + 'static,
) {
    let action =
        if save_as.is_some() { gtk::FileChooserAction::Save } else { gtk::FileChooserAction::Open };
    let chooser = chooser(near, title, action);
    if let Some(name) = save_as {
        chooser.set_current_name(name);
    }
    show(chooser, move |paths| paths.into_iter().for_each(&chosen));
}

/// Asks for any number of files to open, or for a folder.
pub fn choose_files(
    near: &impl IsA<gtk::Widget>,
    title: &str,
    is_folder: bool,
    chosen: impl Fn(Vec<PathBuf>) + 'static,
) {
    let action =
        if is_folder { gtk::FileChooserAction::SelectFolder } else { gtk::FileChooserAction::Open };
    let chooser = chooser(near, title, action);
    chooser.set_select_multiple(!is_folder);
    show(chooser, chosen);
}

fn chooser(
    near: &impl IsA<gtk::Widget>,
    title: &str,
    action: gtk::FileChooserAction,
) -> gtk::FileChooserNative {
    let parent = near.root().and_downcast::<gtk::Window>();
    let chooser = gtk::FileChooserNative::new(Some(title), parent.as_ref(), action, None, None);
    chooser.set_modal(true);
    chooser
}

fn show(chooser: gtk::FileChooserNative, chosen: impl Fn(Vec<PathBuf>) + 'static) {
    // Nothing else keeps a native dialog alive.
    let alive = RefCell::new(Some(chooser.clone()));
    chooser.connect_response(move |chooser, response| {
        let files = chooser.files();
        let paths: Vec<_> =
            files.iter::<gtk::gio::File>().filter_map(|file| file.ok()?.path()).collect();
        alive.take();
        if response == gtk::ResponseType::Accept && !paths.is_empty() {
            chosen(paths);
        }
    });
    chooser.show();
}

/// Takes the files of this computer that are dropped on `widget`.
pub fn accept_files(widget: &impl IsA<gtk::Widget>, dropped: impl Fn(Vec<PathBuf>) + 'static) {
    let target = gtk::DropTarget::new(gtk::gdk::FileList::static_type(), DROP_ACTIONS);
    target.connect_drop(move |_, value, _, _| {
        let files = value.get::<gtk::gdk::FileList>().map(|list| list.files());
        files.map(|files| dropped(files.iter().filter_map(FileExt::path).collect())).is_ok()
    });
    widget.add_controller(target);
}
