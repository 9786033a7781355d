//! Every picture is drawn by cairo, so a graphics driver would only copy pixels. Leaving it
//! unloaded saves a good part of the start-up time and half the memory.

use std::path::Path;
use std::{env, fs};

use relm4::gtk;

/// The cairo renderer of later versions leaves specks of old text, unless it draws each frame whole.
const LAST_TIDY_GTK: u32 = 12;

/// Must come before any thread is started. A renderer that the user has named is respected.
#[allow(unsafe_code, reason = "GTK takes these choices only from the environment")]
pub fn prefer_cairo() {
    let is_tidy = gtk::minor_version() <= LAST_TIDY_GTK;
    // Without a card, GTK compiles OpenGL's shaders in software, and each dialog is black for seconds.
    let is_wanted = env::var_os("GSK_RENDERER")
        .map_or_else(|| is_tidy || !has_graphics_card(), |renderer| renderer == "cairo");
    // OpenGL is otherwise loaded as the display opens, whatever the renderer.
    let others: &[_] = if is_tidy {
        &[("GDK_DEBUG", "gl-disable")]
    } else {
        &[("GDK_DISABLE", "gl"), ("GSK_DEBUG", "full-redraw")]
    };
    for (name, value) in others.iter().chain(&[("GSK_RENDERER", "cairo")]).filter(|_| is_wanted) {
        if env::var_os(name).is_none() {
            // SAFETY: no other thread exists yet to read the environment.
            unsafe { env::set_var(name, value) };
        }
    }
}

fn has_graphics_card() -> bool {
    let mut devices = fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    devices.any(|it| it.file_name().as_encoded_bytes().starts_with(b"renderD"))
        || Path::new("/dev/nvidiactl").exists()
}
