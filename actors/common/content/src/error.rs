//! What can be wrong with a file, told so that its author can mend it.

use std::fmt::{self, Display};

/// A fault in a named file.
#[derive(Debug, thiserror::Error)]
#[error("{file}: {fault}")]
pub struct ContentError {
    pub file: String,
    pub fault: Fault,
}

/// What is wrong, and in which field.
#[derive(Debug, thiserror::Error)]
pub struct Fault {
    /// Such as `props.bar.kind`; empty for the file as a whole.
    pub field: String,
    pub problem: String,
}

impl Fault {
    pub fn new(field: impl Display, problem: impl Display) -> Self {
        Self { field: field.to_string(), problem: problem.to_string() }
    }

    /// The same fault, seen from one level further out.
    pub fn within(self, outer: impl Display) -> Self {
        let dot = if self.field.is_empty() { "" } else { "." };
        Self { field: format!("{outer}{dot}{}", self.field), ..self }
    }
}

impl Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.field.as_str() {
            "" => write!(out, "{}", self.problem),
            field => write!(out, "{field}: {}", self.problem),
        }
    }
}

/// A fault in `field` unless the rule holds. `must` completes "it must ...".
pub fn require(holds: bool, field: impl Display, must: impl Display) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(Fault::new(field, format_args!("it must {must}"))) }
}

pub fn between(value: f32, field: impl Display, least: f32, most: f32) -> Result<(), Fault> {
    require((least..=most).contains(&value), field, format_args!("lie between {least} and {most}"))
}

/// For a pair of a lower and a higher value.
pub fn span_between(span: (f32, f32), field: &str, least: f32, most: f32) -> Result<(), Fault> {
    let must = format_args!("run from low to high between {least} and {most}");
    require([least, span.0, span.1, most].is_sorted(), field, must)
}
