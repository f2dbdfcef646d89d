//! Sky, wind, rain and lightning.
