//! `pavilion --generate`: the man page and shell completions, for Meson to install.

use std::io::{self, Write};

use clap::{Command, CommandFactory, Parser, ValueEnum};
use clap_complete::Shell;
use clap_mangen::Man;

use super::{Arguments, Failure};
use crate::bundle::PACKAGE;

const MAN_PAGE: &str = include_str!("../../../data/pavilion.6.in");
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// A parser of its own, so that the option is in no help text, completion or suggestion.
#[derive(Debug, Parser)]
pub struct Request {
    #[arg(long)]
    generate: Document,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Document {
    Man,
    Bash,
    Zsh,
    Fish,
}

pub fn print(request: &Request) -> Result<(), Failure> {
    let command = Arguments::command().disable_help_subcommand(true);
    let text = match request.generate {
        Document::Man => man_page(command)?,
        Document::Bash => completions(Shell::Bash, command)?,
        // Clap's script would take a subcommand for FILE, so files are offered beside those.
        Document::Zsh => completions(Shell::Zsh, without_positionals(&command))?
            .replace(":_pavilion_commands\"", ":{_pavilion_commands; _files}\""),
        // Clap's script would give up on `--game` while it still lacks its value.
        Document::Fish => {
            completions(Shell::Fish, command)?.replace("or return\n", "or return 0\n")
        }
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn completions(shell: Shell, mut command: Command) -> Result<String, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, PACKAGE, &mut script);
    Ok(String::from_utf8(script)?)
}

fn without_positionals(command: &Command) -> Command {
    Command::new(PACKAGE)
        .version(VERSION)
        .disable_help_subcommand(true)
        .args(command.get_arguments().filter(|argument| !argument.is_positional()))
        .subcommands(command.get_subcommands().cloned())
}

fn man_page(mut command: Command) -> Result<String, Failure> {
    let mut commands = Vec::new();
    command.build();
    describe(&command, &mut commands)?;
    Ok(MAN_PAGE.replace("@VERSION@", VERSION).replace("@COMMANDS@\n", str::from_utf8(&commands)?))
}

/// Writes a roff subsection for each command that can be run, so that one page holds them all.
fn describe(command: &Command, page: &mut Vec<u8>) -> Result<(), Failure> {
    if !command.is_subcommand_required_set() {
        let (man, mut sections) = (Man::new(command.clone()), Vec::new());
        // The top command's own description is the whole program's.
        if command.get_name() != PACKAGE {
            man.render_description_section(&mut sections)?;
        }
        man.render_options_section(&mut sections)?;
        if command.get_after_help().is_some() {
            man.render_extra_section(&mut sections)?;
        }
        writeln!(page, ".SS {}", command.get_bin_name().unwrap_or(PACKAGE))?;
        for line in String::from_utf8(sections)?.replace(".SH EXTRA", ".PP").lines() {
            if !line.starts_with(".SH") {
                writeln!(page, "{line}")?;
            }
        }
    }
    command.get_subcommands().try_for_each(|command| describe(command, page))
}
