//! How fragments meet what is already there.

use glow::HasContext;

use crate::context::Gl;

/// All the switches of a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub depth: Depth,
    pub blend: Blend,
    pub cull: Cull,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Ignore,
    /// Hidden by what is nearer, but hides nothing.
    Test,
    /// Like `Test`, but such draws touch each pixel only once between two clears.
    TestOnce,
    /// Like `Test`, but only where `TestOnce` could still draw.
    TestUnshielded,
    Write,
    /// Like `Write`, and keeps `TestOnce` off the pixels that it paints.
    WriteShielded,
}

/// All but `Replace` leave the target's alpha as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blend {
    Replace,
    /// Lays premultiplied colour over the target.
    Over,
    Multiply,
    Add,
    /// Keeps the greater value of each channel.
    Lighten,
}

/// Which triangles are left out, by their winding on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cull {
    Nothing,
    Clockwise,
    Anticlockwise,
}

impl State {
    /// For paint that hides what is behind it.
    pub const OPAQUE: Self =
        Self { depth: Depth::Write, blend: Blend::Replace, cull: Cull::Nothing };
    /// For paint that lets it show through.
    pub const GLAZE: Self = Self { depth: Depth::Test, blend: Blend::Over, ..Self::OPAQUE };
    /// For passes over a whole target.
    pub const FLAT: Self = Self { depth: Depth::Ignore, ..Self::OPAQUE };
}

impl Gl {
    /// Holds until the next call.
    pub fn set_state(&self, State { depth, blend, cull }: State) {
        let api = self.api();
        let (source, target) = match blend {
            Blend::Replace => (glow::ONE, glow::ZERO),
            Blend::Over => (glow::ONE, glow::ONE_MINUS_SRC_ALPHA),
            Blend::Multiply => (glow::DST_COLOR, glow::ZERO),
            Blend::Add | Blend::Lighten => (glow::ONE, glow::ONE),
        };
        // SAFETY: the context is current, and these calls take plain values.
        unsafe {
            let switch = |name, on| if on { api.enable(name) } else { api.disable(name) };
            switch(glow::DEPTH_TEST, depth != Depth::Ignore);
            switch(glow::BLEND, blend != Blend::Replace);
            switch(glow::CULL_FACE, cull != Cull::Nothing);
            let once = matches!(depth, Depth::TestOnce | Depth::TestUnshielded);
            switch(glow::STENCIL_TEST, once || depth == Depth::WriteShielded);
            api.stencil_func(if once { glow::NOTEQUAL } else { glow::ALWAYS }, 1, 1);
            let passed = if depth == Depth::TestUnshielded { glow::KEEP } else { glow::REPLACE };
            api.stencil_op(glow::KEEP, glow::KEEP, passed);
            api.depth_func(glow::LEQUAL);
            api.depth_mask(matches!(depth, Depth::Write | Depth::WriteShielded));
            let equation = if blend == Blend::Lighten { glow::MAX } else { glow::FUNC_ADD };
            api.blend_equation_separate(equation, glow::FUNC_ADD);
            api.blend_func_separate(source, target, glow::ZERO, glow::ONE);
            api.cull_face(if cull == Cull::Anticlockwise { glow::FRONT } else { glow::BACK });
        }
    }
}
