//! The ways of installing: Meson into any prefix, the script for one user, and the Debian package.

mod debian;
mod file_types;
mod meson;
mod user;

use std::path::{Path, PathBuf};
use std::process::Command;

use pavilion_harness::output_of;

const APP_ID: &str = env!("APP_ID");

fn script(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("build-aux").join(name)
}

/// Leaves out the caches, which belong to the prefix and not to any one program.
fn installed_files(prefix: &Path) -> Vec<String> {
    let is_cache = |file: &str| {
        ["gschemas.compiled", ".cache"].iter().any(|cache| file.ends_with(cache))
            || file.starts_with("share/mime/") && !file.starts_with("share/mime/packages/")
    };
    let found =
        output_of(Command::new("find").arg(prefix).args(["-type", "f", "-printf", "%P\\n"]));
    found.lines().filter(|file| !is_cache(file)).map(String::from).collect()
}
