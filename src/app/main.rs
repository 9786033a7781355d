//! Pavilion: four classic board games in one window.

mod bundle;
mod cli;
mod games;
mod language;
mod page;
mod paint;
mod storage;
mod time;
mod widgets;
mod window;

fn main() -> std::process::ExitCode {
    cli::run(|cli::Launch { game, player, file }| {
        window::run(games::GAMES, &window::Launch { game, player, file })
    })
}
