//! Reading the icon theme on another core, since the first frame cannot be drawn without it.

use relm4::gtk::prelude::*;
use relm4::gtk::{self, gdk};

/// GTK reads the theme on a thread when it is first named, and the application's start waits for
/// that. The start then adds folders to it, so it is read a second time.
#[allow(unsafe_code, reason = "the bindings do not know that GTK locks an icon theme")]
pub fn read_ahead(application: &impl IsA<gtk::gio::Application>) {
    let Some(display) = gdk::Display::default() else { return };
    let theme = gtk::IconTheme::for_display(&display);
    application.connect_startup(move |_| {
        let address = theme.as_ptr().expose_provenance();
        std::thread::spawn(move || {
            let theme = std::ptr::with_exposed_provenance_mut(address);
            // SAFETY: the theme lives as long as the display, and GTK allows this call on any thread.
            unsafe { gtk::ffi::gtk_icon_theme_has_icon(theme, c"window-close-symbolic".as_ptr()) };
        });
    });
}
