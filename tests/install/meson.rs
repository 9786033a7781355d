//! Installing with Meson, and the whole story of a first evening with the installed app.

use std::fs;
use std::path::Path;
use std::process::Command;

use pavilion_harness::{Desktop, output_of, wait_until};

use crate::{APP_ID, installed_files};

#[test]
fn installed_and_opened_from_its_menu_entry_it_keeps_the_speed_and_a_record() {
    let scratch = tempfile::tempdir().unwrap();
    let (build, prefix) = (scratch.path().join("build"), scratch.path().join("any $prefix"));
    let meson = |step: &str| {
        let mut meson = Command::new("meson");
        meson.arg(step).current_dir(env!("CARGO_MANIFEST_DIR"));
        meson
    };
    output_of(meson("setup").arg(&build).arg("--prefix").arg(&prefix).arg("-Dprofile=dev"));
    output_of(meson("install").arg("-C").arg(&build));

    let share = prefix.join("share");
    let entry = share.join(format!("applications/{APP_ID}.desktop"));
    check_data(&share, &entry);
    check_programs(&prefix);
    check_man_pages(&share);
    check_completions(&share);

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
    app.sees("Solved in 7 moves");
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
        !desktop.path("run/pavilion/gschemas.compiled").exists(),
        "the installed schema comes first"
    );

    assert!(installed_files(&prefix).contains(&"bin/pavilion".to_owned()));
    output_of(Command::new("ninja").arg("-C").arg(&build).arg("uninstall"));
    assert_eq!(installed_files(&prefix), [""; 0]);
}

fn check_data(share: &Path, entry: &Path) {
    assert_eq!(output_of(Command::new("desktop-file-validate").arg(entry)), "");
    let metainfo = share.join(format!("metainfo/{APP_ID}.metainfo.xml"));
    let report = Command::new("appstreamcli")
        .args(["validate", "--no-net"])
        .arg(&metainfo)
        .output()
        .unwrap();
    let text = String::from_utf8_lossy(&report.stdout);
    let faults: Vec<&str> =
        text.lines().filter(|line| line.starts_with("E:") || line.starts_with("W:")).collect();
    // Newer validators want a web site, and the project has none to name.
    let wants_only_a_site = matches!(faults[..], [only] if only.contains("url-homepage-missing"));
    assert!(report.status.success() || wants_only_a_site, "{text}");
    assert!(
        fs::read_to_string(metainfo)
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
}

fn check_programs(prefix: &Path) {
    let engine = prefix.join("bin/pbrain-pavilion");
    let about = output_of(Command::new("sh").args(["-c", r#"echo ABOUT | "$0""#]).arg(&engine));
    assert!(about.contains("Pavilion"), "{about}");
    let links_gtk = |program: &Path| output_of(Command::new("ldd").arg(program)).contains("libgtk");
    assert!(links_gtk(&prefix.join("bin/pavilion")));
    assert!(!links_gtk(&engine), "a tournament's machine need not have GTK");
}

fn check_man_pages(share: &Path) {
    for (page, words) in [
        ("pavilion", ["pavilion solve gomoku", "--forbidden"]),
        ("pbrain-pavilion", ["SWAP2BOARD", env!("CARGO_PKG_VERSION")]),
    ] {
        let mut man = Command::new("man");
        man.env("MANPATH", share.join("man")).env("LC_ALL", "C").args(["--warnings", page]);
        let shown = man.output().unwrap();
        assert_eq!(String::from_utf8_lossy(&shown.stderr), "");
        let text = String::from_utf8_lossy(&shown.stdout);
        assert!(words.iter().all(|word| text.contains(word)), "{text}");
    }
}

fn check_completions(share: &Path) {
    let bash = r#"source "$0"; COMP_WORDS=(pavilion solve hanoi --rule cy); COMP_CWORD=4
        _pavilion pavilion cy --rule; echo "${COMPREPLY[@]}""#;
    let script = share.join("bash-completion/completions/pavilion");
    assert_eq!(output_of(Command::new("bash").args(["-c", bash]).arg(script)), "cyclic");

    let fish = "source $argv[1]; complete --do-complete 'pavilion --game go'";
    let script = share.join("fish/vendor_completions.d/pavilion.fish");
    let offered = output_of(Command::new("fish").args(["--no-config", "-c", fish]).arg(script));
    assert!(offered.starts_with("gomoku"), "{offered}");

    // Zsh completes only at a terminal. Ctrl+A then turns the completed line into an echo.
    let zsh = r#"zmodload zsh/zpty; zpty shell zsh -f
        zpty -w shell "fpath+=(${(q)0}); autoload compinit; compinit -uD; bindkey -e"
        zpty -w shell $'pavilion solve hanoi --rule cy\t\C-aecho done$? '
        zpty -r shell shown '*done0*'$'\n'; zpty -d; print -r -- $shown"#;
    let folder = share.join("zsh/site-functions");
    let shown = output_of(Command::new("timeout").args(["60", "zsh", "-fc", zsh]).arg(folder));
    assert!(shown.contains("done0 pavilion solve hanoi --rule cyclic"), "{shown}");
}
