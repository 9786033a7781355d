//! The package that `build-aux/package` makes. It is unpacked, never installed.

use std::process::Command;

use pavilion_harness::output_of;

use crate::{APP_ID, installed_files, script};

#[test]
fn the_package_is_whole_and_passes_lintian() {
    let scratch = tempfile::tempdir().unwrap();
    let mut make = Command::new(script("package"));
    // Packing a debug build tightly takes longer than all the rest.
    make.env("DPKG_DEB_COMPRESSOR_LEVEL", "0");
    let printed = output_of(make.arg(scratch.path()).arg("-Dprofile=dev"));
    let package = printed.lines().last().unwrap();
    output_of(Command::new("lintian").args(["--fail-on", "error,warning", package]));

    let depends = output_of(Command::new("dpkg-deb").args(["--field", package, "Depends"]));
    for library in ["libgtk-4-1 (>= 4.", "libadwaita-1-0 (>= 1.", "libasound2"] {
        assert!(depends.split(", ").any(|one| one.starts_with(library)), "{depends}");
    }

    let root = scratch.path().join("root");
    output_of(Command::new("dpkg-deb").args(["--extract", package]).arg(&root));
    let files = installed_files(&root);
    for file in [
        "usr/bin/pbrain-pavilion",
        "usr/share/man/man6/pavilion.6.gz",
        "usr/share/zsh/vendor-completions/_pavilion",
        &format!("usr/share/applications/{APP_ID}.desktop"),
        &format!("usr/share/mime/packages/{APP_ID}.xml"),
    ] {
        assert!(files.iter().any(|found| found == file), "{file} is not in {files:?}");
    }
    let mut solve = Command::new(root.join("usr/bin/pavilion"));
    assert_eq!(output_of(solve.args(["solve", "hanoi", "--brief"])), "7 AC");
}
