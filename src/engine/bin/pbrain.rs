//! Pavilion's Gomoku engine, for any program that speaks the Gomocup protocol.

fn main() -> std::process::ExitCode {
    pavilion_engine::protocol::serve_standard_streams()
}
