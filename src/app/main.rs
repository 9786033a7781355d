//! Pavilion: four classic board games in one window.

mod bundle;
mod cli;
mod duel;
mod games;
mod gomoku;
mod hanoi;
mod paint;
mod pegs;
mod shell;
mod storage;
mod tictactoe;

fn main() -> std::process::ExitCode {
    cli::run()
}
