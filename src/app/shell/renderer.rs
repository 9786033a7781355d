//! Every picture is drawn by cairo, so a graphics driver would only copy pixels. Leaving it
//! unloaded saves most of the start-up time and memory.

use std::env;

use relm4::gtk;

/// Must come before any thread is started. A renderer that the user has named is respected.
#[allow(unsafe_code, reason = "GTK takes these choices only from the environment")]
pub fn prefer_cairo() {
    if env::var_os("GSK_RENDERER").is_some_and(|renderer| renderer != "cairo") {
        return;
    }
    // Older versions load OpenGL as the display opens, whatever the renderer.
    let no_driver = match gtk::minor_version() {
        ..16 => ("GDK_DEBUG", "gl-disable"),
        16.. => ("GDK_DISABLE", "gl,vulkan"),
    };
    for (name, value) in [("GSK_RENDERER", "cairo"), no_driver] {
        if env::var_os(name).is_none() {
            // SAFETY: no other thread exists yet to read the environment.
            unsafe { env::set_var(name, value) };
        }
    }
}
