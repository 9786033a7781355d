//! Installing with Meson, and the whole story of a first evening with the installed app.

use std::path::Path;
use std::process::Command;

use pavilion_harness::{Desktop, output_of, wait_until};

const APP_ID: &str = env!("APP_ID");

fn installed_files(prefix: &Path) -> Vec<String> {
    let found =
        output_of(Command::new("find").arg(prefix).args(["-type", "f", "-printf", "%P\\n"]));
    // Caches belong to the prefix, not to any one program.
    let caches = ["gschemas.compiled", "mimeinfo.cache", "icon-theme.cache"];
    let own = found.lines().filter(|file| !caches.iter().any(|cache| file.ends_with(cache)));
    own.map(String::from).collect()
}

#[test]
fn installed_and_opened_from_its_menu_entry_it_keeps_the_speed_and_a_record() {
    let scratch = tempfile::tempdir().unwrap();
    let (build, prefix) = (scratch.path().join("build"), scratch.path().join("any prefix"));
    let meson = |step: &str| {
        let mut meson = Command::new("meson");
        meson.arg(step).current_dir(env!("CARGO_MANIFEST_DIR"));
        meson
    };
    output_of(meson("setup").arg(&build).arg("--prefix").arg(&prefix).arg("-Dprofile=dev"));
    output_of(meson("install").arg("-C").arg(&build));

    let share = prefix.join("share");
    let entry = share.join(format!("applications/{APP_ID}.desktop"));
    assert_eq!(output_of(Command::new("desktop-file-validate").arg(&entry)), "");
    let metainfo = share.join(format!("metainfo/{APP_ID}.metainfo.xml"));
    let mut validate = Command::new("appstreamcli");
    // The project has no web site to name.
    output_of(
        validate
            .args(["validate", "--no-net", "--override=url-homepage-missing=info"])
            .arg(&metainfo),
    );
    assert!(
        std::fs::read_to_string(metainfo)
            .unwrap()
            .contains(concat!("version=\"", env!("CARGO_PKG_VERSION")))
    );
    output_of(
        Command::new("glib-compile-schemas")
            .args(["--strict", "--dry-run"])
            .arg(share.join("glib-2.0/schemas")),
    );
    for icon in
        [format!("scalable/apps/{APP_ID}.svg"), format!("symbolic/apps/{APP_ID}-symbolic.svg")]
    {
        output_of(
            Command::new("xmllint").arg("--noout").arg(share.join("icons/hicolor").join(icon)),
        );
    }

    let desktop = Desktop::new(prefix.join("bin/pavilion"));
    let open_from_menu = || {
        let mut launcher = desktop.command("gio");
        launcher.env("XDG_DATA_DIRS", format!("{}:/usr/share", share.display()));
        assert!(launcher.arg("launch").arg(&entry).status().unwrap().success());
        desktop.adopt()
    };
    let app = open_from_menu();
    app.click("Tower of Hanoi");
    app.wait_for_board();
    app.open("ctrl+comma", "Preferences");
    app.keys("Right Right Escape");
    app.wait_for_board();
    app.type_text("acabcbacbabcac");
    app.wait_for_dialog(Some("New Record"));
    app.open("m e i Return", "Records");
    app.keys("Return");
    app.quit();

    let app = open_from_menu();
    app.sees("Solved in 7 steps");
    app.open("ctrl+t", "Records");
    app.sees("1, MEI, 7, ");
    app.keys("Escape");
    app.wait_for_board();
    app.open("ctrl+comma", "Preferences");
    wait_until("speed 5", || {
        app.nodes().iter().any(|node| node.name == "Speed" && node.value() == Some(5.0))
    });
    app.keys("Escape");
    app.quit();
    assert!(
        !desktop.path(".cache/pavilion/gschemas.compiled").exists(),
        "the installed schema comes first"
    );

    assert!(installed_files(&prefix).contains(&"bin/pavilion".to_owned()));
    output_of(Command::new("ninja").arg("-C").arg(&build).arg("uninstall"));
    assert_eq!(installed_files(&prefix), [""; 0]);
}
