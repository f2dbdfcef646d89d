//! A name that the code gives to something, and that a save may hold.

use std::fmt::{self, Display};

use serde::{Deserialize, Deserializer, Serialize};

use crate::catalog::Id;

/// Unlike an [`Id`], it costs nothing to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Label(pub &'static str);

impl<'de> Deserialize<'de> for Label {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        Id::<()>::deserialize(source).map(|id| Self(id.name()))
    }
}

impl Display for Label {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.0)
    }
}
