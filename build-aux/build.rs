//! Gathers the schema, resources, catalogues and manual that the binary embeds, so that it is whole
//! without being installed.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

type Fallible = Result<(), Box<dyn Error>>;

fn main() -> Fallible {
    for source in
        ["app-id", "icons", "style.css", "pavilion.gschema.xml.in", "pavilion.gresource.xml.in"]
    {
        println!("cargo::rerun-if-changed=data/{source}");
    }
    println!("cargo::rerun-if-changed=po");
    println!("cargo::rerun-if-changed=docs/manual");
    println!("cargo::rerun-if-changed=docs/README.md");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let id = fs::read_to_string("data/app-id")?.trim().to_owned();
    let path = format!("/{}", id.replace('.', "/"));
    println!("cargo::rustc-env=APP_ID={id}");
    println!("cargo::rustc-env=APP_PATH={path}");

    for name in ["pavilion.gschema.xml", "pavilion.gresource.xml"] {
        let template = fs::read_to_string(format!("data/{name}.in"))?;
        fs::write(out.join(name), template.replace("@APP_ID@", &id).replace("@APP_PATH@", &path))?;
    }
    run(Command::new("glib-compile-schemas").arg("--strict").arg(&out))?;
    run(Command::new("glib-compile-resources")
        .arg("--sourcedir=data")
        .arg(out.join("pavilion.gresource.xml")))?;

    let mut catalogues = String::from("&[");
    for language in fs::read_to_string("po/LINGUAS")?.split_whitespace() {
        let compiled = out.join(format!("{language}.mo"));
        run(Command::new("msgfmt").arg(format!("po/{language}.po")).arg("-o").arg(&compiled))?;
        write!(catalogues, "({language:?}, include_bytes!({compiled:?})),")?;
    }
    fs::write(out.join("catalogues.rs"), catalogues + "]")?;

    let mut pages = fs::read_dir("docs/manual")?
        .map(|it| it?.path().canonicalize())
        .collect::<Result<Vec<_>, _>>()?;
    // In the order of the manual's index.
    let index = fs::read_to_string("docs/README.md")?;
    pages.sort_by_key(|page| {
        index.find(&format!("manual/{}", page.file_name().unwrap_or_default().display()))
    });
    let mut manual = String::from("&[");
    for page in pages.iter().filter(|page| page.extension().is_some_and(|it| it == "md")) {
        write!(manual, "({:?}, include_str!({page:?})),", page.file_name().unwrap_or_default())?;
    }
    Ok(fs::write(out.join("manual.rs"), manual + "]")?)
}

fn run(command: &mut Command) -> Fallible {
    let name = command.get_program().display().to_string();
    let status = command.status().map_err(|error| format!("cannot run {name}: {error}"))?;
    if status.success() { Ok(()) } else { Err(format!("{name} failed").into()) }
}
