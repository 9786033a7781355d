//! Pavilion: four classic board games in one window.

mod bundle;
mod cli;
mod games;
mod hanoi;
mod paint;
mod pegs;
mod shell;
mod storage;

fn main() -> std::process::ExitCode {
    cli::run()
}
