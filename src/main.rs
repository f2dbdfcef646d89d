//! The `entropie` program.

fn main() -> std::process::ExitCode {
    entropie::main()
}
