//! The files in `shaders/`, put together into the text that the driver compiles.

use std::fmt::Write;

use crate::error::GlError;

#[derive(rust_embed::Embed)]
#[folder = "shaders"]
struct Shaders;

/// Names a program: two files within `shaders/`, and the switches that both are compiled with.
///
/// The files have no `#version` line. `#include "lib/frame.glsl"` pastes a file in, by its path
/// within `shaders/`, unless it is there already.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub vertex: String,
    pub fragment: String,
    /// Each is a name, or a name and its value.
    pub defines: Vec<String>,
}

impl Recipe {
    pub fn new(vertex: &str, fragment: &str) -> Self {
        Self { vertex: vertex.into(), fragment: fragment.into(), defines: Vec::new() }
    }

    pub fn with(mut self, define: impl Into<String>) -> Self {
        self.defines.push(define.into());
        self
    }

    /// The texts of the vertex and the fragment shader.
    pub fn expand(&self) -> Result<[String; 2], GlError> {
        Ok([self.stage(&self.vertex)?.text, self.stage(&self.fragment)?.text])
    }

    pub(crate) fn stage(&self, file: &str) -> Result<Stage, GlError> {
        let defines = self.defines.iter().map(|define| format!("#define {define}\n"));
        let text = format!("#version 330 core\n{}", defines.collect::<String>());
        let mut stage = Stage { text, files: Vec::new() };
        stage.paste(file)?;
        Ok(stage)
    }
}

pub(crate) struct Stage {
    pub text: String,
    /// In the order of the numbers by which the driver's messages name them.
    pub files: Vec<String>,
}

impl Stage {
    fn paste(&mut self, file: &str) -> Result<(), GlError> {
        if self.files.iter().any(|pasted| pasted == file) {
            return Ok(());
        }
        let missing = || GlError::Shader { name: file.into(), log: "there is no such file".into() };
        let source = Shaders::get(file).ok_or_else(missing)?;
        let number = self.files.len();
        self.files.push(file.into());
        self.mark(1, number);
        for (index, line) in String::from_utf8_lossy(&source.data).lines().enumerate() {
            if let Some(included) = line.strip_prefix("#include ") {
                self.paste(included.trim().trim_matches('"'))?;
                self.mark(index + 2, number);
            } else {
                self.text.extend([line, "\n"]);
            }
        }
        Ok(())
    }

    fn mark(&mut self, line: usize, file: usize) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.text, "#line {line} {file}");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_pasted_in_once_and_after_the_defines() {
        let recipe = Recipe::new("lib/light.glsl", "lib/frame.glsl").with("LAMPS");
        let [text, _] = recipe.expand().unwrap();
        assert!(text.starts_with("#version 330 core\n#define LAMPS\n"));
        assert_eq!(text.matches("uniform Frame {").count(), 1);
        assert!(!text.contains("#include"));
    }

    #[test]
    fn a_missing_file_is_named() {
        let error = Recipe::new("nowhere.vert", "nowhere.frag").expand().unwrap_err();
        assert!(error.to_string().contains("nowhere.vert"));
    }
}
