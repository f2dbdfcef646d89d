//! The brushes. Each is a program and one draw call, so that a shin never pays for a face, nor plain
//! cloth for a print: in software, a shader runs through all its branches.

use gl::Recipe;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// The cap of hair on the skull.
    Hair,
    Lock,
    Skin,
    Gear,
    Lens,
    Cloth,
    PrintedCloth,
    Trunk,
    PrintedTrunk,
    TailoredTrunk,
    PrintedTailoredTrunk,
    Face,
    HeadDab,
    TrunkDab,
    TailoredTrunkDab,
    LimbDab,
}

impl Brush {
    /// Those that are traced before they paint, in the order of their declaration.
    pub const ALL: [Self; 12] = [
        Self::Hair,
        Self::Lock,
        Self::Skin,
        Self::Gear,
        Self::Lens,
        Self::Cloth,
        Self::PrintedCloth,
        Self::Trunk,
        Self::PrintedTrunk,
        Self::TailoredTrunk,
        Self::PrintedTailoredTrunk,
        Self::Face,
    ];
    /// Those that paint dabs. In a crowd, each hides much of the next.
    pub const QUICK: [Self; 4] =
        [Self::HeadDab, Self::TrunkDab, Self::TailoredTrunkDab, Self::LimbDab];

    /// The one that stands in for it in the middle distance, where gear and skin are plain.
    pub fn quick(self) -> Self {
        if Self::QUICK.contains(&self) { self } else { Self::LimbDab }
    }

    pub fn recipe(self) -> Recipe {
        let brush = |fragment| Recipe::new("figures/stroke.vert", fragment);
        match self {
            Self::Hair => Self::Lock.recipe().with("SHELL"),
            Self::Lock => brush("figures/hair.frag"),
            Self::Skin => brush("figures/skin.frag"),
            Self::Gear => brush("figures/gear.frag"),
            Self::Lens => brush("figures/lens.frag"),
            Self::Cloth => brush("figures/cloth.frag"),
            Self::PrintedCloth => Self::Cloth.recipe().with("PRINTED"),
            Self::Trunk => brush("figures/trunk.frag"),
            Self::PrintedTrunk => Self::Trunk.recipe().with("PRINTED"),
            Self::TailoredTrunk => Self::Trunk.recipe().with("TAILORED"),
            Self::PrintedTailoredTrunk => Self::PrintedTrunk.recipe().with("TAILORED"),
            Self::Face => brush("figures/face.frag"),
            Self::HeadDab => brush("figures/head_dab.frag").with("DAB"),
            Self::TrunkDab => brush("figures/trunk_dab.frag").with("DAB"),
            Self::TailoredTrunkDab => Self::TrunkDab.recipe().with("TAILORED"),
            Self::LimbDab => brush("figures/limb_dab.frag").with("DAB"),
        }
    }
}
