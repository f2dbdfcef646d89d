//! Safe wrappers over glow, contexts and the GLSL files; knows no game types.
