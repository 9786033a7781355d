//! Every picture is drawn by cairo, so a graphics driver would only copy pixels. Leaving it
//! unloaded saves a good part of the start-up time and half the memory.

use std::env;

use relm4::gtk;

/// Later versions keep their own choice: their cairo renderer leaves specks of text that has changed.
const LAST_SUITABLE_GTK: u32 = 12;

/// Must come before any thread is started. A renderer that the user has named is respected.
#[allow(unsafe_code, reason = "GTK takes these choices only from the environment")]
pub fn prefer_cairo() {
    let is_overruled = env::var_os("GSK_RENDERER").is_some_and(|renderer| renderer != "cairo");
    if is_overruled || gtk::minor_version() > LAST_SUITABLE_GTK {
        return;
    }
    // OpenGL is otherwise loaded as the display opens, whatever the renderer.
    for (name, value) in [("GSK_RENDERER", "cairo"), ("GDK_DEBUG", "gl-disable")] {
        if env::var_os(name).is_none() {
            // SAFETY: no other thread exists yet to read the environment.
            unsafe { env::set_var(name, value) };
        }
    }
}
