//! Builds again when a shader is added.

fn main() {
    // A development build reads the folder as it runs.
    let embeds = std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none();
    println!("cargo::rerun-if-changed={}", if embeds { "shaders" } else { "build.rs" });
}
