//! Builds again when a file is added to the embedded folder.

fn main() {
    // A development build reads the folder as it runs.
    let embeds = std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none();
    println!("cargo::rerun-if-changed={}", if embeds { "../../../config" } else { "build.rs" });
}
