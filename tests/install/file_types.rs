//! The file types, beside the system's own.

use std::fs;
use std::process::Command;

use pavilion_harness::output_of;

/// A newer shared-mime-info gives the extension to one of these.
const OWNERS: [&str; 2] =
    ["application/vnd.microsoft.portable-executable", "application/x-archive"];

fn giving_lib_to(owner: &str) -> String {
    let space = "http://www.freedesktop.org/standards/shared-mime-info";
    let glob = r#"<glob pattern="*.lib"/>"#;
    format!(
        r#"<mime-info xmlns="{space}"><mime-type type="{owner}">{glob}</mime-type></mime-info>"#
    )
}

#[test]
fn the_content_tells_a_renlib_library_from_a_programmers() {
    for owner in OWNERS.map(Some).into_iter().chain([None]) {
        let folder = tempfile::tempdir().unwrap();
        let [user, system] = ["user", "system"].map(|name| folder.path().join(name));
        for (data, types) in [
            (&user, Some(include_str!("../../data/pavilion.mime.xml").to_owned())),
            (&system, owner.map(giving_lib_to)),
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
        ] {
            let file = folder.path().join("a.lib");
            fs::write(&file, contents).unwrap();
            let mut info = Command::new("gio");
            info.env("XDG_DATA_HOME", &user).env("GIO_USE_VFS", "local");
            info.env("XDG_DATA_DIRS", format!("{}:/usr/share", system.display()));
            let info = output_of(info.args(["info", "-a", "standard::content-type"]).arg(file));
            assert!(info.ends_with(kind), "{owner:?}: {kind} is not in {info}");
        }
    }
}
