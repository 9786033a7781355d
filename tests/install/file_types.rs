//! The file types, beside the system's own.

use std::fs;
use std::process::Command;

use pavilion_harness::output_of;

/// What shared-mime-info has had since version 2.4.
const NEWER_SYSTEM: &str = r#"<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
<mime-type type="application/x-archive"><glob pattern="*.lib"/></mime-type></mime-info>"#;

#[test]
fn the_content_tells_a_renlib_library_from_a_programmers() {
    for is_newer in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let [user, system] = ["user", "system"].map(|name| folder.path().join(name));
        for (data, types) in [
            (&user, Some(include_str!("../../data/pavilion.mime.xml"))),
            (&system, is_newer.then_some(NEWER_SYSTEM)),
        ] {
            let Some(types) = types else { continue };
            fs::create_dir_all(data.join("mime/packages")).unwrap();
            fs::write(data.join("mime/packages/types.xml"), types).unwrap();
            let mut update = Command::new("update-mime-database");
            output_of(update.env("XDG_DATA_HOME", data).arg(data.join("mime")));
        }
        for (contents, kind) in [
            (&b"\xffRenLib\xff\x03\x00"[..], "application/x-renlib"),
            (b"!<arch>\n", "application/x-archive"),
            (b"\0\x01 neither", "application/x-archive"),
        ] {
            let file = folder.path().join("a.lib");
            fs::write(&file, contents).unwrap();
            let mut info = Command::new("gio");
            info.env("XDG_DATA_HOME", &user).env("GIO_USE_VFS", "local");
            info.env("XDG_DATA_DIRS", format!("{}:/usr/share", system.display()));
            let info = output_of(info.args(["info", "-a", "standard::content-type"]).arg(file));
            assert!(info.ends_with(kind), "newer: {is_newer}, {kind} is not in {info}");
        }
    }
}
