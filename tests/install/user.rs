//! `build-aux/install`, as the desktop and its file manager then see it.

use std::env;
use std::path::Path;
use std::process::Command;

use pavilion_harness::{Desktop, output_of};

use crate::{APP_ID, installed_files, script};

/// Runs the script with the desktop's home, and with the real home's Rust.
fn install(desktop: &Desktop, argument: &str) {
    let mut install = Command::new(script("install"));
    for (variable, folder) in [("CARGO_HOME", ".cargo"), ("RUSTUP_HOME", ".rustup")] {
        let usual = || env::home_dir().unwrap().join(folder).into();
        install.env(variable, env::var_os(variable).unwrap_or_else(usual));
    }
    install.env("HOME", desktop.path("")).env_remove("XDG_DATA_HOME");
    output_of(install.env("PAVILION_BUILD_DIR", desktop.path("build")).arg(argument));
}

fn content_type(desktop: &Desktop, file: &Path) -> String {
    let mut info = desktop.command("gio");
    let info = output_of(info.args(["info", "-a", "standard::content-type"]).arg(file));
    info.rsplit(' ').next().unwrap().to_owned()
}

fn is_offered_for(desktop: &Desktop, content_type: &str) -> bool {
    output_of(desktop.command("gio").args(["mime", content_type])).contains(APP_ID)
}

#[test]
fn the_file_manager_opens_records_with_it_and_removing_it_leaves_the_games() {
    let desktop = Desktop::new("pavilion");
    install(&desktop, "-Dprofile=dev");
    let icon = format!(".local/share/icons/hicolor/scalable/apps/{APP_ID}.svg");
    assert!(desktop.path(&icon).exists());

    let (sgf, psq) = ("application/x-gomoku-sgf", "application/x-gomoku-psq");
    for (name, record, kind, last_move) in [
        ("a game.sgf", "(;GM[4]SZ[15]RU[Renju];B[hh];W[bb])", sgf, "b14"),
        ("棋谱.psq", "Piskvorky 15x15, 11:11, 0\n8,8,0\n3,3,0\nA\nB\n-1\n-1,Renju\n", psq, "c13"),
    ] {
        desktop.write(name, record);
        let file = desktop.path(name);
        assert_eq!(content_type(&desktop, &file), kind);
        assert!(is_offered_for(&desktop, kind));
        assert!(desktop.command("gio").arg("open").arg(file).status().unwrap().success());
        let app = desktop.adopt();
        app.sees(last_move);
        app.quit();
    }

    for (name, contents, kind) in [
        ("go.sgf", &b"(;GM[1]SZ[19];B[dd])"[..], "application/x-go-sgf"),
        ("go 2.sgf", b"(;FF[4]GM[1]SZ[19];B[dd])", "application/x-go-sgf"),
        ("a.lib", b"\xffRenLib\xff\x03\x00", "application/x-renlib"),
        ("b.lib", b"!<arch>\n", "application/x-archive"),
    ] {
        desktop.write(name, contents);
        assert_eq!(content_type(&desktop, &desktop.path(name)), kind);
        assert_eq!(is_offered_for(&desktop, kind), name == "a.lib", "{name}");
    }

    install(&desktop, "--uninstall");
    assert!(!is_offered_for(&desktop, sgf));
    assert_eq!(content_type(&desktop, &desktop.path("棋谱.psq")), "text/plain");
    let left = installed_files(&desktop.path(".local"));
    assert!(left.iter().all(|file| file.starts_with("share/pavilion/")), "{left:?}");
    assert!(!desktop.files(".local/share/pavilion/games/gomoku", ".json").is_empty());
}
